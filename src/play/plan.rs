//! How a game is to be started, and started again.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    controls::Seating,
    files::modes::{self, Mode},
    game::{Snapshot, Start},
    record::{Driver, Match, Record, RivalRecord},
    rules::{Handicap, MAX_SEED, Seat, Within},
    store::{
        NewGame,
        settings::{Gentle, Settings},
    },
};

/// The bot that stands in for the second person when a round is taken over.
const STAND_IN_LEVEL: u32 = 5;

#[derive(Clone)]
pub struct Plan {
    record: Record,
    /// Where to take over from, if not from the start.
    pub(super) snapshot: Option<Snapshot>,
    keeps_seed: bool,
    pub(super) rankable: bool,
    /// Where two people have sat down, if that is known.
    stations: Option<Seating>,
}

impl Plan {
    fn of(record: Record) -> Self {
        Self { record, snapshot: None, keeps_seed: false, rankable: false, stations: None }
    }

    pub fn new(mode: &Mode, level: u32, gentle: Gentle, seed: Option<u64>) -> Self {
        let assisted = gentle != Gentle::Off;
        let rules = if assisted { Arc::new(mode.rules.gentle(gentle == Gentle::On)) } else { mode.rules.clone() };
        let record =
            Record { assisted, ..Record::new(&mode.id, Start { level, ..Start::new(rules, seed.unwrap_or(0)) }) };
        Self { keeps_seed: seed.is_some(), rankable: !assisted && seed.is_none(), ..Self::of(record) }
    }

    pub fn versus(contest: Match, handicaps: [Handicap; 2], stations: Option<Seating>, seed: Option<u64>) -> Self {
        let [first, second] = handicaps
            .map(|handicap| Start { handicap, ..Start::new(modes::versus().rules.clone(), seed.unwrap_or(0)) });
        let rival = Some(RivalRecord { start: second.into(), held: default(), inputs: default(), contest }.into());
        Self { stations, keeps_seed: seed.is_some(), ..Self::of(Record { rival, ..Record::new(modes::VERSUS, first) }) }
    }

    /// Goes on from a moment of a record. A retry comes back to that moment.
    pub fn taking_over(record: &Record, snapshot: Snapshot) -> Self {
        let mut record = Record { assisted: true, ..record.clone().cut_at(&snapshot) };
        if let Some(rival) = &mut record.rival {
            let players = match rival.contest.players {
                [Driver::Person, Driver::Person] => [Driver::Person, Driver::Bot(Within::clamped(STAND_IN_LEVEL))],
                [bot, Driver::Person] => [bot, Driver::Person],
                [_, bot] => [Driver::Person, bot],
            };
            rival.contest = Match { players, ..default() };
        }
        Self { snapshot: Some(snapshot), keeps_seed: true, ..Self::of(record) }
    }

    /// A new game like a stored one.
    pub(super) fn again(NewGame { record, rankable, .. }: &NewGame) -> Self {
        let mut fresh = Record { until: 0, ..record.clone() };
        fresh.take_inputs();
        let keeps_seed = !rankable && !record.assisted && record.rival.is_none();
        Self { keeps_seed, rankable: *rankable, ..Self::of(fresh) }
    }

    /// The next round of a match, or a rematch if this round decided it.
    pub(super) fn after_round(mut self, winner: Option<Seat>) -> Self {
        if let Some(rival) = &mut self.record.rival {
            let standing = rival.contest.after(winner);
            rival.contest = if standing.winner().is_some() { Match { wins: default(), ..standing } } else { standing };
        }
        self
    }

    pub(super) fn seat_people(&mut self, world: &mut World) {
        let people: Vec<Seat> =
            self.record.seats().filter(|&seat| self.record.driver(seat) == Driver::Person).collect();
        let seating = match people[..] {
            [] => Seating([None; 2]),
            [seat] => Seating::alone(seat),
            _ => *self.stations.get_or_insert_with(|| Seating::for_two(world)),
        };
        world.insert_resource(seating);
    }

    pub(super) fn next_record(&self, settings: &Settings, seating: &Seating) -> Record {
        let mut record = self.record.clone();
        let seed = if self.keeps_seed { record.start.seed } else { rand::random_range(0..MAX_SEED) };
        for seat in record.seats().filter(|_| self.snapshot.is_none()) {
            let is_person = record.driver(seat) == Driver::Person;
            let (start, held, _) = record.seat_mut(seat);
            let start = Arc::make_mut(start);
            (start.seed, *held) = (seed, default());
            start.handling = if is_person { seating.controls(seat, settings).handling } else { default() };
        }
        record
    }
}
