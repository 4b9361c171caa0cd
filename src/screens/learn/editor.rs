//! Sets up the practice board: paints its cells, and takes a typed queue.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    painting::PaintArea,
    pictures::{FIELD, Grid},
    practice,
    verdict::small_pieces,
};
use crate::{
    app::{frame::FrameSystems, navigation::GoBack, states::Screen},
    coach::Moment,
    controls::{Edit, Intent, Intents, Listening, Nav},
    play::GoOn,
    record::fumen::Diagram,
    rules::{GridPos, Letter, PieceSet},
    theme::{BlockStyle, colours},
    ui::{
        AppScreenExt, Control, Element, Handler, Page, ScreenData, Shortcut, TextStyle, Ui, column, cycled, edit,
        edit_with, is_showing, label, panel, row, run, spacer, text,
    },
};

/// The longest queue that can be typed is ten bags.
const LONGEST_QUEUE: usize = 70;
const ON_FIELD: &str = "edit-field";

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Editor, _>(page)
        .add_systems(Update, take_typing.run_if(is_showing::<Editor>).before(FrameSystems::React));
}

#[derive(Resource)]
pub(super) struct Editor {
    before: Moment,
    pub(super) blocks: BTreeMap<GridPos, Letter>,
    pub(super) cursor: GridPos,
    pub(super) brush: Letter,
    hold: Option<Letter>,
    /// None while the pieces are those that the board had.
    typed: Option<Vec<Letter>>,
}

impl ScreenData for Editor {
    const SCREEN: Screen = Screen::Editor;
}

fn change(change: impl Fn(&mut Editor) + Send + Sync + 'static) -> Handler {
    edit(change)
}

/// The whole edit is one step, which practice can undo.
fn finish(editor: Res<Editor>, mut commands: Commands) {
    commands.trigger(GoBack);
    commands.trigger(GoOn);
    editor.edited().into_iter().for_each(|moment| commands.run_system_cached_with(practice::go_to, moment));
}

fn take_typing(intents: Res<Intents>, mut editor: ResMut<Editor>) {
    for intent in intents.iter() {
        match intent {
            Intent::Edit(Edit::Insert(typed)) => typed.chars().for_each(|mark| editor.add_to_queue(mark.into())),
            Intent::Edit(Edit::Erase) => editor.erase_from_queue(),
            _ => {}
        }
    }
}

impl Editor {
    pub fn new(before: Moment) -> Self {
        let Diagram { blocks, hold, .. } = before.diagram();
        Self {
            before,
            blocks: blocks.into_iter().collect(),
            cursor: default(),
            brush: Letter::GARBAGE,
            hold,
            typed: None,
        }
    }

    fn set(&self) -> &PieceSet {
        &self.before.start.rules.pieces.set
    }

    fn letters(&self) -> impl Iterator<Item = Letter> {
        self.set().iter().map(|piece| piece.spec.letter)
    }

    fn brushes(&self) -> Vec<Letter> {
        std::iter::once(Letter::GARBAGE).chain(self.letters()).collect()
    }

    /// None if nothing has changed.
    fn edited(&self) -> Option<Moment> {
        let mut moment = match self.typed.clone() {
            Some(queue) => practice::first_moment(Diagram { queue, ..default() }),
            None => self.before.clone(),
        };
        moment.snapshot.blocks = self.blocks.clone().into_iter().collect();
        moment.snapshot.state.hold.piece = self.hold;
        (moment != self.before).then_some(moment)
    }

    pub(super) fn paint(&mut self, pos: GridPos, colour: Option<Letter>) {
        match colour {
            Some(letter) => self.blocks.insert(pos, letter),
            None => self.blocks.remove(&pos),
        };
    }

    /// What a stroke from this cell leaves: a cell that has the brush's colour already is emptied.
    pub(super) fn stroke_from(&self, pos: GridPos) -> Option<Letter> {
        Some(self.brush).filter(|brush| self.blocks.get(&pos) != Some(brush))
    }

    /// All of the cursor's row but the cursor's own cell, as a row of garbage is.
    fn fill_row(&mut self) {
        let cursor = self.cursor;
        for pos in (0..FIELD.x as i32).map(|x| GridPos::new(x, cursor.y)) {
            self.paint(pos, (pos != cursor).then_some(self.brush));
        }
    }

    fn add_to_queue(&mut self, letter: Letter) {
        if self.letters().any(|known| known == letter) {
            let queue = self.typed.get_or_insert_default();
            queue.extend((queue.len() < LONGEST_QUEUE).then_some(letter));
        }
    }

    fn erase_from_queue(&mut self) {
        self.typed.get_or_insert_with(|| self.before.queue()).pop();
    }

    fn field(&self, ui: &Ui) -> Element {
        let (grid, look, set) = (Grid::fitting(ui, ui.content().y, FIELD.y), *ui.look, self.set().clone());
        let blocks: Vec<_> = self.blocks.clone().into_iter().collect();
        let cursor = (ui.focus() == ON_FIELD).then_some(self.cursor);
        let picture = ui.picture(grid.pixels() / ui.scale(), move |painter| {
            grid.paint_field(painter, &blocks, &set, look);
            for (cursor, inset) in cursor.into_iter().flat_map(|cursor| [(cursor, -0.1), (cursor, -0.03)]) {
                grid.frame(painter, cursor, inset, look.accent);
            }
        });
        picture.with(PaintArea(grid)).control(Control::focusable(ON_FIELD))
    }

