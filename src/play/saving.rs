//! Hands the game to the store as it goes.

use std::fs;

use bevy::prelude::*;

use super::{PlayOptions, Session};
use crate::{
    game::{self, ActionQueue, InputState, RoundSnapshot, Snapshot},
    record::{Outcome, Record},
    rules::{BoardIndex, MAX_BOARDS, Ticks, Timed},
    store::{Job, Progress, Store},
    text::terminal::warn,
};

/// With the time that a write takes, this keeps any loss well under a second.
const SAVE_EVERY: Ticks = 400;

/// Where a finished game stands in its mode's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    Unranked,
    Ranked { place: u32, is_own_best: bool },
}

/// How far a game has been handed to the store.
#[derive(Clone, Copy, Default)]
pub(super) struct Saved {
    tick: Option<Ticks>,
    /// The number of each seat's inputs.
    inputs: [usize; MAX_BOARDS],
}

impl Saved {
    pub fn up_to(snapshot: &RoundSnapshot) -> Self {
        let taken = |board: &Snapshot| board.state.input.taken;
        Self {
            tick: Some(snapshot.now()),
            inputs: std::array::from_fn(|index| snapshot.boards.get(index).map_or(0, taken)),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Moment {
    InPlay,
    Rewound,
    Finished,
}

impl Session {
    /// The game so far.
    pub fn record(&self, world: &World) -> Record {
        let mut record = Record { until: game::now(world, self.round), ..self.game.record.clone() };
        for (board, inputs) in record.boards.iter_mut().zip(self.inputs_since(world, Saved::default())) {
            board.inputs = inputs;
        }
        record
    }

    pub fn outcome(&self, world: &World) -> Outcome {
        Outcome::of(&Snapshot::of(world, self.board))
    }

    /// Whether the first piece has been in play.
    pub fn has_begun(&self) -> bool {
        self.is_stored
    }

    fn inputs_since(&self, world: &World, saved: Saved) -> Vec<Vec<Timed>> {
        let taken = |(seat, board): (BoardIndex, Entity)| {
            let (queue, input) = world.get::<ActionQueue>(board).zip(world.get::<InputState>(board))?;
            Some(queue[saved.inputs[seat.0]..input.taken].to_vec())
        };
        game::boards(world, self.round).filter_map(taken).collect()
    }
}

pub(super) fn open(world: &mut World) {
    let mut session = world.resource_mut::<Session>();
    if !std::mem::replace(&mut session.is_stored, true) {
        let game = session.game.clone();
        world.resource::<Store>().send(Job::Open(game.into(), None));
    }
}

pub(super) fn save_if_due(world: &mut World) {
    let session = world.resource::<Session>();
    if game::now(world, session.round) >= session.saved.tick.unwrap_or(0) + SAVE_EVERY {
        save(world, Moment::InPlay);
    }
}

pub(super) fn save(world: &mut World, moment: Moment) {
    let session = world.resource::<Session>();
    if session.is_stored && (moment != Moment::InPlay || Some(game::now(world, session.round)) > session.saved.tick) {
        let (finished, rewound) = (moment == Moment::Finished, moment == Moment::Rewound);
        let inputs = if rewound { Vec::new() } else { session.inputs_since(world, session.saved) };
        let snapshot = RoundSnapshot::of(world, session.round);
        world.resource_mut::<Session>().saved = Saved::up_to(&snapshot);
        world.resource::<Store>().send(Job::Save(Progress { inputs, snapshot, finished, rewound }.into()));
    }
}

pub(super) fn finish(world: &mut World) -> Placing {
    let session = world.resource::<Session>();
    let (record, outcome) = (&session.game.record, session.outcome(world));
    let (mode, rules) = (&record.mode, record.rules());
    let standing = |outcome: &Outcome| outcome.standing(rules.ranked_by);
    // Asked before this game is stored, so that it is not counted against itself.
    let placing = world.resource::<Store>().read(|database| {
        let own_best = database.leaders(mode, rules, Some(&session.game.player), 1)?;
        let is_own_best = own_best.iter().all(|best| standing(&outcome) < standing(&best.outcome));
        Ok(Placing::Ranked { place: database.place_for(mode, rules, &outcome)?, is_own_best })
    });
    let placing = placing.ok().filter(|_| session.game.rankable && outcome.counts_for(rules.ranked_by));
    save(world, Moment::Finished);
    write_record_file(world);
    placing.unwrap_or(Placing::Unranked)
}

/// Ends the store's work on an unfinished game, by closing or discarding it.
pub(super) fn put_away(world: &mut World, how: Job) {
    save(world, Moment::InPlay);
    world.resource::<Store>().send(how);
    write_record_file(world);
}

fn write_record_file(world: &World) {
    let session = world.resource::<Session>();
    // A retry that is left in its countdown must not replace the game before it.
    let is_worth_writing = session.has_begun() || world.resource::<super::Sitting>().games == 1;
    if let Some(path) = world.resource::<PlayOptions>().record_to.as_ref().filter(|_| is_worth_writing)
        && let Err(error) = fs::write(path, session.record(world).to_json() + "\n")
    {
        warn(format_args!("{}: {error}", path.display()));
    }
}
