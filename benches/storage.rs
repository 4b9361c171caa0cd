//! How fast games are saved, resumed and listed, in a database that holds 100,000 of them.

mod hour;

use std::path::Path;

use anyhow::Result;
use criterion::Criterion;
use minowell::{
    files::modes::Catalogue,
    game::Start,
    record::{Record, Simulation},
    store::{Database, NewGame, Progress, ScoreLine, Store},
    text::player::Player,
};

use hour::HOUR;

const GAMES: u64 = 100_000;
const PLAYERS: u64 = 5;
/// The rows that a score table shows at once.
const PAGE: u32 = 10;

fn main() -> Result<()> {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let path = folder.path().join("minowell.db");
    listing(&mut criterion, &path)?;
    saving(&mut criterion, &path)?;
    criterion.final_summary();
    Ok(())
}

fn player(number: u64) -> Player {
    Player::named(&format!("Player {}", number % PLAYERS)).expect("the name is short")
}

/// All the games are in one table, which is the slowest case.
fn listing(criterion: &mut Criterion, path: &Path) -> Result<()> {
    let (database, mode) = (Database::open(path)?, Catalogue::built_in().modes.swap_remove(0));
    let scores: Vec<_> =
        (0..GAMES).map(|game| ScoreLine { player: player(game), score: game * 7919 % 500_000, date: None }).collect();
    database.import_scores(&mode, &scores)?;
    let table = &database.tables()?[0];

    criterion.bench_function("open the database and list the saves", |bencher| {
        bencher.iter_with_large_drop(|| {
            let store = Store::open(path);
            store.read(Database::saves).expect("it can be read");
            store
        });
    });
    for (name, first) in [("first page of a score table", 0), ("last page of a score table", GAMES as u32 - PAGE)] {
        criterion.bench_function(name, |bencher| {
            bencher
                .iter(|| database.tables().and_then(|tables| database.entries(&tables[0], None, first..first + PAGE)));
        });
    }
    let record = Record::new(&mode.id, Start::new(mode.rules.clone(), 0));
    let snapshot = Simulation::new(&record).snapshot();
    let last = NewGame { player: player(0), record, rankable: true, versus: Default::default() };
    database.add_game(&last, &Progress { inputs: vec![Vec::new()], snapshot, finished: true, rewound: false })?;
    criterion.bench_function("rank a last place", |bencher| {
        bencher.iter(|| database.latest_place(&mode.id, &mode.rules, &last.player));
    });
    criterion.bench_function("a player's page", |bencher| {
        bencher.iter(|| (database.totals(&player(0)), database.history(table, &player(0), 100)));
    });
    criterion.bench_function("back up", |bencher| bencher.iter(|| database.back_up().expect("it can be written")));
    Ok(())
}

fn saving(criterion: &mut Criterion, path: &Path) -> Result<()> {
    let database = Database::open(path)?;
    for (name, ticks) in [("a minute", HOUR / 60), ("an hour", HOUR)] {
        let snapshot = Simulation::played(&hour::game(ticks)).snapshot();
        let record: Record = hour::game(ticks).cut_at(&snapshot);
        let game = NewGame { player: player(0), record, rankable: true, versus: Default::default() };
        let progress = |inputs: &[_]| Progress {
            inputs: vec![inputs.to_vec()],
            snapshot: snapshot.clone(),
            finished: false,
            rewound: false,
        };
        // In as many parts as the window would have saved it in.
        let mut parts = game.record.boards[0].inputs.chunks(7);
        let lock = database.add_game(&game, &progress(parts.next().unwrap_or_default()))?;
        parts.try_for_each(|part| database.add_progress(&lock, &game, &progress(part)))?;

        criterion.bench_function(&format!("resume after {name}"), |bencher| {
            bencher.iter(|| {
                let saved = database.saved_game(lock.game).expect("it was stored");
                Simulation::new(&saved.game.record).restore(&saved.snapshot);
            });
        });
        let more = progress(&game.record.boards[0].inputs[..7]);
        criterion.bench_function(&format!("save after {name}"), |bencher| {
            bencher.iter(|| database.add_progress(&lock, &game, &more).expect("it can be written"));
        });
    }
    Ok(())
}
