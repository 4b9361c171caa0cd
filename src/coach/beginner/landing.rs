//! What a piece does where it lands, and where a beginner can land one, on a field of any size and with any pieces.

use crate::rules::{Bitboard, Facing, Field, GridPos, Key, Letter, Placement, PressSearch, Rows};

/// A piece at rest, and what it does to the field.
#[derive(Clone, Debug)]
pub(super) struct Landing {
    pub placement: Placement,
    /// Sorted, so the first is in the leftmost column.
    pub cells: Vec<GridPos>,
    pub full_rows: Rows,
    /// The empty cells that were open from above, and that it leaves covered.
    pub gaps: Vec<GridPos>,
    /// Whether it lies under other blocks.
    pub is_covered: bool,
    /// How high it lies and how uneven it leaves the stack. The place with less is the more snug.
    pub awkwardness: i32,
}

impl Landing {
    pub fn on(field: Field, placement: Placement) -> Self {
        let cells: Vec<GridPos> = field.rules.cells(placement).collect();
        let mut after = field.blocks.clone();
        for &cell in &cells {
            after.fill(cell, false);
        }
        let full_rows = after.full_rows();

        let mut gaps = Vec::new();
        for roof in cells.iter().filter(|cell| !full_rows.contains(cell.y)) {
            let under = (column_height(field.blocks, roof.x)..roof.y).map(|y| GridPos::new(roof.x, y));
            gaps.extend(under.filter(|&pos| !after.is_solid(pos)));
        }
        gaps.sort();
        gaps.dedup();

        let heights: Vec<i32> = (0..field.rules.width()).map(|x| column_height(&after, x)).collect();
        let steps: i32 = heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
        Self {
            placement,
            full_rows,
            gaps,
            is_covered: cells.iter().any(|cell| cell.y < column_height(field.blocks, cell.x)),
            awkwardness: cells.iter().map(|cell| cell.y).sum::<i32>() + 2 * steps,
            cells,
        }
    }

    pub fn lines(&self) -> u32 {
        self.full_rows.count()
    }

    /// Its lowest row.
    pub fn bottom(&self) -> i32 {
        self.cells.iter().map(|cell| cell.y).min().unwrap_or_default()
    }

    /// Whether the two are rotated alike, to the eye.
    pub fn has_shape_of(&self, other: &Self) -> bool {
        let outline = |landing: &Self| -> Vec<(i32, i32)> {
            let first = landing.cells[0];
            landing.cells.iter().map(|cell| (cell.x - first.x, cell.y - first.y)).collect()
        };
        outline(self) == outline(other)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.cells.iter().any(|cell| other.cells.contains(cell))
    }
}

/// The rows of a column up to its highest block.
fn column_height(blocks: &Bitboard, x: i32) -> i32 {
    blocks.rows().iter().rposition(|row| row >> x & 1 == 1).map_or(0, |y| y as i32 + 1)
}

/// The number of empty cells that have a block above them.
pub(super) fn covered_cells(field: Field) -> i32 {
    let in_column = |x| {
        let height = column_height(field.blocks, x);
        height - field.blocks.blocks_below(GridPos::new(x, height))
    };
    (0..field.rules.width()).map(in_column).sum()
}

/// The places inside the field that leave no gap, and that taps of the keys reach while the piece falls
/// `rows_a_press` after each. None of them needs a slide under other blocks.
pub(super) fn tidy_landings(field: Field, letter: Letter, rows_a_press: u32) -> Vec<Landing> {
    const PRESSES: [Key; 5] = [Key::Left, Key::Right, Key::Cw, Key::Ccw, Key::Soft];
    let entrance = field.entrance(letter, Facing::North);
    if !field.fits(entrance) {
        return Vec::new();
    }
    let fallen = |placement| field.slide(placement, GridPos::DOWN, rows_a_press).0;
    let pressed = |at, key: Key| {
        let moved = match (key.action().side(), key.action().rotation()) {
            (Some(side), _) => field.step(at, side.step())?,
            (_, Some(rotation)) => field.rotate(at, rotation, field.rules.moves.turning)?.0,
            _ => field.step(at, GridPos::DOWN)?,
        };
        Some(fallen(moved))
    };
    let mut search = PressSearch::from(fallen(entrance));
    let mut landings = Vec::new();
    while let Some((placement, _)) = search.visit(&PRESSES, pressed) {
        if field.rests(placement) && field.rules.cells(placement).all(|cell| cell.y < field.rules.height()) {
            landings.push(Landing::on(field, placement));
        }
    }
    landings.retain(|landing| landing.gaps.is_empty() && (!landing.is_covered || letter == Letter::DRILL));
    landings
}
