//! TETR.IO's field and falling piece. Rows count downward here, and a piece's height is a real number.

use super::{
    COLUMNS,
    options::{Layout, Options},
};
use crate::rules::{
    CORNERS, Facing, GridPos, LastMove, Letter, PieceSet, Placement, Rotation, RotationSystem, Spin, WAYS_OUT,
};

const ROWS: usize = 40;
const FULL_ROW: u16 = (1 << COLUMNS) - 1;

#[derive(Clone, Copy, Default)]
struct Row {
    cells: u16,
    is_garbage: bool,
}

pub(super) struct Grid<'a> {
    shapes: &'a PieceSet,
    /// From the floor up.
    rows: Vec<Row>,
}

impl<'a> Grid<'a> {
    pub fn new(shapes: &'a PieceSet) -> Self {
        Self { shapes, rows: vec![Row::default(); ROWS] }
    }

    pub fn cells(&self, at: Placement) -> impl Iterator<Item = GridPos> + use<'a> {
        self.shapes.get(at.letter).cells(at.facing).iter().map(move |&cell| cell + at.origin)
    }

    fn is_solid(&self, GridPos { x, y }: GridPos) -> bool {
        !(0..COLUMNS as i32).contains(&x) || self.rows.get(y as usize).is_none_or(|row| row.cells >> x & 1 == 1)
    }

    pub fn fits(&self, at: Placement) -> bool {
        self.cells(at).all(|cell| !self.is_solid(cell))
    }

    pub fn is_empty(&self) -> bool {
        self.rows.iter().all(|row| row.cells == 0)
    }

    /// Writes a piece that fits. Gives the rows that it cleared, and how many of those were garbage.
    pub fn lock(&mut self, at: Placement) -> (u32, u32) {
        for cell in self.cells(at) {
            self.rows[cell.y as usize].cells |= 1 << cell.x;
        }
        let full: Vec<Row> = self.rows.extract_if(.., |row| row.cells == FULL_ROW).collect();
        self.rows.resize(ROWS, Row::default());
        (full.len() as u32, full.iter().filter(|row| row.is_garbage).count() as u32)
    }

    /// The top row is lost.
    pub fn raise(&mut self, hole: i32) {
        self.rows.insert(0, Row { cells: FULL_ROW & !(1 << hole), is_garbage: true });
        self.rows.pop();
    }
}

#[derive(Clone, Copy)]
pub(super) struct FallingPiece {
    pub letter: Letter,
    facing: Facing,
    x: i32,
    y: f64,
    lowest: f64,
    /// The frames for which it has rested.
    pub lock_timer: f64,
    resets: f64,
    pub rotation_resets: f64,
    rotations: f64,
    /// Its last shift was blocked.
    pub is_at_wall: bool,
    pub spin: Spin,
}

impl FallingPiece {
    pub fn new(letter: Letter) -> Self {
        Self {
            letter,
            facing: Facing::North,
            x: 4,
            y: 17.96,
            lowest: 18.0,
            lock_timer: 0.0,
            resets: 0.0,
            rotation_resets: 0.0,
            rotations: 0.0,
            is_at_wall: false,
            spin: Spin::None,
        }
    }

    pub fn placement(&self) -> Placement {
        let origin = GridPos::new(self.x, ROWS as i32 - 1 - self.y.ceil() as i32);
        Placement { letter: self.letter, facing: self.facing, origin }
    }

    fn fits_at(&self, grid: &Grid, x: i32, y: f64) -> bool {
        grid.fits(Self { x, y, ..*self }.placement())
    }

    pub fn fits(&self, grid: &Grid) -> bool {
        grid.fits(self.placement())
    }

    pub fn rests(&self, grid: &Grid) -> bool {
        !self.fits_at(grid, self.x, self.y + 1.0)
    }

    pub fn has_no_resets_left(&self, options: &Options) -> bool {
        self.resets >= options.lock_resets
    }

