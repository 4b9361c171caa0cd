//! The page of the editor: the field, the brushes and the queue.

use bevy::prelude::*;

use super::{
    editor::{Editor, EditorAction, brushes},
    painting::PaintArea,
};
use crate::{
    coach::{PositionEdit, PracticeBoard},
    controls::{Listening, Nav},
    rules::{GridPos, Letter},
    screens::learn::{
        exercise::button_rows,
        frame::{FieldFrame, is_cramped},
        pictures::{FIELD, FieldGrid},
        verdict::small_pieces,
    },
    theme::{BlockStyle, colours},
    ui::{Control, Element, FocusKey, Page, Shortcut, TextStyle, Ui, action, column, label, panel, row, spacer, text},
};

/// The focus key of the field.
const ON_FIELD: &str = "edit-field";
/// The share of an upright page's width and height that the field may take.
const UPRIGHT_FIELD: Vec2 = Vec2::new(0.6, 0.56);
/// How many brushes there are, or pieces with Erase, and the width in which they stand in one row.
const FULL_ROW: usize = 8;
const FULL_ROW_WIDTH: f32 = 520.0;

pub(super) fn page(ui: Ui, editor: Res<Editor>, board: Res<PracticeBoard>) -> Page {
    let ui = &ui;
    let body = match board.edit() {
        Some(edit) => EditorView { ui, editor: &editor, edit }.body(),
        None => column(0.0),
    };
    let first = if ui.focus() == ON_FIELD {
        field_shortcuts(ui, editor.cursor)
    } else {
        vec![Shortcut::hint(Nav::Confirm, ui.text("hint-select"))]
    };
    let always = [
        Shortcut::unlisted(Nav::Erase, EditorAction::EraseFromQueue),
        Shortcut::new(Nav::Back, ui.text("edit-done"), EditorAction::Done),
    ];
    Page::new(body, first).and(always).listening(Listening::Text).focus(ON_FIELD)
}

fn field_shortcuts(ui: &Ui, cursor: GridPos) -> Vec<Shortcut> {
    let step = |nav, x, y| Shortcut::unlisted(nav, EditorAction::MoveCursor(GridPos::new(x, y)));
    let mut shortcuts = vec![
        step(Nav::Left, -1, 0),
        step(Nav::Up, 0, 1),
        step(Nav::Down, 0, -1),
        Shortcut::new(Nav::Confirm, ui.text("edit-paint"), EditorAction::PaintAtCursor),
        Shortcut::new(Nav::Extra, ui.text("edit-fill-row"), EditorAction::FillRow),
        Shortcut::new(Nav::Next, ui.text("edit-colour"), EditorAction::StepBrush(1)),
        Shortcut::unlisted(Nav::Previous, EditorAction::StepBrush(-1)),
    ];
    // At the right wall there is no shortcut, so the focus goes on to the controls.
    if cursor.x < FIELD.x as i32 - 1 {
        shortcuts.push(step(Nav::Right, 1, 0));
    }
    shortcuts
}

/// What the parts of the page are declared from.
struct EditorView<'a> {
    ui: &'a Ui<'a>,
    editor: &'a Editor,
    edit: &'a PositionEdit,
}

