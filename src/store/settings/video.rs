//! The settings of `[video]`.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Percent;
use crate::{
    files::assets,
    rules::{Within, keywords, quoted, same_word},
};

keywords! {
    pub enum Renderer {
        /// `Software` on an adapter that is not a graphics card, and otherwise `Standard`.
        Auto = "auto",
        /// Bevy's own drawing and swap chain.
        Standard = "standard",
        /// Draws and sends only what has changed.
        Software = "software",
    }
}

keywords! {
    pub enum Skin {
        /// The theme's own skin.
        Auto = "auto",
        Glossy = "glossy",
        Bevel = "bevel",
        Neon = "neon",
        Flat = "flat",
        Pixel = "pixel",
        Lcd = "lcd",
    }
}

keywords! {
    pub enum Palette {
        Standard = "standard",
        Protanopia = "protanopia",
        Deuteranopia = "deuteranopia",
        Tritanopia = "tritanopia",
        HighContrast = "high-contrast",
    }
}

/// Which themes the player wants to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeChoice {
    /// Each mode shows its own themes.
    Auto,
    /// The id of a built-in theme, which is then shown everywhere.
    Only(&'static str),
}

impl ThemeChoice {
    const PLAIN: Self = Self::Only("plain");

    /// In the order in which the settings screen offers them.
    pub fn all() -> impl Iterator<Item = Self> {
        let themes = assets::files_in("themes").map(|(id, _)| Self::Only(id));
        [Self::Auto, Self::PLAIN].into_iter().chain(themes.filter(|&theme| theme != Self::PLAIN))
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Only(id) => id,
        }
    }
}

impl FromStr for ThemeChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::all().find(|choice| same_word(choice.word(), text)).ok_or_else(|| {
            format!("{} is not one of: {}", quoted(text), Self::all().map(Self::word).collect::<Vec<_>>().join(", "))
        })
    }
}

impl Serialize for ThemeChoice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.word())
    }
}

impl<'de> Deserialize<'de> for ThemeChoice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// The settings of `[video]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VideoSettings {
    pub renderer: Renderer,
    pub fullscreen: bool,
    /// Whether each frame waits for the display. If not, the newest whole frame is shown at each refresh.
    pub vsync: bool,
    /// Frames a second; 0 follows the display.
    pub frame_cap: Within<0, 1000>,
    pub width: Within<320, 8192>,
    pub height: Within<240, 8192>,
    /// The size of text and controls, in percent of the usual.
    pub interface_size: Within<70, 150>,
    pub ghost: bool,
    pub grid: bool,
    pub theme: ThemeChoice,
    /// The strength of sparks, flashes and shaking.
    pub effects: Percent,
    pub skin: Skin,
    pub palette: Palette,
    pub patterns: bool,
    pub reduced_motion: bool,
}

impl Default for VideoSettings {
    fn default() -> Self {
        Self {
            renderer: Renderer::Auto,
            fullscreen: false,
            vsync: false,
            frame_cap: Within::clamped(0),
            width: Within::clamped(1280),
            height: Within::clamped(720),
            interface_size: Within::clamped(100),
            ghost: true,
            grid: true,
            theme: ThemeChoice::Auto,
            effects: Within::clamped(100),
            skin: Skin::Auto,
            palette: Palette::Standard,
            patterns: false,
            reduced_motion: false,
        }
    }
}
