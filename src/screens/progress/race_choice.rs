//! The choice of racing the player's best game on a second board.

use crate::{
    files::modes::Mode,
    progress::Course,
    store::settings::Settings,
    ui::{Element, Ui, edit_with},
};

/// The choice that turns the second board on or off. None in a mode that is no race.
pub fn race_choice(ui: &Ui, mode: &Mode) -> Option<Element> {
    let id = mode.id.clone();
    let is_on = ui.settings.play().races_in(&id);
    let toggle =
        edit_with(move |settings: &mut Settings, _: i32| settings.play_mut().choices_in(&id).race = Some(!is_on));
    let value = ui.text(if is_on { "on" } else { "off" });
    Course::of(&mode.rules).is_race().then(|| ui.choice("race-best", ui.text("race-best"), &value, 44.0, toggle))
}
