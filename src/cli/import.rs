//! `minowell import`

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::output;
use crate::{
    files::{folders::Folders, modes::Catalogue},
    record::import::{self, CutShort, Import, ImportedGame},
    store::Database,
    text::terminal::{harmless, warn},
};

#[derive(clap::Args)]
pub struct Args {
    /// TETR.IO replays (.ttr, .ttrm), Jstris replays or game records; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Read and check the files, and store nothing
    #[arg(long)]
    dry_run: bool,
    /// Print JSON, one file a line
    #[arg(long)]
    json: bool,
}

/// What is printed of one file.
#[derive(Serialize)]
struct FileSummary<'a> {
    file: String,
    games: Vec<BoardSummary<'a>>,
}

/// What is printed of one board of one round.
#[derive(Serialize)]
struct BoardSummary<'a> {
    round: usize,
    player: usize,
    /// False in a dry run, and for a game that was there already.
    stored: bool,
    #[serde(flatten)]
    game: &'a ImportedGame,
}

/// Imports each file. One that is refused does not stop the others.
pub fn run(args: &Args, folders: &Folders) -> Result<()> {
    let catalogue = Catalogue::with_folder(&folders.modes());
    let mut refused = 0;
    let mut database = None;
    for file in &args.files {
        let imports = match read(file, &catalogue).with_context(|| file.display().to_string()) {
            Ok(imports) => imports,
            Err(error) if args.files.len() == 1 => return Err(error),
            Err(error) => {
                warn(format_args!("{error:#}"));
                refused += 1;
                continue;
            }
        };
        for CutShort { pieces, cause } in imports.iter().filter_map(|import| import.cut_short) {
            warn(format_args!("{}: the import stops after piece {pieces}: {cause}", file.display()));
        }
        let stored = if args.dry_run { Vec::new() } else { store(&mut database, folders, &imports)? };
        let report = FileSummary { file: file.display().to_string(), games: games(&imports, &stored) };
        if args.json { output::json(&report)? } else { print(&report, args.dry_run)? }
    }
    if let Some(database) = &database {
        super::back_up(database);
    }
    ensure!(refused == 0, "{refused} of {} files were refused, and nothing of them was stored", args.files.len());
    Ok(())
}

fn read(file: &Path, catalogue: &Catalogue) -> Result<Vec<Import>> {
    if file == Path::new("-") { import::read(io::stdin(), catalogue) } else { import::read_file(file, catalogue) }
}

/// Says of each round whether it was new. The database is opened only once there is something to store.
fn store(database: &mut Option<Database>, folders: &Folders, imports: &[Import]) -> Result<Vec<bool>> {
    let path = folders.database();
    let database = match database {
        Some(database) => database,
        None => database.insert(Database::open_checked(&path).with_context(|| path.display().to_string())?),
    };
    let stored = database.import_games(imports).with_context(|| path.display().to_string())?;
    Ok(stored.into_iter().flat_map(|stored| stored.is_new).collect())
}

fn games<'a>(imports: &'a [Import], stored: &[bool]) -> Vec<BoardSummary<'a>> {
    let rounds = imports.iter().flat_map(|import| &import.rounds).enumerate();
    let games = rounds.flat_map(|(round, imported)| {
        let stored = stored.get(round) == Some(&true);
        imported.games.iter().enumerate().map(move |(player, game)| BoardSummary { round, player, stored, game })
    });
    games.collect()
}

fn print(FileSummary { file, games }: &FileSummary, is_dry_run: bool) -> io::Result<()> {
    let file = harmless(file);
    let new = games.iter().filter(|game| game.stored).count();
    if is_dry_run {
        output::line(format_args!("{file}: games read: {}, and none stored", games.len()))?;
    } else {
        output::line(format_args!("{file}: games stored: {new}, already there: {}", games.len() - new))?;
    }
    for BoardSummary { round, player, game, .. } in games.iter().filter(|game| !game.game.totals.verified) {
        let name = harmless(&game.totals.name);
        output::line(format_args!("  round {round}, player {player} ({name}): the totals differ from the file's own"))?;
    }
    Ok(())
}
