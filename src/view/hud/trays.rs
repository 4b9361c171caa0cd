//! The panels that show the held piece and the previews.

use bevy::prelude::*;

use super::Hud;
use crate::{
    game::{Board, Dealer, Dealt, Hold, Phase, Tally},
    play::HiddenField,
    rules::{Facing, Tint},
    theme::{BlockStyle, Look, Painter},
    ui::{Element, backing, label},
};

/// The side of a preview's cell, as a share of the width of its picture.
const CELL_SHARE: f32 = 0.21;
/// A narrower panel has no room for its label.
const LABELLED_WIDTH: f32 = 60.0;
/// A narrower panel gives up its padding to the pieces.
const PADDED_WIDTH: f32 = 90.0;

/// What a tray holds.
#[derive(Clone, Copy, PartialEq)]
pub enum TrayKind {
    Hold,
    Previews,
    /// The previews of an exercise that gives this many pieces in all.
    Given(u32),
}

#[derive(Component, Clone, Copy, PartialEq)]
#[require(TrayContents)]
pub(super) struct Tray {
    board: Entity,
    kind: TrayKind,
    slots: u32,
    pixels: UVec2,
}

/// What a tray's picture shows.
#[derive(Component, Default, PartialEq)]
pub(super) struct TrayContents {
    pieces: Vec<Dealt>,
    /// Hold has been used for this piece, so the held one is grey.
    is_spent: bool,
}

impl Hud<'_> {
    pub fn tray(&self, kind: TrayKind, slots: u32, slot_height: f32) -> Element {
        let is_labelled = self.panel_width >= LABELLED_WIDTH;
        let is_padded = self.panel_width >= PADDED_WIDTH;
        let padding = if is_padded { 12.0 } else { 3.0 };
        let pixels = self.ui.pixels(Vec2::new(self.panel_width - 2.0 * padding, slot_height * slots as f32));
        let pieces = self.ui.canvas(pixels).with(Tray { board: self.board.entity, kind, slots, pixels });
        let name =
            is_labelled.then(|| label(self.ui.text(if kind == TrayKind::Hold { "hud-hold" } else { "hud-next" })));
        let tray = backing(2.0).width(self.panel_width).padding(padding, padding - 1.0);
        tray.align(if is_padded { AlignItems::Start } else { AlignItems::Center }).children(name).child(pieces)
    }

    pub fn hold(&self) -> Element {
        self.tray(TrayKind::Hold, 1, self.slot_height())
    }

    pub(super) fn hold_if_any(&self) -> Option<Element> {
        self.rules().moves.hold.then(|| self.hold())
    }

    /// The previews in no more than this height, or None if the rules have none.
    pub(super) fn previews_if_any(&self, room: f32) -> Option<Element> {
        (self.rules().pieces.previews.get() > 0).then(|| self.previews(room))
    }

    /// The previews in no more than this height. The rules must have some.
    fn previews(&self, room: f32) -> Element {
        let pieces = &self.rules().pieces;
        let tallest = if pieces.random_turn { 0.78 * self.panel_width } else { self.slot_height() };
        self.tray(TrayKind::Previews, pieces.previews.get(), (room / pieces.previews.get() as f32).min(tallest))
    }

    pub(super) fn slot_height(&self) -> f32 {
        self.panel_width * if self.panel_width >= PADDED_WIDTH { 0.5 } else { 0.64 }
    }
}

pub(super) fn paint_trays(
    mut trays: Query<(Entity, Ref<Tray>, &mut TrayContents)>,
    boards: Query<(&Board, &Hold, &Dealer, &Tally, &Phase, Has<HiddenField>)>,
    look: Res<Look>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    for (entity, tray, mut contents) in &mut trays {
        let Ok((board, hold, dealer, tally, phase, is_hidden)) = boards.get(tray.board) else { continue };
        let pieces = match tray.kind {
            _ if is_hidden => Vec::new(),
            TrayKind::Hold => hold.piece.map(|letter| Dealt { letter, facing: Facing::North }).into_iter().collect(),
            TrayKind::Previews => dealer.previews().collect(),
            TrayKind::Given(_) if phase.piece().is_none() => Vec::new(),
            TrayKind::Given(given) => {
                // Until a piece is held, hold can bring in one more.
                let spare = u32::from(board.rules.moves.hold && hold.piece.is_none());
                dealer.previews().take((given.saturating_sub(tally.pieces + 1) + spare) as usize).collect()
            }
        };
        let has_changed =
            contents.set_if_neq(TrayContents { pieces, is_spent: tray.kind == TrayKind::Hold && hold.used });
        if !(has_changed || tray.is_changed() || look.is_changed()) {
            continue;
        }
        let (set, mut painter) = (&board.rules.pieces.set, Painter::new(tray.pixels));
        let slot = painter.size() / Vec2::new(1.0, tray.slots as f32);
        for (dealt, index) in contents.pieces.iter().zip(0_u8..) {
            let corner = Vec2::Y * slot.y * f32::from(index);
            let area = Rect::from_corners(corner, corner + slot).inflate(-slot.x * 0.036);
            let style =
                if contents.is_spent { BlockStyle::Plain(Tint::Grey) } else { BlockStyle::of(dealt.letter, set) };
            painter.piece(area, set.get(dealt.letter), dealt.facing, slot.x * CELL_SHARE, style, *look);
        }
        commands
            .entity(entity)
            .insert(ImageNode::new(images.add(painter.into_image())).with_mode(NodeImageMode::Stretch));
    }
}
