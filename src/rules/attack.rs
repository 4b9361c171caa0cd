//! The garbage rows that a clear sends, and when they may rise.

use serde::{Deserialize, Serialize};

use super::{AttackFormula, Attacks, Chain, Clear, ClearedLines, KeyError, Spin, Ticks, WHOLE_ROW, Within, is_default};

/// What a board's attack is multiplied by, in percent.
pub type Handicap = Within<10, 400>;

impl Handicap {
    pub const NONE: Self = Self::clamped(100);
}

/// The rows of one entry of an attack table.
pub type AttackRows = Within<0, 100>;

const LONGEST_LIST: usize = 100;

/// What a mode says of attack: how much a clear sends, and how it arrives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "AttackKeys", into = "AttackKeys")]
pub struct AttackRules {
    pub scheme: AttackScheme,
    /// The milliseconds before an attack can rise.
    pub delay: Within<0, 60_000>,
    /// The most rows that rise after one lock.
    pub cap: Within<1, 20>,
    /// Any piece that rotates into a place where it cannot move sideways or up makes a mini spin.
    pub all_spins: bool,
    /// No attack is sent: the boards of a round only race each other.
    pub race: bool,
    /// A lock that clears lines keeps the waiting garbage from rising.
    pub blocking: bool,
    /// The percent chance that a row of an attack has another hole than the row before it.
    pub messiness: Within<0, 100>,
    /// The length of the [`OpenerPhase`](super::OpenerPhase), in pieces.
    pub opener_pieces: Within<0, 1000>,
}

/// The way in which the rows that a clear sends are worked out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AttackScheme {
    Table(AttackTable),
    Formula(AttackFormula),
}

/// Attack that is looked up by the kind of clear, with fixed bonuses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AttackTable {
    /// These three go by the lines cleared, from one. A clear past a list's end sends as many rows a line as its last.
    pub plain: Vec<AttackRows>,
    pub mini_spin: Vec<AttackRows>,
    pub full_spin: Vec<AttackRows>,
    /// Added by the combo's count, from 0. The last holds for all longer combos.
    pub combo: Vec<AttackRows>,
    pub back_to_back: AttackRows,
    /// A perfect clear sends this, in place of all the above.
    pub perfect_clear: AttackRows,
}

impl Default for AttackRules {
    fn default() -> Self {
        Self {
            scheme: AttackScheme::Table(AttackTable::default()),
            delay: Within::clamped(333),
            cap: Within::clamped(8),
            all_spins: false,
            race: false,
            blocking: true,
            messiness: Within::default(),
            opener_pieces: Within::default(),
        }
    }
}

impl Default for AttackTable {
    fn default() -> Self {
        let list = |rows: &[u32]| rows.iter().copied().map(Within::clamped).collect();
        Self {
            plain: list(&[0, 1, 2, 4]),
            mini_spin: list(&[0, 1, 6]),
            full_spin: list(&[2, 4, 6]),
            combo: list(&[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]),
            back_to_back: Within::clamped(1),
            perfect_clear: Within::clamped(10),
        }
    }
}

impl AttackRules {
    /// The attacks of a lock at this tick, before any handicap. `chain` has had the lock added to `before`, and is
    /// corrected if the formula counts it otherwise.
    #[inline]
    pub fn attacks(&self, clear: &Clear, before: Chain, chain: &mut Chain, has_garbage: bool, tick: Ticks) -> Attacks {
        if clear.lines == 0 {
            return Attacks::default();
        }
        match &self.scheme {
            AttackScheme::Table(table) => Attacks::single(table.rows(clear)),
            AttackScheme::Formula(formula) => {
                let lines =
                    ClearedLines { lines: clear.lines, spin: clear.spin, is_perfect: clear.perfect, has_garbage };
                *chain = before;
                formula.at(tick).attacks(formula.add(chain, lines))
            }
        }
    }

    #[inline]
    pub fn formula(&self) -> Option<&AttackFormula> {
        match &self.scheme {
            AttackScheme::Table(_) => None,
            AttackScheme::Formula(formula) => Some(formula),
        }
    }

    /// The difficult clears in a row from which a chain holds a surge. None under rules that have no surge.
    pub fn surge_length(&self) -> Option<u32> {
        Some(self.formula()?.surge_after?.get() + 1)
    }

    /// The rows of the surge that a chain holds, with the multiplier as it is before it grows.
    #[inline]
    pub fn surge(&self, chain: Chain) -> u32 {
        self.surge_at(chain, 0)
    }

