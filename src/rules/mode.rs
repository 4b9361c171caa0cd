//! The typed rules that a mode picks among. `docs/modes.md` explains each key.

use serde::{Deserialize, Serialize};

use super::*;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub ranked_by: Measure,
    pub scoring: Scoring,
    pub field: FieldRules,
    pub pieces: PieceRules,
    pub moves: MoveRules,
    pub levels: Levels,
    pub speed: Speeds,
    pub locking: Locking,
    #[serde(default)]
    pub goal: Goal,
    #[serde(default)]
    pub garbage: GarbageRules,
    #[serde(default)]
    pub items: ItemRules,
    #[serde(default)]
    pub attack: AttackRules,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frames: Option<FrameRules>,
}

keywords! {
    pub enum Measure {
        Score = "score",
        Time = "time",
        Lines = "lines",
        /// The grade, then the level, then the time.
        Grade = "grade",
        /// The time that the game lasted.
        Survival = "survival",
        Nothing = "nothing",
    }
}

impl Measure {
    pub fn is_time(self) -> bool {
        matches!(self, Self::Time | Self::Survival)
    }
}

keywords! {
    pub enum End {
        Goal = "goal",
        BlockOut = "block-out",
        LockOut = "lock-out",
        GarbageOut = "garbage-out",
        /// Another board reached the goal first.
        Outrun = "outrun",
        Forfeit = "forfeit",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PieceRules {
    pub set: PieceSet,
    pub randomizer: Randomizer,
    pub previews: Within<0, 6>,
    pub spawn: SpawnPlace,
    #[serde(default)]
    pub random_turn: bool,
    /// 0 deals no drills.
    #[serde(default)]
    pub drill_one_in: Within<0, 1000>,
}

keywords! {
    pub enum SpawnPlace {
        /// Just above the field, then down a row at once.
        Above = "above",
        /// As `Above`, or as much higher as it needs to have room.
        AboveStack = "above-stack",
        /// Centred, and touching the top row.
        Inside = "inside",
        /// With its centre in the top row.
        Nes = "nes",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GarbageRules {
    /// The garbage rows that the field is kept filled to.
    pub showing: Within<0, 40>,
    /// The milliseconds before a row rises by itself. 0 raises none.
    #[serde(skip_serializing_if = "is_default")]
    pub every: Within<0, 3_600_000>,
    /// Percent off that time for each row that has risen.
    #[serde(skip_serializing_if = "is_default")]
    pub faster_per_row: Within<0, 50>,
}

keywords! {
    pub enum Item {
        Bomb = "bomb",
        Drill = "drill",
        Bar = "bar",
        Sweep = "sweep",
        Quake = "quake",
        Slow = "slow",
    }
}

/// The item in each slot.
pub type Slots = [Option<Item>; Action::ITEMS.len()];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ItemRules {
    /// The items that can be earned. With none, the mode has no slots.
    pub kinds: Vec<Item>,
    pub every_lines: Within<1, 1000>,
    pub twister: bool,
}

impl Default for ItemRules {
    fn default() -> Self {
        Self { kinds: Vec::new(), every_lines: Within::clamped(4), twister: false }
    }
}

impl Rules {
    pub fn width(&self) -> i32 {
        self.field.width.get() as i32
    }

    pub fn height(&self) -> i32 {
        self.field.height.get() as i32
    }

    /// The cells that a placement fills, sorted.
    pub fn cells(&self, placement: Placement) -> impl Iterator<Item = GridPos> + '_ {
        self.pieces.set.get(placement.letter).cells(placement.facing).iter().map(move |&cell| cell + placement.origin)
    }

    pub fn allows(&self, action: Action) -> bool {
        match action {
            Action::Left | Action::Right | Action::Soft | Action::Cw | Action::Ccw => true,
            Action::Hard => self.moves.hard_drop,
            Action::Flip => self.moves.half_turn,
            Action::Hold => self.moves.hold,
            Action::Item1 | Action::Item2 | Action::Item3 => !self.items.kinds.is_empty(),
            // The round offers this one, whatever its mode.
            Action::Target => false,
        }
    }

    pub fn allows_undo(&self) -> bool {
        self.field.losing().undo
    }

    pub fn turning(&self, handling: &Handling) -> Turning {
        match self.moves.turning {
            Turning::Srs if handling.srs_plus => Turning::SrsPlus,
            turning => turning,
        }
    }

    /// The tick in which the next piece appears, after a lock with the piece's centre in `row`.
    pub fn entry_tick(&self, now: Ticks, row: i32, level: u32, cleared: bool) -> Ticks {
        match &self.frames {
            Some(frames) => {
                frames.rate.tick_of(frames.entry_frame(frames.rate.frames_in(now + 1), row, level, cleared))
            }
            None => now + self.locking.entry_ticks(row, cleared),
        }
    }

    /// What the game's clock shows after this many ticks.
    pub fn clock_time(&self, ticks: Ticks) -> Ticks {
        self.frames.as_ref().map_or(ticks, |frames| frames.clock_time(ticks))
    }

    pub fn frame_controls(&self) -> Option<FrameControls> {
        self.frames.as_ref().map(|frames| frames.controls)
    }

    /// The level at which new pieces stop adding to it, in a mode where they do.
    pub fn level_stop(&self, level: u32) -> u32 {
        (level + 1).next_multiple_of(LEVELS_A_SECTION).min(self.goal.level().unwrap_or(u32::MAX))
    }

    /// Whether a round is won by the best result, so that the last board standing must still pass the others.
    pub fn is_scored_race(&self) -> bool {
        self.attack.race && matches!(self.ranked_by, Measure::Score | Measure::Lines | Measure::Grade)
    }

    /// Checks what no single key can: that the keys make a playable game together.
    pub fn check(&self) -> Result<(), KeyError> {
        let require = |holds: bool, key: &str, cause: &str| if holds { Ok(()) } else { Err(KeyError::new(key, cause)) };
        for piece in self.pieces.set.iter() {
            let (low, high) = piece.bounds(Facing::North);
            let (letter, length) = (piece.spec.letter, (high.x - low.x).max(high.y - low.y) + 1);
            let cause = format!("piece {letter} is {length} cells long, wider than the field of {}", self.width());
            require(length <= self.width(), "field.width", &cause)?;
        }
        self.attack.check()?;
        self.frames.iter().try_for_each(FrameRules::check)?;
        let has = |letter: Letter| self.pieces.set.has(letter);
        let has_nes_pieces = NES_ORDER.iter().all(|&letter| has(letter.into()));
        let has_goal = self.goal.lines().or(self.goal.garbage()).or(self.goal.level()).is_some();
        let showing = self.garbage.showing.get() as i32;
        let speed = &self.speed;
        require(
            self.pieces.randomizer != Randomizer::Nes || has_nes_pieces,
            "pieces.randomizer",
            "the nes randomizer needs the pieces T, J, Z, O, S, L and I",
        )?;
        require(self.levels.lowest <= self.levels.highest, "levels.lowest", "it is above levels.highest")?;
        require((1..=1000).contains(&speed.row.len()), "speed.row", "it needs 1 to 1000 times")?;
        require(
            speed.row.iter().all(|time| time.0 > 0),
            "speed.row",
            "a row cannot take zero time: the least is 0.001",
        )?;
        require(
            self.moves.soft_drop_row != Some(Thousandths(0)),
            "moves.soft_drop_row",
            "a row cannot take zero time",
        )?;
        require(speed.faster_per_level < Speeds::HUNDRED_PERCENT, "speed.faster_per_level", "it must be under 100")?;
        require(speed.faster_per_line < Speeds::HUNDRED_PERCENT, "speed.faster_per_line", "it must be under 100")?;
        require(showing < self.height() - 1, "garbage.showing", "the garbage would fill the field")?;
        require(self.goal.garbage().is_none() || showing > 0, "goal.garbage", "it needs garbage.showing above 0")?;
        require(self.ranked_by != Measure::Time || has_goal, "ranked_by", "time needs goal.lines or goal.garbage")?;
        require(
            self.ranked_by != Measure::Grade || self.scoring.has_grades(),
            "ranked_by",
            "this scoring has no grades",
        )?;
        require(self.goal.roll_frames.get() == 0 || self.frames.is_some(), "goal.roll_frames", "it needs [frames]")?;
        require(self.levels.more.len() <= 100, "levels.more", "it holds at most 100 entries")?;
        let locks_by_falling = self.locking.when == LockWhen::Fall;
        require(
            self.frame_controls().is_none_or(|controls| locks_by_falling == (controls == FrameControls::Nes)),
            "locking.when",
            "nes controls lock when a fall fails, and arcade controls after a delay",
        )?;
        require(self.items.kinds.len() <= 100, "items.kinds", "it holds at most 100 entries")?;
        require(!self.items.kinds.contains(&Item::Bar) || has(Letter::BAR), "items.kinds", "bar needs a piece named I")
    }
}
