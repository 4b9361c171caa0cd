//! Plays every board of a round from its player's inputs, and so finds each attack and loss by itself.

use bevy::prelude::*;

use super::{lag_monitor::LagMonitor, log::Log};
use crate::{
    game::{self, ActionQueue},
    online::{
        CheckedBoard, Ruling,
        checksum::CheckedBoardItem,
        limits::{LONGEST_ROUND, has_too_many_inputs},
        log_entry::{Inputs, LogEntry, is_sound_held},
        message::{BoardReport, ProtocolError, require},
        news::{Inbox, News, NewsKind},
    },
    record::{Record, Simulation},
    rules::{BoardIndex, End, Held, Input, Ticks, Timed},
};

/// The host's own copy of a round in play. Every `now` that it is given is the round's tick, by the host's clock.
pub(super) struct Referee {
    /// It has the inputs that have gone into the log.
    record: Record,
    simulation: Simulation,
    checked: QueryState<CheckedBoard>,
    boards: Vec<RefereedBoard>,
    now: Ticks,
    /// The news and rulings that have not gone into the log yet.
    unpublished: Vec<LogEntry>,
    has_lost_everyone: bool,
}

#[derive(Default)]
struct RefereedBoard {
    inbox: Inbox,
    lag_monitor: LagMonitor,
    /// The clock up to which the board is in the log.
    published: Ticks,
}

impl Referee {
    pub fn new(record: Record) -> Self {
        let mut simulation = Simulation::waiting(&record);
        let (checked, boards) = (simulation.world.query(), record.boards.iter().map(|_| default()).collect());
        Self { record, simulation, checked, boards, now: 0, unpublished: Vec::new(), has_lost_everyone: false }
    }

    fn board(&self, index: BoardIndex) -> CheckedBoardItem<'_, '_> {
        self.checked.get_manual(&self.simulation.world, self.simulation.boards[index.0]).expect("it is a board")
    }

    pub fn standing(&self) -> impl Iterator<Item = BoardIndex> {
        (0..self.boards.len()).map(BoardIndex).filter(|&index| self.board(index).phase.end().is_none())
    }

    pub fn inbox(&self, index: BoardIndex) -> &Inbox {
        &self.boards[index.0].inbox
    }

    /// Whether all the boards that stand have fallen silent together. Then the fault is the host's, and which of them
    /// was heard last is chance.
    pub fn has_lost_everyone(&self) -> bool {
        self.has_lost_everyone
    }

    /// Whether the log lacks something that cannot wait.
    pub fn has_news(&self) -> bool {
        !self.unpublished.is_empty()
    }

    /// Puts out every board that stands but the one that leads the race, or else has the most room, and its team-mates.
    pub fn keep_only_the_best(&mut self) {
        let rules = self.record.rules().clone();
        let merit = |&index: &BoardIndex| match self.board(index) {
            board if rules.is_scored_race() => board.tally.result(rules.ranked_by) as i64,
            board if rules.attack.race => board.tally.lines.into(),
            board => -i64::from(board.blocks.stack_height()) - i64::from(board.incoming.rows()),
        };
        let mut standing: Vec<_> = self.standing().collect();
        standing.sort_by_key(merit);
        let kept = standing.last().map(|&best| self.record.side_of(best)).unwrap_or_default();
        standing.retain(|index| !kept.contains(index));
        for index in standing {
            self.put_out(index, Ruling::TimeUp);
        }
    }

    pub fn take_report(&mut self, now: Ticks, index: BoardIndex, report: BoardReport) -> Result<(), ProtocolError> {
        let BoardReport { from, to, held, news, inputs, checksum, .. } = report;
        let (board, news) = (self.board(index), news as usize);
        // After a break, a guest sends again all that it has not seen in the log.
        if board.phase.end().is_some() || from < board.clock.0 {
            return Ok(());
        }
        require(from == board.clock.0 && to > from && is_sound_held(&held))?;
        require(news <= self.boards[index.0].inbox.due(from))?;
        let inputs = inputs.timed(from, to)?;
        let is_own =
            |input: &Input| input.is_edge() || matches!(input, Input::Set(..) | Input::Held(_) | Input::Forfeit);
        require(inputs.iter().all(|timed| is_own(&timed.input)))?;
        require(!has_too_many_inputs(board.input.taken + inputs.len(), to))?;
        self.now = now;
        if LagMonitor::is_early(to, now) {
            self.put_out(index, Ruling::Fast);
            return Ok(());
        }

        self.boards[index.0].lag_monitor.note_report(now, news);
        let heard = self.boards[index.0].inbox.take(news).into_iter().map(|input| Timed { tick: from, input });
        self.play(index, held, heard.chain(inputs), to.min(LONGEST_ROUND).saturating_sub(from));
        if to >= LONGEST_ROUND {
            self.put_out(index, Ruling::TimeUp);
        } else if self.board(index).checksum() != checksum {
            self.put_out(index, Ruling::Differs);
        }
        Ok(())
    }

