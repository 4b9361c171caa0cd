//! The second board on which the player's best game is raced, and the choice of it.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    files::modes::Mode,
    game::Boards,
    play::{CurrentRound, Pacer},
    progress::Course,
    store::settings::Settings,
    ui::{Element, Ui, column, edit_with, label, panel},
    view::hud::{Hud, ShownBoard},
};

/// The room that the previews and the figures take beside the player's own board.
const TAKEN: f32 = 178.0;
const MARGIN: f32 = 14.0;
/// The pacer's board is at most this share of the player's.
const LARGEST: f32 = 0.72;

#[derive(SystemParam)]
pub struct ShownPacer<'w, 's> {
    pacer: Query<'w, 's, &'static Pacer, With<CurrentRound>>,
    rounds: Query<'w, 's, &'static Boards>,
    boards: Query<'w, 's, ShownBoard>,
}

impl ShownPacer<'_, '_> {
    /// It floats at the right of the page. `own_well` is the size of the player's board, which stands in the middle.
    pub fn element(&self, ui: &Ui, own_well: Vec2) -> Option<Element> {
        let round = **self.pacer.single().ok()?;
        let board = self.boards.get(*self.rounds.get(round).ok()?.first()?).ok()?;
        let left = (ui.size().x + own_well.x) / 2.0 + TAKEN;
        let width = (ui.size().x - left - MARGIN).min(own_well.x * LARGEST);
        let hud = Hud::with_cell(ui, &board, width / Hud::span(&board.start.rules).x);
        let name = panel(0.0).padding(10.0, 3.0).child(label(ui.text("pacer")));
        let place =
            column(6.0).height(ui.size().y).align(AlignItems::Center).justify(JustifyContent::End).floating(left, 0.0);
        Some(place.children([hud.well(), name]))
    }
}

/// None in a mode that is no race.
pub fn race_choice(ui: &Ui, mode: &Mode) -> Option<Element> {
    let (id, is_on) = (mode.id.clone(), ui.settings.play.races_in(&mode.id));
    let toggle = edit_with(move |settings: &mut Settings, _: i32| settings.play.choices_in(&id).race = Some(!is_on));
    let value = ui.text(if is_on { "on" } else { "off" });
    Course::of(&mode.rules).is_race().then(|| ui.choice("race-best", ui.text("race-best"), &value, 44.0, toggle))
}
