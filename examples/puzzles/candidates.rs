//! Cuts positions that may make puzzles out of a game: a few placements, and the goal that they reach.

use minowell::{
    coach::{Puzzle, PuzzleGoal, PuzzleTheme, Supply, deal_ending},
    position::{Spot, Stack, blocks_after},
    rules::{GridPos, Stream},
};

use crate::games::Turn;

const LONGEST: usize = 6;
/// Only a survival puzzle is higher than this, and it is at least as high as the second.
const CALM_HEIGHT: i32 = 11;
const DANGEROUS_HEIGHT: i32 = 16;

pub fn perfect_clear(chance: &mut Stream) -> Option<Puzzle> {
    let puzzle = deal_ending(2 + chance.below(4) as usize, chance)?;
    let supply = if chance.below(2) == 0 { puzzle.challenge.supply } else { without_hold(&puzzle.solution) };
    Some(Puzzle::new(puzzle.blocks, PuzzleGoal::PerfectClear, supply, puzzle.solution))
}

fn without_hold(line: &[Spot]) -> Supply {
    Supply::new(line.iter().map(|spot| spot.kind), false)
}

/// The candidates that end with the last of `turns`, longest first.
pub fn ending_at(turns: &[Turn], themes: &[PuzzleTheme], chance: &mut Stream) -> Vec<Puzzle> {
    let mut found = Vec::new();
    for length in (1..=LONGEST.min(turns.len())).rev() {
        let turns = &turns[turns.len() - length..];
        let has_garbage_risen =
            turns.windows(2).any(|pair| blocks_after(&pair[0].blocks, pair[0].spot) != pair[1].blocks);
        // The pieces that a player cannot see must not matter.
        let has_hold = (2..LONGEST).contains(&length) && chance.below(2) == 0;
        found.extend(themes.iter().filter(|_| !has_garbage_risen).filter_map(|&theme| cut(turns, theme, has_hold)));
    }
    found
}

fn cut(turns: &[Turn], theme: PuzzleTheme, has_hold: bool) -> Option<Puzzle> {
    let (first, last) = (turns.first()?, turns.last()?);
    let (before, after) =
        (Stack::from_blocks(&first.blocks), Stack::from_blocks(&blocks_after(&last.blocks, last.spot)));
    let last_dug = Stack::from_blocks(&last.blocks).rows_filled_by(last.spot).count_below(last.garbage as i32);
    let garbage_left = last.garbage - last_dug as u32;
    // The garbage that the puzzle never reaches is cut away, unless the height is the point.
    let (goal, floor) = match theme {
        PuzzleTheme::Survival if before.height() >= DANGEROUS_HEIGHT && before.height() - after.height() >= 3 => {
            (PuzzleGoal::Survival(after.height() as u32), 0)
        }
        PuzzleTheme::Dig if first.garbage - garbage_left >= 2 => {
            (PuzzleGoal::Dig(first.garbage - garbage_left), garbage_left)
        }
        PuzzleTheme::Survival | PuzzleTheme::Dig => return None,
        _ => (theme.word().parse().ok()?, 0),
    };
    if theme != PuzzleTheme::Survival && before.height() - floor as i32 > CALM_HEIGHT {
        return None;
    }
    let lowered = first.blocks.iter().map(|&(pos, letter)| (GridPos::new(pos.x, pos.y - floor as i32), letter));
    let line = turns.iter().map(|turn| Some(Spot { y: turn.spot.y.checked_sub(floor as u8)?, ..turn.spot }));
    let line = line.collect::<Option<Vec<_>>>()?;
    let supply = if has_hold { first.supply } else { without_hold(&line) };
    Some(Puzzle::new(lowered.filter(|(pos, _)| pos.y >= 0).collect(), goal, supply, line))
}
