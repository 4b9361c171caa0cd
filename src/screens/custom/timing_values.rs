//! The values of the second page's options: waits, growing gravity and auto-shift.

use super::values::{OptionValue, gain, millis, or_off, value};
use crate::{rules::*, text::locale::Locale};

/// The clear delays of the mode Console, which the list offers by that name.
const CONSOLE_CLEAR_DELAYS: [u32; 4] = [583, 667, 667, 750];

pub(super) fn entry_delays(locale: &Locale) -> Vec<OptionValue> {
    let set = |rules: &mut Rules, ms: u32| rules.locking.entry_delay = PieceWait::clamped(ms).into();
    let mut values = millis(locale, &[0, 50, 117, 200, 300, 500], set);
    values.push(value(locale.text("rule-nes"), |rules| rules.locking.entry_delay = EntryDelay::Nes));
    values
}

pub(super) fn clear_delays(locale: &Locale) -> Vec<OptionValue> {
    let mut values = millis(locale, &[0, 100, 200, 400, 600], |rules, ms| {
        rules.locking.clear_delay = Vec::from_iter((ms > 0).then_some(PieceWait::clamped(ms)));
        if ms == 0 {
            rules.locking.perfect_clear_delay = None;
        }
    });
    let console = |rules: &mut Rules| rules.locking.clear_delay = CONSOLE_CLEAR_DELAYS.map(PieceWait::clamped).into();
    values.push(value(locale.text("mode-console"), console));
    values
}

pub(super) fn perfect_clear_delays(locale: &Locale) -> Vec<OptionValue> {
    let mut values = vec![value(locale.text("rule-as-clear"), |rules| rules.locking.perfect_clear_delay = None)];
    let set = |rules: &mut Rules, ms: u32| rules.locking.perfect_clear_delay = Some(PieceWait::clamped(ms));
    values.extend(millis(locale, &[0, 200, 1000], set));
    values
}

pub(super) fn gravity_growth(locale: &Locale) -> Vec<OptionValue> {
    let set = |rules: &mut Rules, thousandths: u32| {
        rules.speed.grows_by = Thousandths(thousandths);
        if thousandths == 0 {
            rules.speed.grows_after = Within::default();
        }
    };
    or_off(locale, &[0, 20, 50, 100, 210, 500, 1000], |thousandths| gain(locale, thousandths), set)
}

/// A time of auto-shift that the mode fixes, or else the player's own.
pub(super) fn fixed_times(locale: &Locale, times: &[u32], set: fn(&mut Rules, Option<u32>)) -> Vec<OptionValue> {
    let fixed = |&ms: &u32| value(locale.with("rule-millis", [("ms", ms.into())]), move |rules| set(rules, Some(ms)));
    let own = value(locale.text("rule-players-own"), move |rules| set(rules, None));
    [own].into_iter().chain(times.iter().map(fixed)).collect()
}
