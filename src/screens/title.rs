//! The first screen, with a bot playing beside the menu.

use bevy::prelude::*;

use super::{
    help::Help,
    import::Import,
    learn, lobby,
    modes::Modes,
    online::OnlineLobby,
    players::Players,
    progress::{ProgressScreen, Today},
    queries::Queries,
    saves::{self, Saves},
    scores::Scores,
    settings,
};
use crate::{
    app::{
        frame::FrameSystems,
        pace::{Pace, Scenery},
        states::{RoundState, Screen},
    },
    controls::Nav,
    files::modes,
    game::{Phase, Start},
    play::{OpenRound, PlayTime, Silent},
    record::{Driver, Record},
    rules::Within,
    store::{Database, Save, saving_recovered, settings::Settings},
    theme::FieldPicture,
    ui::{
        AppScreenExt, Control, Element, Handler, Page, ScreenData, Shortcut, TextStyle, Ui, column, is_showing, open,
        row, run, run_with, shorten, spacer, text,
    },
    view::hud::{Hud, ShownBoards},
};

const MENU_WIDTH: f32 = 400.0;
const LOGO: Vec2 = Vec2::new(520.0, 104.0);
/// At this level the bot plays handsomely, and slowly enough to be followed.
const BOT_LEVEL: u32 = 6;
/// The field that stands in for the bot where nothing may move.
#[rustfmt::skip]
const STILL_FIELD: [&str; 14] = [
    "....TTT...",
    ".....T....",
    "..........",
    "..........",
    "..........",
    "..........",
    "..........",
    "..........",
    "..........",
    "..........",
    "OOS.....ZI",
    "OOSS...ZZI",
    "LLLStttZLI",
    "LIIIItLLLI",
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Title>()
        .add_screen::<Title, _>(page)
        .add_systems(OnEnter(Screen::Title), load)
        .add_systems(Update, load.run_if(saving_recovered.and_then(is_showing::<Title>)))
        .add_systems(Update, keep_bot_playing.run_if(is_showing::<Title>).in_set(FrameSystems::Receive));
}

#[derive(Resource, Default)]
struct Title {
    /// The unfinished games, newest first.
    saves: Vec<Save>,
    newest: Option<FieldPicture>,
}

impl ScreenData for Title {
    const SCREEN: Screen = Screen::Title;
}

fn load(mut queries: Queries) {
    let query = |database: &Database| {
        let saves = database.saves()?;
        Ok(Title { newest: saves.first().and_then(|save| saves::picture(database, save.id)), saves })
    };
    queries.load(query, |In(loaded): In<Title>, mut title: ResMut<Title>| *title = loaded);
}

fn keep_bot_playing(
    rounds: Query<Entity, With<Silent>>,
    phases: Query<&Phase>,
    (scenery, settings, pace): (Res<Scenery>, Res<Settings>, Res<Pace>),
    mut commands: Commands,
) {
    let is_wanted = *scenery == Scenery::Moving && !settings.video.reduced_motion && !pace.is_warming_up();
    if let Ok(round) = rounds.single() {
        if !is_wanted || phases.iter().any(|phase| phase.end().is_some()) {
            commands.entity(round).despawn();
        }
    } else if is_wanted {
        let mut record =
            Record::new(modes::VERSUS, Start::new(modes::versus().rules.clone(), rand::random::<u32>().into()));
        record.boards[0].driver = Driver::Bot(Within::clamped(BOT_LEVEL));
        let bundle = (Silent, DespawnOnExit(Screen::Title));
        commands.queue(OpenRound {
            record,
            snapshot: None,
            people: Some(Vec::new()),
            state: RoundState::Running,
            bundle,
        });
    }
}

