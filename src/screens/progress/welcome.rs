//! The one question of a first start. It stands beside the menu, so it is skipped by simply playing.

use bevy::prelude::*;

use super::today::card;
use crate::{
    files::folders::Folders,
    rules::{Handling, HandlingKey},
    store::settings::{Experience, Settings, SettingsFile},
    ui::{Element, MoveFocus, TextStyle, Ui, label, panel, run_with, text},
};

/// Slow enough that a held key does not overshoot, with a guard against dropping the next piece by accident.
const FOR_NEW_PLAYERS: [(HandlingKey, u32); 4] =
    [(HandlingKey::Das, 200), (HandlingKey::Arr, 50), (HandlingKey::Sdf, 12), (HandlingKey::DropGuard, 120)];
const FOR_EXPERIENCED_PLAYERS: [(HandlingKey, u32); 3] =
    [(HandlingKey::Das, 120), (HandlingKey::Arr, 10), (HandlingKey::Sdf, 40)];

pub(super) fn question(ui: &Ui) -> Element {
    let press = |experience| run_with(answer, experience).then(MoveFocus("today-0".into()));
    let answers = [Experience::New, Experience::Experienced].map(|experience| {
        let key = format!("welcome-{experience}");
        card(ui, &key, press(experience), None, ui.text(&key), ui.text(&format!("{key}-about")))
    });
    let skip =
        ui.small_button("welcome-skip", ui.text("welcome-skip"), run_with(answer, Experience::Unknown)).height(38.0);
    let words = [label(ui.text("welcome")), text(ui.text("welcome-question"), TextStyle::STRONG).wrapping()];
    panel(6.0).padding(12.0, 10.0).children(words).children(answers).child(skip)
}

/// A setting that the player has changed, or has typed into the file even at its default, stays as it is.
fn answer(In(experience): In<Experience>, mut settings: ResMut<Settings>, folders: Res<Folders>) {
    let suited: &[_] = match experience {
        Experience::New => &FOR_NEW_PLAYERS,
        Experience::Experienced => &FOR_EXPERIENCED_PLAYERS,
        Experience::Unasked | Experience::Unknown => &[],
    };
    let file = SettingsFile::open(&folders.settings());
    for &(key, value) in suited {
        let handling = settings.controls().handling;
        if handling.get(key) == Handling::default().get(key) && !file.may_give_handling(&settings.player, key) {
            settings.controls_mut().handling = handling.with(key, value.into()).unwrap_or(handling);
        }
    }
    settings.play.experience = experience;
}
