//! How fast the Progress screen opens for a player who has 100,000 games in one mode.

#[allow(dead_code)]
#[path = "../tests/minowell/support/mod.rs"]
mod support;

use std::{
    path::Path,
    time::{Duration, Instant},
};

use anyhow::Result;
use bevy::prelude::KeyCode;
use criterion::Criterion;
use minowell::{store::Database, window::Opening};

use support::Tester;

const GAMES: u32 = 100_000;

/// From the press to the frame that has the chart painted and laid out. Only drawing it on a display is left out.
fn main() -> Result<()> {
    let folder = Tester::folder_with("");
    fill(&folder.path().join("minowell.db"))?;
    let mut tester = Tester::open(folder, Opening::Title);
    let mut open = || {
        tester.focus_on("progress");
        let start = Instant::now();
        tester.set(KeyCode::Enter, true);
        tester.set(KeyCode::Enter, false);
        while !tester.shows("100,000 games") {
            // The window sleeps between frames too, and leaves the processor to the query.
            std::thread::sleep(Duration::from_millis(4));
            tester.hasty_frame(4);
        }
        let taken = start.elapsed();
        tester.tap(KeyCode::Escape);
        taken
    };
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    criterion.bench_function("open Progress", |bencher| bencher.iter_custom(|times| (0..times).map(|_| open()).sum()));
    criterion.final_summary();
    Ok(())
}

/// Three years of Sprints that slowly get better, all analysed. They have no records, which the chart does not read.
fn fill(path: &Path) -> Result<()> {
    Database::open(path)?;
    let (sql, catalogue) = (rusqlite::Connection::open(path)?, minowell::files::modes::Catalogue::built_in());
    let rules = serde_json::to_string(&catalogue.find("sprint").map_err(anyhow::Error::msg)?.rules)?;
    sql.execute("INSERT INTO rule_sets VALUES (1, 'sprint', ?)", [rules])?;
    let insert = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?),
        runs AS (SELECT n, 90000 - n / 2 + n * 7919 % 20011 AS time FROM numbers)
        INSERT INTO games (player, rule_set, finished, ranked, standing, score, lines, pieces, time, date,
            analysed, played, keys, judged, faults, fault_counts, attack, splits, accuracy)
        SELECT '', 1, 1, 1, time, 9000 + n % 997, 40, 102, time, 1700000000000 + n * 900000,
            2, time, 300 + n % 61, 100, n % 23, '{\"T R 3\":2}', n % 31, '[15000,30000,45000,60000]', 50 + n % 41 FROM runs";
    sql.execute(insert, [GAMES])?;
    Ok(())
}
