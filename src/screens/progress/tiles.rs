//! The small charts under the large one, each with a figure's recent level and its change.

use bevy::prelude::*;

use super::axis::Unit;
use crate::{
    progress::{Metric, Series},
    rules::Measure,
    text::figures,
    theme::{Brush, colours},
    ui::{Control, Element, Handler, TextStyle, Ui, label, row, spacer, text},
};

const SPARK_POINTS: usize = 28;
/// A narrower tile has smaller digits.
const ROOMY: f32 = 136.0;

pub(super) struct Tile {
    pub metric: Metric,
    recent: Option<f64>,
    /// The change over the period, and whether it is for the better.
    change: Option<(f64, bool)>,
    spark: Vec<f64>,
}

impl Tile {
    pub fn new(metric: Metric, series: &Series) -> Self {
        let change = series.change().map(|change| (change, series.is_better(change)));
        Self { metric, recent: series.recent(), change, spark: series.averaged(SPARK_POINTS) }
    }

    pub fn element(&self, ui: &Ui, size: Vec2, press: Handler) -> Element {
        let (unit, is_roomy) = (Unit(self.metric, Measure::Nothing), size.x >= ROOMY);
        let (padding, style) = if is_roomy { (12.0, TextStyle::VALUE) } else { (8.0, TextStyle::BUTTON) };
        let value =
            self.recent.map_or_else(|| text(figures::BLANK, style.dim()), |value| text(unit.write(value), style));
        let change = self.change.and_then(|(change, is_better)| {
            let colour = if is_better { colours::ACCENT } else { colours::ALARM };
            Some(text(unit.write_change(change)?, TextStyle::LABEL.coloured(colour)))
        });
        let parts = [
            label(unit.name(ui)),
            row(0.0).height(34.0).children([value, spacer()]).children(change),
            sparkline(ui, Vec2::new(size.x - 2.0 * padding, size.y - 70.0), &self.spark),
        ];
        let card = ui.card(Control::new(&format!("tile-{}", self.metric), press));
        upright(card, 0.0).size(size.x, size.y).padding(padding, 9.0).children(parts)
    }
}

/// Makes a card lay its content out from the top down.
pub(super) fn upright(card: Element, gap: f32) -> Element {
    card.style(|node| (node.flex_direction, node.row_gap) = (FlexDirection::Column, px(gap))).align(AlignItems::Stretch)
}

/// A line with no scales. With fewer than two values it is empty.
pub(super) fn sparkline(ui: &Ui, size: Vec2, values: &[f64]) -> Element {
    ui.picture(size, |painter| {
        let (area, bottom, accent) = (painter.area().inflate(-3.0 * ui.scale()), painter.size().y, ui.look.accent);
        let (low, high) =
            values.iter().fold((f64::MAX, f64::MIN), |(low, high), &value| (low.min(value), high.max(value)));
        let point = |(index, value): (usize, &f64)| {
            let depth = if high > low { (high - value) / (high - low) } else { 0.5 };
            area.min + area.size() * Vec2::new(index as f32 / (values.len() - 1) as f32, depth as f32)
        };
        if values.len() > 1 {
            let (points, floor) =
                (|| values.iter().enumerate().map(point), [area.max.x, area.min.x].map(|x| Vec2::new(x, bottom)));
            painter.polygon(
                points().chain(floor),
                Brush::vertical(0.0, bottom, &[accent.with_alpha(0.14), accent.with_alpha(0.0)]),
            );
            painter.line(points(), 2.0 * ui.scale(), accent);
        }
    })
}
