//! The modes that a round can be played in.

use crate::{
    files::modes::{CLASSIC, Catalogue, Mode, VERSUS},
    rules::Measure,
    ui::Ui,
};

/// The modes that a round can be played in. Those that are made for rivals come first, and then the two usual races.
pub fn contests(catalogue: &Catalogue) -> Vec<Mode> {
    let mut listed: Vec<_> =
        catalogue.modes.iter().filter(|mode| mode.can_be_contested() && mode.id != CLASSIC).collect();
    listed.sort_by_key(|mode| !["sprint", "dig"].contains(&mode.id.as_str()));
    catalogue.for_rivals().chain(listed).map(Mode::contested).collect()
}

/// A sentence on how a round in this mode is won.
pub fn about_contest(ui: &Ui, mode: &Mode) -> String {
    match mode.rules.ranked_by {
        _ if mode.needs_rivals() && mode.id != VERSUS => ui.locale.word("mode-about", &mode.id),
        _ if !mode.rules.attack.race => ui.text("versus-about"),
        Measure::Time => ui.text("race-about-time"),
        _ if mode.rules.is_scored_race() => ui.text("race-about-result"),
        _ => ui.text("race-about-survival"),
    }
}
