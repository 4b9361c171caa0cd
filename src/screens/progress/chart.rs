//! The large chart: a dot for each game, the trend through them, and the best so far.

use std::{collections::HashSet, sync::Arc};

use bevy::prelude::*;
use jiff::civil::Date;

use super::axis::{Axis, Unit};
use crate::{
    app::frame::FrameSystems,
    platform::clock::now_utc,
    progress::{Metric, PastGame, Series, local_date},
    theme::{Painter, colours},
    ui::{Control, Element, Handler, TextStyle, Ui, column, row, text},
};

const TREND: Color = Color::srgb(0.68, 0.74, 1.0);
/// Of the games that fall in one cell of this grid, one is drawn. The others would lie under it.
const DOT_GRID: Vec2 = Vec2::new(150.0, 56.0);
/// Up to this many games are all drawn.
const MOST_UNTHINNED: usize = 1500;
const DATE_LABELS: usize = 5;
/// The least room between two dates, and between a value and the plot.
const LABEL_GAP: f32 = 10.0;
const DATES_HEIGHT: f32 = 22.0;
/// The room above the top line and under the bottom one, for their dots and labels.
const MARGIN: f32 = 10.0;
const CURSOR_SIZE: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_charts.in_set(FrameSystems::Show));
}

/// What the large chart draws, in a unit square whose y runs down.
///
/// The games stand side by side in their order. So a day of many games is wide, a break takes no room, and each game has
/// a place of its own to be picked at.
#[derive(Default, PartialEq)]
pub(super) struct Chart {
    /// How far down each game lies.
    depths: Vec<f32>,
    /// Each dot, and whether its game is ranked.
    dots: Vec<(Vec2, bool)>,
    trend: Vec<Vec2>,
    best: Vec<Vec2>,
    /// The depth and the label of each line of the scale.
    lines: Vec<(f32, String)>,
    dates: Vec<(f32, Date)>,
}

/// A node that shows a chart. It is painted only when this changes, and not whenever the cursor or the focus moves.
#[derive(Component, PartialEq)]
struct ChartPicture {
    chart: Arc<Chart>,
    pixels: UVec2,
    scale: f32,
}

/// How far across the chart the game at this place stands, from 0 to 1.
fn across(place: usize, count: usize) -> f32 {
    (place as f32 + 0.5) / count as f32
}

impl Chart {
    pub fn new(series: &Series, games: &[PastGame], unit: Unit) -> Self {
        let Some(range) = series.range() else { return default() };
        let axis = Axis::new(unit, range);
        let count = series.points.len();
        let depths: Vec<f32> = series.points.iter().map(|point| axis.depth(point.value)).collect();
        let mut filled = HashSet::new();
        let dots = series.points.iter().enumerate().filter_map(|(place, point)| {
            let dot = Vec2::new(across(place, count), depths[place]);
            let is_drawn = count <= MOST_UNTHINNED || filled.insert((dot * DOT_GRID).as_uvec2());
            is_drawn.then_some((dot, games[point.game].counts || unit.metric != Metric::Result))
        });
        let trend = series.trend();
        let first = across(0, count);
        let last = across(count - 1, count);
        let along = |step: usize| first.lerp(last, step as f32 / (trend.len() - 1) as f32);
        let ends = series.bests.iter().skip(1).map(|&(place, _)| across(place, count)).chain([1.0]);
        let best = series.bests.iter().zip(ends).flat_map(|(&(place, best), end)| {
            [across(place, count), end].map(|x| Vec2::new(x, axis.depth(best.value)))
        });
        let labelled = (0..DATE_LABELS).map(|label| (2 * label + 1) * count / (2 * DATE_LABELS));
        let mut dates: Vec<_> =
            labelled.map(|place| (across(place, count), local_date(games[series.points[place].game].date))).collect();
        dates.dedup_by_key(|(_, date)| *date);
        Self {
            dots: dots.collect(),
            trend: trend.iter().enumerate().map(|(step, &value)| Vec2::new(along(step), axis.depth(value))).collect(),
            best: best.collect(),
            lines: axis.lines(),
            dates,
            depths,
        }
    }

