//! The rules that the custom game screen can change, each as a short list of values.

use std::sync::Arc;

use crate::{files::modes::built_in_pieces, rules::*, text::locale::Locale};

keywords! {
    /// A rule that the screen can change. They are listed in the order of the page.
    pub enum RuleOption {
        Width = "width",
        Height = "height",
        Blocks = "blocks",
        Pieces = "pieces",
        Randomizer = "randomizer",
        Previews = "previews",
        Hold = "hold",
        Ghost = "ghost",
        Rotation = "turning",
        AllSpins = "spins",
        Gravity = "gravity",
        Locking = "locking",
        Garbage = "garbage",
        RisingGarbage = "rising",
        Goal = "goal",
        Ranking = "ranking",
        Items = "items",
    }
}

const MEASURES: [Measure; 6] =
    [Measure::Score, Measure::Time, Measure::Lines, Measure::Grade, Measure::Survival, Measure::Nothing];
const GARBAGE_ROWS: [u32; 7] = [0, 2, 4, 6, 9, 12, 16];

impl RuleOption {
    /// Whether the option means anything in a mode. No option changes the rules that decide this.
    pub(super) fn suits(self, origin: &Rules) -> bool {
        match self {
            Self::AllSpins => origin.why_unused("attack.all_spins").is_none(),
            Self::Randomizer => origin.why_unused("pieces.randomizer").is_none(),
            _ => true,
        }
    }

    /// The values on offer. `origin` is the mode that the player started from.
    pub(super) fn values(self, origin: &Arc<Rules>, locale: &Locale) -> Vec<OptionValue> {
        match self {
            Self::Width => numbers(4..=32, |rules, width| rules.field.width = Within::clamped(width)),
            Self::Height => numbers(8..=44, |rules, height| rules.field.height = Within::clamped(height)),
            Self::Blocks => fading(locale),
            Self::Pieces => piece_sets(locale, origin),
            Self::Randomizer => words(locale, Randomizer::ALL, |rules, order| rules.pieces.randomizer = order),
            Self::Previews => numbers(0..=6, |rules, previews| rules.pieces.previews = Within::clamped(previews)),
            Self::Hold => switch(locale, |rules, hold| rules.moves.hold = hold),
            Self::Ghost => switch(locale, set_ghost),
            Self::Rotation => words(locale, RotationSystem::ALL, |rules, system| rules.moves.turning = system),
            Self::AllSpins => switch(locale, |rules, all| rules.attack.all_spins = all),
            Self::Gravity => gravity(locale, origin),
            Self::Locking => locking(locale, origin),
            Self::Garbage => numbers(GARBAGE_ROWS, |rules, rows| rules.garbage.showing = Within::clamped(rows)),
            Self::RisingGarbage => rising_garbage(locale),
            Self::Goal => goals(locale),
            Self::Ranking => words(locale, &MEASURES, |rules, measure| rules.ranked_by = measure),
            Self::Items => items(locale),
        }
    }
}

/// One value of an option: its words, and the change that gives the rules that value.
pub(super) struct OptionValue {
    pub words: String,
    apply: Box<dyn Fn(&mut Rules)>,
}

fn value(words: impl Into<String>, apply: impl Fn(&mut Rules) + 'static) -> OptionValue {
    OptionValue { words: words.into(), apply: Box::new(apply) }
}

impl OptionValue {
    /// The rules with this value. None if they would not make a game.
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

fn switch(locale: &Locale, set: fn(&mut Rules, bool)) -> Vec<OptionValue> {
    [("off", false), ("on", true)].map(|(key, is_on)| value(locale.text(key), move |rules| set(rules, is_on))).into()
}

fn words<T: Copy + ToString + 'static>(locale: &Locale, all: &[T], set: fn(&mut Rules, T)) -> Vec<OptionValue> {
    let key = |word: &T| format!("rule-{}", word.to_string().replace('+', "-plus"));
    all.iter().map(|&word| value(locale.text(&key(&word)), move |rules| set(rules, word))).collect()
}

fn seconds(locale: &Locale, millis: u32) -> String {
    locale.with("rule-seconds", [("seconds", (f64::from(millis) / 1000.0).to_string().into())])
}

fn piece_sets(locale: &Locale, origin: &Rules) -> Vec<OptionValue> {
    let mut sets: Vec<_> =
        built_in_pieces().iter().map(|(name, set)| (locale.word("rule", name), set.clone())).collect();
    if sets.iter().all(|(_, set)| *set != origin.pieces.set) {
        sets.push((locale.text("rule-as-mode"), origin.pieces.set.clone()));
    }
    sets.into_iter().map(|(name, set)| value(name, move |rules| rules.pieces.set = set.clone())).collect()
}

fn fading(locale: &Locale) -> Vec<OptionValue> {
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
fn set_ghost(rules: &mut Rules, has_ghost: bool) {
    rules.moves.ghost = has_ghost;
    if rules.why_unused("moves.ghost").is_some() {
        rules.moves.ghost_below = Within::default();
    }
}

fn gravity(locale: &Locale, origin: &Arc<Rules>) -> Vec<OptionValue> {
    let origin = origin.clone();
    let own = value(locale.text("rule-as-mode"), move |rules| {
        rules.speed = origin.speed.clone();
        rules.overrides.set(Override::Speed, origin.obeys(Override::Speed));
    });
    let steady = [3_000_000, 1_000_000, 500_000, 250_000, 100_000, 50_000, 16_667, 833].map(|micros: u32| {
        let words = match micros {
            16_667 => "1G".into(),
            833 => "20G".into(),
            _ => seconds(locale, micros / 1000),
        };
        value(words, move |rules| {
            rules.speed = rules.speed.steady(Thousandths(micros));
            rules.overrides.set(Override::Speed, true);
        })
    });
    [own].into_iter().chain(steady).collect()
}

/// The ways of locking. Each starts from the origin's, so that none keeps a key which another value has set.
fn locking(locale: &Locale, origin: &Arc<Rules>) -> Vec<OptionValue> {
    let changed = |words: String, change: Box<dyn Fn(&mut Rules)>| {
        let origin = origin.clone();
        value(words, move |rules| {
            rules.locking = origin.locking.clone();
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

fn rising_garbage(locale: &Locale) -> Vec<OptionValue> {
    let every = |millis: u32| {
        let words = if millis == 0 { locale.text("off") } else { seconds(locale, millis) };
        value(words, move |rules| rules.garbage.every = Within::clamped(millis))
    };
    [0, 15_000, 10_000, 6000, 4000, 2000, 1000].map(every).into()
}

fn goals(locale: &Locale) -> Vec<OptionValue> {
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

fn items(locale: &Locale) -> Vec<OptionValue> {
    let choices = [("off", false, false), ("on", true, false), ("rule-twister", true, true)];
    let set = |(key, has_items, twister)| {
        value(locale.text(key), move |rules| {
            rules.items.kinds = if has_items { Item::ALL.into() } else { Vec::new() };
            rules.items.twister = twister;
        })
    };
    choices.map(set).into()
}
