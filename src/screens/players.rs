//! The list of players: create, switch, rename and delete.

use bevy::prelude::*;

use super::{dialog::ask, name_entry::NameEntry, profile::Profile};
use crate::{
    app::{navigation::GoBack, states::Screen},
    store::{Database, ListPlayers, StoreError, StoreJobs, StoreQuery, settings::Settings},
    text::player::Player,
    ui::{
        AppScreenExt, CommandsScreenExt, Control, Element, Page, Pager, ScreenData, TextStyle, Ui, action, column,
        open, row, spacer, text,
    },
};

const ROWS: usize = 8;
const GAP: f32 = 8.0;
const BUTTON_WIDTH: f32 = 130.0;
/// What a card's padding and gaps take of its width.
const CARD_SPACING: f32 = 56.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Players, _>(page)
        .add_observer(act)
        .add_observer(open_new_player)
        .add_systems(OnEnter(Screen::Players), load);
}

/// Every player, and the page of them that is shown.
#[derive(Resource, Clone, Default)]
pub(super) struct Players {
    page: usize,
    all: Vec<Player>,
}

impl ScreenData for Players {
    const SCREEN: Screen = Screen::Players;
}

impl Players {
    fn pager(&self) -> Pager {
        Pager::new(self.page, self.all.len(), ROWS)
    }
}

/// The stored players, with Anonymous and the current player even if the database lacks them.
pub(super) fn everyone(mut stored: Vec<Player>, settings: &Settings) -> Vec<Player> {
    for player in [Player::default(), settings.player.clone()] {
        if !stored.contains(&player) {
            stored.push(player);
        }
    }
    stored
}

/// A player's small picture.
pub(super) fn portrait(ui: &Ui, player: &Player, size: f32) -> Element {
    ui.picture(Vec2::splat(size), |painter| painter.portrait(ui.settings.portrait_of(player)))
}

/// Asks someone new what they have played and for a name, and returns to the screen that is showing.
#[derive(Event, Clone, Copy, PartialEq)]
pub(super) enum NewPlayer {
    /// They become the current player.
    ToPlay,
    /// The current player stays, and [`PlayerAdded`] tells who has come.
    ForSeat,
}

/// Triggered when [`NewPlayer::ForSeat`] has made a player.
#[derive(Event)]
pub(super) struct PlayerAdded(pub Player);

fn open_new_player(_: On<NewPlayer>, mut commands: Commands) {
    commands.open_screen(NameEntry::for_new_player());
}

#[derive(Event, Clone)]
enum PlayersAction {
    TurnPage(i32),
    SwitchTo(Player),
    Delete(Player),
}

fn act(
    action: On<PlayersAction>,
    mut players: If<ResMut<Players>>,
    mut settings: ResMut<Settings>,
    mut store: StoreJobs,
    mut commands: Commands,
) {
    match action.event().clone() {
        PlayersAction::TurnPage(by) => players.page = players.pager().turned(by),
        PlayersAction::SwitchTo(player) => {
            settings.player = player;
            commands.trigger(GoBack);
        }
        PlayersAction::Delete(player) => store.change(DeletePlayer(player), forget_player),
    }
}

fn load(mut store: StoreJobs) {
    store.load(ListPlayers, show_players);
}

fn show_players(In(stored): In<Vec<Player>>, mut players: ResMut<Players>, settings: Res<Settings>) {
    players.all = everyone(stored, &settings);
}

/// Deletes a player with their games. It answers with that player.
struct DeletePlayer(Player);

impl StoreQuery for DeletePlayer {
    type Answer = Player;

    fn run(self, database: &Database) -> Result<Player, StoreError> {
        database.delete_player(&self.0)?;
        Ok(self.0)
    }
}

fn forget_player(
    In(deleted): In<Player>,
    players: Option<Res<Players>>,
    mut settings: ResMut<Settings>,
    store: StoreJobs,
) {
    settings.remove_player(&deleted);
    if players.is_some() {
        load(store);
    }
}

fn page(ui: Ui, players: Res<Players>) -> Page {
    let ui = &ui;
    let pager = players.pager();
    let rows = players.all[pager.range()].iter().enumerate().map(|(index, player)| player_row(ui, index, player));
    let new_player = ui.button("new-player", ui.text("new-player"), open(NameEntry::for_new_player()));
    // On a narrow page a player takes two lines, and the gap shows which belong together.
    let content = column(if ui.is_narrow() { 20.0 } else { GAP }).child(new_player).children(rows);
    let beside = [spacer()].into_iter().chain(ui.pager(pager, action(PlayersAction::TurnPage)));
    Page::menu(ui, ui.headed(ui.text("players"), beside, content)).focus("new-player")
}

fn player_row(ui: &Ui, index: usize, player: &Player) -> Element {
    let mut buttons = vec![ui.small_button(("profile", index), ui.text("profile"), open(Profile::of(player.clone())))];
    if !player.is_anonymous() {
        let name = ui.shorten(player.as_str(), TextStyle::BUTTON, ui.content().x.min(560.0) - 60.0);
        let question = ui.locale.with("delete-question", [("name", name.into())]);
        let delete = ask(question, "delete", PlayersAction::Delete(player.clone()));
        buttons.push(ui.small_button(("rename", index), ui.text("rename"), open(NameEntry::for_player(player))));
        buttons.push(ui.small_button(("delete", index), ui.text("delete"), delete));
    }
    if ui.is_narrow() {
        let buttons = row(4.0).children(buttons.into_iter().map(Element::grow));
        return column(4.0).children([name_card(ui, index, player, ui.content().x), buttons]);
    }
    let card = name_card(ui, index, player, ui.content().x - 3.0 * (BUTTON_WIDTH + GAP));
    row(GAP).child(card).children(buttons.into_iter().map(|button| button.width(BUTTON_WIDTH).padding(6.0, 0.0)))
}

/// The card that switches to a player.
fn name_card(ui: &Ui, index: usize, player: &Player, width: f32) -> Element {
    let note_style = TextStyle::LABEL.coloured(ui.look.accent);
    let note = if *player == ui.settings.player { ui.text("playing-now") } else { String::new() };
    let name_width = width - CARD_SPACING - ui.width_of(&note, note_style);
    let name = ui.shorten(&ui.locale.player(player), TextStyle::STRONG, name_width);
    let card = ui.card(Control::new(("player", index), PlayersAction::SwitchTo(player.clone())));
    card.width(width).children([text(name, TextStyle::STRONG), spacer(), text(note, note_style)])
}
