//! The back-to-back count, with the surge that the chain holds.

use bevy::prelude::*;

use super::Hud;
use crate::{
    game::{Board, Clock, Tally},
    theme::colours,
    ui::{Element, TextStyle, backing, column, label, live_text, row, set_fill, set_text},
    view::effects::{GOLD, surge_colour},
};

const PANEL_HEIGHT: f32 = 50.0;
const BADGE_HEIGHT: f32 = 22.0;
/// The badge is round in the corner of a well, and this wide on the panel.
const WIDE_BADGE: f32 = 36.0;
const METER_HEIGHT: f32 = 3.0;

/// The text that counts a board's back-to-back clears.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct ChainCount(Entity);

/// The bar that fills as a board's chain nears a surge.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(BackgroundColor)]
pub(super) struct ChargeMeter(Entity);

/// The badge that shows while a board holds a surge. Its child is the text, with the surge's rows.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(BackgroundColor, Outline)]
pub(super) struct SurgeBadge(Entity);

impl Hud<'_> {
    pub(super) fn has_surge(&self) -> bool {
        self.rules().attack.surge_length().is_some() && !self.rules().attack.race
    }

    /// The count on a panel as high as a chip. Where the rules have a surge, its badge stands beside the count.
    pub(super) fn back_to_back_panel(&self, width: f32) -> Element {
        let count = live_text(TextStyle::STRONG.lettered(self.ui.look.theme.lettering));
        let figure =
            column(0.0).children([label(self.ui.text("hud-chain")), count.with(ChainCount(self.board.entity))]);
        let panel = backing(0.0).size(width, PANEL_HEIGHT).padding(6.0, 2.0).child(figure);
        if !self.has_surge() {
            return panel.justify(JustifyContent::Center);
        }
        let fill = row(0.0).height(METER_HEIGHT).with(ChargeMeter(self.board.entity));
        let meter = column(0.0).height(METER_HEIGHT).ground(colours::EDGE, 0.0).child(fill);
        let badge = self.badge(WIDE_BADGE, TextStyle::STRONG).floating(width - WIDE_BADGE - 7.0, 19.5);
        panel.children([meter, badge])
    }

    /// The badge alone, in a corner of the well, for a board with no room for the panel.
    pub(super) fn surge_in_corner(&self) -> Option<Element> {
        let left = self.well_size().x - BADGE_HEIGHT - 3.0;
        self.has_surge().then(|| self.badge(BADGE_HEIGHT, TextStyle::LABEL).floating(left, 3.0))
    }

    fn badge(&self, width: f32, style: TextStyle) -> Element {
        let badge = row(0.0).size(width, BADGE_HEIGHT).centred().style(|node| node.border_radius = BorderRadius::MAX);
        badge.with(SurgeBadge(self.board.entity)).child(live_text(style.coloured(colours::WELL)))
    }
}

pub(super) fn write_chains(mut counts: Query<(&ChainCount, &mut Text, &mut TextColor)>, boards: Query<&Tally>) {
    for (&ChainCount(board), text, mut colour) in &mut counts {
        let Ok(tally) = boards.get(board) else { continue };
        // One difficult clear is no back-to-back yet, but the next will be, so the count is lit.
        let wanted = if tally.chain.difficult > 0 { GOLD } else { colours::DIM };
        set_text(text, format!("×{}", tally.chain.difficult.saturating_sub(1)));
        colour.set_if_neq(TextColor(wanted));
    }
}

pub(super) fn fill_charge_meters(
    mut meters: Query<(&ChargeMeter, &mut Node, &mut BackgroundColor)>,
    boards: Query<(&Board, &Tally, &Clock)>,
) {
    for (&ChargeMeter(board), node, mut ground) in &mut meters {
        let Ok((board, tally, clock)) = boards.get(board) else { continue };
        let Some(length) = board.rules.attack.surge_length() else { continue };
        let rows = board.rules.attack.surge_at(tally.chain, clock.0);
        set_fill(node, tally.chain.difficult as f32 / length as f32);
        ground.set_if_neq(BackgroundColor(if rows > 0 { surge_colour(rows) } else { GOLD }));
    }
}

pub(super) fn light_surges(
    mut badges: Query<(&SurgeBadge, &Children, &mut Visibility, &mut BackgroundColor, &mut Outline)>,
    mut texts: Query<&mut Text>,
    boards: Query<(&Board, &Tally, &Clock)>,
) {
    for (&SurgeBadge(board), children, mut visibility, mut ground, mut outline) in &mut badges {
        let Ok((board, tally, clock)) = boards.get(board) else { continue };
        let rows = board.rules.attack.surge_at(tally.chain, clock.0);
        visibility.set_if_neq(if rows > 0 { Visibility::Inherited } else { Visibility::Hidden });
        ground.set_if_neq(BackgroundColor(surge_colour(rows)));
        outline.set_if_neq(Outline::new(px(2), px(0), surge_colour(rows).with_alpha(0.3)));
        if let Ok(text) = texts.get_mut(children[0]) {
            set_text(text, if rows > 0 { rows.min(99).to_string() } else { String::new() });
        }
    }
}
