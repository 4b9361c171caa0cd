//! The menu of a paused game. It stands beside the field or under it, so the field stays in view.

use super::{
    boards::RoundMenu,
    dialog::ask_if,
    game::{GameRoundItem, are_people_out},
    help::Help,
    settings::OpenSettings,
};
use crate::{
    app::navigation::GoToTitle,
    controls::Nav,
    play::{EndGame, GoOn, Retry, is_worth_guarding},
    store::settings::Command,
    text::figures,
    ui::{Handler, Shortcut, TextStyle, Ui, open, text},
    view::hud::ShownBoardItem,
};

pub(super) fn menu(ui: &Ui, round: &GameRoundItem, boards: &[ShownBoardItem]) -> RoundMenu {
    let is_costly = is_worth_guarding(round.clock);
    let question = |key| ui.locale.with(key, [("time", figures::time(round.clock.now, 0).into())]);
    let button = |key, words, press: Handler| RoundMenu::button(ui, key, ui.text(words), press);
    let mut buttons = vec![
        button("go-on", "go-on", GoOn.into()),
        button("restart", "restart", ask_if(is_costly, question("restart-question"), "restart", Retry)),
        button("settings", "settings", OpenSettings.into()),
        button("help", "help", open(Help)),
    ];
    // A game that cannot be lost and has no goal would otherwise never reach its results.
    if round.has_begun && !round.game.is_versus() {
        let end = ask_if(is_costly, question("end-game-question"), "end-game", EndGame);
        buttons.push(button("end-game", "end-game", end));
    }
    if are_people_out(boards) {
        buttons.push(button("end-round", "end-round", EndGame.into()));
    }
    buttons.push(button("save-and-quit", "save-and-quit", GoToTitle.into()));
    RoundMenu::new(text(ui.text("paused"), TextStyle::TITLE).height(54.0), buttons)
}

pub(super) fn shortcuts(ui: &Ui, round: &GameRoundItem) -> Vec<Shortcut> {
    let mut shortcuts = vec![
        Shortcut::hint(Nav::Confirm, ui.text("hint-select")),
        Shortcut::new(Command::Pause, ui.text("go-on"), GoOn),
        Shortcut::unlisted(Nav::Back, GoOn),
    ];
    if !is_worth_guarding(round.clock) && !round.game.is_versus() {
        shortcuts.push(Shortcut::unlisted(Command::Retry, Retry));
    }
    shortcuts
}
