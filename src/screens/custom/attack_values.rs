//! The values of the third page's options: what a clear sends, and how garbage arrives.

use super::values::{OptionValue, gain, or_off, value};
use crate::{files::modes, rules::*, text::locale::Locale};

/// Changes the rules' formula, if they have one.
pub(super) fn in_formula(rules: &mut Rules, change: impl FnOnce(&mut AttackFormula)) {
    if let AttackScheme::Formula(formula) = &mut rules.attack.scheme {
        change(formula);
    }
}

/// Whether the boards of a round race or attack.
pub(super) fn contests(locale: &Locale) -> Vec<OptionValue> {
    let contest = |(key, is_race): (&str, bool)| {
        value(locale.text(key), move |rules| {
            // A ranked mode races unless it is told otherwise, and any other attacks.
            rules.attack.race = is_race && rules.ranked_by == Measure::Nothing;
            rules.overrides.set(Override::Race, !is_race);
        })
    };
    [("rule-race", true), ("rule-attack", false)].map(contest).into()
}

/// Tables or a formula. Each is the origin's if it has that kind, and otherwise that of Versus or of League.
pub(super) fn schemes(locale: &Locale, origin: &Rules) -> Vec<OptionValue> {
    let scheme = |(key, usual): (&str, &Rules)| {
        let is_formula = usual.attack.formula().is_some();
        let source = if origin.attack.formula().is_some() == is_formula { origin } else { usual };
        let scheme = source.attack.scheme.clone();
        value(locale.text(key), move |rules| {
            if rules.attack.formula().is_some() != is_formula {
                rules.attack.scheme = scheme.clone();
            }
        })
    };
    [("rule-tables", &*modes::versus().rules), ("rule-formula", &*modes::league().rules)].map(scheme).into()
}

/// The back-to-back count at which a chain begins to hold a surge.
pub(super) fn surges(locale: &Locale) -> Vec<OptionValue> {
    let set = |rules: &mut Rules, after: u32| {
        in_formula(rules, |formula| {
            formula.surge_after = (after > 0).then_some(Within::clamped(after));
            if after == 0 {
                formula.surge_rows = Within::default();
            }
        });
    };
    or_off(locale, &[0, 1, 2, 3, 4, 6, 8], |after| locale.with("rule-from-chain", [("count", after.into())]), set)
}

/// Whether a perfect clear counts as a difficult one, which takes three keys.
pub(super) fn set_perfect_chain(rules: &mut Rules, counts: bool) {
    in_formula(rules, |formula| {
        formula.perfect_chain = Within::clamped(counts.into());
        formula.perfect_chain_adds = !counts;
        formula.perfect_earns_bonus = counts;
    });
}

pub(super) fn margin_growth(locale: &Locale) -> Vec<OptionValue> {
    let set = |rules: &mut Rules, thousandths: u32| {
        in_formula(rules, |formula| {
            formula.grows_by = Thousandths(thousandths);
            if thousandths == 0 {
                formula.grows_after = Within::default();
            }
        });
    };
    or_off(locale, &[0, 4, 8, 16, 30, 60], |thousandths| gain(locale, thousandths), set)
}

pub(super) fn opener_lengths(locale: &Locale) -> Vec<OptionValue> {
    let set = |rules: &mut Rules, pieces: u32| rules.attack.opener_pieces = Within::clamped(pieces);
    or_off(locale, &[0, 7, 14, 21, 28], |pieces| locale.with("rule-pieces", [("count", pieces.into())]), set)
}

pub(super) fn messiness(locale: &Locale) -> Vec<OptionValue> {
    let set = |rules: &mut Rules, percent: u32| rules.attack.messiness = Within::clamped(percent);
    or_off(locale, &[0, 10, 20, 30, 50, 75, 100], |percent| format!("{percent}%"), set)
}
