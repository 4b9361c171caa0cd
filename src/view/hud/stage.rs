//! A board of the journey in the middle of its scene, with words on one side and a rival or the controls on the other.

use bevy::prelude::*;

use super::{Hud, PANEL_WIDTH, SMALL_PANEL_WIDTH, ShownBoardItem, TrayKind, is_upright};
use crate::{
    rules::Action,
    ui::{Element, Ui, column, row},
};

const GAP: f32 = 12.0;
const TRAY_GAP: f32 = 8.0;
const METER_WIDTH: f32 = 8.0;
/// The most that the well takes of the width between the sides, and of the height under the words.
const WIDTH_SHARE: f32 = 0.33;
const SMALL_WIDTH_SHARE: f32 = 0.29;
const HEIGHT_SHARE: f32 = 0.6;
/// In a smaller room the trays are narrow, and the well takes the small share.
const ROOM_FOR_FULL_TRAYS: Vec2 = Vec2::new(1200.0, 600.0);
const NARROWEST_WORDS: f32 = 260.0;
const WIDEST_SIDE: f32 = 360.0;
/// A narrower side leaves the controls out. The bubble over the well still names them.
const NARROWEST_CONTROLS: f32 = 170.0;
/// The room that is kept over a rival's well for its name.
const RIVAL_HEADING_HEIGHT: f32 = 130.0;

/// Lays out a stage in a room of any shape.
pub struct StageLayout<'a> {
    hud: Hud<'a>,
    rival: Option<&'a ShownBoardItem<'a, 'a>>,
    room: Vec2,
    /// How many pieces are given in all, if the queue ends.
    pieces: Option<u32>,
}

/// What a stage's page puts around its boards.
pub struct StageParts {
    pub over_well: Vec<Element>,
    /// What stands at the top of the words' side, and what stands at its foot.
    pub words: Element,
    pub goal: Option<Element>,
    pub controls: Option<Element>,
    /// What stands over the rival's well.
    pub rival_heading: Option<Element>,
}

impl<'a> StageLayout<'a> {
    /// The first board is the player's, and a second is the rival's.
    pub fn new(ui: &'a Ui<'a>, boards: &'a [ShownBoardItem<'a, 'a>], pieces: Option<u32>) -> Option<Self> {
        let room = ui.size() - 2.0 * GAP;
        let rival = boards.get(1);
        let has_full_trays = room.cmpge(ROOM_FOR_FULL_TRAYS).all();
        let well_room = if is_upright(room) {
            let trays = if rival.is_some() { 2.0 } else { 1.0 };
            Vec2::new(room.x - trays * (SMALL_PANEL_WIDTH + 2.0 * TRAY_GAP), room.y * HEIGHT_SHARE)
        } else {
            Vec2::new(room.x * if has_full_trays { WIDTH_SHARE } else { SMALL_WIDTH_SHARE }, room.y)
        };
        let tray_width = if has_full_trays { PANEL_WIDTH } else { SMALL_PANEL_WIDTH };
        let hud = Hud::bare(ui, boards.first()?, well_room).with_panel_width(tray_width);
        Some(Self { hud, rival, room, pieces })
    }

