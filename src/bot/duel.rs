//! Versus without a clock: two boards that move piece for piece, under the attack rules of the versus mode.

use super::{COLUMNS, FIELD_HEIGHT, Position, Spot, spots};
use crate::{
    files::modes,
    rules::{Attack, GarbageQueue, Purpose, Stream},
};

/// A game in which both sides have locked this many pieces is a draw.
pub const MOST_PIECES: u32 = 1000;

/// One board of a duel.
#[derive(Clone)]
pub struct Duellist {
    pub position: Position,
    pub pieces: u32,
    /// Rows of attack, those that cancelled included.
    pub attack: u32,
    /// With no clock, every attack can rise at once.
    incoming: GarbageQueue,
    deals: Stream,
    holes: Stream,
    is_out: bool,
}

impl Duellist {
    /// A board that has been dealt no pieces yet. Boards with one seed get the same pieces.
    pub fn new(seed: u64) -> Self {
        let (deals, holes) = (Stream::new(seed, Purpose::Pieces), Stream::new(seed, Purpose::Garbage));
        Self {
            position: Position { attack: modes::versus().rules.attack.clone(), ..Position::default() },
            pieces: 0,
            attack: 0,
            incoming: GarbageQueue::default(),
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
        while self.position.queue.len() <= modes::versus().rules.pieces.previews.get() as usize {
            self.deal();
        }
    }

    pub fn receive(&mut self, rows: u32) {
        if rows > 0 {
            self.incoming.push(Attack { rows, hole: self.holes.below(COLUMNS as u32) as i32, ready_at: 0 });
            self.position.waiting = self.incoming.rows();
        }
    }

    /// Returns the rows sent. None if there is no such piece, or no room; the caller sees to it that the spot is in reach.
    pub fn play(&mut self, spot: Spot) -> Option<u32> {
        let clear = self.position.play(spot)?;
        self.pieces += 1;
        let rows = self.position.attack.rows_for(&clear);
        self.attack += rows;
        let sent = self.incoming.cancel(rows);
        if clear.lines == 0 {
            let fits = self.position.stack.raise(&self.incoming.let_in(0, self.position.attack.cap.get()));
            self.is_out |= !fits || i32::from(spot.y) >= FIELD_HEIGHT;
        }
        self.position.waiting = self.incoming.rows();
        Some(sent)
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
