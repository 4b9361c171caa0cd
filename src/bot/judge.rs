//! A position as the search sees it, and what it takes to put a value on one.

use super::{COLUMNS, FIELD_HEIGHT, Kind, Kinds, Position, Spot, Stack};
use crate::rules::{AttackRules, Chain, Clear};

pub trait Judge {
    /// What a reward is multiplied by for each piece that comes before it.
    const DISCOUNT: f32 = 1.0;

    /// What a lock earns at once.
    fn reward(&self, outcome: &LockOutcome) -> f32;

    /// What the field after a lock promises.
    fn worth(&self, state: &State, outlook: &Outlook) -> f32;
}

#[derive(Clone, Copy, Debug)]
pub struct LockOutcome {
    pub clear: Clear,
    /// The part of the attack that was spent on waiting garbage.
    pub cancelled: u32,
    /// The rest of the attack.
    pub sent: u32,
    /// How many of the cleared lines were garbage.
    pub garbage_lines: u32,
    /// The lines that the search had cleared before this lock.
    pub lines_before: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct State {
    pub stack: Stack,
    /// The stack again, as [`Stack::columns`] gives it.
    pub columns: [u64; COLUMNS],
    /// The piece that can be played in place of the next: the held one or, until one is held, the falling one.
    pub spare: Option<Kind>,
    pub chain: Chain,
    pub waiting: u32,
    /// The most waiting rows that rise after one lock.
    pub cap: u32,
    /// Rows that have risen during the search. Nobody knows their holes, so they lie under the stack's floor.
    pub unseen: u32,
    pub garbage_rows: u32,
    /// The lines cleared since the search began.
    pub lines: u32,
}

impl State {
    pub fn of(position: &Position) -> Self {
        let Position { stack, chain, waiting, garbage_rows, .. } = *position;
        let spare = position.hold.or(position.queue.first().copied());
        Self {
            stack,
            columns: stack.columns(),
            spare,
            chain,
            waiting,
            cap: position.attack.cap.get(),
            unseen: 0,
            garbage_rows,
            lines: 0,
        }
    }

    /// Locks the spare piece or `next`, and keeps the other.
    #[inline(always)]
    pub fn play(&mut self, spot: Spot, next: Option<Kind>, attack: &AttackRules) -> LockOutcome {
        if self.spare == Some(spot.kind) {
            self.spare = next;
        }
        let (chain_before, lines_before) = (self.chain, self.lines);
        let lines = self.stack.place(spot);
        let clear = self.chain.add(lines, spot.spin, self.stack.height() == 0 && self.unseen == 0);
        if lines == 0 {
            for (x, y) in spot.kind.footprint(spot.facing).cells {
                self.columns[usize::from(spot.x) + x as usize] |= 1 << (i32::from(spot.y) + y);
            }
            let rising = self.rising();
            (self.waiting, self.unseen) = (self.waiting - rising, self.unseen + rising);
            return LockOutcome { clear, cancelled: 0, sent: 0, garbage_lines: 0, lines_before };
        }
        self.columns = self.stack.columns();
        // A garbage row has one gap, so a piece that reaches down into such rows fills them.
        let garbage_lines = lines.min(self.garbage_rows.saturating_sub(spot.y.into()));
        (self.lines, self.garbage_rows) = (self.lines + lines, self.garbage_rows - garbage_lines);
        let rows = attack.rows_in_play(&clear, chain_before, &mut self.chain, garbage_lines > 0, 0);
        let cancelled = rows.min(self.waiting);
        self.waiting -= cancelled;
        LockOutcome { clear, cancelled, sent: rows - cancelled, garbage_lines, lines_before }
    }

    /// Whether a block lies where pieces appear. The I needs one cell more than the others, and is given it.
    pub fn is_topped_out(&self) -> bool {
        let entrance = (FIELD_HEIGHT as u32).saturating_sub(self.unseen);
        let [.., a, b, c, d, _, _, _] = self.columns;
        entrance == 0 || ((a | b | c) >> entrance & 3 | d >> entrance & 1) != 0
    }

    /// The rows that rise if the next lock clears nothing.
    pub fn rising(&self) -> u32 {
        self.waiting.min(self.cap)
    }

    pub fn height(&self) -> u32 {
        self.stack.height() as u32 + self.unseen
    }
}

/// What is known of the pieces to come.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    pub next: Option<Kind>,
    pub after_next: Option<Kind>,
    pub t: Wait,
    pub i: Wait,
}

/// The number of pieces that come before one of some kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Exactly(u8),
    About(u8),
}

impl Outlook {
    pub fn new(previews: &[Kind], bag: Kinds) -> Self {
        let (bag, short) = (bag.refilled(), |pieces: usize| pieces.min(u8::MAX.into()) as u8);
        let wait = |kind| match previews.iter().position(|&preview| preview == kind) {
            Some(pieces) => Wait::Exactly(short(pieces)),
            None if bag.contains(kind) => Wait::About(short(previews.len() + bag.count() / 2)),
            None => Wait::About(short(previews.len() + bag.count() + Kind::ALL.len() / 2)),
        };
        Self {
            next: previews.first().copied(),
            after_next: previews.get(1).copied(),
            t: wait(Kind::T),
            i: wait(Kind::I),
        }
    }
}
