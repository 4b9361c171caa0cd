//! The figures that the player can have beside the field.

use crate::{
    progress::Course,
    rules::{Action, Rules, keywords},
};

keywords! {
    pub enum Figure {
        /// The lead on the player's best game.
        Lead = "lead",
        BackToBack = "back-to-back",
        Pieces = "pieces",
        KeysAPiece = "keys-a-piece",
        Finesse = "finesse",
        Apm = "apm",
        Pps = "pps",
        Lines = "lines",
        Time = "time",
    }
}

impl Figure {
    /// Whether the figure means anything under these rules.
    pub fn suits(self, rules: &Rules) -> bool {
        match self {
            Self::Lead => Course::of(rules).is_race(),
            Self::Finesse => rules.has_finesse(),
            Self::BackToBack | Self::Apm => rules.scoring.has_spins(),
            _ => true,
        }
    }

    fn is_default(self, rules: &Rules) -> bool {
        match self {
            Self::Lead | Self::Finesse | Self::Lines | Self::Time => true,
            // The item slots take its room.
            Self::Pps => !rules.allows(Action::Item1),
            _ => false,
        }
    }
}

impl super::Settings {
    /// The figures of a mode's HUD, from the top down.
    pub fn figures(&self, mode: &str, rules: &Rules) -> Vec<Figure> {
        let chosen = self.hud.get(mode);
        let is_wanted =
            |figure: &Figure| chosen.map_or_else(|| figure.is_default(rules), |chosen| chosen.contains(figure));
        Figure::ALL.iter().copied().filter(|figure| figure.suits(rules) && is_wanted(figure)).collect()
    }
}
