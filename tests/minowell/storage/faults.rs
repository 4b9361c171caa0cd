//! Kills, full disks, and files that must be left alone.

use std::{fs, process::Stdio, thread, time::Duration};

use minowell::{
    rules::{Purpose, Stream},
    store::{Database, GameId, SaverOrder, Store, StoreError},
};
use rusqlite::Connection;

use super::{drops, new_game, player, progress, store};
use crate::helpers::{Home, Running, assert_mentions};

/// `real::` does the same to a game in play.
#[test]
fn an_import_that_is_killed_as_it_writes_adds_all_or_nothing() {
    const LINES: u64 = 200;
    let (home, record) = (Home::new(), drops("marathon", 3));
    let earlier = store(&home.database(), &new_game("Ann", &record), true);
    let (mut random, mut confirmed) = (Stream::new(1, Purpose::Pieces), Vec::new());
    for round in 0..50 {
        let name = format!("player {round}");
        home.write("scores.txt", format!("{name}:100\n").repeat(LINES as usize));
        // While it is open the log stays, so a write that ends quickly cannot be missed.
        let reader = home.database();
        let write = home.next_write();
        let import = home.command("scores import scores.txt --mode marathon").stdout(Stdio::null()).spawn();
        let mut import = Running(import.unwrap());
        write();
        thread::sleep(Duration::from_micros(random.below(300).into()));
        let has_succeeded = import.0.try_wait().unwrap().is_some_and(|status| status.success());
        drop((import, reader));

        let database = home.database();
        database.check().unwrap();
        let games = |name: &str| database.totals(&player(name)).unwrap().games;
        assert!(games(&name) == LINES || (games(&name) == 0 && !has_succeeded));
        confirmed.push((games(&name), name));
        assert!(confirmed.iter().all(|(count, name)| games(name) == *count));
        assert_eq!(database.record(earlier).as_ref(), Ok(&record));
    }
}

/// Plays a game to its end as the window would, and says what went wrong.
fn problem_after_a_game(home: &Home) -> Option<StoreError> {
    let (store, record) = (Store::open(&home.database_path()), drops("marathon", 3));
    store.send(SaverOrder::Open(new_game("Ann", &record).into(), None));
    store.send(SaverOrder::Save(progress(&record, 0, record.until, true).into()));
    store.settle();
    store.write(|database| database.add_player(&player("Bo"))).ok();
    store.problem()
}

#[track_caller]
fn assert_left_alone(home: &Home, cause: &str) {
    let before = fs::read(home.database_path()).unwrap();
    assert_mentions(&problem_after_a_game(home).expect("the player is told").to_string(), &[cause]);
    home.write("scores.txt", "Ann:1");
    assert_mentions(&home.refusal("scores import scores.txt --mode marathon"), &["minowell.db", cause]);
    assert!(fs::read(home.database_path()).unwrap() == before, "the file was changed");
}

fn home_with_a_game() -> Home {
    let home = Home::new();
    store(&home.database(), &new_game("Ann", &drops("marathon", 3)), true);
    home
}

#[test]
fn a_newer_database_is_left_untouched() {
    let home = home_with_a_game();
    Connection::open(home.database_path()).unwrap().pragma_update(None, "user_version", 99).unwrap();
    assert_left_alone(&home, "newer version");
}

#[test]
fn a_database_that_cannot_be_written_is_still_read() {
    let home = home_with_a_game();
    // Permissions do not bind root, so the file is marked in its header, which binds everyone.
    let mut bytes = fs::read(home.database_path()).unwrap();
    const WRITE_VERSION: usize = 18;
    bytes[WRITE_VERSION] = 3;
    home.write("minowell.db", bytes);
    assert_left_alone(&home, "read-only");
    assert_eq!(home.column("scores --json", "player"), ["Ann"]);
}

/// As on a full disk or in a read-only folder, SQLite cannot make the index of its log: a folder is in its way.
#[test]
fn a_database_is_read_where_nothing_can_be_written_with_or_without_a_log() {
    let (crashed, record) = (Home::new(), drops("marathon", 3));
    let open = crashed.database();
    let id = store(&open, &new_game("Ann", &record), true);
    let closed = home_with_a_game();
    for (original, names) in [(&crashed, &["minowell.db", "minowell.db-wal"][..]), (&closed, &["minowell.db"])] {
        let home = Home::new();
        for name in names {
            home.write(name, fs::read(original.path(name)).unwrap());
        }
        home.write("minowell.db-shm/in the way", "");
        home.write("locks", "in the way");
        assert_eq!(home.column("scores --json", "player"), ["Ann"]);
        assert_eq!(home.column("stats --json", "keys"), [3]);
        let store = Store::open(&home.database_path());
        assert_eq!(store.read(|database| database.record(id)).as_ref(), Ok(&record));
        assert!(store.write(|database| database.add_player(&player("Bo"))).is_err());
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_reported_and_stops_nothing() {
    let home = Home::new();
    let store = Store::open(&home.write("a file", "").join("minowell.db"));
    store.send(SaverOrder::Close);
    store.settle();
    assert_eq!(store.problem(), Some(StoreError::NoFolder));
    assert_eq!(store.write(Database::saves).err(), Some(StoreError::NoFolder));
}

#[test]
fn what_could_not_be_written_is_kept_and_written_later() {
    let (home, record) = (Home::new(), drops("marathon", 4));
    let store = Store::open(&home.database_path());
    store.send(SaverOrder::Open(new_game("Ann", &record).into(), None));
    store.send(SaverOrder::Save(progress(&record, 0, 150, false).into()));
    store.settle();
    let sql = Connection::open(home.database_path()).unwrap();

    sql.execute_batch("CREATE TRIGGER refuse BEFORE INSERT ON inputs BEGIN SELECT raise(FAIL, 'no room'); END")
        .unwrap();
    store.send(SaverOrder::Save(progress(&record, 150, 250, false).into()));
    store.send(SaverOrder::Save(progress(&record, 250, record.until, true).into()));
    store.settle();
    assert!(store.problem().is_some());
    assert_eq!(home.database().record(GameId(1)).unwrap().until, 150);

    sql.execute_batch("DROP TRIGGER refuse").unwrap();
    store.settle();
    assert_eq!(store.problem(), None);
    assert_eq!(home.database().record(GameId(1)), Ok(record));
}
