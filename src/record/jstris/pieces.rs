//! The pieces that a seed deals: bags of seven, drawn by Johannes Baagøe's Alea generator.

use super::settings::{ReplayMode, ReplaySettings};
use crate::rules::Letter;

const BAG: [char; 7] = ['I', 'O', 'T', 'L', 'J', 'S', 'Z'];
const TWO_TO_THE_32: f64 = 4_294_967_296.0;

/// The hash with which Alea is seeded. Its state lasts from one text to the next.
struct Mash(f64);

impl Mash {
    fn hash(&mut self, text: &str) -> f64 {
        for unit in text.encode_utf16() {
            let scaled = 0.025_196_032_824_169_38 * (self.0 + f64::from(unit));
            let mixed = scaled.fract() * scaled.trunc();
            self.0 = mixed.trunc() + mixed.fract() * TWO_TO_THE_32;
        }
        self.0.trunc() % TWO_TO_THE_32 / TWO_TO_THE_32
    }
}

struct Alea {
    state: [f64; 3],
    carry: f64,
}

impl Alea {
    fn new(seed: &str) -> Self {
        let mut mash = Mash(4_022_871_197.0);
        let mut state = [" "; 3].map(|space| mash.hash(space));
        for part in &mut state {
            *part -= mash.hash(seed);
            if *part < 0.0 {
                *part += 1.0;
            }
        }
        Self { state, carry: 1.0 }
    }

    /// A number from 0 up to 1.
    fn draw(&mut self) -> f64 {
        let [oldest, middle, newest] = self.state;
        let sum = 2_091_639.0 * oldest + self.carry / TWO_TO_THE_32;
        self.carry = sum.trunc();
        self.state = [middle, newest, sum.fract()];
        sum.fract()
    }
}

/// Deals the pieces of a game, and keeps them in order.
pub(super) struct PieceDealer {
    random: Alea,
    /// Every piece that has been drawn. It is always a whole bag ahead of the play, so the previews are there.
    pub drawn: Vec<Letter>,
    dealt: usize,
}

impl PieceDealer {
    pub fn new(settings: &ReplaySettings) -> Self {
        let mut dealer = Self { random: Alea::new(&settings.seed), drawn: Vec::new(), dealt: 0 };
        dealer.draw_bag();
        let [first, second] = [0, 1].map(|index| matches!(char::from(dealer.drawn[index]), 'S' | 'Z'));
        // Some modes never begin with a piece that cannot lie flat.
        match settings.mode {
            ReplayMode::Sprint if first => dealer.drawn.swap(0, if second { 2 } else { 1 }),
            ReplayMode::Cheese | ReplayMode::Other if first && second && settings.is_before_3_3 => {
                dealer.drawn.swap(0, 2);
            }
            _ => {}
        }
        dealer
    }

    pub fn deal(&mut self) -> Letter {
        self.dealt += 1;
        if self.drawn.len() < self.dealt + BAG.len() {
            self.draw_bag();
        }
        self.drawn[self.dealt - 1]
    }

    fn draw_bag(&mut self) {
        let mut bag = BAG.to_vec();
        while !bag.is_empty() {
            let index = (self.random.draw() * bag.len() as f64) as usize;
            self.drawn.push(bag.remove(index).into());
        }
    }
}
