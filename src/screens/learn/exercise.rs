//! What the screens with a live board share: its page, its locks, and a row of keys to press.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::pictures::{FIELD, Grid};
use crate::{
    app::{
        navigation::GoBack,
        states::{RoundState, Screen},
    },
    coach::{Advice, Key, Moment},
    game::{GameEvent, GameEventKind, Lock},
    play::{CurrentRound, Gravity, Sandbox, SandboxDriver, SetSandbox},
    rules::GridPos,
    store::settings::Command,
    ui::{Element, Shortcut, TextStyle, Ui, column, label, panel, row, text},
    view::hud::{Hud, ShownBoards, TrayKind},
};

/// The hold and the previews share a column of this width beside the field.
const TRAYS_WIDTH: f32 = 134.0;
const GAP: f32 = 14.0;

/// The pieces that lock on the sandbox.
#[derive(SystemParam)]
pub(super) struct SandboxLocks<'w, 's> {
    events: MessageReader<'w, 's, GameEvent>,
    sandbox: Query<'w, 's, &'static Sandbox, With<CurrentRound>>,
}

impl SandboxLocks<'_, '_> {
    /// This frame's last lock, with the board, which is as that lock left it.
    pub fn last(&mut self) -> Option<(Lock, Entity)> {
        let board = self.sandbox.single().ok().map(|sandbox| sandbox.board);
        let own = self.events.read().filter(|event| Some(event.board) == board);
        own.filter_map(|event| if let GameEventKind::Locked(lock) = event.kind { Some(lock) } else { None })
            .last()
            .zip(board)
    }
}

/// The command that gives the player a position, in which the piece waits for them.
pub(super) fn position(screen: Screen, moment: Moment) -> SetSandbox {
    SetSandbox { screen, moment, gravity: Gravity::Off, driver: SandboxDriver::Person, state: RoundState::Running }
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
    pub fn build(self, ui: &Ui, boards: &ShownBoards) -> Element {
        let Some(board) = boards.first() else { return column(0.0) };
        let (hud, rules) = (Hud::bare(ui, &board, Vec2::new(320.0, ui.content().y)), &board.start.rules);
        let (grid, size) = (Grid { cell: hud.cell(), rows: FIELD.y }, hud.well_size());
        let marks = (!self.outline.is_empty())
            .then(|| ui.picture(size, |painter| grid.outline(painter, &self.outline, ui.look.accent)));

        let given = self.pieces.unwrap_or(u32::MAX);
        let slots = rules.pieces.previews.get().min(given - u32::from(!rules.moves.hold));
        let slot_height = ((size.y - 170.0) / slots.max(1) as f32).min(62.0);
        let previews =
            (slots > 0).then(|| hud.tray(self.pieces.map_or(TrayKind::Previews, TrayKind::Given), slots, slot_height));
        let trays =
            column(10.0).size(TRAYS_WIDTH, size.y).children(rules.moves.hold.then(|| hud.hold())).children(previews);
        let has_trays = rules.moves.hold || slots > 0;

        let side = column(12.0).share().height(size.y).style(|node| node.margin.left = px(GAP)).children(self.side);
        let content =
            row(GAP).align(AlignItems::End).child(hud.well().children(marks)).children(has_trays.then_some(trays));
        ui.headed(self.heading, [text(self.subheading, TextStyle::BODY.dim())], content.child(side))
    }
}

pub(super) fn leave(ui: &Ui) -> Shortcut {
    Shortcut::new(Command::Pause, ui.text("hint-back"), GoBack)
}

/// A panel with a small heading over a sentence.
pub(super) fn note(heading: String, words: String, style: TextStyle) -> Element {
    panel(6.0).padding(20.0, 16.0).children([label(heading), text(words, style).wrapping()])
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
    let heading = text(ui.text("coach-hint"), TextStyle::LABEL.coloured(ui.look.accent));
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
