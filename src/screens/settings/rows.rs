//! The kinds of row that settings are made of.

use bevy::prelude::*;

use crate::{
    app::frame::FrameSystems,
    controls::HeldInputs,
    rules::Within,
    store::settings::Settings,
    text::locale::Locale,
    theme::colours,
    ui::{Control, Element, Focus, Handler, TextStyle, Ui, column, cycled, edit_with, live_text, row, set_text, text},
};

pub(super) const ROW_HEIGHT: f32 = 40.0;
pub(super) const ROW_GAP: f32 = 5.0;
pub(super) const VALUE_WIDTH: f32 = 190.0;
const PERCENT_WIDTH: f32 = 64.0;
/// A held direction takes steps this many times as large.
const HURRY: i32 = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, explain_focused_row.in_set(FrameSystems::Show));
}

/// Finds one setting. It reads through a copy, because finding a player's own controls may create them.
pub(super) type Lens<T> = fn(&mut Settings) -> &mut T;

/// The text that says what the focused row means.
#[derive(Component, PartialEq)]
struct Explanation;

fn read<T: Clone>(ui: &Ui, lens: Lens<T>) -> T {
    lens(&mut ui.settings.clone()).clone()
}

pub(super) fn one_of<T: Clone + PartialEq + Send + Sync + 'static>(
    ui: &Ui,
    key: &str,
    lens: Lens<T>,
    all: Vec<T>,
    name: impl Fn(&T) -> String,
) -> Element {
    let turn = edit_with(move |settings, by| *lens(settings) = cycled(&all, lens(settings), by));
    ui.choice(key, ui.text(key), &name(&read(ui, lens)), VALUE_WIDTH, turn).height(ROW_HEIGHT)
}

pub(super) fn switch(ui: &Ui, key: &str, lens: Lens<bool>) -> Element {
    one_of(ui, key, lens, vec![false, true], |&is_on| ui.text(if is_on { "on" } else { "off" }))
}

pub(super) fn slider<const MIN: u32, const MAX: u32>(
    ui: &Ui,
    key: &str,
    lens: Lens<Within<MIN, MAX>>,
    step: i32,
    name: impl Fn(u32) -> String,
) -> Element {
    let value = read(ui, lens);
    let add = edit_with(move |settings, by: i32| {
        *lens(settings) = Within::clamped(lens(settings).get().saturating_add_signed(by * step));
    });
    let adjust = match step {
        1 => Handler::new(move |commands, by| commands.run_system_cached_with(hurry, (add.clone(), by))),
        _ => add,
    };
    let drag = edit_with(move |settings, share: f32| {
        let steps = (share * (MAX - MIN) as f32 / step as f32).round() as u32;
        *lens(settings) = Within::clamped(MIN + steps * step as u32);
    });
    // A percentage is short, which leaves its track more room.
    let value_width = if name(MAX).ends_with('%') { PERCENT_WIDTH } else { VALUE_WIDTH };
    let shown =
        row(0.0).width(value_width).justify(JustifyContent::End).child(text(name(value.get()), TextStyle::STRONG));
    ui.card(Control::focusable(key).on_adjust(adjust)).height(ROW_HEIGHT).children([
        text(ui.text(key), TextStyle::BODY).width(190.0),
        ui.track(ui.fill(value.share()), drag).share(),
        shown,
    ])
}

fn hurry(In((add, by)): In<(Handler<i32>, i32)>, held: Res<HeldInputs>, time: Res<Time<Real>>, mut commands: Commands) {
    add.call(&mut commands, if held.is_long_hold(time.elapsed()) { by * HURRY } else { by });
}

pub(super) fn percent(value: u32) -> String {
    format!("{value}%")
}

/// Rows, and under them what the focused one means.
pub(super) fn explained(rows: Vec<Element>) -> Element {
    column(ROW_GAP)
        .share()
        .children(rows)
        .child(live_text(TextStyle::SMALL.coloured(colours::TEXT)).with(Explanation).wrapping().padding(4.0, 0.0))
}

fn explain_focused_row(words: Single<&mut Text, With<Explanation>>, focus: Res<Focus>, locale: Res<Locale>) {
    set_text(words.into_inner(), locale.if_any(&format!("{}-about", focus.key())).unwrap_or_default());
}
