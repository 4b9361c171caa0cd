//! Presses as a person makes them, and the fewest of them that reach each place on a field.

use std::collections::HashMap;

use crate::{bot::Spot, rules::*};

/// How long a key is held to do its work, with the default handling at level 1.
fn ticks_down(key: Key) -> Ticks {
    match key {
        Key::FarLeft | Key::FarRight => 480,
        Key::Soft => 1000,
        _ => 60,
    }
}

/// The keys at a pace that the eye can follow.
pub fn timed_inputs(keys: impl IntoIterator<Item = Key>) -> Vec<Timed> {
    const PAUSE: Ticks = 340;
    let (mut inputs, mut tick) = (Vec::new(), PAUSE);
    for key in keys {
        inputs.push(Timed { tick: tick + PAUSE, input: Input::Press(key.action()) });
        tick += PAUSE + ticks_down(key);
        inputs.push(Timed { tick, input: Input::Release(key.action()) });
    }
    inputs
}

/// The keys for each place that a new piece can reach without a half turn or a move timed in mid-air.
/// With `lands_at_once`, the piece has come down before each press.
pub(super) fn ways(field: Field, turning: Turning, letter: Letter, lands_at_once: bool) -> HashMap<Spot, Vec<Key>> {
    const MOVES: [Key; 7] = [Key::Cw, Key::Ccw, Key::Left, Key::Right, Key::FarLeft, Key::FarRight, Key::Soft];
    let settled = |piece| if lands_at_once { field.landed(piece) } else { piece };
    let pressed = |(at, last_move), key: Key| match (key.action().turn(), key.action().side()) {
        (Some(turn), _) => field.turn(at, turn, turning),
        (_, Some(side)) => {
            let cells = if matches!(key, Key::Left | Key::Right) { 1 } else { u32::MAX };
            let (to, moved) = field.slide(at, side.step(), cells);
            // A falling piece would drop into the first gap on its way.
            (moved == 1 || (moved > 1 && !lands_at_once)).then_some((to, LastMove::Straight))
        }
        _ => Some(field.landed((at, last_move))),
    };
    let entrance = field.entrance(letter, Facing::North);
    let first = settled((field.step(entrance, GridPos::DOWN).unwrap_or(entrance), LastMove::Straight));
    let mut ways = HashMap::new();
    // Soft drop is slow, so it is tried only for what nothing else reaches.
    for moves in [&MOVES[..MOVES.len() - 1], &MOVES].into_iter().filter(|_| field.fits(entrance)) {
        let mut search = PressSearch::from(first);
        while let Some((piece, reached)) = search.visit(moves, |piece, key| pressed(piece, key).map(settled)) {
            if let Some(spot) = Spot::dropped(field, piece) {
                ways.entry(spot).or_insert_with(|| [search.presses_to(reached), vec![Key::Hard]].concat());
            }
        }
    }
    ways
}
