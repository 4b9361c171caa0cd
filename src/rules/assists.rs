//! Changes to a mode's rules that help a player, and so keep the game out of the mode's own table.

use super::*;

/// Practice of a transition begins this many lines before it.
const LINES_TO_TRANSITION: u32 = 4;
const GENTLE_LOCK_FRAMES: u32 = 60;
/// How long a piece that waits for its player rests before soft drop locks it. It is time enough to let go, and then
/// to tuck or to spin.
const REST_BEFORE_SOFT_DROP_LOCKS: Ticks = 700;

/// One part of a mode, played alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModePart {
    /// The last lines before the level first rises, and the game from there.
    Transition,
    /// The hundred levels from this one.
    Section(u32),
}

impl Rules {
    /// These rules for small children and slow hands: half the gravity, and a second to lock.
    pub fn gentle(&self, hard_drop: bool) -> Self {
        let mut rules = self.clone();
        for time in &mut rules.speed.row {
            time.0 = (time.0 * 2).min(Thousandths::MAX.0);
        }
        rules.speed.grows_by.0 /= 2;
        rules.locking.when = LockWhen::Delay;
        rules.locking.delay = rules.locking.delay.max(Within::clamped(1000));
        rules.locking.shrink_by = Within::default();
        rules.moves.hard_drop &= hard_drop;
        // The console's frames know no lock delay, so its gentle game runs by milliseconds.
        rules.frames.take_if(|frames| frames.controls == FrameControls::Nes);
        if let Some(frames) = &mut rules.frames {
            for (_, parts) in &mut frames.gravity {
                *parts = Within::clamped(parts.get() / 2);
            }
            for delays in &mut frames.delays {
                delays.lock = delays.lock.max(Within::clamped(GENTLE_LOCK_FRAMES));
            }
        }
        rules
    }

    /// Makes each piece wait for its player, as in an exercise: it comes down, and locks, only by a drop.
    pub fn make_pieces_wait(&mut self) {
        self.speed.gravity = false;
        self.locking.when = LockWhen::Delay;
        self.locking.delay = Within::clamped(REST_BEFORE_SOFT_DROP_LOCKS);
        self.locking.moves = Within::clamped(u32::MAX);
        self.locking.shrink_by = Within::default();
        self.locking.waits_for_soft_drop = true;
        // The press that locks one piece must not bring the next one down.
        self.moves.soft_drop_carries_over = Some(false);
    }

    /// The parts that can be practised.
    pub fn parts(&self) -> Vec<ModePart> {
        match (self.levels.rise, self.goal.level()) {
            (Rise::Nes, _) => vec![ModePart::Transition],
            (Rise::Pieces, Some(last)) => (0..last).step_by(LEVELS_A_SECTION as usize).map(ModePart::Section).collect(),
            _ => Vec::new(),
        }
    }

    pub fn part(&self, part: ModePart) -> Self {
        let mut rules = self.clone();
        match part {
            ModePart::Transition => rules.levels.first_rise_by = Within::clamped(LINES_TO_TRANSITION),
            ModePart::Section(first) => {
                rules.levels.lowest = Within::clamped(first);
                rules.levels.highest = Within::clamped(first);
                let level = self.goal.level.min(Within::clamped(first + LEVELS_A_SECTION));
                rules.goal = Goal { level, ..Goal::default() };
                rules.ranked_by = Measure::Time;
            }
        }
        rules
    }
}
