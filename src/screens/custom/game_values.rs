//! The values of the first page's options: the field, the pieces, the speed and the goal.

use std::sync::Arc;

use super::values::{OptionValue, seconds, value};
use crate::{files::modes::built_in_pieces, rules::*, text::locale::Locale};

pub(super) fn piece_sets(locale: &Locale, origin: &Rules) -> Vec<OptionValue> {
    let mut sets: Vec<_> =
        built_in_pieces().iter().map(|(name, set)| (locale.word("rule", name), set.clone())).collect();
    if sets.iter().all(|(_, set)| *set != origin.pieces.set) {
        sets.push((locale.text("rule-as-mode"), origin.pieces.set.clone()));
    }
    sets.into_iter().map(|(name, set)| value(name, move |rules| rules.pieces.set = set.clone())).collect()
}

pub(super) fn fading(locale: &Locale) -> Vec<OptionValue> {
    let fade_after = |words: String, millis: Option<u32>| {
        value(words, move |rules| rules.field.fade_after = millis.map(Within::clamped))
    };
    vec![
        fade_after(locale.text("rule-seen"), None),
        fade_after(locale.text("rule-fading"), Some(4000)),
        fade_after(locale.text("rule-invisible"), Some(0)),
    ]
}

/// Turns the ghost on or off. One that would go before the first level is made to stay.
pub(super) fn set_ghost(rules: &mut Rules, has_ghost: bool) {
    rules.moves.ghost = has_ghost;
    if rules.why_unused("moves.ghost").is_some() {
        rules.moves.ghost_below = Within::default();
    }
}

pub(super) fn gravity(locale: &Locale, origin: &Arc<Rules>) -> Vec<OptionValue> {
    let origin = origin.clone();
    let own = value(locale.text("rule-as-mode"), move |rules| {
        set_speed(rules, origin.speed.clone());
        rules.overrides.set(Override::Speed, origin.obeys(Override::Speed));
    });
    let steady = [3_000_000, 1_000_000, 500_000, 250_000, 100_000, 50_000, 16_667, 833].map(|micros: u32| {
        let words = match micros {
            16_667 => "1G".into(),
            833 => "20G".into(),
            _ => seconds(locale, micros / 1000),
        };
        value(words, move |rules| {
            set_speed(rules, rules.speed.steady(Thousandths(micros)));
            rules.overrides.set(Override::Speed, true);
        })
    });
    [own].into_iter().chain(steady).collect()
}

/// Replaces the speeds, but not their growth with time, which has options of its own.
fn set_speed(rules: &mut Rules, speed: Speeds) {
    rules.speed = Speeds { grows_after: rules.speed.grows_after, grows_by: rules.speed.grows_by, ..speed };
}

/// The ways of locking. Each starts from the origin's, so that none keeps a key which another value has set.
pub(super) fn locking(locale: &Locale, origin: &Arc<Rules>) -> Vec<OptionValue> {
    let changed = |words: String, change: Box<dyn Fn(&mut Rules)>| {
        let origin = origin.clone();
        value(words, move |rules| {
            // The waits between pieces have options of their own.
            let Locking { entry_delay, clear_delay, perfect_clear_delay, .. } = rules.locking.clone();
            rules.locking = Locking { entry_delay, clear_delay, perfect_clear_delay, ..origin.locking.clone() };
            for key in [Override::LockDelay, Override::LockMoves, Override::LockShrink, Override::SoftDropLocks] {
                rules.overrides.set(key, origin.obeys(key));
            }
            change(rules);
        })
    };
    let own = changed(locale.text("rule-as-mode"), Box::new(|_| {}));
    let at_once = changed(locale.text("rule-fall"), Box::new(|rules| rules.locking.when = LockWhen::Fall));
    let delays = [150, 300, 500, 1000, 3000, 10_000].map(|millis| {
        let delay = move |rules: &mut Rules| {
            rules.locking.when = LockWhen::Delay;
            rules.locking.delay = Within::clamped(millis);
            rules.locking.shrink_by = Within::default();
            rules.overrides.set(Override::LockDelay, true);
        };
        changed(seconds(locale, millis), Box::new(delay))
    });
    [own, at_once].into_iter().chain(delays).collect()
}

pub(super) fn rising_garbage(locale: &Locale) -> Vec<OptionValue> {
    let every = |millis: u32| {
        let words = if millis == 0 { locale.text("off") } else { seconds(locale, millis) };
        value(words, move |rules| rules.garbage.every = Within::clamped(millis))
    };
    [0, 15_000, 10_000, 6000, 4000, 2000, 1000].map(every).into()
}

pub(super) fn goals(locale: &Locale) -> Vec<OptionValue> {
    let count = |key, count: u32| locale.with(key, [("count", count.into())]);
    let lines = [10, 20, 40, 100, 150, 300, 1000]
        .map(|lines| (count("rule-goal-lines", lines), Goal { lines: Within::clamped(lines), ..Goal::default() }));
    let minutes = [1, 2, 3, 5, 10].map(|time| {
        (count("rule-goal-minutes", time), Goal { seconds: Within::clamped(60 * time), ..Goal::default() })
    });
    let rows = [10, 18, 40, 100]
        .map(|rows| (count("rule-goal-garbage", rows), Goal { garbage: Within::clamped(rows), ..Goal::default() }));
    let all = [(locale.text("rule-no-goal"), Goal::default())].into_iter().chain(lines).chain(minutes).chain(rows);
    let set = |(words, goal): (String, Goal)| {
        value(words, move |rules| {
            rules.goal = goal.clone();
            // The options that a goal depends on follow it, so that every goal can be reached.
            if goal.garbage().is_some() && rules.garbage.showing.get() == 0 {
                rules.garbage.showing = Within::clamped(rules.field.height.get() * 9 / 20);
            }
            if rules.ranked_by == Measure::Time && goal.lines().or(goal.garbage()).is_none() {
                rules.ranked_by = Measure::Score;
            }
        })
    };
    all.map(set).collect()
}

pub(super) fn items(locale: &Locale) -> Vec<OptionValue> {
    let choices = [("off", false, false), ("on", true, false), ("rule-twister", true, true)];
    let set = |(key, has_items, twister)| {
        value(locale.text(key), move |rules| {
            rules.items.kinds = if has_items { Item::ALL.into() } else { Vec::new() };
            rules.items.twister = twister;
        })
    };
    choices.map(set).into()
}
