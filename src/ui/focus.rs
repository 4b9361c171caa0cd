//! Which control has the focus, on the screen that is showing and on those that it covers.

use std::sync::atomic::{AtomicBool, Ordering};

use bevy::{platform::collections::HashMap, prelude::*};

use crate::app::{
    navigation::{GoToTitle, ScreenClosed},
    states::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .add_observer(|moved: On<MoveFocus>, mut focus: ResMut<Focus>| focus.move_to(moved.0))
        .add_observer(|closed: On<ScreenClosed>, mut focus: ResMut<Focus>| _ = focus.chosen.remove(&closed.0))
        .add_observer(|_: On<GoToTitle>, mut focus: ResMut<Focus>| focus.chosen.clear());
}

/// Puts the focus on the control that has this key.
#[derive(Event, Clone, Copy)]
pub struct MoveFocus(pub &'static str);

/// Until the player moves or uses it, the focus is wherever the page suggests. So it follows data that is still loading.
#[derive(Resource, Default)]
pub struct Focus {
    screen: Screen,
    suggested: String,
    chosen: HashMap<Screen, String>,
    /// The page that is showing has asked for the focus, so it must be declared again when the focus moves.
    is_watched: AtomicBool,
}

impl Focus {
    /// The key of the focused control. It is empty on a page with no controls.
    pub fn key(&self) -> &str {
        self.chosen.get(&self.screen).unwrap_or(&self.suggested)
    }

    pub fn move_to(&mut self, key: &str) {
        self.chosen.insert(self.screen, key.into());
    }

    /// Returns the focus to the control that the page suggests.
    pub fn reset(&mut self) {
        self.chosen.remove(&self.screen);
    }

    /// Keeps the focus where it is, even if the page comes to suggest another control.
    pub(super) fn hold(&mut self) {
        self.chosen.insert(self.screen, self.key().into());
    }

    /// The same as [`Focus::key`], for a page that shows something about the focused control.
    pub(super) fn watch(&self) -> &str {
        self.is_watched.store(true, Ordering::Relaxed);
        self.key()
    }

    pub(super) fn is_watched(&self) -> bool {
        self.is_watched.load(Ordering::Relaxed)
    }

    pub(super) fn begin_page(&mut self, screen: Screen) {
        (self.screen, self.is_watched) = (screen, default());
    }

    /// The chosen control may be gone from the page, as a deleted row is.
    pub(super) fn finish_page(&mut self, suggested: String, is_on_page: impl Fn(&str) -> bool) {
        self.suggested = suggested;
        if !is_on_page(self.key()) {
            self.reset();
        }
    }
}
