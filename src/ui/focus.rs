//! Which control has the focus, on the screen that is showing and on those that it covers.

use std::sync::atomic::{AtomicBool, Ordering};

use bevy::{platform::collections::HashMap, prelude::*};

use super::FocusKey;
use crate::app::{
    navigation::{GoToTitle, ScreenClosed},
    states::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_observer(move_focus).add_observer(forget_screen).add_observer(forget_all_screens);
}

/// Puts the focus on the control that has this key.
#[derive(Event, Clone)]
pub struct MoveFocus(pub FocusKey);

/// The control that a press uses.
///
/// Until the player moves or uses it, the focus is wherever the page suggests. So it follows data that is still loading.
#[derive(Resource, Default)]
pub struct Focus {
    screen: Screen,
    suggested: FocusKey,
    chosen: HashMap<Screen, FocusKey>,
    /// The page that is showing has asked for the focus, so it must be declared again when the focus moves.
    is_watched: AtomicBool,
    /// The control to which a pointer last brought the focus.
    pointed_at: Option<FocusKey>,
}

impl Focus {
    /// The key of the focused control. It is empty on a page with no controls.
    pub fn key(&self) -> &FocusKey {
        self.chosen.get(&self.screen).unwrap_or(&self.suggested)
    }

    pub fn move_to(&mut self, key: impl Into<FocusKey>) {
        self.chosen.insert(self.screen, key.into());
        self.pointed_at = None;
    }

    /// Notes that a pointer brought the focus to where it is. The page must not then scroll away from under it.
    pub(super) fn note_pointer(&mut self) {
        self.pointed_at = Some(self.key().clone());
    }

    pub(super) fn is_under_pointer(&self) -> bool {
        self.pointed_at.as_ref() == Some(self.key())
    }

    /// Returns the focus to the control that the page suggests.
    pub fn reset(&mut self) {
        self.reset_on(self.screen);
    }

    /// As [`Self::reset`], for a screen whose page may not have been declared yet.
    pub fn reset_on(&mut self, screen: Screen) {
        self.chosen.remove(&screen);
    }

    /// Keeps the focus where it is, even if the page comes to suggest another control.
    pub(super) fn hold(&mut self) {
        self.chosen.insert(self.screen, self.key().clone());
    }

    /// The focused key, for a page that must be declared again when it changes.
    pub(super) fn watch(&self) -> &FocusKey {
        self.is_watched.store(true, Ordering::Relaxed);
        self.key()
    }

    pub(super) fn is_watched(&self) -> bool {
        self.is_watched.load(Ordering::Relaxed)
    }

    pub(super) fn begin_page(&mut self, screen: Screen) {
        self.screen = screen;
        self.is_watched = AtomicBool::new(false);
    }

    /// Takes the page's suggestion, and returns to it if the chosen control is gone, as a deleted row is.
    pub(super) fn finish_page(&mut self, suggested: FocusKey, is_on_page: impl Fn(&FocusKey) -> bool) {
        self.suggested = suggested;
        if !is_on_page(self.key()) {
            self.reset();
        }
    }
}

fn move_focus(moved: On<MoveFocus>, mut focus: ResMut<Focus>) {
    focus.move_to(&moved.0);
}

fn forget_screen(closed: On<ScreenClosed>, mut focus: ResMut<Focus>) {
    focus.chosen.remove(&closed.0);
}

fn forget_all_screens(_: On<GoToTitle>, mut focus: ResMut<Focus>) {
    focus.chosen.clear();
}
