//! The settings of `[pad]`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{PadMapping, Percent};
use crate::rules::{Within, keywords};

/// The settings of `[pad]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PadSettings {
    /// How far the stick must lean, in percent.
    pub dead_zone: Within<10, 90>,
    pub rumble: Percent,
    /// Whether d-pad up counts while left or right is down too.
    pub diagonal_drop: bool,
    /// What the player has chosen for each model of pad, by its GUID.
    pub models: BTreeMap<String, ModelSettings>,
}

impl Default for PadSettings {
    fn default() -> Self {
        Self {
            dead_zone: Within::clamped(50),
            rumble: Within::clamped(60),
            diagonal_drop: false,
            models: BTreeMap::new(),
        }
    }
}

impl PadSettings {
    /// Changes the choices for one model. A model with no choices leaves no table in the file.
    pub fn change_model(&mut self, guid: &str, change: impl FnOnce(&mut ModelSettings)) {
        change(self.models.entry(guid.into()).or_default());
        self.models.retain(|_, own| *own != ModelSettings::default());
    }
}

/// The player's choices for one model of pad. The game works out whatever is not given here.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ModelSettings {
    pub mapping: Option<PadMapping>,
    pub marks: Option<PadMarks>,
}

keywords! {
    /// What is printed on a pad's buttons.
    pub enum PadMarks {
        Xbox = "xbox",
        PlayStation = "playstation",
        Nintendo = "nintendo",
        /// A, B, X and Y where an Xbox pad has them, with L and R and no triggers.
        Retro = "retro",
        /// A, B, X and Y. The other buttons go by their numbers, since no two mappings agree on their places.
        Sega = "sega",
        Numbers = "numbers",
    }
}