fn page(ui: Ui, title: Res<Title>, today: Res<Today>, play_time: Res<PlayTime>, boards: ShownBoards) -> Page {
    let ui = &ui;
    let logo = ui.picture(LOGO, |painter| painter.logo(painter.area(), *ui.look));
    let pair = |buttons: [Element; 2]| row(10.0).children(buttons.map(Element::share));
    let buttons = [
        ui.button("play", ui.text("play"), open(Modes::default())),
        pair([
            ui.button("versus", ui.text("versus"), run(lobby::open)),
            ui.button("online", ui.text("online"), open(OnlineLobby::default())),
        ]),
        pair([
            ui.button("learn", ui.text("learn"), open(learn::Learn::default())),
            ui.button("import", ui.text("import"), open(Import::default())),
        ]),
        ui.button("progress", ui.text("progress"), open(ProgressScreen::default())),
        ui.button("scores", ui.text("scores"), open(Scores::default())),
        pair([
            ui.button("settings", ui.text("settings"), run(settings::open)),
            ui.button(
                "quit",
                ui.text("quit"),
                Handler::new(|commands, ()| _ = commands.write_message(AppExit::Success)),
            ),
        ]),
    ];
    let menu = column(10.0)
        .width(MENU_WIDTH)
        .child(logo.style(|node| node.margin.left = px(-16)))
        .children(title.saves.first().map(|newest| continuing(ui, newest, title.saves.len())))
        .children(buttons);

    let room = Vec2::new(
        (ui.content().x - MENU_WIDTH - Today::LEAST_WIDTH - 32.0).min(340.0),
        (ui.size().y - 140.0).min(560.0),
    );
    let room = room.min(Vec2::new(room.x, 2.0 * room.x));
    let field = match (boards.first(), &title.newest) {
        (Some(board), _) => Hud::with_cell(ui, &board, (room / Hud::span(&board.start.rules)).min_element()).well(),
        (None, Some(newest)) => ui.field(room, newest),
        (None, None) => ui.field(room, &FieldPicture::drawn(&modes::versus().rules, 20, &STILL_FIELD)),
    };
    let field = row(0.0).share().justify(JustifyContent::End).child(field);
    let body = row(16.0).width(ui.content().x).align(AlignItems::End).children([menu, today.on_title(ui), field]);
    let body = column(0.0).centred().style(|node| node.padding.top = px(28)).children([body, player_chip(ui)]);

    let shortcuts = [
        Shortcut::hint(Nav::Confirm, ui.text("hint-select")),
        Shortcut::new(Nav::Extra, ui.text("change-player"), open(Players::default())),
        Shortcut::new(Nav::Erase, ui.text("help"), open(Help)),
    ];
    Page::new(body, shortcuts)
        .footnote(Some(ui.text(if play_time.needs_rest(&ui.settings) { "rest-reminder" } else { "advisory" })))
        .focus(if title.saves.is_empty() { "play" } else { "continue" })
}

/// The buttons that continue the newest unfinished game, and that list them all.
fn continuing(ui: &Ui, newest: &Save, count: usize) -> Element {
    let detail = text(shorten(&saves::summary(ui, newest), TextStyle::SMALL, 290.0), TextStyle::SMALL);
    let words = column(2.0).children([text(ui.text("continue"), TextStyle::BUTTON), detail].map(Element::on_button));
    let resume = ui.blank_button("continue", run_with(saves::resume, newest.id)).height(76.0).share().child(words);
    let words = [text(count.to_string(), TextStyle::BUTTON), text(ui.text("saves-short"), TextStyle::SMALL)];
    let all = ui.blank_button("saves", open(Saves::default())).size(76.0, 76.0).padding(0.0, 0.0).centred();
    row(10.0).children([resume, all.child(column(2.0).centred().children(words.map(Element::on_button)))])
}

fn player_chip(ui: &Ui) -> Element {
    let name = text(shorten(&ui.locale.player(&ui.settings.player), TextStyle::BODY, 260.0), TextStyle::BODY);
    let chip = ui.card(Control::new("change-player", open(Players::default()))).padding(28.0, 0.0);
    let chip = chip.style(|node| node.border_radius = BorderRadius::MAX);
    let dot = column(0.0).size(10.0, 10.0).ground(ui.look.accent, 5.0);
    row(0.0).floating(0.0, 24.0).width(ui.size().x - 40.0).children([spacer(), chip.children([dot, name])])
}
