//! The game's name, built of blocks.

use bevy::prelude::*;

use super::{BlockStyle, Joins, Look, Painter};
use crate::rules::{GridPos, Tint};

/// Each digit is a place in the palette.
const NAME: [&str; 5] = [
    "22.22.0.66..6.1111.3...3.444.5...2..",
    "22222.0.666.6.1..1.3...3.4...5...2..",
    "2.2.2.0.6.666.1..1.3.3.3.44..5...2..",
    "2...2.0.6..66.1..1.33333.4...5...2..",
    "2...2.0.6...6.1111.33.33.444.555.222",
];
/// Room for the glow around the letters, in cells.
const MARGIN: f32 = 1.2;

impl Painter {
    /// Draws the game's name as large as fits, in the middle of `area`.
    pub fn logo(&mut self, area: Rect, look: Look) {
        let span = Vec2::new(NAME[0].len() as f32, NAME.len() as f32);
        let cell = (area.size() / (span + 2.0 * MARGIN)).min_element().floor().max(1.0);
        let corner = (area.center() - span * cell / 2.0).round();
        let tint_at = |pos: GridPos| {
            let mark = NAME.get(usize::try_from(-pos.y).ok()?)?.as_bytes().get(usize::try_from(pos.x).ok()?)?;
            Tint::ALL.get(char::from(*mark).to_digit(10)? as usize).copied()
        };
        let positions = (0..span.x as i32).flat_map(|x| (0..span.y as i32).map(move |y| GridPos::new(x, -y)));
        let blocks = positions.filter_map(|pos| {
            let min = corner + Vec2::new(pos.x as f32, -pos.y as f32) * cell;
            Some((pos, Rect::from_corners(min, min + cell), tint_at(pos)?))
        });
        for (_, place, tint) in blocks.clone() {
            self.halo(place.center(), cell * (MARGIN + 0.5), look.colour(tint), 0.22);
        }
        for (pos, place, tint) in blocks {
            self.joined_block(place, BlockStyle::Plain(tint), Joins::at(pos, |next| tint_at(next).is_some()), look);
        }
    }
}
