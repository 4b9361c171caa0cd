//! Asks the system for the keyboard's layout, so that hints are right before any key has been pressed.

use std::collections::BTreeMap;

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowFocused};

use super::names::mark_for;
use crate::{
    app::jobs::{Job, JobOutput, Pool, RunningJob},
    platform::keyboard_layout,
    store::settings::KeyPosition,
};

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
        self.marks.get(&position).is_some_and(|reported| reported != mark)
    }

    pub(super) fn read_again(&mut self, position: KeyPosition, mark: &str) {
        *self = Self { marks: default(), mismatch: Some((position, mark.into())), is_stale: true };
    }

    fn set_letters(&mut self, letters: KeyLetters) {
        let mark = |(code, letter): (KeyCode, char)| (KeyPosition(code), mark_for(&letter.to_string()));
        self.marks = letters.into_iter().flatten().map(mark).collect();
        // What a key really typed outweighs what the system says: under Wayland, X11 may know another layout.
        if self.mismatch.take().is_some_and(|(position, mark)| self.contradicts(position, &mark)) {
            self.marks.clear();
        }
    }
}

/// Only a real window has a layout to ask for.
pub fn plugin(app: &mut App) {
    app.add_systems(Update, ask_for_layout);
}

/// The letter of each key, or None if the system does not say.
type KeyLetters = Option<Vec<(KeyCode, char)>>;

/// The job that asks the system for its layout.
struct AskForLayout;

impl Job for AskForLayout {
    type Output = KeyLetters;
    const POOL: Pool = Pool::Io;

    fn run(self, output: &JobOutput<KeyLetters>) {
        output.send(keyboard_layout::typed_letters());
    }
}

/// Asks again when the window gains the focus or a key types an unexpected letter, since no event reports a new layout.
fn ask_for_layout(
    mut focus: MessageReader<WindowFocused>,
    mut layout: ResMut<SystemLayout>,
    mut commands: Commands,
    _main_thread: NonSendMarker,
) {
    if focus.read().filter(|change| change.focused).count() == 0 && !layout.is_stale {
        return;
    }
    layout.is_stale = false;
    if keyboard_layout::NEEDS_MAIN_THREAD {
        layout.set_letters(keyboard_layout::typed_letters());
    } else {
        commands.spawn(RunningJob::new(AskForLayout, take_layout));
    }
}

fn take_layout(In(letters): In<KeyLetters>, mut layout: ResMut<SystemLayout>) {
    layout.set_letters(letters);
}
