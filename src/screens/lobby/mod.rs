//! Who plays whom in versus. People join by pressing a button.

mod contest;
mod seats;

use bevy::prelude::*;

pub(super) use contest::{about_contest, contests};

use self::seats::{Occupant, Seat, Seats};
use super::{boards::station_name, help, players, progress::LadderScreen, queries::Queries};
use crate::{
    app::{frame::FrameSystems, states::Screen},
    controls::{Device, Intent, Intents, Nav, PluggedPads, PressedDevices, Station},
    files::modes::{self, Mode},
    game::{AudioEvent, Sound},
    rules::{Action, MAX_BOARDS, Side, Within},
    store::settings::{Command, Settings},
    text::player::Player,
    theme::colours,
    ui::{
        AppScreenExt, CommandsScreenExt, Control, Element, Handler, MoveFocus, Page, PageSystems, ScreenData, Shortcut,
        TextStyle, Ui, column, cycled, edit, edit_with, is_showing, label, panel, refresh_page, row, run, shorten,
        spacer, text,
    },
};

pub(super) const HANDICAPS: [u32; 8] = [25, 50, 75, 100, 125, 150, 200, 300];
const LIST_WIDTH: f32 = 380.0;
const SEAT_HEIGHT: f32 = 42.0;
const SEAT_GAP: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    let pads_changed = any_match_filter::<Added<Gamepad>>.or_eager(any_component_removed::<Gamepad>);
    app.add_screen::<Lobby, _>(page)
        .add_observer(open_lobby)
        .add_systems(OnEnter(Screen::Lobby), load_players)
        .add_systems(Update, let_people_join.run_if(is_showing::<Lobby>).before(FrameSystems::React))
        .add_systems(Update, refresh_page.run_if(pads_changed).in_set(PageSystems::Watch));
}

#[derive(Resource)]
struct Lobby {
    /// The devices that have been used here. They steer the menu, even if their seats have been taken away.
    known: Vec<Device>,
    seats: Seats,
    mode: Mode,
    /// The seat whose options are shown.
    selected: usize,
    players: Vec<Player>,
}

impl ScreenData for Lobby {
    const SCREEN: Screen = Screen::Lobby;
}

/// Opens the lobby for a match in this mode.
#[derive(Event, Clone)]
pub(super) struct OpenLobby(pub Mode);

impl OpenLobby {
    pub fn versus() -> Self {
        Self(modes::versus().clone())
    }
}

fn open_lobby(open: On<OpenLobby>, mut commands: Commands) {
    commands.run_system_cached_with(open_in, open.0.clone());
}

pub(super) fn open(mut commands: Commands) {
    commands.trigger(OpenLobby::versus());
}

pub(super) fn open_in(In(mode): In<Mode>, device: Res<Device>, settings: Res<Settings>, mut commands: Commands) {
    let level = settings.versus.bot_level;
    let host = Seat { player: settings.player.clone(), ..Seat::new(Occupant::Person(*device), level) };
    let (seats, players) =
        (Seats(vec![host, Seat::new(Occupant::Bot, level)]), players::everyone(Vec::new(), &settings));
    commands.open_screen(Lobby { known: vec![*device], seats, mode: mode.contested(), selected: 1, players });
}

fn load_players(mut queries: Queries) {
    queries.load(
        |database: &crate::store::Database| database.players(),
        |In(stored): In<Vec<Player>>, mut lobby: ResMut<Lobby>, settings: Res<Settings>| {
            lobby.players = players::everyone(stored, &settings);
        },
    );
}

/// The first button of a new pad, or Enter on a new keyboard, takes a seat and does nothing else.
fn let_people_join(
    pressed: Res<PressedDevices>,
    mut lobby: ResMut<Lobby>,
    mut intents: ResMut<Intents>,
    mut sounds: MessageWriter<AudioEvent>,
) {
    let has_confirmed = intents.contains(&Intent::Menu(Nav::Confirm));
    for &device in pressed.iter() {
        let has_asked = device != Device::Keyboard || has_confirmed;
        if !has_asked || lobby.known.contains(&device) {
            continue;
        }
        lobby.known.push(device);
        if lobby.seats.users_of(device) == 0
            && let Some(seat) = lobby.seats.join(device)
        {
            lobby.selected = seat;
            intents.clear();
            sounds.write(AudioEvent { board: None, sound: Sound::MenuSelect });
        }
    }
}

