//! The choice of a mode, with its starting level and the gentle option.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    game,
    mode_picture::sample_field,
    progress::{Today, race_choice},
    queries::Queries,
};
use crate::{
    app::states::Screen,
    files::{
        modes::{self, Catalogue, MODERN, Mode, OLD_SCHOOL},
        text_file::FileError,
    },
    play::GamePlan,
    rules::{Measure, Within},
    store::{
        Database, Entry,
        settings::{Gentle, Settings},
    },
    text::figures,
    theme::{Theme, ThemePreview, colours},
    ui::{
        AppScreenExt, Control, Element, Handler, MoveFocus, Page, Pager, ScreenData, TextStyle, Ui, column, cycled,
        edit, edit_with, label, panel, row, run_with, shorten, spacer, text,
    },
};

const PANEL_WIDTH: f32 = 330.0;
const ON_A_PAGE: usize = MODERN.len() + OLD_SCHOOL.len();
/// The card's edge, which shows the focus, lies around its picture.
const PICTURE_INSET: f32 = 4.0;
const LEADERS: u32 = 3;
/// Each card shows a scene from further along its mode's journey than the card before.
const LEVELS_A_CARD: u32 = 3;
const LINES_A_CARD: u32 = 30;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Modes, _>(page)
        .add_systems(OnEnter(Screen::Modes), load)
        .add_systems(Update, load.run_if(resource_changed::<Catalogue>.and_then(in_state(Screen::Modes))));
}

#[derive(Resource, Clone, Default)]
pub(super) struct Modes {
    /// The page that the player has turned to. Until then, the one with the mode last played shows.
    page: Option<usize>,
    leaders: Leaders,
}

impl ScreenData for Modes {
    const SCREEN: Screen = Screen::Modes;
}

/// The best games of each mode, by its id.
type Leaders = BTreeMap<String, Vec<Entry>>;

#[derive(Clone, Copy)]
enum Card<'a> {
    Mode(&'a Mode, &'a [Entry]),
    Broken(&'a FileError),
}

impl<'a> Card<'a> {
    fn mode(self) -> Option<&'a Mode> {
        if let Self::Mode(mode, _) = self { Some(mode) } else { None }
    }
}

fn load(catalogue: Res<Catalogue>, mut queries: Queries) {
    let all = catalogue.modes.clone();
    let query = move |database: &Database| {
        all.into_iter()
            .map(|mode| Ok((mode.id.clone(), database.leaders(&mode.id, &mode.rules, None, LEADERS)?)))
            .collect()
    };
    queries.load(query, |In(leaders): In<Leaders>, mut modes: ResMut<Modes>| modes.leaders = leaders);
}

fn page(ui: Ui, modes: Res<Modes>, today: Res<Today>) -> Page {
    let ui = &ui;
    let playable =
        ui.catalogue.modes.iter().map(|mode| Card::Mode(mode, modes.leaders.get(&mode.id).map_or(&[], Vec::as_slice)));
    let all: Vec<Card> = playable.chain(ui.catalogue.problems.iter().map(Card::Broken)).collect();
    let last_played = ui.catalogue.modes.iter().position(|mode| mode.id == ui.settings.play.mode).unwrap_or(0);
    let pager = Pager::new(modes.page.unwrap_or(last_played / ON_A_PAGE), all.len(), ON_A_PAGE);
    let cards = &all[pager.range()];
    let first_focus = if pager.range().contains(&last_played) { last_played % ON_A_PAGE } else { 0 };
    let chosen = ui.focused_index("card-").filter(|&index| index < cards.len()).unwrap_or(first_focus);

    let size =
        Vec2::new((ui.content().x - PANEL_WIDTH - 24.0 - 20.0) / 3.0, ((ui.content().y - 110.0) / 4.0).min(116.0));
    let grid = |range: std::ops::Range<usize>| {
        let shown = range.filter(|&index| index < cards.len());
        row(10.0)
            .flowing(10.0)
            .children(shown.map(|index| card(ui, cards[index], index, size, &today).chosen(index == chosen)))
    };
    let groups = match pager.page {
        0 => vec![
            label(ui.text("modes-modern")),
            grid(0..MODERN.len()),
            column(0.0),
            label(ui.text("modes-old-school")),
            grid(MODERN.len()..ON_A_PAGE),
        ],
        _ => vec![label(ui.text("modes-own")), grid(0..ON_A_PAGE)],
    };
    let side = match cards[chosen] {
        Card::Mode(mode, leaders) => [about(ui, mode, leaders), options(ui, mode)].into_iter().flatten().collect(),
        Card::Broken(problem) => vec![
            text(ui.text("mode-broken"), TextStyle::BUTTON.coloured(colours::GOLD)).wrapping(),
            text(shorten(&problem.to_string(), TextStyle::BODY, 3400.0), TextStyle::BODY.dim()).wrapping(),
        ],
    };
    let side = panel(8.0).size(PANEL_WIDTH, size.y * 4.0 + 70.0).style(|node| node.margin.top = px(26)).children(side);
    let content = row(20.0).align(AlignItems::Start).children([column(8.0).share().children(groups), side]);
    let pager = ui.pager(pager, edit_with(move |modes: &mut Modes, by| modes.page = Some(pager.turned(by))));
    let more = pager.is_some().then(|| text(ui.text("modes-more"), TextStyle::BODY.dim()));
    let medal = cards[chosen]
        .mode()
        .and_then(|mode| today.next_medal(ui, mode, if more.is_some() { 240.0 } else { PANEL_WIDTH }));
    Page::menu(ui, ui.headed(ui.text("modes"), [spacer()].into_iter().chain(more).chain(pager).chain(medal), content))
        .focus(format!("card-{first_focus}"))
}

