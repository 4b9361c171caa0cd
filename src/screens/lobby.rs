//! Who plays whom in versus. People join by pressing a button.

use bevy::prelude::*;

use super::{change_settings, cycled, help, versus::station_name};
use crate::{
    controls::{Device, Intent, Intents, Nav, Seating, Station, plugged_pads},
    game::{AudioEvent, Sound},
    play::{Plan, Standing},
    record::Driver,
    rules::{Action, BoardIndex, Handicap, Side, Within},
    store::settings::{Command, Settings},
    theme::colours,
    ui::{Element, Page, Screen, Screens, Shortcut, TextStyle, Ui, column, panel, row, spacer, text},
};

const HANDICAPS: [u32; 8] = [25, 50, 75, 100, 125, 150, 200, 300];

#[derive(Clone, Copy, PartialEq)]
enum Occupant {
    Person(Station),
    Bot,
    Program,
}

#[derive(Clone, Copy)]
struct Lobby {
    /// The device that opened it, which steers the menu even with no seat.
    host: Device,
    occupants: [Occupant; 2],
    levels: [Within<1, 10>; 2],
    handicaps: [Handicap; 2],
}

pub(super) fn open(world: &mut World) {
    let (host, level) = (*world.resource::<Device>(), world.resource::<Settings>().versus.bot_level);
    let occupants = [Occupant::Person(Station::Device(host)), Occupant::Bot];
    Screens::open(world, Lobby { host, occupants, levels: [level; 2], handicaps: [Handicap::NONE; 2] });
}

/// Any button of a pad that has no seat, or Enter on such a keyboard, takes one and does nothing else.
pub(super) fn let_people_join(
    device: Res<Device>,
    mut screens: ResMut<Screens>,
    mut intents: ResMut<Intents>,
    mut audio: MessageWriter<AudioEvent>,
) {
    let has_asked =
        if *device == Device::Keyboard { intents.contains(&Intent::Menu(Nav::Confirm)) } else { device.is_changed() };
    if let Some(lobby) = screens.top_mut::<Lobby>().filter(|lobby| has_asked && lobby.host != *device)
        && let Some(seat) = lobby.seat_for(*device)
    {
        lobby.occupants[seat.0] = Occupant::Person(Station::Device(*device));
        intents.clear();
        screens.rebuild();
        audio.write(AudioEvent { board: None, sound: Sound::MenuSelect });
    }
}

impl Occupant {
    fn device(self) -> Option<Device> {
        match self {
            Self::Person(Station::Device(device)) => Some(device),
            Self::Person(_) => Some(Device::Keyboard),
            Self::Bot | Self::Program => None,
        }
    }
}

impl Lobby {
    /// A bot gives way to anyone, and the keyboard to a second pad.
    fn seat_for(&self, device: Device) -> Option<BoardIndex> {
        let taken_by = |wanted| {
            [BoardIndex(1), BoardIndex::FIRST].into_iter().find(|&seat| self.occupants[seat.0].device() == wanted)
        };
        let is_shared = self.occupants.map(Occupant::device) == [Some(Device::Keyboard); 2];
        taken_by(None)
            .or(taken_by(Some(Device::Keyboard)).filter(|_| !is_shared))
            .filter(|_| taken_by(Some(device)).is_none())
    }

    /// Two people on the keyboard have a half each, and one has it all.
    fn seat(&mut self, seat: BoardIndex, occupant: Occupant) {
        self.occupants[seat.0] = occupant;
        let is_on_keys = self.occupants.map(|occupant| occupant.device() == Some(Device::Keyboard));
        for (index, side) in [Side::Left, Side::Right].into_iter().enumerate().filter(|&(index, _)| is_on_keys[index]) {
            let station =
                if is_on_keys == [true; 2] { Station::HalfKeyboard(side) } else { Station::Device(Device::Keyboard) };
            self.occupants[index] = Occupant::Person(station);
        }
    }

    fn change_occupant(&self, world: &mut World, seat: BoardIndex, by: i32) {
        let other = self.occupants[1 - seat.0].device();
        let pads = plugged_pads(world).into_iter().map(Device::Pad).filter(|&pad| Some(pad) != other);
        let people = [Device::Keyboard].into_iter().chain(pads).map(|device| Occupant::Person(Station::Device(device)));
        let program = (!world.resource::<Settings>().versus.bot_command.trim().is_empty()).then_some(Occupant::Program);
        let all: Vec<Occupant> = people.chain([Occupant::Bot]).chain(program).collect();
        let current = self.occupants[seat.0];
        let current = current.device().map_or(current, |device| Occupant::Person(Station::Device(device)));
        Screens::edit(world, |lobby: &mut Self| lobby.seat(seat, cycled(&all, &current, by)));
    }

