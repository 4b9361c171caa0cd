//! Locking a piece: what it clears, what it sends, and the garbage that it lets in.

use super::{FIELD_HEIGHT, Spot, Stack};
use crate::rules::{AttackRules, Chain, Clear, Rows, Rules, Spin, Ticks};

/// The part of a board's rules that decides what a lock comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LockRules {
    pub attack: AttackRules,
    /// Whether spins, back-to-back, combos and perfect clears count.
    pub has_spins: bool,
}

impl Default for LockRules {
    fn default() -> Self {
        Self { attack: AttackRules::default(), has_spins: true }
    }
}

impl LockRules {
    /// A mode's rules as they stand at a tick, since an attack formula may grow with time.
    pub fn at(rules: &Rules, tick: Ticks) -> Self {
        Self { attack: rules.attack.at(tick), has_spins: rules.scoring.has_spins() }
    }

    /// The spot as a mini spin, if all spins count and the piece is stuck there. Move generation finds only T-spins.
    #[inline(always)]
    pub fn with_any_spin(&self, stack: &Stack, spot: Spot) -> Spot {
        let has_room = |by| spot.cells().iter().all(|&cell| !stack.is_solid(cell + by));
        Spot { spin: spot.spin.or_stuck(self.attack.all_spins, has_room), ..spot }
    }
}

/// The part of a position that a lock changes. It is small, so that a search can copy it for every node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playfield {
    pub stack: Stack,
    pub chain: Chain,
    /// Rows of garbage that have yet to rise.
    pub waiting: u32,
    /// Rows of garbage that have risen with holes that nobody knows. They lie under the stack's floor.
    pub unseen: u32,
    /// The rows at the bottom of the stack that are garbage.
    pub garbage_rows: u32,
    /// The lines that have been cleared since the position was taken.
    pub lines: u32,
}

/// What one lock did.
#[derive(Clone, Copy, Debug)]
pub struct LockOutcome {
    pub clear: Clear,
    /// The part of the attack that was spent on waiting garbage.
    pub cancelled: u32,
    /// The rest of the attack.
    pub sent: u32,
    /// How many of the cleared lines were garbage.
    pub garbage_lines: u32,
    /// [`Playfield::lines`] before the lock.
    pub lines_before: u32,
    /// The piece cleared nothing and lies wholly above the field, which loses the game.
    pub is_lock_out: bool,
}

impl LockOutcome {
    /// The rows of attack, those that cancelled included.
    #[inline]
    pub fn attack(&self) -> u32 {
        self.cancelled + self.sent
    }
}

impl Playfield {
    /// Locks a piece that has room. A clear cancels waiting garbage, and any other lock lets it rise, unseen.
    #[inline(always)]
    pub fn lock(&mut self, spot: Spot, rules: &LockRules) -> LockOutcome {
        let chain_before = self.chain;
        let lines_before = self.lines;
        let (lines, garbage_lines) = self.place(spot);
        let is_empty = self.stack.height() == 0 && self.unseen == 0;
        let clear = if rules.has_spins {
            self.chain.add(lines, spot.spin, is_empty)
        } else {
            self.chain.add(lines, Spin::None, is_empty);
            Clear::plain(lines)
        };
        if lines == 0 {
            let is_lock_out = u32::from(spot.y) + self.unseen >= FIELD_HEIGHT as u32;
            let rising = self.waiting.min(rules.attack.cap.get());
            self.waiting -= rising;
            self.unseen += rising;
            return LockOutcome { clear, cancelled: 0, sent: 0, garbage_lines: 0, lines_before, is_lock_out };
        }
        let attack = rules.attack.rows_in_play(&clear, chain_before, &mut self.chain, garbage_lines > 0, 0);
        let cancelled = attack.min(self.waiting);
        self.waiting -= cancelled;
        LockOutcome { clear, cancelled, sent: attack - cancelled, garbage_lines, lines_before, is_lock_out: false }
    }

    /// The part of a lock that changes the stack. Gives the lines that it cleared, and how many of them were garbage.
    #[inline(always)]
    pub fn place(&mut self, spot: Spot) -> (u32, u32) {
        let full_rows = self.stack.fill(spot);
        if full_rows == Rows::default() {
            return (0, 0);
        }
        let garbage_lines = full_rows.count_below(self.garbage_rows as i32) as u32;
        let lines = self.stack.remove_rows(full_rows);
        self.lines += lines;
        self.garbage_rows -= garbage_lines;
        (lines, garbage_lines)
    }

    /// Gives unseen rows their holes, top row first, which makes them part of the stack. False if that pushed a block
    /// past the ceiling.
    pub fn reveal(&mut self, holes: &[i32]) -> bool {
        let fits = self.stack.raise(holes);
        self.unseen = self.unseen.saturating_sub(holes.len() as u32);
        self.garbage_rows = (self.garbage_rows + holes.len() as u32).min(self.stack.height() as u32);
        fits
    }

    /// Whether a block lies where pieces appear. The I needs one cell more than the others, and is given it.
    #[inline(always)]
    pub fn is_topped_out(&self) -> bool {
        const LOWER_CELLS: u16 = 0b1111 << 3;
        const UPPER_CELLS: u16 = 0b111 << 3;
        let entrance = (FIELD_HEIGHT as u32).saturating_sub(self.unseen) as usize;
        entrance == 0 || self.stack.row(entrance) & LOWER_CELLS != 0 || self.stack.row(entrance + 1) & UPPER_CELLS != 0
    }

    /// The rows up to the highest block, the unseen ones included.
    #[inline]
    pub fn height(&self) -> u32 {
        self.stack.height() as u32 + self.unseen
    }
}
