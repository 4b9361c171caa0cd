//! The colours of the interface, and each palette's colours for the pieces.

use bevy::color::Color;

use crate::{
    rules::{Team, Tint},
    store::settings::Palette,
};

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const PANEL: Color = hex(0x181d30);
pub const WELL: Color = hex(0x0a0c16);
pub const EDGE: Color = hex(0x363f60);
pub const TEXT: Color = hex(0xecf0fa);
pub const DIM: Color = hex(0x929cb8);
pub const ACCENT: Color = hex(0x5ee0c8);
pub const GOLD: Color = hex(0xf7cf46);
pub const ALARM: Color = hex(0xf2606e);

/// A team's colour. The first two are the pair that the most eyes tell apart, and each team also has a mark.
pub fn team(team: Team) -> Color {
    hex([0xffa040, 0x5cb4ff, 0x7ee08a, 0xff8ad8][team.get() as usize - 1])
}

impl Palette {
    /// `docs/settings.md` says how far apart the colours are held.
    pub fn colour(self, tint: Tint) -> Color {
        let colours: [u32; Tint::ALL.len()] = match self {
            Self::Standard => {
                [0x48cdeb, 0xf7cf46, 0xb270f0, 0x68d66e, 0xf2606e, 0x5680f5, 0xf89842, 0x6a728a, 0xecf0fa]
            }
            Self::Protanopia => {
                [0x08c1e2, 0xf5cc3c, 0x9f54b8, 0x78de7c, 0xed5e65, 0x206bfa, 0xdb7f20, 0x636c86, 0xf4f8ff]
            }
            Self::Deuteranopia => {
                [0x45ceec, 0xfdd344, 0x9c49ba, 0x7fe882, 0xd34a5c, 0x4c81fd, 0xcf7926, 0x6f7389, 0xebf0fa]
            }
            Self::Tritanopia => {
                [0x67ddfb, 0xfdd34a, 0xc175f8, 0x89ca56, 0xee5869, 0x627df0, 0xf99a42, 0x717387, 0xf0f4fd]
            }
            Self::HighContrast => {
                [0x00ffff, 0xffff00, 0xff5cff, 0x00ff30, 0xff4060, 0x4d8dff, 0xffa000, 0x909090, 0xffffff]
            }
        };
        hex(colours[tint as usize])
    }
}