    fn palette(&self, ui: &Ui) -> Element {
        let swatch = |letter: Letter| {
            let (style, look, is_chosen) = (BlockStyle::of(letter, self.set()), *ui.look, letter == self.brush);
            let block = ui.picture(Vec2::splat(36.0), move |painter| {
                let (area, side) = (painter.area(), painter.size().x);
                painter.block(area.inflate(-side * 0.14), style, look);
                painter.frame(area, side * 0.22, side * 0.07, if is_chosen { colours::TEXT } else { Color::NONE });
            });
            let choose = Control::new(&format!("brush-{letter}"), change(move |editor| editor.brush = letter));
            ui.card(choose).share().height(52.0).padding(0.0, 0.0).centred().child(block)
        };
        row(8.0).children(self.brushes().into_iter().map(swatch))
    }

    fn queue(&self, ui: &Ui) -> Element {
        let letters = self.typed.clone().unwrap_or_else(|| self.before.queue());
        let style = |letter| {
            if self.typed.is_some() {
                TextStyle::BUTTON.coloured(ui.look.colour(self.set().tint(letter)))
            } else {
                TextStyle::BUTTON.dim()
            }
        };
        let shown =
            row(3.0).flowing(0.0).children(letters.into_iter().map(|letter| text(letter.to_string(), style(letter))));
        let add = |letter: Letter| {
            let add = Control::new(&format!("queue-{letter}"), change(move |editor| editor.add_to_queue(letter)));
            ui.card(add).share().padding(0.0, 0.0).centred().child(small_pieces(ui, self.set(), vec![letter], 11.0))
        };
        let erase = ui
            .small_button("edit-erase", ui.text("edit-erase"), change(Self::erase_from_queue))
            .share()
            .padding(0.0, 0.0);
        let shown = panel(2.0)
            .padding(16.0, 10.0)
            .style(|node| node.min_height = px(72))
            .children([shown, text(ui.text("edit-queue-about"), TextStyle::SMALL).wrapping()]);
        column(8.0).children([shown, row(8.0).children(self.letters().map(add)).child(erase)])
    }

    fn field_shortcuts(&self, ui: &Ui) -> Vec<Shortcut> {
        let (x, last) = (self.cursor.x, FIELD.as_ivec2() - 1);
        // At the right wall there is no shortcut, so the focus goes on to the controls.
        let steps = [(Nav::Left, -1, 0), (Nav::Right, 1, 0), (Nav::Up, 0, 1), (Nav::Down, 0, -1)];
        let steps = steps.into_iter().filter(|&(nav, ..)| nav != Nav::Right || x < last.x).map(|(nav, x, y)| {
            let step = move |editor: &mut Self| {
                editor.cursor = GridPos::new((editor.cursor.x + x).max(0), (editor.cursor.y + y).clamp(0, last.y))
            };
            Shortcut::unlisted(nav, change(step))
        });
        let brush = |by| change(move |editor| editor.brush = cycled(&editor.brushes(), &editor.brush, by));
        let tools = [
            Shortcut::new(
                Nav::Confirm,
                ui.text("edit-paint"),
                change(|editor| editor.paint(editor.cursor, editor.stroke_from(editor.cursor))),
            ),
            Shortcut::new(Nav::Extra, ui.text("edit-fill-row"), change(Self::fill_row)),
            Shortcut::new(Nav::Next, ui.text("edit-colour"), brush(1)),
            Shortcut::unlisted(Nav::Previous, brush(-1)),
        ];
        steps.chain(tools).collect()
    }
}

fn page(ui: Ui, editor: Res<Editor>) -> Page {
    let ui = &ui;
    let held = editor.hold.map_or(ui.text("edit-none"), |letter| letter.to_string());
    let hold = ui.choice(
        "edit-hold",
        ui.text("edit-hold"),
        &held,
        90.0,
        edit_with(|editor: &mut Editor, by| {
            let choices: Vec<_> = std::iter::once(None).chain(editor.letters().map(Some)).collect();
            editor.hold = cycled(&choices, &editor.hold, by);
        }),
    );
    let buttons = [
        ui.button("edit-done", ui.text("edit-done"), run(finish)),
        ui.button("edit-empty", ui.text("edit-empty"), change(|editor| editor.blocks.clear())),
    ];
    let side = column(10.0).share().height(ui.content().y).children([
        label(ui.text("edit-brush")),
        editor.palette(ui),
        text(ui.text("edit-about"), TextStyle::SMALL).wrapping(),
        label(ui.text("edit-queue")).style(|node| node.margin.top = px(8)),
        editor.queue(ui),
        hold,
        spacer(),
        row(12.0).children(buttons.map(Element::share)),
    ]);
    let body = ui.headed(ui.text("practice-edit"), [], row(36.0).children([editor.field(ui), side]));
    let first = if ui.focus() == ON_FIELD {
        editor.field_shortcuts(ui)
    } else {
        vec![Shortcut::hint(Nav::Confirm, ui.text("hint-select"))]
    };
    let always = [
        Shortcut::unlisted(Nav::Erase, change(Editor::erase_from_queue)),
        Shortcut::new(Nav::Back, ui.text("edit-done"), run(finish)),
    ];
    Page::new(body, first).and(always).listening(Listening::Text).focus(ON_FIELD)
}
