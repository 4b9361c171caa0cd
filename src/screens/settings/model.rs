//! Where the player is on the settings screen, and what they can go back to.

use bevy::prelude::*;

use super::{bindings::BindingTable, typing::TypedValue};
use crate::{
    files::modes::{Catalogue, Mode},
    rules::{Side, keywords},
    store::settings::Settings,
    ui::cycled,
};

keywords! {
    /// A subject of the settings.
    pub enum Tab {
        General = "general",
        Handling = "handling",
        Keys = "keys",
        Buttons = "buttons",
        Pad = "pad",
        Figures = "figures",
        Sound = "sound",
        Theme = "theme",
        Picture = "picture",
        Access = "access",
    }
}

/// The settings screen's own state. The settings themselves are changed in place, so that each acts at once.
#[derive(Resource)]
pub struct SettingsScreen {
    pub(super) tab: Tab,
    /// The table that the keys tab shows.
    pub(super) key_table: BindingTable,
    pub(super) typed: Option<TypedValue>,
    /// The id of the mode that the figures and handling tabs speak of.
    mode: String,
    /// The settings as they were when the screen opened.
    before: Settings,
}

impl SettingsScreen {
    /// The screen at its first tab. `mode` is the id of the mode that is being played, or that was played last.
    pub fn new(settings: &Settings, mode: &str) -> Self {
        Self {
            tab: Tab::General,
            key_table: BindingTable::Keys,
            typed: None,
            mode: mode.into(),
            before: settings.clone(),
        }
    }

    pub(super) fn turn_tab(&mut self, by: i32) {
        self.tab = cycled(Tab::ALL, &self.tab, by);
    }

    pub(super) fn next_key_table(&mut self) {
        let tables =
            [BindingTable::Keys, BindingTable::HalfKeyboard(Side::Left), BindingTable::HalfKeyboard(Side::Right)];
        self.key_table = cycled(&tables, &self.key_table, 1);
    }

    /// The mode that the handling tab speaks of. It may be none of the catalogue's.
    pub(super) fn mode_id(&self) -> &str {
        &self.mode
    }

    /// The mode whose figures are shown: the screen's own, or the first if the catalogue does not list that.
    pub fn mode<'a>(&self, catalogue: &'a Catalogue) -> &'a Mode {
        catalogue.modes.iter().find(|mode| mode.id == self.mode).unwrap_or(&catalogue.modes[0])
    }

    pub fn turn_mode(&mut self, by: i32, catalogue: &Catalogue) {
        let ids: Vec<&String> = catalogue.modes.iter().map(|mode| &mode.id).collect();
        self.mode = cycled(&ids, &&self.mode(catalogue).id, by).clone();
    }

    /// The settings with every change since the screen opened undone. None if the player has changed nothing.
    pub fn undone(&self, settings: &Settings) -> Option<Settings> {
        // The size of the window and the names of keys change by themselves.
        let mut undone = self.before.clone();
        undone.key_names = settings.key_names.clone();
        undone.video.width = settings.video.width;
        undone.video.height = settings.video.height;
        (undone != *settings).then_some(undone)
    }
}
