//! Chooses the figures that stand beside the field, for each mode.

use super::{
    SettingsScreen,
    rows::{ROW_HEIGHT, VALUE_WIDTH, explained},
};
use crate::{
    store::settings::{Figure, Settings},
    ui::{Control, Element, TextStyle, Ui, cycled, edit, edit_with, row, spacer, text},
};

const GAP: f32 = 6.0;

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
        let toggle = edit(move |settings: &mut Settings| _ = settings.hud.insert(id.clone(), toggled.clone()));
        let (key, style) = (format!("figure-{figure}"), TextStyle::STRONG);
        let state = text(
            ui.text(if is_on { "on" } else { "off" }),
            if is_on { style.coloured(ui.look.accent) } else { style.dim() },
        );
        let words = [text(ui.text(&key), TextStyle::BODY), spacer(), state];
        // A choice would keep left and right for itself, and these are needed to cross between the columns.
        ui.card(Control::new(&key, toggle)).size((ui.content().x - GAP).floor() / 2.0 - 1.0, ROW_HEIGHT).children(words)
    });
    let mode = ui.choice("figures-mode", ui.text("figures-mode"), &ui.mode_name(&mode.id), VALUE_WIDTH, turn_mode);
    explained(vec![mode.height(ROW_HEIGHT), row(GAP).width(ui.content().x).flowing(GAP).children(switches)])
}
