//! The figures that the player can have beside the field.

use crate::{
    progress::{Course, Growth},
    rules::{Action, FrameControls, Rise, Rules, keywords},
    text::player::Player,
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

impl Growth {
    /// Whether a player who has come this far is shown a figure that they have not asked for.
    pub fn shows(self, figure: Figure) -> bool {
        match figure {
            Figure::Lines | Figure::Time => true,
            Figure::Pps | Figure::Lead | Figure::Pieces | Figure::PieceCounts => self >= Self::Speed,
            _ => self == Self::Everything,
        }
    }
}

impl super::Settings {
    /// The figures that the current player has grown into.
    pub fn growth(&self) -> Growth {
        self.growth_of(&self.player)
    }

    /// The figures that a player has grown into. One who is no beginner has them all from the start.
    pub fn growth_of(&self, player: &Player) -> Growth {
        let play = self.play_of(player);
        if play.experience.is_beginner() { play.growth } else { Growth::Everything }
    }

    /// The figures of a mode's HUD for the current player, from the top down.
    pub fn figures(&self, mode: &str, rules: &Rules) -> Vec<Figure> {
        let growth = self.growth();
        let is_wanted = |figure: Figure| match (self.own_figures(mode), self.hud.get(mode)) {
            (Some(own), _) => own.contains(&figure),
            // In a household they may be another player's choice.
            (None, Some(shared)) => shared.contains(&figure) && (self.players.is_empty() || growth.shows(figure)),
            (None, None) => figure.is_default(rules) && growth.shows(figure),
        };
        Figure::ALL.iter().copied().filter(|&figure| figure.suits(rules) && is_wanted(figure)).collect()
    }

    /// Keeps the current player's choice of a mode's figures. A beginner's choice changes nobody else's HUD.
    pub fn choose_figures(&mut self, mode: &str, figures: Vec<Figure>) {
        if self.own_figures(mode).is_some() || (self.growth().is_beginning() && !self.players.is_empty()) {
            self.play_mut().choices_in(mode).figures = Some(figures);
        } else {
            self.hud.insert(mode.into(), figures);
        }
    }

    fn own_figures(&self, mode: &str) -> Option<&Vec<Figure>> {
        self.play().modes.get(mode)?.figures.as_ref()
    }
}
