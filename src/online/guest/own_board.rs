//! The board that this machine plays: its inputs go out as reports, and its news comes in as inputs.

use bevy::ecs::query::QueryData;

use crate::{
    game::ActionQueue,
    online::{CheckedBoard, limits::SEND_EVERY, log_entry::Inputs, message::BoardReport, news::Inbox},
    record::SentAttack,
    rules::{Held, Ticks, Timed},
};

#[derive(QueryData)]
#[query_data(mutable)]
pub struct ReportedBoard {
    checked: CheckedBoard,
    queue: &'static mut ActionQueue,
}

pub(super) struct OwnBoard {
    round: u32,
    /// What was down as the board began, until the first report.
    pub held: Held,
    pub inbox: Inbox,
    /// The clock at which the next report begins.
    from: Ticks,
    /// How many items of news the board takes in that tick.
    news: usize,
    /// The place in the queue of the report's first input. Those that came of the news lie just before it.
    first_input: usize,
    /// The reports that have not come back in the log, and may have been lost with a link.
    pub unconfirmed: Vec<BoardReport>,
}

impl OwnBoard {
    pub fn new(round: u32) -> Self {
        Self::going_on(round, 0, 0, Inbox::default())
    }

    /// A board that the host has heard up to the clock `from`, with this many inputs.
    pub fn going_on(round: u32, from: Ticks, inputs: usize, inbox: Inbox) -> Self {
        Self { round, held: Held::new(), inbox, from, news: 0, first_input: inputs, unconfirmed: Vec::new() }
    }

    /// News is taken only where a report begins, so that the host sets it against the same attacks.
    pub fn follow(&mut self, mut board: ReportedBoardItem, attacks: &[SentAttack]) -> Option<BoardReport> {
        const PERIOD: Ticks = SEND_EVERY.as_millis() as Ticks;
        for &attack in attacks {
            self.inbox.send(attack);
        }
        let (clock, has_ended) = (board.checked.clock.0, board.checked.phase.end().is_some());
        let due = if has_ended { 0 } else { self.inbox.due(clock) };
        // The window draws a frame at each tenth of a second anyway, for the clock that it shows.
        let is_time = clock / PERIOD > self.from / PERIOD;
        let must_report = clock > self.from && (is_time || has_ended || due > 0 || !attacks.is_empty());
        let report = must_report.then(|| self.report(&board));
        if due > 0 {
            let heard = self.inbox.take(due);
            let place = self.first_input;
            self.news += due;
            self.first_input = place + heard.len();
            board.queue.splice(place..place, heard.into_iter().map(|input| Timed { tick: clock, input }));
        }
        report
    }

    fn report(&mut self, board: &ReportedBoardItem) -> BoardReport {
        let (to, taken) = (board.checked.clock.0, board.checked.input.taken);
        let report = BoardReport {
            round: self.round,
            from: self.from,
            to,
            held: std::mem::take(&mut self.held),
            news: self.news as u32,
            inputs: Inputs::since(self.from, &board.queue[self.first_input..taken]),
            checksum: board.checked.checksum(),
        };
        self.from = to;
        self.news = 0;
        self.first_input = taken;
        self.unconfirmed.push(report.clone());
        report
    }
}
