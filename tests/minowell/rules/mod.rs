//! The modern rules, a test for each, and the properties that hold in every mode.

mod chances;
mod clearing;
mod handling;
mod locking;
mod pieces;
mod properties;
mod skipping;

use crate::helpers::{Game, game};

fn marathon(queue: &str) -> Game {
    game("marathon").queue(queue)
}

/// With soft drop going straight to the floor.
fn sonic(queue: &str) -> Game {
    marathon(queue).handling("sdf", 0)
}
