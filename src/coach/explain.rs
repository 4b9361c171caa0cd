//! Puts a verdict into plain words, for the screen and the terminal alike.

use super::{Harm, Key, Reviewed, Verdict};
use crate::{
    rules::{Finesse, Spin},
    text::locale::Locale,
};

impl Locale {
    /// Such as "turn right, drop".
    pub fn keys(&self, keys: &[Key]) -> String {
        let words: Vec<String> = keys.iter().map(|key| self.word("press", key.word())).collect();
        words.join(&self.text("press-separator"))
    }
}

impl Harm {
    fn word_and_count(self) -> (&'static str, u32) {
        match self {
            Self::Buries(blocks) => ("buries", blocks),
            Self::Tower(rows) => ("tower", rows),
            Self::WastesT => ("wastes-t", 0),
            Self::SpoilsSlot => ("spoils-slot", 0),
            Self::Covers(cells) => ("covers", cells),
            Self::BlocksWell(cells) => ("blocks-well", cells),
            Self::TopsOut => ("tops-out", 0),
        }
    }
}

impl Reviewed {
    /// What the placement did, in one sentence.
    pub fn headline(&self, locale: &Locale) -> String {
        let (judgement, clear) = (&self.judgement, self.lock.clear);
        match (judgement.harm, judgement.opener) {
            (Some(harm), _) if self.verdict().is_error() => {
                let (word, count) = harm.word_and_count();
                locale.with(&format!("harm-{word}"), [("count", count.into())])
            }
            (_, Some(opener)) => locale.with("praise-opener", [("name", opener.into())]),
            _ if clear.perfect => locale.text("praise-perfect"),
            _ if clear.lines > 0 => {
                let key = if clear.spin == Spin::None { "praise-clear" } else { "praise-spin" };
                locale.with(key, [("count", clear.lines.into())])
            }
            (Some(_), _) => locale.text("praise-affordable"),
            (None, _) if self.verdict() == Verdict::Best => locale.text("praise-best"),
            (None, _) => locale.text("praise-sound"),
        }
    }

    /// What the outlined placement does, with its keys. None if it is the one played.
    pub fn advice(&self, locale: &Locale) -> Option<String> {
        let (judgement, best) = (&self.judgement, &self.judgement.best);
        let gain = match (judgement.harm, judgement.harm_of_best) {
            _ if self.verdict() == Verdict::Best => return None,
            _ if self.verdict() == Verdict::Good => "other",
            (None, _) | (_, Some(_)) => "less",
            (Some(Harm::WastesT | Harm::SpoilsSlot), _) if best.spot.spin == Spin::Full => "spins",
            (Some(harm), None) => harm.word_and_count().0,
        };
        let parts = [("gain", locale.word("better", gain).into()), ("keys", locale.keys(&best.keys).into())];
        Some(locale.with("advice", parts))
    }

    /// The fewest keys for the placement, if it took more.
    pub fn finesse_note(&self, locale: &Locale) -> Option<String> {
        let fault = Some(self.lock.placement).filter(|_| self.lock.finesse == Finesse::Fault)?;
        let keys = super::Target::of(fault).keys(&self.moment.start.rules);
        Some(locale.with("finesse-note", [("keys", locale.keys(&keys).into())]))
    }
}