impl Lobby {
    fn seat_mut(&mut self) -> &mut Seat {
        &mut self.seats.0[self.selected]
    }

    fn add_bot(&mut self) {
        let last_bot = self.seats.0.iter().rfind(|seat| seat.occupant == Occupant::Bot);
        self.seats.0.push(Seat::new(Occupant::Bot, last_bot.unwrap_or(&self.seats.0[0]).level));
        self.selected = self.seats.0.len() - 1;
    }

    fn remove_seat(&mut self) {
        self.seats.0.remove(self.selected);
        self.selected = self.selected.min(self.seats.0.len() - 1);
    }
}

fn remember_level(lobby: Res<Lobby>, mut settings: ResMut<Settings>) {
    settings.versus.bot_level = lobby.seats.0[lobby.selected].level;
}

fn page(ui: Ui, lobby: Res<Lobby>, pads: PluggedPads) -> Page {
    let (ui, seats, first_to) = (&ui, &lobby.seats, ui.settings.versus.first_to.get());
    let height = (SEAT_HEIGHT + SEAT_GAP) * MAX_BOARDS as f32 - SEAT_GAP;
    let add = seats
        .can_add()
        .then(|| ui.small_button("add-bot", ui.text("add-bot"), edit(Lobby::add_bot)).height(SEAT_HEIGHT));
    let list = column(SEAT_GAP)
        .width(LIST_WIDTH)
        .children((0..seats.0.len()).map(|index| seat_card(ui, &lobby, index, &pads)));
    let middle = row(20.0)
        .height(height)
        .align(AlignItems::Stretch)
        .children([list.children(add), seat_panel(ui, &lobby, &pads)]);
    let turn_rounds = edit_with(move |settings: &mut Settings, by: i32| {
        settings.versus.first_to = Within::clamped(first_to.saturating_add_signed(by));
    });
    let rounds =
        ui.choice("first-to", ui.text("first-to"), &first_to.to_string(), 60.0, turn_rounds).size(LIST_WIDTH, 52.0);
    let foot = row(20.0).child(rounds).children(contest::start_controls(ui, &lobby));
    let about = text(about_contest(ui, &lobby.mode), TextStyle::BODY.dim()).wrapping();
    let content = column(14.0).children([about, middle, foot]);
    let share = edit(|lobby: &mut Lobby| lobby.selected = lobby.seats.share_keyboard().unwrap_or(lobby.selected));
    let ladder = ui.small_button("ladder", ui.text("ladder"), crate::ui::open(LadderScreen));
    let can_share = seats.has_room_for(Device::Keyboard);
    Page::menu(ui, ui.headed(ui.text("versus"), [spacer(), contest::mode_choice(ui, &lobby), ladder], content))
        .and(can_share.then(|| Shortcut::new(Nav::Extra, ui.text("share-keyboard"), share)))
        .and(seats.can_add().then(|| Shortcut::new(Nav::Next, ui.text("add-bot"), edit(Lobby::add_bot))))
        .focus("start")
}

fn occupant_name(ui: &Ui, seats: &Seats, index: usize, pads: &PluggedPads) -> String {
    match (seats.station(index), seats.0[index].occupant) {
        (Some(station), _) => station_name(ui, station, pads),
        (_, Occupant::Program) => ui.text("own-bot"),
        _ => ui.text("bot"),
    }
}

