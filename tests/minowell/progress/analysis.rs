//! When games are reviewed in the background, and when they are not.

use bevy::prelude::*;
use minowell::window::Opening;

use super::{add_game, database_in, squares};
use crate::support::Tester;

fn reviewed(tester: &Tester) -> Vec<bool> {
    let counted = "SELECT accuracy IS NOT NULL FROM games WHERE finished ORDER BY id";
    let database = rusqlite::Connection::open(tester.folder().join("minowell.db")).unwrap();
    let mut query = database.prepare(counted).unwrap();
    query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

fn end_after_one_piece(tester: &mut Tester) {
    tester.tap(KeyCode::Space);
    tester.tap(KeyCode::Escape);
    tester.choose("end-game");
    tester.wait(1000);
}

#[test]
fn a_game_is_reviewed_as_it_ends_but_not_while_another_is_in_play() {
    let mut tester = Tester::playing("sprint");
    end_after_one_piece(&mut tester);
    tester.choose("play-again");
    tester.wait(4000);
    assert_eq!(reviewed(&tester), [false]);
    end_after_one_piece(&mut tester);
    tester.wait(3000);
    assert_eq!(reviewed(&tester), [true, true]);
}

#[test]
fn older_games_are_reviewed_only_when_progress_asks() {
    let folder = Tester::folder_with("");
    for pieces in [1, 2] {
        add_game(&database_in(folder.path()), "", &squares("marathon", pieces, |_| 200).record(), true);
    }
    let mut tester = Tester::open(folder, Opening::Title);
    tester.wait(4000);
    assert_eq!(reviewed(&tester), [false, false]);
    tester.choose("progress");
    assert!(tester.shows("Reviewing: 2 left") || tester.shows("Counting: 1 left"));
    tester.wait(2000);
    assert_eq!(reviewed(&tester), [true, true]);
    assert!(!tester.shows("Reviewing"));
}
