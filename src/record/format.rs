//! A record as it stands in JSON, and the checks on the way in. `docs/records.md` describes each field.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Record, words};
use crate::{game::Start, modes::Catalogue, rules::*};

/// The version of the record format.
const FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a game record: a JSON object with a `mode`")]
pub struct RecordJson {
    #[serde(default, deserialize_with = "known_format")]
    format: Option<u32>,
    pub mode: String,
    #[serde(default)]
    seed: u64,
    level: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    board: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    queue: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    items: Vec<Option<Item>>,
    #[serde(default)]
    handling: BTreeMap<HandlingKey, SettingValue>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    held: BTreeMap<Action, Within<0, MAX_TICKS>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    assisted: bool,
    pub until: Option<Within<0, MAX_TICKS>>,
    #[serde(default)]
    pub inputs: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Arc<Rules>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a whole number, true or false")]
enum SettingValue {
    Switch(bool),
    Number(i64),
}

/// Checked as it is read, so that a newer record is refused for its version and not for a new field.
fn known_format<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<u32>, D::Error> {
    match u32::deserialize(deserializer)? {
        FORMAT => Ok(Some(FORMAT)),
        other => Err(serde::de::Error::custom(format!("this version of the game reads format {FORMAT}, not {other}"))),
    }
}

impl RecordJson {
    /// `catalogue` supplies the rules of a record that does not carry its own.
    pub fn into_record(self, catalogue: &Catalogue) -> Result<Record, KeyError> {
        let at = |key: &'static str| move |cause: String| KeyError::new(key, cause);
        let (mode, rules) = match self.rules {
            Some(rules) => {
                rules.check().map_err(|error| KeyError::new(format!("rules.{}", error.key), error.cause))?;
                (self.mode, rules)
            }
            None => catalogue.find(&self.mode).map(|mode| (mode.id.clone(), mode.rules.clone())).map_err(at("mode"))?,
        };
        if self.seed > MAX_SEED {
            return Err(KeyError::new(
                "seed",
                format!("{} is out of range: it must be from 0 to {MAX_SEED}", self.seed),
            ));
        }
        let mut start = Start::new(rules.clone(), self.seed);
        start.level = rules.levels.check_start(self.level.unwrap_or(start.level)).map_err(at("level"))?;
        start.blocks = parse_board(&self.board, &rules).map_err(at("board"))?;
        start.queue = parse_queue(&self.queue, &rules).map_err(at("queue"))?;
        start.items = parse_items(&self.items, &rules).map_err(at("items"))?;
        for (key, value) in self.handling {
            let value = match value {
                SettingValue::Switch(on) => on.into(),
                SettingValue::Number(number) => number.into(),
            };
            start.handling =
                start.handling.with(key, value).map_err(|cause| KeyError::new(format!("handling.{key}"), cause))?;
        }
        let inputs = words::parse(&self.inputs).map_err(at("inputs"))?;
        let until = self.until.map_or_else(|| words::ticks_to_take(&inputs), Within::get);
        if until > MAX_TICKS {
            return Err(KeyError::new("inputs", "the game is longer than the limit of 24 hours"));
        }
        let held = self.held.into_iter().map(|(action, ticks)| (action, ticks.get())).collect();
        Ok(Record { mode, start: start.into(), held, inputs, until, assisted: self.assisted })
    }
}

impl From<&Record> for RecordJson {
    fn from(record: &Record) -> Self {
        let start = &record.start;
        let settings = serde_json::to_value(start.handling).unwrap_or_default();
        let setting = |key: HandlingKey| match settings[key.word()] {
            Value::Bool(on) => SettingValue::Switch(on),
            _ => SettingValue::Number(start.handling.get(key).into()),
        };
        Self {
            format: Some(FORMAT),
            mode: record.mode.clone(),
            seed: start.seed,
            level: Some(start.level),
            board: draw_board(&start.blocks, start.rules.width()),
            queue: start.queue.iter().copied().map(char::from).collect(),
            items: if start.items.iter().any(Option::is_some) { start.items.into() } else { Vec::new() },
            handling: HandlingKey::ALL.iter().map(|&key| (key, setting(key))).collect(),
            held: record.held.iter().map(|(&action, &ticks)| (action, Within::clamped(ticks))).collect(),
            assisted: record.assisted,
            until: Some(Within::clamped(record.until)),
            inputs: words::write(&record.inputs),
            rules: Some(start.rules.clone()),
        }
    }
}

impl Record {
    /// One line of JSON, with all that is needed to play the same way after the mode or the defaults change.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&RecordJson::from(self)).expect("a record has only string keys")
    }
}

fn parse_board(rows: &[String], rules: &Rules) -> Result<Vec<(GridPos, Letter)>, String> {
    let (width, most_rows) = (rules.width() as usize, (rules.height() + ROWS_ABOVE) as usize);
    if rows.len() > most_rows {
        return Err(format!("it has {} rows, and this mode's field has room for {most_rows}", rows.len()));
    }
    let mut blocks = Vec::new();
    for (index, row) in rows.iter().map(|row| row.trim()).enumerate() {
        let refuse = |cause: String| Err(format!("row {}, {}: {cause}", index + 1, quoted(row)));
        if row.chars().count() != width {
            return refuse(format!("it is {} cells wide, and the field's width is {width}", row.chars().count()));
        }
        for (letter, x) in
            row.chars().zip(0..).filter(|&(mark, _)| mark != '.').map(|(mark, x)| (Letter::from(mark), x))
        {
            if letter != Letter::GARBAGE && !rules.pieces.set.has(letter) {
                return refuse(format!("`{letter}` is not `.`, `X` or a piece of this mode"));
            }
            blocks.push((GridPos::new(x, (rows.len() - 1 - index) as i32), letter));
        }
    }
    blocks.sort();
    Ok(blocks)
}

/// The rows from the highest that has a block down to row 0.
pub(super) fn draw_board(blocks: &[(GridPos, Letter)], width: i32) -> Vec<String> {
    let height = blocks.iter().map(|(pos, _)| pos.y + 1).max().unwrap_or(0);
    let mut rows = vec![vec!['.'; width as usize]; height as usize];
    for &(pos, letter) in blocks {
        rows[pos.y as usize][pos.x as usize] = letter.into();
    }
    rows.into_iter().rev().map(String::from_iter).collect()
}

fn parse_queue(text: &str, rules: &Rules) -> Result<Vec<Letter>, String> {
    let letters = text.chars().filter(|&mark| !mark.is_whitespace() && mark != ',').map(Letter::from);
    letters
        .map(|letter| {
            if rules.pieces.set.has(letter) {
                Ok(letter)
            } else {
                Err(format!("`{letter}` is not a piece of this mode"))
            }
        })
        .collect()
}

fn parse_items(items: &[Option<Item>], rules: &Rules) -> Result<Slots, String> {
    let mut slots = Slots::default();
    let room = slots.len();
    slots.get_mut(..items.len()).ok_or(format!("there are only {room} slots"))?.copy_from_slice(items);
    if slots.contains(&Some(Item::Bar)) && !rules.pieces.set.has(Letter::BAR) {
        return Err("bar needs a piece named I".into());
    }
    Ok(slots)
}
