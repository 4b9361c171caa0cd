//! The opener book. Sparring partners play its openers, the trainer teaches them, and the review knows that their gaps
//! are left on purpose.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use super::solver::{Layout, Supply, Tile};
use crate::{
    files::assets,
    position::{COLUMNS, Kind, Moveset, Spot, Stack},
    rules::{GridPos, drawn_cells},
};

/// The mark of a block that an earlier bag left.
const EARLIER_BLOCK: char = 'X';
/// The mark of a cell that may be filled in any way.
const ANY_PIECE: char = '*';

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Book {
    opener: Vec<BookOpener>,
    shape: Vec<FurtherShape>,
}

/// A shape that the review knows and the trainer does not teach.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FurtherShape {
    name: String,
    field: String,
}

static BOOK: LazyLock<Book> = LazyLock::new(|| assets::data("coach/openers.toml"));

/// Every shape of the book, both ways round.
static SHAPES: LazyLock<Vec<OpenerShape>> = LazyLock::new(|| {
    let further = BOOK.shape.iter().map(|shape| (&shape.name, &shape.field));
    let first_bags = BOOK.opener.iter().map(|opener| (&opener.name, &opener.first.field));
    let drawings = further.chain(first_bags);
    drawings.flat_map(|(name, field)| Hand::BOTH.map(|hand| OpenerShape::drawn(name, field, hand))).collect()
});

/// The openers that the trainer teaches.
pub fn opener_book() -> &'static [BookOpener] {
    &BOOK.opener
}

/// The way round in which an opener is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    AsDrawn,
    Mirrored,
}

impl Hand {
    pub const BOTH: [Self; 2] = [Self::AsDrawn, Self::Mirrored];

    /// The sorted cells of each mark of a drawing, whose rows are parted by white space, top row first.
    fn cells_by_mark(self, drawing: &str) -> BTreeMap<char, Vec<GridPos>> {
        let rows: Vec<&str> = drawing.split_whitespace().collect();
        let mut cells: BTreeMap<char, Vec<GridPos>> = BTreeMap::new();
        for (pos, mark) in drawn_cells(&rows) {
            let x = if self == Self::Mirrored { COLUMNS as i32 - 1 - pos.x } else { pos.x };
            cells.entry(mark).or_default().push(GridPos::new(x, pos.y));
        }
        for piece in cells.values_mut() {
            piece.sort();
        }
        cells
    }
}

/// An opener: its first bag, and the ways to go on from it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BookOpener {
    pub id: String,
    /// What the review calls it.
    name: String,
    first: Drawing,
    /// Each is one way to go on, a drawing for each bag. With none, the opener goes on to a perfect clear.
    #[serde(default)]
    follow_ups: Vec<Vec<Drawing>>,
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
        Hand::BOTH.into_iter().filter(can_build).collect()
    }
}

/// The field when a bag has been played, before the rows that it fills have cleared.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Drawing {
    /// A letter is a piece, and a small letter a second piece of its kind.
    field: String,
    /// The lines that the piece drawn as `T` clears with a spin.
    #[serde(default)]
    spin: u8,
}

impl Drawing {
    /// The places of its pieces. Panics if a letter does not have its piece's shape, which a test of the book rules out.
    fn layout(&self, hand: Hand) -> Layout {
        let mut cells = hand.cells_by_mark(&self.field);
        let blocks = cells.remove(&EARLIER_BLOCK).unwrap_or_default();
        let mut tiles = Vec::new();
        for (mark, cells) in cells {
            let drawn = Kind::of(mark.into()).expect(&self.field);
            let kind = if hand == Hand::Mirrored { drawn.mirrored() } else { drawn };
            let mut tile = Tile::on(kind, &cells).expect(&self.field);
            tile.spin_lines = if mark == 'T' { self.spin } else { 0 };
            tiles.push(tile);
        }
        Layout::new(Stack::from_fn(|pos| blocks.contains(&pos)), &tiles)
    }
}

/// An opener as the review looks for it on a field.
pub struct OpenerShape {
    pub name: String,
    /// The cells of each piece, sorted.
    pub pieces: Vec<Vec<GridPos>>,
    /// Every cell that the opener may fill.
    room: Stack,
}

impl OpenerShape {
    /// The shape of a drawing, whose rows are parted by white space, top row first.
    pub fn drawn(name: &str, drawing: &str, hand: Hand) -> Self {
        let mut cells = hand.cells_by_mark(drawing);
        let room = Stack::from_fn(|pos| cells.values().any(|piece| piece.contains(&pos)));
        cells.remove(&ANY_PIECE);
        Self { name: name.into(), pieces: cells.into_values().collect(), room }
    }

    /// The opener that this placement builds on this stack, if there is one.
    pub fn find(stack: &Stack, spot: Spot) -> Option<&'static Self> {
        let cells = spot.cells();
        SHAPES.iter().find(|shape| shape.pieces.iter().any(|piece| *piece == cells) && shape.is_begun_on(stack))
    }

    /// Whether a stack is the opener with some pieces missing. Any low stack may happen to lie within its outline, so
    /// each piece's place must also be wholly filled or wholly empty.
    fn is_begun_on(&self, stack: &Stack) -> bool {
        let is_within = stack.rows().iter().enumerate().all(|(y, row)| row & !self.room.row(y) == 0);
        let is_whole_or_missing = |piece: &Vec<GridPos>| {
            let filled = piece.iter().filter(|&&cell| stack.is_solid(cell)).count();
            filled == 0 || filled == piece.len()
        };
        is_within && self.pieces.iter().all(is_whole_or_missing)
    }
}
