//! A round as a guest hears of it: the record so far, and the round's clock.

use std::time::Duration;

use super::{EndedRound, own_board::OwnBoard};
use crate::{
    files::modes::Catalogue,
    online::{
        MemberId, RoundEnd, Ruling, SafeName,
        limits::{COUNTDOWN, LONGEST_ROUND, has_too_many_inputs},
        log_entry::{Inputs, RoundStart, is_sound_held},
        message::{ProtocolError, require},
        news::{Inbox, News},
    },
    record::{Driver, Record, read_records},
    rules::{BoardIndex, Held, RivalLink, Ticks},
};

/// In play the round's clock jumps only when it is this far behind the host's, because a jump can be felt.
const TOLERATED_DRIFT: i64 = 250;
/// No round has more news than this waiting at one board.
const MOST_NEWS: usize = 10_000;

/// The round in play or the last one, as far as a guest has heard of it.
pub struct LiveRound {
    /// Counted by the guest itself, so no two are equal whatever the host says.
    pub number: u32,
    /// Counted by the host, over all of the room's matches.
    round_of_room: u32,
    pub round_of_match: u32,
    /// It has each board's inputs as far as they have been heard, and it runs as long as the furthest board.
    pub record: Record,
    pub boards: Vec<HeardBoard>,
    /// None for a spectator.
    pub own: Option<BoardIndex>,
    /// The own board, for as long as this machine plays it.
    pub(super) playing: Option<OwnBoard>,
    progress: RoundProgress,
    /// Tick 0 in milliseconds, by the room's clock and by this machine's.
    starts_at: i64,
    origin: i64,
}

pub struct HeardBoard {
    pub member: MemberId,
    /// The clock up to which the board's inputs are known.
    pub known: Ticks,
    pub ruling: Option<Ruling>,
}

#[derive(Clone, Copy, PartialEq)]
enum RoundProgress {
    InPlay,
    Ended(RoundEnd),
    CutShort,
}

/// A time in milliseconds, capped so that no sum of a few can overflow, whatever the host says.
fn millis(time: Duration) -> i64 {
    time.as_millis().min(1 << 56) as i64
}

impl LiveRound {
    pub(super) fn new(
        number: u32,
        start: RoundStart,
        me: MemberId,
        now: Duration,
        room_time: Duration,
    ) -> Result<Self, ProtocolError> {
        let RoundStart { round, round_of_match, starts_at, members, record } = start;
        let record =
            read_records(record.as_bytes(), &Catalogue::built_in()).next().and_then(Result::ok).ok_or(ProtocolError)?;
        let is_plain = |text: &str| SafeName::from(text).get() == Some(text);
        require(record.has_separate_boards() && record.boards.len() == members.len() && record.until == 0)?;
        require(is_plain(&record.mode))?;
        for board in &record.boards {
            require(board.start.rival_link == RivalLink::Inputs && board.inputs.is_empty())?;
            require(board.driver == Driver::Person || board.driver.is_built_in())?;
            require(board.name.as_deref().is_none_or(is_plain))?;
        }
        let (own, starts_at) =
            (members.iter().position(|&member| member == me), millis(Duration::from_millis(starts_at)));
        require(starts_at <= millis(room_time) + millis(COUNTDOWN) + 1)?;
        Ok(Self {
            number,
            round_of_room: round,
            round_of_match,
            record,
            boards: members.into_iter().map(|member| HeardBoard { member, known: 0, ruling: None }).collect(),
            own: own.map(BoardIndex),
            playing: own.map(|_| OwnBoard::new(round)),
            progress: RoundProgress::InPlay,
            starts_at,
            origin: millis(now) + starts_at - millis(room_time),
        })
    }

    /// The own board, unless the host has put it out or the round is over.
    pub fn played_board(&self) -> Option<BoardIndex> {
        self.playing.as_ref().and(self.own)
    }

    pub fn is_over(&self) -> bool {
        self.progress != RoundProgress::InPlay
    }

