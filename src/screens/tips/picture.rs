//! Paints the moment of a tip: the field, the piece as it was played, and a star on the better place.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    coach::{BeginnerReview, Tip, TipMoment},
    rules::{GridPos, Placement, Rules},
    theme::{BlockStyle, Joins, Look, Painter, colours, well_margin},
    ui::{Element, Ui},
};

/// How far the rest of the stack fades into the well, so that the one piece stands out.
const FADE: f32 = 0.6;
/// A picture that is cut down to its stack keeps at least this many rows, and this many above the highest block.
const LEAST_ROWS: i32 = 10;
const SPARE_ROWS: i32 = 3;
/// Two places that are nearer than this, in cells, need no arrow between them.
const LEAST_ARROW: f32 = 3.2;

/// What a picture shows of a moment.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shown {
    Played,
    Better,
    Both,
}

/// A moment, with the rows of its field that are drawn.
#[derive(Clone, Copy)]
pub(super) struct MomentPicture<'a> {
    rules: &'a Rules,
    moment: &'a TipMoment,
    rows: i32,
    /// Gaps are marked only where the tip's words speak of them.
    marks_gaps: bool,
}

/// Where the cells of a picture lie, in its pixels.
#[derive(Clone, Copy)]
struct Cells {
    area: Rect,
    side: f32,
}

impl Cells {
    fn of(self, pos: GridPos) -> Rect {
        let corner = Vec2::new(self.area.min.x, self.area.max.y);
        let min = corner + Vec2::new(pos.x as f32, -1.0 - pos.y as f32) * self.side;
        Rect::from_corners(min, min + self.side)
    }

    /// The middle of the one of a piece's cells that is nearest to its centre.
    fn heart(self, piece: &[GridPos]) -> Vec2 {
        let middles = || piece.iter().map(|&pos| self.of(pos).center());
        let centre = middles().sum::<Vec2>() / piece.len() as f32;
        middles().min_by(|a, b| a.distance(centre).total_cmp(&b.distance(centre))).unwrap_or(centre)
    }
}

impl<'a> MomentPicture<'a> {
    pub fn whole(review: &'a BeginnerReview, moment: &'a TipMoment) -> Self {
        let marks_gaps = matches!(review.tip, Tip::LeaveNoGap { .. } | Tip::Rotate);
        Self { rules: &review.rules, moment, rows: review.rules.height(), marks_gaps }
    }

    /// Without the empty rows at the top, which leaves room for larger cells.
    pub fn cropped(review: &'a BeginnerReview, moment: &'a TipMoment) -> Self {
        let rules = &review.rules;
        let pieces = moment.better.into_iter().chain([moment.played]).flat_map(|piece| rules.cells(piece));
        let top = moment.blocks.iter().map(|&(pos, _)| pos).chain(pieces).map(|pos| pos.y + 1).max().unwrap_or(0);
        Self { rows: (top + SPARE_ROWS).max(LEAST_ROWS).min(rules.height()), ..Self::whole(review, moment) }
    }

    /// The picture, as large as fits in `room`.
    pub fn element(self, ui: &Ui, room: Vec2, shown: Shown) -> Element {
        let size = IVec2::new(self.rules.width(), self.rows).as_uvec2();
        let pixels = |cell: u32| size * cell + 2 * well_margin(cell);
        let cell = (1..).take_while(|&cell| pixels(cell).cmple(ui.pixels(room)).all()).last().unwrap_or(1);
        let look = *ui.look;
        ui.picture(pixels(cell).as_vec2() / ui.scale(), |painter| {
            // On the results it lies over the finished field, which must not show through.
            let inside = painter.area().inflate(-(well_margin(cell) as f32) / 2.0);
            painter.rect(inside, 0.0, look.well().with_alpha(1.0));
            let area = painter.well(size, cell, look.well_edge(), look);
            self.paint(painter, Cells { area, side: cell as f32 }, shown, look);
        })
    }

    fn cells_of(self, piece: Placement) -> Vec<GridPos> {
        self.rules.cells(piece).filter(|pos| pos.y < self.rows).collect()
    }

