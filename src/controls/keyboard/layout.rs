//! Asks X11 or Windows for the keyboard's layout, so that hints are right before any key has been pressed.

use std::collections::BTreeMap;

use bevy::{prelude::*, window::WindowFocused};

use super::names::mark_for;
use crate::{app::tasks::BackgroundTask, store::settings::KeyPosition};

/// The keys whose names depend on the layout, with their scan codes, which Linux and Windows share.
#[rustfmt::skip]
pub(super) const LETTER_KEYS: [(KeyCode, u8); 38] = {
    use KeyCode::*;
    [
        (Minus, 12), (Equal, 13),
        (KeyQ, 16), (KeyW, 17), (KeyE, 18), (KeyR, 19), (KeyT, 20), (KeyY, 21), (KeyU, 22), (KeyI, 23), (KeyO, 24),
        (KeyP, 25), (BracketLeft, 26), (BracketRight, 27),
        (KeyA, 30), (KeyS, 31), (KeyD, 32), (KeyF, 33), (KeyG, 34), (KeyH, 35), (KeyJ, 36), (KeyK, 37), (KeyL, 38),
        (Semicolon, 39), (Quote, 40), (Backquote, 41), (Backslash, 43),
        (KeyZ, 44), (KeyX, 45), (KeyC, 46), (KeyV, 47), (KeyB, 48), (KeyN, 49), (KeyM, 50),
        (Comma, 51), (Period, 52), (Slash, 53), (IntlBackslash, 86),
    ]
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
    if cfg!(windows) {
        // Each thread has a layout of its own there, and only the window's is the player's.
        commands.run_system_cached(ask_on_main_thread);
    } else {
        commands.spawn(BackgroundTask::new(typed_letters, take_layout).on_io_pool());
    }
}

fn ask_on_main_thread(_: bevy::ecs::system::NonSendMarker, mut commands: Commands) {
    commands.run_system_cached_with(take_layout, typed_letters());
}

fn take_layout(In(letters): In<Option<Vec<(KeyCode, char)>>>, mut layout: ResMut<SystemLayout>) {
    let mark = |(code, letter): (KeyCode, char)| (KeyPosition(code), mark_for(&letter.to_string()));
    layout.marks = letters.into_iter().flatten().map(mark).collect();
    // What a key really typed outweighs what the system says: under Wayland, X11 may know another layout.
    if layout.mismatch.take().is_some_and(|(position, mark)| layout.contradicts(position, &mark)) {
        layout.marks.clear();
    }
}

#[cfg(target_os = "linux")]
fn typed_letters() -> Option<Vec<(KeyCode, char)>> {
    use x11rb::protocol::xkb::{ConnectionExt, ID, MapPart};

    /// X11 numbers keys from here.
    const FIRST_KEY: u8 = 8;
    // Connecting under Wayland could start an X server just to be asked.
    if std::env::var_os("WAYLAND_DISPLAY").is_some_and(|display| !display.is_empty()) {
        return None;
    }
    let ((server, _), keyboard) = (x11rb::connect(None).ok()?, ID::USE_CORE_KBD.into());
    server.xkb_use_extension(1, 0).ok()?.reply().ok()?;
    let group = u8::from(server.xkb_get_state(keyboard).ok()?.reply().ok()?.group);
    let request =
        server.xkb_get_map(keyboard, MapPart::KEY_SYMS, default(), 0, 0, 0, 0, 0, 0, 0, 0, default(), 0, 0, 0, 0, 0, 0);
    let reply = request.ok()?.reply().ok()?;
    let keys = reply.map.syms_rtrn?;
    let letter = |&(code, scan_code): &(KeyCode, u8)| {
        let key = keys.get(usize::from((scan_code + FIRST_KEY).checked_sub(reply.first_key_sym)?))?;
        let group = group.checked_rem(key.group_info & 0x0f)?;
        let symbol = key.syms.get(usize::from(group) * usize::from(key.width))?;
        Some((code, xkeysym::Keysym::new(*symbol).key_char()?))
    };
    Some(LETTER_KEYS.iter().filter_map(letter).collect())
}

/// Windows gives a Russian or Greek key its Latin letter, which such keyboards have printed on them too.
#[cfg(windows)]
fn typed_letters() -> Option<Vec<(KeyCode, char)>> {
    use winsafe::{MapVirtualKey, co::MAPVK};

    let letter = |&(code, scan_code): &(KeyCode, u8)| {
        // The top bit marks a dead key.
        let typed = MapVirtualKey(MapVirtualKey(scan_code.into(), MAPVK::VSC_TO_VK), MAPVK::VK_TO_CHAR) & 0xffff;
        Some((code, char::from_u32(typed).filter(|&letter| letter != '\0')?))
    };
    Some(LETTER_KEYS.iter().filter_map(letter).collect())
}

#[cfg(not(any(target_os = "linux", windows)))]
fn typed_letters() -> Option<Vec<(KeyCode, char)>> {
    None
}
