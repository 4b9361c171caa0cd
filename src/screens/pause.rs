//! The menu of a paused game. It stands beside the field, which stays in view.

use super::{help::Help, settings};
use crate::{
    controls::Nav,
    play::{self, Session},
    store::settings::Command,
    ui::{Element, Screens, Shortcut, TextStyle, Ui, column, text},
};

pub(super) const MENU_WIDTH: f32 = 250.0;

pub(super) fn menu(ui: &Ui, session: &Session) -> Element {
    // A game that cannot be lost and has no goal would otherwise never reach its results.
    let can_finish = session.has_begun() && session.game.record.versus.is_none();
    let buttons = [
        Some(ui.button("go-on", play::go_on)),
        Some(ui.button("restart", play::retry)),
        Some(ui.button("settings", settings::open)),
        Some(ui.button("help", |world| Screens::open(world, Help))),
        can_finish.then(|| ui.button("end-game", play::end_game)),
        Some(ui.button("save-and-quit", Screens::back_to_first)),
    ];
    column(10.0)
        .width(MENU_WIDTH)
        .child(text(ui.text("paused"), TextStyle::TITLE).height(54.0))
        .children(buttons.into_iter().flatten())
}

pub(super) fn shortcuts(ui: &Ui) -> Vec<Shortcut> {
    vec![
        Shortcut::hint(Nav::Confirm, ui.text("hint-select")),
        Shortcut::new(Command::Pause, ui.text("go-on"), play::go_on),
        Shortcut::unlisted(Nav::Back, play::go_on),
        Shortcut::unlisted(Command::Retry, |world| {
            if !world.resource::<Session>().retry_needs_holding(world) && world.resource::<Session>().has_retry_key() {
                play::retry(world);
            }
        }),
    ]
}
