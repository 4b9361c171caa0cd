//! What a puzzle asks for, and the search for every way to do it.

use std::{collections::HashSet, fmt, ops::ControlFlow, str::FromStr};

use crate::{
    bot::solver::{MOST_CLEAR_PIECES, PerfectClears, SolverLimit, Supply, Visit},
    coach::keys_for_line,
    position::{CEILING, COLUMNS, FIELD_HEIGHT, Kind, Moveset, Spot, Stack, spots},
    rules::{Spin, keywords, quoted},
};

/// How many solutions are looked at for one that needs no move in mid-air.
const MOST_AWKWARD_SOLUTIONS: usize = 40;

keywords! {
    /// A kind of puzzle: its [`PuzzleGoal`], less any number of rows.
    pub enum PuzzleTheme {
        SpinSingle = "spin-single",
        SpinDouble = "spin-double",
        SpinTriple = "spin-triple",
        SpinMini = "spin-mini",
        PerfectClear = "perfect-clear",
        Dig = "dig",
        Combo = "combo",
        Survival = "survival",
    }
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleGoal {
    SpinSingle,
    SpinDouble,
    SpinTriple,
    /// A mini T-spin that clears a line.
    SpinMini,
    PerfectClear,
    /// Clear this many rows at the floor.
    Dig(u32),
    /// Clear a line with every piece.
    Combo,
    /// Leave the stack no higher than this.
    Survival(u32),
}

impl PuzzleGoal {
    pub fn theme(self) -> PuzzleTheme {
        match self {
            Self::SpinSingle => PuzzleTheme::SpinSingle,
            Self::SpinDouble => PuzzleTheme::SpinDouble,
            Self::SpinTriple => PuzzleTheme::SpinTriple,
            Self::SpinMini => PuzzleTheme::SpinMini,
            Self::PerfectClear => PuzzleTheme::PerfectClear,
            Self::Dig(_) => PuzzleTheme::Dig,
            Self::Combo => PuzzleTheme::Combo,
            Self::Survival(_) => PuzzleTheme::Survival,
        }
    }

    /// The spin that it asks for, with its lines.
    pub fn spin(self) -> Option<(Spin, u32)> {
        match self {
            Self::SpinSingle => Some((Spin::Full, 1)),
            Self::SpinDouble => Some((Spin::Full, 2)),
            Self::SpinTriple => Some((Spin::Full, 3)),
            Self::SpinMini => Some((Spin::Mini, 1)),
            _ => None,
        }
    }

    /// The most pieces that a puzzle may have, so that the search answers it in a few seconds at worst.
    pub fn most_pieces(self) -> usize {
        match self {
            Self::PerfectClear => MOST_CLEAR_PIECES,
            Self::Combo => 6,
            _ => 4,
        }
    }
}

/// Such as `spin-double` or `dig 3`.
impl fmt::Display for PuzzleGoal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Dig(rows) | Self::Survival(rows) => write!(f, "{} {rows}", self.theme()),
            _ => self.theme().fmt(f),
        }
    }
}

impl FromStr for PuzzleGoal {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (theme, rows) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        let rows = rows.trim().parse().ok().filter(|rows| (1..=FIELD_HEIGHT as u32).contains(rows));
        let rows = rows.ok_or_else(|| format!("{} lacks its number of rows", quoted(text)));
        Ok(match theme.parse()? {
            PuzzleTheme::SpinSingle => Self::SpinSingle,
            PuzzleTheme::SpinDouble => Self::SpinDouble,
            PuzzleTheme::SpinTriple => Self::SpinTriple,
            PuzzleTheme::SpinMini => Self::SpinMini,
            PuzzleTheme::PerfectClear => Self::PerfectClear,
            PuzzleTheme::Dig => Self::Dig(rows?),
            PuzzleTheme::Combo => Self::Combo,
            PuzzleTheme::Survival => Self::Survival(rows?),
        })
    }
}

/// A puzzle as it stands: what is left of its goal, and what is left to do it with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Challenge {
    pub goal: PuzzleGoal,
    pub stack: Stack,
    pub supply: Supply,
    /// The placements that may still be made.
    pub pieces: usize,
}

/// Where a placement leaves a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleProgress {
    Reached,
    Going(Challenge),
    Failed,
}

