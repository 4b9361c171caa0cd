//! A press as a person makes it and a lesson names it: a tap, or a key held until it has done its work.

use super::{Action, keywords};

keywords! {
    /// A press, as finesse and the lessons count it.
    pub enum Key {
        Cw = "cw",
        Ccw = "ccw",
        Left = "left",
        Right = "right",
        FarLeft = "far-left",
        FarRight = "far-right",
        /// Soft drop, held until the piece lands.
        Soft = "soft",
        Hard = "hard",
        Hold = "hold",
    }
}

impl Key {
    pub fn action(self) -> Action {
        match self {
            Self::Cw => Action::Cw,
            Self::Ccw => Action::Ccw,
            Self::Left | Self::FarLeft => Action::Left,
            Self::Right | Self::FarRight => Action::Right,
            Self::Soft => Action::Soft,
            Self::Hard => Action::Hard,
            Self::Hold => Action::Hold,
        }
    }
}