    /// The player's board, at the size that it has in this layout.
    pub fn hud(&self) -> Hud<'a> {
        self.hud
    }

    /// The width of the side that holds the rival.
    pub fn rival_width(&self) -> f32 {
        if is_upright(self.room) { SMALL_PANEL_WIDTH } else { self.side_widths().1 }
    }

    pub fn element(&self, parts: StageParts) -> Element {
        let content = if is_upright(self.room) { self.upright(parts) } else { self.wide(parts) };
        column(0.0).centred().child(content.size(self.room.x, self.room.y))
    }

    fn wide(&self, mut parts: StageParts) -> Element {
        let (left_width, right_width) = self.side_widths();
        let has_room_for_controls = self.rival.is_none() && right_width >= NARROWEST_CONTROLS;
        let controls_beside = parts.controls.take_if(|_| has_room_for_controls);
        let left = column(TRAY_GAP).size(left_width, self.room.y).scrolling();
        let left = left.children([parts.words.width(left_width), self.hud.call_outs(left_width)]);
        let left = left.children(parts.goal.map(|goal| goal.width(left_width)));
        let right = column(0.0).width(right_width).children(controls_beside);
        let right = right.children(self.rival_column(parts.rival_heading));
        let board = row(TRAY_GAP)
            .align(AlignItems::Start)
            .children(self.has_tools().then(|| self.tray_column().children(self.tools())))
            .child(self.well(parts.over_well))
            .child(self.tray_column().children(self.previews()));
        row(GAP).align(AlignItems::End).justify(JustifyContent::Center).children([left, board, right])
    }

    fn upright(&self, parts: StageParts) -> Element {
        let words = [Some(parts.words), parts.goal, parts.controls].into_iter().flatten();
        let words = column(TRAY_GAP).share().scrolling().children(words.map(|part| part.width(self.room.x)));
        let trays = self.tray_column().children(self.previews()).children(self.tools());
        let board = row(TRAY_GAP).align(AlignItems::End).justify(JustifyContent::Center);
        let board =
            board.children(self.rival_column(parts.rival_heading)).children([self.well(parts.over_well), trays]);
        column(0.0).children([words, board.style(|node| node.margin.top = px(headroom(&self.hud)))])
    }

    /// The widths of what stands left and right of the board.
    fn side_widths(&self) -> (f32, f32) {
        let trays = if self.has_tools() { 2.0 } else { 1.0 };
        let meter = if self.has_garbage_meter() { METER_WIDTH + TRAY_GAP / 2.0 } else { 0.0 };
        let board = self.hud.well_size().x + meter + trays * (self.hud.panel_width + TRAY_GAP);
        let sides = self.room.x - board - 2.0 * GAP;
        let left = (sides / 2.0).clamp(NARROWEST_WORDS, WIDEST_SIDE);
        (left, (sides - left).clamp(0.0, WIDEST_SIDE))
    }

    fn has_garbage_meter(&self) -> bool {
        self.rival.is_some() && !self.hud.rules().is_race()
    }

    fn has_tools(&self) -> bool {
        self.hud.rules().allows(Action::Hold) || self.hud.rules().allows(Action::Item1)
    }

    fn well(&self, over_well: Vec<Element>) -> Element {
        let meter = self.has_garbage_meter().then(|| self.hud.garbage_meter(METER_WIDTH));
        row(TRAY_GAP / 2.0).children(meter).child(self.hud.well().children(over_well))
    }

    fn tray_column(&self) -> Element {
        column(TRAY_GAP / 2.0).width(self.hud.panel_width).min_height(self.hud.well_size().y)
    }

    /// The hold and the item slots. A puzzle never gives more than one item.
    fn tools(&self) -> impl Iterator<Item = Element> {
        let slots = if self.pieces.is_some() { 1 } else { Action::ITEMS.len() };
        let items = self.hud.small_items(self.hud.panel_width).into_iter().take(slots);
        self.hud.hold_if_any().into_iter().chain(items)
    }

    fn previews(&self) -> Option<Element> {
        let rules = self.hud.rules();
        let to_come = self.pieces.map_or(u32::MAX, |given| given.saturating_sub(u32::from(!rules.moves.hold)));
        let slots = rules.pieces.previews.get().min(to_come);
        let kind = self.pieces.map_or(TrayKind::Previews, TrayKind::Given);
        (slots > 0).then(|| self.hud.tray(kind, slots, self.hud.slot_height()))
    }

    fn rival_column(&self, heading: Option<Element>) -> Option<Element> {
        let width = self.rival_width();
        let room = Vec2::new(width - METER_WIDTH - TRAY_GAP / 2.0, self.room.y - RIVAL_HEADING_HEIGHT);
        let hud = Hud::bare(self.hud.ui, self.rival?, room);
        let meter = self.has_garbage_meter().then(|| hud.garbage_meter(METER_WIDTH));
        let well = row(TRAY_GAP / 2.0).children(meter).child(hud.well());
        Some(column(headroom(&hud)).width(width).align(AlignItems::Center).children(heading).child(well))
    }
}

/// The height above a well in which a new piece appears.
fn headroom(hud: &Hud) -> f32 {
    super::HEADROOM * hud.cell() as f32 / hud.ui.scale()
}
