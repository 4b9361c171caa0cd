//! The Online screen: host a room, join one by its code, or pick one on the local network.

use bevy::prelude::*;

use super::room::{self, EnterRoom};
use crate::{
    app::{frame::FrameSystems, states::Screen},
    files::{folders::Folders, modes},
    online::{Admission, Destination, HostIdentity, NearbyRoom, RoomFinder, RoomSetup, SavedSeats},
    platform::Waker,
    play::{NetworkFlags, RoomEntry},
    rules::{MAX_BOARDS, Within},
    screens::{dialog::Dialog, name_entry::NameEntry, players::Players},
    store::settings::{Relay, Settings},
    text::locale::Locale,
    ui::{
        AppScreenExt, CommandsScreenExt, Control, Element, FocusKey, Handler, Page, Pager, ScreenData, TextStyle, Ui,
        action, column, edit_with, is_showing, label, open, panel, spacer, text,
    },
};

const WIDEST_MENU: f32 = 450.0;
const GAP: f32 = 20.0;
const ROOMS_ON_A_PAGE: usize = 7;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<OnlineLobby, _>(page)
        .add_observer(act)
        .add_systems(OnEnter(Screen::Online), (look_for_rooms, look_for_seat))
        .add_systems(OnExit(Screen::Online), stop_looking)
        .add_systems(Update, list_rooms.run_if(is_showing::<OnlineLobby>).in_set(FrameSystems::Receive));
}

/// The rooms that the player can go to.
#[derive(Resource, Clone, Default)]
pub struct OnlineLobby {
    rooms: Vec<NearbyRoom>,
    /// The room that the player was in when the game last crashed.
    left_behind: Option<Destination>,
    page: usize,
    /// The player's own relay, while they have turned it off.
    own_relay: Option<Relay>,
}

impl ScreenData for OnlineLobby {
    const SCREEN: Screen = Screen::Online;
}

#[derive(Event, Clone)]
enum OnlineAction {
    HostRoom,
    /// Changes between the local network and a relay, and asks first if that would be a third party's.
    ToggleRelay,
    UseRelay(Relay),
    ShowPage(usize),
}

impl OnlineLobby {
    /// Puts a relay in the settings. One of the player's own is remembered, so that it can be turned on again.
    fn use_relay(&mut self, relay: Relay, settings: &mut Settings) {
        let before = std::mem::replace(&mut settings.online.relay, relay);
        self.own_relay = matches!(before, Relay::Own(_)).then_some(before);
    }
}

/// Starts listening for rooms. Before this, the game has opened no socket. Of the command line's flags, only `--listen`
/// outlasts its room.
fn look_for_rooms(mut flags: ResMut<NetworkFlags>, settings: Res<Settings>, waker: Res<Waker>, mut commands: Commands) {
    *flags = NetworkFlags { listen: flags.listen, ..default() };
    let waker = waker.clone();
    commands.insert_resource(RoomFinder::start(&flags.options(&settings), move || waker.wake()));
}

fn stop_looking(mut commands: Commands) {
    commands.remove_resource::<RoomFinder>();
}

fn look_for_seat(folders: Res<Folders>, settings: Res<Settings>, mut lobby: ResMut<OnlineLobby>) {
    lobby.left_behind = SavedSeats::new(&folders, settings.player.as_str().into()).left_behind();
}

fn list_rooms(finder: If<Res<RoomFinder>>, lobby: ResMut<OnlineLobby>) {
    lobby.map_unchanged(|lobby| &mut lobby.rooms).set_if_neq(finder.rooms());
}

fn act(
    action: On<OnlineAction>,
    mut lobby: If<ResMut<OnlineLobby>>,
    mut settings: ResMut<Settings>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    match action.event().clone() {
        OnlineAction::HostRoom => {
            let setup = RoomSetup::new(modes::versus(), Within::clamped(settings.versus.first_to.get()));
            commands.trigger(EnterRoom(RoomEntry::hosting(HostIdentity::with_random_code(), setup)));
        }
        OnlineAction::ToggleRelay if settings.online.relay != Relay::None => {
            lobby.use_relay(Relay::None, &mut settings)
        }
        OnlineAction::ToggleRelay => match lobby.own_relay.clone() {
            Some(own) => lobby.use_relay(own, &mut settings),
            // No third party is contacted before the player has read what that means, and agreed.
            None => {
                let agree = OnlineAction::UseRelay(Relay::Public);
                commands.open_screen(Dialog::question(locale.text("internet-question"), "internet-agree", agree));
            }
        },
        OnlineAction::UseRelay(relay) => lobby.use_relay(relay, &mut settings),
        OnlineAction::ShowPage(page) => lobby.page = page,
    }
}

/// The key of the words for how far a relay lets the game reach.
pub(super) fn reach_key(relay: &Relay) -> &'static str {
    match relay {
        Relay::None => "local",
        Relay::Public => "internet",
        Relay::Own(_) => "own-relay",
    }
}

