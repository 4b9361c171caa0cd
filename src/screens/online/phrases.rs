//! The set phrases that a player can send to the room.

use bevy::prelude::*;

use super::{room::RoomAction, seats::name_of};
use crate::{
    app::states::Screen,
    online::{Phrase, RoomView},
    play::Visit,
    ui::{AppScreenExt, FocusKey, Page, ScreenData, TextStyle, Ui, column, grid, panel, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Phrases, _>(page);
}

#[derive(Resource, Clone)]
pub(super) struct Phrases;

impl ScreenData for Phrases {
    const SCREEN: Screen = Screen::Phrases;
}

/// The last thing that has been said, with who said it.
pub(super) fn latest(ui: &Ui, visit: &Visit, view: &RoomView) -> Option<String> {
    let &(speaker, phrase, _) = visit.phrases.last()?;
    let name = ui.shorten(&name_of(ui, view, view.member(speaker)?), TextStyle::LABEL, 140.0);
    Some(ui.locale.with("said", [("name", name.into()), ("phrase", ui.locale.word("phrase", phrase.word()).into())]))
}

fn page(ui: Ui) -> Page {
    let key = |phrase: Phrase| FocusKey::named("phrase", phrase.word());
    let buttons = Phrase::ALL.iter().map(|&phrase| {
        ui.button(key(phrase), ui.locale.word("phrase", phrase.word()), RoomAction::Say(phrase))
            .padding(8.0, 0.0)
            .centred()
    });
    let menu = panel(10.0).width(ui.content().x.min(560.0)).padding(if ui.is_narrow() { 16.0 } else { 28.0 }, 24.0);
    let menu = menu.children([text(ui.text("say"), TextStyle::VALUE), grid(170.0, 10.0).children(buttons)]);
    Page::menu(&ui, column(0.0).centred().child(menu)).focus(key(Phrase::Hello))
}
