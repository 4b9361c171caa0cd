//! TETR.IO's random numbers, and the bags that it draws with them.

use crate::{position::Kind, rules::Letter};

const MODULUS: i64 = 2_147_483_647;

/// The Park-Miller generator.
pub(super) struct Random(i64);

impl Random {
    pub fn new(seed: i64) -> Self {
        let state = seed % MODULUS;
        Self(if state <= 0 { state + MODULUS - 1 } else { state })
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0 * 16807 % MODULUS;
        ((self.0 - 1) as f64 / (MODULUS - 1) as f64 * bound as f64) as usize
    }
}

/// The pieces of a game, bag after bag.
pub(super) struct Bags {
    random: Random,
    /// Every bag that has been shuffled so far, in order.
    pieces: Vec<Kind>,
    dealt: usize,
}

impl Bags {
    /// The bags of a seed. With `no_szo`, the first piece is not S, Z or O.
    pub fn new(seed: i64, no_szo: bool) -> Self {
        let mut bags = Self { random: Random::new(seed), pieces: Vec::new(), dealt: 0 };
        bags.add_bag();
        while no_szo && matches!(bags.pieces[0], Kind::S | Kind::Z | Kind::O) {
            bags.pieces.rotate_left(1);
        }
        bags
    }

    fn add_bag(&mut self) {
        let mut bag = [Kind::Z, Kind::L, Kind::O, Kind::S, Kind::I, Kind::J, Kind::T];
        for index in (1..bag.len()).rev() {
            bag.swap(index, self.random.below(index + 1));
        }
        self.pieces.extend(bag);
    }

    pub fn deal(&mut self) -> Kind {
        if self.dealt == self.pieces.len() {
            self.add_bag();
        }
        self.dealt += 1;
        self.pieces[self.dealt - 1]
    }

    /// The pieces that were dealt, the rest of their bag, and one more bag for the previews.
    pub fn into_queue(mut self) -> Vec<Letter> {
        self.add_bag();
        self.pieces.into_iter().map(Kind::letter).collect()
    }
}
