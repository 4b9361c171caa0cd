//! The rules that the Gentle option gives a mode. Each set of them has a score table and medals of its own.

use std::sync::Arc;

use super::{Gentle, Settings};
use crate::{files::modes::Mode, rules::Rules};

impl Gentle {
    /// A mode as it is played with this choice.
    pub fn applied_to(self, mode: &Mode) -> Mode {
        match self {
            Self::Off => mode.clone(),
            _ => Mode { rules: Arc::new(mode.rules.gentle(self == Self::On)), ..mode.clone() },
        }
    }

    /// The choice that gives a mode these rules, if any does.
    pub fn giving(mode: &Mode, rules: &Rules) -> Option<Self> {
        Self::ALL.iter().copied().find(|gentle| *gentle.applied_to(mode).rules == *rules)
    }
}

impl Settings {
    /// A mode as the current player has chosen to play it.
    pub fn as_chosen(&self, mode: &Mode) -> Mode {
        self.play().gentle_in(&mode.id).applied_to(mode)
    }
}
