//! The field of a review: the piece as it was played, and the coach's line in numbered outlines.

use bevy::prelude::*;

use crate::{
    coach::{LineStep, Reviewed, Verdict},
    rules::{GridPos, Letter, PieceSet},
    screens::learn::{
        pictures::{FIELD, Grid},
        verdict,
    },
    theme::{BlockStyle, Painter, colours, mix},
    ui::{Element, TextStyle, Ui, row, text},
};

/// A placement above the field is drawn too, up to here.
const MOST_ROWS: u32 = 24;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answer {
    Shown,
    Hidden,
}

pub(super) fn width(ui: &Ui) -> f32 {
    Grid::fitting(ui, ui.content().y, FIELD.y).pixels().x / ui.scale()
}

/// The grid that has room for all of these cells.
pub(super) fn grid_for(ui: &Ui, cells: impl Iterator<Item = GridPos>) -> Grid {
    let top = cells.map(|cell| cell.y.unsigned_abs() + 1).max().unwrap_or(0);
    Grid::fitting(ui, ui.content().y, top.clamp(FIELD.y, MOST_ROWS))
}

/// It is as wide whatever the grid, so that the page beside it stays still.
pub(super) fn framed(ui: &Ui, grid: Grid, marks: Vec<Element>, paint: impl FnOnce(&mut Painter)) -> Element {
    let picture = ui.picture(grid.pixels() / ui.scale(), paint).children(marks);
    row(0.0).size(width(ui), ui.content().y).centred().child(picture)
}

pub(super) fn empty(ui: &Ui) -> Element {
    let grid = grid_for(ui, std::iter::empty());
    framed(ui, grid, Vec::new(), |painter| _ = painter.well(FIELD, grid.cell, colours::EDGE, *ui.look))
}

pub(super) fn judged(ui: &Ui, reviewed: &Reviewed, answer: Answer) -> Element {
    let (rules, look, verdict) = (&reviewed.moment.start.rules, *ui.look, reviewed.verdict());
    let (set, blocks) = (&rules.pieces.set, &reviewed.moment.snapshot.blocks);
    let played: Vec<GridPos> = rules.cells(reviewed.lock.placement).collect();
    let mut line = reviewed.line_steps();
    line.truncate(if answer == Answer::Shown && verdict != Verdict::Best { reviewed.telling_steps() } else { 0 });
    let grid = grid_for(ui, played.iter().copied().chain(line.iter().flat_map(|step| step.first_cells)));
    let numbers = line.iter().zip(1..).filter_map(|(step, number)| numeral(ui, grid, step, number)).collect();
    framed(ui, grid, numbers, |painter| {
        let mark = verdict::colour(ui, verdict);
        grid.paint_field(painter, blocks, set, look);
        for &(pos, _) in blocks.iter().filter(|(pos, _)| pos.y < grid.rows as i32) {
            painter.rect(grid.rect(pos), 0.0, look.well().with_alpha(0.4));
        }
        for &pos in &played {
            painter.block(grid.rect(pos), BlockStyle::of(reviewed.lock.placement.letter, set), look);
        }
        for step in &line {
            outline(painter, ui, grid, &step.first_cells, step.spot.kind.letter(), set);
        }
        trace(painter, grid, &played, 0.0, mark);
        for &pos in reviewed.covered.iter().filter(|_| verdict.is_error()) {
            grid.cross(painter, pos, mark);
        }
        paint_waiting(painter, grid, reviewed.moment.snapshot.state.incoming.rows());
    })
}

/// The mark of a place in the coach's line, in its piece's colour.
pub(super) fn outline(painter: &mut Painter, ui: &Ui, grid: Grid, cells: &[GridPos], letter: Letter, set: &PieceSet) {
    let colour = ui.look.colour(set.tint(letter));
    for &pos in cells {
        painter.rect(grid.rect(pos), 0.0, mix(colours::WELL, colour, 0.1).with_alpha(0.8));
    }
    trace(painter, grid, cells, 0.14, colour);
}

/// Draws the edge of a piece, this share of a cell inside it, so that two pieces side by side can be told apart.
fn trace(painter: &mut Painter, grid: Grid, cells: &[GridPos], inset: f32, colour: Color) {
    let (size, has) = (grid.cell as f32, |pos: GridPos| cells.contains(&pos));
    let on_screen = |step: GridPos| Vec2::new(step.x as f32, -step.y as f32) * size;
    for &cell in cells {
        for (x, y) in [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().filter(|&(x, y)| !has(cell + GridPos::new(x, y))) {
            let out = GridPos::new(x, y);
            let end = |along: GridPos| {
                let reach = match (has(cell + along), has(cell + along + out)) {
                    (false, _) => 0.5 - inset,
                    (true, false) => 0.5,
                    (true, true) => 0.5 + inset,
                };
                grid.rect(cell).center() + on_screen(out) * (0.5 - inset) + on_screen(along) * reach
            };
            painter.line([GridPos::new(-y, x), GridPos::new(y, -x)].map(end), (size * 0.09).max(1.5), colour);
        }
    }
}

/// The step's number, on the cell nearest to the middle of its piece.
fn numeral(ui: &Ui, grid: Grid, step: &LineStep, number: u32) -> Option<Element> {
    let middle = step.first_cells.iter().map(|&cell| grid.rect(cell).center()).sum::<Vec2>() / 4.0;
    let cells = step.first_cells.iter().filter(|cell| cell.y < grid.rows as i32).map(|&cell| grid.rect(cell));
    let nearest = cells.min_by(|a, b| a.center().distance(middle).total_cmp(&b.center().distance(middle)))?;
    let (corner, size) = (nearest.min / ui.scale(), nearest.size() / ui.scale());
    let numeral = text(number.to_string(), TextStyle::LABEL.coloured(colours::TEXT));
    Some(row(0.0).floating(corner.x, corner.y).size(size.x, size.y).centred().child(numeral))
}

/// The garbage that waited, as a bar on the left wall.
fn paint_waiting(painter: &mut Painter, grid: Grid, rows: u32) {
    if rows > 0 {
        let [bottom, top] = [0, rows.min(grid.rows) as i32 - 1].map(|y| grid.rect(GridPos::new(0, y)));
        let bar = Rect::new(0.0, top.min.y, bottom.min.x + 0.1 * grid.cell as f32, bottom.max.y);
        painter.rect(bar, bar.width() / 2.0, colours::ALARM);
    }
}
