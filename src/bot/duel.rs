//! Versus without a clock: two boards that move piece for piece, under the attack rules of a mode.

use crate::{
    position::{COLUMNS, LockRules, Playfield, Position, Spot},
    rules::{Attacks, GarbageQueue, Purpose, Rules, Stream},
};

/// A game in which both sides have locked this many pieces is a draw.
pub const MOST_PIECES: u32 = 1000;

/// One board of a duel.
#[derive(Clone)]
pub struct DuelSide {
    pub position: Position,
    pub pieces: u32,
    /// Rows of attack, those that cancelled included.
    pub attack: u32,
    /// With no clock, every attack can rise at once.
    incoming: GarbageQueue,
    deals: Stream,
    holes: Stream,
    previews: usize,
    is_out: bool,
}

impl DuelSide {
    /// A board that has been dealt no pieces yet. Boards with one seed get the same pieces.
    pub fn new(rules: &Rules, seed: u64) -> Self {
        let lock_rules = LockRules::at(rules, 0);
        Self {
            position: Position { playfield: Playfield::new(&lock_rules), rules: lock_rules, ..Position::default() },
            pieces: 0,
            attack: 0,
            incoming: GarbageQueue::default(),
            deals: Stream::new(seed, Purpose::Pieces),
            holes: Stream::new(seed, Purpose::Garbage),
            previews: rules.pieces.previews.get() as usize,
            is_out: false,
        }
    }

    /// Adds a piece from the bag to the previews.
    pub fn deal(&mut self) {
        let bag: Vec<_> = self.position.bag.refilled().iter().collect();
        self.position.preview(self.deals.pick(&bag));
    }

    fn fill_previews(&mut self) {
        while self.position.queue.len() <= self.previews {
            self.deal();
        }
    }

    /// Lands the attacks of one lock, which then wait.
    pub fn receive(&mut self, attacks: Attacks) {
        for rows in attacks.iter() {
            self.incoming.land(rows, 0, &self.position.rules.attack, COLUMNS as i32, &mut self.holes);
        }
        self.position.waiting = self.incoming.rows();
    }

    /// Locks a piece, and gives the attacks sent. None if there is no such piece, or no room. The caller sees to it that
    /// the spot is in reach.
    pub fn play(&mut self, spot: Spot) -> Option<Attacks> {
        let outcome = self.position.play(spot)?;
        self.pieces += 1;
        self.attack += outcome.attack();
        self.incoming.cancel(outcome.cancelled);
        let holes = self.incoming.let_in(0, self.position.unseen);
        let fits = self.position.reveal(&holes);
        self.is_out |= outcome.is_lock_out || !fits;
        Some(outcome.attacks)
    }

    /// Whether the board has lost: by lock-out, by garbage-out, or because the falling piece has no room to appear.
    pub fn has_lost(&self) -> bool {
        let Some(&falling) = self.position.queue.first() else { return self.is_out };
        let mut spots = Vec::new();
        self.position.add_spots(falling, self.position.moveset, &mut spots);
        self.is_out || spots.is_empty()
    }
}

/// How a duel ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The index of the side that won.
    Winner(usize),
    Draw,
}

/// A game between two boards.
pub struct Duel {
    pub sides: [DuelSide; 2],
}

impl Duel {
    pub fn new(rules: &Rules, seed: u64) -> Self {
        let mut side = DuelSide::new(rules, seed);
        side.fill_previews();
        let mut other = side.clone();
        // With the same holes too, two equal bots would mirror each other to a draw.
        other.holes = Stream::new(!seed, Purpose::Garbage);
        Self { sides: [side, other] }
    }

    /// Plays a legal spot on each board, and then lands both attacks.
    pub fn play(&mut self, spots: [Spot; 2]) {
        let sent = [0, 1].map(|side| self.sides[side].play(spots[side]).unwrap_or_default());
        for (side, attacks) in self.sides.iter_mut().rev().zip(sent) {
            side.receive(attacks);
            side.fill_previews();
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.sides.each_ref().map(DuelSide::has_lost) {
            [true, true] => Some(Ending::Draw),
            [false, true] => Some(Ending::Winner(0)),
            [true, false] => Some(Ending::Winner(1)),
            [false, false] => (self.sides[0].pieces >= MOST_PIECES).then_some(Ending::Draw),
        }
    }
}
