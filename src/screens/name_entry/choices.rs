//! The pictures and the ready names from which a player can choose, so that a pad need not spell.

use bevy::prelude::*;

use super::{NameEntryAction, model::PlayerForm};
use crate::{
    store::settings::Portrait,
    ui::{Control, Element, FocusKey, TextStyle, Ui, column, row, text},
};

const READY_NAMES: usize = 18;

pub(super) fn portrait_key(portrait: Portrait) -> FocusKey {
    FocusKey::named("portrait", portrait.word())
}

/// How many names stand in a row. Twice as many pictures do.
fn names_in_a_row(ui: &Ui) -> usize {
    if ui.is_narrow() { 3 } else { 6 }
}

/// The width of each of `count` things that fill a row.
fn part_of(width: f32, count: usize, gap: f32) -> f32 {
    (width + gap) / count as f32 - gap
}

pub(super) fn ready_names(ui: &Ui, form: &PlayerForm, typed: &str, width: f32, gap: f32) -> Element {
    let all = ui.text("ready-names");
    let names: Vec<&str> = all.split(',').map(str::trim).filter(|name| form.is_free(name)).take(READY_NAMES).collect();
    let size = Vec2::new(part_of(width, names_in_a_row(ui), gap), if ui.is_short() { 42.0 } else { 54.0 });
    let mut rows = column(gap).width(width);
    let mut indexes = 0..;
    for names in names.chunks(names_in_a_row(ui)) {
        let buttons = names.iter().zip(&mut indexes).map(|(&name, index): (_, usize)| {
            let control = Control::new(("ready-name", index), NameEntryAction::TakeName(name.into()));
            let words = text(ui.shorten(name, TextStyle::STRONG, size.x - 8.0), TextStyle::STRONG);
            ui.card(control).size(size.x, size.y).padding(0.0, 0.0).centred().chosen(name == typed).child(words)
        });
        rows = rows.child(row(gap).children(buttons));
    }
    rows
}

pub(super) fn portraits(ui: &Ui, chosen: Option<Portrait>, width: f32, gap: f32) -> Element {
    let in_a_row = 2 * names_in_a_row(ui);
    let side = part_of(width, in_a_row, gap);
    let tile = |&portrait: &Portrait| {
        let picture = ui.picture(Vec2::splat(side - 10.0), |painter| painter.portrait(Some(portrait)));
        let card = ui.card(Control::new(portrait_key(portrait), NameEntryAction::TakePortrait(portrait)));
        card.size(side, side).padding(0.0, 0.0).centred().chosen(chosen == Some(portrait)).child(picture)
    };
    column(gap).children(Portrait::ALL.chunks(in_a_row).map(|portraits| row(gap).children(portraits.iter().map(tile))))
}
