//! The mode that a round is played in, and the choices that go with it.

use super::Lobby;
use crate::{
    files::modes::{self, CLASSIC, Catalogue, Mode},
    position::Moveset,
    rules::{Handling, Measure},
    screens::{dialog::Dialog, game, modes::level_choice},
    ui::{Element, Ui, cycled, edit_with, open, run_with},
};

/// The modes that a round can be played in. Versus and the two usual races come first.
pub fn contests(catalogue: &Catalogue) -> Vec<Mode> {
    let mut listed: Vec<_> =
        catalogue.modes.iter().filter(|mode| mode.can_be_contested() && mode.id != CLASSIC).collect();
    listed.sort_by_key(|mode| !["sprint", "dig"].contains(&mode.id.as_str()));
    [modes::versus()].into_iter().chain(listed).map(Mode::contested).collect()
}

pub(super) fn mode_choice(ui: &Ui, lobby: &Lobby) -> Element {
    let all = contests(&ui.catalogue);
    let turn = edit_with(move |lobby: &mut Lobby, by| lobby.mode = cycled(&all, &lobby.mode, by));
    ui.choice("versus-mode", ui.text("versus-mode"), &ui.mode_name(&lobby.mode.id), 170.0, turn)
}

pub fn about_contest(ui: &Ui, mode: &Mode) -> String {
    match mode.rules.ranked_by {
        _ if !mode.rules.attack.race => ui.text("versus-about"),
        Measure::Time => ui.text("race-about-time"),
        _ if mode.rules.is_scored_race() => ui.text("race-about-result"),
        _ => ui.text("race-about-survival"),
    }
}

/// The button that starts the match, and the starting level where there is a choice.
pub(super) fn start_controls(ui: &Ui, lobby: &Lobby) -> impl Iterator<Item = Element> {
    let (rules, first_to) = (&lobby.mode.rules, ui.settings.versus.first_to.get());
    let level = ui.settings.play.level_in(&lobby.mode);
    let start = match lobby.seats.has_bots() && Moveset::of(rules, &Handling::default()).is_none() {
        true => open(Dialog::message(ui.text("race-needs-people"))),
        false => run_with(game::start, lobby.seats.plan(&lobby.mode, level, first_to)),
    };
    let level = level_choice(ui, &lobby.mode).map(|choice| choice.height(52.0));
    // Left and right change a choice, so one on the button's left would bar the way to the boards.
    [ui.button("start", ui.text("start"), start).share().centred()].into_iter().chain(level)
}