    /// The chart with its scales and its cursor. `pick` is given the share of the width at which it is pressed.
    pub fn element(self: &Arc<Self>, ui: &Ui, size: Vec2, cursor: usize, pick: Handler<f32>) -> Element {
        let value_width = self.lines.iter().map(|(_, label)| ui.width_of(label, TextStyle::SMALL)).fold(0.0, f32::max);
        let gutter = value_width + LABEL_GAP;
        let plot = size - Vec2::new(gutter, DATES_HEIGHT);
        let y = |depth: f32| MARGIN + depth * (plot.y - 2.0 * MARGIN);
        let values = self.lines.iter().map(|(depth, label)| {
            let label =
                row(0.0).size(value_width, 20.0).justify(JustifyContent::End).child(text(label, TextStyle::SMALL));
            label.floating(0.0, y(*depth) - 10.0)
        });
        let dates = self.date_labels(ui, plot.x).floating(gutter, plot.y);
        let picture = ChartPicture { chart: self.clone(), pixels: ui.pixels(plot), scale: ui.scale() };
        let picture = ui.canvas(ui.pixels(plot)).with(picture).control(Control::draggable(pick)).floating(gutter, 0.0);
        let at = Vec2::new(gutter + across(cursor, self.depths.len()) * plot.x, y(self.depths[cursor]));
        let hair = column(0.0).size(1.0, plot.y).ground(ui.look.accent.with_alpha(0.25), 0.0).floating(at.x - 0.5, 0.0);
        let ring =
            column(0.0).size(CURSOR_SIZE, CURSOR_SIZE).ground(Color::NONE, CURSOR_SIZE).edge(ui.look.accent, 2.5);
        let ring = ring.floating(at.x - CURSOR_SIZE / 2.0, at.y - CURSOR_SIZE / 2.0);
        column(0.0).size(size.x, size.y).children([hair, picture, ring]).children(values).child(dates)
    }

    /// The dates under a plot of this width. One that would touch the date before it is left out.
    fn date_labels(&self, ui: &Ui, width: f32) -> Element {
        let mut labels = row(0.0).size(width, DATES_HEIGHT);
        let mut free_from = f32::MIN;
        for &(x, date) in &self.dates {
            let words = short_date(ui, date);
            let label_width = ui.width_of(&words, TextStyle::SMALL);
            let left = (x * width - label_width / 2.0).min(width - label_width);
            if left >= free_from {
                free_from = left + label_width + LABEL_GAP;
                labels = labels.child(text(words, TextStyle::SMALL).floating(left, 2.0));
            }
        }
        labels
    }

    fn paint(&self, painter: &mut Painter, scale: f32) {
        let size = painter.size();
        let margin = MARGIN * scale;
        let at = |point: Vec2| Vec2::new(point.x * size.x, margin + point.y * (size.y - 2.0 * margin));
        for &(depth, _) in &self.lines {
            let y = at(Vec2::Y * depth).y.round();
            painter.rect(Rect::new(0.0, y, size.x, y + scale.round().max(1.0)), 0.0, colours::EDGE.with_alpha(0.45));
        }
        // The more games there are, the smaller and fainter each is.
        let crowding = ((self.depths.len() as f32).log10() - 1.0).clamp(0.0, 2.0) / 2.0;
        let radius = scale * 4.5.lerp(1.7, crowding);
        let colour = TREND.with_alpha(0.8.lerp(0.3, crowding));
        for &(dot, is_ranked) in &self.dots {
            if is_ranked {
                painter.dot(at(dot), radius, colour);
            } else {
                painter.ring(at(dot), radius, scale, colour);
            }
        }
        painter.line(self.trend.iter().copied().map(at), 2.8 * scale, TREND);
        painter.line(self.best.iter().copied().map(at), 2.4 * scale, colours::GOLD);
    }
}

/// A date in few letters, with the year only if it is not this one.
fn short_date(ui: &Ui, date: Date) -> String {
    if date.year() != local_date(now_utc()).year() {
        return date.to_string();
    }
    ui.locale.with("short-date", [("month", date.month().into()), ("day", date.day().into())])
}

fn paint_charts(
    charts: Query<(Entity, &ChartPicture), Changed<ChartPicture>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    for (entity, ChartPicture { chart, pixels, scale }) in &charts {
        let mut painter = Painter::new(*pixels);
        chart.paint(&mut painter, *scale);
        commands
            .entity(entity)
            .insert(ImageNode::new(images.add(painter.into_image())).with_mode(NodeImageMode::Stretch));
    }
}
