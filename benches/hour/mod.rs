//! A long game for the benchmarks to play, seek in and store.

use std::sync::Arc;

use minowell::{
    files::modes::Catalogue,
    game::Start,
    record::{Record, words},
    rules::Ticks,
};

pub const HOUR: Ticks = 60 * 60 * 1000;
const TICKS_A_PIECE: usize = 333;

/// Zen, which never ends, at three pieces a second, each turned and moved before its drop.
pub fn game(until: Ticks) -> Record {
    let rules = Arc::clone(&Catalogue::built_in().find("zen").expect("it is built in").rules);
    let moves =
        [("left", 250), ("left", 40), ("right", 40), ("right", 250), ("left", 180), ("right", 180), ("soft", 90)];
    let pieces = (0..until).step_by(TICKS_A_PIECE).zip(moves.iter().cycle()).map(|(start, (action, held))| {
        format!("{start}:cw {}:+{action} {}:-{action} {}:hard ", start + 20, start + 20 + held, start + 300)
    });
    let inputs = words::parse(&pieces.collect::<String>()).expect("the words are in order");
    let mut record = Record { until, ..Record::new("zen", Start::new(rules, 1)) };
    record.boards[0].inputs = inputs;
    record
}
