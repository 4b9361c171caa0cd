//! A board of a versus round: narrow panels, the meter of waiting rows, and attack figures.

use bevy::prelude::*;

use super::{Hud, part};
use crate::{
    game::{Clock, Incoming, Phase},
    rules::{GarbageQueue, Ticks},
    text::figures,
    theme::colours,
    ui::{Element, TextStyle, Ui, column, panel, row, spacer},
};

const PANEL_WIDTH: f32 = 96.0;
const METER_WIDTH: f32 = 8.0;
const GAP: f32 = 6.0;
/// Keeps the two boards' panels apart.
const MARGIN: f32 = 16.0;

impl<'a> Hud<'a> {
    pub fn in_versus(ui: &'a Ui<'a>, entity: Entity, room: Vec2) -> Self {
        let beside = 2.0 * PANEL_WIDTH + METER_WIDTH + 3.0 * GAP + MARGIN;
        Self { panel_width: PANEL_WIDTH, ..Self::in_area(ui, entity, room - Vec2::X * beside, room) }
    }

    /// `keys` is for one who watches.
    pub fn with_attack(&self, over_field: Option<Element>, keys: Option<Element>) -> Element {
        let height = self.well_size().y;
        let side = |align| column(8.0).size(PANEL_WIDTH, height).align(align);
        let figures =
            [self.attack_a_minute(), self.speed(TextStyle::BUTTON)].map(|figure| figure.align(AlignItems::End));
        let left = side(AlignItems::End)
            .children([self.hold(), self.call_outs([TextStyle::LABEL, TextStyle::STRONG, TextStyle::LABEL])])
            .children(figures);
        let right = side(AlignItems::Start).child(self.previews(height - 260.0));
        let right = right.children(keys.map(|keys| keys.width(PANEL_WIDTH))).children([
            spacer(),
            self.figure("hud-attack", TextStyle::BUTTON, |tally, _| figures::number(tally.attack)),
            self.figure("hud-time", TextStyle::BUTTON, |_, clock| figures::time(clock, 0)),
        ]);
        row(GAP).children([left, self.waiting_rows(height), self.well().children(over_field), right])
    }

    /// The well alone, where a menu has taken the panels' room. A finished round's figures lie over its top.
    pub fn with_totals(&self) -> Element {
        let figures =
            [self.attack_a_minute(), self.speed(TextStyle::BUTTON)].map(|figure| figure.align(AlignItems::Center));
        let totals = panel(0.0).across(20.0).padding(16.0, 8.0).children(figures);
        self.well()
            .justify(JustifyContent::Start)
            .padding(0.0, 12.0)
            .children(part::<Phase>(self.ui.world, self.entity).end().map(|_| totals))
    }

    fn attack_a_minute(&self) -> Element {
        self.figure("hud-attack-a-minute", TextStyle::BUTTON, |tally, clock| {
            format!("{:.1}", f64::from(tally.attack) * 60.0 / f64::from((clock / 1000).max(1)))
        })
    }

    /// Red for rows that the next lock would let in, and gold for those still on their way.
    fn waiting_rows(&self, height: f32) -> Element {
        let (board, cell, most) = (self.entity, self.well.cell as f32 / self.ui.scale, self.rules().height() as u32);
        let bar = |colour, rows: fn(&GarbageQueue, Ticks) -> u32| {
            let bar = column(0.0)
                .width(METER_WIDTH)
                .ground(colour, 3.0)
                .style(|node| (node.position_type, node.bottom) = (PositionType::Absolute, px(0)));
            bar.following(
                move |world| rows(part::<Incoming>(world, board), part::<Clock>(world, board).0).min(most),
                move |entity, &rows| {
                    entity.get_mut::<Node>().iter_mut().for_each(|node| node.height = px(rows as f32 * cell))
                },
            )
        };
        let bars = [bar(colours::GOLD, |incoming, _| incoming.rows()), bar(colours::ALARM, GarbageQueue::ready_rows)];
        column(0.0).size(METER_WIDTH, height).ground(colours::WELL, 3.0).children(bars)
    }
}