    /// Puts out each board that is too far behind.
    pub fn check_clocks(&mut self, now: Ticks) {
        self.now = now;
        for index in self.standing().collect::<Vec<_>>() {
            let clock = self.board(index).clock.0;
            if let Some(ruling) = self.boards[index.0].lag_monitor.check(clock, now) {
                self.put_out(index, ruling);
            }
        }
    }

    /// The board forfeits at the last tick that has been heard of it.
    pub fn put_out(&mut self, index: BoardIndex, ruling: Ruling) {
        let is_cut_off = |index| LagMonitor::is_cut_off(self.board(index).clock.0, self.now);
        if ruling == Ruling::Silent && self.standing().count() > 1 && self.standing().all(is_cut_off) {
            self.has_lost_everyone = true;
            return;
        }
        let board = self.board(index);
        if board.phase.end().is_none() {
            self.play(index, Held::new(), [Timed { tick: board.clock.0, input: Input::Forfeit }], 1);
            self.unpublished.push(LogEntry::Ruled(index, ruling));
        }
    }

    fn play(&mut self, index: BoardIndex, held: Held, inputs: impl IntoIterator<Item = Timed>, ticks: Ticks) {
        if self.board(index).clock.0 == 0 {
            self.simulation.begin(index, &held);
            self.record.boards[index.0].held = held;
        }
        self.queue(index).extend(inputs);
        self.simulation.run_board(index, ticks);
        self.checked.update_archetypes(&self.simulation.world);
        let board = self.board(index);
        let (at, taken, end) = (board.clock.0, board.input.taken, board.phase.end());
        let (rules, result) = (self.record.rules().clone(), board.tally.result(self.record.rules().ranked_by));
        // An input that the board has not taken was never played.
        self.queue(index).truncate(taken);

        for attack in std::mem::take(&mut self.simulation.attacks) {
            let kind = self.boards[index.0].inbox.send(attack);
            self.tell(attack.to, News { rival: index, at, kind });
        }
        self.simulation.forget_events();
        let kind = match end {
            None | Some(End::Outrun) => return,
            Some(_) if rules.is_scored_race() => NewsKind::Scored(result),
            Some(End::Goal) => NewsKind::ReachedGoal,
            Some(_) => NewsKind::Lost,
        };
        // A goal ends the round for everybody. Nothing else that a board does ends a team-mate's game.
        let untold = if kind == NewsKind::ReachedGoal { Vec::new() } else { self.record.side_of(index) };
        for other in (0..self.boards.len()).map(BoardIndex).filter(|other| !untold.contains(other)) {
            self.tell(other, News { rival: index, at, kind });
        }
    }

    fn queue(&mut self, index: BoardIndex) -> Mut<'_, ActionQueue> {
        self.simulation.world.get_mut(self.simulation.boards[index.0]).expect("it is a board")
    }

    fn tell(&mut self, index: BoardIndex, news: News) {
        if self.board(index).phase.end().is_none() {
            self.boards[index.0].inbox.add(news);
            self.boards[index.0].lag_monitor.note_news(self.now);
            self.unpublished.push(LogEntry::News(index, news));
        }
    }

    /// Adds to the log all that has been played since the last call.
    pub fn publish(&mut self, log: &mut Log) {
        for index in (0..self.boards.len()).map(BoardIndex) {
            let (to, known) = (self.board(index).clock.0, self.record.boards[index.0].inputs.len());
            let from = std::mem::replace(&mut self.boards[index.0].published, to);
            if from < to {
                let new = self.queue(index)[known..].to_vec();
                let own = &mut self.record.boards[index.0];
                let held = if from == 0 { own.held.clone() } else { Held::new() };
                log.push(&LogEntry::Stretch { board: index, to, held, inputs: Inputs::since(from, &new) });
                own.inputs.extend(new);
            }
        }
        for entry in self.unpublished.drain(..) {
            log.push(&entry);
        }
    }

    /// The round's record, as far as it has been published, and its winners.
    pub fn finish(self) -> (Record, Vec<BoardIndex>) {
        let winners = game::winners(&self.simulation.world, self.simulation.round);
        (Record { until: self.simulation.now(), ..self.record }, winners)
    }
}
