//! Builds a record field by field, and plays it on the real systems.

use minowell::{
    files::modes::Catalogue,
    record::{Record, Simulation, position::draw_board, read_records, result::GameResult},
    rules::{Rules, Ticks},
};
use serde_json::{Value, json};

#[derive(Clone)]
pub struct Game(Value);

pub fn game(mode: &str) -> Game {
    Game(json!({"mode": mode}))
}

/// The rows of a drawing, top first.
pub fn rows(drawing: &str) -> Vec<&str> {
    drawing.split_whitespace().collect()
}

pub fn parse_record(text: impl AsRef<[u8]>) -> Result<Record, String> {
    let catalogue = Catalogue::built_in();
    let first = read_records(text.as_ref(), &catalogue).next();
    first.ok_or("there is no record")?.map_err(|error| format!("{error:#}"))
}

#[track_caller]
pub fn record(json: Value) -> Record {
    parse_record(json.to_string()).unwrap()
}

impl Game {
    pub fn with(mut self, field: &str, value: impl Into<Value>) -> Self {
        self.0[field] = value.into();
        self
    }

    pub fn board(self, drawing: &str) -> Self {
        self.with("board", rows(drawing))
    }

    /// A board of one row, repeated.
    pub fn stack(self, row: &str, height: usize) -> Self {
        self.with("board", vec![row; height])
    }

    pub fn queue(self, letters: &str) -> Self {
        self.with("queue", letters)
    }

    pub fn inputs(self, words: &str) -> Self {
        self.with("inputs", words)
    }

    pub fn rules(self, rules: &Rules) -> Self {
        self.with("rules", json!(rules))
    }

    pub fn handling(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.0["handling"][key] = value.into();
        self
    }

    pub fn json(&self) -> String {
        self.0.to_string()
    }

    #[track_caller]
    pub fn record(&self) -> Record {
        parse_record(self.json()).unwrap()
    }

    /// The game just after its last input.
    #[track_caller]
    pub fn play(&self) -> GameResult {
        Simulation::played(&self.record()).result()
    }

    #[track_caller]
    pub fn at(&self, until: Ticks) -> GameResult {
        self.clone().with("until", until).play()
    }
}

/// Ways to look at the falling piece.
pub trait Picture {
    /// Its rows, top first, from the left wall to its rightmost cell.
    fn piece(&self) -> Vec<String>;
    /// Its leftmost column and lowest row.
    fn corner(&self) -> (i32, i32);
    fn letter(&self) -> char;
}

impl Picture for GameResult {
    fn piece(&self) -> Vec<String> {
        let active = self.active.as_ref().expect("a piece is falling");
        let blocks: Vec<_> = active.cells.iter().map(|&cell| (cell, active.piece)).collect();
        let mut rows = draw_board(&blocks, active.cells.last().unwrap().x + 1);
        rows.truncate(rows.len() - self.corner().1 as usize);
        rows
    }

    fn corner(&self) -> (i32, i32) {
        let cells = &self.active.as_ref().expect("a piece is falling").cells;
        (cells[0].x, cells.iter().map(|cell| cell.y).min().unwrap())
    }

    fn letter(&self) -> char {
        self.active.as_ref().expect("a piece is falling").piece.into()
    }
}
