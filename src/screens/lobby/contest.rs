//! The mode that a round is played in, and the choices that go with it.

use std::sync::Arc;

use super::Lobby;
use crate::{
    bot::Moveset,
    files::modes::{self, CLASSIC, Mode},
    rules::{Handling, Measure},
    screens::{dialog::Dialog, game, modes::level_choice},
    ui::{Element, Ui, cycled, edit_with, open, run_with},
};

/// A round must be able to end.
pub fn can_be_contested(mode: &Mode) -> bool {
    !mode.rules.field.losing().empties
}

/// The boards of a ranked mode race each other. In any other they attack.
pub(super) fn contest_of(mode: &Mode) -> Mode {
    let mut contest = mode.clone();
    if mode.rules.ranked_by != Measure::Nothing {
        Arc::make_mut(&mut contest.rules).attack.race = true;
    }
    contest
}

pub(super) fn mode_choice(ui: &Ui, lobby: &Lobby) -> Element {
    let listed = ui.catalogue.modes.iter().filter(|mode| can_be_contested(mode) && mode.id != CLASSIC);
    let all: Vec<Mode> = [modes::versus()].into_iter().chain(listed).map(contest_of).collect();
    let turn = edit_with(move |lobby: &mut Lobby, by| lobby.mode = cycled(&all, &lobby.mode, by));
    ui.choice("versus-mode", &ui.mode_name(&lobby.mode.id), 170.0, turn)
}

pub(super) fn about(ui: &Ui, mode: &Mode) -> String {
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
    let level = rules.levels.nearest_start(ui.settings.play.level.get());
    let start = match lobby.seats.has_bots() && Moveset::of(rules, &Handling::default()).is_none() {
        true => open(Dialog::message(ui.text("race-needs-people"))),
        false => run_with(game::start, lobby.seats.plan(&lobby.mode, level, first_to)),
    };
    let level = level_choice(ui, &rules.levels).map(|choice| choice.height(52.0));
    // Left and right change a choice, so one on the button's left would bar the way to the boards.
    [ui.button("start", start).share().centred()].into_iter().chain(level)
}
