//! The set phrases that a player can send to the room.

use bevy::prelude::*;

use super::seats::name_of;
use crate::{
    app::{navigation::GoBack, states::Screen},
    online::{Guest, Phrase, RoomView},
    play::Visit,
    ui::{AppScreenExt, Page, ScreenData, TextStyle, Ui, column, edit, panel, row, shorten, text},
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
    let name = shorten(&name_of(ui, view, view.member(speaker)?), TextStyle::LABEL, 140.0);
    Some(ui.locale.with("said", [("name", name.into()), ("phrase", ui.locale.word("phrase", phrase.word()).into())]))
}

fn page(ui: Ui) -> Page {
    let rows = Phrase::ALL.chunks(2).map(|pair| {
        row(10.0).children(pair.iter().map(|&phrase| {
            let say = edit(move |guest: &mut Guest| guest.say(phrase)).then(GoBack);
            ui.button(&format!("phrase-{phrase}"), ui.text(&format!("phrase-{phrase}")), say).share().centred()
        }))
    });
    let menu =
        panel(10.0).width(560.0).padding(28.0, 24.0).child(text(ui.text("say"), TextStyle::VALUE)).children(rows);
    Page::menu(&ui, column(0.0).centred().child(menu)).focus("phrase-hello")
}
