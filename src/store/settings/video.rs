//! The settings of `[video]`.

use serde::{Deserialize, Serialize};

use crate::rules::{Within, keywords};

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
        Glossy = "glossy",
        Bevel = "bevel",
        Neon = "neon",
        Flat = "flat",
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VideoSettings {
    pub renderer: Renderer,
    pub fullscreen: bool,
    pub vsync: bool,
    /// Frames a second; 0 follows the display.
    pub frame_cap: Within<0, 1000>,
    pub width: Within<320, 8192>,
    pub height: Within<240, 8192>,
    pub interface_size: Within<70, 110>,
    pub ghost: bool,
    pub grid: bool,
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
            skin: Skin::Glossy,
            palette: Palette::Standard,
            patterns: false,
            reduced_motion: false,
        }
    }
}
