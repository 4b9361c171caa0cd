//! The solver against a search that tries every placement in every order.

use std::collections::BTreeSet;

use minowell::{
    coach::{PerfectClears, Supply},
    position::{Kind, Moveset, Spot, Stack, spots},
    rules::{GridPos, Stream},
};

use super::chance;

/// Each piece of a solution, with its cells on the first field.
type Solution = BTreeSet<(Kind, [GridPos; 4])>;

/// A game on the way to a perfect clear.
#[derive(Clone)]
struct Attempt {
    stack: Stack,
    /// The held piece, or the one that would be held, and then the queue.
    pieces: Vec<Kind>,
    /// The number on the first field of each row that may still be filled.
    rows: Vec<i32>,
    placed: Solution,
}

impl Attempt {
    /// None if the piece is not one of the first two, or lies too high.
    fn after(&self, spot: Spot) -> Option<Self> {
        let mut after = self.clone();
        after.pieces.remove(self.pieces.iter().take(2).position(|&kind| kind == spot.kind)?);
        let cells = spot.cells();
        if cells.iter().any(|cell| cell.y as usize >= self.rows.len()) {
            return None;
        }
        after.placed.insert((spot.kind, cells.map(|cell| GridPos::new(cell.x, self.rows[cell.y as usize]))));
        let is_filled = |pos: GridPos| self.stack.is_solid(pos) || cells.contains(&pos);
        let open_rows = (0..self.rows.len()).filter(|&y| !(0..10).all(|x| is_filled(GridPos::new(x, y as i32))));
        after.rows = open_rows.map(|y| self.rows[y]).collect();
        after.stack.place(spot);
        Some(after)
    }

    fn legal_spots(&self) -> Vec<Spot> {
        self.pieces.iter().take(2).flat_map(|&kind| spots(&self.stack, kind, Moveset::default())).collect()
    }

    /// `seen` holds the sets of placements that have been followed, in whatever order.
    fn find_all(&self, seen: &mut BTreeSet<Solution>, found: &mut BTreeSet<Solution>) {
        for after in self.legal_spots().into_iter().filter_map(|spot| self.after(spot)) {
            if after.stack.height() == 0 {
                found.insert(after.placed);
            } else if seen.insert(after.placed.clone()) {
                after.find_all(seen, found);
            }
        }
    }

    /// Plays a line of the solver's, which must be legal and must end on an empty field.
    fn check(&self, line: &[Spot]) -> Solution {
        let mut attempt = self.clone();
        for &spot in line {
            assert!(attempt.legal_spots().iter().any(|legal| legal.has_same_cells(spot)), "{line:?}");
            attempt = attempt.after(spot).unwrap();
        }
        assert_eq!(attempt.stack.height(), 0);
        attempt.placed
    }
}

/// Holds the solver to the plain search, and gives the number of solutions.
fn compare(stack: Stack, pieces: Vec<Kind>, rows: i32) -> usize {
    let search = PerfectClears { most_rows: rows, ..PerfectClears::new(stack, Supply::new(pieces.clone(), true)) };
    let start = Attempt { stack, pieces, rows: (0..rows).collect(), placed: Solution::new() };
    let mut found: Vec<Solution> = search.all().unwrap().iter().map(|line| start.check(line)).collect();
    found.sort();
    let mut expected = BTreeSet::new();
    start.find_all(&mut BTreeSet::new(), &mut expected);
    assert_eq!(found, Vec::from_iter(expected), "{stack:?} {:?}", start.pieces);
    found.len()
}

/// A full block of rows, out of which a well has been dug from the top, with nooks in its walls.
fn dug_field(rows: i32, cells: usize, chance: &mut Stream) -> Stack {
    let mut pos = GridPos::new(chance.below(10) as i32, rows - 1);
    let mut dug = BTreeSet::from([pos]);
    while dug.len() < cells {
        let (x, y) = chance.pick(&[(0, -1), (0, -1), (0, 1), (0, 1), (1, 0), (-1, 0)]);
        pos = GridPos::new((pos.x + x).clamp(0, 9), (pos.y + y).clamp(0, rows - 1));
        dug.insert(pos);
    }
    Stack::from_fn(|pos| pos.y < rows && !dug.contains(&pos))
}

#[test]
fn the_solver_finds_each_solution_that_trying_everything_does_and_no_other() {
    let mut chance = chance(7);
    let mut solved_heights = BTreeSet::new();
    for case in 0..1600 {
        let rows = 1 + case % 8;
        let placements = (1 + chance.below(4) as usize).min(2 * rows as usize);
        let stack = dug_field(rows, 4 * placements, &mut chance);
        let count = placements + chance.below(2) as usize;
        let pieces: Vec<Kind> = (0..count).map(|_| chance.pick(&Kind::ALL)).collect();
        if compare(stack, pieces, rows) > 0 {
            solved_heights.insert(rows);
        }
    }
    assert_eq!(solved_heights.len(), 8);
}

#[test]
fn the_solver_and_trying_everything_agree_on_open_wells_of_five_to_eight_rows() {
    let mut chance = chance(8);
    let mut solutions = 0;
    for (width, rows) in [(2, 6), (2, 8), (2, 8), (4, 5)].repeat(3) {
        let left = chance.below(11 - width as u32) as i32;
        let stack = Stack::from_fn(|pos| pos.y < rows && !(left..left + width).contains(&pos.x));
        let pieces: Vec<Kind> = (0..=width * rows / 4).map(|_| chance.pick(&Kind::ALL)).collect();
        solutions += compare(stack, pieces, rows);
    }
    assert!(solutions > 20);
}
