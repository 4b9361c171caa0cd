//! A question, or a message, that the player answers before going on.

use bevy::prelude::*;

use crate::{
    app::{navigation::GoBack, states::Screen, tasks::TaskFailed},
    play::Pause,
    text::locale::Locale,
    ui::{AppScreenExt, CommandsScreenExt, Handler, Page, ScreenData, TextStyle, Ui, column, open, panel, row, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Dialog, _>(page).add_observer(report_failed_task);
}

#[derive(Resource, Clone)]
pub(super) struct Dialog {
    words: String,
    /// The key of the button that agrees, and what it does.
    yes: Option<(&'static str, Handler)>,
}

impl ScreenData for Dialog {
    const SCREEN: Screen = Screen::Dialog;
}

impl Dialog {
    pub fn message(words: String) -> Self {
        Self { words, yes: None }
    }

    /// A question. `yes_key` names the words of the button that agrees, and `yes` follows once the dialog has closed.
    pub fn question(words: String, yes_key: &'static str, yes: impl Into<Handler>) -> Self {
        Self { words, yes: Some((yes_key, yes.into())) }
    }
}

/// The handler that asks a question first. "Cancel" has the focus, so that a doubled press destroys nothing.
pub(super) fn ask(question: String, yes_key: &'static str, yes: impl Into<Handler>) -> Handler {
    open(Dialog::question(question, yes_key, yes))
}

/// The same as [`ask`], but with no question where little would be lost.
pub(super) fn ask_if(is_costly: bool, question: String, yes_key: &'static str, yes: impl Into<Handler>) -> Handler {
    if is_costly { ask(question, yes_key, yes) } else { yes.into() }
}

fn report_failed_task(_: On<TaskFailed>, locale: Res<Locale>, mut commands: Commands) {
    commands.trigger(Pause);
    commands.open_screen(Dialog::message(locale.text("task-failed")));
}

fn page(ui: Ui, dialog: Res<Dialog>) -> Page {
    let way_back = if dialog.yes.is_some() { "cancel" } else { "ok" };
    let yes = dialog.yes.clone().map(|(key, yes)| ui.button(key, ui.text(key), Handler::from(GoBack).then(yes)));
    let buttons =
        [ui.button(way_back, ui.text(way_back), GoBack)].into_iter().chain(yes).map(|button| button.share().centred());
    let words = text(&dialog.words, TextStyle::BUTTON).wrapping();
    let dialog = panel(28.0).width(600.0).padding(32.0, 32.0).children([words, row(12.0).children(buttons)]);
    Page::menu(&ui, column(0.0).centred().child(dialog)).focus(way_back)
}
