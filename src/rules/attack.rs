//! The garbage rows that a clear sends, and when they may rise.

use serde::{Deserialize, Serialize};

use super::{AttackFormula, Chain, Clear, ClearedLines, KeyError, Spin, Ticks, Within};

/// What a board's attack is multiplied by, in percent.
pub type Handicap = Within<10, 400>;

impl Handicap {
    pub const NONE: Self = Self::clamped(100);
}

pub type AttackRows = Within<0, 100>;

const LONGEST_LIST: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AttackRules {
    /// These three go by the lines cleared, from one. A clear past a list's end sends as many rows a line as its last.
    pub plain: Vec<AttackRows>,
    pub mini_spin: Vec<AttackRows>,
    pub full_spin: Vec<AttackRows>,
    /// Added by the combo's count, from 0. The last holds for all longer combos.
    pub combo: Vec<AttackRows>,
    pub back_to_back: AttackRows,
    /// A perfect clear sends this, in place of all the above.
    pub perfect_clear: AttackRows,
    /// The milliseconds before an attack can rise.
    pub delay: Within<0, 60_000>,
    /// The most rows that rise after one lock.
    pub cap: Within<1, 20>,
    /// Any piece that turns into a place where it cannot move sideways or up makes a mini spin.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub all_spins: bool,
    /// No attack is sent: the boards of a round only race each other.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub race: bool,
    /// Takes the place of the lists, `back_to_back` and `perfect_clear`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub formula: Option<AttackFormula>,
}

impl Default for AttackRules {
    fn default() -> Self {
        let list = |rows: &[u32]| rows.iter().copied().map(Within::clamped).collect();
        Self {
            plain: list(&[0, 1, 2, 4]),
            mini_spin: list(&[0, 1, 6]),
            full_spin: list(&[2, 4, 6]),
            combo: list(&[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]),
            back_to_back: Within::clamped(1),
            perfect_clear: Within::clamped(10),
            delay: Within::clamped(333),
            cap: Within::clamped(8),
            all_spins: false,
            race: false,
            formula: None,
        }
    }
}

impl AttackRules {
    /// The rules as they stand at this tick, with a formula that grows no more.
    pub fn at(&self, tick: Ticks) -> Self {
        Self { formula: self.formula.map(|formula| formula.at(tick)), ..self.clone() }
    }

    /// The rows that a lock at this tick sends, before any handicap. `chain` has had the lock added to `before`,
    /// and is corrected if the formula counts it otherwise.
    #[inline]
    pub fn rows_in_play(&self, clear: &Clear, before: Chain, chain: &mut Chain, has_garbage: bool, tick: Ticks) -> u32 {
        let Some(formula) = self.formula.as_ref().filter(|_| clear.lines > 0) else { return self.rows_for(clear) };
        let cleared = ClearedLines { lines: clear.lines, spin: clear.spin, is_perfect: clear.perfect, has_garbage };
        *chain = before;
        formula.at(tick).rows(formula.add(chain, cleared))
    }

    /// The rows that a lock sends by the lists alone.
    pub fn rows_for(&self, clear: &Clear) -> u32 {
        if clear.lines == 0 {
            return 0;
        }
        if clear.perfect {
            return self.perfect_clear.get();
        }
        let by_lines = match clear.spin {
            Spin::None => &self.plain,
            Spin::Mini => &self.mini_spin,
            Spin::Full => &self.full_spin,
        };
        let listed = clear.lines.min(by_lines.len() as u32);
        let rows = by_lines[listed as usize - 1].get() * clear.lines / listed;
        let combo = self.combo[(clear.combo as usize).min(self.combo.len() - 1)];
        rows + combo.get() + if clear.back_to_back > 0 { self.back_to_back.get() } else { 0 }
    }

    pub(super) fn check(&self) -> Result<(), KeyError> {
        let lists = [
            ("plain", &self.plain),
            ("mini_spin", &self.mini_spin),
            ("full_spin", &self.full_spin),
            ("combo", &self.combo),
        ];
        match lists.into_iter().find(|(_, list)| !(1..=LONGEST_LIST).contains(&list.len())) {
            Some((key, _)) => {
                Err(KeyError::new(format!("attack.{key}"), format!("it needs 1 to {LONGEST_LIST} numbers")))
            }
            None => Ok(()),
        }
    }
}
