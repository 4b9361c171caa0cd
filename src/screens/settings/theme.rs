//! The theme and the blocks, beside a preview of them.

use bevy::prelude::*;

use super::rows::{ROW_HEIGHT, explained, one_of, percent, slider, switch};
use crate::{
    files::modes,
    store::settings::{Skin, ThemeChoice},
    theme::{FieldPicture, Theme, ThemePreview},
    ui::{Element, Ui, column, row},
};

const ROWS_WIDTH: f32 = 520.0;
#[rustfmt::skip]
const SAMPLE: [&str; 12] = [
    "....TTT...",
    ".....T....",
    "..........",
    "..........",
    "..........",
    "..........",
    "..........",
    "OOS.....ZI",
    "OOSS...ZZI",
    "JJJStttZLI",
    "XXJXXtLLLI",
    "XXXXX.XXXX",
];

pub(super) fn tab(ui: &Ui) -> Element {
    let theme = |theme: &ThemeChoice| ui.locale.word("theme", theme.word());
    let skin = |skin: &Skin| ui.locale.word("skin", skin.word());
    let rows = vec![
        one_of(ui, "theme", |settings| &mut settings.video.theme, ThemeChoice::all().collect(), theme),
        one_of(ui, "skin", |settings| &mut settings.video.skin, Skin::ALL.into(), skin),
        slider(ui, "effects", |settings| &mut settings.video.effects, 10, percent),
        switch(ui, "ghost", |settings| &mut settings.video.ghost),
        switch(ui, "grid", |settings| &mut settings.video.grid),
    ];
    with_preview(ui, rows)
}

/// Rows of settings, and beside them a game as it would look with those settings.
pub(super) fn with_preview(ui: &Ui, rows: Vec<Element>) -> Element {
    let mut field = FieldPicture::drawn(&modes::versus().rules, 14, &SAMPLE);
    field.ghosts.retain(|_| ui.settings.video.ghost);
    let theme = Theme::of_round(&ui.settings, &ui.settings.play.mode, 1, 0);
    let size = Vec2::new(ui.content().x - ROWS_WIDTH - 20.0, (ui.content().y - ROW_HEIGHT - 30.0).min(400.0));
    let preview = column(0.0).size(size.x, size.y).ground(theme.ground(), ui.look.corner_radius);
    let preview = preview.with(ThemePreview { theme, field: Some(field), field_position: 0.5 });
    row(20.0).align(AlignItems::Start).children([explained(rows), preview])
}
