//! The plot of a review: a bar for each piece's loss, and under it one for the time that the piece took.

use bevy::prelude::*;

use crate::{
    coach::Reviewed,
    screens::learn::verdict,
    theme::{Painter, colours},
    ui::Ui,
};

/// The share of the height that lies above the axis.
const LOSS_SHARE: f32 = 0.76;
/// A bar is never narrower than this. In a long game, it stands for the worst of several pieces.
const NARROWEST: f32 = 2.5;
const WIDEST: f32 = 14.0;
/// Bars are full at this many times the loss of a blunder, and at this many times the usual time of a piece.
const FULL_LOSS: f32 = 1.5;
const FULL_TIME: f32 = 4.0;

pub(super) struct Plot<'a> {
    pub pieces: &'a [Reviewed],
    pub total: usize,
    pub shown: usize,
}

impl Plot<'_> {
    pub fn paint(&self, painter: &mut Painter, ui: &Ui) {
        if self.pieces.is_empty() {
            return;
        }
        let (size, unit, total) = (painter.size(), ui.scale(), self.total.max(self.pieces.len()));
        let together = (total as f32 * NARROWEST * unit / size.x).ceil().max(1.0) as usize;
        let (pitch, axis) = (size.x * together as f32 / total as f32, (size.y * LOSS_SHARE).round());
        let width = (pitch * 0.72).min(WIDEST * unit);
        let middle = |bar: usize| (bar as f32 + 0.5) * pitch;
        let mut bar = |index: usize, width: f32, [top, bottom]: [f32; 2], colour: Color| {
            let area = Rect::new(middle(index) - width / 2.0, top, middle(index) + width / 2.0, bottom);
            painter.rect(area, (2.0 * unit).min(area.size().min_element() / 2.0), colour);
        };
        bar(self.shown / together, width + 5.0 * unit, [0.0, size.y], colours::TEXT.with_alpha(0.05));
        bar(self.shown / together, 1.5 * unit, [0.0, axis], colours::TEXT);

        let mut times: Vec<u32> = self.pieces.iter().map(Reviewed::thinking_time).collect();
        let usual_time = (*times.select_nth_unstable(self.pieces.len() / 2).1).max(1) as f32;
        for (index, pieces) in self.pieces.chunks(together).enumerate() {
            let Some(worst) = pieces.iter().max_by(|a, b| a.judgement.loss.total_cmp(&b.judgement.loss)) else {
                continue;
            };
            let share = (worst.judgement.loss / (FULL_LOSS * worst.judgement.aim.blunder_loss())).min(1.0);
            let colour = match worst.verdict() {
                verdict if verdict.is_error() => verdict::colour(ui, verdict),
                _ if worst.judgement.is_as_good_as_best() => ui.look.accent.with_alpha(0.6),
                _ => colours::GOLD,
            };
            bar(index, width, [axis - (share * (axis - 8.0 * unit)).max(1.5 * unit), axis], colour);
            let longest = pieces.iter().map(Reviewed::thinking_time).max().unwrap_or(0) as f32;
            let (top, share) = (axis + 3.0 * unit, (longest / (FULL_TIME * usual_time)).clamp(0.05, 1.0));
            bar(index, width, [top, top + share * (size.y - top)], colours::DIM.with_alpha(0.45));
        }
    }
}
