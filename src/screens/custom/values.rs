//! The values that an option can take, and the lists of them that many options share.

use crate::{rules::Rules, text::locale::Locale};

/// One value of an option: its words, and the change that gives the rules that value.
pub(super) struct OptionValue {
    pub words: String,
    apply: Box<dyn Fn(&mut Rules)>,
}

pub(super) fn value(words: impl Into<String>, apply: impl Fn(&mut Rules) + 'static) -> OptionValue {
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

pub(super) fn numbers(range: impl IntoIterator<Item = u32>, set: fn(&mut Rules, u32)) -> Vec<OptionValue> {
    range.into_iter().map(|number| value(number.to_string(), move |rules| set(rules, number))).collect()
}

pub(super) fn switch(locale: &Locale, set: fn(&mut Rules, bool)) -> Vec<OptionValue> {
    [("off", false), ("on", true)].map(|(key, is_on)| value(locale.text(key), move |rules| set(rules, is_on))).into()
}

pub(super) fn words<T: Copy + ToString + 'static>(
    locale: &Locale,
    all: &[T],
    set: fn(&mut Rules, T),
) -> Vec<OptionValue> {
    let key = |word: &T| format!("rule-{}", word.to_string().replace('+', "-plus"));
    all.iter().map(|&word| value(locale.text(&key(&word)), move |rules| set(rules, word))).collect()
}

pub(super) fn seconds(locale: &Locale, millis: u32) -> String {
    locale.with("rule-seconds", [("seconds", (f64::from(millis) / 1000.0).to_string().into())])
}

/// Times in milliseconds, of which 0 is shown as "Off".
pub(super) fn millis(locale: &Locale, times: &[u32], set: fn(&mut Rules, u32)) -> Vec<OptionValue> {
    or_off(locale, times, |ms| locale.with("rule-millis", [("ms", ms.into())]), set)
}

/// Numbers with the words that `name` gives them, of which 0 is shown as "Off".
pub(super) fn or_off(
    locale: &Locale,
    numbers: &[u32],
    name: impl Fn(u32) -> String,
    set: fn(&mut Rules, u32),
) -> Vec<OptionValue> {
    let words = |number| if number == 0 { locale.text("off") } else { name(number) };
    numbers.iter().map(|&number| value(words(number), move |rules| set(rules, number))).collect()
}

/// The whole seconds into a game at which something begins.
pub(super) fn start_times(locale: &Locale, set: fn(&mut Rules, u32)) -> Vec<OptionValue> {
    let time = |start: u32| value(seconds(locale, 1000 * start), move |rules| set(rules, start));
    [0, 30, 60, 120, 180, 300].map(time).into()
}

/// A number of thousandths that is gained each second.
pub(super) fn gain(locale: &Locale, thousandths: u32) -> String {
    locale.with("rule-gain", [("gain", (f64::from(thousandths) / 1000.0).to_string().into())])
}
