//! What the screens with a live board share: its page, its locks, and a row of keys to press.

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::pictures::{FIELD, Grid};
use crate::{
    coach::{Advice, Key, Moment},
    controls::Listening,
    game::{Board, Dealer, Dealt, GameEvent, GameEventKind, Hold, Lock, Phase, Tally},
    play::{Manner, Sandbox},
    rules::GridPos,
    store::settings::Command,
    theme::colours,
    ui::{Element, Page, Screen, Screens, Shortcut, TextStyle, Ui, column, label, panel, row, text},
    view::hud::Hud,
};

/// The hold and the previews share a column of this width beside the field.
const TRAYS_WIDTH: f32 = 134.0;
const GAP: f32 = 14.0;

pub(super) trait Exercise: Screen {
    /// The screen is on top, and the board is as the lock left it.
    fn locked(world: &mut World, lock: Lock);
}

pub(super) fn pass_locks<S: Exercise>(world: &mut World, mut events: Local<MessageCursor<GameEvent>>) {
    let board = world.get_resource::<Sandbox>().map(|sandbox| sandbox.board);
    let own = events.read(world.resource()).filter(|event| Some(event.board) == board);
    let lock =
        own.filter_map(|event| if let GameEventKind::Locked(lock) = event.kind { Some(lock) } else { None }).last();
    if let Some(lock) = lock.filter(|_| world.resource::<Screens>().top::<S>().is_some()) {
        S::locked(world, lock);
        world.resource_mut::<Screens>().rebuild();
    }
}

pub(super) fn board(world: &World) -> Entity {
    world.resource::<Sandbox>().board
}

pub(super) fn set_board(world: &mut World, moment: &Moment, manner: Manner) {
    Sandbox::set(world, &moment.start, &moment.snapshot, manner);
}

/// The live board with its trays, and a column of words and buttons beside it.
#[derive(Default)]
pub(super) struct Layout {
    pub heading: String,
    pub subheading: String,
    pub outline: Vec<GridPos>,
    /// How many pieces are given in all, if the queue ends.
    pub pieces: Option<u32>,
    pub side: Vec<Element>,
}

impl Layout {
    pub fn build(self, ui: &Ui) -> Element {
        let (board, height) = (board(ui.world), ui.content().y);
        let hud = Hud::bare(ui, board, Vec2::new(320.0, height));
        let grid = Grid { cell: hud.cell(), rows: FIELD.y };
        let (size, outline) = (grid.pixels() / ui.scale, self.outline);
        let marks = (!outline.is_empty()).then(|| ui.picture(size, move |painter| grid.outline(painter, &outline)));

        let rules = &ui.world.get::<Board>(board).expect("the sandbox has a board").rules;
        let given = self.pieces.unwrap_or(u32::MAX);
        let slots = rules.pieces.previews.get().min(given - u32::from(!rules.moves.hold));
        let slot_height = ((size.y - 170.0) / slots.max(1) as f32).min(62.0);
        let previews = (slots > 0)
            .then(|| hud.tray("hud-next", slots, slot_height, move |world| (to_come(world, board, given), false)));
        let trays =
            column(10.0).size(TRAYS_WIDTH, size.y).children(rules.moves.hold.then(|| hud.hold())).children(previews);
        let has_trays = rules.moves.hold || slots > 0;

        let side = column(12.0).share().height(size.y).style(|node| node.margin.left = px(GAP)).children(self.side);
        let content =
            row(GAP).align(AlignItems::End).child(hud.well().children(marks)).children(has_trays.then_some(trays));
        ui.headed(self.heading, [text(self.subheading, TextStyle::BODY.dim())], content.child(side))
    }
}

/// The previews, as far as they are among the pieces given.
fn to_come(world: &World, board: Entity, given: u32) -> Vec<Dealt> {
    let Some((dealer, tally, phase, hold, start)) =
        world.entity(board).get_components::<(&Dealer, &Tally, &Phase, &Hold, &Board)>().ok()
    else {
        return Vec::new();
    };
    // Until a piece is held, hold can bring in one more.
    let spare = u32::from(start.rules.moves.hold && hold.piece.is_none());
    let left = if phase.piece().is_some() { given.saturating_sub(tally.pieces + 1) + spare } else { 0 };
    dealer.previews().take(left as usize).collect()
}

/// A page on which the keys move the board.
pub(super) fn in_play(ui: &Ui, body: Element, shortcuts: impl IntoIterator<Item = Shortcut>) -> Page {
    Page { listening: Listening::Board, margin: Some((ui.size.x - ui.content().x) / 2.0), ..Page::new(body, shortcuts) }
}

pub(super) fn leave(ui: &Ui) -> Shortcut {
    Shortcut::new(Command::Pause, ui.text("hint-back"), Screens::back)
}

/// A panel with a small heading over a sentence.
pub(super) fn note(heading: String, words: String, ink: TextStyle) -> Element {
    panel(6.0).padding(20.0, 16.0).children([label(heading), text(words, ink).wrapping()])
}

/// Each key with its name, on the device last used.
pub(super) fn key_list(ui: &Ui, keys: &[Key]) -> Element {
    let key = |key: &Key| {
        let cap = ui.caps(Command::Act(key.action())).into_iter().take(1);
        row(6.0).children(cap).child(text(ui.locale.word("press", key.word()), TextStyle::BODY))
    };
    row(16.0).flowing(6.0).children(keys.iter().map(key))
}

/// A beginner may come here before any game.
pub(super) fn controls(ui: &Ui, moment: &Moment) -> Element {
    let keys = [Key::Left, Key::Right, Key::Cw, Key::Ccw, Key::Soft, Key::Hard, Key::Hold];
    let allowed: Vec<Key> = keys.into_iter().filter(|key| moment.start.rules.allows(key.action())).collect();
    panel(0.0).padding(20.0, 14.0).child(key_list(ui, &allowed))
}

pub(super) fn hint_panel(ui: &Ui, advice: &Advice) -> Element {
    let heading = text(ui.text("coach-hint"), TextStyle::LABEL.coloured(colours::ACCENT));
    panel(8.0).padding(20.0, 14.0).children([heading, key_list(ui, &advice.keys)])
}

/// Equal panels, each with a label over a figure.
pub(super) fn figure_row<const N: usize>(ui: &Ui, figures: [(&str, String, Color); N]) -> Element {
    let figure = |(key, value, colour): (&str, String, Color)| {
        panel(0.0)
            .share()
            .padding(20.0, 14.0)
            .children([label(ui.text(key)), text(value, TextStyle::TITLE.coloured(colour))])
    };
    row(12.0).children(figures.map(figure))
}
