//! Presses as a person makes them, and the fewest of them that reach each place on a field.

use std::collections::HashMap;

use crate::{position::Spot, rules::*};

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
    let mut inputs = Vec::new();
    let mut tick = PAUSE;
    for key in keys {
        inputs.push(Timed { tick: tick + PAUSE, input: Input::Press(key.action()) });
        tick += PAUSE + ticks_down(key);
        inputs.push(Timed { tick, input: Input::Release(key.action()) });
    }
    inputs
}

/// A field, and how a person's presses move a piece on it.
#[derive(Clone, Copy)]
pub(super) struct Steering<'a> {
    pub field: Field<'a>,
    pub rotation_system: RotationSystem,
    /// The piece has come down before each press.
    pub lands_at_once: bool,
}

type Moved = (Placement, LastMove);

impl Steering<'_> {
    fn settled(self, piece: Moved) -> Moved {
        if self.lands_at_once { self.field.landed(piece) } else { piece }
    }

    /// Where a new piece is before the first press. None if it has no room.
    pub fn first(self, letter: Letter) -> Option<Moved> {
        // The search offers no place for a piece that clutch would not lift, so here it may always be lifted.
        let entrance =
            Some(self.field.entrance_after(true, letter, Facing::North)).filter(|&at| self.field.fits(at))?;
        Some(self.settled((self.field.step(entrance, GridPos::DOWN).unwrap_or(entrance), LastMove::Straight)))
    }

    /// Where a key takes the piece. None if the key does nothing there.
    pub fn pressed(self, (at, last_move): Moved, key: Key) -> Option<Moved> {
        let moved = match (key.action().rotation(), key.action().side()) {
            (Some(rotation), _) => self.field.rotate(at, rotation, self.rotation_system),
            (_, Some(side)) => {
                let cells = if matches!(key, Key::Left | Key::Right) { 1 } else { u32::MAX };
                let (to, moved) = self.field.slide(at, side.step(), cells);
                // A falling piece would drop into the first gap on its way.
                (moved == 1 || (moved > 1 && !self.lands_at_once)).then_some((to, LastMove::Straight))
            }
            _ => Some(self.field.landed((at, last_move))),
        };
        moved.map(|piece| self.settled(piece))
    }
}

/// The keys for each place that a new piece can reach without a 180 or a move timed in mid-air.
pub(super) fn key_paths(steering: Steering, letter: Letter) -> HashMap<Spot, Vec<Key>> {
    const MOVES: [Key; 7] = [Key::Cw, Key::Ccw, Key::Left, Key::Right, Key::FarLeft, Key::FarRight, Key::Soft];
    let Some(first) = steering.first(letter) else { return HashMap::new() };
    let mut paths = HashMap::new();
    // Soft drop is slow, so it is tried only for what nothing else reaches.
    for moves in [&MOVES[..MOVES.len() - 1], &MOVES] {
        let mut search = PressSearch::from(first);
        while let Some((piece, reached)) = search.visit(moves, |piece, key| steering.pressed(piece, key)) {
            if let Some(spot) = Spot::dropped(steering.field, piece) {
                paths.entry(spot).or_insert_with(|| [search.presses_to(reached), vec![Key::Hard]].concat());
            }
        }
    }
    paths
}
