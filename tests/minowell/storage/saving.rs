//! Saving a game as it goes, and going on with it.

use minowell::{
    record::{Record, Simulation},
    store::{Database, GameId, Progress, SaverOrder, Store, StoreError},
};
use rusqlite::Connection;

use super::{drops, new_game, player, progress, store};
use crate::helpers::{Home, assert_mentions, random::for_every_mode, wait_for};

#[test]
fn saving_and_resuming_at_any_tick_gives_the_same_game_as_playing_straight_through() {
    let home = Home::new();
    let (database, sql) = (home.database(), Connection::open(home.database_path()).unwrap());
    for_every_mode(3, |record, tick| {
        let game = new_game("Ann", record);
        let lock = database.add_game(&game, &progress(record, 0, tick / 2, false)).unwrap();
        database.add_progress(&lock, &game, &progress(record, tick / 2, tick, false)).unwrap();
        let saved = database.saved_game(lock.game).unwrap();
        assert_eq!(saved.game.record, record.clone().cut_at(&saved.snapshot));

        // The checkpoint is only a cache.
        for change in [
            "UPDATE checkpoints SET snapshot = replace(snapshot, '\"score\":', '\"score\":1')",
            "DELETE FROM checkpoints",
        ] {
            sql.execute(change, []).unwrap();
            assert_eq!(database.saved_game(lock.game).unwrap().snapshot, saved.snapshot);
        }

        let mut resumed = Simulation::new(record);
        resumed.restore(&saved.snapshot);
        resumed.run_to(record.until);
        let straight = Simulation::played(record).snapshot();
        assert_eq!(resumed.snapshot(), straight);
        database.add_progress(&lock, &game, &progress(record, tick, record.until, true)).unwrap();
        assert_eq!(Simulation::played(&database.record(lock.game).unwrap()).snapshot(), straight);
    });
}

fn send_game(store: &Store, pieces: u32, last: Option<SaverOrder>) {
    let record = drops("marathon", pieces);
    store.send(SaverOrder::Open(new_game("Ann", &record).into(), None));
    store.send(SaverOrder::Save(progress(&record, 0, 150, false).into()));
    store.settle();
    store.send(SaverOrder::Save(progress(&record, 150, record.until, last.is_none()).into()));
    last.into_iter().for_each(|job| store.send(job));
}

#[test]
fn games_that_are_left_wait_newest_first_and_discarded_or_finished_ones_do_not() {
    let home = Home::new();
    let store = Store::open(&home.database_path());
    for (pieces, last) in
        [(2, Some(SaverOrder::Close)), (3, Some(SaverOrder::Discard)), (4, None), (5, Some(SaverOrder::Close))]
    {
        send_game(&store, pieces, last);
    }
    drop(store);
    assert_eq!(home.column("saves --json", "pieces"), [5, 2]);
    assert_eq!(home.column("scores --json", "id"), [3]);
}

#[test]
fn an_undo_cuts_the_saved_inputs_back_and_marks_the_game_assisted() {
    let (home, record) = (Home::new(), drops("marathon", 5));
    let store = Store::open(&home.database_path());
    store.send(SaverOrder::Open(new_game("Ann", &record).into(), None));
    store.send(SaverOrder::Save(progress(&record, 0, 450, false).into()));
    store.settle();
    store.send(SaverOrder::Save(
        Progress { rewound: true, inputs: Vec::new(), ..progress(&record, 0, 150, false) }.into(),
    ));
    store.send(SaverOrder::Save(progress(&record, 150, 250, true).into()));
    drop(store);
    let stored = home.database().record(GameId(1)).unwrap();
    assert_eq!((&stored.boards[0].inputs[..], stored.assisted), (&record.boards[0].inputs[..4], true));
    assert!(home.column("scores --json", "rank")[0].is_null());
}

#[test]
fn an_undo_rewrites_only_the_last_of_the_stored_inputs() {
    let taps: String = (0..3000).map(|tap| format!("{}:{} ", tap * 4, ["left", "right"][tap % 2])).collect();
    let (home, record) = (Home::new(), crate::helpers::game("zen").inputs(&taps).record());
    let store = Store::open(&home.database_path());
    store.send(SaverOrder::Open(new_game("Ann", &record).into(), None));
    store.send(SaverOrder::Save(progress(&record, 0, record.until, false).into()));
    store.settle();
    let sql = Connection::open(home.database_path()).unwrap();
    sql.execute_batch(
        "CREATE TABLE touched (bytes INTEGER);
         CREATE TRIGGER added AFTER INSERT ON inputs BEGIN INSERT INTO touched VALUES (length(new.words)); END;
         CREATE TRIGGER removed AFTER DELETE ON inputs BEGIN INSERT INTO touched VALUES (length(old.words)); END",
    )
    .unwrap();
    let undo = Progress { rewound: true, inputs: Vec::new(), ..progress(&record, 0, record.until - 400, false) };
    let kept = Record { assisted: true, ..record.cut_at(&undo.snapshot) };
    store.send(SaverOrder::Save(undo.into()));
    assert_eq!(store.read(|database| database.record(GameId(1))), Ok(kept));
    let query = "SELECT (SELECT sum(bytes) FROM touched), sum(length(words)) FROM inputs";
    let (touched, stored) = sql.query_row(query, [], |row| <(i64, i64)>::try_from(row)).unwrap();
    assert!(touched < 10_000 && stored > 60_000, "{touched} bytes of {stored}");
}

#[test]
fn two_copies_cannot_both_continue_one_save() {
    let home = Home::new();
    let id = store(&home.database(), &new_game("Ann", &drops("marathon", 2)), false);
    let lock = home.database().claim(id).unwrap();
    assert_mentions(&home.refusal("resume"), &["open in another copy"]);
    assert_eq!(home.database().delete_player(&player("Ann")), Err(StoreError::InUse(id)));
    drop(lock);
    // Another test may be starting a process, which shares this one's open files for a moment.
    wait_for("the save to be free", || home.database().claim(id).ok());
}

#[test]
fn copies_that_start_together_on_a_new_folder_all_save() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                let store = Store::open(&home.database_path());
                send_game(&store, 3, None);
                store.settle();
                // On a busy disk another copy may hold the lock for long enough to be reported.
                wait_for("the other copies", || (store.problem() != Some(StoreError::Locked)).then_some(()));
                assert_eq!(store.problem(), None);
            });
        }
    });
    assert_eq!(home.column("scores --json", "id").len(), 6);
}

#[test]
fn a_finished_or_unknown_game_cannot_be_continued() {
    let home = Home::new();
    let database: Database = home.database();
    let id = store(&database, &new_game("Ann", &drops("marathon", 2)), true);
    assert_eq!(database.claim(id).err(), Some(StoreError::Finished(id)));
    assert_eq!(database.claim(GameId(9)).err(), Some(StoreError::NoSuchGame(GameId(9))));
}
