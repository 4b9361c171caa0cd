//! Reads the modes folder again while the game runs, so that a new or mended mode file needs no restart, and names
//! the keys that the chosen mode sets to no effect.

use std::path::PathBuf;

use bevy::{prelude::*, window::WindowFocused};

use crate::{
    app::{
        frame::FrameSystems,
        jobs::{Job, JobOutput, Pool, RunningJob},
        states::Screen,
    },
    files::{
        folders::Folders,
        modes::{Catalogue, Mode, UnusedKey},
    },
    play::Game,
    store::settings::Settings,
    text::terminal::warn,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UnusedKeys>().add_systems(Update, find_unused_keys.in_set(FrameSystems::Receive));
    // A player who edits a file in another window sees the change as soon as they come back.
    app.add_systems(OnEnter(Screen::Modes), ask_to_reload)
        .add_systems(Update, ask_to_reload.run_if(on_message::<WindowFocused>.and_then(in_state(Screen::Modes))))
        .add_observer(reload);
}

/// Asks for the modes to be read again.
#[derive(Event)]
pub(super) struct ReloadModes;

/// The mode that `minowell play` was given. It is listed for this run, though its file may lie in any folder.
#[derive(Resource)]
struct CommandLineMode(Option<Mode>);

/// The job that reads the built-in modes and the player's.
struct ReadModes {
    folder: PathBuf,
    command_line_mode: Option<Mode>,
}

impl ReadModes {
    fn read(self) -> Catalogue {
        let mut catalogue = Catalogue::with_folder(&self.folder);
        if let Some(mode) = self.command_line_mode
            && mode.path.is_some()
            && catalogue.has_room_for(&mode.id)
        {
            catalogue.add(mode);
        }
        catalogue
    }
}

impl Job for ReadModes {
    type Output = Catalogue;
    const POOL: Pool = Pool::Io;

    fn run(self, output: &JobOutput<Catalogue>) {
        output.send(self.read());
    }
}

pub(super) fn load_modes(app: &mut App, folders: &Folders, command_line_mode: Option<Mode>) {
    let catalogue = ReadModes { folder: folders.modes(), command_line_mode: command_line_mode.clone() }.read();
    for problem in catalogue.warnings() {
        warn(problem);
    }
    app.insert_resource(catalogue).insert_resource(CommandLineMode(command_line_mode));
}

fn ask_to_reload(mut commands: Commands) {
    commands.trigger(ReloadModes);
}

fn reload(_: On<ReloadModes>, folders: Res<Folders>, command_line_mode: Res<CommandLineMode>, mut commands: Commands) {
    let job = ReadModes { folder: folders.modes(), command_line_mode: command_line_mode.0.clone() };
    commands.spawn(RunningJob::new(job, replace_catalogue));
}

fn replace_catalogue(In(new): In<Catalogue>, mut catalogue: ResMut<Catalogue>) {
    for warning in new.warnings() {
        if !catalogue.warnings().any(|known| known == warning) {
            warn(warning);
        }
    }
    catalogue.set_if_neq(new);
}

/// The keys that have no effect in the mode that is being played, or else in the chosen one.
#[derive(Resource, Default)]
pub(super) struct UnusedKeys(pub Vec<UnusedKey>);

fn find_unused_keys(
    catalogue: Res<Catalogue>,
    settings: Res<Settings>,
    game: Query<&Game>,
    mut shown: ResMut<UnusedKeys>,
) {
    let id = game.single().map_or(&settings.play().mode, |game| &game.stored.record.mode);
    let mode = catalogue.modes.iter().find(|mode| mode.id == *id);
    let unused = mode.map(|mode| mode.unused_keys.as_slice()).unwrap_or_default();
    if shown.0 != unused {
        shown.0 = unused.to_vec();
    }
}
