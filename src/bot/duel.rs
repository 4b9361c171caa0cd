//! Versus without a clock: two boards that move piece for piece.

use std::collections::VecDeque;

use super::{COLUMNS, FIELD_HEIGHT, Position, Spot, spots};
use crate::rules::{MOST_RISING_ROWS, Purpose, Stream};

/// The falling piece and five previews.
const SHOWN_PIECES: usize = 6;
/// A game in which both sides have locked this many pieces is a draw.
pub const MOST_PIECES: u32 = 1000;

/// One board of a duel.
#[derive(Clone)]
pub struct Duellist {
    pub position: Position,
    pub pieces: u32,
    /// Rows of attack, those that cancelled included.
    pub attack: u32,
    /// The attacks that wait, oldest first: their rows, and their hole.
    incoming: VecDeque<(u32, u32)>,
    deals: Stream,
    holes: Stream,
    is_out: bool,
}

impl Duellist {
    /// Shows no pieces yet. Boards with one seed get the same pieces.
    pub fn new(seed: u64) -> Self {
        let (deals, holes) = (Stream::new(seed, Purpose::Pieces), Stream::new(seed, Purpose::Garbage));
        Self {
            position: Position::default(),
            pieces: 0,
            attack: 0,
            incoming: VecDeque::new(),
            deals,
            holes,
            is_out: false,
        }
    }

    pub fn deal(&mut self) {
        let bag: Vec<_> = self.position.bag.refilled().iter().collect();
        self.position.preview(self.deals.pick(&bag));
    }

    fn fill_previews(&mut self) {
        while self.position.queue.len() < SHOWN_PIECES {
            self.deal();
        }
    }

    pub fn receive(&mut self, rows: u32) {
        if rows > 0 {
            self.incoming.push_back((rows, self.holes.below(COLUMNS as u32)));
            self.position.waiting += rows;
        }
    }

    /// Returns the rows sent. None if there is no such piece, or no room; the caller sees to it that the spot is in reach.
    pub fn play(&mut self, spot: Spot) -> Option<u32> {
        let clear = self.position.play(spot)?;
        self.pieces += 1;
        self.attack += clear.attack();
        let rises = clear.lines == 0;
        self.is_out |= rises && i32::from(spot.y) >= FIELD_HEIGHT;
        let taken = self.position.waiting.min(if rises { MOST_RISING_ROWS } else { clear.attack() });
        self.position.waiting -= taken;
        let mut left = taken;
        while left > 0
            && let Some((rows, hole)) = self.incoming.front_mut()
        {
            let part = left.min(*rows);
            self.is_out |= rises && !self.position.stack.raise(part, *hole);
            (left, *rows) = (left - part, *rows - part);
            self.incoming.pop_front_if(|(rows, _)| *rows == 0);
        }
        Some(if rises { 0 } else { clear.attack() - taken })
    }

    /// By lock-out, by garbage-out, or because the falling piece has no room to appear.
    pub fn has_lost(&self) -> bool {
        let Position { stack, queue, moveset, .. } = &self.position;
        self.is_out || queue.first().is_some_and(|&kind| spots(stack, kind, *moveset).is_empty())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The index of the side that won.
    Winner(usize),
    Draw,
}

pub struct Duel {
    pub sides: [Duellist; 2],
}

impl Duel {
    pub fn new(seed: u64) -> Self {
        let mut side = Duellist::new(seed);
        side.fill_previews();
        let mut other = side.clone();
        // With the same holes too, two equal bots would mirror each other to a draw.
        other.holes = Stream::new(!seed, Purpose::Garbage);
        Self { sides: [side, other] }
    }

    /// Plays a legal spot on each board, and then lands both attacks.
    pub fn play(&mut self, spots: [Spot; 2]) {
        let sent = [0, 1].map(|side| self.sides[side].play(spots[side]).unwrap_or_default());
        for (side, rows) in self.sides.iter_mut().rev().zip(sent) {
            side.receive(rows);
            side.fill_previews();
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.sides.each_ref().map(Duellist::has_lost) {
            [true, true] => Some(Ending::Draw),
            [false, true] => Some(Ending::Winner(0)),
            [true, false] => Some(Ending::Winner(1)),
            [false, false] => (self.sides[0].pieces >= MOST_PIECES).then_some(Ending::Draw),
        }
    }
}
