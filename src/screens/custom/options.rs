//! The rules that the custom game screen can change, each as a short list of values.

use std::sync::Arc;

use crate::{files::modes::built_in_pieces, rules::*, ui::Ui};

/// One value of an option: its words, and the change that gives the rules that value.
#[derive(Clone)]
pub(super) struct OptionValue {
    pub words: String,
    apply: Arc<dyn Fn(&mut Rules) + Send + Sync>,
}

fn value(words: impl Into<String>, apply: impl Fn(&mut Rules) + Send + Sync + 'static) -> OptionValue {
    OptionValue { words: words.into(), apply: Arc::new(apply) }
}

impl OptionValue {
    /// None if the rules would not make a game with this value.
    pub fn applied_to(&self, rules: &Rules) -> Option<Rules> {
        let mut changed = rules.clone();
        (self.apply)(&mut changed);
        changed.check().ok()?;
        changed.settle_overrides();
        Some(changed)
    }
}

fn numbers(range: impl IntoIterator<Item = u32>, set: fn(&mut Rules, u32)) -> Vec<OptionValue> {
    range.into_iter().map(|number| value(number.to_string(), move |rules| set(rules, number))).collect()
}

fn switch(ui: &Ui, set: fn(&mut Rules, bool)) -> Vec<OptionValue> {
    [("off", false), ("on", true)].map(|(key, is_on)| value(ui.text(key), move |rules| set(rules, is_on))).into()
}

fn words<T: Copy + ToString + Send + Sync + 'static>(ui: &Ui, all: &[T], set: fn(&mut Rules, T)) -> Vec<OptionValue> {
    let key = |word: &T| format!("rule-{}", word.to_string().replace('+', "-plus"));
    all.iter().map(|&word| value(ui.text(&key(&word)), move |rules| set(rules, word))).collect()
}

fn seconds(ui: &Ui, millis: u32) -> String {
    ui.locale.with("rule-seconds", [("seconds", (f64::from(millis) / 1000.0).to_string().into())])
}

/// Each option's key, with its values. `origin` is the mode that the player started from.
pub(super) fn options(ui: &Ui, origin: &Arc<Rules>) -> Vec<(&'static str, Vec<OptionValue>)> {
    let sets = built_in_pieces().iter().map(|(name, set)| (ui.text(&format!("rule-{name}")), set.clone()));
    let is_own = built_in_pieces().iter().all(|(_, set)| *set != origin.pieces.set);
    let sets = sets.chain(is_own.then(|| (ui.text("rule-as-mode"), origin.pieces.set.clone())));
    let fading = [("rule-seen", None), ("rule-fading", Some(4000)), ("rule-invisible", Some(0))];
    let fading = fading
        .map(|(key, after)| value(ui.text(key), move |rules| rules.field.fade_after = after.map(Within::clamped)));
    let measures = [Measure::Score, Measure::Time, Measure::Lines, Measure::Grade, Measure::Survival, Measure::Nothing];
    let mut options = vec![
        ("custom-width", numbers(4..=32, |rules, width| rules.field.width = Within::clamped(width))),
        ("custom-height", numbers(8..=44, |rules, height| rules.field.height = Within::clamped(height))),
        ("custom-blocks", fading.into()),
        ("custom-pieces", sets.map(|(name, set)| value(name, move |rules| rules.pieces.set = set.clone())).collect()),
        ("custom-randomizer", words(ui, Randomizer::ALL, |rules, randomizer| rules.pieces.randomizer = randomizer)),
        ("custom-previews", numbers(0..=6, |rules, previews| rules.pieces.previews = Within::clamped(previews))),
        ("custom-hold", switch(ui, |rules, hold| rules.moves.hold = hold)),
        ("custom-ghost", switch(ui, set_ghost)),
        ("custom-turning", words(ui, RotationSystem::ALL, |rules, turning| rules.moves.turning = turning)),
        ("custom-spins", switch(ui, |rules, all| rules.attack.all_spins = all)),
        ("custom-gravity", gravity(ui, origin)),
        ("custom-locking", locking(ui, origin)),
        (
            "custom-garbage",
            numbers([0, 2, 4, 6, 9, 12, 16], |rules, rows| rules.garbage.showing = Within::clamped(rows)),
        ),
        ("custom-rising", rising_garbage(ui)),
        ("custom-goal", goals(ui)),
        ("custom-ranking", words(ui, &measures, |rules, measure| rules.ranked_by = measure)),
        ("custom-items", items(ui)),
    ];
    // No option changes the rules that leave one of these without a meaning.
    for (option, key) in [("custom-spins", "attack.all_spins"), ("custom-randomizer", "pieces.randomizer")] {
        if origin.why_unused(key).is_some() {
            options.retain(|&(listed, _)| listed != option);
        }
    }
    options
}

