//! A record as it stands in JSON, and the checks on the way in. `docs/records.md` describes each field.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    BoardRecord, Driver, Match, Original, Record, fumen,
    position::{parse_board, parse_items, parse_queue},
    words,
};
use crate::{
    files::modes::{self, Catalogue},
    game::{HoleStream, Start},
    rules::*,
};

/// The latest version of the record format. Versions 2 and 3 only added fields and words, so one reader takes all.
pub(super) const FORMAT: u32 = 3;
const MAX_NAME_CHARS: usize = 100;

/// A record as it stands in JSON, unchecked.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a game record: a JSON object with a `mode`")]
pub struct RecordJson {
    #[serde(default, deserialize_with = "known_format", skip_serializing_if = "Option::is_none")]
    pub(super) format: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) mode: Option<String>,
    pub(super) seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) level: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) board: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) queue: String,
    /// A fumen code, which stands in place of `board`.
    #[serde(skip_serializing)]
    pub(super) fumen: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) items: Vec<Option<Item>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) handling: BTreeMap<HandlingKey, SettingValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) handicap: Option<Handicap>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) help: Option<HelpJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) team: Option<Team>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) held: BTreeMap<Action, Within<0, MAX_TICKS>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Within<0, MAX_TICKS>>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) inputs: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) hole_stream: Option<HoleStream>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rival_link: Option<RivalLink>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) original: Option<Arc<Original>>,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub(super) versus: Option<MatchJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) boards: Option<Vec<RecordJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Arc<Rules>>,
}

/// The `match` field. Each of its lists is empty, or has an entry for each board.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct MatchJson {
    pub first_to: Within<1, 99>,
    pub wins: Vec<Within<0, 99>>,
    pub players: Vec<Driver>,
}

/// The `help` field. The game writes the numbers, and a person may give a step of the dial.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "expected a step from 0 to 5, or `speed` (10 to 100), `extra` (0 to 1000) and `garbage` (0 to 100)"
)]
pub(super) enum HelpJson {
    Step(HelpStep),
    Numbers(Help),
}

/// The value of a handling setting.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a whole number, true or false")]
pub(super) enum SettingValue {
    Switch(bool),
    Number(i64),
}

/// Reads the format's version, and refuses a newer record for that and not for a new field.
fn known_format<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<u32>, D::Error> {
    match u32::deserialize(deserializer)? {
        known @ 1..=FORMAT => Ok(Some(known)),
        other => {
            Err(serde::de::Error::custom(format!("this version of the game reads format 1 to {FORMAT}, not {other}")))
        }
    }
}

