//! SDL's database of pads, as gilrs carries it.

use std::collections::BTreeMap;

use bevy::log::warn;

use crate::store::settings::PadMapping;

const GUID_DIGITS: usize = 32;
/// The digits of a GUID that give its vendor and product. The others give the bus and the version.
const PRODUCT_DIGITS: std::ops::Range<usize> = 8..20;

/// Each model's line, by its GUID.
#[derive(Default)]
pub struct MappingDatabase(BTreeMap<String, String>);

impl MappingDatabase {
    /// The mappings for this platform, with any from `SDL_GAMECONTROLLERCONFIG`.
    ///
    /// gilrs loses the signs, inversions and hats of a mapping as it applies it, and its `Debug` form is the only place
    /// that shows the lines as they were written. A test fails if a new version stops showing them.
    pub fn of_gilrs() -> Self {
        match gilrs::GilrsBuilder::new().with_force_feedback(false).build() {
            Ok(gilrs) => Self::from_lines(format!("{gilrs:?}").split('"')),
            Err(error) => {
                warn!("the database of pads is not available: {error}");
                Self::default()
            }
        }
    }

    /// Passes over whatever is not a mapping.
    pub fn from_lines<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let is_guid = |guid: &str| guid.len() == GUID_DIGITS && guid.bytes().all(|digit| digit.is_ascii_hexdigit());
        let entries = lines.filter_map(|line| line.split_once(',')).filter(|(guid, _)| is_guid(guid));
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