fn seat_card(ui: &Ui, lobby: &Lobby, index: usize, pads: &PluggedPads) -> Element {
    let (seat, who) = (&lobby.seats.0[index], occupant_name(ui, &lobby.seats, index, pads));
    let (name, detail) = match seat.occupant {
        Occupant::Person(_) => {
            (ui.locale.player(&seat.player), Some(text(who, TextStyle::LABEL.coloured(ui.look.accent))))
        }
        Occupant::Bot => (ui.locale.with("bot-of-level", [("level", seat.level.get().into())]), None),
        Occupant::Program => (who, None),
    };
    let handicap = (seat.handicap.get() != 100).then(|| label(format!("{}%", seat.handicap.get())));
    let select = edit(move |lobby: &mut Lobby| lobby.selected = index);
    let control =
        Control::new(&format!("seat-{index}"), select.clone().then(MoveFocus("seat-who".into()))).on_arrival(select);
    let name = text(shorten(&name, TextStyle::STRONG, 160.0), TextStyle::STRONG);
    let card = ui.card(control).height(SEAT_HEIGHT).chosen(index == lobby.selected);
    card.children([label((index + 1).to_string()), name, spacer()]).children(handicap).children(detail)
}

/// The options of the selected seat.
fn seat_panel(ui: &Ui, lobby: &Lobby, pads: &PluggedPads) -> Element {
    let (seats, index, seat) = (&lobby.seats, lobby.selected, &lobby.seats.0[lobby.selected]);
    let mut others = seats.clone();
    others.0[index].occupant = Occupant::Bot;
    let devices = [Device::Keyboard].into_iter().chain(pads.all()).filter(|&device| others.has_room_for(device));
    let program = (!ui.settings.versus.bot_command.trim().is_empty()).then_some(Occupant::Program);
    let occupants: Vec<_> = devices.map(Occupant::Person).chain([Occupant::Bot]).chain(program).collect();
    let choice = |key: &str, value: String, turn: Handler<i32>| {
        ui.choice(key, ui.text(key), &value, 190.0, turn).height(SEAT_HEIGHT)
    };
    let players = lobby.players.clone();

    let who = choice(
        "seat-who",
        occupant_name(ui, seats, index, pads),
        turn_seat(move |seat, by| seat.occupant = cycled(&occupants, &seat.occupant, by)),
    );
    let detail = match seat.occupant {
        Occupant::Person(_) => Some(choice(
            "player",
            ui.locale.player(&seat.player),
            turn_seat(move |seat, by| seat.player = cycled(&players, &seat.player, by)),
        )),
        Occupant::Bot => {
            let turn = turn_seat(|seat, by| seat.level = Within::clamped(seat.level.get().saturating_add_signed(by)));
            Some(choice("bot-level", seat.level.get().to_string(), turn.then(run(remember_level))))
        }
        Occupant::Program => None,
    };
    let turn_handicap =
        turn_seat(|seat, by| seat.handicap = Within::clamped(cycled(&HANDICAPS, &seat.handicap.get(), by)));
    let help = match seats.station(index) {
        Some(Station::HalfKeyboard(side)) => half_keys(ui, side),
        _ => text(ui.text("seat-join"), TextStyle::BODY.dim()).wrapping(),
    };
    let remove =
        seats.can_remove().then(|| ui.small_button("seat-remove", ui.text("seat-remove"), edit(Lobby::remove_seat)));
    let heading = text(ui.locale.with("seat-board", [("number", (index + 1).into())]), TextStyle::BUTTON);
    panel(SEAT_GAP)
        .share()
        .padding(20.0, 14.0)
        .children([heading, who])
        .children(detail)
        .children([choice("handicap", format!("{}%", seat.handicap.get()), turn_handicap), help, spacer()])
        .children(remove.map(|remove| remove.height(38.0)))
}

/// The handler of a choice that changes the selected seat.
fn turn_seat(change: impl Fn(&mut Seat, i32) + Send + Sync + 'static) -> Handler<i32> {
    edit_with(move |lobby: &mut Lobby, by| change(lobby.seat_mut(), by))
}

fn half_keys(ui: &Ui, side: Side) -> Element {
    let commands = Action::ALL.iter().filter(|action| action.slot().is_none()).map(|&action| Command::Act(action));
    let lines = commands.map(|command| {
        let keys = ui.settings.versus.keys(side).of(command).into_iter().take(1);
        let caps = keys.map(|key| ui.cap(&ui.labels.key(key, &ui.settings, &ui.locale), colours::TEXT));
        help::control_line(ui, command, caps.collect()).style(|node| node.width = percent(31))
    });
    row(12.0).flowing(5.0).children(lines)
}
