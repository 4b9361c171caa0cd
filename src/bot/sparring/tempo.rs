//! How long a partner takes over each piece: by how hard the piece is, and so that its mean is its dial.

use super::uniform;
use crate::{
    record::PpsDial,
    rules::{Stream, Ticks},
};

/// A partner plans to make up lost time over this many pieces. Fewer would hurry it in the midst of digging.
const PIECES_TO_CATCH_UP: f32 = 30.0;
/// Until it has played this many pieces, the mean effort of its own game counts for less than the usual one.
const PIECES_TO_LEARN: f32 = 25.0;
const USUAL_EFFORT: f32 = 1.0;
/// The least and the most time for an ordinary piece, as shares of the dial's.
const HURRIED: f32 = 0.3;
const LEISURELY: f32 = 1.5;

/// What makes a piece quick or slow to place.
#[derive(Default)]
pub(super) struct Effort {
    /// The piece is part of an opener.
    pub is_by_heart: bool,
    pub holds: bool,
    /// It is slid or spun under other blocks.
    pub tucks: bool,
    /// Its place is not the one that was foreseen a piece earlier.
    pub changes_plan: bool,
    pub is_digging: bool,
    /// Garbage has just risen, or the last piece was a misdrop.
    pub is_startled: bool,
}

impl Effort {
    /// The time that the piece takes, where an ordinary one takes about 1.
    fn draw(&self, chance: &mut Stream) -> f32 {
        let part = |applies: bool, time: f32| if applies { time } else { 0.0 };
        let hands = 0.36 + 0.24 * uniform(chance) + part(self.holds, 0.16) + part(self.tucks, 0.3);
        let doubt = 0.1
            + part(!self.is_by_heart, 0.04)
            + part(self.changes_plan, 0.2)
            + part(self.is_digging, 0.11)
            + part(self.is_startled, 0.4);
        // Most thoughts are short and a few are long: this has a mean of about 1, and is at most 7.
        let luck = uniform(chance);
        hands + doubt * (0.2 + 0.4 * luck / (1.06 - luck))
    }
}

/// A partner's account of its time.
#[derive(Clone)]
pub(super) struct Tempo {
    /// The ticks of a piece, by the dial.
    dial: f32,
    pieces: f32,
    elapsed: f32,
    /// The ticks that it meant its pieces to take. The rest of `elapsed` went to the mode's delays.
    planned: f32,
    /// The ticks that it means the present piece to take.
    present: f32,
    efforts: f32,
}

impl Tempo {
    pub fn new(pps: PpsDial) -> Self {
        let dial = 100_000.0 / pps.get() as f32;
        Self { dial, pieces: 0.0, elapsed: 0.0, planned: 0.0, present: 0.0, efforts: 0.0 }
    }

    /// Counts the pieces and the time since it last decided.
    pub fn count(&mut self, pieces: u32, ticks: Ticks) {
        self.pieces += pieces as f32;
        self.elapsed += ticks as f32;
        self.planned += self.present * pieces as f32;
    }

    /// The time from a piece's appearing to its drop.
    pub fn ticks_for(&mut self, effort: &Effort, chance: &mut Stream) -> Ticks {
        let delays = (self.elapsed - self.planned).max(0.0) / self.pieces.max(1.0);
        let behind = self.elapsed - self.dial * self.pieces;
        let ordinary =
            (self.dial - delays - behind / PIECES_TO_CATCH_UP).clamp(HURRIED * self.dial, LEISURELY * self.dial);
        let mean_effort = (self.efforts + USUAL_EFFORT * PIECES_TO_LEARN) / (self.pieces + PIECES_TO_LEARN);
        let effort = effort.draw(chance);
        self.efforts += effort;
        self.present = ordinary * effort / mean_effort;
        self.present as Ticks
    }
}
