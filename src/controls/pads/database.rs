//! SDL's database of pads.

use std::{collections::BTreeMap, env};

use crate::{files::assets, store::settings::PadMapping};

/// This system, as the database names it.
const PLATFORM: &str = match (cfg!(windows), cfg!(target_os = "macos")) {
    (true, _) => "Windows",
    (_, true) => "Mac OS X",
    _ => "Linux",
};
const GUID_DIGITS: usize = 32;
/// The digits of a GUID that give its vendor and product. The others give the bus and the version.
const PRODUCT_DIGITS: std::ops::Range<usize> = 8..20;

/// Each model's line, by its GUID.
#[derive(Default)]
pub struct MappingDatabase(BTreeMap<String, String>);

impl MappingDatabase {
    /// The built-in mappings, and over them any from `SDL_GAMECONTROLLERCONFIG`.
    pub fn load() -> Self {
        let own = env::var("SDL_GAMECONTROLLERCONFIG").unwrap_or_default();
        let built_in = assets::text("pads/gamecontrollerdb.txt").expect("the database is built in");
        Self::from_lines(built_in.lines().chain(own.lines()))
    }

    /// Passes over whatever is not a mapping, and the mappings of other systems.
    pub fn from_lines<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let is_guid = |guid: &str| guid.len() == GUID_DIGITS && guid.bytes().all(|digit| digit.is_ascii_hexdigit());
        let is_ours = |line: &&str| {
            let platform = line.split(',').find_map(|field| field.trim().strip_prefix("platform:"));
            platform.is_none_or(|platform| platform.trim().eq_ignore_ascii_case(PLATFORM))
        };
        let entries =
            lines.filter(is_ours).filter_map(|line| line.trim().split_once(',')).filter(|(guid, _)| is_guid(guid));
        Self(entries.map(|(guid, rest)| (guid.to_ascii_lowercase(), rest.into())).collect())
    }

    #[cfg(feature = "internals")]
    pub fn guids(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// A model's name and mapping.
    pub fn find(&self, guid: &str) -> Option<(&str, PadMapping)> {
        let (name, mapping) = self.0.get(guid)?.split_once(',')?;
        Some((name, mapping.parse().ok()?))
    }

    /// Other versions of the same product, and the same on another bus.
    pub(super) fn relatives(&self, guid: &str) -> impl Iterator<Item = (&str, PadMapping)> {
        let product = guid.get(PRODUCT_DIGITS).filter(|digits| digits.bytes().any(|digit| digit != b'0'));
        self.0.keys().filter(move |other| other.get(PRODUCT_DIGITS) == product).filter_map(|other| self.find(other))
    }
}
