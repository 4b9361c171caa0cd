//! A puzzle, and the built-in ones. `examples/puzzles` generates their files.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Challenge, PuzzleGoal, PuzzleProgress, PuzzleTheme};
use crate::{
    bot::solver::Supply,
    files::assets,
    position::{Kind, Spot, Stack, drawn_blocks},
    rules::{Facing, GridPos, Letter, Spin},
};

/// A position with a goal, and one way to reach it.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// The blocks with their colours, sorted.
    pub blocks: Vec<(GridPos, Letter)>,
    pub challenge: Challenge,
    pub solution: Vec<Spot>,
}

/// The number by which the database knows a built-in puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, Deserialize)]
pub struct PuzzleId(pub u32);

/// A built-in puzzle, with its difficulty.
pub struct RatedPuzzle {
    pub id: PuzzleId,
    pub rating: i32,
    pub puzzle: Puzzle,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PuzzleEntry {
    id: PuzzleId,
    rating: i32,
    goal: String,
    queue: String,
    hold: bool,
    /// Each placement's piece, state, leftmost column, lowest row and spin.
    solution: Vec<(Kind, usize, u8, u8, Spin)>,
    board: String,
}

static BUILT_IN: LazyLock<Vec<RatedPuzzle>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        puzzles: Vec<PuzzleEntry>,
    }

    let files = PuzzleTheme::ALL.iter().map(|theme| assets::data::<File>(&format!("puzzles/{theme}.toml")));
    files.flat_map(|file| file.puzzles).map(RatedPuzzle::of).collect()
});

pub fn built_in_puzzles() -> &'static [RatedPuzzle] {
    &BUILT_IN
}

impl RatedPuzzle {
    fn of(PuzzleEntry { id, rating, goal, queue, hold, solution, board }: PuzzleEntry) -> Self {
        let spot =
            |(kind, state, x, y, spin): (Kind, usize, _, _, _)| Spot { kind, facing: Facing::ALL[state], x, y, spin };
        let supply = Supply::new(queue.chars().filter_map(|letter| Kind::of(letter.into())), hold);
        let goal = goal.parse().expect("puzzles are tested");
        Self {
            id,
            rating,
            puzzle: Puzzle::new(drawn_blocks(&board), goal, supply, solution.into_iter().map(spot).collect()),
        }
    }

    pub fn theme(&self) -> PuzzleTheme {
        self.puzzle.challenge.goal.theme()
    }
}

impl Puzzle {
    /// The puzzle that a solution solves. It allows as many placements as its solution has, and leaves out the pieces
    /// that those cannot reach.
    pub fn new(blocks: Vec<(GridPos, Letter)>, goal: PuzzleGoal, supply: Supply, solution: Vec<Spot>) -> Self {
        let supply = Supply::new(supply.within_reach(solution.len()), supply.has_hold());
        Self {
            challenge: Challenge { goal, stack: Stack::from_blocks(&blocks), supply, pieces: solution.len() },
            blocks,
            solution,
        }
    }

    /// The rest of the puzzle's own solution, if the play so far has kept to it.
    pub fn solution_from(&self, challenge: &Challenge) -> Option<&[Spot]> {
        let (played, rest) = self.solution.split_at_checked(self.challenge.pieces.checked_sub(challenge.pieces)?)?;
        let reached = played.iter().try_fold(self.challenge, |at, &spot| match at.play(spot) {
            PuzzleProgress::Going(next) => Some(next),
            _ => None,
        });
        (reached == Some(*challenge)).then_some(rest)
    }
}
