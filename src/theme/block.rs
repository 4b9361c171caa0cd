//! Draws one block, in each skin.

use bevy::prelude::*;

use super::{Icon, Painter, colours, painter::within};
use crate::{
    rules::{Item, Letter, PieceSet, Tint},
    store::settings::{Palette, Settings, Skin},
};

/// The settings that pictures depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    pub skin: Skin,
    pub palette: Palette,
    pub patterns: bool,
    pub grid: bool,
}

impl Look {
    pub fn of(Settings { video, .. }: &Settings) -> Self {
        Self { skin: video.skin, palette: video.palette, patterns: video.patterns, grid: video.grid }
    }
}

/// What kind of block to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockStyle {
    Plain(Tint),
    Drill,
    Bomb,
}

impl BlockStyle {
    pub fn all() -> impl Iterator<Item = Self> {
        Tint::ALL.iter().copied().map(Self::Plain).chain([Self::Drill, Self::Bomb])
    }

    pub fn of(letter: Letter, set: &PieceSet) -> Self {
        match letter {
            Letter::DRILL => Self::Drill,
            Letter::BOMB => Self::Bomb,
            letter => Self::Plain(set.tint(letter)),
        }
    }

    pub fn tint(self) -> Tint {
        match self {
            Self::Plain(tint) => tint,
            Self::Drill => Tint::White,
            Self::Bomb => Tint::Red,
        }
    }
}

/// Mixes as paint programs do, which is how the colours were chosen.
fn mix(colour: Color, with: Color, share: f32) -> Color {
    colour.to_srgba().mix(&with.to_srgba(), share).into()
}

fn face_of(cell: Rect) -> Rect {
    cell.inflate(-(cell.width() / 30.0).round().max(0.5))
}

impl Painter {
    pub fn block(&mut self, cell: Rect, style: BlockStyle, look: Look) {
        let (face, size, colour) = (face_of(cell), cell.width(), look.palette.colour(style.tint()));
        let (at, radius) = (within(face), size * 0.16);
        let (light, dark) = (mix(colour, Color::WHITE, 0.45), mix(colour, Color::BLACK, 0.32));
        let has_mark = look.patterns || !matches!(style, BlockStyle::Plain(_));
        match look.skin {
            Skin::Glossy => {
                self.rect(face, radius, dark);
                self.rect(Rect::from_corners(face.min, at((1.0, 0.91))), radius, colour);
                if !has_mark {
                    self.rect(Rect::from_corners(at((0.14, 0.11)), at((0.86, 0.21))), radius, light);
                }
            }
            Skin::Bevel => {
                self.rect(face, 0.0, dark);
                self.polygon([(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)].map(at), light);
                self.rect(face.inflate(-(size * 0.13).round()), 0.0, colour);
            }
            Skin::Neon => {
                self.rect(face, radius, mix(colour, colours::WELL, 0.45));
                self.frame(face, radius, size * 0.13, colour);
                self.frame(face.inflate(-size * 0.04), radius, size * 0.04, light);
            }
            Skin::Flat => self.rect(face, 0.0, colour),
        }
        let ink = if look.skin == Skin::Neon { colours::TEXT } else { mix(colour, Color::BLACK, 0.75) };
        match style {
            BlockStyle::Drill => self.icon(face.inflate(-size * 0.08), Icon::Item(Item::Drill), ink),
            BlockStyle::Bomb => self.icon(face.inflate(-size * 0.08), Icon::Item(Item::Bomb), ink),
            BlockStyle::Plain(tint) if look.patterns => self.pattern(face.inflate(-size * 0.24), tint, ink),
            BlockStyle::Plain(_) => {}
        }
    }

    pub fn ghost(&mut self, cell: Rect, style: BlockStyle, look: Look) {
        let (face, colour) = (face_of(cell), look.palette.colour(style.tint()));
        let radius = if matches!(look.skin, Skin::Flat | Skin::Bevel) { 0.0 } else { cell.width() * 0.16 };
        self.rect(face, radius, mix(colour, colours::WELL, 0.85));
        self.frame(face, radius, (cell.width() / 15.0).round().max(1.0), mix(colour, colours::WELL, 0.15));
    }

    /// A mark for each colour, so that pieces can be told apart with no colour at all.
    fn pattern(&mut self, area: Rect, tint: Tint, ink: Color) {
        let (at, width) = (within(area), area.width() * 0.22);
        let strokes: &[&[(f32, f32)]] = match tint {
            Tint::Cyan => &[&[(0.0, 0.25), (1.0, 0.25)], &[(0.0, 0.75), (1.0, 0.75)]],
            Tint::Yellow => return self.ring(area.center(), area.width() * 0.42, width, ink),
            Tint::Purple => return self.polygon([(0.5, -0.05), (1.05, 0.95), (-0.05, 0.95)].map(at), ink),
            Tint::Green => &[&[(0.05, 0.95), (0.95, 0.05)]],
            Tint::Red => &[&[(0.05, 0.05), (0.95, 0.95)], &[(0.05, 0.95), (0.95, 0.05)]],
            Tint::Blue => return self.rect(area.inflate(-width / 3.0), 0.0, ink),
            Tint::Orange => &[&[(0.5, 0.0), (0.5, 1.0)], &[(0.0, 0.5), (1.0, 0.5)]],
            Tint::Grey => &[],
            Tint::White => return self.dot(area.center(), width, ink),
        };
        for stroke in strokes {
            self.line(stroke.iter().copied().map(at), width, ink);
        }
    }
}
