//! The lobby's page: the seats, the options of one of them, and the button that starts the match.

use bevy::prelude::*;

use super::{
    Lobby, LobbyAction, about_contest,
    seats::{Occupant, Seats},
};
use crate::{
    controls::{Device, Nav, PluggedPads, Station},
    rules::{Action, MAX_BOARDS, Side},
    screens::{boards::station_name, help, modes::level_choice, progress::LadderScreen},
    store::settings::Command,
    theme::colours,
    ui::{Control, Element, Page, Shortcut, TextStyle, Ui, action, column, grid, label, open, panel, spacer, text},
};

const WIDEST_LIST: f32 = 380.0;
const SEAT_HEIGHT: f32 = 42.0;
const SEAT_GAP: f32 = 6.0;
const BUTTON_HEIGHT: f32 = 52.0;
/// A panel that is narrower than this has less room for its values.
const ROOMY_PANEL: f32 = 440.0;

pub(super) fn page(ui: Ui, lobby: Res<Lobby>, pads: PluggedPads) -> Page {
    let (ui, seats) = (&ui, &lobby.seats);
    let width = ui.content().x;
    let list_width = if ui.is_narrow() { width } else { (0.44 * width).min(WIDEST_LIST) };
    let panel_width = if ui.is_narrow() { width } else { width - list_width - 20.0 };
    let gap = if ui.is_narrow() { 10.0 } else { 20.0 };

    let cards = (0..seats.0.len()).map(|index| seat_card(ui, &lobby, index, &pads, list_width));
    let add = seats
        .can_add()
        .then(|| ui.small_button("add-bot", ui.text("add-bot"), LobbyAction::AddBot).height(SEAT_HEIGHT));
    // A low page has more height to spare under the seats than in the panel.
    let join_help = ui.is_short().then(|| text(ui.text("seat-join"), TextStyle::SMALL).wrapping());
    let list = column(SEAT_GAP).width(list_width).children(cards).children(add).children(join_help);
    // Where all eight seats can be seen at once, the buttons under them stay put as seats are added.
    let least_height =
        if ui.is_narrow() || ui.is_short() { 0.0 } else { (SEAT_HEIGHT + SEAT_GAP) * MAX_BOARDS as f32 - SEAT_GAP };
    let middle = ui.columns(gap, [list, seat_panel(ui, &lobby, &pads, panel_width)]).min_height(least_height);

    let first_to = ui.settings.versus.first_to.get().to_string();
    let rounds = ui.choice("first-to", ui.text("first-to"), &first_to, 60.0, action(LobbyAction::ChangeFirstTo));
    let start = ui.button("start", ui.text("start"), LobbyAction::Start).share().centred();
    let level = level_choice(ui, &lobby.mode).map(|choice| choice.min_height(BUTTON_HEIGHT));
    // Left and right change a choice, so one on the button's left would bar the way to the boards.
    let foot = ui.columns(gap, [rounds.width(list_width).min_height(BUTTON_HEIGHT), start].into_iter().chain(level));

    let about =
        text(about_contest(ui, &lobby.mode), if ui.is_short() { TextStyle::SMALL } else { TextStyle::BODY.dim() })
            .wrapping();
    let mode = ui.choice(
        "versus-mode",
        ui.text("versus-mode"),
        &ui.mode_name(&lobby.mode.id),
        170.0,
        action(LobbyAction::ChangeMode),
    );
    let ladder = ui.small_button("ladder", ui.text("ladder"), open(LadderScreen));
    let body = if ui.is_narrow() {
        ui.headed(ui.text("versus"), [spacer(), ladder], column(10.0).children([mode, about, middle, foot]))
    } else {
        ui.headed(
            ui.text("versus"),
            [spacer(), mode, ladder],
            column(if ui.is_short() { 8.0 } else { 14.0 }).children([about, middle, foot]),
        )
    };
    let can_share = seats.has_room_for(Device::Keyboard);
    Page::menu(ui, body)
        .and(can_share.then(|| Shortcut::new(Nav::Extra, ui.text("share-keyboard"), LobbyAction::ShareKeyboard)))
        .and(seats.can_add().then(|| Shortcut::new(Nav::Next, ui.text("add-bot"), LobbyAction::AddBot)))
        .focus("start")
}

