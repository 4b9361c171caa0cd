//! The database: saving games, ranking them, and what can go wrong with its file.

mod faults;
mod kept;
mod rankings;
mod recovery;
mod saving;
mod settings_file;
mod settings_values;

use minowell::{
    record::{Record, Simulation},
    rules::Ticks,
    store::{Database, GameId, NewGame, Progress},
    text::player::Player,
};

use crate::helpers::game;

fn player(name: &str) -> Player {
    Player::named(name).unwrap()
}

fn new_game(name: &str, record: &Record) -> NewGame {
    NewGame { player: player(name), record: record.clone(), rankable: true }
}

/// What a save at tick `to` holds, when the last was at `from`.
fn progress(record: &Record, from: Ticks, to: Ticks, finished: bool) -> Progress {
    let mut game = Simulation::new(record);
    let [before, snapshot] = [from, to].map(|tick| {
        game.run_to(tick);
        game.snapshot()
    });
    let mut inputs = record.clone().cut_at(&snapshot).take_inputs();
    inputs.iter_mut().zip(&before.boards).for_each(|(inputs, saved)| drop(inputs.drain(..saved.state.input.taken)));
    Progress { inputs, snapshot, finished, rewound: false }
}

fn store(database: &Database, game: &NewGame, finished: bool) -> GameId {
    database.add_game(game, &progress(&game.record, 0, game.record.until, finished)).unwrap().game
}

/// A game of this many pieces, which scores more the more it has.
fn drops(mode: &str, pieces: u32) -> Record {
    game(mode).inputs(&(1..=pieces).map(|piece| format!("{}:hard ", piece * 100)).collect::<String>()).record()
}
