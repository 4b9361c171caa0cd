//! The directions and choices of the menus.

use bevy::prelude::*;

use super::Source;
use crate::store::settings::PadInput;

/// The menus' own keys and buttons. They cannot be rebound, so nobody can lock themselves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Extra,
    Erase,
    Previous,
    Next,
    /// These two come from the platform's shortcuts, also while a board is listening.
    Copy,
    Paste,
}

impl Nav {
    const ALL: [Self; 10] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Confirm,
        Self::Back,
        Self::Extra,
        Self::Erase,
        Self::Previous,
        Self::Next,
    ];

    /// Its keys and its buttons. Hints name the first of each.
    pub fn sources(self) -> (&'static [KeyCode], &'static [PadInput]) {
        use KeyCode as K;
        use PadInput as P;
        match self {
            Self::Up => (&[K::ArrowUp, K::KeyW], &[P::Up, P::StickUp]),
            Self::Down => (&[K::ArrowDown, K::KeyS], &[P::Down, P::StickDown]),
            Self::Left => (&[K::ArrowLeft, K::KeyA], &[P::Left, P::StickLeft]),
            Self::Right => (&[K::ArrowRight, K::KeyD], &[P::Right, P::StickRight]),
            Self::Confirm => (&[K::Enter, K::NumpadEnter], &[P::South]),
            Self::Back => (&[K::Escape], &[P::East]),
            Self::Extra => (&[K::Tab], &[P::North]),
            Self::Erase => (&[K::Backspace, K::Delete], &[P::West]),
            Self::Previous => (&[K::PageUp, K::Comma], &[P::LeftShoulder]),
            Self::Next => (&[K::PageDown, K::Period], &[P::RightShoulder]),
            Self::Copy | Self::Paste => (&[], &[]),
        }
    }

    pub(super) fn of(source: Source) -> Option<Self> {
        Self::ALL.into_iter().find(|nav| match source {
            Source::Key(key) => nav.sources().0.contains(&key.0),
            Source::Pad(_, input) => nav.sources().1.contains(&input),
        })
    }

    pub(super) fn repeats(self) -> bool {
        !matches!(self, Self::Confirm | Self::Back | Self::Extra | Self::Erase)
    }
}
