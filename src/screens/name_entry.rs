//! Takes a name, from the keyboard and its input method, or from a keyboard on screen.

use std::sync::Arc;

use bevy::prelude::*;

use super::{change_settings, dialog};
use crate::{
    controls::{Device, Edit, Intent, Listening, Nav},
    text::player::Player,
    theme::colours,
    ui::{Page, Screen, Screens, Shortcut, TextStyle, Ui, column, row, shorten, text},
};

const KEYS: [&str; 4] = ["1234567890", "QWERTYUIOP", "ASDFGHJKL-", "ZXCVBNM._'"];
const KEY_SIZE: Vec2 = Vec2::new(62.0, 54.0);
const GAP: f32 = 8.0;
const WIDTH: f32 = 10.0 * KEY_SIZE.x + 9.0 * GAP;

#[derive(Clone)]
pub(super) struct NameEntry {
    /// None for a new player.
    renaming: Option<Player>,
    name: String,
    composing: String,
    is_capital: bool,
}

impl NameEntry {
    pub fn new(renaming: Option<Player>) -> Self {
        let name = renaming.as_ref().map(|player| player.as_str().to_owned()).unwrap_or_default();
        Self { renaming, is_capital: name.is_empty(), name, composing: String::new() }
    }

    fn apply(&mut self, edit: &Edit) {
        match edit {
            Edit::Insert(typed) => {
                let room = Player::MAX_CHARS.saturating_sub(self.name.chars().count());
                self.name.extend(typed.chars().filter(|c| !c.is_control()).take(room));
                self.composing.clear();
            }
            Edit::Compose(composing) => self.composing = composing.clone(),
            Edit::Erase => drop(self.name.pop()),
        }
        self.is_capital = self.name.is_empty() || self.name.ends_with(' ');
    }

    fn finish(&self, world: &mut World) {
        let Ok(player) = Player::named(&self.name) else { return };
        if player.is_anonymous() || self.renaming.as_ref() == Some(&player) {
            return Screens::back(world);
        }
        let stored = dialog::from_store(world, |database| match &self.renaming {
            Some(old) => database.rename_player(old, &player),
            None => database.add_player(&player),
        });
        match (stored, &self.renaming) {
            (None, _) => {}
            (Some(()), None) => {
                change_settings(world, |settings| settings.player = player);
                Screens::back_to_first(world);
            }
            (Some(()), Some(old)) => {
                change_settings(world, |settings| {
                    let own_controls = settings.players.remove(old);
                    settings.players.extend(own_controls.map(|controls| (player.clone(), controls)));
                    settings.player = if settings.player == *old { player } else { settings.player.clone() };
                });
                Screens::back(world);
            }
        }
    }
}

fn editing(edit: Edit) -> impl Fn(&mut World) {
    move |world| Screens::edit(world, |entry: &mut NameEntry| entry.apply(&edit))
}

fn shift(world: &mut World) {
    Screens::edit(world, |entry: &mut NameEntry| entry.is_capital ^= true);
}

/// Reads the name when it is pressed, which may be in the frame of the last letter.
fn finish(world: &mut World) {
    if let Some(entry) = world.resource::<Screens>().top::<NameEntry>().cloned() {
        entry.finish(world);
    }
}

impl Screen for NameEntry {
    fn first_focus(&self, world: &World) -> String {
        if *world.resource::<Device>() == Device::Keyboard { "done" } else { "letter-A" }.into()
    }

    fn page(&self, ui: &Ui) -> Page {
        // A long name shows its end, where the typing is.
        let backwards: String = self.name.chars().rev().collect();
        let shown: String = shorten(&backwards, TextStyle::VALUE, WIDTH - 220.0).chars().rev().collect();
        let composing =
            text(shorten(&self.composing, TextStyle::VALUE, 170.0), TextStyle::VALUE.coloured(colours::ACCENT));
        let caret = column(0.0).size(2.0, 34.0).ground(colours::ACCENT, 0.0);
        let field = row(2.0).size(WIDTH, 68.0).padding(20.0, 0.0).ground(colours::WELL, 12.0).edge(colours::EDGE, 1.0);

        let letters = KEYS.map(|keys| {
            row(GAP).children(keys.chars().map(|key| {
                let typed = if self.is_capital { key } else { key.to_ascii_lowercase() }.to_string();
                ui.small_button(&format!("letter-{key}"), typed.clone(), editing(Edit::Insert(typed)))
                    .size(KEY_SIZE.x, KEY_SIZE.y)
            }))
        });
        let wide = [
            ui.small_button("shift", "Aa".into(), shift),
            ui.small_button("key-space", ui.text("key-space"), editing(Edit::Insert(" ".into()))),
            ui.small_button("erase", ui.text("erase"), editing(Edit::Erase)),
            ui.small_button("done", ui.text("done"), finish),
        ];
        let content = column(GAP)
            .align(AlignItems::Center)
            .children([field.children([text(shown, TextStyle::VALUE), composing, caret]), column(0.0).height(GAP)]);
        let content = content
            .children(letters)
            .child(row(GAP).width(WIDTH).children(wide.map(|key| key.share().height(KEY_SIZE.y))));
        let page = Page::menu(
            ui,
            ui.headed(ui.text(if self.renaming.is_some() { "rename" } else { "new-player" }), [], content),
        );
        let done =
            ui.uses_pad().then(|| Shortcut::new(crate::store::settings::Command::Pause, ui.text("done"), finish));
        let page = page
            .and([
                Shortcut::new(Nav::Erase, ui.text("erase"), editing(Edit::Erase)),
                Shortcut::new(Nav::Extra, "Aa".into(), shift),
            ])
            .and(done);
        let listener = Arc::new(|world: &mut World, intent: &Intent| {
            if let Intent::Edit(edit) = intent {
                editing(edit.clone())(world);
                world.resource_mut::<Screens>().set_focus("done");
            }
        });
        Page { listening: Listening::Text, listener: Some(listener), ..page }
    }
}