fn choose(mode: &Mode) -> Handler {
    let id = mode.id.clone();
    edit(move |settings: &mut Settings| settings.play.mode = id.clone())
}

fn card(ui: &Ui, card: Card, index: usize, size: Vec2, today: &Today) -> Element {
    let (key, medal) = (format!("card-{index}"), card.mode().and_then(|mode| today.earned_medal(ui, mode)));
    let (control, name, under, picture) = match card {
        Card::Broken(problem) => {
            let name = problem.path.file_name().unwrap_or_default().to_string_lossy().into();
            let note = text(ui.text("mode-broken-short"), TextStyle::LABEL.coloured(colours::GOLD));
            (Control::focusable(&key), name, Some(note), None)
        }
        Card::Mode(mode, leaders) => {
            let control = Control::new(&key, choose(mode).then(MoveFocus("start"))).on_arrival(choose(mode));
            let best = leaders.first().filter(|_| mode.rules.ranked_by != Measure::Nothing).map(|best| {
                text(figures::result(&best.outcome, mode.rules.ranked_by), TextStyle::LABEL.coloured(colours::GOLD))
            });
            (control, ui.mode_name(&mode.id), best, Some(picture(ui, mode, index as u32)))
        }
    };
    let name = text(shorten(&name, TextStyle::STRONG, size.x - 34.0), TextStyle::STRONG);
    let caption = panel(0.0).padding(8.0, 2.0).child(name).children(under);
    let card = ui.card(control).size(size.x.floor(), size.y).padding(9.0, 9.0).align(AlignItems::End);
    card.children(picture).child(caption).children(medal)
}

/// The mode's scene, and a field of its size with its pieces.
fn picture(ui: &Ui, mode: &Mode, index: u32) -> Element {
    let theme = Theme::of_round(&ui.settings, &mode.id, 1 + index * LEVELS_A_CARD, index * LINES_A_CARD);
    let preview = ThemePreview { theme, field: Some(sample_field(&mode.rules, index.into())), field_position: 1.0 };
    let picture = column(0.0).covering().ground(theme.ground(), (ui.look.corner_radius - PICTURE_INSET).max(0.0));
    picture.style(|node| node.margin = UiRect::all(px(PICTURE_INSET))).with(preview)
}

/// The mode's name, what it is, and its best games.
fn about(ui: &Ui, mode: &Mode, leaders: &[Entry]) -> Vec<Element> {
    let about = if modes::is_built_in(&mode.id) {
        ui.locale.word("mode-about", &mode.id)
    } else {
        mode.about.clone().unwrap_or_default()
    };
    let leaders = leaders.iter().zip(1..).map(|(entry, place): (_, u32)| {
        row(14.0).children([
            text(place.to_string(), TextStyle::STRONG.coloured(if place == 1 { colours::GOLD } else { colours::DIM })),
            text(shorten(&ui.locale.player(&entry.player), TextStyle::BODY, 150.0), TextStyle::BODY),
            spacer(),
            text(figures::result(&entry.outcome, mode.rules.ranked_by), TextStyle::STRONG),
        ])
    });
    vec![
        text(shorten(&ui.mode_name(&mode.id), TextStyle::VALUE, PANEL_WIDTH - 48.0), TextStyle::VALUE),
        text(shorten(&about, TextStyle::BODY, 1350.0), TextStyle::BODY.dim()).wrapping(),
        spacer(),
        column(2.0).children(leaders),
        spacer(),
    ]
}

fn options(ui: &Ui, mode: &Mode) -> Vec<Element> {
    let (play, levels) = (&ui.settings.play, &mode.rules.levels);
    let (level, gentle) = (play.level.clamp(levels.lowest, levels.highest), play.gentle);
    let all_levels: Vec<_> = (levels.lowest.get()..=levels.highest.get()).map(Within::clamped).collect();
    let start_level = (all_levels.len() > 1).then(|| {
        let turn = edit_with(move |settings: &mut Settings, by| settings.play.level = cycled(&all_levels, &level, by));
        ui.choice("start-level", &level.get().to_string(), 60.0, turn)
    });
    let turn_gentle =
        edit_with(move |settings: &mut Settings, by| settings.play.gentle = cycled(Gentle::ALL, &gentle, by));
    let start = choose(mode).then(run_with(game::start, GamePlan::new(mode, level.get(), gentle, None)));
    let always = [
        ui.choice("gentle", &ui.locale.word("gentle", gentle.word()), 126.0, turn_gentle),
        ui.button("start", start).centred(),
    ];
    start_level.or_else(|| race_choice(ui, &mode.rules)).into_iter().chain(always).collect()
}
