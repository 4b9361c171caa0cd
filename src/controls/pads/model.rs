//! Finds the best mapping that there is for a model of pad.

use bevy::prelude::*;

use super::{
    database::MappingDatabase,
    guess, marks,
    numbering::{Numbering, PadDescription},
};
use crate::store::settings::{AxisEnd, PadMapping, PadMarks, RawInput, RawSource};

/// What is known of a pad before the player has set it up.
#[derive(Component, Clone, Debug)]
pub struct PadModel {
    pub guid: String,
    pub name: String,
    /// Whether the places of its buttons are only a guess.
    pub is_guessed: bool,
    pub marks: PadMarks,
    pub(super) mapping: PadMapping,
    pub(super) vendor: u16,
    pub(super) product: u16,
}

impl PadModel {
    pub fn identify(description: &PadDescription, database: &MappingDatabase) -> Self {
        let numbering = Numbering::new(description);
        let is_present = |source: RawSource| match source {
            RawSource::Input(input) => numbering.has(input),
            RawSource::Trigger(axis, _) => numbering.has(RawInput::Axis(axis, AxisEnd::Plus)),
        };
        let own_name = description.name.trim();
        let listed = database.find(&description.guid);
        let from_driver = guess::from_driver(description, &numbering).map(|mapping| (own_name, mapping));
        let is_guessed = listed.is_none() && from_driver.is_none();
        let has_driver = from_driver.is_some();
        // Different pads share cheap chips and their ids, so another version's mapping is used only if this pad has
        // every control that it names.
        let relative = || {
            database.relatives(&description.guid).find(|(_, mapping)| mapping.0.iter().all(|link| is_present(link.1)))
        };
        let (name, mut mapping) =
            listed.or(from_driver).or_else(relative).unwrap_or_else(|| (own_name, guess::from_numbers(&numbering)));
        mapping.0.retain(|link| is_present(link.1));
        guess::ensure_dpad(&mut mapping, &numbering);
        // A guessed pad shows numbers, since letters would name the wrong buttons. Drivers use an Xbox pad's letters.
        let marks =
            if is_guessed { None } else { marks::likely_marks(&format!("{name} {own_name}"), description.vendor) };
        Self {
            guid: description.guid.clone(),
            name: name.into(),
            is_guessed,
            marks: marks.unwrap_or(if has_driver { PadMarks::Xbox } else { PadMarks::Numbers }),
            mapping,
            vendor: description.vendor,
            product: description.product,
        }
    }
}
