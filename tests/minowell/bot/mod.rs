//! The bot: its moves, its search, its hands and its protocol.

mod duel;
mod movegen;
mod opponents;
mod player;
mod protocol;
mod search;

use minowell::{
    bot::{Kind, Stack},
    rules::GridPos,
};

/// Top row first.
fn stack(rows: &[&str]) -> Stack {
    let rows: Vec<_> = rows.iter().rev().collect();
    Stack::from_fn(|GridPos { x, y }| rows.get(y as usize).is_some_and(|row| row.as_bytes()[x as usize] != b'.'))
}

fn kinds(letters: &str) -> Vec<Kind> {
    letters.chars().map(|letter| Kind::of(letter.into()).unwrap()).collect()
}
