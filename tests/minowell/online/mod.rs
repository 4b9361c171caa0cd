//! Online rooms: on a simulated network, over real sockets on loopback, and in the window.

mod agreement;
mod attacks;
mod clocks;
mod codes;
mod crashes;
mod decoder;
mod door;
mod names;
mod network;
mod processes;
mod record_log;
mod rooms;
mod rounds;
mod screens;
mod sockets;
mod teams;
mod visitor;

use minowell::{
    files::modes::read_mode,
    online::RoomSetup,
    rules::{Input, Timed, Within},
};

use crate::helpers::Home;

/// On a field as wide as its one piece, every flat drop clears a line, and an upright one builds the stack.
const BARS: &str = r###"
base = "versus"
field = { width = 4, height = 8 }
pieces.set = [{ letter = "I", colour = "cyan", shape = "#@##", long = true }]
attack = { plain = [2], combo = [0], perfect_clear = 2, back_to_back = 0, delay = 100 }
"###;

/// A match in the mode of bars, with `more` at the top of its file.
fn bars(more: &str, first_to: u32) -> RoomSetup {
    let home = Home::new();
    let mode = read_mode(&home.write("bars.toml", format!("{more}\n{BARS}"))).unwrap();
    RoomSetup::new(&mode, Within::clamped(first_to))
}

/// The tick and the rows of each attack that a board took.
fn garbage(inputs: &[Timed]) -> Vec<(u32, u32)> {
    let rows = |Timed { tick, input }: &Timed| match input {
        Input::Garbage(garbage) => Some((*tick, garbage.rows.get())),
        _ => None,
    };
    inputs.iter().filter_map(rows).collect()
}
