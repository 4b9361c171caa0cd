//! "Who is playing?": a card for each player, which switches to them.

use bevy::prelude::*;

use super::{NewPlayer, everyone, neighbour, portrait};
use crate::{
    app::{navigation::GoBack, states::Screen},
    screens::{name_entry::NameEntry, profile::Profile},
    store::{ListPlayers, StoreJobs, settings::Settings},
    text::player::Player,
    theme::colours,
    ui::{
        AppScreenExt, Control, Element, FocusKey, Page, Pager, ScreenData, TextStyle, Ui, action, column, open, row,
        spacer, text,
    },
};

/// With the card for a new player, they fill whole rows of two, three, four or six.
const PLAYERS_ON_A_PAGE: usize = 11;
const NARROWEST_CARD: f32 = 160.0;
const GAP: f32 = 14.0;
const CARD_PADDING: f32 = 10.0;
const BUTTON_HEIGHT: f32 = 38.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Players, _>(page).add_observer(act).add_systems(OnEnter(Screen::Players), load);
}

/// Every player, and the page of them that is shown.
#[derive(Resource, Clone, Default)]
pub struct Players {
    page: usize,
    all: Vec<Player>,
}

impl ScreenData for Players {
    const SCREEN: Screen = Screen::Players;
}

impl Players {
    fn pager(&self) -> Pager {
        Pager::new(self.page, self.all.len(), PLAYERS_ON_A_PAGE)
    }
}

#[derive(Event, Clone)]
enum PlayersAction {
    TurnPage(i32),
    SwitchTo(Player),
}

fn act(
    action: On<PlayersAction>,
    mut players: If<ResMut<Players>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    match action.event().clone() {
        PlayersAction::TurnPage(by) => players.page = players.pager().turned(by),
        PlayersAction::SwitchTo(player) => {
            settings.switch_to(player);
            commands.trigger(GoBack);
        }
    }
}

fn load(mut store: StoreJobs) {
    store.load(ListPlayers, show_players);
}

fn show_players(In(stored): In<Vec<Player>>, mut players: ResMut<Players>, settings: Res<Settings>) {
    players.all = everyone(stored, &settings);
}

/// The measures of a card.
#[derive(Clone, Copy)]
struct CardSize {
    width: f32,
    picture: f32,
}

fn page(ui: Ui, players: Res<Players>) -> Page {
    let ui = &ui;
    let pager = players.pager();
    let shown = &players.all[pager.range()];
    let in_a_row = ((ui.content().x + GAP) / (NARROWEST_CARD + GAP)).floor().max(1.0);
    let is_cramped = ui.is_short() && shown.len() as f32 >= in_a_row;
    let size = CardSize {
        width: ((ui.content().x + GAP) / in_a_row - GAP).floor(),
        picture: if is_cramped { 56.0 } else { 112.0 },
    };
    // Anonymous is for guests, and so stands behind the household.
    let (anonymous, named): (Vec<_>, Vec<_>) = shown.iter().enumerate().partition(|(_, player)| player.is_anonymous());
    let cards = named.into_iter().chain(anonymous).map(|(index, player)| player_card(ui, index, player, size));
    let mut cards = cards.chain([new_player_card(ui, size)]);
    let mut content = column(GAP).justify(JustifyContent::Center);
    for _ in 0..(shown.len() + 1).div_ceil(in_a_row as usize) {
        let line = row(GAP).align(AlignItems::Start).justify(JustifyContent::Center);
        content = content.child(line.children(cards.by_ref().take(in_a_row as usize)));
    }
    let beside = [spacer()].into_iter().chain(ui.pager(pager, action(PlayersAction::TurnPage)));

    // Whoever opens the list most likely wants the next player.
    let next = neighbour(shown, &ui.settings.player, 1).and_then(|next| shown.iter().position(|each| each == next));
    let focus = next.map_or(FocusKey::from("new-player"), |index| ("player", index).into());
    Page::menu(ui, ui.headed(ui.text("players-question"), beside, content)).focus(focus)
}

/// The card that switches to a player, over the button that leads to their page.
fn player_card(ui: &Ui, index: usize, player: &Player, size: CardSize) -> Element {
    let is_current = *player == ui.settings.player;
    let control = Control::new(("player", index), PlayersAction::SwitchTo(player.clone()));
    let note = if is_current { ui.text("playing-now") } else { String::new() };
    let card = card(ui, control, portrait(ui, player, size.picture), &ui.locale.player(player), note, size);
    let button = if player.is_anonymous() && is_current {
        ui.small_button(("rename", index), ui.text("give-a-name"), open(NameEntry::for_player(player)))
    } else {
        ui.small_button(("profile", index), ui.text("profile"), open(Profile::of(player.clone())))
    };
    column(6.0).width(size.width).children([card, button.min_height(BUTTON_HEIGHT).padding(4.0, 0.0)])
}

fn new_player_card(ui: &Ui, size: CardSize) -> Element {
    let plus = ui.picture(Vec2::splat(size.picture), |painter| {
        let (centre, side) = (painter.area().center(), painter.size().x);
        painter.ring(centre, 0.48 * side, 0.03 * side, colours::DIM);
        for arm in [Vec2::X, Vec2::Y] {
            painter.line([centre - 0.2 * side * arm, centre + 0.2 * side * arm], 0.07 * side, ui.look.accent);
        }
    });
    card(ui, Control::new("new-player", NewPlayer::ToPlay), plus, &ui.text("new-player"), String::new(), size)
}

fn card(ui: &Ui, control: Control, picture: Element, name: &str, note: String, size: CardSize) -> Element {
    let name = text(ui.shorten(name, TextStyle::BUTTON, size.width - 2.0 * CARD_PADDING), TextStyle::BUTTON);
    let note = row(0.0).height(20.0).child(text(note, TextStyle::LABEL.coloured(ui.look.accent)));
    let content = column(2.0).centred().children([picture, name, note]);
    let card = ui.card(control).width(size.width).padding(CARD_PADDING, 6.0).centred();
    card.style(|node| node.padding.top = px(size.picture / 6.0)).child(content)
}
