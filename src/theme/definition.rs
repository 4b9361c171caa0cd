//! A theme as its file in `assets/themes` describes it. `docs/themes.md` explains each key.

use bevy::prelude::*;
use serde::Deserialize;

use super::scene::{Hex, Scene};
use crate::{
    files::assets::{self, LazyAsset},
    rules::Tint,
    store::settings::Skin,
};

/// A scene with its colours, blocks, lettering, music and sounds.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    /// The name of the theme's file.
    #[serde(skip)]
    pub id: String,
    pub music: String,
    pub sounds: String,
    pub skin: Skin,
    pub frame: Frame,
    pub lettering: Lettering,
    pub accent: Hex,
    pub panel: Hex,
    pub well: Hex,
    #[serde(default)]
    pub own_colours: Vec<OwnColours>,
    pub scene: Option<Scene>,
}

/// Colours that go with a theme's own skin. They give way to a palette or a skin that the player has chosen.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnColours {
    pub well: Hex,
    pub pieces: [Hex; Tint::ALL.len()],
}

/// How wells and panels are edged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Frame {
    Plain,
    Glow,
    Neon,
    Pixel,
    Lcd,
}

/// The letters of call-outs and of the figures beside a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lettering {
    Slanted,
    Pixel,
    Dots,
    Striped,
}

static THEMES: LazyAsset<Vec<Theme>> = LazyAsset::new(|| read_themes().expect("the themes are tested"));

pub(super) fn read_themes() -> anyhow::Result<Vec<Theme>> {
    let mut themes = Vec::new();
    for (id, _) in assets::files_in("themes") {
        themes.push(Theme { id: id.into(), ..assets::try_data(&format!("themes/{id}.toml"))? });
    }
    Ok(themes)
}

impl Theme {
    pub fn all() -> &'static [Self] {
        &THEMES
    }

    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|theme| theme.id == id)
    }

    /// The colour of the window until the scene has been painted, or for good if there is none.
    pub fn background(&self) -> Color {
        self.scene.as_ref().map_or(self.well.0, |scene| scene.near.0)
    }
}

/// A theme equals only itself. One that has been edited is another theme with the same id, and is painted anew.
impl PartialEq for Theme {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
