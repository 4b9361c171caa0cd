//! The keys of a mode that replace what other rules would do by themselves.
//!
//! A mode holds a value for nearly every key, since it inherits them from its base. So the value of `locking.delay`
//! cannot say whether it should replace Master's own table of delays: only the file knows whether it set the key.
//! The rules carry that knowledge as a set of [`Override`]s. The built-in modes have none. Nor have the rules in a
//! record from before the set existed, which is why such a record plays as it did.

use serde::{Deserialize, Serialize};

use super::*;

keywords! {
    /// A key that is obeyed in place of another rule.
    pub enum Override {
        // These replace what the controls of a mode that runs by frames do by themselves.
        Das = "moves.das",
        Arr = "moves.arr",
        WallCharge = "moves.wall_charge",
        ChargeBetweenPieces = "moves.charge_between_pieces",
        SoftDropRow = "moves.soft_drop_row",
        SoftDropStopsShifts = "moves.soft_drop_stops_shifts",
        SoftDropCarriesOver = "moves.soft_drop_carries_over",
        LockDelay = "locking.delay",
        LockMoves = "locking.moves",
        LockShrink = "locking.shrink_by",
        EntryDelay = "locking.entry_delay",
        /// Replaces the arcade's table of gravity, and the limit of one row a frame on the NES.
        Speed = "speed",
        /// Soft drop cuts a lock delay short. Or, where it may not lock a piece, it does not stop gravity from doing so.
        SoftDropLocks = "moves.soft_drop_locks",
        /// Soft drop earns the points of a scoring that is not the controls' own.
        Scoring = "scoring",
        /// The slow item halves gravity in a mode that runs by frames.
        Slow = "items.kinds",
        /// The NES randomizer deals the whole set by its weights, and not only the seven pieces of its table.
        PieceSet = "pieces.set",
        /// Garbage rows rise faster than speeding up could make them.
        GarbageEvery = "garbage.every",
        /// The game ends as soon as it has the goal's level, though no lock led there.
        GoalLevel = "goal.level",
        /// The goal's time is that of the game's own clock.
        GoalSeconds = "goal.seconds",
        /// A key that was down as the game began, or went on after a pause, stops rotating new pieces once it is up.
        InitialRotation = "moves.initial_turn",
        /// The boards of a ranked mode attack each other, and do not race.
        Race = "attack.race",
    }
}

/// A set of [`Override`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Override>", into = "Vec<Override>")]
pub struct Overrides(u32);

impl Overrides {
    pub fn contains(self, key: Override) -> bool {
        self.0 >> key as u32 & 1 == 1
    }

    pub fn set(&mut self, key: Override, is_obeyed: bool) {
        self.0 &= !(1 << key as u32);
        self.0 |= u32::from(is_obeyed) << key as u32;
    }
}

impl From<Vec<Override>> for Overrides {
    fn from(keys: Vec<Override>) -> Self {
        let mut overrides = Self::default();
        for key in keys {
            overrides.set(key, true);
        }
        overrides
    }
}

impl From<Overrides> for Vec<Override> {
    fn from(overrides: Overrides) -> Self {
        Override::ALL.iter().copied().filter(|&key| overrides.contains(key)).collect()
    }
}

impl Rules {
    pub fn obeys(&self, key: Override) -> bool {
        self.overrides.contains(key)
    }

    /// Brings the overrides into line with the other rules, which must have passed [`Self::check`]. One that would
    /// change nothing is dropped, so that modes which play alike are equal and share a score table.
    pub fn settle_overrides(&mut self) {
        for &key in Override::ALL {
            let is_wanted = self.obeys(key) || self.implies(key);
            self.overrides.set(key, is_wanted && self.is_changed_by(key));
        }
    }

    /// Whether an override holds even where the mode has only inherited its key.
    fn implies(&self, key: Override) -> bool {
        use Override::*;
        match key {
            Scoring | Slow | PieceSet | GarbageEvery | GoalLevel | GoalSeconds | InitialRotation => true,
            Speed => self.frame_controls() == Some(FrameControls::Nes),
            SoftDropLocks => self.frames.is_some(),
            _ => false,
        }
    }

    /// Whether the game plays differently with an override than without it.
    fn is_changed_by(&self, key: Override) -> bool {
        match key {
            Override::PieceSet => {
                let is_plain = |piece: &Piece| piece.spec.weight.get() == 1;
                let is_nes_set = self.pieces.set.iter().count() == NES_ORDER.len();
                self.pieces.randomizer == Randomizer::Nes && !(is_nes_set && self.pieces.set.iter().all(is_plain))
            }
            Override::GarbageEvery => (1..FASTEST_GARBAGE).contains(&self.garbage.every.get()),
            Override::GoalLevel => self
                .goal
                .level()
                .is_some_and(|goal| self.levels.rise == Rise::Time || self.levels.starts().any(|start| start >= goal)),
            Override::InitialRotation => self.moves.initial_turn && self.frames.is_none(),
            Override::Race => self.ranked_by != Measure::Nothing && !self.attack.race,
            _ => match self.frame_timing() {
                Some(timing) => timing.is_changed_by(key),
                None => {
                    let has_lock_delay = self.locking.when == LockWhen::Delay;
                    key == Override::SoftDropLocks && has_lock_delay && self.moves.handling().soft_drop_locks
                }
            },
        }
    }
}
