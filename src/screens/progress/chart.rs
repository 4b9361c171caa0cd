//! The large chart: a dot for each game, the trend through them, and the best so far.

use std::{collections::HashSet, sync::Arc};

use bevy::prelude::*;
use jiff::civil::Date;

use super::axis::{Axis, Unit};
use crate::{
    app::frame::FrameSystems,
    progress::{Metric, PastGame, Series, local_date},
    rules::Measure,
    theme::{Painter, colours},
    ui::{Control, Element, Handler, TextStyle, Ui, column, row, text},
};

const TREND: Color = Color::srgb(0.68, 0.74, 1.0);
/// Of the games that fall in one cell of this grid, one is drawn. The others would lie under it.
const DOT_GRID: Vec2 = Vec2::new(150.0, 56.0);
/// Up to this many games are all drawn.
const MOST_UNTHINNED: usize = 1500;
const DATE_LABELS: usize = 5;
const DATE_WIDTH: f32 = 96.0;
const DATES_HEIGHT: f32 = 22.0;
/// The room above the top line and under the bottom one, for their dots and labels.
const MARGIN: f32 = 10.0;
const CURSOR: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_charts.in_set(FrameSystems::Show));
}

/// Its points lie in a unit square, whose y runs down. The games stand side by side in their order, so a day of many
/// games is wide, a break takes no room, and each game has a place of its own to be picked at.
#[derive(Default, PartialEq)]
pub(super) struct Chart {
    /// The depth of every game.
    depths: Vec<f32>,
    /// Each dot, and whether its game is ranked.
    dots: Vec<(Vec2, bool)>,
    trend: Vec<Vec2>,
    best: Vec<Vec2>,
    lines: Vec<(f32, String)>,
    dates: Vec<(f32, Date)>,
}

/// The picture is painted only when this changes, and not each time that the cursor or the focus moves.
#[derive(Component, PartialEq)]
struct ChartPicture {
    chart: Arc<Chart>,
    pixels: UVec2,
    scale: f32,
}

fn across(place: usize, count: usize) -> f32 {
    (place as f32 + 0.5) / count as f32
}

impl Chart {
    pub fn new(series: &Series, games: &[PastGame], metric: Metric, measure: Measure) -> Self {
        let Some(range) = series.range() else { return default() };
        let (axis, count) = (Axis::new(Unit(metric, measure), range), series.points.len());
        let depths: Vec<f32> = series.points.iter().map(|point| axis.depth(point.value)).collect();
        let mut filled = HashSet::new();
        let dots = series.points.iter().enumerate().filter_map(|(place, point)| {
            let dot = Vec2::new(across(place, count), depths[place]);
            let is_drawn = count <= MOST_UNTHINNED || filled.insert((dot * DOT_GRID).as_uvec2());
            is_drawn.then_some((dot, games[point.game].counts || metric != Metric::Result))
        });
        let (trend, first, last) = (series.trend(), across(0, count), across(count - 1, count));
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

    /// With its scales. `pick` is given the share of the width at which the mouse is pressed.
    pub fn element(self: &Arc<Self>, ui: &Ui, size: Vec2, cursor: usize, pick: Handler<f32>) -> Element {
        let gutter = 12.0 + 8.0 * self.lines.iter().map(|(_, label)| label.len()).max().unwrap_or(0) as f32;
        let plot = size - Vec2::new(gutter, DATES_HEIGHT);
        let y = |depth: f32| MARGIN + depth * (plot.y - 2.0 * MARGIN);
        let values = self.lines.iter().map(|(depth, label)| {
            let label =
                row(0.0).size(gutter - 8.0, 20.0).justify(JustifyContent::End).child(text(label, TextStyle::SMALL));
            label.floating(0.0, y(*depth) - 10.0)
        });
        let mut free_from = f32::MIN;
        let dates = self.dates.iter().filter_map(|&(x, date)| {
            let left = (gutter + x * plot.x - DATE_WIDTH / 2.0).min(size.x - DATE_WIDTH);
            let label =
                row(0.0).size(DATE_WIDTH, DATES_HEIGHT).centred().child(text(short_date(ui, date), TextStyle::SMALL));
            let has_room = left >= free_from;
            free_from = if has_room { left + DATE_WIDTH * 0.85 } else { free_from };
            has_room.then(|| label.floating(left, plot.y))
        });
        let picture = ChartPicture { chart: self.clone(), pixels: ui.pixels(plot), scale: ui.scale() };
        let picture = ui.canvas(ui.pixels(plot)).with(picture).control(Control::draggable(pick)).floating(gutter, 0.0);
        let at = Vec2::new(gutter + across(cursor, self.depths.len()) * plot.x, y(self.depths[cursor]));
        let hair = column(0.0).size(1.0, plot.y).ground(ui.look.accent.with_alpha(0.25), 0.0).floating(at.x - 0.5, 0.0);
        let ring = column(0.0).size(CURSOR, CURSOR).ground(Color::NONE, CURSOR).edge(ui.look.accent, 2.5);
        let ring = ring.floating(at.x - CURSOR / 2.0, at.y - CURSOR / 2.0);
        column(0.0).size(size.x, size.y).children([hair, picture, ring]).children(values).children(dates)
    }

    fn paint(&self, painter: &mut Painter, scale: f32) {
        let (size, margin) = (painter.size(), MARGIN * scale);
        let at = |point: Vec2| Vec2::new(point.x * size.x, margin + point.y * (size.y - 2.0 * margin));
        for &(depth, _) in &self.lines {
            let y = at(Vec2::Y * depth).y.round();
            painter.rect(Rect::new(0.0, y, size.x, y + scale.round().max(1.0)), 0.0, colours::EDGE.with_alpha(0.45));
        }
        // The more games there are, the smaller and fainter each is.
        let crowding = ((self.depths.len() as f32).log10() - 1.0).clamp(0.0, 2.0) / 2.0;
        let (radius, colour) = (scale * 4.5.lerp(1.7, crowding), TREND.with_alpha(0.8.lerp(0.3, crowding)));
        for &(dot, is_ranked) in &self.dots {
            match is_ranked {
                true => painter.dot(at(dot), radius, colour),
                false => painter.ring(at(dot), radius, scale, colour),
            }
        }
        painter.line(self.trend.iter().copied().map(at), 2.8 * scale, TREND);
        painter.line(self.best.iter().copied().map(at), 2.4 * scale, colours::GOLD);
    }
}

/// With the year only if it is not this one.
fn short_date(ui: &Ui, date: Date) -> String {
    if date.year() != local_date(jiff::Timestamp::now()).year() {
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
