//! An online round is saved as it is played, and can never be continued.

use minowell::{
    record::Record,
    rules::Ticks,
    store::{Database, NewGame, SaverOrder, Store},
};
use rusqlite::Connection;

use super::{drops, finish, finished, new_game, progress};
use crate::helpers::Home;

fn play_to(store: &Store, record: &Record, tick: Ticks) {
    store.send(SaverOrder::OpenOnline(NewGame { rankable: false, ..new_game("Ann", record) }.into()));
    store.send(SaverOrder::Save(progress(record, 0, tick, false).into()));
    store.settle();
}

#[test]
fn it_is_finished_as_far_as_it_has_come_and_the_figures_of_a_part_do_not_stay() {
    let (home, record) = (Home::new(), drops("marathon", 3));
    let store = Store::open(&home.database_path());
    play_to(&store, &record, 150);
    assert!(store.read(Database::saves).unwrap().is_empty());
    assert_eq!(home.column("stats --json", "keys"), [1]);
    finish(&store, &record);
    store.settle();
    assert_eq!(home.column("stats --json", "keys"), [3]);
    assert_eq!(finished(&home.database_path()), [record]);
}

#[test]
fn a_round_that_is_joined_again_takes_the_place_of_its_first_part() {
    let (home, record) = (Home::new(), drops("marathon", 3));
    play_to(&Store::open(&home.database_path()), &record, 250);
    let store = Store::open(&home.database_path());
    play_to(&store, &record, 150);
    finish(&store, &record);
    store.settle();
    assert_eq!(finished(&home.database_path()), [record]);
}

#[test]
fn a_round_that_is_discarded_goes() {
    let home = Home::new();
    let store = Store::open(&home.database_path());
    play_to(&store, &drops("marathon", 3), 150);
    store.send(SaverOrder::Discard);
    store.settle();
    assert!(finished(&home.database_path()).is_empty());
}

#[test]
fn a_rescued_round_is_finished_and_stored_once() {
    let (home, record) = (Home::new(), drops("marathon", 3));
    let store = Store::open(&home.database_path());
    play_to(&store, &record, 150);
    let lock = Connection::open(home.database_path()).unwrap();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    store.send(SaverOrder::Save(progress(&record, 150, 250, false).into()));
    drop((store, lock));
    assert_eq!(home.column("scores --json", "time"), [250]);
    assert!(home.column("saves --json", "id").is_empty());
}

#[test]
fn a_round_that_a_crash_has_ended_goes_into_the_next_backup() {
    let (home, record) = (Home::new(), drops("marathon", 3));
    Store::open(&home.database_path()).close();
    let crashed = Store::open(&home.database_path());
    play_to(&crashed, &record, 150);
    let after_the_crash = Home::new();
    for name in ["", "backups/"] {
        for file in std::fs::read_dir(home.path(name)).unwrap().flatten().filter(|file| file.path().is_file()) {
            let copy = format!("{name}{}", file.file_name().display());
            after_the_crash.write(&copy, std::fs::read(file.path()).unwrap());
        }
    }
    Store::open(&after_the_crash.database_path()).close();
    std::fs::remove_file(after_the_crash.database_path()).unwrap();
    assert_eq!(after_the_crash.column("scores --json", "time"), [150]);
}
