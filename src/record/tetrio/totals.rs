//! The totals that a replay states for a game, against which the simulation checks itself.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{files::json::whole_number, rules::Spin};

/// The names of clears, by their lines.
const CLEARS: [&str; 4] = ["singles", "doubles", "triples", "quads"];

/// The counts of a whole game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Totals {
    pub pieces: u32,
    pub lines: u32,
    pub attack: u32,
    pub sent: u32,
    pub garbage_cleared: u32,
    pub top_combo: u32,
    pub top_back_to_back: u32,
    /// How often each kind of clear was made, by the file's name for it. Those never made are left out.
    clears: BTreeMap<String, u32>,
}

/// The file's name for a kind of clear. None for a lock that cleared nothing and was no spin.
fn clear_name(lines: usize, spin: Spin) -> Option<String> {
    let size = lines.checked_sub(1).and_then(|index| CLEARS.get(index));
    match (spin, size) {
        (Spin::None, size) => size.map(|&size| size.into()),
        (Spin::Mini, None) => Some("minitspins".into()),
        (Spin::Full, None) => Some("realtspins".into()),
        (Spin::Mini, Some(size)) => Some(format!("minitspin{size}")),
        (Spin::Full, Some(size)) => Some(format!("tspin{size}")),
    }
}

impl Totals {
    /// The totals in a file's statistics. None if the file states none.
    pub fn stated(stats: &Value) -> Option<Self> {
        let count = |value: &Value| whole_number(value).map_or(0, |count| u32::try_from(count).unwrap_or(u32::MAX));
        let names = Spin::ALL.iter().flat_map(|&spin| (0..=CLEARS.len()).filter_map(move |n| clear_name(n, spin)));
        let clears = names.chain(["allclear".into()]).map(|name| (count(&stats["clears"][&name]), name));
        stats.is_object().then(|| Self {
            pieces: count(&stats["piecesplaced"]),
            lines: count(&stats["lines"]),
            attack: count(&stats["garbage"]["attack"]),
            sent: count(&stats["garbage"]["sent"]),
            garbage_cleared: count(&stats["garbage"]["cleared"]),
            top_combo: count(&stats["topcombo"]),
            top_back_to_back: count(&stats["topbtb"]),
            clears: clears.filter(|&(count, _)| count > 0).map(|(count, name)| (name, count)).collect(),
        })
    }

    pub fn add_lock(&mut self, lines: u32, spin: Spin, is_all_clear: bool) {
        self.pieces += 1;
        self.lines += lines;
        for name in clear_name(lines as usize, spin).into_iter().chain(is_all_clear.then(|| "allclear".into())) {
            *self.clears.entry(name).or_default() += 1;
        }
    }
}
