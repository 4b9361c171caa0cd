//! Changes to a position's blocks, held piece and queue.

use std::collections::BTreeMap;

use crate::{
    coach::{Moment, practice_rules},
    position::COLUMNS,
    record::fumen::Diagram,
    rules::{GridPos, Letter, PieceSet},
};

/// The longest queue that can be typed is ten bags.
const LONGEST_QUEUE: usize = 70;

/// A position that is being edited.
pub struct PositionEdit {
    before: Moment,
    blocks: BTreeMap<GridPos, Letter>,
    pub hold: Option<Letter>,
    /// None while the pieces are those that the board had.
    typed_queue: Option<Vec<Letter>>,
}

impl PositionEdit {
    pub(super) fn new(before: Moment) -> Self {
        let Diagram { blocks, hold, .. } = before.diagram();
        Self { before, blocks: blocks.into_iter().collect(), hold, typed_queue: None }
    }

    pub fn piece_set(&self) -> &PieceSet {
        &self.before.start.rules.pieces.set
    }

    /// The letters of the pieces that the board deals.
    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.piece_set().iter().map(|piece| piece.spec.letter)
    }

    /// The blocks, sorted by position.
    pub fn blocks(&self) -> Vec<(GridPos, Letter)> {
        self.blocks.iter().map(|(&pos, &letter)| (pos, letter)).collect()
    }

    /// Gives a cell a colour, or empties it.
    pub fn paint(&mut self, pos: GridPos, colour: Option<Letter>) {
        match colour {
            Some(letter) => self.blocks.insert(pos, letter),
            None => self.blocks.remove(&pos),
        };
    }

    /// The colour of a stroke that starts on this cell: it empties cells if that one has the brush's colour already.
    pub fn stroke_colour(&self, start: GridPos, brush: Letter) -> Option<Letter> {
        (self.blocks.get(&start) != Some(&brush)).then_some(brush)
    }

    /// Fills a row but for one hole, as a row of garbage is.
    pub fn fill_row(&mut self, hole: GridPos, brush: Letter) {
        for x in 0..COLUMNS as i32 {
            self.paint(GridPos::new(x, hole.y), (x != hole.x).then_some(brush));
        }
    }

    pub fn empty_field(&mut self) {
        self.blocks.clear();
    }

    /// The piece in play, then those that follow it.
    pub fn queue(&self) -> Vec<Letter> {
        self.typed_queue.clone().unwrap_or_else(|| self.before.queue())
    }

    pub fn has_typed_queue(&self) -> bool {
        self.typed_queue.is_some()
    }

    /// Adds a piece to the typed queue, which replaces the board's. A letter that is no piece is passed over.
    pub fn add_to_queue(&mut self, letter: Letter) {
        if !self.letters().any(|known| known == letter) {
            return;
        }
        let queue = self.typed_queue.get_or_insert_default();
        if queue.len() < LONGEST_QUEUE {
            queue.push(letter);
        }
    }

    pub fn erase_from_queue(&mut self) {
        self.typed_queue.get_or_insert_with(|| self.before.queue()).pop();
    }

    /// The edited position, or None if nothing has changed. `seed` deals the bags after a typed queue.
    pub(super) fn finish(self, seed: u64) -> Option<Moment> {
        let mut moment = match self.typed_queue {
            Some(queue) => Moment::first(practice_rules(), seed, Diagram { queue, ..Diagram::default() }),
            None => self.before.clone(),
        };
        moment.snapshot.blocks = self.blocks.into_iter().collect();
        moment.snapshot.state.hold.piece = self.hold;
        (moment != self.before).then_some(moment)
    }
}
