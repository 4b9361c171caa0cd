//! Saving that fails for a while: nothing is lost, and it recovers by itself.

use std::{fs, io};

use minowell::{
    coach::{FinesseCount, FinesseCounts},
    files::rescue::RescueFolders,
    store::{Change, Database, Mishap, SaverOrder, Store, StoreError},
};
use rusqlite::Connection;

use super::{begin, drops, finish, finished, new_game, player, store};
use crate::helpers::{Home, project_file, wait_for};

fn counts() -> FinesseCounts {
    [("T 0 4".into(), FinesseCount { tries: 3, faults: 1 })].into()
}

fn learn(store: &Store) {
    store.write_later(Change::Lesson { player: player("Ann"), lesson: "moving".into() });
    store.write_later(Change::Finesse { player: player("Ann"), counts: counts() });
}

#[track_caller]
fn assert_learnt(database: &Database) {
    assert_eq!(database.lessons_done(&player("Ann")), Ok(["moving".into()].into()));
    assert_eq!(database.finesse(&player("Ann")), Ok(counts()));
}

/// Holds the write lock, as another program would.
fn locked(home: &Home) -> Connection {
    let sql = Connection::open(home.database_path()).unwrap();
    sql.execute_batch("BEGIN EXCLUSIVE").unwrap();
    sql
}

#[test]
fn games_that_end_while_the_database_is_locked_are_saved_when_it_is_free() {
    let (home, games) = (Home::new(), [drops("marathon", 3), drops("marathon", 4)]);
    let store = Store::open(&home.database_path());
    begin(&store, &games[0]);
    let lock = locked(&home);
    finish(&store, &games[0]);
    begin(&store, &games[1]);
    finish(&store, &games[1]);
    learn(&store);
    assert_eq!(store.read(Database::saves).map(|saves| saves.len()), Ok(1));
    assert_eq!(store.problem(), Some(StoreError::Locked));

    drop(lock);
    wait_for("saving to recover", || store.problem().is_none().then_some(()));
    assert_eq!(finished(&home.database_path()), games);
    assert_learnt(&home.database());
}

#[test]
fn a_database_that_is_locked_against_readers_too_is_named_and_used_when_it_is_free() {
    let (home, game) = (Home::new(), drops("marathon", 3));
    drop(home.database());
    let lock = Connection::open(home.database_path()).unwrap();
    lock.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE").unwrap();
    let store = Store::open(&home.database_path());
    begin(&store, &game);
    assert_eq!(store.read(Database::saves).err(), Some(StoreError::Locked));
    drop(lock);
    assert_eq!(store.read(Database::saves).map(|saves| saves.len()), Ok(1));
}

#[test]
fn what_is_unsaved_at_closing_is_taken_in_at_the_next_start_and_only_once() {
    let (home, games) = (Home::new(), [drops("marathon", 3), drops("marathon", 4), drops("marathon", 5)]);
    let store = Store::open(&home.database_path());
    begin(&store, &games[0]);
    let lock = locked(&home);
    finish(&store, &games[0]);
    begin(&store, &games[1]);
    finish(&store, &games[1]);
    begin(&store, &games[2]);
    learn(&store);
    store.close();
    drop((store, lock));
    let rescued = fs::read_dir(home.path("minowell.db.unsaved")).unwrap().next().unwrap().unwrap().path();
    let text = fs::read(&rescued).unwrap();

    assert_eq!(Store::open(&home.database_path()).read(Database::saves).unwrap()[0].time, 150);
    assert_learnt(&home.database());
    assert!(!home.path("minowell.db.unsaved").exists());
    // A crash may come between storing the games and removing their file.
    home.write("minowell.db.unsaved/again.json", text);
    assert_eq!(home.column("saves --json", "time"), [150]);
    assert_eq!(finished(&home.database_path()), games[..2]);
}

#[test]
fn the_rescue_file_is_written_as_soon_as_saving_fails_and_goes_when_it_works_again() {
    let (home, killed, record) = (Home::new(), Home::new(), drops("marathon", 3));
    let store = Store::open(&home.database_path());
    store.settle();
    let lock = locked(&home);
    begin(&store, &record);
    finish(&store, &record);
    learn(&store);
    store.settle();
    let rescued = RescueFolders::of(&home.database_path());
    assert!(rescued.waiting().is_empty(), "it is not for others while its game runs");
    // A kill would leave these very files.
    for file in fs::read_dir(home.path("minowell.db.unsaved")).unwrap().flatten() {
        killed.write(&format!("minowell.db.unsaved/{}", file.file_name().display()), fs::read(file.path()).unwrap());
    }
    drop(Store::open(&killed.database_path()));
    drop(lock);
    store.settle();
    for home in [&home, &killed] {
        assert_eq!(finished(&home.database_path()), std::slice::from_ref(&record));
        assert_learnt(&home.database());
        assert!(!home.path("minowell.db.unsaved").exists());
    }
}

#[test]
fn a_game_that_is_discarded_while_the_database_is_locked_does_not_come_back() {
    let home = Home::new();
    let store = Store::open(&home.database_path());
    begin(&store, &drops("marathon", 3));
    let lock = locked(&home);
    store.send(SaverOrder::Discard);
    drop((store, lock));
    assert!(home.column("saves --json", "id").is_empty());
}

#[test]
fn a_folder_that_cannot_be_made_at_launch_is_used_as_soon_as_it_can() {
    let (home, record) = (Home::new(), drops("marathon", 3));
    let path = home.write("data", "a file is in the way").join("minowell.db");
    let store = Store::open(&path);
    begin(&store, &record);
    finish(&store, &record);
    assert_eq!(store.problem(), Some(StoreError::NoFolder));
    fs::remove_file(home.path("data")).unwrap();
    wait_for("saving to recover", || store.problem().is_none().then_some(()));
    assert_eq!(finished(&path), [record]);
}

