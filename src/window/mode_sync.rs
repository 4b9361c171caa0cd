//! Reads the modes folder again while the game runs, so that a new or mended mode file needs no restart.

use bevy::{prelude::*, window::WindowFocused};

use crate::{
    app::{states::Screen, tasks::BackgroundTask},
    files::{
        folders::Folders,
        modes::{Catalogue, Mode},
    },
    text::terminal::warn,
};

pub(super) fn plugin(app: &mut App) {
    // A player who edits a file in another window sees the change as soon as they come back.
    app.add_systems(OnEnter(Screen::Modes), read_again)
        .add_systems(Update, read_again.run_if(on_message::<WindowFocused>.and_then(in_state(Screen::Modes))));
}

/// The mode that `minowell play` was given. It is listed for this run, though its file may lie in any folder.
#[derive(Resource)]
struct CommandLineMode(Option<Mode>);

pub(super) fn load_modes(app: &mut App, folders: &Folders, command_line_mode: Option<Mode>) {
    let catalogue = read(folders, command_line_mode.clone());
    catalogue.problems.iter().for_each(warn);
    app.insert_resource(catalogue).insert_resource(CommandLineMode(command_line_mode));
}

fn read(folders: &Folders, command_line_mode: Option<Mode>) -> Catalogue {
    let mut catalogue = Catalogue::with_folder(&folders.modes());
    if let Some(mode) = command_line_mode.filter(|mode| mode.path.is_some() && catalogue.has_room_for(&mode.id)) {
        catalogue.add(mode);
    }
    catalogue
}

fn read_again(folders: Res<Folders>, command_line_mode: Res<CommandLineMode>, mut commands: Commands) {
    let (folders, mode) = (folders.clone(), command_line_mode.0.clone());
    commands.spawn(BackgroundTask::new(move || read(&folders, mode), replace_catalogue).on_io_pool());
}

fn replace_catalogue(In(new): In<Catalogue>, mut catalogue: ResMut<Catalogue>) {
    new.problems.iter().filter(|problem| !catalogue.problems.contains(problem)).for_each(warn);
    catalogue.set_if_neq(new);
}
