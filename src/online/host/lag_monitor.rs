//! Holds a board to the host's clock, so that nobody gains by lagging, freezing or hurrying their game.

use std::collections::VecDeque;

use crate::{
    online::{Ruling, limits::RECONNECT_TIME},
    rules::Ticks,
};

/// A board is late while the host has heard no further than this behind its own clock.
const LATE_BY: Ticks = 1500;
/// The time for which a board may be late. Each second on time gives back a tenth of a second.
const LATENESS_ALLOWED: Ticks = 15_000;
/// A board may be ahead by this, and by a thousandth of the round for a clock that drifts.
const EARLY_BY: Ticks = 500;
/// A board that is on time must take each item of its news within this.
const TAKE_NEWS_WITHIN: Ticks = 5000;

/// A board that is this far behind when another is put out for its silence has gone with it.
const CUT_OFF_BY: Ticks = 9000;

/// How far behind the host one board has been. All its times are ticks of the round, by the host's clock.
#[derive(Default)]
pub(super) struct LagMonitor {
    heard_at: Ticks,
    checked_at: Ticks,
    last_late_at: Ticks,
    /// In tenths of a tick.
    lateness: Ticks,
    /// When each item of news that the board has not taken was sent.
    news_sent_at: VecDeque<Ticks>,
}

impl LagMonitor {
    pub fn is_early(clock: Ticks, now: Ticks) -> bool {
        clock > now + EARLY_BY + now / 1000
    }

    pub fn is_cut_off(clock: Ticks, now: Ticks) -> bool {
        now > clock + CUT_OFF_BY
    }

    pub fn note_news(&mut self, now: Ticks) {
        self.news_sent_at.push_back(now);
    }

    pub fn note_report(&mut self, now: Ticks, news_taken: usize) {
        self.heard_at = now;
        self.news_sent_at.drain(..news_taken);
    }

    /// Why a board that has been heard up to `clock` is out, if it is.
    pub fn check(&mut self, clock: Ticks, now: Ticks) -> Option<Ruling> {
        let elapsed = now - std::mem::replace(&mut self.checked_at, now);
        if now > clock + LATE_BY {
            // A host that has stalled does not count its own stall against the boards.
            self.lateness += 10 * elapsed.min(LATE_BY);
            self.last_late_at = now;
        } else {
            self.lateness = self.lateness.saturating_sub(elapsed);
        }
        let is_overdue = |&sent_at: &Ticks| now > sent_at.max(self.last_late_at) + TAKE_NEWS_WITHIN;
        if u128::from(now - self.heard_at) > RECONNECT_TIME.as_millis() {
            Some(Ruling::Silent)
        } else if self.lateness > 10 * LATENESS_ALLOWED {
            Some(Ruling::Slow)
        } else {
            self.news_sent_at.front().is_some_and(is_overdue).then_some(Ruling::IgnoredAttack)
        }
    }
}
