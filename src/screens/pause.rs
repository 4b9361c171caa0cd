//! The menu of a paused game. It stands beside the field, which stays in view.

use super::{
    boards::MENU_WIDTH,
    dialog::ask_if,
    game::{GameRoundItem, are_people_out},
    help::Help,
    settings,
};
use crate::{
    app::navigation::GoToTitle,
    controls::Nav,
    play::{EndGame, GoOn, Retry, is_worth_guarding},
    store::settings::Command,
    text::figures,
    ui::{Element, Shortcut, TextStyle, Ui, column, open, run, text},
    view::hud::ShownBoardItem,
};

pub(super) fn menu(ui: &Ui, round: &GameRoundItem, boards: &[ShownBoardItem]) -> Element {
    let is_costly = is_worth_guarding(round.clock);
    let question = |key| ui.locale.with(key, [("time", figures::time(round.clock.now, 0).into())]);
    // A game that cannot be lost and has no goal would otherwise never reach its results.
    let can_finish = round.has_begun && !round.game.is_versus();
    let buttons = [
        Some(ui.button("go-on", ui.text("go-on"), GoOn)),
        Some(ui.button(
            "restart",
            ui.text("restart"),
            ask_if(is_costly, question("restart-question"), "restart", Retry),
        )),
        Some(ui.button("settings", ui.text("settings"), run(settings::open))),
        Some(ui.button("help", ui.text("help"), open(Help))),
        can_finish.then(|| {
            ui.button(
                "end-game",
                ui.text("end-game"),
                ask_if(is_costly, question("end-game-question"), "end-game", EndGame),
            )
        }),
        are_people_out(boards).then(|| ui.button("end-round", ui.text("end-round"), EndGame)),
        Some(ui.button("save-and-quit", ui.text("save-and-quit"), GoToTitle)),
    ];
    let heading = text(ui.text("paused"), TextStyle::TITLE).height(54.0);
    column(10.0).width(MENU_WIDTH).child(heading).children(buttons.into_iter().flatten())
}

pub(super) fn shortcuts(ui: &Ui, round: &GameRoundItem) -> Vec<Shortcut> {
    let is_cheap = !is_worth_guarding(round.clock) && !round.game.is_versus();
    let usual = [
        Shortcut::hint(Nav::Confirm, ui.text("hint-select")),
        Shortcut::new(Command::Pause, ui.text("go-on"), GoOn),
        Shortcut::unlisted(Nav::Back, GoOn),
    ];
    usual.into_iter().chain(is_cheap.then(|| Shortcut::unlisted(Command::Retry, Retry))).collect()
}
