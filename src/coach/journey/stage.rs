//! One stage as its file describes it, and the round that each of its fields starts.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;
use toml::Table;

use super::{StageGoal, StarRule, stages};
use crate::{
    bot::LevelNumber,
    files::{
        assets, modes,
        toml_file::{TomlFile, overlay},
    },
    game::Start,
    record::{BoardRecord, Driver, Match, Record, position},
    rules::{Action, Handicap, Item, Rules},
};

/// A stage: one game, or a few puzzles that are played one after another.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// Its place in [`stages`].
    #[serde(skip)]
    pub index: usize,
    /// Its scene's place in [`scenes`](super::scenes).
    #[serde(skip)]
    pub scene: usize,
    /// Stars are stored under it, so it never changes.
    pub id: String,
    /// The id of the lesson whose place it has taken.
    pub lesson: Option<String>,
    pub stars: StarRule,
    #[serde(default)]
    rules: Table,
    #[serde(rename = "field")]
    pub fields: Vec<StageField>,
    pub rival: Option<Rival>,
}

/// A position to play from, and its goal.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StageField {
    #[serde(default)]
    board: String,
    #[serde(default)]
    queue: String,
    #[serde(default)]
    items: Vec<Item>,
    pub goal: StageGoal,
    /// The presses for each piece. A field that has them is a puzzle, and gives only that many pieces.
    #[serde(default)]
    pub(super) solution: Vec<Presses>,
}

/// The presses for one piece. A soft drop is held until the piece lands.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Presses(pub Vec<Action>);

impl TryFrom<String> for Presses {
    type Error = String;

    fn try_from(words: String) -> Result<Self, String> {
        words.split_whitespace().map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

/// The bot at the end of a scene. It has rules and a goal of its own, which is how a child can beat a strong one.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rival {
    pub level: LevelNumber,
    #[serde(default)]
    board: String,
    pub goal: Option<StageGoal>,
    handicap: Option<Handicap>,
    #[serde(default)]
    rules: Table,
}

/// `assets/journey/rules.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CommonRules {
    player: Table,
    puzzles: Table,
    rival: Table,
}

static COMMON_RULES: LazyLock<CommonRules> = LazyLock::new(|| assets::data("journey/rules.toml"));

impl StageField {
    /// The pieces that a puzzle gives. None if they never run out.
    pub fn pieces(&self) -> Option<u32> {
        (!self.solution.is_empty()).then_some(self.solution.len() as u32)
    }
}

impl Stage {
    pub fn has_puzzles(&self) -> bool {
        self.fields[0].pieces().is_some()
    }

    pub fn next(&self) -> Option<&'static Self> {
        stages().get(self.index + 1)
    }

    /// The round of one of its fields, in which the player has the first board.
    pub fn record(&self, field: usize) -> Record {
        let record = self.try_record(&self.fields[field]);
        record.map_err(|cause| format!("{}: {cause}", self.id)).expect("stages are tested")
    }

    fn try_record(&self, field: &StageField) -> Result<Record, String> {
        let puzzles = self.has_puzzles().then_some(&COMMON_RULES.puzzles);
        let mut rules = read_rules([&COMMON_RULES.player].into_iter().chain(puzzles).chain([&self.rules]))?;
        if !self.has_puzzles() {
            rules.goal = field.goal.of_mode();
        }
        if !rules.speed.gravity {
            rules.make_pieces_wait();
        }
        let items: Vec<Option<Item>> = field.items.iter().copied().map(Some).collect();
        let start = Start {
            queue: position::parse_queue(&field.queue, &rules)?,
            items: position::parse_items(&items, &rules)?,
            ..self.start(rules, &field.board)?
        };
        let Some(rival) = &self.rival else { return Ok(Record::new("", start)) };

        let mut rules = read_rules([&COMMON_RULES.rival, &rival.rules])?;
        rules.goal = rival.goal.map(StageGoal::of_mode).unwrap_or_default();
        let rivals_start =
            Start { handicap: rival.handicap.unwrap_or(Handicap::NONE), ..self.start(rules, &rival.board)? };
        let boards =
            vec![BoardRecord::new(start, Driver::Person), BoardRecord::new(rivals_start, Driver::Bot(rival.level))];
        Ok(Record::new_round("", boards, Match::default()))
    }

    /// A stage always has the same seed, so that its stars are as hard to earn at every try.
    fn start(&self, rules: Rules, board: &str) -> Result<Start, String> {
        let rows: Vec<String> = board.split_whitespace().map(String::from).collect();
        let blocks = position::parse_board(&rows, &rules)?;
        Ok(Start { blocks, ..Start::new(Arc::new(rules), self.index as u64) })
    }
}

/// The rules of the mode file that these tables make, each laid over those before it.
fn read_rules<'a>(tables: impl IntoIterator<Item = &'a Table>) -> Result<Rules, String> {
    let mut whole = Table::new();
    for table in tables {
        overlay(&mut whole, table.clone());
    }
    let file = TomlFile { path: "journey".into(), text: whole.to_string() };
    let mode = modes::parse_mode(&file).map_err(|error| error.to_string())?;
    Ok(Arc::unwrap_or_clone(mode.rules))
}
