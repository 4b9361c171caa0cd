//! The graph of a reviewed game.

use bevy::prelude::*;

use crate::theme::{Painter, colours};

/// The field's standing after each piece, with a dot for each error.
pub(super) struct Plot {
    pub points: Vec<(u8, Option<Color>)>,
    pub total: usize,
    pub shown: usize,
    pub scale: f32,
    pub accent: Color,
}

impl Plot {
    pub fn paint(&self, painter: &mut Painter) {
        let (dot, bottom) = (6.0 * self.scale, painter.size().y);
        let area = painter.area().inflate(-dot);
        let x = |index: usize| area.min.x + area.width() * index as f32 / self.total.saturating_sub(1).max(1) as f32;
        let point =
            |index: usize| Vec2::new(x(index), area.max.y - area.height() * f32::from(self.points[index].0) / 100.0);
        let Some(last) = self.points.len().checked_sub(1) else { return };
        let floor = [last, 0].map(|index| Vec2::new(x(index), bottom));
        painter.polygon((0..=last).map(point).chain(floor), self.accent.with_alpha(0.18));
        painter.line((0..=last).map(point), 2.0 * self.scale, self.accent);
        painter.line([0.0, bottom].map(|y| Vec2::new(x(self.shown), y)), self.scale, colours::DIM);
        painter.dot(point(self.shown), dot * 0.7, colours::TEXT);
        for (index, colour) in self.points.iter().enumerate().filter_map(|(index, point)| Some((index, point.1?))) {
            painter.dot(point(index), dot, colour);
        }
    }
}