fn occupant_name(ui: &Ui, seats: &Seats, index: usize, pads: &PluggedPads) -> String {
    match (seats.station(index), seats.0[index].occupant) {
        (Some(station), _) => station_name(ui, station, pads),
        (_, Occupant::Program) => ui.text("own-bot"),
        _ => ui.text("bot"),
    }
}

fn seat_card(ui: &Ui, lobby: &Lobby, index: usize, pads: &PluggedPads, width: f32) -> Element {
    let seat = &lobby.seats.0[index];
    let occupant = occupant_name(ui, &lobby.seats, index, pads);
    let (name, station) = match seat.occupant {
        Occupant::Person(_) => (ui.locale.player(&seat.player), Some(occupant)),
        Occupant::Bot => (ui.locale.with("bot-of-level", [("level", seat.level.get().into())]), None),
        Occupant::Program => (occupant, None),
    };
    let handicap = (seat.handicap.get() != 100).then(|| format!("{}%", seat.handicap.get()));
    let tags_width: f32 = handicap.iter().chain(&station).map(|tag| ui.width_of(tag, TextStyle::LABEL) + 12.0).sum();
    let name = text(ui.shorten(&name, TextStyle::STRONG, width - 68.0 - tags_width), TextStyle::STRONG);
    let control =
        Control::new(("seat", index), LobbyAction::EditSeat(index)).on_arrival(LobbyAction::SelectSeat(index));
    ui.card(control)
        .height(SEAT_HEIGHT)
        .chosen(index == lobby.selected)
        .children([label((index + 1).to_string()), name, spacer()])
        .children(handicap.map(label))
        .children(station.map(|station| text(station, TextStyle::LABEL.coloured(ui.look.accent))))
}

/// The options of the selected seat.
fn seat_panel(ui: &Ui, lobby: &Lobby, pads: &PluggedPads, width: f32) -> Element {
    let (seats, index, seat) = (&lobby.seats, lobby.selected, lobby.seat());
    let (padding, value_width) = if width < ROOMY_PANEL { (12.0, 150.0) } else { (20.0, 190.0) };
    let choice = |key: &str, name: &str, value: String, change: fn(i32) -> LobbyAction| {
        ui.choice(key, ui.text(name), &value, value_width, action(change)).min_height(SEAT_HEIGHT)
    };
    let heading = text(ui.locale.with("seat-board", [("number", (index + 1).into())]), TextStyle::BUTTON);
    let who = choice("seat-who", "seat-who", occupant_name(ui, seats, index, pads), LobbyAction::ChangeOccupant);
    let detail = match seat.occupant {
        Occupant::Person(_) => {
            Some(choice("player", "player", ui.locale.player(&seat.player), LobbyAction::ChangePlayer))
        }
        Occupant::Bot => {
            Some(choice("bot-level", "bot-level", seat.level.get().to_string(), LobbyAction::ChangeBotLevel))
        }
        Occupant::Program => None,
    };
    let handicap = choice("handicap", "handicap", format!("{}%", seat.handicap.get()), LobbyAction::ChangeHandicap);
    let help = match seats.station(index) {
        Some(Station::HalfKeyboard(side)) => Some(half_keys(ui, side)),
        _ if ui.is_short() => None,
        _ => Some(text(ui.text("seat-join"), TextStyle::BODY.dim()).wrapping()),
    };
    let remove =
        seats.can_remove().then(|| ui.small_button("seat-remove", ui.text("seat-remove"), LobbyAction::RemoveSeat));
    panel(SEAT_GAP)
        .share()
        .padding(padding, 14.0)
        .children([heading, who])
        .children(detail)
        .child(handicap)
        .children(help)
        .child(spacer())
        .children(remove.map(|remove| remove.min_height(38.0)))
}

/// The keys of one half of a shared keyboard.
fn half_keys(ui: &Ui, side: Side) -> Element {
    let commands = Action::ALL.iter().filter(|action| action.slot().is_none()).map(|&action| Command::Act(action));
    let lines = commands.map(|command| {
        let keys = ui.settings.versus.keys(side).of(command).into_iter().take(1);
        let caps = keys.map(|key| ui.cap(&ui.labels.key(key, &ui.settings, &ui.locale), colours::TEXT));
        help::control_line(ui, command, caps.collect())
    });
    grid(165.0, 12.0).style(|node| node.row_gap = px(5)).children(lines)
}
