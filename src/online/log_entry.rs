//! The entries of a room's log. Every member gets the same ones in the same order, and builds each record from them.

use serde::{Deserialize, Serialize};

use super::{
    MemberId,
    message::{ProtocolError, require},
    news::News,
};
use crate::{
    record::Record,
    rules::{BoardIndex, Handling, Held, Input, MAX_BOARDS, MAX_TICKS, Ticks, Timed, keywords},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LogEntry {
    Begin(RoundStart),
    /// A board has played on to the clock `to`. Only a board's first stretch has anything `held`.
    Stretch {
        board: BoardIndex,
        to: Ticks,
        held: Held,
        inputs: Inputs,
    },
    News(BoardIndex, News),
    /// The host has put a board out. The forfeit itself is in a stretch before this.
    Ruled(BoardIndex, Ruling),
    End(RoundEnd),
    /// The round stops where it is, with no winner: a player left before it began, or the host lost all its players.
    CalledOff,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundStart {
    /// Counted over all of the room's matches.
    pub round: u32,
    /// Counted within its match, from 0.
    pub round_of_match: u32,
    /// The room's clock at tick 0, in milliseconds.
    pub starts_at: u64,
    /// Who plays each board.
    pub members: Vec<MemberId>,
    /// A game record with no inputs, which is read and checked like any file.
    pub record: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundEnd {
    /// The board that has won, or the first board of the team that has.
    pub winner: Option<BoardIndex>,
    pub ends_match: bool,
}

impl RoundEnd {
    /// All the boards of the round's record that have won.
    pub fn winners(&self, record: &Record) -> Vec<BoardIndex> {
        self.winner.map(|winner| record.side_of(winner)).unwrap_or_default()
    }
}

keywords! {
    /// Why the host has put a board out of a round.
    pub enum Ruling {
        Left = "left",
        Silent = "silent",
        Slow = "slow",
        Fast = "fast",
        IgnoredAttack = "ignored-attack",
        Differs = "differs",
        TimeUp = "time-up",
    }
}

/// Timed inputs. Each has the ticks since the one before it, so none can lie before the start of its stretch.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inputs(pub Vec<(Ticks, Input)>);

impl Inputs {
    /// An input that waited past `from` for its turn is timed at `from`, which plays the same.
    pub fn since(from: Ticks, inputs: &[Timed]) -> Self {
        let spaced = inputs.iter().scan(from, |last, Timed { tick, input }| {
            let gap = tick.saturating_sub(*last);
            *last += gap;
            Some((gap, input.clone()))
        });
        Self(spaced.collect())
    }

    /// Refuses an input that lies outside its stretch, or that a record could not hold.
    pub(super) fn timed(self, from: Ticks, to: Ticks) -> Result<Vec<Timed>, ProtocolError> {
        let mut tick = from;
        let check = |(gap, input)| {
            tick = tick.saturating_add(gap);
            require(tick < to && is_sound(&input)).map(|()| Timed { tick, input })
        };
        self.0.into_iter().map(check).collect()
    }
}

fn is_sound(input: &Input) -> bool {
    match input {
        Input::Press(_) | Input::Release(_) | Input::Forfeit | Input::RivalResult(_) | Input::Outrun => true,
        &Input::Set(key, value) => Handling::default().with(key, value.into()).is_ok(),
        Input::Held(held) => is_sound_held(held),
        Input::Garbage(garbage) => garbage.hole.is_none() && garbage.delay.is_none(),
        Input::RivalLost(rival) => rival.0 < MAX_BOARDS,
        Input::Stated(_) | Input::Direct => false,
    }
}

pub(super) fn is_sound_held(held: &Held) -> bool {
    held.values().all(|&ticks| ticks <= MAX_TICKS)
}
