//! Piece shapes, read from drawings, and the sets that they come in.

use std::{fmt, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{Facing, GridPos, Within, drawn_cells, keywords, quoted};

const MAX_SIDE: usize = 8;

/// Names a piece within its set, and the blocks that it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "char", into = "char")]
pub struct Letter(char);

impl Letter {
    pub const GARBAGE: Self = Self('X');
    pub const DRILL: Self = Self('*');
    pub const BOMB: Self = Self('@');
    pub const BAR: Self = Self('I');
}

impl From<char> for Letter {
    fn from(letter: char) -> Self {
        Self(letter.to_ascii_uppercase())
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        letter.0
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.escape_debug().fmt(f)
    }
}

keywords! {
    /// A slot in the player's palette, named for its default colour.
    pub enum Tint {
        Cyan = "cyan",
        Yellow = "yellow",
        Purple = "purple",
        Green = "green",
        Red = "red",
        Blue = "blue",
        Orange = "orange",
        Grey = "grey",
        White = "white",
    }
}

keywords! {
    /// The point of a piece's centre cell that it rotates about.
    #[derive(Default)]
    pub enum Pivot {
        #[default]
        Centre = "centre",
        UpperLeft = "upper-left",
        UpperRight = "upper-right",
        LowerLeft = "lower-left",
        LowerRight = "lower-right",
    }
}

impl Pivot {
    fn rotate_clockwise(self, cell: GridPos) -> GridPos {
        // In half cells, so that a corner is a whole number.
        let (x, y) = match self {
            Self::Centre => (0, 0),
            Self::UpperLeft => (-1, 1),
            Self::UpperRight => (1, 1),
            Self::LowerLeft => (-1, -1),
            Self::LowerRight => (1, -1),
        };
        GridPos::new(cell.y + (x - y) / 2, (x + y) / 2 - cell.x)
    }
}

/// Cells as offsets from the centre, with the drawing that they were read from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shape {
    drawing: String,
    cells: Vec<GridPos>,
}

impl TryFrom<String> for Shape {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let rows: Vec<&str> = text.split_whitespace().take(MAX_SIDE + 1).collect();
        if rows.len() > MAX_SIDE || rows.iter().any(|row| row.chars().count() > MAX_SIDE) {
            return Err(format!("a drawing is at most {MAX_SIDE} rows of {MAX_SIDE} cells"));
        }
        let mut cells = Vec::new();
        let mut centres = Vec::new();
        for (GridPos { x, y }, mark) in drawn_cells(&rows) {
            if !matches!(mark, '#' | '@' | '+') {
                let mark = quoted(&mark.to_string());
                return Err(format!("{mark} in a drawing: use # (block), . (empty), @ (centre) or + (empty centre)"));
            }
            cells.extend(matches!(mark, '#' | '@').then_some(GridPos::new(x, y)));
            centres.extend(matches!(mark, '+' | '@').then_some(GridPos::new(-x, -y)));
        }
        match centres[..] {
            _ if cells.is_empty() => Err("a drawing needs at least one block".into()),
            [shift] => Ok(Self { drawing: rows.join("\n"), cells: cells.iter().map(|&cell| cell + shift).collect() }),
            _ => Err("a drawing needs exactly one centre: @ for a block, or + for an empty cell".into()),
        }
    }
}

impl From<Shape> for String {
    fn from(shape: Shape) -> Self {
        shape.drawing
    }
}

/// A piece as its file describes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PieceSpec {
    pub letter: Letter,
    #[serde(alias = "color")]
    pub colour: Tint,
    pub shape: Shape,
    #[serde(default)]
    pub pivot: Pivot,
    /// The states after one, two and three clockwise rotations, in place of those that the pivot gives. With fewer
    /// drawings the states repeat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub turned: Vec<Shape>,
    /// Kicks and corrects as far as the I does.
    #[serde(default)]
    pub long: bool,
    /// Can score as a T-spin.
    #[serde(default)]
    pub spins: bool,
    #[serde(default)]
    pub weight: Within<1, 100>,
}

/// A piece with its four states worked out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "PieceSpec", into = "PieceSpec")]
pub struct Piece {
    pub spec: PieceSpec,
    states: [Vec<GridPos>; 4],
}

