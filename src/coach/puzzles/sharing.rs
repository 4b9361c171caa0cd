//! A puzzle as a fumen: a quiz page, with the goal after the pieces.

use super::{Challenge, Goal, Puzzle};
use crate::{
    coach::solver::Supply,
    position::{Kind, Moveset, Stack},
    record::fumen::{self, Diagram, FumenPage},
};

const HEADING: &str = "Puzzle:";
const NO_HOLD: &str = "no hold";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotAPuzzle {
    NoGoal,
    TooLong,
    NoSolution,
}

impl Puzzle {
    /// Its comment is such as `#Q=[](L)ST;Puzzle: spin-double, 3 pieces, no hold`. The solution is left out.
    pub fn to_fumen(&self) -> String {
        let Challenge { goal, supply, pieces, .. } = self.challenge;
        let hold = if supply.has_hold() { "hold" } else { NO_HOLD };
        let diagram =
            Diagram { blocks: self.blocks.clone(), hold: None, queue: supply.pieces().map(Kind::letter).collect() };
        fumen::write_with_comment(&diagram, &format!("{HEADING} {goal}, {pieces} pieces, {hold}"))
    }

    /// Solves the page's puzzle, which can take a second.
    pub fn from_fumen(FumenPage { diagram, comment, .. }: &FumenPage) -> Result<Self, NotAPuzzle> {
        let comment = comment.to_lowercase();
        let (_, terms) = comment.split_once(&HEADING.to_lowercase()).ok_or(NotAPuzzle::NoGoal)?;
        let mut parts = terms.split([',', '，']);
        let goal: Goal = parts.next().and_then(|goal| goal.parse().ok()).ok_or(NotAPuzzle::NoGoal)?;
        let pieces = parts.next().and_then(|pieces| pieces.split_whitespace().next()?.parse().ok());
        let pieces: usize = pieces.ok_or(NotAPuzzle::NoGoal)?;
        if pieces > goal.most_pieces() {
            return Err(NotAPuzzle::TooLong);
        }
        let kinds = diagram.hold.iter().chain(&diagram.queue).filter_map(|&letter| Kind::of(letter));
        let supply = Supply::new(kinds, !terms.contains(NO_HOLD));
        let supply = Supply::new(supply.within_reach(pieces), supply.has_hold());
        let challenge = Challenge { goal, stack: Stack::from_blocks(&diagram.blocks), supply, pieces };
        let solution = challenge.solution(Moveset::default()).ok_or(NotAPuzzle::NoSolution)?;
        Ok(Self { blocks: diagram.blocks.clone(), challenge, solution })
    }
}