    fn paint(self, painter: &mut Painter, cells: Cells, shown: Shown, look: Look) {
        let (moment, set) = (self.moment, &self.rules.pieces.set);
        let ink = if look.has_light_well() { colours::WELL } else { Color::WHITE };
        for &(pos, letter) in moment.blocks.iter().filter(|(pos, _)| pos.y < self.rows) {
            let joins = Joins::at(pos, |next| moment.blocks.contains(&(next, letter)));
            painter.joined_block(cells.of(pos), BlockStyle::of(letter, set), joins, look);
        }
        painter.rect(cells.area, 0.0, look.well().with_alpha(FADE));
        if shown != Shown::Played || moment.better.is_none() {
            for y in moment.full_rows.iter() {
                let row = cells.of(GridPos::new(0, y)).union(cells.of(GridPos::new(self.rules.width() - 1, y)));
                painter.rect(row, 0.0, colours::GOLD.with_alpha(0.42));
            }
        }

        let played = self.cells_of(moment.played);
        let better = moment.better.map(|better| self.cells_of(better)).filter(|_| shown != Shown::Played);
        let solid = if shown == Shown::Better { better.as_ref().unwrap_or(&played) } else { &played };
        let style = BlockStyle::of(moment.played.letter, set);
        for &pos in solid {
            painter.joined_block(cells.of(pos), style, Joins::at(pos, |next| solid.contains(&next)), look);
        }
        if self.marks_gaps && shown != Shown::Better {
            for &gap in moment.gaps.iter().filter(|gap| gap.y < self.rows) {
                painter.ring(cells.of(gap).center(), 0.22 * cells.side, 0.1 * cells.side, ink);
            }
        }
        let Some(better) = better else { return };
        if shown == Shown::Both {
            for &pos in &better {
                painter.rect(cells.of(pos), 0.0, look.block_colour(style.tint()).with_alpha(0.3));
            }
            arrow(painter, cells.heart(&played), cells.heart(&better), cells, ink);
        }
        outline(painter, &better, cells, if look.has_light_well() { ink } else { colours::GOLD });
        star(painter, cells.heart(&better), 0.58 * cells.side, colours::WELL);
        star(painter, cells.heart(&better), 0.42 * cells.side, colours::GOLD);
    }
}

/// A line around a piece.
fn outline(painter: &mut Painter, piece: &[GridPos], cells: Cells, colour: Color) {
    for &pos in piece {
        let Rect { min, max } = cells.of(pos);
        let (top_right, bottom_left) = (Vec2::new(max.x, min.y), Vec2::new(min.x, max.y));
        let sides = [
            (GridPos::UP, [min, top_right]),
            (GridPos::DOWN, [bottom_left, max]),
            (GridPos::new(-1, 0), [min, bottom_left]),
            (GridPos::new(1, 0), [top_right, max]),
        ];
        for (_, ends) in sides.into_iter().filter(|&(beyond, _)| !piece.contains(&(pos + beyond))) {
            painter.line(ends, 0.13 * cells.side, colour);
        }
    }
}

fn star(painter: &mut Painter, centre: Vec2, radius: f32, colour: Color) {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { 0.48 * radius };
        centre + Vec2::from_angle(TAU * (f32::from(index) / 10.0 - 0.25)) * reach
    };
    painter.polygon((0..10).map(corner), colour);
}

/// A dotted hop from one place to the other, which comes down on the second as a piece would.
fn arrow(painter: &mut Painter, from: Vec2, to: Vec2, cells: Cells, colour: Color) {
    let side = cells.side;
    if from.distance(to) < LEAST_ARROW * side {
        return;
    }
    let tip = to - Vec2::Y * 0.75 * side;
    let peak = Vec2::new(to.x, (from.y.min(to.y) - 4.0 * side).max(cells.area.min.y));
    let at = |share: f32| from.lerp(peak, share).lerp(peak.lerp(tip, share), share);
    let mut last = from;
    for point in (0..=100_u8).map(|step| at(f32::from(step) / 100.0)) {
        if point.distance(last) >= 0.45 * side && point.distance(tip) >= 0.65 * side {
            painter.dot(point, 0.09 * side, colour);
            last = point;
        }
    }
    let back = (at(0.93) - tip).normalize_or(Vec2::NEG_Y) * 0.45 * side;
    painter.polygon([tip, tip + back + 0.55 * back.perp(), tip + back - 0.55 * back.perp()], colour);
}