    /// None while it is in play, and if it was cut short.
    pub fn end(&self) -> Option<RoundEnd> {
        if let RoundProgress::Ended(end) = self.progress { Some(end) } else { None }
    }

    /// What is left of the countdown.
    pub fn starts_in(&self, now: Duration) -> Duration {
        Duration::from_millis((self.origin - millis(now)).try_into().unwrap_or(0))
    }

    /// The clock that the own board should have. Nothing pauses it.
    pub fn tick_at(&self, now: Duration) -> Ticks {
        (millis(now) - self.origin).clamp(0, LONGEST_ROUND.into()) as Ticks
    }

    /// Plays the own board on from where the log has it, unless the host has put it out.
    pub(super) fn go_on_with(&mut self, inbox: Inbox) -> Result<(), ProtocolError> {
        require(inbox.fits(self.boards.len()) && inbox.waiting() <= MOST_NEWS)?;
        if let Some(BoardIndex(own)) = self.own
            && self.boards[own].ruling.is_none()
            && !self.is_over()
        {
            let inputs = self.record.boards[own].inputs.len();
            self.playing = Some(OwnBoard::going_on(self.round_of_room, self.boards[own].known, inputs, inbox));
        }
        Ok(())
    }

    /// The message that was quickest on its way says best when the round began. So this clock is never ahead.
    pub(super) fn keep_time(&mut self, now: Duration, room_time: Duration) {
        let origin = millis(now) + self.starts_at - millis(room_time);
        let tolerated = if millis(now) < self.origin { 0 } else { TOLERATED_DRIFT };
        if origin < self.origin - tolerated {
            self.origin = origin;
        }
    }

    pub(super) fn extend(
        &mut self,
        index: BoardIndex,
        to: Ticks,
        held: Held,
        inputs: Inputs,
    ) -> Result<(), ProtocolError> {
        let (heard, board) =
            self.boards.get_mut(index.0).zip(self.record.boards.get_mut(index.0)).ok_or(ProtocolError)?;
        // The forfeit of a board whose time is up takes one more tick.
        require(to > heard.known && to <= LONGEST_ROUND + 1 && is_sound_held(&held))?;
        let inputs = inputs.timed(heard.known, to)?;
        // The host adds each board's news to what its player sent.
        require(!has_too_many_inputs((board.inputs.len() + inputs.len()) / 2, to))?;
        board.inputs.extend(inputs);
        if std::mem::replace(&mut heard.known, to) == 0 {
            board.held = held;
        }
        self.record.until = self.record.until.max(to);
        if self.own == Some(index)
            && let Some(own) = &mut self.playing
        {
            own.unconfirmed.retain(|report| report.to > to);
        }
        Ok(())
    }

    pub(super) fn hear(&mut self, index: BoardIndex, news: News) -> Result<(), ProtocolError> {
        require(news.rival.0 < self.boards.len())?;
        if self.own == Some(index)
            && let Some(own) = &mut self.playing
        {
            own.inbox.add(news);
            require(own.inbox.waiting() <= MOST_NEWS)?;
        }
        Ok(())
    }

    pub(super) fn rule_out(&mut self, index: BoardIndex, ruling: Ruling) -> Result<(), ProtocolError> {
        self.boards.get_mut(index.0).ok_or(ProtocolError)?.ruling = Some(ruling);
        if self.own == Some(index) {
            self.playing = None;
        }
        Ok(())
    }

    pub(super) fn close(&mut self, end: Option<RoundEnd>) -> EndedRound {
        self.progress = end.map_or(RoundProgress::CutShort, RoundProgress::Ended);
        self.playing = None;
        let Self { number, round_of_match, own, .. } = *self;
        let ruling = own.and_then(|own| self.boards[own.0].ruling);
        let members = self.boards.iter().map(|board| board.member).collect();
        EndedRound { number, record: self.record.clone(), round_of_match, members, own, end, ruling }
    }
}
