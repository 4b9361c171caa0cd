//! The settings of `[pad]`.

use serde::{Deserialize, Serialize};

use super::Percent;
use crate::rules::Within;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PadSettings {
    /// How far the stick must lean, in percent.
    pub dead_zone: Within<10, 90>,
    pub rumble: Percent,
    /// Whether d-pad up counts while left or right is down too.
    pub diagonal_drop: bool,
}

impl Default for PadSettings {
    fn default() -> Self {
        Self { dead_zone: Within::clamped(50), rumble: Within::clamped(60), diagonal_drop: false }
    }
}
