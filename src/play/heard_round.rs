//! The online round as the room's log has it. It is saved as it is heard, so that a crash loses none of it.

use bevy::prelude::*;

use super::saving::SAVE_EVERY;
use crate::{
    game::RoundSnapshot,
    online::{EndedRound, LiveRound, RoundFollower},
    record::{Record, RoundFigures},
    rules::{BoardIndex, Held, Ticks},
    store::{NewGame, Progress, SaverOrder, Store},
    text::player::Player,
};

/// The guest's latest round. It exists from the room's first round until the room is left.
#[derive(Resource)]
pub struct HeardRound {
    number: u32,
    follower: RoundFollower,
    has_caught_up: bool,
    /// The round's clock when a save was last due.
    saved_at: Ticks,
    /// None until the round has been opened in the store.
    saved: Option<Vec<SavedBoard>>,
}

struct SavedBoard {
    held: Held,
    inputs: usize,
}

impl HeardRound {
    pub(super) fn new(number: u32, record: &Record) -> Self {
        Self { number, follower: RoundFollower::new(record), has_caught_up: false, saved_at: 0, saved: None }
    }

    pub(super) fn number(&self) -> u32 {
        self.number
    }

    /// Whether it has all that has been heard of this round. A long round takes a latecomer some frames.
    pub fn has_caught_up_with(&self, live: &LiveRound) -> bool {
        self.number == live.number && self.has_caught_up
    }

    pub(super) fn snapshot(&self) -> RoundSnapshot {
        self.follower.snapshot()
    }

    /// Plays what is new, and saves it if the player has a board in the round.
    pub(super) fn follow(&mut self, live: &LiveRound, player: &Player, store: &Store) {
        self.has_caught_up = self.follower.catch_up(&live.record, |board| live.boards[board.0].known);
        let is_due = !live.is_over() && live.record.until >= self.saved_at + SAVE_EVERY;
        if self.has_caught_up
            && is_due
            && let Some(own) = live.own
        {
            self.saved_at = live.record.until;
            self.save(&live.record, own, Stage::InPlay, player, store);
        }
    }

    /// Stores a round in which the player had a board. It gives the round's figures, unless there is too much of it
    /// left to play in one frame.
    pub(super) fn finish(&mut self, ended: &EndedRound, player: &Player, store: &Store) -> Option<RoundFigures> {
        let has_caught_up = self.follower.catch_up(&ended.record, |_| ended.record.until);
        match ended.own {
            None => {}
            Some(own) if has_caught_up => self.save(&ended.record, own, Stage::Finished, player, store),
            Some(own) => {
                // The store's thread plays it.
                if self.saved.take().is_some() {
                    store.send(SaverOrder::Discard);
                }
                store.send(SaverOrder::Add(new_game(&ended.record, own, player)));
            }
        }
        has_caught_up.then(|| self.follower.figures())
    }

    fn save(&mut self, record: &Record, own: BoardIndex, stage: Stage, player: &Player, store: &Store) {
        let snapshot = self.follower.snapshot();
        // A round that was given up before anyone placed a piece is no game of anybody's.
        if snapshot.boards.iter().all(|board| board.state.tally.pieces == 0) {
            return;
        }
        // A board that is first heard late may have begun with keys down, which belong to the record's start.
        let has_another_start = |saved: &mut Vec<SavedBoard>| {
            saved.iter().zip(&record.boards).any(|(saved, board)| saved.held != board.held)
        };
        if self.saved.take_if(has_another_start).is_some() {
            store.send(SaverOrder::Discard);
        }
        let saved = self.saved.get_or_insert_with(|| {
            store.send(SaverOrder::OpenOnline(new_game(record, own, player)));
            record.boards.iter().map(|board| SavedBoard { held: board.held.clone(), inputs: 0 }).collect()
        });
        let mut inputs = Vec::new();
        for (saved, board) in saved.iter_mut().zip(&record.boards) {
            inputs.push(board.inputs[saved.inputs..].to_vec());
            saved.inputs = board.inputs.len();
        }
        store.send(SaverOrder::Save(
            Progress { inputs, snapshot, finished: stage == Stage::Finished, rewound: false }.into(),
        ));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    InPlay,
    Finished,
}

fn new_game(record: &Record, own: BoardIndex, player: &Player) -> Box<NewGame> {
    Box::new(NewGame {
        player: player.clone(),
        record: record.seen_from(Some(own)),
        rankable: false,
        versus: default(),
    })
}
