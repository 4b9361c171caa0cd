//! What the host tells a board of its rivals, and how attacks that cross on the way cancel.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::{
    record::SentAttack,
    rules::{BoardIndex, GarbageInput, Input, MAX_BOARDS, Ticks, Within},
};

/// An attack by a rival, or the end of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct News {
    pub rival: BoardIndex,
    /// The rival's clock when it happened. A board that runs behind takes the news only when its own clock is there,
    /// so it cannot outlast a rival without playing for as long.
    pub at: Ticks,
    pub kind: NewsKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NewsKind {
    /// `seen` is how many of this board's attacks the rival had taken when it sent this one.
    Attack {
        rows: Within<1, 1000>,
        seen: u32,
    },
    Lost,
    /// It has ended with this result, in a race that the best result wins.
    Scored(u64),
    ReachedGoal,
}

/// The news that waits at a board. The board's own machine and the host each keep one, and do the same to both.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inbox {
    waiting: VecDeque<News>,
    exchanges: [Exchange; MAX_BOARDS],
}

/// The attacks between a board and one rival.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Exchange {
    taken: u32,
    /// How many of the board's attacks the rival is known to have taken.
    acknowledged: u32,
    /// What is left of each later one, oldest first.
    on_the_way: VecDeque<u32>,
}

impl Inbox {
    /// The news must be of one of a round's boards.
    pub fn add(&mut self, news: News) {
        self.waiting.push_back(news);
    }

    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// Whether all its news is of a round with this many boards.
    pub(super) fn fits(&self, boards: usize) -> bool {
        self.waiting.iter().all(|news| news.rival.0 < boards)
    }

    /// How many items a board may take at this tick.
    pub fn due(&self, clock: Ticks) -> usize {
        self.waiting.iter().take_while(|news| news.at <= clock).count()
    }

    /// Notes an attack of the board's own, and gives it as its target will hear of it.
    pub fn send(&mut self, SentAttack { to, rows }: SentAttack) -> NewsKind {
        let (exchange, rows) = (&mut self.exchanges[to.0], Within::clamped(rows));
        exchange.on_the_way.push_back(rows.get());
        NewsKind::Attack { rows, seen: exchange.taken }
    }

    /// Turns the oldest items into the board's inputs.
    pub fn take(&mut self, count: usize) -> Vec<Input> {
        let mut inputs = Vec::new();
        for News { rival, kind, .. } in self.waiting.drain(..count) {
            match kind {
                NewsKind::Attack { rows, seen } => {
                    let rows = Within::checked(self.exchanges[rival.0].cancel(rows.get(), seen).into());
                    inputs.extend(rows.map(|rows| Input::Garbage(GarbageInput { rows, hole: None, delay: None })));
                }
                NewsKind::Lost => inputs.push(Input::RivalLost(rival)),
                NewsKind::Scored(result) => inputs.extend([Input::RivalResult(result), Input::RivalLost(rival)]),
                NewsKind::ReachedGoal => inputs.push(Input::Outrun),
            }
        }
        inputs
    }
}

impl Exchange {
    /// Sets an attack against those that its sender had not seen, and gives the rows that are left of it. The sender
    /// does the same with them as they arrive, so both sides cancel the same rows.
    fn cancel(&mut self, mut rows: u32, seen: u32) -> u32 {
        self.taken = self.taken.saturating_add(1);
        while self.acknowledged < seen && self.on_the_way.pop_front().is_some() {
            self.acknowledged += 1;
        }
        for own in &mut self.on_the_way {
            let cancelled = rows.min(*own);
            rows -= cancelled;
            *own -= cancelled;
        }
        rows
    }
}
