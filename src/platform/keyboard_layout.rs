//! Asks X11 or Windows which letter each key types. Wayland and macOS are not asked.

use bevy::prelude::*;

/// Whether only the window's own thread can ask. On Windows each thread has a layout of its own.
pub const NEEDS_MAIN_THREAD: bool = cfg!(windows);

/// The keys whose names depend on the layout, with their scan codes, which Linux and Windows share.
#[rustfmt::skip]
pub const LETTER_KEYS: [(KeyCode, u8); 38] = {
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

/// The letter of each of [`LETTER_KEYS`], or None if the system does not say. It waits for the X server.
#[cfg(target_os = "linux")]
pub fn typed_letters() -> Option<Vec<(KeyCode, char)>> {
    use x11rb::protocol::xkb::{ConnectionExt, ID, MapPart};

    /// X11 numbers keys from here.
    const FIRST_KEY: u8 = 8;
    // Connecting under Wayland could start an X server just to be asked.
    if std::env::var_os("WAYLAND_DISPLAY").is_some_and(|display| !display.is_empty()) {
        return None;
    }
    let (server, _) = x11rb::connect(None).ok()?;
    let keyboard = ID::USE_CORE_KBD.into();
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

/// The letter of each of [`LETTER_KEYS`]. Windows gives a Russian or Greek key its Latin letter, which such keyboards
/// have printed on them too.
#[cfg(windows)]
pub fn typed_letters() -> Option<Vec<(KeyCode, char)>> {
    use winsafe::{MapVirtualKey, co::MAPVK};

    let letter = |&(code, scan_code): &(KeyCode, u8)| {
        // The top bit marks a dead key.
        let typed = MapVirtualKey(MapVirtualKey(scan_code.into(), MAPVK::VSC_TO_VK), MAPVK::VK_TO_CHAR) & 0xffff;
        Some((code, char::from_u32(typed).filter(|&letter| letter != '\0')?))
    };
    Some(LETTER_KEYS.iter().filter_map(letter).collect())
}

#[cfg(not(any(target_os = "linux", windows)))]
pub fn typed_letters() -> Option<Vec<(KeyCode, char)>> {
    None
}
