//! The pad tab: settings for all pads, and the marks and set-up of the pad that was used last.

mod diagram;
mod setup;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::rows::{ROW_HEIGHT, VALUE_WIDTH, explained, percent, slider, switch};
use crate::{
    controls::pads::{ButtonMarks, PadModel, PadSetup},
    screens::dialog::ask,
    store::settings::{PadInput, PadMarks, Settings},
    theme::colours,
    ui::{Element, TextStyle, Ui, cycled, edit, edit_with, open, row, shorten, spacer, text},
};

/// The buttons whose marks stand beside a pad's name.
const SAMPLE_BUTTONS: [PadInput; 6] = {
    use PadInput::*;
    [South, East, West, North, LeftShoulder, RightShoulder]
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(setup::plugin);
}

#[derive(SystemParam)]
pub(super) struct PadModels<'w, 's>(Query<'w, 's, (Entity, &'static PadModel, &'static ButtonMarks), With<Gamepad>>);

pub(super) fn tab(ui: &Ui, models: &PadModels) -> Element {
    let mut rows = vec![slider(ui, "dead-zone", |settings| &mut settings.pad.dead_zone, 5, percent)];
    if ui.abilities.can_rumble {
        rows.push(slider(ui, "rumble", |settings| &mut settings.pad.rumble, 10, percent));
    }
    rows.push(switch(ui, "diagonal-drop", |settings| &mut settings.pad.diagonal_drop));
    match ui.labels.pad().and_then(|pad| models.0.get(pad).ok()) {
        Some((pad, model, marks)) => {
            rows.extend([name_row(ui, model, marks), marks_row(ui, model), setup_row(ui, pad, model)]);
        }
        None => rows.push(heading_row().child(text(ui.text("pad-none"), TextStyle::BODY.dim()))),
    }
    row(0.0).align(AlignItems::Start).child(explained(rows))
}

fn heading_row() -> Element {
    row(6.0).height(ROW_HEIGHT).padding(4.0, 0.0).style(|node| node.margin.top = px(14))
}

/// The pad's name, where its layout comes from, and some of its marks.
fn name_row(ui: &Ui, model: &PadModel, marks: &ButtonMarks) -> Element {
    let layout = match (model.is_set_up(&ui.settings), model.is_guessed) {
        (true, _) => text(ui.text("pad-layout-own"), TextStyle::LABEL.coloured(ui.look.accent)),
        (false, true) => text(ui.text("pad-layout-guessed"), TextStyle::LABEL.coloured(colours::GOLD)),
        (false, false) => text(ui.text("pad-layout-known"), TextStyle::LABEL),
    };
    let buttons = SAMPLE_BUTTONS.into_iter().filter(|&button| marks.has(button));
    let name = text(shorten(&model.name, TextStyle::STRONG, 330.0), TextStyle::STRONG);
    heading_row()
        .children([name, layout.style(|node| node.margin.left = px(8)), spacer()])
        .children(buttons.map(|button| ui.cap(&marks.of(button, &ui.locale), colours::TEXT)))
}

fn marks_row(ui: &Ui, model: &PadModel) -> Element {
    let chosen = ui.settings.pad.models.get(&model.guid).and_then(|own| own.marks);
    let name = |marks: PadMarks| ui.locale.word("pad-marks", marks.word());
    let value = chosen.map_or_else(|| ui.locale.with("pad-marks-auto", [("marks", name(model.marks).into())]), name);
    let (all, guid): (Vec<_>, _) =
        ([None].into_iter().chain(PadMarks::ALL.iter().copied().map(Some)).collect(), model.guid.clone());
    let turn = edit_with(move |settings: &mut Settings, by| {
        settings.pad.change_model(&guid, |own| own.marks = cycled(&all, &own.marks, by));
    });
    ui.choice("pad-marks", ui.text("pad-marks"), &value, VALUE_WIDTH, turn).height(ROW_HEIGHT)
}

fn setup_row(ui: &Ui, pad: Entity, model: &PadModel) -> Element {
    let set_up = ui.small_button("pad-setup", ui.text("pad-setup"), open(PadSetup::new(pad)));
    let forget = model.is_set_up(&ui.settings).then(|| {
        let guid = model.guid.clone();
        let forget = edit(move |settings: &mut Settings| settings.pad.change_model(&guid, |own| own.mapping = None));
        ui.small_button("pad-forget", ui.text("pad-forget"), ask(ui.text("pad-forget-question"), "pad-forget", forget))
    });
    row(12.0).children([set_up].into_iter().chain(forget).map(|button| button.share().height(ROW_HEIGHT)))
}
