//! The kinds of row that settings are made of.

use bevy::prelude::*;

use crate::{
    controls::Hands,
    rules::Within,
    screens::{change_settings, cycled},
    store::settings::Settings,
    ui::{Control, Element, TextStyle, Ui, column, row, text},
};

pub(super) const ROW_HEIGHT: f32 = 40.0;
pub(super) const ROW_GAP: f32 = 5.0;
const VALUE_WIDTH: f32 = 190.0;
/// A held direction takes steps this many times as large.
const HURRY: i32 = 5;

/// Finds one setting. It reads through a copy, because finding a player's own controls may create them.
pub(super) type Lens<T> = fn(&mut Settings) -> &mut T;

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
    let choice = ui.choice(key, &name(&read(ui, lens)), VALUE_WIDTH, move |world, by| {
        change_settings(world, |settings| *lens(settings) = cycled(&all, lens(settings), by));
    });
    choice.height(ROW_HEIGHT)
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
    let control = Control::new(key, |_| {}).on_adjust(move |world, by| {
        let is_hurrying = world.resource::<Hands>().is_hurrying(world.resource::<Time<Real>>().elapsed());
        let by = by * step * if is_hurrying && step == 1 { HURRY } else { 1 };
        change_settings(world, |settings| {
            *lens(settings) = Within::clamped(lens(settings).get().saturating_add_signed(by))
        });
    });
    let track = ui.track(
        move |_| value.share(),
        move |world, share| {
            let steps = (share * (MAX - MIN) as f32 / step as f32).round() as u32;
            change_settings(world, |settings| *lens(settings) = Within::clamped(MIN + steps * step as u32));
        },
    );
    let shown =
        row(0.0).width(VALUE_WIDTH).justify(JustifyContent::End).child(text(name(value.get()), TextStyle::STRONG));
    ui.card(control).height(ROW_HEIGHT).children([
        text(ui.text(key), TextStyle::BODY).width(190.0),
        track.share(),
        shown,
    ])
}

pub(super) fn percent(value: u32) -> String {
    format!("{value}%")
}

/// Rows, and under them what the focused one means.
pub(super) fn explained(ui: &Ui, rows: Vec<Element>) -> Element {
    let about = ui.locale.if_any(&format!("{}-about", ui.focus)).unwrap_or_default();
    column(ROW_GAP).share().children(rows).child(text(about, TextStyle::SMALL).wrapping().padding(4.0, 0.0))
}
