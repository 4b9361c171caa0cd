//! The menu of a paused game. It stands beside the field, which stays in view.

use super::{help::Help, settings};
use crate::{
    controls::Nav,
    session::{self, Session},
    settings::Command,
    ui::{El, Ink, Screens, Shortcut, Ui, column, text},
};

pub(super) const MENU_WIDTH: f32 = 250.0;

pub(super) fn menu(ui: &Ui, session: &Session) -> El {
    // A game that cannot be lost and has no goal would otherwise never reach its results.
    let can_finish = session.has_begun() && session.game.record.rival.is_none();
    let buttons = [
        Some(ui.button("go-on", session::go_on)),
        Some(ui.button("restart", session::retry)),
        Some(ui.button("settings", settings::open)),
        Some(ui.button("help", |world| Screens::open(world, Help))),
        can_finish.then(|| ui.button("end-game", session::end_game)),
        Some(ui.button("save-and-quit", Screens::back_to_first)),
    ];
    column(10.0)
        .width(MENU_WIDTH)
        .child(text(ui.text("paused"), Ink::TITLE).height(54.0))
        .children(buttons.into_iter().flatten())
}

pub(super) fn shortcuts(ui: &Ui) -> Vec<Shortcut> {
    vec![
        Shortcut::hint(Nav::Confirm, ui.text("hint-select")),
        Shortcut::new(Command::Pause, ui.text("go-on"), session::go_on),
        Shortcut::unlisted(Nav::Back, session::go_on),
        Shortcut::unlisted(Command::Retry, |world| {
            if !world.resource::<Session>().retry_needs_holding(world) && world.resource::<Session>().has_retry_key() {
                session::retry(world);
            }
        }),
    ]
}
