//! Who has which board of a versus round, and how people and bots come and go.

use crate::{
    controls::{Device, MAX_PEOPLE, Person, Station},
    files::modes::Mode,
    play::GamePlan,
    record::{Driver, Match},
    rules::{BoardIndex, Handicap, MAX_BOARDS, Side, Within},
    text::player::Player,
};

const FEWEST_BOARDS: usize = 2;

/// Who plays a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occupant {
    Person(Device),
    Bot,
    /// The bot that the settings' `bot_command` starts.
    Program,
}

/// One board of the match. It keeps its player and its level while something else occupies it.
#[derive(Clone)]
pub struct Seat {
    pub occupant: Occupant,
    pub player: Player,
    pub level: Within<1, 10>,
    pub handicap: Handicap,
}

impl Seat {
    pub fn new(occupant: Occupant, level: Within<1, 10>) -> Self {
        Self { occupant, player: Player::default(), level, handicap: Within::clamped(100) }
    }

    fn is_person(&self) -> bool {
        matches!(self.occupant, Occupant::Person(_))
    }
}

/// Two to eight seats.
#[derive(Clone)]
pub struct Seats(pub Vec<Seat>);

impl Seats {
    /// How many people use a device. Only the keyboard can have two.
    pub fn users_of(&self, device: Device) -> usize {
        self.0.iter().filter(|seat| seat.occupant == Occupant::Person(device)).count()
    }

    pub fn has_bots(&self) -> bool {
        !self.0.iter().all(Seat::is_person)
    }

    pub fn can_add(&self) -> bool {
        self.0.len() < MAX_BOARDS
    }

    pub fn can_remove(&self) -> bool {
        self.0.len() > FEWEST_BOARDS
    }

    /// Whether one more person could play on this device.
    pub fn has_room_for(&self, device: Device) -> bool {
        let most = if device == Device::Keyboard { 2 } else { 1 };
        self.users_of(device) < most && self.0.iter().filter(|seat| seat.is_person()).count() < MAX_PEOPLE
    }

    /// Seats a person, and says where. They take a bot's place in a duel or a full round, and otherwise a new seat.
    pub fn join(&mut self, device: Device) -> Option<usize> {
        if !self.has_room_for(device) {
            return None;
        }
        let replaces_bot = !self.can_add() || !self.can_remove();
        let bot = if replaces_bot { self.0.iter().rposition(|seat| !seat.is_person()) } else { None };
        let index = bot.unwrap_or_else(|| {
            self.0.push(Seat::new(Occupant::Bot, self.0[self.0.len() - 1].level));
            self.0.len() - 1
        });
        self.0[index].occupant = Occupant::Person(device);
        Some(index)
    }

    /// Puts two people on the keyboard. The duel that the lobby opens with becomes theirs, whoever opened it.
    pub fn share_keyboard(&mut self) -> Option<usize> {
        if !self.can_remove() && self.0.iter().filter(|seat| seat.is_person()).count() < 2 {
            for seat in &mut self.0 {
                seat.occupant = Occupant::Person(Device::Keyboard);
            }
            return Some(1);
        }
        let first = self.join(Device::Keyboard);
        self.join(Device::Keyboard).or(first)
    }

    /// The keys or the pad of the person in a seat. Two people on the keyboard have a half each.
    pub fn station(&self, index: usize) -> Option<Station> {
        let Occupant::Person(device) = self.0[index].occupant else { return None };
        Some(match self.users_of(device) {
            1 => Station::Device(device),
            _ if self.0[..index].iter().any(|seat| seat.occupant == self.0[index].occupant) => {
                Station::HalfKeyboard(Side::Right)
            }
            _ => Station::HalfKeyboard(Side::Left),
        })
    }

    pub fn plan(&self, mode: &Mode, level: u32, first_to: u32) -> GamePlan {
        let boards = self.0.iter().map(|seat| match seat.occupant {
            Occupant::Person(_) => (Driver::Person, seat.handicap),
            Occupant::Bot => (Driver::Bot(seat.level), seat.handicap),
            Occupant::Program => (Driver::Program, seat.handicap),
        });
        let people = self.0.iter().enumerate().filter_map(|(index, seat)| {
            Some((BoardIndex(index), Person { station: self.station(index)?, player: seat.player.clone() }))
        });
        let mut people: Vec<_> = people.collect();
        // One who is alone among bots may use every device.
        if let [(_, alone)] = &mut people[..] {
            alone.station = Station::Anywhere;
        }
        GamePlan::versus(mode, level, boards, Match { first_to: Within::clamped(first_to) }, None).seated(people)
    }
}
