//! What the lobby holds, and what each press does to it.

use bevy::prelude::*;

use super::seats::{Occupant, Seat, Seats};
use crate::{
    app::states::Screen,
    bot::LevelNumber,
    controls::Device,
    files::modes::Mode,
    position::Moveset,
    rules::{Handling, Within},
    text::player::Player,
    ui::{ScreenData, cycled},
};

/// The handicaps that a seat can be given, in per cent.
pub const HANDICAPS: [u32; 8] = [25, 50, 75, 100, 125, 150, 200, 300];

/// A match that is being set up on this machine.
#[derive(Resource)]
pub struct Lobby {
    pub seats: Seats,
    pub mode: Mode,
    /// The seat whose options are shown.
    pub selected: usize,
    /// The players that a person can choose to be.
    pub players: Vec<Player>,
    /// The devices that have been used here. They steer the menu, even if their seats have been taken away.
    known: Vec<Device>,
}

impl ScreenData for Lobby {
    const SCREEN: Screen = Screen::Lobby;
}

impl Lobby {
    /// A duel between the player who opens the lobby and a bot.
    pub fn new(mode: &Mode, device: Device, player: Player, bot_level: LevelNumber) -> Self {
        let host = Seat { player: player.clone(), ..Seat::new(Occupant::Person(device), bot_level) };
        let seats = Seats(vec![host, Seat::new(Occupant::Bot, bot_level)]);
        Self { seats, mode: mode.contested(), selected: 1, players: vec![player], known: vec![device] }
    }

    /// The selected seat.
    pub fn seat(&self) -> &Seat {
        &self.seats.0[self.selected]
    }

    fn seat_mut(&mut self) -> &mut Seat {
        &mut self.seats.0[self.selected]
    }

    pub fn knows(&self, device: Device) -> bool {
        self.known.contains(&device)
    }

    /// Seats the person at a device that has been pressed for the first time. Returns whether they got a seat.
    pub fn join(&mut self, device: Device) -> bool {
        self.known.push(device);
        if self.seats.users_of(device) > 0 {
            return false;
        }
        let Some(seat) = self.seats.join(device) else { return false };
        self.selected = seat;
        true
    }

    /// Gives up the seat of a pad that has turned out to be `original` over again.
    pub fn merge_pads(&mut self, mirror: Device, original: Device) {
        self.known.retain(|&device| device != mirror);
        let Some(index) = self.seats.0.iter().position(|seat| seat.occupant == Occupant::Person(mirror)) else {
            return;
        };
        if self.seats.users_of(original) == 0 {
            self.seats.0[index].occupant = Occupant::Person(original);
        } else if self.seats.can_remove() {
            self.remove(index);
        } else {
            self.seats.0[index].occupant = Occupant::Bot;
        }
    }

    /// Adds a bot of the level of the last one.
    pub fn add_bot(&mut self) {
        let last_bot = self.seats.0.iter().rfind(|seat| seat.occupant == Occupant::Bot);
        self.seats.0.push(Seat::new(Occupant::Bot, last_bot.unwrap_or(&self.seats.0[0]).level));
        self.selected = self.seats.0.len() - 1;
    }

    pub fn remove(&mut self, index: usize) {
        self.seats.0.remove(index);
        self.selected = self.selected.min(self.seats.0.len() - 1);
    }

    pub fn share_keyboard(&mut self) {
        if let Some(seat) = self.seats.share_keyboard() {
            self.selected = seat;
        }
    }

    /// Steps the selected seat through the devices that have room, the built-in bot, and any bot of the player's own.
    pub fn change_occupant(&mut self, by: i32, pads: &[Device], has_program: bool) {
        let mut others = self.seats.clone();
        others.0[self.selected].occupant = Occupant::Bot;
        let devices = [Device::Keyboard].iter().chain(pads).copied().filter(|&device| others.has_room_for(device));
        let mut occupants: Vec<Occupant> = devices.map(Occupant::Person).collect();
        occupants.push(Occupant::Bot);
        occupants.extend(has_program.then_some(Occupant::Program));
        self.seat_mut().occupant = cycled(&occupants, &self.seat().occupant, by);
    }

    pub fn change_player(&mut self, by: i32) {
        self.seat_mut().player = cycled(&self.players, &self.seat().player, by);
    }

    pub fn change_bot_level(&mut self, by: i32) {
        self.seat_mut().level = Within::clamped(self.seat().level.get().saturating_add_signed(by));
    }

    pub fn change_handicap(&mut self, by: i32) {
        self.seat_mut().handicap = Within::clamped(cycled(&HANDICAPS, &self.seat().handicap.get(), by));
    }

    /// Whether everybody who has a seat can play the mode. Bots cannot play all modes.
    pub fn can_start(&self) -> bool {
        !self.seats.has_bots() || Moveset::of(&self.mode.rules, &Handling::default()).is_some()
    }
}
