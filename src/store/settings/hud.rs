//! The figures that the player can have beside the field.

use crate::{
    progress::Course,
    rules::{Action, FrameControls, Rise, Rules, keywords},
};

/// The panel of piece counts has room for this many.
const MOST_COUNTED_PIECES: usize = 8;

keywords! {
    pub enum Figure {
        /// The lead on the player's best game.
        Lead = "lead",
        /// How many of each piece have been played.
        PieceCounts = "piece-counts",
        /// The keys that are down.
        Inputs = "inputs",
        /// How full auto-shift is.
        Charge = "charge",
        /// The score at each rise in speed.
        Transitions = "transitions",
        /// The share of the lines that were cleared four at a time.
        QuadRate = "quad-rate",
        Drought = "drought",
        Burned = "burned",
        TapRate = "tap-rate",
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
    /// Whether it is a label over one number. The others have panels of their own.
    pub fn is_number(self) -> bool {
        !matches!(self, Self::Lead | Self::PieceCounts | Self::Inputs | Self::Charge | Self::Transitions)
    }

    /// Whether the figure means anything under these rules.
    pub fn suits(self, rules: &Rules) -> bool {
        match self {
            Self::Lead => Course::of(rules).is_race(),
            Self::Finesse => rules.has_finesse(),
            Self::BackToBack | Self::Apm => rules.scoring.has_spins(),
            Self::Inputs | Self::Charge => rules.frames.is_some(),
            Self::PieceCounts | Self::Transitions | Self::QuadRate | Self::Drought | Self::Burned | Self::TapRate => {
                rules.levels.rise == Rise::Nes && rules.pieces.set.iter().count() <= MOST_COUNTED_PIECES
            }
            _ => true,
        }
    }

    fn is_default(self, rules: &Rules) -> bool {
        match self {
            Self::Lead | Self::Finesse | Self::Lines | Self::Time => true,
            // The item slots take its room, and so do the figures of the modes that run by frames.
            Self::Pps => !rules.allows(Action::Item1) && rules.frames.is_none(),
            Self::BackToBack | Self::Pieces | Self::KeysAPiece | Self::Apm => false,
            _ => rules.frame_controls() == Some(FrameControls::Nes),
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