#[test]
fn games_wait_elsewhere_if_their_own_folder_cannot_be_written() {
    let (home, record) = (Home::new(), drops("marathon", 3));
    let path = home.write("data", "a file is in the way").join("minowell.db");
    let store = Store::open(&path);
    begin(&store, &record);
    finish(&store, &record);
    drop(store);
    fs::remove_file(home.path("data")).unwrap();
    drop(Store::open(&path));
    assert_eq!(finished(&path), [record]);
}

/// Windows lets nobody take a database away while it is open.
#[cfg(unix)]
#[test]
fn a_game_is_saved_whole_whatever_takes_the_place_of_its_database() {
    let other = drops("ultra", 2);
    let other_database = |home: &Home| {
        store(&Database::open(&home.path("other/minowell.db")).unwrap(), &new_game("Bo", &other), false);
    };
    // Each gives the number of other games that are then waiting to be continued.
    let events: [&dyn Fn(&Home) -> io::Result<usize>; 6] = [
        &|home| fs::remove_dir_all(home.path("data")).map(|()| 0),
        &|home| fs::remove_file(home.path("data/minowell.db")).map(|()| 0),
        &|home| fs::remove_file(home.path("data/minowell.db-wal")).map(|()| 0),
        &|home| {
            other_database(home);
            fs::rename(home.path("other/minowell.db"), home.path("data/minowell.db")).map(|()| 1)
        },
        &|home| {
            other_database(home);
            fs::rename(home.path("data"), home.path("old"))?;
            fs::rename(home.path("other"), home.path("data")).map(|()| 1)
        },
        // A backup that has this very game in it.
        &|home| {
            let sql = Connection::open(home.path("data/minowell.db")).unwrap();
            sql.execute("VACUUM INTO ?", [home.path("backup.db").to_str()]).unwrap();
            drop(sql);
            fs::rename(home.path("backup.db"), home.path("data/minowell.db")).map(|()| 0)
        },
    ];
    for (number, event) in events.into_iter().enumerate() {
        let (home, record) = (Home::new(), drops("marathon", 3));
        let path = home.path("data/minowell.db");
        let store = Store::open(&path);
        begin(&store, &record);
        let others = event(&home).unwrap();
        finish(&store, &record);
        assert_eq!(store.read(Database::saves).map(|saves| saves.len()), Ok(others), "event {number}");
        assert_eq!((store.problem(), store.read(Database::check)), (None, Ok(())), "event {number}");
        assert_eq!(finished(&path), [record], "event {number}");
    }
}

#[cfg(unix)]
#[test]
fn a_continued_game_that_is_paused_outlives_its_folder() {
    let (home, record) = (Home::new(), drops("marathon", 3));
    let id = store(&home.database(), &new_game("Ann", &record), false);
    let store = Store::open(&home.database_path());
    let claim = |database: &Database| Ok((database.claim(id)?, database.saved_game(id)?));
    let (lock, saved) = wait_for("the save to be free", || store.write(claim).ok());
    store.send(SaverOrder::Open(saved.game.into(), Some(lock)));
    store.settle();
    fs::remove_dir_all(home.path("")).unwrap();
    wait_for("the loss to be noticed", || (store.status().mishaps == [Mishap::Deleted]).then_some(()));
    assert_eq!(store.read(|database| database.record(database.saves()?[0].id)), Ok(record));
}

#[test]
fn a_backup_that_is_copied_over_the_database_between_games_is_used_as_it_is() {
    let (home, backup, games) = (Home::new(), Home::new(), [drops("marathon", 3), drops("ultra", 4)]);
    store(&backup.database(), &new_game("Bo", &games[1]), true);
    let store = Store::open(&home.database_path());
    begin(&store, &games[0]);
    finish(&store, &games[0]);
    store.settle();
    wait_for("an empty log", || fs::metadata(home.path("minowell.db-wal")).ok().filter(|log| log.len() == 0));
    store.settle();
    fs::copy(backup.database_path(), home.database_path()).unwrap();
    begin(&store, &games[0]);
    finish(&store, &games[0]);
    assert_eq!((store.read(Database::check), store.problem()), (Ok(()), None));
    assert_eq!(finished(&home.database_path()), [games[1].clone(), games[0].clone()]);
}

#[test]
fn the_systems_errors_are_told_apart() {
    use io::ErrorKind::*;
    let cause = |kind| StoreError::from(io::Error::from(kind));
    assert_eq!([StorageFull, QuotaExceeded].map(cause), [StoreError::DiskFull, StoreError::DiskFull]);
    assert_eq!([PermissionDenied, ReadOnlyFilesystem].map(cause), [StoreError::ReadOnly, StoreError::ReadOnly]);
}

#[test]
fn a_rescue_file_of_format_1_is_taken_in_and_one_that_cannot_be_read_is_left() {
    let home = Home::new();
    home.write("minowell.db.unsaved/1.json", fs::read(project_file("tests/fixtures/unsaved-games-1.json")).unwrap());
    let broken = home.write("minowell.db.unsaved/0.json", "{\"format\": 1, \"ga");
    assert_eq!(home.column("scores --json", "date"), ["2026-01-01T00:00:00Z"]);
    assert_eq!(home.column("saves --json", "pieces"), [1]);
    assert_learnt(&home.database());
    assert!(broken.exists());
}
