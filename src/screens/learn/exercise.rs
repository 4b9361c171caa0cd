//! What the screens with a live board share: its page, its locks, and a row of keys to press.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::pictures::{FIELD, Grid};
use crate::{
    app::{
        navigation::GoBack,
        states::{RoundState, Screen},
    },
    coach::{self, Advice, Key, Moment},
    game::{GameEvent, GameEventKind, Lock},
    play::{CurrentRound, Gravity, Sandbox, SandboxDriver, SetSandbox},
    position::{Moveset, Spot},
    rules::GridPos,
    store::settings::{Command, Settings},
    theme::colours,
    ui::{Element, Entrance, Handler, Shortcut, TextStyle, Ui, column, label, panel, row, text},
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
        self.all().last()
    }

    /// Where each of this frame's pieces locked, with the board.
    pub fn spots(&mut self) -> Vec<(Spot, Entity)> {
        self.all().filter_map(|(lock, board)| Some((Spot::of(lock.placement, lock.clear.spin)?, board))).collect()
    }

    fn all(&mut self) -> impl Iterator<Item = (Lock, Entity)> {
        let board = self.sandbox.single().ok().map(|sandbox| sandbox.board);
        self.events.read().filter_map(move |event| match event.kind {
            GameEventKind::Locked(lock) if Some(event.board) == board => Some((lock, event.board)),
            _ => None,
        })
    }
}

/// The moves that the player's handling allows on a practice board.
pub(super) fn players_moveset(settings: &Settings) -> Moveset {
    Moveset::of(&coach::practice_rules(), &settings.controls().handling).unwrap_or_default()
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
    /// The places of several pieces, each in its colour.
    pub ghosts: Vec<(Vec<GridPos>, Color)>,
    /// The cells of a placement that is not to be made again.
    pub crossed: Vec<GridPos>,
    /// A line across the field, above this many rows.
    pub limit: Option<u32>,
    pub shows_garbage: bool,
    /// How many pieces are given in all, if the queue ends.
    pub pieces: Option<u32>,
    pub side: Vec<Element>,
}

impl Layout {
    pub fn build(self, ui: &Ui, boards: &ShownBoards) -> Element {
        let Some(board) = boards.first() else { return column(0.0) };
        let (hud, rules) = (Hud::bare(ui, &board, Vec2::new(320.0, ui.content().y)), &board.start.rules);
        let (grid, size) = (Grid { cell: hud.cell(), rows: FIELD.y }, hud.well_size());
        let has_marks =
            !(self.outline.is_empty() && self.ghosts.is_empty() && self.crossed.is_empty()) || self.limit.is_some();
        let marks = has_marks.then(|| {
            ui.picture(size, |painter| {
                self.ghosts.iter().for_each(|(cells, colour)| grid.ghost(painter, cells, *colour));
                self.crossed.iter().for_each(|&pos| grid.cross(painter, pos, colours::ALARM));
                self.limit.iter().for_each(|&rows| grid.limit(painter, rows, colours::GOLD));
                grid.outline(painter, &self.outline, ui.look.accent);
            })
        });

        let given = self.pieces.unwrap_or(u32::MAX);
        let slots = rules.pieces.previews.get().min(given - u32::from(!rules.moves.hold));
        let slot_height = ((size.y - 170.0) / slots.max(1) as f32).min(62.0);
        let previews =
            (slots > 0).then(|| hud.tray(self.pieces.map_or(TrayKind::Previews, TrayKind::Given), slots, slot_height));
        let trays =
            column(10.0).size(TRAYS_WIDTH, size.y).children(rules.moves.hold.then(|| hud.hold())).children(previews);
        let has_trays = rules.moves.hold || slots > 0;

        let side = column(12.0).share().height(size.y).style(|node| node.margin.left = px(GAP)).children(self.side);
        let well =
            row(4.0).children(self.shows_garbage.then(|| hud.garbage_meter(8.0))).child(hud.well().children(marks));
        let content = row(GAP).align(AlignItems::End).child(well).children(has_trays.then_some(trays));
        // A menu's veil would dim the board too, which is drawn under the page.
        ui.headed(self.heading, [text(self.subheading, TextStyle::BODY)], content.child(side)).ground(Color::NONE, 0.0)
    }
}

pub(super) fn leave(ui: &Ui) -> Shortcut {
    Shortcut::new(Command::Pause, ui.text("hint-back"), GoBack)
}

/// A panel with a small heading over a sentence.
pub(super) fn note(heading: String, words: String, style: TextStyle) -> Element {
    panel(6.0).padding(20.0, 16.0).children([label(heading), text(words, style).wrapping()])
}

/// A sentence on a panel of its own.
pub(super) fn remark(words: String, style: TextStyle) -> Element {
    panel(0.0).padding(20.0, 10.0).child(text(words, style).wrapping())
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
    let awkward = || text(ui.text("hint-no-keys"), TextStyle::BODY).wrapping();
    let keys = if advice.keys.is_empty() { awkward() } else { key_list(ui, &advice.keys) };
    panel(8.0).padding(20.0, 14.0).children([heading, keys])
}

/// A panel that says how a try has ended, and what follows from it.
pub(super) fn outcome(words: String, colour: Color, detail: Option<String>) -> Element {
    let detail = detail.map(|detail| text(detail, TextStyle::BODY.dim()).wrapping());
    let words = text(words, TextStyle::BUTTON.coloured(colour)).wrapping();
    panel(4.0).padding(20.0, 14.0).with(Entrance::RISE).child(words).children(detail)
}

/// Two to a row. Each key also names its button's words.
pub(super) fn button_grid<'a>(ui: &Ui, buttons: impl IntoIterator<Item = (&'a str, Handler)>) -> Element {
    let buttons: Vec<_> = buttons.into_iter().collect();
    let button = |(key, press): &(&str, Handler)| ui.small_button(*key, ui.text(key), press.clone()).share();
    column(8.0).children(buttons.chunks(2).map(|pair| row(8.0).children(pair.iter().map(button))))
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