    pub fn restart_timer(&mut self, options: &Options) {
        if !self.has_no_resets_left(options) {
            self.lock_timer = 0.0;
        }
    }

    /// Moves a new piece up until it has room, as a clutch clear allows.
    pub fn clutch(&mut self, grid: &Grid) {
        while !self.fits(grid) && self.y > 0.0 {
            self.y -= 1.0;
            self.lowest -= 1.0;
        }
    }

    /// Makes way for a row of garbage, if it is in the way.
    pub fn make_way(&mut self, grid: &Grid) {
        if !self.fits(grid) {
            self.y -= 1.0;
        }
    }

    /// Falls by up to one row, and says whether there was room.
    pub fn step(&mut self, grid: &Grid, options: &Options, rows: f64) -> bool {
        let mut y = self.y + rows;
        if options.layout == Layout::New {
            y = (y * 1e6).round() / 1e6;
        }
        if y.fract() == 0.0 {
            y += 0.000_001;
        }
        if !self.fits_at(grid, self.x, y) || self.rests(grid) {
            return false;
        }
        if y.ceil() != self.y.ceil() {
            self.spin = Spin::None;
        }
        self.y = y;
        if y > self.lowest {
            (self.lowest, self.resets, self.rotation_resets) = (y.ceil(), 0.0, 0.0);
        }
        true
    }

    /// Gives the steps that it fell.
    pub fn drop_to_floor(&mut self, grid: &Grid, options: &Options) -> u64 {
        let mut steps = 0;
        while self.step(grid, options, 1.0) {
            steps += 1;
        }
        steps
    }

    /// Says whether there was room.
    pub fn shift(&mut self, grid: &Grid, by: i32) -> bool {
        self.is_at_wall = !self.fits_at(grid, self.x + by, self.y);
        if !self.is_at_wall {
            (self.x, self.resets, self.spin) = (self.x + by, (self.resets + 1.0).min(31.0), Spin::None);
        }
        !self.is_at_wall
    }

    /// Says whether there was room.
    pub fn rotate(&mut self, grid: &Grid, options: &Options, turn: Rotation) -> bool {
        let spec = &grid.shapes.get(self.letter).spec;
        let base = if self.rotations > options.lock_resets + 15.0 { self.y } else { self.y.floor() + 0.1 };
        let kicked = |(test, &(x, y)): (usize, &(i32, i32))| {
            let y = if test == 0 { self.y } else { base - f64::from(y) };
            let piece = Self { facing: self.facing.rotated(turn), x: self.x + x, y, ..*self };
            piece.fits(grid).then_some((test, piece))
        };
        let kicks = RotationSystem::SrsPlus.kicks(spec.long, self.facing, turn);
        let Some((test, piece)) = kicks.iter().enumerate().find_map(kicked) else { return false };
        *self = Self {
            resets: (self.resets + 1.0).min(31.0),
            rotation_resets: (self.rotation_resets + 1.0).min(63.0),
            rotations: self.rotations + 1.0,
            // Unlike our own rules, TETR.IO counts the long kick of a half turn too.
            spin: piece.spin_after(grid, options, LastMove::of_rotation(Rotation::Clockwise, test)),
            ..piece
        };
        true
    }

    fn spin_after(&self, grid: &Grid, options: &Options, last_move: LastMove) -> Spin {
        let at = self.placement();
        let by_corners = Spin::of(CORNERS.map(|corner| grid.is_solid(at.origin + corner)), at.facing, last_move);
        let is_stuck = || WAYS_OUT.iter().all(|&by| !grid.fits(at.moved(by)));
        match () {
            () if !self.rests(grid) => Spin::None,
            () if grid.shapes.get(self.letter).spec.spins && by_corners != Spin::None => by_corners,
            () if options.all_mini && is_stuck() => Spin::Mini,
            () => Spin::None,
        }
    }
}
