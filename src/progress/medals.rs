//! The four medals of each ranked mode.

use std::{collections::BTreeMap, sync::LazyLock};

use crate::{
    files::{assets, modes::Catalogue},
    record::Outcome,
    rules::{Measure, Rules, Ticks, keywords},
};

keywords! {
    pub enum Medal {
        Bronze = "bronze",
        Silver = "silver",
        Gold = "gold",
        Diamond = "diamond",
    }
}

/// A medal, with the result that earns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MedalTarget {
    pub medal: Medal,
    pub measure: Measure,
    /// Points, lines or milliseconds.
    pub value: u32,
}

impl MedalTarget {
    fn is_met_by(self, outcome: &Outcome) -> bool {
        match self.measure {
            Measure::Time => outcome.reached_goal && outcome.time <= self.value,
            Measure::Lines => outcome.lines >= self.value,
            Measure::Survival => outcome.time >= self.value,
            Measure::Score | Measure::Grade | Measure::Nothing => outcome.score >= self.value.into(),
        }
    }

    /// How near a result is to earning it, from 0 to 1.
    pub fn nearness(self, outcome: &Outcome) -> f32 {
        let share = match self.measure {
            Measure::Time if outcome.reached_goal => self.value as f32 / outcome.time.max(1) as f32,
            Measure::Time => 0.0,
            Measure::Lines => outcome.lines as f32 / self.value as f32,
            Measure::Survival => outcome.time as f32 / self.value as f32,
            Measure::Score | Measure::Grade | Measure::Nothing => outcome.score as f32 / self.value as f32,
        };
        share.min(1.0)
    }
}

/// A mode's medals, from the lowest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medals(pub [MedalTarget; 4]);

impl Medals {
    /// A mode's medals. Only a built-in mode has any: one set under its own rules, and an easier one under Gentle's.
    pub fn of(mode: &str, rules: &Rules) -> Option<Self> {
        static TARGETS: LazyLock<BTreeMap<String, [u32; 4]>> = LazyLock::new(|| assets::data("medals.toml"));
        let values = TARGETS.get(mode)?;
        let measure = rules.ranked_by;
        let unit: Ticks = if measure.is_time() { 1000 } else { 1 };
        let usual = Catalogue::built_in().find(mode).ok()?.rules.clone();
        let values = if *usual == *rules {
            *values
        } else if [true, false].into_iter().any(|hard_drop| usual.gentle(hard_drop) == *rules) {
            values.map(|value| gentle_mark(value, measure))
        } else {
            return None;
        };
        let target = |index: usize| MedalTarget { medal: Medal::ALL[index], measure, value: values[index] * unit };
        Some(Self(std::array::from_fn(target)))
    }

    /// The highest medal that a player with this best result has.
    pub fn earned(&self, best: Option<&Outcome>) -> Option<Medal> {
        let best = best?;
        self.0.iter().rfind(|target| target.is_met_by(best)).map(|target| target.medal)
    }

    /// The lowest medal that a player with this best result lacks. None once all have been earned.
    pub fn next(&self, best: Option<&Outcome>) -> Option<MedalTarget> {
        self.0.into_iter().find(|target| Some(target.medal) > self.earned(best))
    }
}

/// The mark of a Gentle medal: half the points or lines, or twice the time. Slower pieces already make a grade easier
/// to reach, and a shorter time to survive could be had by waiting.
fn gentle_mark(usual: u32, measure: Measure) -> u32 {
    match measure {
        Measure::Score | Measure::Lines => usual.div_ceil(2),
        Measure::Time => 2 * usual,
        Measure::Grade | Measure::Survival | Measure::Nothing => usual,
    }
}
