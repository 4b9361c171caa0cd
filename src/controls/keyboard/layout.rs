//! Asks the system for the keyboard's layout, so that hints are right before any key has been pressed.

use std::collections::BTreeMap;

use bevy::{prelude::*, window::WindowFocused};

use super::names::mark_for;
use crate::{app::tasks::BackgroundTask, platform::keyboard_layout, store::settings::KeyPosition};

/// The mark on each key, where the system has reported it.
#[derive(Resource, Default)]
pub(crate) struct SystemLayout {
    pub marks: BTreeMap<KeyPosition, String>,
    /// A key that typed another letter than the system had reported, and that letter.
    mismatch: Option<(KeyPosition, String)>,
    is_stale: bool,
}

impl SystemLayout {
    pub(super) fn contradicts(&self, position: KeyPosition, mark: &str) -> bool {
        self.marks.get(&position).is_some_and(|told| told != mark)
    }

    pub(super) fn read_again(&mut self, position: KeyPosition, mark: &str) {
        *self = Self { marks: default(), mismatch: Some((position, mark.into())), is_stale: true };
    }
}

/// Only a real window has a layout to ask for.
pub fn plugin(app: &mut App) {
    app.add_systems(Update, ask_for_layout);
}

/// Asks again when the window gains the focus or a key types an unexpected letter, since no event reports a new layout.
fn ask_for_layout(mut focus: MessageReader<WindowFocused>, mut layout: ResMut<SystemLayout>, mut commands: Commands) {
    if focus.read().filter(|change| change.focused).count() == 0 && !layout.is_stale {
        return;
    }
    layout.is_stale = false;
    if keyboard_layout::NEEDS_MAIN_THREAD {
        commands.run_system_cached(ask_on_main_thread);
    } else {
        commands.spawn(BackgroundTask::new(keyboard_layout::typed_letters, take_layout).on_io_pool());
    }
}

fn ask_on_main_thread(_: bevy::ecs::system::NonSendMarker, mut commands: Commands) {
    commands.run_system_cached_with(take_layout, keyboard_layout::typed_letters());
}

fn take_layout(In(letters): In<Option<Vec<(KeyCode, char)>>>, mut layout: ResMut<SystemLayout>) {
    let mark = |(code, letter): (KeyCode, char)| (KeyPosition(code), mark_for(&letter.to_string()));
    layout.marks = letters.into_iter().flatten().map(mark).collect();
    // What a key really typed outweighs what the system says: under Wayland, X11 may know another layout.
    if layout.mismatch.take().is_some_and(|(position, mark)| layout.contradicts(position, &mark)) {
        layout.marks.clear();
    }
}
