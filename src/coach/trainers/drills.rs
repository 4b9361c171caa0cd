//! The endless drills: the field that each starts on, and what it counts.

use std::sync::Arc;

use crate::{
    coach::{
        Supply, practice_rules,
        puzzles::{Challenge, PuzzleGoal},
    },
    position::{COLUMNS, Kind, Moveset, Spot, Stack, drawn_blocks, spots},
    rules::{Clear, GridPos, Letter, Rules, Spin, Stream, Ticks, Within, keywords},
};

/// Slots that lack only their overhang.
const SLOTS: [&str; 4] =
    ["XXX....XXX XXXX.XXXXX", "XX....XXXX XXXX.XXXXX", "X....XXXXX XX.XXXXXXX", "XXXXX....X XXXXXXX.XX"];
/// Three blocks in the well, from which a combo can go on for ever.
const RESIDUES: [&str; 4] = ["...XXX....", "....XXX...", "...X...... ...XX.....", "......X... .....XX..."];
const WALL_WIDTH: i32 = 3;
const WALL_HEIGHT: i32 = 16;
/// The walls are built up again when they have come down to this.
const LOW_WALL: i32 = 10;
const DIG_ROWS: u32 = 8;
const MOST_ROWS_AN_ATTACK: u32 = 4;
const MINUTE: Ticks = 60_000;

keywords! {
    /// An endless drill.
    pub enum Drill {
        Spins = "spins",
        Dig = "dig",
        Combo = "combo",
        /// Versus, under steady garbage.
        Pressure = "pressure",
    }
}

/// The rows that come in a minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GarbageRate(pub u32);

impl GarbageRate {
    pub const ALL: [Self; 7] = [Self(10), Self(20), Self(30), Self(45), Self(60), Self(90), Self(120)];

    /// The rows of the next attack, and the time that it takes to come.
    pub fn draw(self, chance: &mut Stream) -> (u32, Ticks) {
        let rows = 1 + chance.below(MOST_ROWS_AN_ATTACK);
        (rows, rows * MINUTE / self.0)
    }
}

impl Drill {
    pub fn rules(self) -> Arc<Rules> {
        let mut rules = Rules::clone(&practice_rules());
        rules.garbage.showing = Within::clamped(if self == Self::Dig { DIG_ROWS } else { 0 });
        rules.into()
    }

    pub fn first_blocks(self, chance: &mut Stream) -> Vec<(GridPos, Letter)> {
        match self {
            Self::Spins => drawn_blocks(chance.pick(&SLOTS)),
            Self::Combo => with_walls(&drawn_blocks(chance.pick(&RESIDUES))).unwrap_or_default(),
            Self::Dig | Self::Pressure => Vec::new(),
        }
    }
}

/// The blocks with the walls of the four-wide well built up. None while the walls are high enough.
pub fn with_walls(blocks: &[(GridPos, Letter)]) -> Option<Vec<(GridPos, Letter)>> {
    let is_empty = |pos: &GridPos| blocks.binary_search_by_key(pos, |block| block.0).is_err();
    let columns = (0..WALL_WIDTH).chain(COLUMNS as i32 - WALL_WIDTH..COLUMNS as i32);
    let wall = columns.flat_map(|x| (0..WALL_HEIGHT).map(move |y| GridPos::new(x, y)));
    is_empty(&GridPos::new(0, LOW_WALL)).then(|| {
        let mut walled: Vec<_> = wall.filter(is_empty).map(|pos| (pos, Letter::GARBAGE)).collect();
        walled.extend(blocks);
        walled.sort();
        walled
    })
}

/// The slot in which a T would now clear the most lines with a full spin.
pub fn ready_slot(stack: &Stack) -> Option<Spot> {
    let lines = |spot: &Spot| stack.clone().place(*spot);
    let spins = spots(stack, Kind::T, Moveset::default()).into_iter().filter(|spot| spot.spin == Spin::Full);
    spins.filter(|spot| lines(spot) > 0).max_by_key(lines)
}

/// The placement that keeps a combo going through the most of these pieces.
pub fn combo_hint(stack: Stack, supply: Supply) -> Option<Spot> {
    let line =
        |pieces| Challenge { goal: PuzzleGoal::Combo, stack, supply, pieces }.solution(Moveset::default()).ok()?;
    (1..=supply.count().min(PuzzleGoal::Combo.most_pieces())).rev().find_map(line)?.first().copied()
}

/// What a drill has counted since its field was dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DrillRun {
    /// T-spins in a row, rows dug, clears in a row, or rows of garbage withstood.
    pub score: u32,
    pub spins: u32,
}

impl DrillRun {
    /// Counts a lock. `dug` is the garbage that has been cleared in all. False if the lock ends the run.
    pub fn add_lock(&mut self, drill: Drill, clear: Clear, dug: u32) -> bool {
        let is_spin = clear.lines > 0 && clear.spin != Spin::None;
        self.spins += u32::from(is_spin);
        match (drill, clear.lines) {
            (Drill::Spins, _) if is_spin => self.score += 1,
            (Drill::Spins, 1..=3) => self.score = 0,
            (Drill::Dig, _) => self.score = dug,
            (Drill::Combo, 0) => return false,
            (Drill::Combo, _) => self.score += 1,
            _ => {}
        }
        true
    }
}
