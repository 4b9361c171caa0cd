//! The settings of a replay, and the games that are refused for theirs.

use std::ops::RangeInclusive;

use anyhow::{Context, Error, Result, bail, ensure};
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;

use crate::files::json::whole_number;

const VERSIONS: RangeInclusive<f64> = 3.0..=3.3;
/// The rows of a fall under soft drop, by the number of the setting.
const SOFT_DROP_ROWS: [u32; 5] = [1, 1, 2, 3, 21];
/// The number of a mode holds the mode itself above this, and its goal below.
const GOALS_A_MODE: u64 = 65_536;
const LONGEST_SEED: usize = 1000;

/// The keys of a replay's `c` that matter, unchecked.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct SettingsJson {
    v: Value,
    seed: Value,
    game_start: Value,
    game_end: Value,
    soft_drop_id: Value,
    m: Value,
    r: Value,
    bbs: Value,
    rnd: Value,
    map: Value,
}

/// A mode of Jstris, as far as the modes differ for a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ReplayMode {
    Sprint,
    Cheese,
    FreePlay,
    /// Survival, Ultra, 20TSD, PC mode, or one board of a live game.
    Other,
}

/// What finishes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ReplayGoal {
    Lines(u32),
    GarbageRows(u32),
}

pub(super) struct ReplaySettings {
    pub is_before_3_3: bool,
    pub seed: String,
    pub date: Option<Timestamp>,
    /// The milliseconds that the replay says it lasts.
    pub length: f64,
    pub soft_drop_rows: u32,
    pub mode: ReplayMode,
    pub goal: Option<ReplayGoal>,
}

impl TryFrom<SettingsJson> for ReplaySettings {
    type Error = Error;

    fn try_from(json: SettingsJson) -> Result<Self> {
        let damaged = |key: &str| format!("the Jstris replay is damaged: its `{key}` is missing or out of range");
        let version = json.v.as_f64().with_context(|| damaged("v"))?;
        ensure!(VERSIONS.contains(&version), "it is a Jstris replay of version {version}, and 3 to 3.3 can be read");
        let number = if json.m.is_null() { 0 } else { whole_number(&json.m).with_context(|| damaged("m"))? };
        ensure!(!is_set(&json.map), "a Jstris map cannot be imported");
        let mode = mode_numbered(number / GOALS_A_MODE)?;
        ensure_usual_pieces(&json)?;

        let seed = json.seed.as_str().filter(|seed| seed.len() <= LONGEST_SEED).with_context(|| damaged("seed"))?;
        let start = json.game_start.as_f64().with_context(|| damaged("gameStart"))?;
        let end = json.game_end.as_f64().with_context(|| damaged("gameEnd"))?;
        let soft_drop = whole_number(&json.soft_drop_id).and_then(|id| SOFT_DROP_ROWS.get(usize::try_from(id).ok()?));
        Ok(Self {
            is_before_3_3: version < 3.3,
            seed: seed.into(),
            date: Timestamp::from_millisecond(start as i64).ok(),
            length: end - start,
            soft_drop_rows: *soft_drop.with_context(|| damaged("softDropId"))?,
            mode,
            goal: goal_of(mode, number % GOALS_A_MODE),
        })
    }
}

fn is_set(value: &Value) -> bool {
    !value.is_null() && value.as_f64() != Some(0.0)
}

fn mode_numbered(number: u64) -> Result<ReplayMode> {
    Ok(match number {
        0 | 1 => ReplayMode::Sprint,
        2 => ReplayMode::FreePlay,
        3 => ReplayMode::Cheese,
        4 | 5 | 7 | 8 | 100 => ReplayMode::Other,
        6 => bail!("a Jstris map cannot be imported"),
        9 => bail!("a Jstris user mode cannot be imported"),
        _ => bail!("it is a Jstris replay of mode {number}, which is not known here"),
    })
}

fn goal_of(mode: ReplayMode, number: u64) -> Option<ReplayGoal> {
    let index = usize::try_from(number.checked_sub(1)?).ok()?;
    match mode {
        ReplayMode::Sprint => [40, 20, 100, 1000].get(index).copied().map(ReplayGoal::Lines),
        ReplayMode::Cheese => [10, 18, 100].get(index).copied().map(ReplayGoal::GarbageRows),
        ReplayMode::FreePlay | ReplayMode::Other => None,
    }
}

fn ensure_usual_pieces(json: &SettingsJson) -> Result<()> {
    let refused = match whole_number(&json.r) {
        Some(1) => "big pieces",
        Some(2) => "pentominoes",
        Some(3) => "the MPH rules",
        _ if is_set(&json.r) => "a ruleset of its own",
        _ if is_set(&json.bbs) => "another piece set",
        _ if is_set(&json.rnd) => "a randomizer other than the bag of seven",
        _ => return Ok(()),
    };
    bail!("a Jstris game with {refused} cannot be imported")
}
