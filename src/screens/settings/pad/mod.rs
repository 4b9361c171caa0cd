//! The pad tab: settings for all pads, and the marks and set-up of the pad that was used last.

mod diagram;
mod setup;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    page::TabContent,
    rows::{NOTE_STYLE, ROW_HEIGHT, Rows},
};
use crate::{
    controls::pads::{ButtonMarks, PadModel, PadSetup},
    screens::dialog::ask,
    store::settings::{PadInput, PadMarks, Settings},
    theme::colours,
    ui::{Element, TextStyle, Ui, cycled, edit, edit_with, open, row, spacer, text},
};

/// The buttons whose marks stand beside a pad's name.
const SAMPLE_BUTTONS: [PadInput; 6] = {
    use PadInput::*;
    [South, East, West, North, LeftShoulder, RightShoulder]
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(setup::plugin);
}

/// The pads that are plugged in.
#[derive(SystemParam)]
pub(super) struct PadModels<'w, 's>(Query<'w, 's, (Entity, &'static PadModel, &'static ButtonMarks), With<Gamepad>>);

pub(super) fn tab(ui: &Ui, models: &PadModels) -> TabContent {
    let mut rows = Rows::new(ui, ui.content().x);
    rows.percent_slider("dead-zone", ui.text("dead-zone"), |settings| &mut settings.pad.dead_zone, 5)
        .about(ui.text("dead-zone-about"));
    if ui.abilities.can_rumble {
        rows.percent_slider("rumble", ui.text("rumble"), |settings| &mut settings.pad.rumble, 10);
    }
    rows.switch("diagonal-drop", ui.text("diagonal-drop"), |settings| &mut settings.pad.diagonal_drop)
        .about(ui.text("diagonal-drop-about"));
    match ui.labels.pad().and_then(|pad| models.0.get(pad).ok()) {
        Some((pad, model, marks)) => {
            rows.add(name_row(ui, model, marks));
            add_marks_row(ui, &mut rows, model);
            rows.add(setup_row(ui, pad, model));
        }
        None => rows.add(heading_row().child(text(ui.text("pad-none"), TextStyle::BODY.dim()).wrapping())),
    }
    let mut content = rows.finish(None);
    if ui.focus() == "pad-setup" {
        content.note = text(ui.text("pad-setup-about"), NOTE_STYLE);
    } else if ui.focus() == "pad-forget" {
        content.note = text(ui.text("pad-forget-about"), NOTE_STYLE);
    }
    content
}

fn heading_row() -> Element {
    row(14.0).flowing(4.0).min_height(ROW_HEIGHT).padding(4.0, 4.0).style(|node| node.margin.top = px(14))
}

/// The pad's name, where its layout comes from, and some of its marks.
fn name_row(ui: &Ui, model: &PadModel, marks: &ButtonMarks) -> Element {
    let layout = match (model.is_set_up(&ui.settings), model.is_guessed) {
        (true, _) => text(ui.text("pad-layout-own"), TextStyle::LABEL.coloured(ui.look.accent)),
        (false, true) => text(ui.text("pad-layout-guessed"), TextStyle::LABEL.coloured(colours::GOLD)),
        (false, false) => text(ui.text("pad-layout-known"), TextStyle::LABEL),
    };
    let name = text(ui.shorten(&model.name, TextStyle::STRONG, 330.0), TextStyle::STRONG);
    let buttons = SAMPLE_BUTTONS.into_iter().filter(|&button| marks.has(button));
    let caps = row(6.0).children(buttons.map(|button| ui.cap(&marks.of(button, &ui.locale), colours::TEXT)));
    heading_row().children([name, layout, spacer(), caps])
}

/// Adds the choice of what is printed on the buttons of this model of pad.
fn add_marks_row(ui: &Ui, rows: &mut Rows, model: &PadModel) {
    let chosen = ui.settings.pad.models.get(&model.guid).and_then(|own| own.marks);
    let name = |marks: PadMarks| ui.locale.word("pad-marks", marks.word());
    let value = chosen.map_or_else(|| ui.locale.with("pad-marks-auto", [("marks", name(model.marks).into())]), name);
    let all: Vec<_> = [None].into_iter().chain(PadMarks::ALL.iter().copied().map(Some)).collect();
    let guid = model.guid.clone();
    let turn = edit_with(move |settings: &mut Settings, by| {
        settings.pad.change_model(&guid, |own| own.marks = cycled(&all, &own.marks, by));
    });
    rows.choice("pad-marks", ui.text("pad-marks"), &value, turn).about(ui.text("pad-marks-about"));
}

fn setup_row(ui: &Ui, pad: Entity, model: &PadModel) -> Element {
    let mut buttons = vec![ui.small_button("pad-setup", ui.text("pad-setup"), open(PadSetup::new(pad)))];
    if model.is_set_up(&ui.settings) {
        let guid = model.guid.clone();
        let forget = edit(move |settings: &mut Settings| settings.pad.change_model(&guid, |own| own.mapping = None));
        let forget = ask(ui.text("pad-forget-question"), "pad-forget", forget);
        buttons.push(ui.small_button("pad-forget", ui.text("pad-forget"), forget));
    }
    ui.columns(5.0, buttons.into_iter().map(|button| button.share().min_height(ROW_HEIGHT)))
}
