//! Adds, renames and deletes players: first in the database, and once that has worked in the settings.

use bevy::prelude::*;

use super::NewPlayer;
use crate::{
    app::{
        jobs::deliver,
        navigation::{GoBack, GoToTitle, OpenScreen},
        states::Screen,
    },
    files::folders::Folders,
    screens::{name_entry::NameEntry, online::OnlineLobby, profile::Profile},
    store::{
        Database, StoreError, StoreJobs, StoreQuery,
        settings::{Experience, Portrait, Settings, SettingsFile},
    },
    text::player::Player,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save_player).add_observer(delete_player);
}

/// Whom a name is for.
#[derive(Clone, Debug, PartialEq)]
pub enum Whom {
    New(NewPlayer),
    /// It may be Anonymous, who keeps all that they have earned.
    Existing(Player),
}

/// What a player has said of themselves. None leaves a thing as it is.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerDetails {
    pub name: Player,
    pub portrait: Option<Portrait>,
    pub experience: Option<Experience>,
}

/// Stores a player's details, and then leaves the screen on which their name was entered, if that is showing.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct SavePlayer {
    pub whom: Whom,
    pub details: PlayerDetails,
}

/// Triggered when [`NewPlayer::ForSeat`] has made a player.
#[derive(Event)]
pub struct PlayerAdded(pub Player);

impl StoreQuery for SavePlayer {
    type Answer = Self;

    fn run(self, database: &Database) -> Result<Self, StoreError> {
        match &self.whom {
            Whom::New(_) => database.add_player(&self.details.name)?,
            Whom::Existing(old) => database.rename_player(old, &self.details.name)?,
        }
        Ok(self)
    }
}

fn save_player(save: On<SavePlayer>, mut store: StoreJobs, mut commands: Commands) {
    let save = save.event().clone();
    // What needs no database must not fail with it.
    if save.whom == Whom::Existing(save.details.name.clone()) {
        deliver(&mut commands, note_in_settings, save);
    } else {
        store.change(save, note_in_settings);
    }
}

fn note_in_settings(
    In(SavePlayer { whom, details }): In<SavePlayer>,
    entry: Option<Res<NameEntry>>,
    profile: Option<ResMut<Profile>>,
    online_lobby: Option<Res<OnlineLobby>>,
    folders: Res<Folders>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let PlayerDetails { name, portrait, experience } = details;
    let name_in_file = match &whom {
        Whom::New(_) => {
            settings.add_player(&name);
            &name
        }
        Whom::Existing(old) => {
            settings.rename_player(old, &name);
            if let Some(mut profile) = profile.filter(|profile| profile.player == *old) {
                profile.player = name.clone();
            }
            old
        }
    };
    if let Some(portrait) = portrait {
        settings.set_portrait(&name, portrait);
    }
    if let Some(experience) = experience {
        let file = SettingsFile::open(&folders.settings());
        settings.set_experience(&name, experience, |key| file.may_give_handling(name_in_file, key));
    }
    // Someone who has left the screen meanwhile may be in a game already.
    if entry.is_none() {
        return;
    }
    match whom {
        Whom::New(NewPlayer::ToPlay) => {
            settings.switch_to(name);
            if online_lobby.is_some() {
                commands.trigger(OpenScreen(Screen::Online))
            } else {
                commands.trigger(GoToTitle)
            }
        }
        Whom::New(NewPlayer::ForSeat) => {
            commands.trigger(GoBack);
            commands.trigger(PlayerAdded(name));
        }
        Whom::Existing(_) => commands.trigger(GoBack),
    }
}

/// Deletes a player with their games and settings.
#[derive(Event, Clone)]
pub struct DeletePlayer(pub Player);

impl StoreQuery for DeletePlayer {
    type Answer = Player;

    fn run(self, database: &Database) -> Result<Player, StoreError> {
        database.delete_player(&self.0)?;
        Ok(self.0)
    }
}

fn delete_player(delete: On<DeletePlayer>, mut store: StoreJobs) {
    store.change(delete.event().clone(), forget_player);
}

fn forget_player(
    In(deleted): In<Player>,
    profile: Option<Res<Profile>>,
    screen: Res<State<Screen>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    settings.remove_player(&deleted);
    if *screen.get() == Screen::Profile && profile.is_some_and(|profile| profile.player == deleted) {
        commands.trigger(GoBack);
    }
}
