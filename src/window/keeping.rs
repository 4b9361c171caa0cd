//! Writes the settings as they change, and tells the player when anything is not being kept.

use bevy::prelude::*;

use crate::{
    app::frame::FrameSystems,
    files::{folders::Folders, text_file::FileError},
    store::{
        Store, StoreError,
        settings::{Language, Settings, SettingsFile},
        worker::Worker,
    },
    text::{locale::Locale, player::Player, terminal::warn},
    ui::Notice,
};

#[derive(Resource)]
struct SettingsWriter(Result<Worker<Settings, FileError>, FileError>);

pub(super) fn plugin(app: &mut App) {
    let on_change = (write_settings, switch_language).run_if(resource_changed::<Settings>);
    app.add_systems(Update, (on_change, tell_of_trouble).chain().after(FrameSystems::Play).before(FrameSystems::Build));
}

/// A player who is named on the command line is not written down as the usual one.
pub(super) fn load_settings(app: &mut App, folders: &Folders, player: Option<Player>) {
    let read = SettingsFile::read(&folders.settings());
    let mut settings = read.clone().unwrap_or_default();
    settings.player = player.unwrap_or(settings.player);
    let mut file = SettingsFile::new(folders.settings(), &settings);
    let writer = read
        .map(|_| Worker::spawn(move |changes: Vec<Settings>| changes.last().map_or(Ok(()), |last| file.write(last))));
    app.insert_resource(SettingsWriter(writer))
        .insert_resource(Locale::new(language(&settings)))
        .insert_resource(settings);
}

fn language(settings: &Settings) -> Language {
    settings.language.unwrap_or_else(Language::of_system)
}

fn write_settings(settings: Res<Settings>, writer: Res<SettingsWriter>) {
    if let Ok(writer) = &writer.0 {
        writer.send(settings.clone());
    }
}

fn switch_language(settings: Res<Settings>, mut locale: ResMut<Locale>) {
    if locale.language != language(&settings) {
        *locale = Locale::new(language(&settings));
    }
}

fn tell_of_trouble(
    store: Res<Store>,
    writer: Res<SettingsWriter>,
    folders: Res<Folders>,
    locale: Res<Locale>,
    mut notice: ResMut<Notice>,
    mut told: Local<(Option<StoreError>, Option<FileError>)>,
) {
    let (games, settings) =
        (store.problem(), writer.0.as_ref().map_or_else(|unread| Some(unread.clone()), Worker::error));
    if let Some(problem) = games.as_ref().filter(|_| games != told.0) {
        warn(format_args!("{}: {problem}; games are not being saved", folders.database().display()));
    }
    if let Some(problem) = settings.as_ref().filter(|_| settings != told.1) {
        warn(format_args!("{problem}; the file is left as it is, and settings are not being saved"));
    }
    let lines = [
        games.as_ref().map(|problem| locale.with("notice-not-saved", [("cause", problem.in_words(&locale).into())])),
        settings.as_ref().map(|problem| match problem.line {
            Some(line) => locale.with("notice-settings-line", [("line", line.into())]),
            None => locale.text("notice-settings"),
        }),
    ];
    notice.set_if_neq(Notice(lines.into_iter().flatten().reduce(|first, second| first + "\n" + &second)));
    *told = (games, settings);
}
