//! Which theme the menus show, and which themes a round passes through.

use std::{collections::BTreeMap, num::NonZeroU32};

use anyhow::{Result, ensure};
use serde::{Deserialize, Deserializer, de};

use super::Theme;
use crate::{
    files::assets::{self, LazyAsset},
    rules::LINES_PER_LEVEL,
    store::settings::{Settings, ThemeChoice},
};

/// A scene is painted when it is this many lines away, which is more than any one clear.
const LINES_AHEAD: u32 = LINES_PER_LEVEL;

/// `assets/mode-themes.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ModeThemes {
    menus: ThemeId,
    others: Tour,
    modes: BTreeMap<String, Tour>,
}

/// The themes that a round passes through, and when it moves on to the next.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tour {
    themes: Vec<ThemeId>,
    change: Option<ThemeChange>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ThemeChange {
    /// The tour stays at its last theme.
    EveryLevels(NonZeroU32),
    /// After its last theme, the tour begins again.
    EveryLines(NonZeroU32),
}

struct ThemeId(&'static Theme);

impl<'de> Deserialize<'de> for ThemeId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Theme::named(&id).map(Self).ok_or_else(|| de::Error::custom(format!("there is no theme {id}")))
    }
}

static MODE_THEMES: LazyAsset<ModeThemes> = LazyAsset::new(|| read_mode_themes().expect("the tours are tested"));

fn read_mode_themes() -> Result<ModeThemes> {
    let file: ModeThemes = assets::try_data("mode-themes.toml")?;
    let is_whole = file.modes.values().chain([&file.others]).all(|tour| !tour.themes.is_empty());
    ensure!(is_whole, "mode-themes.toml: a list of themes is empty");
    Ok(file)
}

impl Tour {
    fn at(&self, level: u32, lines: u32) -> &'static Theme {
        let index = match self.change {
            None => 0,
            Some(ThemeChange::EveryLevels(levels)) => {
                ((level.saturating_sub(1) / levels) as usize).min(self.themes.len() - 1)
            }
            Some(ThemeChange::EveryLines(step)) => (lines / step) as usize % self.themes.len(),
        };
        self.themes[index].0
    }
}

impl Theme {
    /// Reads the themes and the tours through them, and gives the first fault.
    #[cfg(any(feature = "dev", feature = "internals"))]
    pub fn check_files() -> Result<()> {
        super::definition::read_themes()?;
        read_mode_themes()?;
        Ok(())
    }

    pub fn of_menus(settings: &Settings) -> &'static Self {
        chosen(settings).unwrap_or_else(Self::usual_for_menus)
    }

    /// This theme, or the one that the player has chosen to see everywhere.
    pub(super) fn unless_chosen(&'static self, settings: &Settings) -> &'static Self {
        chosen(settings).unwrap_or(self)
    }

    pub(super) fn usual_for_menus() -> &'static Self {
        MODE_THEMES.menus.0
    }

    pub fn of_round(settings: &Settings, mode: &str, level: u32, lines: u32) -> &'static Self {
        chosen(settings).unwrap_or_else(|| MODE_THEMES.modes.get(mode).unwrap_or(&MODE_THEMES.others).at(level, lines))
    }

    /// The theme that a round will show a level or a few lines from now.
    pub(super) fn soon_in_round(settings: &Settings, mode: &str, level: u32, lines: u32) -> &'static Self {
        Self::of_round(settings, mode, level.saturating_add(1), lines.saturating_add(LINES_AHEAD))
    }
}

fn chosen(settings: &Settings) -> Option<&'static Theme> {
    match settings.theme() {
        ThemeChoice::Auto => None,
        ThemeChoice::Only(id) => Theme::named(id),
    }
}