impl From<PieceSpec> for Piece {
    fn from(spec: PieceSpec) -> Self {
        let mut cells = spec.shape.cells.clone();
        let states = [0, 1, 2, 3].map(|rotations: usize| {
            if !spec.turned.is_empty() {
                let drawn = (rotations % (spec.turned.len() + 1)).checked_sub(1);
                cells = drawn.map_or(&spec.shape, |index| &spec.turned[index]).cells.clone();
            }
            cells.sort();
            let rotated = cells.iter().map(|&cell| spec.pivot.rotate_clockwise(cell)).collect();
            std::mem::replace(&mut cells, rotated)
        });
        Self { spec, states }
    }
}

impl From<Piece> for PieceSpec {
    fn from(piece: Piece) -> Self {
        piece.spec
    }
}

impl Piece {
    /// Offsets from the origin, sorted.
    #[inline]
    pub fn cells(&self, facing: Facing) -> &[GridPos] {
        &self.states[facing as usize]
    }

    /// The lower left and upper right cells of the box around a state.
    pub fn bounds(&self, facing: Facing) -> (GridPos, GridPos) {
        let first = self.cells(facing)[0];
        self.cells(facing).iter().fold((first, first), |(low, high), cell| {
            (GridPos::new(low.x.min(cell.x), low.y.min(cell.y)), GridPos::new(high.x.max(cell.x), high.y.max(cell.y)))
        })
    }

    /// Where rotation has carried the centre cell. A piece that keeps its cells keeps its centre.
    pub fn centre(&self, facing: Facing) -> GridPos {
        let rotations = if self.cells(facing) == self.cells(Facing::North) { 0 } else { facing as usize };
        (0..rotations).fold(GridPos::default(), |centre, _| self.spec.pivot.rotate_clockwise(centre))
    }

    pub fn looks_the_same_upside_down(&self) -> bool {
        let outline = |facing| {
            let (low, _) = self.bounds(facing);
            self.cells(facing).iter().map(move |cell| (cell.x - low.x, cell.y - low.y))
        };
        outline(Facing::North).eq(outline(Facing::South))
    }
}

/// The pieces that a mode deals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Piece>", into = "Vec<Piece>")]
pub struct PieceSet(Vec<Piece>);

impl TryFrom<Vec<Piece>> for PieceSet {
    type Error = String;

    fn try_from(pieces: Vec<Piece>) -> Result<Self, String> {
        for (index, piece) in pieces.iter().enumerate() {
            let letter = piece.spec.letter;
            if !letter.0.is_ascii_alphanumeric() || letter == Letter::GARBAGE {
                return Err(format!(
                    "`{letter}` cannot name a piece: use A to Z (but not X, which is garbage) or 0 to 9"
                ));
            }
            let PieceSpec { shape, turned, .. } = &piece.spec;
            if !matches!(turned.len(), 0 | 1 | 3) || turned.iter().any(|state| state.cells.len() != shape.cells.len()) {
                return Err(format!(
                    "`turned` of piece {letter} takes one or three drawings, each with all its blocks"
                ));
            }
            if pieces[..index].iter().any(|earlier| earlier.spec.letter == letter) {
                return Err(format!("two pieces have the letter `{letter}`"));
            }
        }
        if pieces.is_empty() { Err("a set needs at least one piece".into()) } else { Ok(Self(pieces)) }
    }
}

impl From<PieceSet> for Vec<Piece> {
    fn from(set: PieceSet) -> Self {
        set.0
    }
}

/// The drill and the bomb, which every set has besides its own pieces.
static SINGLE_CELL: LazyLock<Piece> = LazyLock::new(|| {
    Piece::from(PieceSpec {
        letter: Letter::DRILL,
        colour: Tint::White,
        shape: Shape { drawing: "@".into(), cells: vec![GridPos::default()] },
        pivot: Pivot::Centre,
        turned: Vec::new(),
        long: false,
        spins: false,
        weight: Within::default(),
    })
});

impl PieceSet {
    pub fn iter(&self) -> impl Iterator<Item = &Piece> {
        self.0.iter()
    }

    pub fn has(&self, letter: Letter) -> bool {
        matches!(letter, Letter::DRILL | Letter::BOMB) || self.iter().any(|piece| piece.spec.letter == letter)
    }

    #[inline]
    pub fn get(&self, letter: Letter) -> &Piece {
        self.iter().find(|piece| piece.spec.letter == letter).unwrap_or_else(|| &SINGLE_CELL)
    }

    pub fn tint(&self, letter: Letter) -> Tint {
        if letter == Letter::GARBAGE { Tint::Grey } else { self.get(letter).spec.colour }
    }
}