    /// The rows of the surge that a chain would send, if it broke at this tick.
    #[inline]
    pub fn surge_at(&self, chain: Chain, tick: Ticks) -> u32 {
        let Some(formula) = self.formula() else { return 0 };
        formula.at(tick).multiplied(u64::from(formula.surge(chain)) * WHOLE_ROW)
    }

    /// The rows of the surge that a lock at this tick has sent, by the chain before it and after it.
    #[inline]
    pub fn surge_sent(&self, before: Chain, after: Chain, tick: Ticks) -> u32 {
        if after.difficult == 0 { self.surge_at(before, tick) } else { 0 }
    }

    /// Whether waiting garbage may rise after a lock that cleared this many lines.
    #[inline(always)]
    pub fn lets_garbage_rise(&self, lines: u32) -> bool {
        lines == 0 || !self.blocking
    }

    /// The rules as they stand at this tick, with a formula that grows no more.
    pub fn at(&self, tick: Ticks) -> Self {
        let mut rules = self.clone();
        if let AttackScheme::Formula(formula) = &mut rules.scheme {
            *formula = formula.at(tick);
        }
        rules
    }

    pub(super) fn check(&self) -> Result<(), KeyError> {
        let AttackScheme::Table(table) = &self.scheme else { return Ok(()) };
        let lists = [
            ("plain", &table.plain),
            ("mini_spin", &table.mini_spin),
            ("full_spin", &table.full_spin),
            ("combo", &table.combo),
        ];
        for (key, list) in lists {
            if !(1..=LONGEST_LIST).contains(&list.len()) {
                return Err(KeyError::new(format!("attack.{key}"), format!("it needs 1 to {LONGEST_LIST} numbers")));
            }
        }
        Ok(())
    }
}

impl AttackTable {
    /// The rows that a clear sends.
    pub fn rows(&self, clear: &Clear) -> u32 {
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
}

/// [`AttackRules`] as mode files and records spell them. The table's keys are always there, and a formula overrides
/// them.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "AttackRules")]
struct AttackKeys {
    plain: Vec<AttackRows>,
    mini_spin: Vec<AttackRows>,
    full_spin: Vec<AttackRows>,
    combo: Vec<AttackRows>,
    back_to_back: AttackRows,
    perfect_clear: AttackRows,
    delay: Within<0, 60_000>,
    cap: Within<1, 20>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    all_spins: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    race: bool,
    #[serde(skip_serializing_if = "Clone::clone")]
    blocking: bool,
    #[serde(skip_serializing_if = "is_default")]
    messiness: Within<0, 100>,
    #[serde(skip_serializing_if = "is_default")]
    opener_pieces: Within<0, 1000>,
    #[serde(skip_serializing_if = "Option::is_none")]
    formula: Option<AttackFormula>,
}

impl Default for AttackKeys {
    fn default() -> Self {
        AttackRules::default().into()
    }
}

impl From<AttackRules> for AttackKeys {
    fn from(rules: AttackRules) -> Self {
        let AttackRules { scheme, delay, cap, all_spins, race, blocking, messiness, opener_pieces } = rules;
        let (table, formula) = match scheme {
            AttackScheme::Table(table) => (table, None),
            AttackScheme::Formula(formula) => (AttackTable::default(), Some(formula)),
        };
        let AttackTable { plain, mini_spin, full_spin, combo, back_to_back, perfect_clear } = table;
        Self {
            plain,
            mini_spin,
            full_spin,
            combo,
            back_to_back,
            perfect_clear,
            delay,
            cap,
            all_spins,
            race,
            blocking,
            messiness,
            opener_pieces,
            formula,
        }
    }
}

impl From<AttackKeys> for AttackRules {
    fn from(keys: AttackKeys) -> Self {
        let AttackKeys { plain, mini_spin, full_spin, combo, back_to_back, perfect_clear, .. } = keys;
        let scheme = match keys.formula {
            Some(formula) => AttackScheme::Formula(formula),
            None => {
                AttackScheme::Table(AttackTable { plain, mini_spin, full_spin, combo, back_to_back, perfect_clear })
            }
        };
        Self {
            scheme,
            delay: keys.delay,
            cap: keys.cap,
            all_spins: keys.all_spins,
            race: keys.race,
            blocking: keys.blocking,
            messiness: keys.messiness,
            opener_pieces: keys.opener_pieces,
        }
    }
}
