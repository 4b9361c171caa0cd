//! Reads the modes folder again while the game runs, so that a new or mended mode file needs no restart, and names
//! the keys that the chosen mode sets to no effect.

use bevy::{prelude::*, window::WindowFocused};

use crate::{
    app::{frame::FrameSystems, states::Screen, tasks::BackgroundTask},
    files::{
        folders::Folders,
        modes::{Catalogue, Mode},
    },
    play::Game,
    store::settings::Settings,
    text::{
        locale::Locale,
        terminal::{harmless, warn},
    },
    ui::{TextStyle, shorten},
};

/// The room that a mode's file name may take in a notice.
const FILE_NAME_WIDTH: f32 = 160.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UnusedKeyNotice>().add_systems(Update, name_unused_key.in_set(FrameSystems::Receive));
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

pub(super) fn load_modes(app: &mut App, folders: &Folders, command_line_mode: Option<Mode>) {
    let catalogue = read(folders, command_line_mode.clone());
    catalogue.problems.iter().for_each(warn);
    catalogue.unused_keys().for_each(warn);
    app.insert_resource(catalogue).insert_resource(CommandLineMode(command_line_mode));
}

fn read(folders: &Folders, command_line_mode: Option<Mode>) -> Catalogue {
    let mut catalogue = Catalogue::with_folder(&folders.modes());
    if let Some(mode) = command_line_mode.filter(|mode| mode.path.is_some() && catalogue.has_room_for(&mode.id)) {
        catalogue.add(mode);
    }
    catalogue
}

fn ask_to_reload(mut commands: Commands) {
    commands.trigger(ReloadModes);
}

fn reload(_: On<ReloadModes>, folders: Res<Folders>, command_line_mode: Res<CommandLineMode>, mut commands: Commands) {
    let (folders, mode) = (folders.clone(), command_line_mode.0.clone());
    commands.spawn(BackgroundTask::new(move || read(&folders, mode), replace_catalogue).on_io_pool());
}

fn replace_catalogue(In(new): In<Catalogue>, mut catalogue: ResMut<Catalogue>) {
    new.problems.iter().filter(|problem| !catalogue.problems.contains(problem)).for_each(warn);
    new.unused_keys().filter(|&key| !catalogue.unused_keys().any(|known| known == key)).for_each(warn);
    catalogue.set_if_neq(new);
}

/// The words that name the first key to no effect in the mode that is being played, or else in the chosen one.
#[derive(Resource, Default, PartialEq)]
pub(super) struct UnusedKeyNotice(pub Option<String>);

fn name_unused_key(
    catalogue: Res<Catalogue>,
    settings: Res<Settings>,
    locale: Res<Locale>,
    game: Query<&Game>,
    mut notice: ResMut<UnusedKeyNotice>,
) {
    let id = game.single().map_or(&settings.play.mode, |game| &game.stored.record.mode);
    let mode = catalogue.modes.iter().find(|mode| mode.id == *id);
    let words = mode.and_then(|mode| mode.unused_keys.split_first()).map(|(first, others)| {
        let file = harmless(&first.note.path.file_name().unwrap_or_default().to_string_lossy());
        let words = locale.with(
            "mode-unused-key",
            [
                ("file", shorten(&file, TextStyle::LABEL, FILE_NAME_WIDTH).into()),
                ("line", first.note.line.unwrap_or(1).into()),
                ("key", first.key.clone().into()),
            ],
        );
        if others.is_empty() { words } else { format!("{words} (+{})", others.len()) }
    });
    notice.set_if_neq(UnusedKeyNotice(words));
}
