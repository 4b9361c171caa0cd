//! The one question of a first start. It stands beside the menu, so it is skipped by simply playing.

use bevy::prelude::*;

use super::today::card;
use crate::{
    files::folders::Folders,
    rules::{Handling, HandlingKey},
    store::settings::{Experience, Settings, SettingsFile},
    ui::{Element, FocusKey, MoveFocus, TextStyle, Ui, label, panel, text},
};

/// The handling for a new player: a held key does not overshoot, and the next piece is not dropped by accident.
const FOR_NEW_PLAYERS: [(HandlingKey, u32); 4] =
    [(HandlingKey::Das, 200), (HandlingKey::Arr, 50), (HandlingKey::Sdf, 12), (HandlingKey::DropGuard, 120)];
const FOR_EXPERIENCED_PLAYERS: [(HandlingKey, u32); 3] =
    [(HandlingKey::Das, 120), (HandlingKey::Arr, 10), (HandlingKey::Sdf, 40)];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_answer);
}

/// The player's answer to the question. To skip it is to answer `Unknown`.
#[derive(Event, Clone, Copy)]
struct WelcomeAnswer(Experience);

pub(super) fn question(ui: &Ui) -> Element {
    let answer = |experience: Experience, title: &str, about: &str| {
        let key = FocusKey::named("welcome", experience.word());
        card(ui, key, WelcomeAnswer(experience).into(), None, ui.text(title), ui.text(about))
    };
    panel(6.0).padding(12.0, 10.0).children([
        label(ui.text("welcome")),
        text(ui.text("welcome-question"), TextStyle::STRONG).wrapping(),
        answer(Experience::New, "welcome-new", "welcome-new-about"),
        answer(Experience::Experienced, "welcome-experienced", "welcome-experienced-about"),
        ui.small_button("welcome-skip", ui.text("welcome-skip"), WelcomeAnswer(Experience::Unknown)).min_height(38.0),
    ])
}

/// Sets the handling that suits the answer. A value that the player has changed, or typed into the file, stays.
fn take_answer(
    answer: On<WelcomeAnswer>,
    mut settings: ResMut<Settings>,
    folders: Res<Folders>,
    mut commands: Commands,
) {
    let WelcomeAnswer(experience) = *answer;
    settings.play_mut().experience = experience;
    let suited: &[_] = match experience {
        Experience::New | Experience::Handheld => &FOR_NEW_PLAYERS,
        Experience::Experienced => &FOR_EXPERIENCED_PLAYERS,
        Experience::Unasked | Experience::Unknown => return,
    };
    let file = SettingsFile::open(&folders.settings());
    for &(key, value) in suited {
        let handling = settings.controls().handling;
        if handling.get(key) == Handling::default().get(key) && !file.may_give_handling(&settings.player, key) {
            settings.controls_mut().handling = handling.with(key, value.into()).unwrap_or(handling);
        }
    }
    commands.trigger(MoveFocus(("today", 0).into()));
}
