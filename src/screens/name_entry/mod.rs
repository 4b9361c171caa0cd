//! Takes a name, or a room's code and address, from the keyboard and its input method, or from a keyboard on screen.
//!
//! The field is not Bevy's `EditableText`. That drops the whole of a paste which has one unwanted character or is too
//! long, cannot turn a full-width digit into a code's own, and applies its edits only after the frame's presses.

mod model;
mod page;

use bevy::prelude::*;

pub use self::model::{NameEntry, Submission};
use super::{
    custom::CustomAction,
    online::{EnterRoom, JoinField},
};
use crate::{
    app::{
        frame::FrameSystems,
        navigation::{GoBack, GoToTitle},
        states::Screen,
    },
    controls::{Edit, Intent, Intents},
    platform::Clipboard,
    store::{Database, StoreError, StoreJobs, StoreQuery, settings::Settings},
    text::player::Player,
    ui::{AppScreenExt, Focus, MoveFocus, ScreenData, is_showing},
};

pub(super) fn plugin(app: &mut App) {
    // Enter may come in the frame of the last letter, so typing is taken before the page reacts.
    app.add_screen::<NameEntry, _>(page::page)
        .add_observer(act)
        .add_systems(Update, take_typing.run_if(is_showing::<NameEntry>).before(FrameSystems::React));
}

impl ScreenData for NameEntry {
    const SCREEN: Screen = Screen::NameEntry;
}

#[derive(Event, Clone)]
enum NameEntryAction {
    Edit(Edit),
    SwitchCase,
    ChooseField(JoinField),
    Paste,
    Submit,
}

fn act(
    action: On<NameEntryAction>,
    mut entry: If<ResMut<NameEntry>>,
    clipboard: Res<Clipboard>,
    mut store: StoreJobs,
    mut commands: Commands,
) {
    match action.event() {
        NameEntryAction::Edit(edit) => entry.edit(edit),
        NameEntryAction::SwitchCase => entry.is_capital = !entry.is_capital,
        NameEntryAction::ChooseField(field) => entry.choose_field(*field),
        NameEntryAction::Paste => {
            if let Some(line) = clipboard.line() {
                entry.paste(&line);
                commands.trigger(MoveFocus("done".into()));
            }
        }
        // A second press must not add the player twice.
        NameEntryAction::Submit if store.is_busy() => {}
        NameEntryAction::Submit => {
            if let Some(submission) = entry.submit() {
                carry_out(submission, &mut store, &mut commands);
            }
        }
    }
}

fn carry_out(submission: Submission, store: &mut StoreJobs, commands: &mut Commands) {
    match submission {
        Submission::NoChange => commands.trigger(GoBack),
        Submission::AddPlayer(player) => store.change(AddPlayer(player), switch_to_new_player),
        Submission::RenamePlayer { old, new } => store.change(RenamePlayer { old, new }, rename_in_settings),
        Submission::RenameMode(name) => {
            commands.trigger(GoBack);
            commands.trigger(CustomAction::Rename(name));
        }
        Submission::JoinRoom(destination) => {
            commands.trigger(GoBack);
            commands.trigger(EnterRoom::joining(destination));
        }
    }
}

/// Takes the real keyboard's text, and moves the focus so that Enter finishes it.
fn take_typing(intents: Res<Intents>, mut entry: ResMut<NameEntry>, mut focus: ResMut<Focus>) {
    for intent in intents.iter() {
        if let Intent::Edit(edit) = intent {
            entry.edit(edit);
            focus.move_to("done");
        }
    }
}

/// Stores a new player. It answers with that player.
struct AddPlayer(Player);

impl StoreQuery for AddPlayer {
    type Answer = Player;

    fn run(self, database: &Database) -> Result<Player, StoreError> {
        database.add_player(&self.0)?;
        Ok(self.0)
    }
}

fn switch_to_new_player(
    In(player): In<Player>,
    entry: Option<Res<NameEntry>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    // Someone who has left the screen meanwhile may be in a game already.
    if entry.is_some() {
        settings.player = player;
        commands.trigger(GoToTitle);
    }
}

/// Gives a stored player another name. It answers with itself.
struct RenamePlayer {
    old: Player,
    new: Player,
}

impl StoreQuery for RenamePlayer {
    type Answer = Self;

    fn run(self, database: &Database) -> Result<Self, StoreError> {
        database.rename_player(&self.old, &self.new)?;
        Ok(self)
    }
}

fn rename_in_settings(
    In(RenamePlayer { old, new }): In<RenamePlayer>,
    entry: Option<Res<NameEntry>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    if let Some(own_controls) = settings.players.remove(&old) {
        settings.players.insert(new.clone(), own_controls);
    }
    if settings.player == old {
        settings.player = new;
    }
    if entry.is_some() {
        commands.trigger(GoBack);
    }
}
