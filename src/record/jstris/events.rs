//! The stream of bits in which a replay has its events.

use anyhow::{Context, Result, bail, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};

use crate::rules::{MAX_TICKS, Rotation, Side, Ticks};

const STAMP_BITS: usize = 12;
const ACTION_BITS: usize = 4;
/// The stamp that ends the stream.
const LAST_STAMP: u32 = 4095;
/// A stamp is the time in milliseconds, less a multiple of this.
const STAMP_PERIOD: u32 = 4094;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ReplayEvent {
    pub time: Ticks,
    pub action: ReplayAction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ReplayAction {
    /// A press that shifts the piece by one column.
    Tap(Side),
    /// A shift by a direction that is being held.
    Repeat(Side),
    /// A held direction takes the piece as far as there is room.
    Slide(Side),
    Rotate(Rotation),
    Lock,
    ToggleSoftDrop,
    Fall,
    Hold,
    Garbage {
        rows: u32,
        hole: i32,
    },
    /// A row rises that can never be cleared.
    SolidRow,
    Waiting {
        rows: u32,
    },
    /// Puts the piece at this column, and this many rows under the top of Jstris's own grid.
    Move {
        x: i32,
        rows_down: i32,
    },
    /// Nothing happens for this many milliseconds.
    Idle(u32),
}

/// Bits, of which each byte has its highest first.
struct Bits {
    bytes: Vec<u8>,
    taken: usize,
}

impl Bits {
    fn left(&self) -> usize {
        self.bytes.len() * 8 - self.taken
    }

    fn number(&mut self, bits: usize) -> Result<u32> {
        ensure!(bits <= self.left(), "the Jstris replay is damaged: its last event stops early");
        let mut number = 0;
        for index in self.taken..self.taken + bits {
            number = number << 1 | u32::from(self.bytes[index / 8] >> (7 - index % 8) & 1);
        }
        self.taken += bits;
        Ok(number)
    }
}

/// Reads all the events of a replay's `d`.
pub(super) fn read(base64: &str) -> Result<Vec<ReplayEvent>> {
    let bytes = STANDARD.decode(base64).context("the Jstris replay is damaged: its events are not base64")?;
    let mut bits = Bits { bytes, taken: 0 };
    let mut events = Vec::new();
    let mut base = 0;
    let mut previous_stamp = 0;
    while bits.left() >= STAMP_BITS + ACTION_BITS {
        let stamp = bits.number(STAMP_BITS)?;
        if stamp == LAST_STAMP {
            break;
        }
        if stamp < previous_stamp {
            base += STAMP_PERIOD;
        }
        previous_stamp = stamp;
        let event = ReplayEvent { time: base + stamp, action: read_action(&mut bits)? };
        ensure!(event.time <= MAX_TICKS, "it is longer than the limit of 24 hours");
        if let ReplayAction::Idle(millis) = event.action {
            base += (stamp + millis) / STAMP_PERIOD * STAMP_PERIOD;
            previous_stamp = (stamp + millis) % STAMP_PERIOD;
        }
        events.push(event);
    }
    Ok(events)
}

fn read_action(bits: &mut Bits) -> Result<ReplayAction> {
    let side = |bit: u32| if bit == 0 { Side::Left } else { Side::Right };
    Ok(match bits.number(ACTION_BITS)? {
        action @ (0 | 1) => ReplayAction::Tap(side(action)),
        action @ (2 | 3) => ReplayAction::Slide(side(action - 2)),
        4 => ReplayAction::Rotate(Rotation::Anticlockwise),
        5 => ReplayAction::Rotate(Rotation::Clockwise),
        6 => ReplayAction::Rotate(Rotation::Half),
        7 => ReplayAction::Lock,
        8 => ReplayAction::ToggleSoftDrop,
        9 => ReplayAction::Fall,
        10 => ReplayAction::Hold,
        11 => {
            let rows = bits.number(5)?;
            let hole = bits.number(4)? as i32;
            ensure!(hole < 10, "the Jstris replay is damaged: it has garbage with a hole outside the field");
            ReplayAction::Garbage { rows, hole }
        }
        12 => ReplayAction::SolidRow,
        13 => ReplayAction::Waiting { rows: bits.number(5)? },
        14 => ReplayAction::Repeat(side(bits.number(1)?)),
        _ => read_rare_action(bits)?,
    })
}

fn read_rare_action(bits: &mut Bits) -> Result<ReplayAction> {
    let refused = match bits.number(4)? {
        0 => return Ok(ReplayAction::Idle(bits.number(16)?)),
        2 => return Ok(ReplayAction::Move { x: bits.number(4)? as i32 - 2, rows_down: bits.number(5)? as i32 }),
        1 => "a change of piece set",
        3 => "a change of randomizer",
        4 => "a field edit",
        5 => "wide garbage",
        _ => bail!("the Jstris replay is damaged: it has an event of no known kind"),
    };
    bail!("a Jstris game with {refused} cannot be imported")
}
