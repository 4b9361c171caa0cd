//! The tabs that are plain lists of rows.

use bevy::prelude::*;

use super::{
    Tab,
    rows::{ROW_HEIGHT, explained, one_of, percent, slider, switch},
    theme::with_preview,
};
use crate::{
    rules::Within,
    screens::help::Help,
    store::settings::{Language, Palette, Renderer},
    ui::{Element, Ui, open, row},
};

const FRAME_CAPS: [u32; 7] = [0, 30, 60, 120, 144, 240, 360];
const REST_MINUTES: [u32; 8] = [0, 15, 30, 45, 60, 90, 120, 240];

pub(super) fn tab(ui: &Ui, tab: Tab) -> Element {
    let rows = match tab {
        Tab::Sound => vec![
            slider(ui, "volume-master", |settings| &mut settings.audio.master, 5, percent),
            slider(ui, "volume-effects", |settings| &mut settings.audio.effects, 5, percent),
            slider(ui, "volume-music", |settings| &mut settings.audio.music, 5, percent),
            switch(ui, "muted", |settings| &mut settings.audio.muted),
        ],
        Tab::Picture => picture(ui),
        Tab::Access => vec![
            one_of(
                ui,
                "palette",
                |settings| &mut settings.video.palette,
                Palette::ALL.into(),
                |palette| ui.locale.word("palette", palette.word()),
            ),
            switch(ui, "patterns", |settings| &mut settings.video.patterns),
            switch(ui, "reduced-motion", |settings| &mut settings.video.reduced_motion),
        ],
        _ => general(ui),
    };
    if tab == Tab::Access { with_preview(ui, rows) } else { row(0.0).align(AlignItems::Start).child(explained(rows)) }
}

fn general(ui: &Ui) -> Vec<Element> {
    let languages = [None].into_iter().chain(Language::ALL.iter().copied().map(Some)).collect();
    let language = |language: &Option<Language>| {
        language.map_or_else(|| ui.text("language-system"), |language| language.own_name().into())
    };
    let rest = |minutes: &Within<0, 240>| ui.locale.with("minutes-or-off", [("minutes", minutes.get().into())]);
    vec![
        one_of(ui, "language", |settings| &mut settings.language, languages, language),
        one_of(
            ui,
            "rest-after",
            |settings| &mut settings.play.rest_after,
            REST_MINUTES.map(Within::clamped).into(),
            rest,
        ),
        ui.small_button("help", ui.text("help"), open(Help)).height(ROW_HEIGHT).justify(JustifyContent::Start),
    ]
}

fn picture(ui: &Ui) -> Vec<Element> {
    let cap = |cap: &Within<0, 1000>| ui.locale.with("frames-or-display", [("frames", cap.get().into())]);
    let sizes = (70..=110).step_by(10).map(Within::clamped).collect();
    let mut rows = vec![switch(ui, "fullscreen", |settings| &mut settings.video.fullscreen)];
    if ui.abilities.can_vsync {
        rows.push(switch(ui, "vsync", |settings| &mut settings.video.vsync));
    }
    rows.extend([
        one_of(ui, "frame-cap", |settings| &mut settings.video.frame_cap, FRAME_CAPS.map(Within::clamped).into(), cap),
        one_of(ui, "interface-size", |settings| &mut settings.video.interface_size, sizes, |size| percent(size.get())),
        one_of(
            ui,
            "renderer",
            |settings| &mut settings.video.renderer,
            Renderer::ALL.into(),
            |renderer| ui.locale.word("renderer", renderer.word()),
        ),
    ]);
    rows
}
