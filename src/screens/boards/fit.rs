//! Finds the largest cells with which the boards of a round fit a room.

use bevy::prelude::*;

use crate::view::hud::VersusPanels;

/// The room under a board, for its player's name.
pub const NAME_HEIGHT: f32 = 40.0;
/// The room above a small board, for the words that mark a target.
pub const SMALL_HEADROOM: f32 = 26.0;
/// A board has at least this width, for its name.
pub const NARROWEST: f32 = 56.0;
/// The gap between the small boards of a strip.
const STRIP_GAP: f32 = 2.0;
/// The most that the wells of a strip take of the height.
const STRIP_SHARE: f32 = 0.2;
const LARGEST_CELL: f32 = 34.0;
const SMALLEST_CELL: f32 = 4.0;
/// A small board's cell is at most this share of a large one's.
const SMALL_SHARE: f32 = 0.48;
/// With smaller cells than this, a large board gives up its full panels for their room.
const LEAST_FULL_CELL: f32 = 19.0;
/// A lower well has no room for a column of figures beside it.
const LEAST_FIGURES_HEIGHT: f32 = 220.0;

/// The boards that are to fit.
#[derive(Clone, Copy)]
pub struct BoardCount {
    /// The size of the largest well, in cells.
    pub span: Vec2,
    pub large: usize,
    pub small: usize,
    /// The small boards are one team, which must not be split over two rows.
    pub is_small_team: bool,
}

/// The sizes at which the boards fit.
#[derive(Clone, Copy)]
pub struct Fit {
    /// What stands beside each large board.
    pub panels: VersusPanels,
    pub cell: f32,
    pub small_cell: f32,
    pub large_columns: usize,
    pub small_columns: usize,
    /// The least gap between two small boards.
    pub gap: f32,
    /// The room above a large board, for a piece that has just come.
    pub headroom: f32,
}

impl BoardCount {
    /// The large boards in one row with their panels, and the small ones among them.
    pub fn side_by_side(self, room: Vec2) -> Fit {
        let [full, low, narrow] = [VersusPanels::Full, VersusPanels::Low, VersusPanels::Narrow]
            .map(|panels| self.side_by_side_with(room, panels));
        if full.cell >= LEAST_FULL_CELL {
            full
        } else if low.cell == narrow.cell && low.cell * self.span.y >= LEAST_FIGURES_HEIGHT {
            low
        } else {
            narrow
        }
    }

    /// The large boards in one row with these panels. The small ones take two rows, unless one lets boards be larger.
    pub fn side_by_side_with(self, room: Vec2, panels: VersusPanels) -> Fit {
        let [one, two] = [1, 2].map(|small_rows| self.with_small_rows(room, panels, small_rows));
        if self.is_small_team || (one.cell, one.small_cell) > (two.cell, two.small_cell) { one } else { two }
    }

    fn with_small_rows(self, room: Vec2, panels: VersusPanels, small_rows: usize) -> Fit {
        let gap = if room.x < 700.0 { 6.0 } else { 14.0 };
        let headroom = headroom_in(room);
        let height = room.y - headroom - NAME_HEIGHT;
        let small_columns = self.small.div_ceil(small_rows);
        let small_height =
            if self.small > small_columns { (height - NAME_HEIGHT - SMALL_HEADROOM) / 2.0 } else { height };
        let small_cell = |cell: f32| (cell * SMALL_SHARE).min(small_height / self.span.y);
        let cell = self.largest_cell(height, |cell| {
            let large = self.large as f32 * (self.width(cell, panels) + gap);
            let small = small_columns as f32 * (self.width(small_cell(cell), VersusPanels::Meter) + gap);
            large + small + gap <= room.x
        });
        Fit { panels, cell, small_cell: small_cell(cell), large_columns: self.large, small_columns, gap, headroom }
    }

    /// The small boards in a strip along the top, and the large ones under it, two to a row.
    pub fn stacked(self, room: Vec2) -> Fit {
        let small_width = room.x / self.small.max(1) as f32 - STRIP_GAP - VersusPanels::Meter.width(0.0);
        let small_cell = (Vec2::new(small_width, STRIP_SHARE * room.y) / self.span).min_element();
        let strip_height = if self.small > 0 { SMALL_HEADROOM + small_cell * self.span.y + NAME_HEIGHT } else { 0.0 };
        let large_columns = self.large.clamp(1, 2);
        let places = Vec2::new(large_columns as f32, self.large.div_ceil(large_columns) as f32);
        let place = (room - Vec2::Y * strip_height) / places;
        let headroom = headroom_in(place);
        let [full, narrow] = [VersusPanels::Full, VersusPanels::Narrow].map(|panels| {
            let cell =
                self.largest_cell(place.y - headroom - NAME_HEIGHT, |cell| self.width(cell, panels) + 8.0 <= place.x);
            Fit { panels, cell, small_cell, large_columns, small_columns: self.small, gap: STRIP_GAP, headroom }
        });
        // The size of the board matters more here than its figures.
        if full.cell >= LEAST_FULL_CELL.max(0.9 * narrow.cell) { full } else { narrow }
    }

    fn width(self, cell: f32, panels: VersusPanels) -> f32 {
        (self.span.x * cell + panels.width(cell)).max(NARROWEST)
    }

    /// The largest cell with which a well fits `height`, and `fits_width` holds.
    fn largest_cell(self, height: f32, fits_width: impl Fn(f32) -> bool) -> f32 {
        let mut cell = (height / self.span.y).min(LARGEST_CELL);
        while cell >= SMALLEST_CELL && !fits_width(cell) {
            cell -= 0.25;
        }
        cell
    }
}

fn headroom_in(room: Vec2) -> f32 {
    (0.09 * room.y).clamp(32.0, 50.0)
}
