//! A puzzle as a fumen: a quiz page, with the goal after the pieces.

use super::{Challenge, Puzzle, PuzzleGoal};
use crate::{
    bot::solver::{SolverLimit, Supply},
    position::{Kind, Moveset, Stack, without_full_rows},
    record::fumen::{self, Diagram, FumenPage},
};

const HEADING: &str = "Puzzle:";
const NO_HOLD: &str = "no hold";

/// Why a fumen cannot be opened as a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotAPuzzle {
    NoGoal,
    /// Its goal allows at most this many pieces.
    TooLong(usize),
    NoSolution,
    /// The solver could not tell whether it has a solution.
    Undecided(SolverLimit),
}

impl Puzzle {
    /// The puzzle as a fumen code. Its comment is such as `#Q=[](L)ST;Puzzle: spin-double, 3 pieces, no hold`. The
    /// solution is left out.
    pub fn to_fumen(&self) -> String {
        let Challenge { goal, supply, pieces, .. } = self.challenge;
        let hold = if supply.has_hold() { "hold" } else { NO_HOLD };
        let diagram =
            Diagram { blocks: self.blocks.clone(), hold: None, queue: supply.pieces().map(Kind::letter).collect() };
        fumen::write_with_comment(&diagram, &format!("{HEADING} {goal}, {pieces} pieces, {hold}"))
    }

    /// Reads the puzzle on the first page, and solves it with the player's moves, which can take a few seconds.
    pub fn from_fumen(pages: &[FumenPage], moveset: Moveset) -> Result<Self, NotAPuzzle> {
        let (page, later_pages) = pages.split_first().ok_or(NotAPuzzle::NoGoal)?;
        let FumenPage { diagram, comment, .. } = page;
        // Where pages follow, they play the answer, and the first page's piece is its first move.
        let drawn = if later_pages.is_empty() { page.blocks_with_piece() } else { diagram.blocks.clone() };
        let comment = comment.to_lowercase();
        let (_, terms) = comment.split_once(&HEADING.to_lowercase()).ok_or(NotAPuzzle::NoGoal)?;
        let mut parts = terms.split([',', '，']);
        let goal: PuzzleGoal = parts.next().and_then(|goal| goal.parse().ok()).ok_or(NotAPuzzle::NoGoal)?;
        let pieces = parts.next().and_then(|pieces| pieces.split_whitespace().next()?.parse().ok());
        let pieces: usize = pieces.ok_or(NotAPuzzle::NoGoal)?;
        if pieces > goal.most_pieces() {
            return Err(NotAPuzzle::TooLong(goal.most_pieces()));
        }
        let kinds = diagram.hold.iter().chain(&diagram.queue).filter_map(|&letter| Kind::of(letter));
        let supply = Supply::new(kinds, !terms.contains(NO_HOLD));
        let supply = Supply::new(supply.within_reach(pieces), supply.has_hold());
        let goal = match goal {
            // Rows that were full on the page have cleared, and are not to be dug again.
            PuzzleGoal::Dig(rows) => {
                PuzzleGoal::Dig(rows - Stack::from_blocks(&drawn).full_rows().count_below(rows as i32) as u32)
            }
            other => other,
        };
        let blocks = without_full_rows(&drawn);
        let challenge = Challenge { goal, stack: Stack::from_blocks(&blocks), supply, pieces };
        let solution = challenge.solution(moveset).map_err(NotAPuzzle::Undecided)?.ok_or(NotAPuzzle::NoSolution)?;
        Ok(Self { blocks, challenge, solution })
    }
}
