//! The ladder of the ten bots.

use bevy::prelude::*;

use super::{
    Today,
    analysis_step::Order,
    backlog::{Analyse, BacklogBar},
    tiles::sparkline,
};
use crate::{
    app::{navigation::GoBack, states::Screen},
    bot::{Level, LevelNumber},
    controls::Nav,
    files::modes,
    play::GamePlan,
    progress::{Ladder, bot_rating},
    record::{Driver, Match},
    rules::{Handicap, Tint, Within},
    screens::{game, queries::Queries},
    store::{Analysed, Scope, ScoreTable, Source, settings::Settings},
    theme::{Brush, FieldPicture, colours, mix},
    ui::{
        AppScreenExt, Control, Element, Handler, Page, ScreenData, Shortcut, TextStyle, Ui, column, label, panel, row,
        run_with, spacer, text,
    },
};

const LEVELS: u32 = 10;
const FIRST_TO: u32 = 2;
const ROW_GAP: f32 = 5.0;
const SIDE_WIDTH: f32 = 380.0;
const PLOTTED_ROUNDS: usize = 100;
const TINTS: [Tint; 7] = [Tint::Yellow, Tint::Green, Tint::Cyan, Tint::Orange, Tint::Blue, Tint::Purple, Tint::Red];

/// A stack that is typical of each bot. The small letters are its next piece.
#[rustfmt::skip]
const STACKS: [&[&str]; LEVELS as usize] = [
    &["..Z.......", ".ZZ..L.oo.", "JZ.LLL.ooS", "JJJ.IIII.S"],
    &["LOO.....ss", "LOO..T.ssJ", "LLZZTTTJJJ"],
    &["OOJJ.LLL.i", "OOJSSLZZ.i", "ILJTSSTZZi", "ILTTTJTTLi", "ILLOOJTSL.", "IZZOOJJSS."],
    &["...jj.....", "LL.j..SS..", "XXXjXXXXXX", "XXXXXX.XXX", "XXXXXX.XXX"],
    &["LLLOOJJJ..", "LZZOOSSJJi", "ITZZSSLLJi", "ITTJOOLZJi", "ITJJOOLZZi"],
    &["L..ZZ.....", "L...ZZSS.J", "LtttOOSSJJ", "LLtIOOIIII"],
    &["LLL....JJJ", "LOO....SSJ", "IOO....ZSS", "ITT..ssZZL", "ITJ.ssOOZL", "IJJ.TTOOLL"],
    &["SS........", "OOSS..lllJ", "OOIIIIlJJJ"],
    &["LLLtttZZJJ", "LOOStiiiiJ", "IOOSSOOZZJ", "IJJJSOOLLL"],
    &["...JJ.....", "....J..OO.", "LLL.JS.OOI", "LtttZSSLLI", "OOtZZJSLTI", "OO.ZJJJLTI"],
];

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<LadderScreen, _>(page).add_systems(OnEnter(Screen::Ladder), rate_earlier_rounds);
}

#[derive(Resource, Clone)]
pub struct LadderScreen;

impl ScreenData for LadderScreen {
    const SCREEN: Screen = Screen::Ladder;
}

/// A round counts for the rating once its figures have been counted.
fn rate_earlier_rounds(mut queries: Queries) {
    queries.load(
        |database: &crate::store::Database| database.table(modes::VERSUS, &modes::versus().rules),
        |In(table): In<Option<ScoreTable>>, settings: Res<Settings>, mut commands: Commands| {
            if let Some(table) = table {
                let scope = Scope::Source(settings.player.clone(), Source::Played(table).into());
                commands.trigger(Analyse(Order { scope, up_to: Analysed::Counted }));
            }
        },
    );
}

pub(super) fn challenge(level: LevelNumber) -> Handler {
    let boards = [Driver::Person, Driver::Bot(level)].map(|driver| (driver, Handicap::NONE));
    run_with(
        game::start,
        GamePlan::versus(modes::versus(), 1, boards, Match { first_to: Within::clamped(FIRST_TO) }, None),
    )
}

pub(super) fn bot_name(ui: &Ui, level: LevelNumber) -> String {
    ui.text(&format!("bot-name-{}", level.get()))
}

/// Each bot has its own colour, outline and aerials, and the higher ones look keener.
pub(super) fn face(ui: &Ui, level: LevelNumber, size: f32) -> Element {
    let index = level.get() as usize - 1;
    let colour = if level.get() == LEVELS { colours::TEXT } else { ui.look.colour(TINTS[index % TINTS.len()]) };
    ui.picture(Vec2::splat(size), |painter| {
        let (unit, keenness) = (painter.size().y, index as f32 / (LEVELS - 1) as f32);
        let at = |x: f32, y: f32| Vec2::new(x, y) * unit;
        let aerials: &[f32] = [&[0.5][..], &[0.3, 0.7], &[0.24, 0.5, 0.76]][index % 3];
        for &x in aerials {
            painter.line([at(x, 0.1), at(0.25 + x / 2.0, 0.3)], 0.05 * unit, mix(colour, Color::BLACK, 0.35));
            painter.dot(at(x, 0.09), 0.065 * unit, colour);
        }
        let shine =
            Brush::vertical(0.2 * unit, unit, &[mix(colour, Color::WHITE, 0.25), mix(colour, Color::BLACK, 0.3)]);
        painter.rect(
            Rect::from_corners(at(0.06, 0.22), at(0.94, 0.98)),
            [0.36, 0.12, 0.24, 0.05][index % 4] * unit,
            shine,
        );
        painter.rect(Rect::from_corners(at(0.17, 0.38), at(0.83, 0.7)), 0.13 * unit, colours::WELL);
        for side in [-1.0, 1.0] {
            let eye = |out: f32| at(0.5 + side * (0.16 + out * 0.07 * keenness), 0.54 - out * 0.03 * keenness);
            painter.line([eye(-1.0), eye(1.0) + 0.01], (0.16 - 0.08 * keenness) * unit, mix(colour, Color::WHITE, 0.5));
        }
        let smile = 0.06 * (1.0 - keenness);
        painter.line(
            [at(0.36, 0.81), at(0.45, 0.81 + smile), at(0.55, 0.81 + smile), at(0.64, 0.81)],
            0.05 * unit,
            colours::WELL,
        );
    })
}

