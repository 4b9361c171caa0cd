//! The modes that a round can be played in.

use crate::{
    files::modes::{self, CLASSIC, Catalogue, Mode},
    rules::Measure,
    ui::Ui,
};

/// The modes that a round can be played in. Versus and the two usual races come first.
pub fn contests(catalogue: &Catalogue) -> Vec<Mode> {
    let mut listed: Vec<_> =
        catalogue.modes.iter().filter(|mode| mode.can_be_contested() && mode.id != CLASSIC).collect();
    listed.sort_by_key(|mode| !["sprint", "dig"].contains(&mode.id.as_str()));
    [modes::versus()].into_iter().chain(listed).map(Mode::contested).collect()
}

/// A sentence on how a round in this mode is won.
pub fn about_contest(ui: &Ui, mode: &Mode) -> String {
    match mode.rules.ranked_by {
        _ if !mode.rules.attack.race => ui.text("versus-about"),
        Measure::Time => ui.text("race-about-time"),
        _ if mode.rules.is_scored_race() => ui.text("race-about-result"),
        _ => ui.text("race-about-survival"),
    }
}
