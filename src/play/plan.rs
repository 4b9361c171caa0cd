//! How a game is to be started, and started again.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    controls::Seating,
    files::modes::{self, Mode},
    game::{RoundSnapshot, Start},
    record::{BoardRecord, Driver, Match, Record},
    rules::{BoardIndex, Handicap, MAX_SEED, Within},
    store::{
        NewGame,
        settings::{Gentle, Settings},
    },
};

/// The bot that stands in for the second person when a round is taken over.
const STAND_IN_LEVEL: u32 = 5;

/// A match of two boards, as its screens show it.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    pub first_to: Within<1, 99>,
    pub wins: [Within<0, 99>; 2],
    pub players: [Driver; 2],
}

impl Standing {
    pub fn of(record: &Record) -> Option<Self> {
        let boards = record.boards.first_chunk::<2>()?.each_ref();
        let (wins, players) = (boards.map(|board| Within::clamped(board.wins)), boards.map(|board| board.driver));
        Some(Self { first_to: record.versus?.first_to, wins, players })
    }

    pub fn after(mut self, winner: Option<BoardIndex>) -> Self {
        if let Some(wins) = winner.and_then(|winner| self.wins.get_mut(winner.0)) {
            *wins = Within::clamped(wins.get() + 1);
        }
        self
    }

    pub fn winner(&self) -> Option<BoardIndex> {
        self.wins.iter().position(|wins| wins.get() >= self.first_to.get()).map(BoardIndex)
    }
}

#[derive(Clone)]
pub struct Plan {
    record: Record,
    /// Where to take over from, if not from the start.
    pub(super) snapshot: Option<RoundSnapshot>,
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

    pub fn versus(contest: Standing, handicaps: [Handicap; 2], stations: Option<Seating>, seed: Option<u64>) -> Self {
        let boards = handicaps.into_iter().zip(contest.players).map(|(handicap, driver)| {
            BoardRecord::new(Start { handicap, ..Start::new(modes::versus().rules.clone(), seed.unwrap_or(0)) }, driver)
        });
        let record = Record::new_round(modes::VERSUS, boards.collect(), Match { first_to: contest.first_to });
        Self { stations, keeps_seed: seed.is_some(), ..Self::of(record) }
    }

    /// Goes on from a moment of a record. A retry comes back to that moment.
    pub fn taking_over(record: &Record, snapshot: RoundSnapshot) -> Self {
        let mut record = Record { assisted: true, ..record.clone().cut_at(&snapshot) };
        let person = record.first_person().0;
        record.versus = record.versus.map(|_| default());
        for (index, board) in record.boards.iter_mut().enumerate() {
            board.wins = 0;
            board.driver = match board.driver {
                _ if index == person => Driver::Person,
                Driver::Person => Driver::Bot(Within::clamped(STAND_IN_LEVEL)),
                bot => bot,
            };
        }
        Self { snapshot: Some(snapshot), keeps_seed: true, ..Self::of(record) }
    }

    /// A new game like a stored one.
    pub(super) fn again(NewGame { record, rankable, .. }: &NewGame) -> Self {
        let mut fresh = Record { until: 0, ..record.clone() };
        fresh.take_inputs();
        let keeps_seed = !rankable && !record.assisted && record.versus.is_none();
        Self { keeps_seed, rankable: *rankable, ..Self::of(fresh) }
    }

    /// The next round of a match, or a rematch if this round decided it.
    pub(super) fn after_round(mut self, winner: Option<BoardIndex>) -> Self {
        self.record.count_win(winner);
        if self.record.match_winner().is_some() {
            self.record.boards.iter_mut().for_each(|board| board.wins = 0);
        }
        self
    }

    pub(super) fn seat_people(&mut self, world: &mut World) {
        let people: Vec<BoardIndex> = (0..self.record.boards.len().min(2))
            .filter(|&seat| self.record.boards[seat].driver == Driver::Person)
            .map(BoardIndex)
            .collect();
        let seating = match people[..] {
            [] => Seating([None; 2]),
            [seat] => Seating::alone(seat),
            _ => *self.stations.get_or_insert_with(|| Seating::for_two(world)),
        };
        world.insert_resource(seating);
    }

    pub(super) fn next_record(&self, settings: &Settings, seating: &Seating) -> Record {
        let mut record = self.record.clone();
        let seed = if self.keeps_seed { record.first().start.seed } else { rand::random_range(0..MAX_SEED) };
        if self.snapshot.is_none() {
            record.reseed(seed);
            for (board, seat) in record.boards.iter_mut().zip((0..).map(BoardIndex)) {
                let is_person = board.driver == Driver::Person;
                board.held = default();
                Arc::make_mut(&mut board.start).handling =
                    if is_person { seating.controls(seat, settings).handling } else { default() };
            }
        }
        record
    }
}
