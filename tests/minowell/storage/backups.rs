//! Backups, and going on from them when the database is damaged, deleted or written over.

use std::{fs, path::Path, time::SystemTime};

use minowell::{
    record::Record,
    rules::{Purpose, Stream},
    store::{Change, Database, Mishap, SaverOrder, Store},
};
use rusqlite::Connection;

use super::{begin, drops, finish, finished, new_game, play, player, store};
use crate::helpers::{Home, assert_mentions, wait_for};

const DAMAGES: [fn(&mut Vec<u8>); 5] = [
    |bytes| *bytes = b"Ann:100\n".repeat(100),
    |bytes| bytes.truncate(bytes.len() / 2),
    |bytes| bytes[100..4096].fill(0xff),
    |bytes| bytes[60..72].fill(0x7f),
    |bytes| bytes.last_chunk_mut::<4096>().unwrap().fill(0xff),
];

fn damage(path: &Path, how: fn(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = fs::read(path).unwrap();
    how(&mut bytes);
    fs::write(path, &bytes).unwrap();
    bytes
}

/// A run of the game for each of these games.
fn home_after_runs(games: &[Record]) -> Home {
    let home = Home::new();
    games.iter().for_each(|game| play(&Store::open(&home.database_path()), game));
    home
}

fn games(count: u32) -> Vec<Record> {
    (3..3 + count).map(|pieces| drops("marathon", pieces)).collect()
}

fn backups(home: &Home) -> Vec<String> {
    let names = fs::read_dir(home.path("backups")).unwrap().map(|file| file.unwrap().file_name());
    let mut names: Vec<_> =
        names.map(|name| name.into_string().unwrap()).filter(|name| name.ends_with(".db")).collect();
    names.sort();
    names
}

#[test]
fn the_three_newest_backups_are_kept_and_a_run_that_plays_nothing_makes_none() {
    let home = home_after_runs(&games(5));
    drop(Store::open(&home.database_path()));
    let kept = backups(&home).into_iter().map(|name| finished(&home.path(&format!("backups/{name}"))).len());
    assert_eq!(Vec::from_iter(kept), [3, 4, 5]);
}

#[test]
fn a_backup_is_made_while_the_game_rests() {
    let home = Home::new();
    let store = Store::open(&home.database_path());
    play(&store, &games(1)[0]);
    wait_for("a backup", || backups(&home).pop());
}

#[test]
fn a_damaged_database_is_set_aside_untouched_and_saving_goes_on_from_the_backup() {
    let games = games(3);
    for how in DAMAGES {
        let home = home_after_runs(&games[..2]);
        let damaged = damage(&home.database_path(), how);
        let store = Store::open(&home.database_path());
        play(&store, &games[2]);
        assert_eq!((store.problem(), store.status().mishaps), (None, vec![Mishap::Damaged]));
        assert_eq!(finished(&home.database_path()), games);
        assert!(fs::read(home.path("minowell.db.damaged-1")).unwrap() == damaged);
    }
}

#[test]
fn a_damaged_backup_is_passed_over_and_the_journals_make_up_for_it() {
    let games = games(3);
    let home = home_after_runs(&games);
    let ids = home.column("scores --json", "id");
    let names = backups(&home);
    damage(&home.path(&format!("backups/{}", names[2])), DAMAGES[1]);
    home.write(&format!("backups/{}", names[1]), "");
    damage(&home.database_path(), DAMAGES[0]);
    assert_eq!(home.column("scores --json", "id"), ids);
    assert_eq!(finished(&home.database_path()), games);
}

#[test]
fn a_damaged_database_never_displaces_a_good_backup() {
    let home = home_after_runs(&games(1));
    let before = backups(&home);
    let sql = Connection::open(home.database_path()).unwrap();
    let query = "SELECT rootpage FROM sqlite_schema WHERE name = 'inputs'";
    let page = sql.query_row(query, [], |row| row.get::<_, u32>(0)).unwrap() as usize;
    drop(sql);
    let mut bytes = fs::read(home.database_path()).unwrap();
    bytes[(page - 1) * 4096..page * 4096].fill(0xff);
    home.write("minowell.db", bytes);
    assert!(home.database().back_up().is_err());
    assert_eq!(backups(&home), before);
}

#[test]
fn with_no_backup_a_command_that_reads_names_the_damage_and_the_game_starts_a_new_database() {
    let (home, games) = (Home::new(), games(1));
    Connection::open(home.database_path()).unwrap().execute("CREATE TABLE notes (text)", []).unwrap();
    let other = fs::read(home.database_path()).unwrap();
    assert_mentions(&home.refusal("scores"), &["minowell.db", "not a Minowell database"]);
    let store = Store::open(&home.database_path());
    play(&store, &games[0]);
    assert_eq!(store.status().mishaps, [Mishap::DamagedWithNoBackup]);
    assert_eq!(finished(&home.database_path()), games);
    assert!(fs::read(home.path("minowell.db.damaged-1")).unwrap() == other);
}

#[test]
fn imports_are_backed_up_and_an_import_goes_on_from_the_backup() {
    let home = Home::new();
    home.write("scores.txt", "Ann:2");
    home.run("scores import scores.txt --mode marathon");
    damage(&home.database_path(), DAMAGES[4]);
    home.write("scores.txt", "Bo:1");
    home.run("scores import scores.txt --mode marathon");
    assert_eq!(home.column("scores --json", "player"), ["Ann", "Bo"]);
}

#[test]
fn a_player_who_was_deleted_does_not_come_back_with_the_backup() {
    let home = home_after_runs(&games(1));
    Store::open(&home.database_path()).write(|database| database.delete_player(&player("Ann"))).unwrap();
    fs::remove_file(home.database_path()).unwrap();
    assert_eq!(home.database().players(), Ok(vec![player("")]));
}

#[test]
fn a_database_that_is_deleted_after_a_crash_is_rebuilt_with_all_that_came_after_its_backup() {
    let (games, crashed) = (games(3), Home::new());
    let home = home_after_runs(&games[..1]);
    let store = Store::open(&home.database_path());
    begin(&store, &games[1]);
    store.send(SaverOrder::Discard);
    // This game is left, and finished later.
    begin(&store, &games[1]);
    store.send(SaverOrder::Close);
    let id = store.read(Database::saves).unwrap()[0].id;
    let (lock, saved) = wait_for("the save", || store.read(|it| Ok((it.claim(id)?, it.saved_game(id)?))).ok());
    store.send(SaverOrder::Open(saved.game.into(), Some(lock)));
    finish(&store, &games[1]);
    store.write_later(Change::Lesson { player: player("Ann"), lesson: "moving".into() });
    play(&store, &games[2]);

    for name in ["minowell-1.db", "minowell-1.jsonl"] {
        let mut content = fs::read(home.path(&format!("backups/{name}"))).unwrap();
        if name.ends_with("jsonl") {
            content.splice(..0, b"\n{\"format\":2,\"gam".iter().copied());
        }
        crashed.write(&format!("backups/{name}"), content);
    }
    assert_eq!(crashed.json("scores --json"), home.json("scores --json"));
    assert!(crashed.column("saves --json", "id").is_empty());
    assert_eq!(finished(&crashed.database_path()), games);
    assert_eq!(crashed.database().lessons_done(&player("Ann")), Ok(["moving".into()].into()));
}

#[test]
fn a_mangled_line_of_a_journal_costs_no_other_game() {
    let games = games(2);
    let journal = fs::read(home_after_runs(&games).path("backups/minowell-1.jsonl")).unwrap();
    let mut random = Stream::new(1, Purpose::Pieces);
    for _ in 0..20 {
        let mut mangled = journal.clone();
        for _ in 0..=random.below(3) {
            mangled[random.below(journal.len() as u32) as usize] = random.pick(b"\n\0\xff\"{}[]09:,-");
        }
        mangled.truncate(journal.len() - random.below(2) as usize * 100);
        let home = Home::new();
        home.write("backups/minowell-0.jsonl", [&mangled[..], &journal[..]].concat());
        assert!(finished(&home.database_path()).contains(&games[1]));
    }
}

/// Windows lets nobody take a database away while it is open.
#[cfg(unix)]
#[test]
fn a_database_that_is_deleted_under_the_game_is_put_back_even_if_its_backups_go_too() {
    let (home, games) = (Home::new(), games(2));
    let path = home.path("data/minowell.db");
    store(&Database::open(&path).unwrap(), &new_game("Bo", &games[0]), true);
    let store = Store::open(&path);
    play(&store, &games[1]);
    fs::remove_dir_all(home.path("data")).unwrap();
    wait_for("the loss to be noticed", || (store.status().mishaps == [Mishap::Deleted]).then_some(()));
    assert_eq!(finished(&path), games);
}

#[cfg(unix)]
#[test]
fn a_database_that_is_replaced_under_the_game_is_kept_beside_the_new_one() {
    let (home, other, games) = (Home::new(), Home::new(), games(2));
    store(&other.database(), &new_game("Bo", &games[0]), true);
    let store = Store::open(&home.database_path());
    play(&store, &games[1]);
    fs::rename(other.database_path(), home.database_path()).unwrap();
    store.settle();
    assert_eq!(store.status().mishaps, [Mishap::Replaced]);
    assert_eq!(finished(&home.database_path()), games[..1]);
    assert_eq!(finished(&home.path("minowell.db.replaced-1")), games[1..]);
}

#[test]
fn a_file_that_is_copied_over_the_database_in_the_middle_of_a_game_is_used_and_gets_the_whole_game() {
    let (home, other, games) = (Home::new(), Home::new(), games(3));
    for game in &games[..2] {
        store(&other.database(), &new_game("Bo", game), true);
    }
    let store = Store::open(&home.database_path());
    begin(&store, &games[2]);
    // As `cp -p` does. A file system's clock may not have moved since the save.
    let copy = fs::File::options().write(true).open(home.database_path()).unwrap();
    std::io::copy(&mut fs::File::open(other.database_path()).unwrap(), &mut &copy).unwrap();
    copy.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    finish(&store, &games[2]);
    assert_eq!((store.read(Database::check), store.problem()), (Ok(()), None));
    assert_eq!(finished(&home.database_path()), games);
}

#[test]
fn a_database_that_is_damaged_in_the_middle_of_a_game_loses_nothing() {
    let (home, games) = (Home::new(), games(2));
    let store = Store::open(&home.database_path());
    play(&store, &games[0]);
    begin(&store, &games[1]);
    damage(&home.database_path(), DAMAGES[0]);
    finish(&store, &games[1]);
    wait_for("recovery", || (!store.status().mishaps.is_empty()).then_some(()));
    store.settle();
    assert_eq!(finished(&home.database_path()), games);
}
