//! Keeps the candidates that are fair and have a point, and estimates how hard each is.

use std::{collections::HashSet, ops::ControlFlow};

use minowell::{
    bot::{self, Budget, Network},
    coach::{Key, Puzzle, PuzzleGoal, PuzzleProgress, keys_for_line},
    position::{Holding, Moveset, Position, Spot, Stack},
};

/// With more ways than this, some piece could go anywhere.
const MOST_SOLUTIONS: usize = 4;
/// A placement is natural when it is among this many that the bot likes best at a glance.
const NATURAL_PLACEMENTS: usize = 3;
/// A longer run of keys for one piece is a feat of the fingers.
const MOST_KEYS: usize = 7;

/// None for a candidate that makes no good puzzle.
pub fn rating(puzzle: &Puzzle) -> Option<i32> {
    let (Puzzle { challenge, solution, .. }, goal) = (puzzle, puzzle.challenge.goal);
    let stacks = stacks_of_solution(puzzle)?;
    let keys = keys_for_line(challenge.stack, challenge.supply, solution, Moveset::default())?;
    let holds = keys.iter().flatten().filter(|&&key| key == Key::Hold).count() as i32;
    let leaves_mess =
        covered(&stacks[solution.len()]) > covered(&challenge.stack) + 2 * u32::from(goal == PuzzleGoal::SpinTriple);
    if leaves_mess || keys.iter().any(|keys| keys.len() > MOST_KEYS) || (challenge.supply.has_hold() && holds == 0) {
        return None;
    }
    let solutions = count_solutions(puzzle)?;

    let setup = &keys[..solution.len() - usize::from(goal.spin().is_some())];
    let tucks = setup.iter().filter(|keys| keys.contains(&Key::Soft)).count() as i32;
    let surprises = (0..setup.len()).filter(|&index| !is_natural(&stacks[index], solution[index])).count() as i32;
    let skims = goal.spin().is_some() && (0..setup.len()).any(|index| stacks[index].clone().place(solution[index]) > 0);
    let (base, for_each_piece) = match goal {
        PuzzleGoal::SpinDouble => (600, 210),
        PuzzleGoal::SpinSingle => (650, 210),
        PuzzleGoal::SpinMini => (750, 210),
        PuzzleGoal::SpinTriple => (850, 220),
        PuzzleGoal::PerfectClear => (350, 250),
        PuzzleGoal::Dig(_) => (450, 210),
        PuzzleGoal::Combo => (350, 160),
        PuzzleGoal::Survival(_) => (500, 210),
    };
    let length = for_each_piece * (solution.len() as i32 - 1);
    let choice = if holds > 0 { 100 + 20 * holds } else { 0 };
    Some(base + length + choice + 110 * tucks + 80 * surprises + 150 * i32::from(skims) - 30 * (solutions as i32 - 1))
}

/// The stack before each placement and after the last. None unless the last is the one that reaches the goal.
fn stacks_of_solution(Puzzle { challenge, solution, .. }: &Puzzle) -> Option<Vec<Stack>> {
    let (mut step, mut stacks) = (PuzzleProgress::Going(*challenge), vec![challenge.stack]);
    for &spot in solution {
        let PuzzleProgress::Going(mut at) = step else { return None };
        step = at.play(spot);
        at.stack.place(spot);
        stacks.push(at.stack);
    }
    (step == PuzzleProgress::Reached && solution.len() <= challenge.goal.most_pieces()).then_some(stacks)
}

/// Counts the fields that the solutions end on. None if there are too many, or if one needs fewer pieces.
fn count_solutions(Puzzle { challenge, .. }: &Puzzle) -> Option<usize> {
    let (mut endings, mut is_good) = (HashSet::new(), true);
    let searched = challenge.for_each_solution(Moveset::default(), &mut |line| {
        let mut stack = challenge.stack;
        line.iter().for_each(|&spot| _ = stack.place(spot));
        // Every perfect clear ends on the same field.
        endings.insert((stack, (challenge.goal == PuzzleGoal::PerfectClear).then_some(endings.len())));
        is_good = line.len() == challenge.pieces && endings.len() <= MOST_SOLUTIONS;
        if is_good { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    (searched.is_ok() && is_good && !endings.is_empty()).then_some(endings.len())
}

fn is_natural(stack: &Stack, spot: Spot) -> bool {
    let position = Position { holding: Holding::Never, ..Position::new(*stack, vec![spot.kind]) };
    let choices = bot::search(&position, Network::versus(), Budget::nodes(100));
    choices.iter().take(NATURAL_PLACEMENTS).any(|choice| choice.spot.has_same_cells(spot))
}

fn covered(stack: &Stack) -> u32 {
    stack.columns().into_iter().map(|column| u64::BITS - column.leading_zeros() - column.count_ones()).sum()
}
