//! Makes a sparring partner that plays like a person, from their games: their speed, their attack and their openers.

use std::cmp::Reverse;

use super::opening::first_bag_length;
use crate::{
    game::Lock,
    position::{Moveset, Spot, Stack},
    record::{OPENER_PIECES, Openers, Record, Simulation, Sparring},
    rules::{Bitboard, BoardIndex, Handling, Spin, Within},
};

/// A game with fewer pieces says nothing of its player.
const FEWEST_PIECES: usize = 3;
/// An opener's first bag has at least this many pieces. The others may wait in hold, or come later.
const FEWEST_OF_FIRST_BAG: usize = 5;

/// What one person's games add up to.
#[derive(Default)]
pub struct Likeness {
    pieces: u64,
    attack: u64,
    ticks: u64,
    /// The ways in which the games began, each with the lines that began so.
    beginnings: Vec<Beginning>,
}

struct Beginning {
    /// The first bag's pieces, in an order that does not depend on the one in which they were played.
    first_bag: Vec<Spot>,
    lines: Vec<Vec<Spot>>,
}

impl Likeness {
    /// Counts the game that one board of a record played. A game that no bot could play is left out.
    pub fn add(&mut self, record: &Record, board: BoardIndex) {
        if Moveset::of(record.rules(), &Handling::default()).is_none() {
            return;
        }
        let played = Simulation::played(record);
        let locks = &played.locks[board.0];
        let Some(last) = locks.last().filter(|_| locks.len() >= FEWEST_PIECES) else { return };
        self.pieces += locks.len() as u64;
        self.attack += locks.iter().map(|lock| u64::from(lock.attack)).sum::<u64>();
        self.ticks += u64::from(last.tick);

        let line = by_heart(opening_line(record, board, locks));
        let mut first_bag = line[..first_bag_length(&line)].to_vec();
        if first_bag.len() < FEWEST_OF_FIRST_BAG {
            return;
        }
        first_bag.sort_by_key(|spot| spot.kind);
        match self.beginnings.iter_mut().find(|beginning| beginning.first_bag == first_bag) {
            Some(beginning) => beginning.lines.push(line),
            None => self.beginnings.push(Beginning { first_bag, lines: vec![line] }),
        }
    }

    /// The partner that plays like the person, as nearly as the dials allow. None if no game was counted.
    pub fn partner(mut self) -> Option<Sparring> {
        let hundredths = |count: u64, per: u64| ((200 * count + per) / (2 * per)).min(u32::MAX.into()) as u32;
        if self.pieces == 0 {
            return None;
        }
        // A first bag that came once and led to nothing was made up on the spot.
        self.beginnings.retain(|beginning| beginning.lines.len() > 1 || pay_off(&beginning.lines[0]).is_some());
        self.beginnings.sort_by_key(|beginning| Reverse(beginning.lines.len()));
        for beginning in &mut self.beginnings {
            beginning.lines.sort_by_key(|line| Reverse(line.len()));
            beginning.lines.dedup();
        }
        // Each first bag gets its turn before any gets a second way to go on.
        let most_lines = self.beginnings.iter().map(|beginning| beginning.lines.len()).max().unwrap_or(0);
        let nth_lines = |nth| self.beginnings.iter().filter_map(move |beginning| beginning.lines.get(nth));
        Some(Sparring {
            pps: Within::clamped(hundredths(1000 * self.pieces, self.ticks.max(1))),
            app: Within::clamped(hundredths(self.attack, self.pieces)),
            openers: Some(Openers::new((0..most_lines).flat_map(nth_lines).map(Vec::as_slice))),
        })
    }
}

/// A board's first placements as they would lie with no garbage under them, until one of them meets the garbage.
fn opening_line(record: &Record, board: BoardIndex, locks: &[Lock]) -> Vec<Spot> {
    let mut game = Simulation::new(record);
    let mut stack = Stack::default();
    let mut line = Vec::new();
    for lock in locks.iter().take(OPENER_PIECES) {
        game.run_to(lock.tick);
        let Some(blocks) = game.world.get::<Bitboard>(game.boards[board.0]) else { break };
        let lift = blocks.garbage_rows().count();
        let lowered = |spot: Spot| Some(Spot { y: spot.y.checked_sub(lift as u8)?, ..spot });
        let Some(spot) = Spot::of(lock.placement, lock.clear.spin).and_then(lowered) else { break };
        if Stack::of(blocks).without_lowest(lift) != stack {
            break;
        }
        stack.place(spot);
        line.push(Spot { spin: if spot.spin == Spin::Full { Spin::Full } else { Spin::None }, ..spot });
    }
    line
}

/// The part of a line that was known beforehand: its first bag, and whatever leads to its last spin or perfect clear.
fn by_heart(mut line: Vec<Spot>) -> Vec<Spot> {
    line.truncate(first_bag_length(&line).max(pay_off(&line).map_or(0, |last| last + 1)));
    line
}

/// The last placement of a line that clears lines with a spin, or empties the field.
fn pay_off(line: &[Spot]) -> Option<usize> {
    let mut stack = Stack::default();
    let mut last = None;
    for (place, &spot) in line.iter().enumerate() {
        if stack.place(spot) > 0 && (spot.spin == Spin::Full || stack.height() == 0) {
            last = Some(place);
        }
    }
    last
}
