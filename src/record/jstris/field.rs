//! Jstris's field, which has one hidden row that a moving piece passes through, and nothing above it.

use crate::{
    position::{COLUMNS, FIELD_HEIGHT},
    rules::{Bitboard, GridPos},
};

const HIDDEN_ROW: usize = FIELD_HEIGHT as usize;
const FULL: u16 = (1 << COLUMNS) - 1;

#[derive(Clone, Copy, Default)]
struct Row {
    blocks: u16,
    is_garbage: bool,
}

pub(super) struct ReplayField {
    rows: [Row; HIDDEN_ROW + 1],
    /// The blocks that stop a moving piece.
    pub obstacles: Bitboard,
    /// A block has been lost, which our own field would have kept, or two blocks have shared a cell.
    pub differs_from_ours: bool,
}

/// What a lock cleared.
pub(super) struct ClearedRows {
    pub lines: u32,
    pub garbage: u32,
    pub is_perfect: bool,
}

impl ReplayField {
    pub fn new() -> Self {
        let obstacles = Bitboard::new(COLUMNS as i32, FIELD_HEIGHT);
        Self { rows: [Row::default(); HIDDEN_ROW + 1], obstacles, differs_from_ours: false }
    }

    pub fn has_block(&self, cell: GridPos) -> bool {
        self.rows.get(cell.y as usize).is_some_and(|row| row.blocks >> cell.x & 1 == 1)
    }

    pub fn lock(&mut self, cells: impl Iterator<Item = GridPos>) -> ClearedRows {
        for cell in cells {
            self.differs_from_ours |= self.has_block(cell);
            match self.rows.get_mut(cell.y as usize) {
                Some(row) => row.blocks |= 1 << cell.x,
                None => self.differs_from_ours = true,
            }
        }
        let mut cleared = ClearedRows { lines: 0, garbage: 0, is_perfect: false };
        for y in (0..=HIDDEN_ROW).rev() {
            if self.rows[y].blocks == FULL {
                cleared.lines += 1;
                cleared.garbage += u32::from(self.rows[y].is_garbage);
                self.rows.copy_within(y + 1.., y);
                self.rows[HIDDEN_ROW] = Row::default();
            }
        }
        cleared.is_perfect = self.rows.iter().all(|row| row.blocks == 0);
        self.find_obstacles();
        cleared
    }

    /// Raises one row of garbage.
    pub fn raise(&mut self, hole: i32) {
        self.differs_from_ours |= self.rows[HIDDEN_ROW].blocks != 0;
        self.rows.rotate_right(1);
        self.rows[0] = Row { blocks: FULL & !(1 << hole), is_garbage: true };
        self.find_obstacles();
    }

    fn find_obstacles(&mut self) {
        self.obstacles.clear();
        for (row, y) in self.rows[..HIDDEN_ROW].iter().zip(0..).filter(|(row, _)| row.blocks != 0) {
            for x in (0..COLUMNS as i32).filter(|x| row.blocks >> x & 1 == 1) {
                self.obstacles.fill(GridPos::new(x, y), row.is_garbage);
            }
        }
    }
}
