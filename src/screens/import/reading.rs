//! Finds replay files, takes those that are dropped on the window, and imports them one at a time.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use directories::UserDirs;
use jiff::Timestamp;

use super::{
    files::{Import, ListedFile, Status},
    summary::MatchSummary,
};
use crate::{
    app::{
        frame::FrameSystems,
        navigation::{DespawnOnClose, GoToTitle, OpenScreen},
        states::Screen,
        tasks::BackgroundTask,
    },
    files::modes::Catalogue,
    play::{Game, Pause, Visit},
    record::import,
    store::Store,
    ui::CommandsScreenExt,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Downloads>()
        .add_systems(OnEnter(Screen::Import), list_downloads)
        .add_systems(Update, take_dropped_files.in_set(FrameSystems::Receive))
        // After the frame's presses and results, so that no file waits for a frame that nothing asks for.
        .add_systems(Update, import_next.run_if(resource_exists::<Import>).in_set(FrameSystems::Show));
}

/// The folder in which a browser saves files, if the platform has one.
#[derive(Resource, Clone)]
pub struct Downloads(pub Option<PathBuf>);

impl Default for Downloads {
    fn default() -> Self {
        Self(
            UserDirs::new()
                .map(|user| user.download_dir().map_or_else(|| user.home_dir().join("Downloads"), Path::to_path_buf)),
        )
    }
}

/// The replays in a folder, newest first.
fn replays_in(folder: &Path) -> Vec<ListedFile> {
    let is_replay = |path: &PathBuf| {
        path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ttr") || end.eq_ignore_ascii_case("ttrm"))
    };
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).filter(is_replay);
    let listed = |path: PathBuf| {
        let about = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        let date = about.modified().ok().and_then(|time| Timestamp::try_from(time).ok());
        Some(ListedFile { path, date, status: Status::Unread })
    };
    let mut files: Vec<ListedFile> = paths.filter_map(listed).collect();
    files.sort_by_cached_key(|file| (Reverse(file.date), file.path.clone()));
    files
}

fn list_downloads(downloads: Res<Downloads>, mut commands: Commands) {
    let folder = downloads.0.clone();
    let list = move || folder.as_deref().map(replays_in).unwrap_or_default();
    let add = |In(found): In<Vec<ListedFile>>, mut import: ResMut<Import>| import.add_found(found);
    commands.spawn((BackgroundTask::new(list, add).on_io_pool(), DespawnOnClose(Screen::Import)));
}

/// A game is paused, and waits under the list. Any other screen has nothing to lose, and is closed. An online
/// room can neither wait nor be closed for this, so there a drop does nothing.
fn take_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    (import, games): (Option<Res<Import>>, Query<(), With<Game>>),
    visit: Option<Res<Visit>>,
    mut commands: Commands,
) {
    let dropped = |drop: &FileDragAndDrop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    };
    let paths: Vec<PathBuf> = drops.read().filter_map(dropped).collect();
    if paths.is_empty() || visit.is_some() {
        return;
    }
    if !games.is_empty() {
        commands.trigger(Pause);
    } else if import.is_none() {
        commands.trigger(GoToTitle);
    }
    commands.init_resource::<Import>();
    commands.trigger(OpenScreen(Screen::Import));
    let add = |In(paths): In<Vec<PathBuf>>, mut import: ResMut<Import>| {
        paths.into_iter().rev().for_each(|path| import.add_dropped(path));
    };
    commands.run_system_cached_with(add, paths);
}

fn import_next(mut import: ResMut<Import>, (store, catalogue): (Res<Store>, Res<Catalogue>), mut commands: Commands) {
    let Some(path) = import.bypass_change_detection().begin_next() else { return };
    let (store, catalogue) = (store.clone(), catalogue.clone());
    let work = move || (import_file(&path, &store, &catalogue), path);
    commands.spawn((BackgroundTask::new(work, take_result).on_io_pool(), DespawnOnClose(Screen::Import)));
}

fn import_file(path: &Path, store: &Store, catalogue: &Catalogue) -> Status {
    // Opening a pipe would wait for ever.
    if path.exists() && !path.is_file() {
        return Status::NoFile;
    }
    let imports = match import::read_file(path, catalogue) {
        Ok(imports) => imports,
        Err(error) => return Status::Refused(format!("{error:#}")),
    };
    match store.write(|database| database.import_games(&imports)) {
        Err(problem) => Status::NotStored(problem),
        Ok(stored) => {
            let mut games = imports.iter().flat_map(|import| &import.rounds).flat_map(|round| &round.games);
            Status::Stored {
                first: stored[0].id,
                new_rounds: stored.iter().flat_map(|stored| &stored.is_new).filter(|&&is_new| is_new).count(),
                is_verified: games.all(|game| game.totals.verified),
            }
        }
    }
}

/// A file that was imported by itself opens its match.
fn take_result(
    In((status, path)): In<(Status, PathBuf)>,
    mut import: ResMut<Import>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    if let (Status::Stored { first, .. }, Screen::Import, 1) = (&status, screen.get(), import.batch) {
        commands.open_screen(MatchSummary::of(*first));
    }
    import.finish(&path, status);
}
