//! Knows the well-known openers, whose gaps are left on purpose.

use std::{collections::BTreeMap, sync::LazyLock};

use crate::{
    files::assets,
    position::{COLUMNS, Spot, Stack},
    rules::{GridPos, drawn_cells},
};

pub struct Opener {
    pub name: String,
    /// The cells of each piece, sorted.
    pub pieces: Vec<Vec<GridPos>>,
    /// Every cell that the opener may fill.
    room: [u64; COLUMNS],
}

static BOOK: LazyLock<Vec<Opener>> = LazyLock::new(|| {
    let book: BTreeMap<String, Vec<String>> = assets::data("coach/openers.toml");
    book.iter().flat_map(|(name, drawings)| drawings.iter().flat_map(|drawing| Opener::drawn(name, drawing))).collect()
});

impl Opener {
    /// From rows of text, top row first: as drawn, and mirrored.
    pub fn drawn(name: &str, drawing: &str) -> [Self; 2] {
        [false, true].map(|is_mirrored| {
            let mut cells: BTreeMap<char, Vec<GridPos>> = BTreeMap::new();
            let mut room = [0; COLUMNS];
            for (GridPos { x, y }, mark) in drawn_cells(&Vec::from_iter(drawing.split_whitespace())) {
                let x = if is_mirrored { COLUMNS as i32 - 1 - x } else { x };
                room[x as usize] |= 1 << y;
                cells.entry(mark).or_default().push(GridPos::new(x, y));
            }
            cells.remove(&'*');
            cells.values_mut().for_each(|piece| piece.sort());
            Self { name: name.into(), pieces: cells.into_values().collect(), room }
        })
    }

    /// The opener that this placement builds on this stack, if there is one.
    pub(super) fn find(stack: &Stack, spot: Spot) -> Option<&'static Self> {
        BOOK.iter().find(|opener| {
            let fits = stack.columns().iter().zip(opener.room).all(|(column, room)| column & !room == 0);
            fits && opener.pieces.iter().any(|piece| *piece == spot.cells())
        })
    }
}
