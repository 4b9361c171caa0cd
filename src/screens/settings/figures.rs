//! Chooses the figures that stand beside the field, for each mode.

use super::{
    SettingsAction,
    page::TabContent,
    rows::{NOTE_STYLE, ROW_HEIGHT, Rows},
};
use crate::{
    files::modes::Mode,
    store::settings::{Figure, Settings},
    ui::{Control, Element, FocusKey, TextStyle, Ui, action, edit, grid, spacer, text},
};

const GAP: f32 = 6.0;
const NARROWEST_SWITCH: f32 = 380.0;

pub(super) fn tab(ui: &Ui, mode: &Mode) -> TabContent {
    let figures: Vec<Figure> = Figure::ALL.iter().rev().copied().filter(|figure| figure.suits(&mode.rules)).collect();
    let mut rows = Rows::new(ui, ui.content().x);
    rows.choice("figures-mode", ui.text("figures-mode"), &ui.mode_name(&mode.id), action(SettingsAction::TurnMode))
        .about(ui.text("figures-mode-about"));
    rows.add(grid(NARROWEST_SWITCH, GAP).children(figures.iter().map(|&figure| switch(ui, mode, figure))));
    let mut content = rows.finish(None);
    if let Some(focused) = figures.into_iter().find(|&figure| *ui.focus() == key_of(figure)) {
        content.note = text(ui.locale.if_any(&format!("figure-{focused}-about")).unwrap_or_default(), NOTE_STYLE);
    }
    content
}

fn key_of(figure: Figure) -> FocusKey {
    FocusKey::named("figure", figure.word())
}

/// A card that turns a figure on or off. A choice would keep left and right, which are needed to cross the columns.
fn switch(ui: &Ui, mode: &Mode, figure: Figure) -> Element {
    let mut toggled = ui.settings.figures(&mode.id, &mode.rules);
    let state = if toggled.contains(&figure) {
        toggled.retain(|&each| each != figure);
        text(ui.text("on"), TextStyle::STRONG.coloured(ui.look.accent))
    } else {
        toggled.push(figure);
        text(ui.text("off"), TextStyle::STRONG.dim())
    };
    let id = mode.id.clone();
    let toggle = edit(move |settings: &mut Settings| settings.choose_figures(&id, toggled.clone()));
    let name = text(ui.locale.word("figure", figure.word()), TextStyle::BODY).shrinking();
    ui.card(Control::new(key_of(figure), toggle)).min_height(ROW_HEIGHT).children([name, spacer(), state])
}
