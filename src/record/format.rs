//! A record as it stands in JSON, and the checks on the way in. `docs/records.md` describes each field.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Match, Record, RivalRecord, fumen,
    position::{draw_board, parse_board, parse_items, parse_queue},
    words,
};
use crate::{
    files::modes::{self, Catalogue},
    game::Start,
    rules::*,
};

/// The version of the record format.
const FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a game record: a JSON object with a `mode`")]
pub struct RecordJson {
    #[serde(default, deserialize_with = "known_format", skip_serializing_if = "Option::is_none")]
    format: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<String>,
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    board: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    queue: String,
    /// In place of `board`.
    #[serde(skip_serializing)]
    fumen: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    items: Vec<Option<Item>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    handling: BTreeMap<HandlingKey, SettingValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    handicap: Option<Handicap>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    held: BTreeMap<Action, Within<0, MAX_TICKS>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Within<0, MAX_TICKS>>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    inputs: String,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    contest: Option<Match>,
    #[serde(skip_serializing_if = "Option::is_none")]
    boards: Option<Vec<RecordJson>>,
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
    pub fn into_record(mut self, catalogue: &Catalogue) -> Result<Record, KeyError> {
        let Some(boards) = self.boards.take() else { return self.into_one_board(catalogue) };
        let Ok(boards) = <[Self; 2]>::try_from(boards) else {
            return Err(KeyError::new("boards", "a versus round has exactly two"));
        };
        let own_fields = [
            ("board", self.board.is_empty()),
            ("fumen", self.fumen.is_none()),
            ("items", self.items.is_empty()),
            ("held", self.held.is_empty()),
            ("inputs", self.inputs.is_empty()),
            ("handicap", self.handicap.is_none()),
        ];
        if let Some((key, _)) = own_fields.into_iter().find(|&(_, is_absent)| !is_absent) {
            return Err(KeyError::new(key, "in a versus round it belongs inside one of the `boards`"));
        }
        let [first, second] = boards.map(|board| board.within(&self).into_one_board(catalogue));
        let inside =
            |index: u8| move |error: KeyError| KeyError::new(format!("boards[{index}].{}", error.key), error.cause);
        let (first, Record { start, held, inputs, until, .. }) =
            (first.map_err(inside(0))?, second.map_err(inside(1))?);
        if start.rules != first.start.rules {
            return Err(KeyError::new("boards", "both must have the same mode"));
        }
        let rival = Some(RivalRecord { start, held, inputs, contest: self.contest.unwrap_or_default() }.into());
        Ok(Record {
            until: self.until.map_or(until.max(first.until), Within::get),
            assisted: self.assisted,
            rival,
            ..first
        })
    }

    pub fn set_inputs(&mut self, seat: Seat, words: String) {
        match self.boards.as_mut().and_then(|boards| boards.get_mut(seat as usize)) {
            Some(board) => board.inputs = words,
            None if seat == Seat::First => self.inputs = words,
            None => {}
        }
    }

    /// A board takes from its round what it does not say itself.
    fn within(self, round: &Self) -> Self {
        Self {
            mode: self.mode.or_else(|| round.mode.clone()).or_else(|| Some(modes::VERSUS.into())),
            seed: self.seed.or(round.seed),
            level: self.level.or(round.level),
            queue: if self.queue.is_empty() { round.queue.clone() } else { self.queue },
            handling: round.handling.clone().into_iter().chain(self.handling).collect(),
            rules: self.rules.or_else(|| round.rules.clone()),
            ..self
        }
    }

    fn into_one_board(self, catalogue: &Catalogue) -> Result<Record, KeyError> {
        let at = |key: &'static str| move |cause: String| KeyError::new(key, cause);
        if self.boards.is_some() {
            return Err(KeyError::new("boards", "a board cannot have boards of its own"));
        }
        let (mode, seed) = (
            self.mode.ok_or(KeyError::new("mode", "this field is missing, and every record needs it"))?,
            self.seed.unwrap_or(0),
        );
        let (mode, rules) = match self.rules {
            Some(rules) => {
                rules.check().map_err(|error| KeyError::new(format!("rules.{}", error.key), error.cause))?;
                (mode, rules)
            }
            None => catalogue.find(&mode).map(|mode| (mode.id.clone(), mode.rules.clone())).map_err(at("mode"))?,
        };
        if seed > MAX_SEED {
            return Err(KeyError::new("seed", format!("{seed} is out of range: it must be from 0 to {MAX_SEED}")));
        }
        let mut start = Start::new(rules.clone(), seed);
        start.handicap = self.handicap.unwrap_or(start.handicap);
        start.level = rules.levels.check_start(self.level.unwrap_or(start.level)).map_err(at("level"))?;
        start.blocks = match &self.fumen {
            None => parse_board(&self.board, &rules).map_err(at("board"))?,
            Some(_) if !self.board.is_empty() => {
                return Err(KeyError::new("fumen", "it stands in place of `board`: give one of them"));
            }
            Some(code) => fumen::first_field(code, &rules).map_err(|error| KeyError::new("fumen", error))?,
        };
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
        Ok(Record { mode, start: start.into(), held, inputs, until, assisted: self.assisted, rival: None })
    }
}

impl From<&Record> for RecordJson {
    fn from(record: &Record) -> Self {
        let first = Self::of_board(&record.start, &record.held, &record.inputs);
        let own = match &record.rival {
            None => first,
            Some(rival) => {
                let with_handicap = |board: Self, start: &Start| Self { handicap: Some(start.handicap), ..board };
                let second = Self::of_board(&rival.start, &rival.held, &rival.inputs);
                let boards = vec![with_handicap(first, &record.start), with_handicap(second, &rival.start)];
                Self {
                    seed: Some(record.start.seed),
                    contest: Some(rival.contest),
                    boards: Some(boards),
                    ..Self::default()
                }
            }
        };
        Self {
            format: Some(FORMAT),
            mode: Some(record.mode.clone()),
            assisted: record.assisted,
            until: Some(Within::clamped(record.until)),
            rules: Some(record.start.rules.clone()),
            ..own
        }
    }
}

impl RecordJson {
    fn of_board(start: &Start, held: &Held, inputs: &[Timed]) -> Self {
        let settings = serde_json::to_value(start.handling).unwrap_or_default();
        let setting = |key: HandlingKey| match settings[key.word()] {
            Value::Bool(on) => SettingValue::Switch(on),
            _ => SettingValue::Number(start.handling.get(key).into()),
        };
        Self {
            seed: Some(start.seed),
            level: Some(start.level),
            handicap: Some(start.handicap).filter(|handicap| handicap.get() != 100),
            board: draw_board(&start.blocks, start.rules.width()),
            queue: start.queue.iter().copied().map(char::from).collect(),
            items: if start.items.iter().any(Option::is_some) { start.items.into() } else { Vec::new() },
            handling: HandlingKey::ALL.iter().map(|&key| (key, setting(key))).collect(),
            held: held.iter().map(|(&action, &ticks)| (action, Within::clamped(ticks))).collect(),
            inputs: words::write(inputs),
            ..Self::default()
        }
    }
}

impl Record {
    /// One line of JSON, with all that is needed to play the same way after the mode or the defaults change.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&RecordJson::from(self)).expect("a record has only string keys")
    }
}
