//! Chooses the figures that stand beside the field, for each mode.

use super::{
    SettingsScreen,
    rows::{ROW_HEIGHT, VALUE_WIDTH, explained},
};
use crate::{
    store::settings::{Figure, Settings},
    ui::{Element, Ui, cycled, edit_with},
};

pub(super) fn tab(ui: &Ui, mode: &str) -> Element {
    let modes = &ui.catalogue.modes;
    let mode = modes.iter().find(|each| each.id == mode).unwrap_or(&modes[0]);
    let (ids, id): (Vec<_>, _) = (modes.iter().map(|mode| mode.id.clone()).collect(), mode.id.clone());
    let turn_mode = edit_with(move |screen: &mut SettingsScreen, by| screen.mode = cycled(&ids, &id, by));
    let shown = ui.settings.figures(&mode.id, &mode.rules);
    let switches = Figure::ALL.iter().rev().copied().filter(|figure| figure.suits(&mode.rules)).map(|figure| {
        let (id, is_on, mut toggled) = (mode.id.clone(), shown.contains(&figure), shown.clone());
        if is_on {
            toggled.retain(|&each| each != figure)
        } else {
            toggled.push(figure)
        }
        let toggle =
            edit_with(move |settings: &mut Settings, _: i32| _ = settings.hud.insert(id.clone(), toggled.clone()));
        ui.choice(&format!("figure-{figure}"), &ui.text(if is_on { "on" } else { "off" }), VALUE_WIDTH, toggle)
    });
    let mode = ui.choice("figures-mode", &ui.mode_name(&mode.id), VALUE_WIDTH, turn_mode);
    explained(std::iter::once(mode).chain(switches).map(|row| row.height(ROW_HEIGHT)).collect())
}