fn page(ui: Ui, today: Res<Today>, bar: Res<BacklogBar>) -> Page {
    let (ui, ladder) = (&ui, &today.habits.ladder);
    let shown = ui.focused_index("rung-").map_or(ladder.next(), |level| Within::clamped(level as u32));
    let height = (ui.content().y + ROW_GAP) / LEVELS as f32 - ROW_GAP;
    let rungs = (1..=LEVELS).rev().map(|level| rung(ui, ladder, Within::clamped(level)).height(height));
    let side = column(12.0)
        .size(SIDE_WIDTH, ui.content().y)
        .children([rating(ui, ladder), opponent(ui, ladder, shown).share()]);
    let content = row(14.0).align(AlignItems::Stretch).children([column(ROW_GAP).share().children(rungs), side]);
    let shortcuts = [
        Shortcut::hint(Nav::Confirm, ui.text("ladder-challenge")),
        Shortcut::new(Nav::Back, ui.text("hint-back"), GoBack),
    ];
    Page::new(ui.headed(ui.text("ladder"), [spacer()].into_iter().chain(bar.element(ui)), content), shortcuts)
        .focus(format!("rung-{}", ladder.next().get()))
}

fn rung(ui: &Ui, ladder: &Ladder, level: LevelNumber) -> Element {
    let standing = match ladder.rung(level).is_beaten {
        true => Some(text(ui.text("ladder-beaten"), TextStyle::LABEL.coloured(colours::GOLD))),
        false => {
            (level == ladder.next()).then(|| text(ui.text("ladder-next"), TextStyle::LABEL.coloured(ui.look.accent)))
        }
    };
    let parts = [
        row(0.0).width(20.0).child(label(level.get().to_string())),
        face(ui, level, 32.0),
        row(0.0).width(76.0).child(text(bot_name(ui, level), TextStyle::STRONG)),
        text(ui.text(&format!("bot-style-{}", level.get())), TextStyle::SMALL),
        spacer(),
    ];
    let rating =
        row(0.0).width(44.0).justify(JustifyContent::End).child(text(bot_rating(level).to_string(), TextStyle::BODY));
    ui.card(Control::new(&format!("rung-{}", level.get()), challenge(level)))
        .children(parts)
        .children(standing)
        .child(rating)
}

fn rating(ui: &Ui, ladder: &Ladder) -> Element {
    let value = text(ladder.rating().to_string(), TextStyle::RESULT.coloured(ui.look.accent));
    let latest = ladder.ratings.iter().skip(ladder.ratings.len().saturating_sub(PLOTTED_ROUNDS));
    let plot = sparkline(ui, Vec2::new(190.0, 60.0), &latest.map(|&rating| rating.into()).collect::<Vec<_>>());
    let figure =
        row(0.0).children([column(0.0).children([label(ui.text("ladder-your-rating")), value]), spacer(), plot]);
    panel(4.0).padding(20.0, 14.0).children([figure, text(ui.text("ladder-about"), TextStyle::SMALL).wrapping()])
}

fn opponent(ui: &Ui, ladder: &Ladder, level: LevelNumber) -> Element {
    let names = [
        text(bot_name(ui, level), TextStyle::VALUE),
        label(ui.locale.with("bot-of-level", [("level", level.get().into())])),
    ];
    let (rung, pace) = (ladder.rung(level), 1000.0 / f64::from(Level::numbered(level).ticks_a_piece()));
    let figures = [
        ("hud-pps", format!("{pace:.2}")),
        ("ladder-rounds-won", rung.won.to_string()),
        ("ladder-rounds-lost", rung.lost.to_string()),
    ];
    let figures =
        figures.map(|(key, value)| column(0.0).children([label(ui.text(key)), text(value, TextStyle::VALUE)]));
    let stack = FieldPicture::drawn(&modes::versus().rules, 7, STACKS[level.get() as usize - 1]);
    let stack = ui.field(Vec2::new(SIDE_WIDTH - 40.0, ui.content().y - 440.0), &stack);
    panel(8.0).padding(20.0, 16.0).children([
        row(16.0).children([face(ui, level, 64.0), column(0.0).children(names)]),
        text(ui.text(&format!("bot-about-{}", level.get())), TextStyle::BODY).wrapping(),
        row(0.0).share().centred().child(stack),
        row(0.0).justify(JustifyContent::SpaceBetween).children(figures),
    ])
}
