//! Pictures made of blocks: a piece, or a whole field.

use bevy::prelude::*;

use super::{BlockStyle, Frame, Joins, Look, Painter, colours, well_margin};
use crate::{
    game::Snapshot,
    rules::{Facing, GridPos, Piece, Rules, Tint},
};

/// A still picture of a board.
#[derive(Clone, Debug, PartialEq)]
pub struct FieldPicture {
    pub size: UVec2,
    pub blocks: Vec<(GridPos, BlockStyle)>,
    pub ghosts: Vec<(GridPos, BlockStyle)>,
}

impl FieldPicture {
    pub fn of(rules: &Rules, snapshot: &Snapshot) -> Self {
        let piece = snapshot.state.phase.piece().into_iter().flat_map(|piece| {
            // A piece that has just come reaches above the field, where the picture ends.
            let above = rules.cells(piece).map(|pos| pos.y + 1 - rules.height()).fold(0, i32::max);
            rules.cells(piece.moved(GridPos::new(0, -above))).map(move |pos| (pos, piece.letter))
        });
        let cells = snapshot.blocks.iter().copied().chain(piece).filter(|(pos, _)| pos.y < rules.height());
        Self {
            size: IVec2::new(rules.width(), rules.height()).as_uvec2(),
            blocks: cells.map(|(pos, letter)| (pos, BlockStyle::of(letter, &rules.pieces.set))).collect(),
            ghosts: Vec::new(),
        }
    }

    /// A well that holds only a pause sign, for a game whose field is hidden.
    pub fn paused(rules: &Rules) -> Self {
        let (width, middle) = (rules.width(), rules.height() / 2);
        let bar = |x| (middle - 2..middle + 2).map(move |y| (GridPos::new(x, y), BlockStyle::Plain(Tint::Grey)));
        let blocks = [(width - 1) / 2 - 1, width / 2 + 1].into_iter().flat_map(bar).collect();
        Self { size: IVec2::new(width, rules.height()).as_uvec2(), blocks, ghosts: Vec::new() }
    }

    /// A picture from rows of text, top row first, which stand on the floor. A small letter is a ghost.
    pub fn drawn(rules: &Rules, height: u32, rows: &[&str]) -> Self {
        let marks = crate::rules::drawn_cells(rows);
        let styled = |keep: fn(&char) -> bool| {
            marks
                .clone()
                .filter(|(_, mark)| keep(mark))
                .map(|(pos, mark)| (pos, BlockStyle::of(mark.into(), &rules.pieces.set)))
                .collect()
        };
        Self {
            size: UVec2::new(rows[0].len() as u32, height),
            blocks: styled(|mark| !mark.is_lowercase()),
            ghosts: styled(char::is_ascii_lowercase),
        }
    }
}

impl Painter {
    /// Draws a piece, centred in `area`, with cells of `cell` pixels or as large as fit.
    pub fn piece(&mut self, area: Rect, piece: &Piece, facing: Facing, cell: f32, style: BlockStyle, look: Look) {
        let (low, high) = piece.bounds(facing);
        let span = Vec2::new((high.x - low.x + 1) as f32, (high.y - low.y + 1) as f32);
        let cell = cell.min((area.size() / span).min_element()).floor();
        let corner = (area.center() - span * cell / 2.0).round();
        // Dark blocks need a patch of their own screen to be seen on a panel.
        if look.has_light_well() {
            self.rect(area, cell * 0.15, look.well());
        }
        for pos in piece.cells(facing) {
            let min = corner + Vec2::new((pos.x - low.x) as f32, (high.y - pos.y) as f32) * cell;
            let joins = Joins::at(*pos, |next| piece.cells(facing).contains(&next));
            self.joined_block(Rect::from_corners(min, min + cell), style, joins, look);
        }
    }

    /// Draws a field in its well, as large as fits.
    pub fn field(&mut self, picture: &FieldPicture, look: Look) {
        let edge = if look.theme.frame == Frame::Glow { colours::EDGE } else { look.well_edge() };
        self.field_within(self.size(), picture, edge, look);
    }

    pub(super) fn field_within(&mut self, room: Vec2, picture: &FieldPicture, edge: Color, look: Look) {
        let fits = |&cell: &u32| (picture.size * cell + 2 * well_margin(cell)).as_vec2().cmple(room).all();
        let cell = (1..).take_while(fits).last().unwrap_or(1);
        let cells = self.well(picture.size, cell, edge, look);
        let place = |pos: GridPos| {
            let min = Vec2::new(cells.min.x, cells.max.y) + Vec2::new(pos.x as f32, -1.0 - pos.y as f32) * cell as f32;
            Rect::from_corners(min, min + cell as f32)
        };
        for &(pos, style) in &picture.ghosts {
            self.ghost(place(pos), style, Joins::at(pos, |next| picture.ghosts.contains(&(next, style))), look);
        }
        for &(pos, style) in &picture.blocks {
            self.joined_block(place(pos), style, Joins::at(pos, |next| picture.blocks.contains(&(next, style))), look);
        }
    }
}