    fn start(&self, world: &mut World) {
        let players = [0, 1].map(|index| match self.occupants[index] {
            Occupant::Person(_) => Driver::Person,
            Occupant::Bot => Driver::Bot(self.levels[index]),
            Occupant::Program => Driver::Program,
        });
        let stations =
            self.occupants.map(|occupant| if let Occupant::Person(station) = occupant { Some(station) } else { None });
        let first_to = Within::clamped(world.resource::<Settings>().versus.first_to.get());
        super::play(
            world,
            Plan::versus(Standing { first_to, players, ..default() }, self.handicaps, Some(Seating(stations)), None),
        );
    }

    fn seat_panel(self, ui: &Ui, seat: BoardIndex) -> Element {
        let index = seat.0;
        let choice = |key: &str, value: String, adjust: fn(Self, &mut World, BoardIndex, i32)| {
            ui.named_choice(&format!("{key}-{index}"), ui.text(key), &value, 170.0, move |world, by| {
                adjust(self, world, seat, by)
            })
        };
        let (who, more) = match self.occupants[index] {
            Occupant::Person(station @ Station::HalfKeyboard(side)) => (station_name(ui, station), half_keys(ui, side)),
            Occupant::Person(station) => {
                (station_name(ui, station), text(ui.text("seat-ready"), TextStyle::BODY.coloured(colours::ACCENT)))
            }
            Occupant::Program => (ui.text("own-bot"), text(ui.text("seat-join"), TextStyle::BODY.dim()).wrapping()),
            Occupant::Bot => {
                let level = choice("bot-level", self.levels[index].get().to_string(), |lobby, world, seat, by| {
                    let level = Within::clamped(lobby.levels[seat.0].get().saturating_add_signed(by));
                    change_settings(world, |settings| settings.versus.bot_level = level);
                    Screens::edit(world, |lobby: &mut Self| lobby.levels[seat.0] = level);
                });
                (
                    ui.text("bot"),
                    column(14.0).children([level, text(ui.text("seat-join"), TextStyle::BODY.dim()).wrapping()]),
                )
            }
        };
        panel(8.0).share().children([
            text(ui.locale.with("seat-number", [("number", (index + 1).into())]), TextStyle::VALUE).height(46.0),
            choice("seat-who", who, |lobby, world, seat, by| lobby.change_occupant(world, seat, by)),
            choice("handicap", format!("{}%", self.handicaps[index].get()), |lobby, world, seat, by| {
                let handicap = Within::clamped(cycled(&HANDICAPS, &lobby.handicaps[seat.0].get(), by));
                Screens::edit(world, |lobby: &mut Self| lobby.handicaps[seat.0] = handicap);
            }),
            more,
        ])
    }
}

fn half_keys(ui: &Ui, side: Side) -> Element {
    let actions = Action::ALL
        .iter()
        .filter(|action| action.slot().is_none() && **action != Action::Target)
        .map(|&action| Command::Act(action));
    let lines = actions.map(|command| {
        help::control_line(ui, command, ui.named_caps(&ui.settings.versus.keys(side).of(command), colours::TEXT))
    });
    let grid = row(16.0).flowing(6.0);
    grid.children(lines.map(|line| line.style(|node| node.width = percent(47))))
}

impl Screen for Lobby {
    fn first_focus(&self, _: &World) -> String {
        "start".into()
    }

    fn page(&self, ui: &Ui) -> Page {
        let (lobby, first_to) = (*self, ui.settings.versus.first_to);
        let rounds = ui.choice("first-to", &first_to.get().to_string(), 60.0, move |world, by| {
            change_settings(world, |settings| {
                settings.versus.first_to = Within::clamped(first_to.get().saturating_add_signed(by))
            });
        });
        let seats = row(20.0)
            .height(350.0)
            .align(AlignItems::Stretch)
            .children([0, 1].map(BoardIndex).map(|seat| self.seat_panel(ui, seat)));
        let foot = row(20.0).children([
            rounds.height(52.0).share(),
            ui.button("start", move |world| lobby.start(world)).share().centred(),
        ]);
        let content = column(20.0).children([
            text(ui.text("versus-about"), TextStyle::BODY.dim()).wrapping(),
            seats,
            foot,
            spacer(),
        ]);
        let share = Shortcut::new(Nav::Extra, ui.text("share-keyboard"), |world| {
            Screens::edit(world, |lobby: &mut Self| {
                lobby.occupants =
                    Seating::SHARED_KEYBOARD.0.map(|station| station.map_or(Occupant::Bot, Occupant::Person))
            });
        });
        Page::menu(ui, ui.headed(ui.text("versus"), [], content)).and([share])
    }
}