impl Challenge {
    pub fn play(&self, spot: Spot) -> PuzzleProgress {
        let (Some(supply), Some(pieces)) = (self.supply.after(spot.kind), self.pieces.checked_sub(1)) else {
            return PuzzleProgress::Failed;
        };
        let mut next = Self { supply, pieces, ..*self };
        let lines = next.stack.place(spot);
        if let (PuzzleGoal::Dig(rows), 1..) = (self.goal, lines) {
            let dug = self.stack.rows_filled_by(spot).count_below(rows as i32);
            next.goal = PuzzleGoal::Dig(rows - dug as u32);
        }
        let is_reached = match next.goal {
            PuzzleGoal::Combo if lines == 0 => return PuzzleProgress::Failed,
            PuzzleGoal::Combo => pieces == 0,
            PuzzleGoal::PerfectClear => next.stack.height() == 0,
            PuzzleGoal::Dig(rows) => rows == 0,
            PuzzleGoal::Survival(rows) => next.stack.height() as u32 <= rows,
            spin => spin.spin() == Some((spot.spin, lines)),
        };
        match pieces {
            _ if is_reached => PuzzleProgress::Reached,
            0 => PuzzleProgress::Failed,
            _ => PuzzleProgress::Going(next),
        }
    }

    /// Gives `visit` the lines that reach the goal. Of those that pass through the same position, it gives one.
    pub fn for_each_solution(&self, moveset: Moveset, visit: Visit) -> Result<(), SolverLimit> {
        if self.goal == PuzzleGoal::PerfectClear {
            // The pieces alone bound the height, so the solver says if they could clear more rows than it can search.
            let usual = PerfectClears::new(self.stack, self.supply);
            return PerfectClears { moveset, most_pieces: self.pieces, most_rows: CEILING, ..usual }.for_each(visit);
        }
        let _ = self.search(moveset, &mut Vec::new(), &mut HashSet::new(), visit);
        Ok(())
    }

    /// A solution, and if possible one that is easy to press. None only if there is none.
    pub fn solution(&self, moveset: Moveset) -> Result<Option<Vec<Spot>>, SolverLimit> {
        let mut found = None;
        let mut tried = 0;
        let searched = self.for_each_solution(moveset, &mut |line| {
            found = Some(line.to_vec());
            tried += 1;
            let has_keys = keys_for_line(self.stack, self.supply, line, moveset).is_some();
            if has_keys || tried == MOST_AWKWARD_SOLUTIONS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if found.is_none() {
            searched?;
        }
        Ok(found)
    }

    fn search(
        &self,
        moveset: Moveset,
        line: &mut Vec<Spot>,
        seen: &mut HashSet<Self>,
        visit: Visit,
    ) -> ControlFlow<()> {
        let needs_t = self.goal.spin().is_some() && self.pieces == 1;
        for kind in self.supply.choices().filter(|&kind| !needs_t || kind == Kind::T) {
            for spot in spots(&self.stack, kind, moveset) {
                line.push(spot);
                match self.play(spot) {
                    PuzzleProgress::Reached => visit(line)?,
                    PuzzleProgress::Going(next) if !next.is_hopeless() && seen.insert(next) => {
                        next.search(moveset, line, seen, visit)?;
                    }
                    _ => {}
                }
                line.pop();
            }
        }
        ControlFlow::Continue(())
    }

    /// Whether the pieces have too few cells to fill the rows that must clear, or lack the T for a spin.
    fn is_hopeless(&self) -> bool {
        let mut gaps: Vec<usize> = self.stack.rows().iter().map(|row| COLUMNS - row.count_ones() as usize).collect();
        let rows = match (self.goal, self.goal.spin()) {
            (_, Some(_)) if self.supply.within_reach(self.pieces).all(|kind| kind != Kind::T) => return true,
            (_, Some((_, lines))) => lines as usize,
            (PuzzleGoal::Dig(rows), _) => return gaps.iter().take(rows as usize).sum::<usize>() > 4 * self.pieces,
            (PuzzleGoal::Survival(rows), _) => gaps.len().saturating_sub(rows as usize),
            _ => self.pieces,
        };
        gaps.sort_unstable();
        gaps.iter().take(rows).sum::<usize>() > 4 * self.pieces
    }
}