impl EditorView<'_> {
    fn body(&self) -> Element {
        let ui = self.ui;
        let frame = FieldFrame { heading: ui.text("practice-edit"), subheading: String::new() };
        let room = FieldFrame::room(ui);
        let heading = frame.side_heading(ui);
        let content =
            if ui.is_narrow() && room.y > room.x { self.upright(room, heading) } else { self.wide(room, heading) };
        frame.around(ui, content.size(room.x, room.y))
    }

    /// The field, with all the controls beside it.
    fn wide(&self, room: Vec2, heading: Option<Element>) -> Element {
        let grid = FieldGrid::within(self.ui, room, FIELD.y);
        let (gap, side_gap) = if is_cramped(self.ui) { (20.0, 6.0) } else { (36.0, 10.0) };
        let side_width = room.x - gap - grid.pixels().x / self.ui.scale();
        let per_row = if side_width < FULL_ROW_WIDTH { FULL_ROW / 2 } else { FULL_ROW };
        let side = column(side_gap).share().height(room.y).scrolling().children(heading);
        row(gap).children([self.field(grid), side.children(self.palette(per_row)).children(self.pieces(per_row))])
    }

    /// The field with the brushes beside it, over the other controls.
    fn upright(&self, room: Vec2, heading: Option<Element>) -> Element {
        let grid = FieldGrid::within(self.ui, room * UPRIGHT_FIELD, FIELD.y);
        let palette = column(6.0).share().children(heading).children(self.palette(2));
        let top = row(12.0).align(AlignItems::Start).children([self.field(grid), palette]);
        column(4.0).children([top, column(6.0).share().scrolling().children(self.pieces(FULL_ROW / 2))])
    }

    fn field(&self, grid: FieldGrid) -> Element {
        let ui = self.ui;
        let has_focus = ui.focus() == ON_FIELD;
        let picture = ui.picture(grid.pixels() / ui.scale(), |painter| {
            grid.paint_field(painter, &self.edit.blocks(), self.edit.piece_set(), *ui.look);
            if has_focus {
                // Two frames make one thick one.
                grid.frame(painter, self.editor.cursor, -0.1, ui.look.accent);
                grid.frame(painter, self.editor.cursor, -0.03, ui.look.accent);
            }
        });
        picture.with(PaintArea(grid)).control(Control::focusable(ON_FIELD))
    }

    fn palette(&self, per_row: usize) -> [Element; 3] {
        [
            label(self.ui.text("edit-brush")),
            button_rows(per_row, brushes(self.edit).into_iter().map(|letter| self.swatch(letter))),
            text(self.ui.text("edit-about"), TextStyle::SMALL).wrapping(),
        ]
    }

    fn swatch(&self, letter: Letter) -> Element {
        let ui = self.ui;
        let block = ui.picture(Vec2::splat(36.0), |painter| {
            let area = painter.area();
            painter.block(area.inflate(-area.width() * 0.14), BlockStyle::of(letter, self.edit.piece_set()), *ui.look);
            if letter == self.editor.brush {
                painter.frame(area, area.width() * 0.22, area.width() * 0.07, colours::TEXT);
            }
        });
        let choose = Control::new(FocusKey::named("brush", &letter.to_string()), EditorAction::ChooseBrush(letter));
        ui.card(choose).min_height(48.0).padding(0.0, 0.0).centred().child(block)
    }

    /// The queue, the held piece, and the buttons that end the edit or empty the field.
    fn pieces(&self, per_row: usize) -> Vec<Element> {
        let ui = self.ui;
        let add = |letter: Letter| {
            let add = Control::new(FocusKey::named("queue", &letter.to_string()), EditorAction::AddToQueue(letter));
            ui.card(add).padding(0.0, 0.0).centred().child(small_pieces(ui, self.edit.piece_set(), vec![letter], 11.0))
        };
        let erase =
            ui.small_button("edit-erase", ui.text("edit-erase"), EditorAction::EraseFromQueue).padding(0.0, 0.0);
        let held = self.edit.hold.map_or(ui.text("edit-none"), |letter| letter.to_string());
        let hold = ui.choice("edit-hold", ui.text("edit-hold"), &held, 60.0, action(EditorAction::StepHold));
        let done = ui.small_button("edit-done", ui.text("edit-done"), EditorAction::Done);
        let empty = ui.small_button("edit-empty", ui.text("edit-empty"), EditorAction::EmptyField);
        let mut parts = vec![
            label(ui.text("edit-queue")).style(|node| node.margin.top = px(6)),
            self.queue_panel(),
            button_rows(per_row, self.edit.letters().map(add).chain([erase])),
        ];
        if is_cramped(ui) && per_row == FULL_ROW {
            parts.extend([spacer(), row(8.0).children([hold, done.share(), empty.share()])]);
        } else {
            parts.extend([hold, spacer(), button_rows(2, [done, empty])]);
        }
        parts
    }

    /// The letters of the queue. They are dim while they are still the board's own.
    fn queue_panel(&self) -> Element {
        let ui = self.ui;
        let shown = |letter: Letter| {
            let colour = if self.edit.has_typed_queue() {
                ui.look.colour(self.edit.piece_set().tint(letter))
            } else {
                colours::DIM
            };
            text(letter.to_string(), TextStyle::BUTTON.coloured(colour))
        };
        let letters = row(3.0).flowing(0.0).min_height(29.0).children(self.edit.queue().into_iter().map(shown));
        let about = text(ui.text("edit-queue-about"), TextStyle::SMALL).wrapping();
        panel(2.0).padding(16.0, 8.0).children([letters, about])
    }
}
