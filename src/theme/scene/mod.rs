//! Scenes: the pictures behind the boards and the menus.

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, de};

/// A scene as a theme's file describes it: what it shows, and in which colours.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub subject: Subject,
    /// From the top of the picture down to the horizon.
    pub sky: [Hex; 5],
    pub light: Hex,
    pub far: Hex,
    pub near: Hex,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Lake,
    Forest,
    Reef,
    Deep,
    Aurora,
    Storm,
    Moon,
    Dunes,
    Cavern,
    Orbit,
    Castle,
    Handheld,
    Grid,
}

/// A colour that is written as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hex(pub Color);

impl<'de> Deserialize<'de> for Hex {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Srgba::hex(String::deserialize(deserializer)?).map(|colour| Self(colour.into())).map_err(de::Error::custom)
    }
}
