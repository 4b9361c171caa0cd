//! The bot: its moves, its search, its hands and its protocol.

mod command_line;
mod duel;
mod league;
mod movegen;
mod opponents;
mod player;
mod protocol;
mod search;
pub mod sparring;

use minowell::{
    position::{Kind, Stack},
    rules::drawn_cells,
};

/// Top row first.
fn stack(rows: &[&str]) -> Stack {
    let blocks: Vec<_> = drawn_cells(rows).map(|(pos, _)| pos).collect();
    Stack::from_fn(|pos| blocks.contains(&pos))
}

fn kinds(letters: &str) -> Vec<Kind> {
    letters.chars().map(|letter| Kind::of(letter.into()).unwrap()).collect()
}
