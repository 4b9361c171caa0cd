//! A question, or a message, that the player answers before going on.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    store::{Database, Store, StoreError},
    text::locale::Locale,
    ui::{Handler, Page, Screen, Screens, TextStyle, Ui, column, panel, row, text},
};

struct Dialog {
    words: String,
    /// The key of the button that agrees, and what it does.
    yes: Option<(&'static str, Handler)>,
}

/// "Cancel" has the focus, so that a doubled press destroys nothing.
pub(super) fn ask(
    world: &mut World,
    words: String,
    key: &'static str,
    yes: impl Fn(&mut World) + Send + Sync + 'static,
) {
    Screens::open(world, Dialog { words, yes: Some((key, Arc::new(yes))) });
}

/// Gives what the store answers, or tells the player why it cannot.
pub(super) fn from_store<T>(world: &mut World, change: impl FnOnce(&Database) -> Result<T, StoreError>) -> Option<T> {
    let answer = world.resource::<Store>().write(change);
    answer
        .inspect_err(|problem| {
            let words = world
                .resource::<Locale>()
                .with("store-refused", [("cause", problem.in_words(world.resource()).into())]);
            Screens::open(world, Dialog { words, yes: None });
        })
        .ok()
}

impl Screen for Dialog {
    fn first_focus(&self, _: &World) -> String {
        if self.yes.is_some() { "cancel" } else { "ok" }.into()
    }

    fn page(&self, ui: &Ui) -> Page {
        let yes = self.yes.clone().map(|(key, yes)| {
            ui.button(key, move |world| {
                Screens::back(world);
                yes(world);
            })
        });
        let buttons = [ui.button(&self.first_focus(ui.world), Screens::back)].into_iter().chain(yes);
        let words = text(&self.words, TextStyle::BUTTON).wrapping();
        let dialog = panel(28.0)
            .width(600.0)
            .padding(32.0, 32.0)
            .children([words, row(12.0).children(buttons.map(|button| button.share().centred()))]);
        Page::menu(ui, column(0.0).centred().child(dialog))
    }
}