fn page(ui: Ui, lobby: Res<OnlineLobby>) -> Page {
    let ui = &ui;
    let width = ui.content().x;
    let menu_width = (0.55 * width).min(WIDEST_MENU);
    let list_width = if ui.is_narrow() { width } else { width - menu_width - GAP };
    let content = ui.columns(GAP, [menu(ui).width(menu_width), nearby_rooms(ui, &lobby, list_width)]);
    let name = ui.shorten(
        &ui.locale.player(&ui.settings.player),
        TextStyle::STRONG,
        if ui.is_narrow() { 110.0 } else { 220.0 },
    );
    let playing_as = ui.locale.with("playing-as", [("name", name.into())]);
    let player = ui.small_button("change-player", playing_as, open(Players::default()));
    let first_focus = if lobby.left_behind.is_some() { "rejoin" } else { "host-room" };
    Page::menu(ui, ui.headed(ui.text("online"), [spacer(), player], content)).focus(first_focus)
}

fn menu(ui: &Ui) -> Element {
    let large_button = |key: &str, [name, about]: [&str; 2], press: Handler| {
        let words = [text(ui.text(name), TextStyle::BUTTON), text(ui.text(about), TextStyle::SMALL).wrapping()];
        let height = if ui.is_short() { 60.0 } else { 78.0 };
        ui.blank_button(key, press)
            .min_height(height)
            .child(column(2.0).share().children(words.map(Element::on_button)))
    };
    let reach = reach_key(&ui.settings.online.relay);
    let toggle_relay = action(|_: i32| OnlineAction::ToggleRelay);
    let listed = ui.text(if ui.settings.online.listed { "on" } else { "off" });
    let toggle_listed = edit_with(|settings: &mut Settings, _: i32| settings.online.listed = !settings.online.listed);
    column(10.0).children([
        large_button("host-room", ["host-room", "host-room-about"], OnlineAction::HostRoom.into()),
        large_button("join-room", ["join-room", "join-room-about"], open(NameEntry::for_code())),
        ui.choice("reach", ui.text("reach"), &ui.locale.word("reach", reach), 200.0, toggle_relay),
        ui.choice("list-room", ui.text("list-room"), &listed, 70.0, toggle_listed),
        text(ui.locale.word("reach-about", reach), TextStyle::BODY.dim()).wrapping(),
    ])
}

fn nearby_rooms(ui: &Ui, lobby: &OnlineLobby, width: f32) -> Element {
    let padding = if width < 440.0 { 12.0 } else { 24.0 };
    // A card has padding of its own, and gaps between its parts.
    let card_room = width - 2.0 * padding - 70.0;
    let rejoin = lobby.left_behind.clone().map(|destination| {
        let words = ui.text("rejoin");
        let room = card_room - ui.width_of(&words, TextStyle::STRONG);
        let name = label(ui.shorten(&room::name_of(ui, &destination), TextStyle::LABEL, room));
        let card = ui.card(Control::new("rejoin", EnterRoom::joining(destination)));
        card.children([text(words, TextStyle::STRONG), spacer(), name])
    });
    let pager = Pager::new(lobby.page, lobby.rooms.len(), ROOMS_ON_A_PAGE - usize::from(rejoin.is_some()));
    let none = lobby.rooms.is_empty().then(|| text(ui.text("no-rooms-nearby"), TextStyle::BODY.dim()).wrapping());
    panel(8.0)
        .share()
        .padding(padding, 20.0)
        .children(rejoin)
        .child(text(ui.text("rooms-nearby"), TextStyle::BUTTON))
        .children(lobby.rooms[pager.range()].iter().map(|room| room_card(ui, room, card_room)))
        .children(none)
        .child(spacer())
        .children(ui.pager(pager, action(move |by| OnlineAction::ShowPage(pager.turned(by)))))
}

/// `width` is the room for the card's words.
fn room_card(ui: &Ui, room: &NearbyRoom, width: f32) -> Element {
    let destination = Destination::Listed { room: room.id, host: room.host.clone(), addresses: room.addresses.clone() };
    let way_in = ui.locale.word("admission", room.admission.word());
    let seats = format!("{} / {MAX_BOARDS}", room.seats_taken);
    let name_width = width - ui.width_of(&way_in, TextStyle::SMALL) - ui.width_of(&seats, TextStyle::LABEL);
    let name = text(ui.shorten(&room::name_of(ui, &destination), TextStyle::STRONG, name_width), TextStyle::STRONG);
    let press = match room.admission {
        Admission::Code => open(NameEntry::for_code()),
        Admission::Host | Admission::Open => EnterRoom::joining(destination).into(),
    };
    let key = FocusKey::named("room", &room.id.fmt_short().to_string());
    ui.card(Control::new(key, press)).children([name, spacer(), text(way_in, TextStyle::SMALL), label(seats)])
}
