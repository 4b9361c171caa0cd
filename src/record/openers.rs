//! The ways in which a person begins their games, packed small enough for a [`Driver`](super::Driver) to carry.

use serde::{Deserialize, Serialize};

use crate::{
    position::{Kind, Spot, Stack},
    rules::{Facing, Spin, Stated, quoted},
};

/// The placements of two bags.
pub const OPENER_PIECES: usize = 14;
const MOST_OPENERS: usize = 6;
/// An opener's pieces rest below this row.
const OPENER_ROWS: u8 = 16;
const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];

/// The first placements of a game, in the order in which they were made, as they lie on a field with no garbage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Opener([u16; OPENER_PIECES]);

/// Up to six openers, the favourite first. In JSON each is a text of `place=` words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Openers([Opener; MOST_OPENERS]);

impl Opener {
    /// None unless there are one to fourteen placements, each with room on the field that the earlier ones leave.
    fn new(spots: &[Spot]) -> Option<Self> {
        if !(1..=OPENER_PIECES).contains(&spots.len()) {
            return None;
        }
        let mut opener = Self::default();
        let mut stack = Stack::default();
        for (packed, &spot) in opener.0.iter_mut().zip(spots) {
            if spot.y >= OPENER_ROWS || !stack.has_room_for(spot) {
                return None;
            }
            stack.place(spot);
            *packed = pack(spot)?;
        }
        Some(opener)
    }

    fn spots(self) -> Vec<Spot> {
        self.0.into_iter().map_while(unpack).collect()
    }

    fn parse(text: &str) -> Result<Self, String> {
        let spot = |word: &str| {
            let spot = match word.parse()? {
                Stated::Place { placement, spin } => Spot::of(placement, spin),
                _ => None,
            };
            spot.ok_or_else(|| format!("{} does not place a tetromino on the field", quoted(word)))
        };
        let spots: Vec<Spot> = text.split_whitespace().take(OPENER_PIECES + 1).map(spot).collect::<Result<_, _>>()?;
        Self::new(&spots).ok_or_else(|| {
            format!("an opener is 1 to {OPENER_PIECES} placements that have room, each below row {OPENER_ROWS}")
        })
    }
}

/// A spot in 15 bits, which are never all zero: its kind, facing, column, row and spin.
fn pack(Spot { kind, facing, x, y, spin }: Spot) -> Option<u16> {
    let spin = SPINS.iter().position(|&each| each == spin)? as u16;
    Some((kind as u16 + 1) | (facing as u16) << 3 | u16::from(x) << 5 | u16::from(y) << 9 | spin << 13)
}

fn unpack(packed: u16) -> Option<Spot> {
    let bits = |lowest: u16, count: u16| usize::from(packed >> lowest & ((1 << count) - 1));
    let kind = Kind::ALL[bits(0, 3).checked_sub(1)?];
    let (x, y) = (bits(5, 4) as u8, bits(9, 4) as u8);
    Some(Spot { kind, facing: Facing::ALL[bits(3, 2)], x, y, spin: SPINS[bits(13, 2)] })
}

impl Openers {
    /// The first six of these lines that can be played on an empty field.
    pub fn new<'a>(lines: impl IntoIterator<Item = &'a [Spot]>) -> Self {
        let mut openers = Self::default();
        for (kept, opener) in openers.0.iter_mut().zip(lines.into_iter().filter_map(Opener::new)) {
            *kept = opener;
        }
        openers
    }

    /// The placements of each opener.
    pub fn lines(self) -> impl Iterator<Item = Vec<Spot>> {
        self.0.into_iter().map(Opener::spots).filter(|line| !line.is_empty())
    }
}

impl TryFrom<Vec<String>> for Openers {
    type Error = String;

    fn try_from(texts: Vec<String>) -> Result<Self, String> {
        if texts.len() > MOST_OPENERS {
            return Err(format!("there are {} openers, and the limit is {MOST_OPENERS}", texts.len()));
        }
        let mut openers = Self::default();
        for (kept, text) in openers.0.iter_mut().zip(&texts) {
            *kept = Opener::parse(text)?;
        }
        Ok(openers)
    }
}

impl From<Openers> for Vec<String> {
    fn from(openers: Openers) -> Self {
        let word = |spot: Spot| Stated::Place { placement: spot.placement(), spin: spot.spin }.to_string();
        openers.lines().map(|line| line.into_iter().map(word).collect::<Vec<_>>().join(" ")).collect()
    }
}
