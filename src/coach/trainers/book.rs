//! The opener trainer's book: each opener's first bag and its follow-ups, as drawn and mirrored.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use crate::{
    coach::solver::{Layout, Supply, Tile},
    files::assets,
    position::{COLUMNS, Kind, Moveset, Stack},
    rules::{GridPos, drawn_cells},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    AsDrawn,
    Mirrored,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BookOpener {
    pub id: String,
    first: Drawing,
    /// Each is one way to go on, a drawing for each bag. With none, the opener goes on to a perfect clear.
    #[serde(default)]
    follow_ups: Vec<Vec<Drawing>>,
}

/// The field when a bag has been played, before the rows that it fills have cleared.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drawing {
    /// `X` is an earlier block. A small letter is a second piece of its kind.
    pub field: String,
    /// The lines that the piece drawn as `T` clears with a spin.
    #[serde(default)]
    pub spin: u8,
}

static BOOK: LazyLock<Vec<BookOpener>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        opener: Vec<BookOpener>,
    }

    assets::data::<File>("trainers/openers.toml").opener
});

pub fn opener_book() -> &'static [BookOpener] {
    &BOOK
}

impl BookOpener {
    pub fn first_bag(&self, hand: Hand) -> Layout {
        self.first.layout(hand)
    }

    pub fn follow_ups(&self, hand: Hand) -> Vec<Vec<Layout>> {
        self.follow_ups.iter().map(|bags| bags.iter().map(|drawing| drawing.layout(hand)).collect()).collect()
    }

    /// The ways round in which a first bag can build it.
    pub fn hands_for(&self, bag: &[Kind]) -> Vec<Hand> {
        let supply = Supply::new(bag.iter().copied(), true);
        let can_build = |&hand: &Hand| self.first_bag(hand).order(supply, Moveset::default()).is_some();
        [Hand::AsDrawn, Hand::Mirrored].into_iter().filter(can_build).collect()
    }
}

impl Drawing {
    /// Panics if a letter does not have its piece's shape, which a test of the book rules out.
    pub fn layout(&self, hand: Hand) -> Layout {
        let mut cells: BTreeMap<char, Vec<GridPos>> = BTreeMap::new();
        for (pos, mark) in drawn_cells(&Vec::from_iter(self.field.split_whitespace())) {
            let x = if hand == Hand::Mirrored { COLUMNS as i32 - 1 - pos.x } else { pos.x };
            cells.entry(mark).or_default().push(GridPos::new(x, pos.y));
        }
        let blocks = cells.remove(&'X').unwrap_or_default();
        let tile = |(mark, mut cells): (char, Vec<GridPos>)| {
            cells.sort();
            let kind = Kind::of(mark.to_ascii_uppercase().into())
                .map(|kind| if hand == Hand::Mirrored { kind.mirrored() } else { kind });
            let mut tile = kind.and_then(|kind| Tile::on(kind, &cells)).expect(&self.field);
            tile.spin_lines = if mark == 'T' { self.spin } else { 0 };
            tile
        };
        Layout::new(Stack::from_fn(|pos| blocks.contains(&pos)), &Vec::from_iter(cells.into_iter().map(tile)))
    }
}