/// A ghost that would go before the first level is made to stay.
fn set_ghost(rules: &mut Rules, has_ghost: bool) {
    rules.moves.ghost = has_ghost;
    if rules.why_unused("moves.ghost").is_some() {
        rules.moves.ghost_below = Within::default();
    }
}

fn gravity(ui: &Ui, origin: &Arc<Rules>) -> Vec<OptionValue> {
    let origin = origin.clone();
    let own = value(ui.text("rule-as-mode"), move |rules| {
        rules.speed = origin.speed.clone();
        rules.overrides.set(Override::Speed, origin.obeys(Override::Speed));
    });
    let steady = [3_000_000, 1_000_000, 500_000, 250_000, 100_000, 50_000, 16_667, 833].map(|micros: u32| {
        let words = match micros {
            16_667 => "1G".into(),
            833 => "20G".into(),
            _ => seconds(ui, micros / 1000),
        };
        value(words, move |rules| {
            rules.speed = rules.speed.steady(Thousandths(micros));
            rules.overrides.set(Override::Speed, true);
        })
    });
    [own].into_iter().chain(steady).collect()
}

/// Each value starts from the origin's way of locking, so that none keeps a key which another value has set.
fn locking(ui: &Ui, origin: &Arc<Rules>) -> Vec<OptionValue> {
    let changed = |words: String, change: Box<dyn Fn(&mut Rules) + Send + Sync>| {
        let origin = origin.clone();
        value(words, move |rules| {
            rules.locking = origin.locking.clone();
            for key in [Override::LockDelay, Override::LockMoves, Override::LockShrink, Override::SoftDropLocks] {
                rules.overrides.set(key, origin.obeys(key));
            }
            change(rules);
        })
    };
    let own = changed(ui.text("rule-as-mode"), Box::new(|_| {}));
    let at_once = changed(ui.text("rule-fall"), Box::new(|rules| rules.locking.when = LockWhen::Fall));
    let delays = [150, 300, 500, 1000, 3000, 10_000].map(|millis| {
        let delay = move |rules: &mut Rules| {
            rules.locking.when = LockWhen::Delay;
            rules.locking.delay = Within::clamped(millis);
            rules.locking.shrink_by = Within::default();
            rules.overrides.set(Override::LockDelay, true);
        };
        changed(seconds(ui, millis), Box::new(delay))
    });
    [own, at_once].into_iter().chain(delays).collect()
}

fn rising_garbage(ui: &Ui) -> Vec<OptionValue> {
    let every = |millis: u32| {
        let words = if millis == 0 { ui.text("off") } else { seconds(ui, millis) };
        value(words, move |rules| rules.garbage.every = Within::clamped(millis))
    };
    [0, 15_000, 10_000, 6000, 4000, 2000, 1000].map(every).into()
}

fn goals(ui: &Ui) -> Vec<OptionValue> {
    let count = |key, count: u32| ui.locale.with(key, [("count", count.into())]);
    let lines = [10, 20, 40, 100, 150, 300, 1000]
        .map(|lines| (count("rule-goal-lines", lines), Goal { lines: Within::clamped(lines), ..Goal::default() }));
    let minutes = [1, 2, 3, 5, 10].map(|time| {
        (count("rule-goal-minutes", time), Goal { seconds: Within::clamped(60 * time), ..Goal::default() })
    });
    let rows = [10, 18, 40, 100]
        .map(|rows| (count("rule-goal-garbage", rows), Goal { garbage: Within::clamped(rows), ..Goal::default() }));
    let all = [(ui.text("rule-no-goal"), Goal::default())].into_iter().chain(lines).chain(minutes).chain(rows);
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

fn items(ui: &Ui) -> Vec<OptionValue> {
    let choices = [("off", false, false), ("on", true, false), ("rule-twister", true, true)];
    let set = |(key, has_items, twister)| {
        value(ui.text(key), move |rules| {
            (rules.items.kinds, rules.items.twister) = (if has_items { Item::ALL.into() } else { Vec::new() }, twister);
        })
    };
    choices.map(set).into()
}
