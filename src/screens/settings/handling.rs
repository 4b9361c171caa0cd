//! The handling sliders, with a live board beside them.

use bevy::prelude::*;

use super::rows::{ROW_HEIGHT, explained, one_of, slider, switch};
use crate::{
    controls::Listening,
    play::Sandbox,
    rules::{Handling, Within, keywords},
    screens::{change_settings, cycled, help},
    store::settings::Command,
    ui::{Element, Page, Screens, Shortcut, Ui, column, row},
    view::hud::Hud,
};

keywords! {
    pub enum Preset {
        Relaxed = "relaxed",
        Default = "default",
        Fast = "fast",
    }
}

impl Preset {
    /// A preset sets the speeds, and leaves the matters of taste.
    fn applied_to(self, handling: Handling) -> Handling {
        let usual = Handling::default();
        let (das, arr, sdf) = match self {
            Self::Relaxed => (250, 67, 10),
            Self::Default => (usual.das.get(), usual.arr.get(), usual.sdf.get()),
            Self::Fast => (100, 0, 0),
        };
        Handling {
            das: Within::clamped(das),
            arr: Within::clamped(arr),
            sdf: Within::clamped(sdf),
            dcd: usual.dcd,
            ..handling
        }
    }
}

pub(super) fn tab(ui: &Ui) -> Element {
    let handling = ui.settings.controls().handling;
    let current = Preset::ALL.iter().copied().find(|preset| preset.applied_to(handling) == handling);
    let preset = ui.choice(
        "preset",
        &ui.locale.word("preset", current.map_or("custom", Preset::word)),
        190.0,
        move |world, by| {
            let next = current.map_or(Preset::Default, |current| cycled(Preset::ALL, &current, by));
            change_settings(world, |settings| settings.controls_mut().handling = next.applied_to(handling));
        },
    );
    let time = |ms: u32| {
        ui.locale.with("ms-and-frames", [("ms", ms.into()), ("frames", format!("{:.1}", ms as f32 * 0.06).into())])
    };
    let factor = |sdf: u32| ui.locale.with("factor-or-instant", [("factor", sdf.into())]);
    let rows = vec![
        preset.height(ROW_HEIGHT),
        slider(ui, "das", |settings| &mut settings.controls_mut().handling.das, 1, time),
        slider(ui, "arr", |settings| &mut settings.controls_mut().handling.arr, 1, time),
        slider(ui, "sdf", |settings| &mut settings.controls_mut().handling.sdf, 1, factor),
        slider(ui, "dcd", |settings| &mut settings.controls_mut().handling.dcd, 1, time),
        slider(ui, "drop-guard", |settings| &mut settings.controls_mut().handling.drop_guard, 10, time),
        one_of(
            ui,
            "kicks",
            |settings| &mut settings.controls_mut().handling.srs_plus,
            vec![false, true],
            |&plus| if plus { "SRS+" } else { "SRS" }.into(),
        ),
        switch(ui, "keep-charge", |settings| &mut settings.controls_mut().handling.keep_charge),
        ui.small_button("try-it", ui.text("try-it"), |world| take_board(world, true)).height(ROW_HEIGHT),
    ];
    let board = ui.world.get_resource::<Sandbox>().map(|sandbox| {
        Hud::bare(ui, sandbox.board, Vec2::new(200.0, 444.0)).well().style(|node| node.margin.top = px(30))
    });
    row(20.0).align(AlignItems::Start).child(explained(ui, rows)).children(board)
}

fn take_board(world: &mut World, is_taken: bool) {
    Sandbox::open(world, is_taken);
    world.resource_mut::<Screens>().refresh();
}

/// The board in the player's own hands, until they pause.
pub(super) fn trial(ui: &Ui) -> Page {
    let board = ui.world.resource::<Sandbox>().board;
    let hud = Hud::new(ui, board, ui.size);
    let controls = column(0.0).child(help::controls(ui, Some(&crate::files::modes::versus().rules)).width(250.0));
    // The page keeps the button's key, so that the focus is on it again afterwards.
    let body = column(0.0).with(crate::ui::Control { key: Some("try-it".into()), ..default() }).child(hud.between(
        hud.hold(),
        None,
        controls,
    ));
    let back = Shortcut::new(Command::Pause, ui.text("hint-back"), |world| take_board(world, false));
    Page { listening: Listening::Board, margin: Some(32.0), ..Page::new(body, [back]) }
}
