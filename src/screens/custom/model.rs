//! The mode that is being made, and how its options change it.

use bevy::prelude::*;

use super::options::{OptionPage, RuleOption};
use crate::{
    files::modes::{Catalogue, Mode},
    rules::Rules,
    text::locale::Locale,
    ui::{cycled, stepped},
};

/// A mode that the player is making from another.
#[derive(Resource, Clone)]
pub struct CustomMode {
    /// The mode that the player started from.
    pub origin: Mode,
    pub name: String,
    pub rules: Rules,
    pub page: OptionPage,
    pub(super) is_saving: bool,
}

impl CustomMode {
    /// A copy of a mode. One of the player's own keeps its name.
    pub fn of(origin: &Mode, locale: &Locale, catalogue: &Catalogue) -> Self {
        let mut name = locale.mode_name(&origin.id, catalogue);
        if origin.path.is_none() {
            name = locale.with("custom-name", [("mode", name.into())]);
        }
        Self {
            origin: origin.clone(),
            name,
            rules: Rules::clone(&origin.rules),
            page: OptionPage::Game,
            is_saving: false,
        }
    }

    /// Starts again from the mode that lies `by` steps from the origin.
    pub fn turn_origin(&mut self, by: i32, locale: &Locale, catalogue: &Catalogue) {
        let modes: Vec<&Mode> = catalogue.all().collect();
        let index = modes.iter().position(|mode| mode.id == self.origin.id).unwrap_or(0);
        let origin = modes[stepped(index, by, modes.len())];
        *self = Self { is_saving: self.is_saving, ..Self::of(origin, locale, catalogue) };
    }

    pub fn turn_page(&mut self, by: i32) {
        self.page = cycled(OptionPage::ALL, &self.page, by);
    }

    /// The options of the page that mean something in the mode as it now is.
    pub fn options(&self) -> Vec<RuleOption> {
        RuleOption::ALL
            .iter()
            .copied()
            .filter(|option| option.page() == self.page && option.suits(&self.rules))
            .collect()
    }

    /// An option's value in words. A mode may have one that is none of those on offer.
    pub fn value(&self, option: RuleOption, locale: &Locale) -> String {
        let values = option.values(&self.origin.rules, locale);
        let current = values.into_iter().find(|value| value.applied_to(&self.rules).as_ref() == Some(&self.rules));
        current.map_or_else(|| locale.text("rule-as-mode"), |value| value.words)
    }

    /// Gives an option its nearest other value that still makes a game: the next for 1, and the one before for -1.
    pub fn turn(&mut self, option: RuleOption, by: i32, locale: &Locale) {
        let values = option.values(&self.origin.rules, locale);
        let results: Vec<Option<Rules>> = values.iter().map(|value| value.applied_to(&self.rules)).collect();
        let current = results.iter().position(|result| result.as_ref() == Some(&self.rules));
        let from = current.unwrap_or(if by > 0 { results.len() - 1 } else { 0 });
        for steps in 1..=results.len() as i32 {
            if let Some(rules) = &results[stepped(from, by * steps, results.len())]
                && *rules != self.rules
            {
                self.rules = rules.clone();
                return;
            }
        }
    }
}
