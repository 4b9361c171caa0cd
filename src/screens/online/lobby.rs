//! The Online screen: host a room, join one by its code, or pick one on the local network.

use bevy::prelude::*;

use super::room;
use crate::{
    app::{frame::FrameSystems, pace::Waker, states::Screen},
    files::{folders::Folders, modes},
    online::{Admission, Destination, HostIdentity, NearbyRoom, Participation, RoomFinder, RoomSetup, SavedSeats},
    play::{NetworkFlags, RoomEntry},
    rules::{MAX_BOARDS, Within},
    screens::{dialog::ask, name_entry::NameEntry, players::Players},
    store::settings::{Relay, Settings},
    ui::{
        AppScreenExt, Control, Element, Handler, Page, Pager, ScreenData, TextStyle, Ui, column, edit_with, is_showing,
        label, open, panel, row, run, run_with, shorten, spacer, text,
    },
};

const MENU_WIDTH: f32 = 450.0;
const ROOMS_ON_A_PAGE: usize = 7;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<OnlineLobby, _>(page)
        .add_systems(OnEnter(Screen::Online), (look_for_rooms, look_for_seat))
        .add_systems(OnExit(Screen::Online), |mut commands: Commands| commands.remove_resource::<RoomFinder>())
        .add_systems(Update, list_rooms.run_if(is_showing::<OnlineLobby>).in_set(FrameSystems::Receive));
}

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

/// Before this, the game has opened no socket. Of the command line's flags, only `--listen` outlasts its room.
fn look_for_rooms(mut flags: ResMut<NetworkFlags>, settings: Res<Settings>, waker: Res<Waker>, mut commands: Commands) {
    *flags = NetworkFlags { listen: flags.listen, ..default() };
    let waker = waker.clone();
    commands.insert_resource(RoomFinder::start(&flags.options(&settings), move || waker.wake()));
}

fn look_for_seat(folders: Res<Folders>, settings: Res<Settings>, mut lobby: ResMut<OnlineLobby>) {
    lobby.left_behind = SavedSeats::new(&folders, settings.player.as_str().into()).left_behind();
}

fn list_rooms(finder: If<Res<RoomFinder>>, lobby: ResMut<OnlineLobby>) {
    lobby.map_unchanged(|lobby| &mut lobby.rooms).set_if_neq(finder.rooms());
}

fn host(settings: Res<Settings>, mut commands: Commands) {
    let setup = RoomSetup::new(modes::versus(), Within::clamped(settings.versus.first_to.get()));
    commands.run_system_cached_with(room::enter, RoomEntry::hosting(HostIdentity::with_random_code(), setup));
}

pub fn join(In(destination): In<Destination>, mut commands: Commands) {
    commands.run_system_cached_with(room::enter, RoomEntry::joining(destination, Participation::Play));
}

fn use_relay(In(relay): In<Relay>, mut settings: ResMut<Settings>, mut lobby: ResMut<OnlineLobby>) {
    let before = std::mem::replace(&mut settings.online.relay, relay);
    lobby.own_relay = Some(before).filter(|before| matches!(before, Relay::Own(_)));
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
    let (ui, relay) = (&ui, ui.settings.online.relay.clone());
    let large = |key: &str, press: Handler| {
        let words = [text(ui.text(key), TextStyle::BUTTON), text(ui.locale.word(key, "about"), TextStyle::SMALL)];
        ui.blank_button(key, press).height(78.0).child(column(2.0).children(words.map(Element::on_button)))
    };
    // No third party is contacted before the player has read what that means, and agreed.
    let change_reach = match (&relay, &lobby.own_relay) {
        (Relay::None, None) => ask(ui.text("internet-question"), "internet-agree", run_with(use_relay, Relay::Public)),
        (Relay::None, Some(own)) => run_with(use_relay, own.clone()),
        _ => run_with(use_relay, Relay::None),
    };
    let change_reach = Handler::new(move |commands, _| change_reach.call(commands, ()));
    let toggle_listed = edit_with(|settings: &mut Settings, _| settings.online.listed ^= true);
    let menu = column(10.0).width(MENU_WIDTH).children([
        large("host-room", run(host)),
        large("join-room", open(NameEntry::for_code())),
        ui.choice("reach", ui.text("reach"), &ui.locale.word("reach", reach_key(&relay)), 200.0, change_reach),
        ui.choice(
            "list-room",
            ui.text("list-room"),
            &ui.text(if ui.settings.online.listed { "on" } else { "off" }),
            70.0,
            toggle_listed,
        ),
        text(ui.locale.word("reach-about", reach_key(&relay)), TextStyle::BODY.dim()).wrapping(),
    ]);
    let name = shorten(&ui.locale.player(&ui.settings.player), TextStyle::STRONG, 220.0);
    let player = ui.small_button(
        "change-player",
        ui.locale.with("playing-as", [("name", name.into())]),
        open(Players::default()),
    );
    let content = row(20.0).align(AlignItems::Stretch).children([menu, nearby_rooms(ui, &lobby)]);
    Page::menu(ui, ui.headed(ui.text("online"), [spacer(), player], content)).focus(if lobby.left_behind.is_some() {
        "rejoin"
    } else {
        "host-room"
    })
}

fn nearby_rooms(ui: &Ui, lobby: &OnlineLobby) -> Element {
    let width = ui.content().x - MENU_WIDTH;
    let rejoin = lobby.left_behind.clone().map(|destination| {
        let name = label(shorten(&room::name_of(ui, &destination), TextStyle::LABEL, width - 290.0));
        let card = ui.card(Control::new("rejoin", run_with(join, destination)));
        card.children([text(ui.text("rejoin"), TextStyle::STRONG), spacer(), name])
    });
    let pager = Pager::new(lobby.page, lobby.rooms.len(), ROOMS_ON_A_PAGE - usize::from(rejoin.is_some()));
    let cards = lobby.rooms[pager.range()].iter().map(|room| {
        let destination =
            Destination::Listed { room: room.id, host: room.host.clone(), addresses: room.addresses.clone() };
        let name = text(shorten(&room::name_of(ui, &destination), TextStyle::STRONG, width - 270.0), TextStyle::STRONG);
        let press = match room.admission {
            Admission::Code => open(NameEntry::for_code()),
            Admission::Host | Admission::Open => run_with(join, destination),
        };
        let way_in = text(ui.locale.word("admission", room.admission.word()), TextStyle::SMALL);
        let seats = label(format!("{} / {MAX_BOARDS}", room.seats_taken));
        ui.card(Control::new(&format!("room-{}", room.id.fmt_short()), press)).children([name, spacer(), way_in, seats])
    });
    let none = lobby.rooms.is_empty().then(|| text(ui.text("no-rooms-nearby"), TextStyle::BODY.dim()).wrapping());
    let turn = edit_with(move |lobby: &mut OnlineLobby, by| lobby.page = pager.turned(by));
    let heading = text(ui.text("rooms-nearby"), TextStyle::BUTTON);
    panel(8.0)
        .share()
        .children(rejoin)
        .child(heading)
        .children(cards)
        .children(none)
        .child(spacer())
        .children(ui.pager(pager, turn))
}
