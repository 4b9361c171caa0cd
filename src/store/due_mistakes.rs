//! Finds the next of a player's own mistakes that is due as a puzzle, and counts their first try at it.

use super::{Change, MistakeId, Store};
use crate::{
    app::jobs::{Job, JobOutput},
    coach::{FirstTry, OwnPuzzle, Repetition},
    text::player::Player,
};

/// A mistake that has been dealt as a puzzle.
pub struct DueMistake {
    pub id: MistakeId,
    pub puzzle: OwnPuzzle,
    pub repetition: Repetition,
    /// How many more are due, before the deeper search has seen them.
    pub left: usize,
    has_been_tried: bool,
}

impl DueMistake {
    /// Works out when the puzzle returns, and gives the change that stores it. None for any try but the first.
    pub fn count_try(&mut self, player: &Player, first_try: FirstTry, now: i64) -> Option<Change> {
        if self.has_been_tried {
            return None;
        }
        self.has_been_tried = true;
        self.repetition = self.repetition.after(first_try, now);
        Some(Change::OwnPuzzle { player: player.clone(), id: self.id, repetition: self.repetition })
    }
}

/// The job that finds the next mistake which a deeper search confirms. Those that it does not are put away for good.
pub struct FindDueMistake {
    pub store: Store,
    pub player: Player,
    /// The mistakes to pass over.
    pub seen: Vec<MistakeId>,
    /// Milliseconds since 1970.
    pub now: i64,
}

impl Job for FindDueMistake {
    type Output = Option<DueMistake>;

    fn run(self, output: &JobOutput<Self::Output>) {
        let Self { store, player, seen, now } = self;
        let mut due = store.read(|database| database.due_mistakes(&player, now)).unwrap_or_default();
        due.retain(|(id, _)| !seen.contains(id));
        for (index, &(id, repetition)) in due.iter().enumerate() {
            if output.is_cancelled() {
                return;
            }
            let Ok(reviewed) = store.read(|database| database.reviewed_piece(id.review, id.piece)) else { continue };
            if let Some(puzzle) = reviewed.and_then(OwnPuzzle::confirmed) {
                let left = due.len() - index - 1;
                return output.send(Some(DueMistake { id, puzzle, repetition, left, has_been_tried: false }));
            }
            store.write_later(Change::OwnPuzzle { player: player.clone(), id, repetition: Repetition::default() });
        }
        output.send(None);
    }
}