impl RecordJson {
    /// Checks the record. `catalogue` supplies the rules of a record that does not carry its own.
    pub fn into_record(mut self, catalogue: &Catalogue) -> Result<Record, KeyError> {
        let boards = self.boards.iter().flatten().map(|board| board.inputs.as_str());
        words::check_count(boards.chain([self.inputs.as_str()])).map_err(|cause| KeyError::new("inputs", cause))?;
        let Some(boards) = self.boards.take() else { return self.into_one_board(catalogue) };
        if !(1..=MAX_BOARDS).contains(&boards.len()) {
            return Err(KeyError::new("boards", format!("a round has 1 to {MAX_BOARDS}, not {}", boards.len())));
        }
        let own_fields = [
            ("board", self.board.is_empty()),
            ("fumen", self.fumen.is_none()),
            ("items", self.items.is_empty()),
            ("held", self.held.is_empty()),
            ("inputs", self.inputs.is_empty()),
            ("handicap", self.handicap.is_none()),
            ("help", self.help.is_none()),
            ("team", self.team.is_none()),
            ("name", self.name.is_none()),
            ("hole_stream", self.hole_stream.is_none()),
            ("original", self.original.is_none()),
        ];
        if let Some((key, _)) = own_fields.into_iter().find(|&(_, is_absent)| !is_absent) {
            return Err(KeyError::new(key, "in a versus round it belongs inside one of the `boards`"));
        }
        let read = |(index, board): (usize, Self)| {
            let inside = |error: KeyError| KeyError::new(format!("boards[{index}].{}", error.key), error.cause);
            board.within(&self).into_one_board(catalogue).map_err(inside)
        };
        let games: Vec<Record> = boards.into_iter().enumerate().map(read).collect::<Result<_, _>>()?;
        if games.iter().any(|game| game.rules() != games[0].rules()) {
            return Err(KeyError::new("boards", "all must have the same mode"));
        }
        let until = self.until.map(Within::get).or(games.iter().map(|game| game.until).max()).unwrap_or(0);
        let mode = games[0].mode.clone();
        let mut boards: Vec<BoardRecord> = games.into_iter().flat_map(|game| game.boards).collect();
        if boards.len() > 1 && !has_two_sides(boards.iter().map(|board| board.start.team)) {
            return Err(KeyError::new("boards", "all have the same `team`, so there is nobody to play against"));
        }
        let MatchJson { first_to, wins, players } = self.versus.unwrap_or_default();
        for (key, length) in [("match.wins", wins.len()), ("match.players", players.len())] {
            if length != 0 && length != boards.len() {
                return Err(KeyError::new(key, format!("it has {length} entries for {} boards", boards.len())));
            }
        }
        for (index, board) in boards.iter_mut().enumerate() {
            board.wins = wins.get(index).map_or(0, |wins| wins.get());
            board.driver = players.get(index).copied().unwrap_or_default();
        }
        Ok(Record { mode, boards, until, assisted: self.assisted, versus: Some(Match { first_to }) })
    }

    pub fn board_count(&self) -> usize {
        self.boards.as_ref().map_or(1, Vec::len)
    }

    pub fn set_inputs(&mut self, index: BoardIndex, words: String) {
        match self.boards.as_mut().and_then(|boards| boards.get_mut(index.0)) {
            Some(board) => board.inputs = words,
            None if index == BoardIndex::FIRST => self.inputs = words,
            None => {}
        }
    }

    /// This board, with what it does not say itself taken from its round.
    fn within(self, round: &Self) -> Self {
        Self {
            mode: self.mode.or_else(|| round.mode.clone()).or_else(|| Some(modes::VERSUS.into())),
            seed: self.seed.or(round.seed),
            level: self.level.or(round.level),
            rival_link: self.rival_link.or(round.rival_link),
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
        let mode = self.mode.ok_or(KeyError::new("mode", "this field is missing, and every record needs it"))?;
        let seed = self.seed.unwrap_or(0);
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
        start.help = match self.help {
            None => Help::NONE,
            Some(HelpJson::Step(step)) => Help::of_step(step.get() as usize),
            Some(HelpJson::Numbers(help)) => help,
        };
        start.team = self.team;
        start.hole_stream = self.hole_stream.unwrap_or_default();
        start.rival_link = self.rival_link.unwrap_or_default();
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
        words::check_holes(&inputs, rules.width()).map_err(at("inputs"))?;
        if self.name.as_ref().is_some_and(|name| name.chars().count() > MAX_NAME_CHARS) {
            return Err(KeyError::new("name", format!("a name has at most {MAX_NAME_CHARS} characters")));
        }
        let until = self.until.map_or_else(|| words::ticks_to_take(&inputs), Within::get);
        if until > MAX_TICKS {
            return Err(KeyError::new("inputs", "the game is longer than the limit of 24 hours"));
        }
        let held = self.held.into_iter().map(|(action, ticks)| (action, ticks.get())).collect();
        let driver = match self.versus.unwrap_or_default().players[..] {
            [driver] => driver,
            _ => Driver::Person,
        };
        let board =
            BoardRecord { held, inputs, name: self.name, original: self.original, ..BoardRecord::new(start, driver) };
        Ok(Record { mode, boards: vec![board], until, assisted: self.assisted, versus: None })
    }
}
