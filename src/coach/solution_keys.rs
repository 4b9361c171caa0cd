//! The keys with which a person plays what the solver has found.

use crate::{
    bot::solver::Supply,
    coach::{
        keys::{Steering, key_paths},
        practice_rules,
    },
    position::{Moveset, Spot, Stack},
    rules::{Field, Key, Spin},
};

/// The keys that bring a new piece to a spot. None if that takes a 180, or a move timed in mid-air.
pub fn keys_to(stack: &Stack, spot: Spot, moveset: Moveset) -> Option<Vec<Key>> {
    let rules = practice_rules();
    let blocks = stack.to_bitboard();
    let steering = Steering {
        field: Field::new(&rules, &blocks),
        rotation_system: moveset.rotation_system(),
        lands_at_once: false,
    };
    let mut paths = key_paths(steering, spot.kind.letter());
    // A place that needs no spin is as good with one.
    let spins = if spot.spin == Spin::None { &[Spin::None, Spin::Mini, Spin::Full][..] } else { &[spot.spin] };
    spins.iter().find_map(|&spin| paths.remove(&Spot { spin, ..spot }))
}

/// The keys for each piece of a line, holds included, on a board whose hold is empty.
pub fn keys_for_line(mut stack: Stack, mut supply: Supply, line: &[Spot], moveset: Moveset) -> Option<Vec<Vec<Key>>> {
    let mut has_held = false;
    let keys = |&spot: &Spot| {
        // Once a piece is held it stands first in the supply, and the falling one second.
        let holds = supply.pieces().nth(has_held.into()) != Some(spot.kind);
        let keys = keys_to(&stack, spot, moveset)?;
        has_held |= holds;
        supply = supply.after(spot.kind)?;
        stack.place(spot);
        Some(holds.then_some(Key::Hold).into_iter().chain(keys).collect())
    };
    line.iter().map(keys).collect()
}
