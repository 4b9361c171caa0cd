//! The move of the database out of Windows' roaming profile, between two folders of any platform.

use std::fs;

use minowell::{
    files::folders::Folders,
    store::{Database, with_database_moved},
};

use super::{drops, finished, new_game, store};
use crate::helpers::{Home, project_file};

const ROAMING: &str = "roaming/minowell.db";
const LOCAL: &str = "local/minowell.db";

fn start(home: &Home) -> Folders {
    with_database_moved(Folders::new(home.path("config"), home.path("roaming"), home.path("local")))
}

fn database_with_a_game(home: &Home, name: &str, pieces: u32) -> Database {
    let database = Database::open(&home.path(name)).unwrap();
    store(&database, &new_game("Ann", &drops("marathon", pieces)), true);
    database
}

#[test]
fn the_database_moves_with_its_log_and_its_rescue_files_and_the_modes_stay() {
    let (home, crashed) = (Home::new(), Home::new());
    let _open = database_with_a_game(&crashed, "minowell.db", 3);
    for name in ["minowell.db", "minowell.db-wal"] {
        home.write(&format!("roaming/{name}"), fs::read(crashed.path(name)).unwrap());
    }
    let rescued = fs::read(project_file("tests/fixtures/unsaved-games-1.json")).unwrap();
    home.write("roaming/minowell.db.unsaved/1.json", rescued);

    for _ in 0..2 {
        let folders = start(&home);
        assert_eq!((folders.database(), folders.modes()), (home.path(LOCAL), home.path("roaming/modes")));
    }
    assert_eq!(fs::read_dir(home.path("roaming")).unwrap().count(), 0);
    assert_eq!(finished(&home.path(LOCAL)), [drops("marathon", 3)]);
    Database::open(&home.path(LOCAL)).unwrap().take_in_rescued().unwrap();
    assert_eq!(finished(&home.path(LOCAL)).len(), 2);
}

#[test]
fn a_database_that_is_open_or_cannot_be_moved_is_used_where_it_is() {
    let home = Home::new();
    let open = database_with_a_game(&home, ROAMING, 3);
    assert_eq!(start(&home).database(), home.path(ROAMING));
    drop(open);
    fs::remove_dir_all(home.path("local")).unwrap();
    home.write("local", "a file is in the way");
    assert_eq!(start(&home).database(), home.path(ROAMING));
    assert_eq!(finished(&home.path(ROAMING)).len(), 1);
}

#[test]
fn neither_of_two_databases_is_overwritten() {
    let home = Home::new();
    drop([database_with_a_game(&home, ROAMING, 3), database_with_a_game(&home, LOCAL, 4)]);
    assert_eq!(finished(&start(&home).database()), [drops("marathon", 4)]);
    assert_eq!(finished(&home.path("local/minowell.db.roaming-1")), [drops("marathon", 3)]);
}

#[test]
fn a_first_start_makes_no_folder() {
    let home = Home::new();
    assert_eq!(start(&home).database(), home.path(LOCAL));
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
}
