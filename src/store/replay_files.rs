//! The jobs that find replay files in a folder, and import one into the database.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use super::{MatchId, Store, StoreError};
use crate::{
    app::jobs::{Job, JobOutput, Pool},
    files::modes::Catalogue,
    platform::{Clipboard, files},
    record::import::{self, Import},
};

const REPLAY_EXTENSIONS: [&str; 2] = ["ttr", "ttrm"];

#[derive(Clone, Debug, PartialEq)]
pub struct ReplayFile {
    pub path: PathBuf,
    /// When it was last changed, if that is known.
    pub date: Option<Timestamp>,
}

impl ReplayFile {
    /// None for anything but a file with a replay's ending.
    fn at(path: PathBuf) -> Option<Self> {
        let extension = path.extension()?;
        if !REPLAY_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
            return None;
        }
        let metadata = files::metadata(&path).ok().filter(files::Metadata::is_file)?;
        let date = metadata.modified().ok().and_then(|time| Timestamp::try_from(time).ok());
        Some(Self { path, date })
    }
}

/// The job that lists the replays in a folder, newest first. A folder that cannot be read has none.
pub struct ListReplayFiles {
    pub folder: PathBuf,
}

impl Job for ListReplayFiles {
    type Output = Vec<ReplayFile>;
    const POOL: Pool = Pool::Io;

    fn run(self, output: &JobOutput<Self::Output>) {
        let entries = files::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut replays: Vec<ReplayFile> = entries.filter_map(|entry| ReplayFile::at(entry.path())).collect();
        replays.sort_by_cached_key(|file| (Reverse(file.date), file.path.clone()));
        output.send(replays);
    }
}

/// What came of importing one file.
#[derive(Clone, Debug, PartialEq)]
pub enum ImportOutcome {
    Stored {
        first_match: MatchId,
        new_rounds: usize,
        /// Every game played to the totals that the file states.
        is_verified: bool,
        /// The pieces that were imported, if the replay has more.
        stops_after: Option<u32>,
    },
    /// It is a folder or a device.
    NotAFile,
    /// It is no replay that can be played, for this cause.
    Refused(String),
    NotStored(StoreError),
}

/// The job that reads one file and stores its games. It gives the path back with the outcome.
pub struct ImportFile {
    pub path: PathBuf,
    pub store: Store,
    pub catalogue: Catalogue,
}

impl Job for ImportFile {
    type Output = (PathBuf, ImportOutcome);
    const POOL: Pool = Pool::Io;

    fn run(self, output: &JobOutput<Self::Output>) {
        let outcome = import_file(&self.path, &self.store, &self.catalogue);
        output.send((self.path, outcome));
    }
}

fn import_file(path: &Path, store: &Store, catalogue: &Catalogue) -> ImportOutcome {
    // Opening a pipe would wait for ever.
    if files::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return ImportOutcome::NotAFile;
    }
    store_imports(import::read_file(path, catalogue), store)
}

/// The job that imports a replay from the clipboard, which is how Jstris hands one over. It gives None if no text is there.
pub struct ImportPasted {
    pub clipboard: Clipboard,
    pub store: Store,
    pub catalogue: Catalogue,
}

impl Job for ImportPasted {
    type Output = Option<ImportOutcome>;
    const POOL: Pool = Pool::Io;

    fn run(self, output: &JobOutput<Self::Output>) {
        let text = self.clipboard.text().ok().filter(|text| !text.trim().is_empty());
        output.send(text.map(|text| store_imports(import::read(text.as_bytes(), &self.catalogue), &self.store)));
    }
}

fn store_imports(read: anyhow::Result<Vec<Import>>, store: &Store) -> ImportOutcome {
    let imports = match read {
        Ok(imports) => imports,
        Err(error) => return ImportOutcome::Refused(format!("{error:#}")),
    };
    let stored = match store.write(|database| database.import_games(&imports)) {
        Ok(stored) => stored,
        Err(problem) => return ImportOutcome::NotStored(problem),
    };
    let mut games = imports.iter().flat_map(|import| &import.rounds).flat_map(|round| &round.games);
    ImportOutcome::Stored {
        // A file with no game is refused.
        first_match: stored[0].id,
        new_rounds: stored.iter().flat_map(|stored| &stored.is_new).filter(|&&is_new| is_new).count(),
        is_verified: games.all(|game| game.totals.verified),
        stops_after: imports.iter().find_map(|import| Some(import.cut_short?.pieces)),
    }
}
