//! A mistake from a player's own game, as a puzzle.

use crate::{coach::Reviewed, position::Spot};

/// A position in which the player made a mistake, to be tried again.
#[derive(Clone)]
pub struct OwnPuzzle {
    /// The placement that was made in the game, as the deeper search judges it.
    pub mistake: Reviewed,
}

impl OwnPuzzle {
    /// The puzzle of a mistake. None unless a deeper search also finds a move that is clearly better. This takes about
    /// half a second.
    pub fn confirmed(reviewed: Reviewed) -> Option<Self> {
        let judgement = reviewed.moment.situation().confirm(reviewed.spot()?);
        judgement.verdict.is_error().then_some(Self { mistake: Reviewed { judgement, ..reviewed } })
    }

    /// Whether a placement is the answer, or is as good by the usual search or by the deeper one.
    pub fn accepts(&self, spot: Spot) -> bool {
        let situation = self.mistake.moment.situation();
        let is_as_good = || situation.judge(spot).is_as_good_as_best() || situation.confirm(spot).is_as_good_as_best();
        spot == self.mistake.judgement.best.spot || (Some(spot) != self.mistake.spot() && is_as_good())
    }
}
