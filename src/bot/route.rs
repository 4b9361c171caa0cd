//! Finds the presses that take a falling piece to a spot, by asking the game's own rules.

use std::collections::HashMap;

use crate::{position::Spot, rules::*};

/// What gravity does to a piece between two presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gravity {
    /// The piece stays in its row from one press to the next.
    Slow,
    /// The piece has landed before each press.
    Instant,
}

/// The shortest way to every spot from one place. Among equals, a piece shifts and rotates before it drops.
pub struct Routes {
    search: PressSearch<(Placement, LastMove), Action>,
    /// The first place from which a hard drop locks the piece in each spot.
    drops: HashMap<Spot, (Placement, Reached)>,
}

impl Routes {
    /// Finds the routes of a piece that may have just rotated. It looks no further once it has found `goal`.
    pub fn new(
        goal: Option<Spot>,
        field: Field,
        rotation_system: RotationSystem,
        from: (Placement, LastMove),
        gravity: Gravity,
    ) -> Self {
        const PRESSES: [Action; 6] = [Action::Cw, Action::Ccw, Action::Flip, Action::Left, Action::Right, Action::Soft];
        let presses: Vec<Action> = PRESSES.into_iter().filter(|&action| field.rules.allows(action)).collect();
        let settled = |piece| if gravity == Gravity::Instant { field.landed(piece) } else { piece };
        let pressed = |(at, _), action: Action| {
            let (to, last_move) = settled(match action.rotation() {
                Some(rotation) => field.rotate(at, rotation, rotation_system)?,
                None => (field.step(at, action.side().map_or(GridPos::DOWN, Side::step))?, LastMove::Straight),
            });
            // How the piece came matters only where it rests.
            Some((to, if field.rests(to) { last_move } else { LastMove::Straight }))
        };
        let mut search = PressSearch::from(settled(from));
        let mut drops = HashMap::new();
        while let Some((piece, reached)) = search.visit(&presses, pressed) {
            let Some(spot) = Spot::dropped(field, piece) else { continue };
            drops.entry(spot).or_insert((piece.0, reached));
            if goal == Some(spot) {
                break;
            }
        }
        Self { search, drops }
    }

    /// Taps that end in a hard drop, each with where the piece is before it. A soft drop is one row.
    pub fn steps(&self, spot: Spot) -> Option<Vec<(Placement, Action)>> {
        let &(last, reached) = self.drops.get(&spot)?;
        let way = self.search.path_to(reached).into_iter().map(|((before, _), action)| (before, action));
        Some(way.chain([(last, Action::Hard)]).collect())
    }
}
