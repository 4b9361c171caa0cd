//! Plays a game in the real window, with one press for each move.
//!
//! The sign that the game takes keys is that its saves are coming. A stall on a busy machine pauses it, as it would for
//! a player, and the sign of that is the pause menu on screen.

use std::{thread, time::Duration};

use minowell::{
    record::Record,
    rules::{Action, Input, Timed},
    store::{Database, GameId},
};

use super::display::Display;
use crate::helpers::{Home, wait_for};

/// Reading the screen and the database more often than this would starve the game.
const LOOK_EVERY: Duration = Duration::from_millis(25);

/// The actions that were pressed in a game, in order.
pub fn presses(record: &Record) -> Vec<Action> {
    let pressed = |timed: &Timed| if let Input::Press(action) = timed.input { Some(action) } else { None };
    record.boards[0].inputs.iter().filter_map(pressed).collect()
}

/// The keyboard of one game.
pub struct Keyboard<'a> {
    display: &'a Display,
    database: Database,
    game: GameId,
}

impl<'a> Keyboard<'a> {
    pub fn new(display: &'a Display, home: &Home, game: GameId) -> Self {
        Self { display, database: home.database(), game }
    }

    fn saved(&self) -> Option<Record> {
        self.database.record(self.game).ok()
    }

    pub fn has_ended(&self) -> bool {
        self.saved().is_some() && self.database.saves().unwrap().iter().all(|save| save.id != self.game)
    }

    /// Waits for the game's next save, or for its end, and returns its record. A pause is ended on the way.
    pub fn wait_until_running(&self) -> Record {
        let before = self.saved().map_or(0, |record| record.until);
        let mut has_answered_pause = false;
        wait_for("the game to run", || {
            thread::sleep(LOOK_EVERY);
            let has_ended = self.has_ended();
            let record = self.saved().filter(|record| record.until > before || has_ended);
            let is_paused = self.display.shows_focused_button() && !has_ended;
            if is_paused && !has_answered_pause {
                self.display.press("p");
            }
            has_answered_pause = is_paused;
            if is_paused { None } else { record }
        })
    }

    /// Presses a key, and returns the first saved record that has it. A key that a running game ignores fails the test.
    ///
    /// Only if a stall has paused the game as the key came, so that the menu took it, is it pressed anew.
    pub fn play(&self, key: &str, action: Action) -> Record {
        let before = presses(&self.wait_until_running()).len();
        let has_key = |record: &Record| presses(record).len() > before || self.has_ended();
        loop {
            self.display.press(key);
            let record = wait_for(&format!("the game to save {key}"), || {
                thread::sleep(LOOK_EVERY);
                let record = self.saved().filter(has_key);
                record.or_else(|| self.display.shows_focused_button().then(|| self.wait_until_running()))
            });
            if has_key(&record) {
                let record = self.saved().unwrap();
                assert!(presses(&record)[before..] == [action] || self.has_ended(), "{key}: {:?}", presses(&record));
                return record;
            }
        }
    }
}
