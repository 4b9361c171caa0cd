//! The field of a review: the piece as it was played, and the coach's line in numbered outlines.

use bevy::prelude::*;

use crate::{
    coach::{LineStep, Reviewed, Verdict},
    rules::{GridPos, Letter, PieceSet},
    screens::learn::{
        pictures::{FIELD, FieldGrid},
        verdict,
    },
    theme::{BlockStyle, Painter, colours, mix},
    ui::{Element, TextStyle, Ui, column, row, text},
};

/// A placement above the field is drawn too, up to here.
const MOST_ROWS: u32 = 24;
/// The most of the content's width that the field takes, with words beside it and on an upright page.
const SHARE_BESIDE_WORDS: f32 = 0.32;
const SHARE_UPRIGHT: f32 = 0.5;
/// An upright page scrolls before its field gets lower than this.
const LEAST_HEIGHT: f32 = 280.0;

/// Whether the coach's line is drawn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answer {
    Shown,
    Hidden,
}

/// The place of the field on a page. It is the same however many rows are drawn, so that the page stays still.
#[derive(Clone, Copy)]
pub(super) struct ReviewField {
    /// The room that a field of the usual rows is fitted to.
    room: Vec2,
    height: f32,
}

impl ReviewField {
    /// As high as can be seen at once.
    pub fn beside_words(ui: &Ui) -> Self {
        let height = ui.content().y.min(ui.visible_height());
        Self { room: Vec2::new(SHARE_BESIDE_WORDS * ui.content().x, height), height }
    }

    /// At the top of an upright page, and about this high.
    pub fn upright(ui: &Ui, height: f32) -> Self {
        let room = Vec2::new(SHARE_UPRIGHT * ui.content().x, height.max(LEAST_HEIGHT));
        Self { room, height: usual_size(ui, room).y }
    }

    pub fn width(self, ui: &Ui) -> f32 {
        usual_size(ui, self.room).x
    }

    pub fn height(self) -> f32 {
        self.height
    }

    /// The grid that has room for all of these cells.
    pub fn grid_for(self, ui: &Ui, cells: impl Iterator<Item = GridPos>) -> FieldGrid {
        let top = cells.map(|cell| cell.y.unsigned_abs() + 1).max().unwrap_or(0);
        let room = if top > FIELD.y { self.room.with_y(self.height) } else { self.room };
        FieldGrid::within(ui, room, top.clamp(FIELD.y, MOST_ROWS))
    }

    /// A picture of a grid, with `marks` lying over it.
    pub fn picture(self, ui: &Ui, grid: FieldGrid, marks: Vec<Element>, paint: impl FnOnce(&mut Painter)) -> Element {
        let picture = ui.picture(grid.pixels() / ui.scale(), paint).children(marks);
        column(0.0).size(self.width(ui), self.height).align(AlignItems::Center).child(picture)
    }

    pub fn empty(self, ui: &Ui) -> Element {
        let grid = self.grid_for(ui, std::iter::empty());
        self.picture(ui, grid, Vec::new(), |painter| {
            painter.well(FIELD, grid.cell, colours::EDGE, *ui.look);
        })
    }

    /// A placement on its dimmed field, with the cells that it covered and the garbage that waited.
    pub fn judged(self, ui: &Ui, reviewed: &Reviewed, answer: Answer) -> Element {
        let rules = &reviewed.moment.start.rules;
        let set = &rules.pieces.set;
        let blocks = &reviewed.moment.snapshot.blocks;
        let played: Vec<GridPos> = rules.cells(reviewed.lock.placement).collect();
        let mut line = reviewed.line_steps();
        let shows_line = answer == Answer::Shown && reviewed.verdict() != Verdict::Best;
        line.truncate(if shows_line { reviewed.telling_steps() } else { 0 });
        let grid = self.grid_for(ui, played.iter().copied().chain(line.iter().flat_map(|step| step.first_cells)));
        let numbers = line.iter().zip(1..).filter_map(|(step, number)| numeral(ui, grid, step, number)).collect();
        self.picture(ui, grid, numbers, |painter| {
            let mark = verdict::colour(ui, reviewed.verdict());
            grid.paint_field(painter, blocks, set, *ui.look);
            for &(pos, _) in blocks.iter().filter(|(pos, _)| pos.y < grid.rows as i32) {
                painter.rect(grid.rect(pos), 0.0, ui.look.well().with_alpha(0.4));
            }
            for &pos in &played {
                painter.block(grid.rect(pos), BlockStyle::of(reviewed.lock.placement.letter, set), *ui.look);
            }
            for step in &line {
                paint_outline(painter, ui, grid, &step.first_cells, step.spot.kind.letter(), set);
            }
            paint_edge(painter, grid, &played, 0.0, mark);
            if reviewed.verdict().is_error() {
                for &pos in &reviewed.covered {
                    grid.cross(painter, pos, mark);
                }
            }
            paint_waiting_garbage(painter, grid, reviewed.moment.snapshot.state.incoming.rows());
        })
    }
}

/// The size of the largest field of the usual rows that fits a room.
fn usual_size(ui: &Ui, room: Vec2) -> Vec2 {
    FieldGrid::within(ui, room, FIELD.y).pixels() / ui.scale()
}

/// Marks a place in the coach's line, in its piece's colour.
pub(super) fn paint_outline(
    painter: &mut Painter,
    ui: &Ui,
    grid: FieldGrid,
    cells: &[GridPos],
    letter: Letter,
    set: &PieceSet,
) {
    let colour = ui.look.colour(set.tint(letter));
    for &pos in cells {
        painter.rect(grid.rect(pos), 0.0, mix(colours::WELL, colour, 0.1).with_alpha(0.8));
    }
    paint_edge(painter, grid, cells, 0.14, colour);
}

/// Draws the edge of a piece, this share of a cell inside it, so that two pieces side by side can be told apart.
fn paint_edge(painter: &mut Painter, grid: FieldGrid, cells: &[GridPos], inset: f32, colour: Color) {
    let size = grid.cell as f32;
    let has = |pos: GridPos| cells.contains(&pos);
    let on_screen = |step: GridPos| Vec2::new(step.x as f32, -step.y as f32) * size;
    for &cell in cells {
        for (x, y) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            let out = GridPos::new(x, y);
            if has(cell + out) {
                continue;
            }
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
fn numeral(ui: &Ui, grid: FieldGrid, step: &LineStep, number: u32) -> Option<Element> {
    let middle = step.first_cells.iter().map(|&cell| grid.rect(cell).center()).sum::<Vec2>() / 4.0;
    let cells = step.first_cells.iter().filter(|cell| cell.y < grid.rows as i32).map(|&cell| grid.rect(cell));
    let nearest = cells.min_by(|a, b| a.center().distance(middle).total_cmp(&b.center().distance(middle)))?;
    let corner = nearest.min / ui.scale();
    let size = nearest.size() / ui.scale();
    let numeral = text(number.to_string(), TextStyle::LABEL.coloured(colours::TEXT));
    Some(row(0.0).floating(corner.x, corner.y).size(size.x, size.y).centred().child(numeral))
}

/// Draws the garbage that waited, as a bar on the left wall.
fn paint_waiting_garbage(painter: &mut Painter, grid: FieldGrid, rows: u32) {
    if rows > 0 {
        let bottom = grid.rect(GridPos::new(0, 0));
        let top = grid.rect(GridPos::new(0, rows.min(grid.rows) as i32 - 1));
        let bar = Rect::new(0.0, top.min.y, bottom.min.x + 0.1 * grid.cell as f32, bottom.max.y);
        painter.rect(bar, bar.width() / 2.0, colours::ALARM);
    }
}
