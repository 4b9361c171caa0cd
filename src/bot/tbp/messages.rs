//! The protocol's messages, and what they mean in the bot's own types. Unknown fields are ignored.

use serde::{Deserialize, Serialize};

use crate::{
    position::{CEILING, COLUMNS, Kind, Kinds, LockRules, Playfield, Position, Spot, Stack},
    rules::{Chain, Facing, GridPos, Spin},
};

/// A cell of garbage, and any other whose piece is not known.
const GARBAGE: &str = "G";

/// A message from the front end to a bot.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {
        #[serde(default)]
        randomizer: serde_json::Value,
    },
    Start(StartJson),
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: MoveJson,
    },
    NewPiece {
        piece: Kind,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

/// A message from a bot to the front end.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    /// What another bot says of itself is not read, so that nothing in it can be wrong.
    Info {
        #[serde(skip_deserializing)]
        name: String,
        #[serde(skip_deserializing)]
        version: String,
        #[serde(skip_deserializing)]
        author: String,
        #[serde(skip_deserializing)]
        features: Vec<String>,
    },
    Ready,
    Error,
    /// Each move is read by itself, so that a malformed one is only an illegal one.
    Suggestion {
        moves: Vec<serde_json::Value>,
    },
    #[serde(other)]
    Unknown,
}

/// A position, as the `start` message has it.
#[derive(Serialize, Deserialize)]
pub struct StartJson {
    hold: Option<Kind>,
    queue: Vec<Kind>,
    #[serde(default)]
    combo: u16,
    #[serde(default)]
    back_to_back: bool,
    /// The difficult clears in a row, on which a surge depends. The protocol itself says only whether there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    back_to_back_count: Option<u16>,
    /// The rows of the field, from the floor up.
    board: Vec<[Option<String>; COLUMNS]>,
    #[serde(default)]
    randomizer: RandomizerJson,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum RandomizerJson {
    SevenBag {
        bag_state: Vec<Kind>,
    },
    #[default]
    #[serde(other)]
    Unknown,
}

impl StartJson {
    pub fn of(position: &Position) -> Self {
        let row =
            |y| std::array::from_fn(|x| position.stack.is_solid(GridPos::new(x as i32, y)).then(|| GARBAGE.into()));
        let short = |count: u32| u16::try_from(count).unwrap_or(u16::MAX);
        Self {
            hold: position.hold,
            queue: position.queue.clone(),
            combo: short(position.chain.clears),
            back_to_back: position.chain.difficult > 0,
            back_to_back_count: position.rules.has_surges().then(|| short(position.chain.difficult)),
            board: (0..CEILING).map(row).collect(),
            randomizer: RandomizerJson::SevenBag { bag_state: position.bag.refilled().iter().collect() },
        }
    }

    pub fn has_bag(&self) -> bool {
        matches!(self.randomizer, RandomizerJson::SevenBag { .. })
    }

    pub fn position(self, rules: LockRules) -> Position {
        let is_solid = |pos: GridPos| self.board.get(pos.y as usize).is_some_and(|row| row[pos.x as usize].is_some());
        let difficult = self.back_to_back_count.unwrap_or(self.back_to_back.into());
        let chain = Chain { clears: self.combo.into(), difficult: difficult.into() };
        let grey_cells = |row: &[Option<String>]| row.iter().flatten().filter(|cell| *cell == GARBAGE).count();
        let rows = self.board.iter().take(CEILING as usize);
        let garbage_rows = rows.take_while(|row| grey_cells(*row) == COLUMNS - 1).count() as u32;
        let is_clutch = rules.has_clutch && chain.clears > 0;
        Position {
            playfield: Playfield {
                stack: Stack::from_fn(is_solid),
                chain,
                garbage_rows,
                is_clutch,
                ..Playfield::default()
            },
            queue: self.queue,
            hold: self.hold,
            bag: match self.randomizer {
                RandomizerJson::SevenBag { bag_state } => bag_state.into_iter().collect(),
                RandomizerJson::Unknown => Kinds::ALL,
            },
            rules,
            ..Position::default()
        }
    }
}

/// A placement, as the protocol has it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct MoveJson {
    location: Location,
    spin: Option<Spin>,
}

/// The place of the piece's centre cell, which turns with it.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    kind: Kind,
    #[serde(with = "Orientation")]
    orientation: Facing,
    x: i8,
    y: i8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Facing", rename_all = "snake_case")]
enum Orientation {
    North,
    East,
    South,
    West,
}

impl MoveJson {
    pub fn of(Spot { kind, facing, x, y, spin }: Spot) -> Self {
        let centre = kind.footprint(facing).centre();
        let x = x as i8 + centre.0 as i8;
        let y = y as i8 + centre.1 as i8;
        Self { location: Location { kind, orientation: facing, x, y }, spin: Some(spin) }
    }

    /// The spot that it names. None if it lies left of the field or under it.
    pub fn spot(self) -> Option<Spot> {
        let Location { kind, orientation: facing, x, y } = self.location;
        let footprint = kind.footprint(facing);
        let from_origin = |at: i8, centre, corner| i32::from(at) - centre - corner;
        let origin = GridPos::new(
            from_origin(x, footprint.centre().0, footprint.corner.0),
            from_origin(y, footprint.centre().1, footprint.corner.1),
        );
        Spot::of(crate::rules::Placement { letter: kind.letter(), facing, origin }, self.spin.unwrap_or(Spin::None))
    }
}
