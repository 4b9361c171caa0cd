//! When games are reviewed in the background, and when they are not.

use bevy::prelude::*;
use minowell::window::Opening;

use super::{add_game, database_in, squares};
use crate::support::Desk;

fn reviewed(desk: &Desk) -> Vec<bool> {
    let counted = "SELECT accuracy IS NOT NULL FROM games WHERE finished ORDER BY id";
    let database = rusqlite::Connection::open(desk.folder().join("minowell.db")).unwrap();
    let mut query = database.prepare(counted).unwrap();
    query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

fn end_after_one_piece(desk: &mut Desk) {
    desk.tap(KeyCode::Space);
    desk.tap(KeyCode::Escape);
    desk.choose("end-game");
    desk.wait(1000);
}

#[test]
fn a_game_is_reviewed_as_it_ends_but_not_while_another_is_in_play() {
    let mut desk = Desk::playing("sprint");
    end_after_one_piece(&mut desk);
    desk.choose("play-again");
    desk.wait(4000);
    assert_eq!(reviewed(&desk), [false]);
    end_after_one_piece(&mut desk);
    desk.wait(3000);
    assert_eq!(reviewed(&desk), [true, true]);
}

#[test]
fn older_games_are_reviewed_only_when_progress_asks() {
    let folder = Desk::folder_with("");
    for pieces in [1, 2] {
        add_game(&database_in(folder.path()), "", &squares("marathon", pieces, |_| 200).record(), true);
    }
    let mut desk = Desk::open(folder, Opening::Title);
    desk.wait(4000);
    assert_eq!(reviewed(&desk), [false, false]);
    desk.choose("progress");
    assert!(desk.shows("Reviewing: 2 left") || desk.shows("Counting: 1 left"));
    desk.wait(2000);
    assert_eq!(reviewed(&desk), [true, true]);
    assert!(!desk.shows("Reviewing"));
}
