//! The rules that an imported game was really played by. Its record's own rules only stand in for them: they never
//! lock a piece or lose a game, since the replay says when that happened.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Record, tetrio};
use crate::{files::modes, game::Start, rules::*};

/// Soft drop multiplies gravity, so under gravity slower than this it needs a speed of its own.
const SLOWEST_USUAL_ROW: Thousandths = Thousandths(1_000_000);
const WEIGHTLESS_SOFT_DROP_ROW: Thousandths = Thousandths(25_000);

/// The rules that a replay has no use for, and that a player who takes it over needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LiveRules {
    pub lock_delay: Within<1, 3_600_000>,
    pub lock_moves: Within<1, 1000>,
    pub lock_out: bool,
    pub hard_drop: bool,
    pub spawn: SpawnPlace,
    pub clutch: bool,
    pub opener_pieces: Within<0, 1000>,
    /// As `grows_after` and `grows_by` of [`Speeds`].
    pub gravity_grows_after: Within<0, 86_400>,
    pub gravity_grows_by: Thousandths,
}

impl Default for LiveRules {
    /// TETR.IO's defaults.
    fn default() -> Self {
        Self {
            lock_delay: Within::clamped(500),
            lock_moves: Within::clamped(15),
            lock_out: true,
            hard_drop: true,
            spawn: SpawnPlace::Higher,
            clutch: true,
            opener_pieces: Within::default(),
            gravity_grows_after: Within::default(),
            gravity_grows_by: Thousandths(0),
        }
    }
}

impl LiveRules {
    /// The likeliest rules of a game that was stored without its own: the league's if it has the league's attack.
    fn likeliest(stand_in: &Rules) -> Self {
        let league = &modes::league().rules;
        let formula = stand_in.attack.formula().map(|&formula| AttackFormula { split: true, ..formula });
        if formula.as_ref() != league.attack.formula() {
            return Self::default();
        }
        Self {
            lock_out: false,
            opener_pieces: league.attack.opener_pieces,
            gravity_grows_after: league.speed.grows_after,
            gravity_grows_by: league.speed.grows_by,
            ..Self::default()
        }
    }

    /// The stand-in rules with these. The lock delay is left as it is, since the stated pieces must not lock early.
    pub(super) fn applied_to(&self, stand_in: &Rules) -> Rules {
        let mut rules = stand_in.clone();
        rules.locking.moves = self.lock_moves;
        rules.moves.hard_drop = self.hard_drop;
        if !self.lock_out {
            rules.field.lock_out = Some(LockOut::Never);
        }
        rules.pieces.spawn = self.spawn;
        rules.pieces.clutch = self.clutch;
        rules.attack.opener_pieces = self.opener_pieces;
        if let AttackScheme::Formula(formula) = &mut rules.attack.scheme {
            formula.split = true;
        }
        rules.speed.grows_after = self.gravity_grows_after;
        rules.speed.grows_by = self.gravity_grows_by;
        if rules.speed.row.first().is_some_and(|&row| row > SLOWEST_USUAL_ROW) {
            rules.moves.soft_drop_row = Some(WEIGHTLESS_SOFT_DROP_ROW);
        }
        rules
    }
}

impl Record {
    /// A board's start, with the rules that its player had. None if there is no such board.
    pub fn start_as_played(&self, index: BoardIndex) -> Option<Arc<Start>> {
        let mut start = self.boards.get(index.0)?.start.clone();
        if self.mode == tetrio::MODE {
            Arc::make_mut(&mut start).rules = self.live_rules().applied_to(self.rules()).into();
        }
        Some(start)
    }

    /// The live rules of an imported game.
    pub(super) fn live_rules(&self) -> LiveRules {
        match &self.first().original {
            Some(original) => original.live.clone(),
            None => LiveRules::likeliest(self.rules()),
        }
    }
}
