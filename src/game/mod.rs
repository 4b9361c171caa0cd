//! The simulation: boards and cells as entities, advanced a millisecond at a time by one schedule.

mod attack;
mod auto_shift;
mod board;
mod cells;
mod clock;
mod collision;
mod commands;
mod controls;
mod events;
mod game_over;
mod garbage;
mod grading;
mod gravity;
mod hold;
mod input;
mod items;
mod line_clear;
mod lock;
mod rivals;
mod round;
mod snapshot;
mod sounds;
mod spawn;
mod stated;
mod statistics;
mod tally;
mod twister;

pub use attack::Incoming;
pub use board::*;
pub use cells::{Active, Block, CellOf, Cells, Locked};
pub use clock::{Clock, advance, advance_board, advance_each, quiet_ticks};
pub use commands::{begin_board, restore_round, run_round};
pub use controls::FrameInput;
pub use events::{GameEvent, GameEventKind, Lock};
pub use grading::{Grading, Stretch};
pub use hold::Hold;
pub use input::{ActionQueue, InputState};
pub use items::Inventory;
pub use rivals::Rivals;
pub use round::*;
pub use snapshot::{RoundSnapshot, Snapshot};
pub use sounds::{AudioEvent, Sound};
pub use spawn::{Dealer, Dealt};
pub use statistics::Statistics;
pub use tally::Tally;
pub use twister::Twister;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use self::controls::{arcade, frames, milliseconds, nes};

/// One millisecond of every running board.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// Adds the [`Tick`] schedule, its messages and its observers.
pub fn plugin(app: &mut App) {
    let mut tick = Schedule::new(Tick);
    tick.set_executor(SingleThreadedExecutor::new());
    // The order is a rule of the game, so it stands in one place. A board takes part only in the systems whose
    // components it has.
    tick.add_systems(
        (
            (stated::take_stated_input, milliseconds::take_input, frames::take_input).chain(),
            hold::hold_piece,
            items::use_items,
            twister::twist,
            (auto_shift::repeat_shift, gravity::advance_gravity_timer, nes::play_frames, arcade::play_frames).chain(),
            collision::grant_moves,
            (arcade::count_rest, lock::lock_pieces).chain(),
            line_clear::clear_lines,
            items::earn_items,
            attack::exchange_attacks,
            attack::raise_attacks,
            garbage::refill_garbage,
            spawn::spawn_pieces,
            (grading::grade_play, game_over::end_games).chain(),
            rivals::end_rounds,
            tally::raise_level_with_time,
            sounds::announce,
            clock::count_tick,
        )
            .chain(),
    );
    app.add_schedule(tick).add_message::<GameEvent>().add_message::<AudioEvent>();
    app.add_observer(grading::note_lock).add_observer(statistics::count_lock);
    controls::plugin(app);
}
