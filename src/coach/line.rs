//! The coach's line as it is shown: each piece's way down, and where it lies on the field that the line starts from.

use super::{Key, Reviewed, Situation, harm, keys::key_paths};
use crate::{
    bot::{CEILING, Spot, Stack, State},
    rules::{Clear, GridPos, Letter, Placement},
};

/// The pieces that are marked of a line that leads to no special clear.
const USUALLY_MARKED: u32 = 3;

/// One placement of the coach's line.
#[derive(Clone, Debug, PartialEq)]
pub struct LineStep {
    pub spot: Spot,
    /// The blocks before it.
    pub blocks: Vec<(GridPos, Letter)>,
    /// The rows that it fills.
    pub full_rows: Vec<i32>,
    /// Its cells on the line's first field, where the rows that earlier steps clear are still there.
    pub first_cells: [GridPos; 4],
    pub clear: Clear,
    pub attack: u32,
}

impl LineStep {
    /// The blocks after it.
    pub fn blocks_left(&self) -> Vec<(GridPos, Letter)> {
        let own = self.spot.cells().map(|cell| (cell, self.spot.kind.letter()));
        let kept = self.blocks.iter().copied().chain(own).filter(|(pos, _)| !self.full_rows.contains(&pos.y));
        let fall = |y: i32| self.full_rows.iter().filter(|&&row| row < y).count() as i32;
        kept.map(|(pos, letter)| (GridPos::new(pos.x, pos.y - fall(pos.y)), letter)).collect()
    }

    /// Where the piece is as it appears, and after each press that takes it to its place.
    pub fn route(&self, situation: &Situation) -> Vec<Placement> {
        let blocks = situation.bitboard(&Stack::from_fn(|pos| self.blocks.iter().any(|&(block, _)| block == pos)));
        let (steering, letter) = (situation.steering(&blocks), self.spot.kind.letter());
        let (Some(first), Some(keys)) = (steering.first(letter), key_paths(steering, letter).remove(&self.spot)) else {
            return vec![self.spot.placement()];
        };
        let after = keys.into_iter().scan(first, |piece, key: Key| {
            *piece = steering.pressed(*piece, key)?;
            Some(piece.0)
        });
        std::iter::once(first.0).chain(after).collect()
    }
}

impl Reviewed {
    /// The coach's line, with no garbage rising on the way.
    pub fn line_steps(&self) -> Vec<LineStep> {
        let situation = self.moment.situation();
        let (mut state, mut blocks) = (State::of(&situation.position), self.moment.snapshot.blocks.clone());
        // Each row of the field as it stands, by its number on the first field.
        let mut first_rows: Vec<i32> = (0..2 * CEILING).collect();
        let mut steps = Vec::new();
        for &spot in &self.judgement.line {
            // A line from a damaged database may be no line at all.
            if !state.stack.has_room_for(spot) {
                break;
            }
            let full = harm::full_rows(&state.stack, spot);
            let full_rows: Vec<i32> = (0..CEILING).filter(|y| full >> y & 1 == 1).collect();
            let first_cells = spot.cells().map(|cell| GridPos::new(cell.x, first_rows[cell.y as usize]));
            for &row in full_rows.iter().rev() {
                first_rows.remove(row as usize);
            }
            let outcome = situation.play(&mut state, spot);
            let attack = outcome.sent + outcome.cancelled;
            let step = LineStep { spot, blocks, full_rows, first_cells, clear: outcome.clear, attack };
            blocks = step.blocks_left();
            steps.push(step);
        }
        steps
    }

    /// How many steps of the line make its point: those up to the clear that it plays for.
    pub fn telling_steps(&self) -> usize {
        let best = self.judgement.figures_of_best;
        let wanted = best.perfect_at.or(best.spin_at).or(best.quad_at);
        let is_missed = self.judgement.theme.is_some_and(|theme| theme.is_missed_chance());
        let usual = if self.judgement.blamed_harm().is_some() { 1 } else { USUALLY_MARKED };
        wanted.filter(|_| is_missed).unwrap_or(usual) as usize
    }
}
