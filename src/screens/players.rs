//! The list of players: create, switch, rename and delete.

use bevy::prelude::*;

use super::{dialog::ask, name_entry::NameEntry, profile::Profile, queries::Queries};
use crate::{
    app::{navigation::GoBack, states::Screen},
    store::settings::Settings,
    text::player::Player,
    ui::{
        AppScreenExt, Control, Element, Handler, Page, Pager, ScreenData, TextStyle, Ui, column, edit, edit_with, open,
        row, run_with, shorten, spacer, text,
    },
};

const ROWS: usize = 8;
const BUTTON_WIDTH: f32 = 130.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Players, _>(page).add_systems(OnEnter(Screen::Players), load);
}

#[derive(Resource, Clone, Default)]
pub(super) struct Players {
    page: usize,
    all: Vec<Player>,
}

impl ScreenData for Players {
    const SCREEN: Screen = Screen::Players;
}

fn load(mut queries: Queries) {
    queries.load(
        |database: &crate::store::Database| database.players(),
        |In(stored): In<Vec<Player>>, mut players: ResMut<Players>, settings: Res<Settings>| {
            players.all = everyone(stored, &settings);
        },
    );
}

/// The stored players, with Anonymous and the current player even if the database lacks them.
pub(super) fn everyone(mut stored: Vec<Player>, settings: &Settings) -> Vec<Player> {
    for player in [Player::default(), settings.player.clone()] {
        stored.extend((!stored.contains(&player)).then_some(player));
    }
    stored
}

fn delete(In(player): In<Player>, mut queries: Queries) {
    queries.change(move |database: &crate::store::Database| database.delete_player(&player).map(|()| player), forget);
}

fn forget(In(deleted): In<Player>, mut settings: ResMut<Settings>, mut commands: Commands) {
    settings.players.remove(&deleted);
    if settings.player == deleted {
        settings.player = Player::default();
    }
    commands.run_system_cached(load);
}

fn page(ui: Ui, players: Res<Players>) -> Page {
    let (ui, pager) = (&ui, Pager::new(players.page, players.all.len(), ROWS));
    let rows = players.all[pager.range()].iter().enumerate().map(|(index, player)| player_row(ui, index, player));
    let content =
        column(8.0).child(ui.button("new-player", ui.text("new-player"), open(NameEntry::new(None)))).children(rows);
    let turn = edit_with(move |players: &mut Players, by| players.page = pager.turned(by));
    Page::menu(ui, ui.headed(ui.text("players"), [spacer()].into_iter().chain(ui.pager(pager, turn)), content))
        .focus("new-player")
}

fn player_row(ui: &Ui, index: usize, player: &Player) -> Element {
    let button =
        |key: &str, press: Handler| ui.small_button(&format!("{key}-{index}"), ui.text(key), press).width(BUTTON_WIDTH);
    let chosen = player.clone();
    let switch = edit(move |settings: &mut Settings| settings.player = chosen.clone()).then(GoBack);
    let name = text(shorten(&ui.locale.player(player), TextStyle::STRONG, ui.content().x - 560.0), TextStyle::STRONG);
    let current = (*player == ui.settings.player)
        .then(|| text(ui.text("playing-now"), TextStyle::LABEL.coloured(ui.look.accent)));
    let card =
        ui.card(Control::new(&format!("player-{index}"), switch)).share().children([name, spacer()]).children(current);
    let changes = if player.is_anonymous() {
        [column(0.0).width(BUTTON_WIDTH), column(0.0).width(BUTTON_WIDTH)]
    } else {
        let question =
            ui.locale.with("delete-question", [("name", shorten(player.as_str(), TextStyle::BUTTON, 500.0).into())]);
        [
            button("rename", open(NameEntry::new(Some(player.clone())))),
            button("delete", ask(question, "delete", run_with(delete, player.clone()))),
        ]
    };
    row(8.0).children([card, button("profile", open(Profile::of(player.clone())))]).children(changes)
}
