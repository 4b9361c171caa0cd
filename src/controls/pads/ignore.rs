//! The pads that a launcher asks games to leave alone, in SDL's variables. Steam names each pad that it shows as another.

use std::{env, io::Read};

use crate::platform::files::File;

/// The vendor and product of the pad that Steam shows in place of a real one.
const STEAM_VIRTUAL_PAD: (u16, u16) = (0x28de, 0x11ff);
/// A list's file is read up to this many bytes. Steam's lists have a few thousand.
const LONGEST_FILE: u64 = 1 << 20;

/// The pads to leave alone, by vendor and product.
#[derive(Debug, Default)]
pub struct IgnoredPads {
    ignored: Vec<(u16, u16)>,
    /// If there are any, all others are ignored.
    only: Vec<(u16, u16)>,
    allows_steam_pad: bool,
}

impl IgnoredPads {
    pub(super) fn from_environment() -> Self {
        Self::from_variables(|name| env::var(name).ok())
    }

    /// Reads SDL's variables. `variable` gives the value of one.
    pub fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let list = |name| variable(name).map(|value| products_in(&value)).unwrap_or_default();
        let is_on = |value: String| !["", "0", "false"].contains(&value.to_ascii_lowercase().as_str());
        Self {
            ignored: list("SDL_GAMECONTROLLER_IGNORE_DEVICES"),
            only: list("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT"),
            allows_steam_pad: variable("SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD").is_some_and(is_on),
        }
    }

    pub fn contains(&self, vendor: u16, product: u16) -> bool {
        let pad = (vendor, product);
        if pad == STEAM_VIRTUAL_PAD && self.allows_steam_pad {
            false
        } else if self.only.is_empty() {
            self.ignored.contains(&pad)
        } else {
            !self.only.contains(&pad)
        }
    }
}

/// The vendors and products in a list such as `0x054c/0x05c4,0x054c/0x09cc`, or in the file that `@PATH` names. As in
/// SDL, the numbers go in twos and anything may stand between them.
fn products_in(value: &str) -> Vec<(u16, u16)> {
    let mut bytes = Vec::new();
    match value.strip_prefix('@') {
        Some(path) => {
            File::open(path).and_then(|file| file.take(LONGEST_FILE).read_to_end(&mut bytes)).ok();
        }
        None => bytes.extend(value.as_bytes()),
    }
    let list = String::from_utf8_lossy(&bytes).to_ascii_lowercase();
    let number = |text: &str| u16::from_str_radix(text.split(|c: char| !c.is_ascii_hexdigit()).next()?, 16).ok();
    let numbers: Vec<Option<u16>> = list.split("0x").skip(1).map(number).collect();
    numbers.chunks_exact(2).filter_map(|pair| pair[0].zip(pair[1])).collect()
}
