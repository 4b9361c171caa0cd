//! The plot of a review: a bar for each piece's loss, and under it one for the time that the piece took.

use bevy::prelude::*;

use super::ReviewAction;
use crate::{
    coach::{Aim, CursorMove, GameReview, Reviewed},
    screens::learn::verdict,
    theme::{Painter, colours},
    ui::{Control, Element, TextStyle, Ui, action, label, panel, row, spacer, text},
};

/// The room that the panel's heading takes above the bars.
const HEADING_HEIGHT: f32 = 22.0;
/// A panel that is lower than this has thin edges, to leave room for the bars.
const ROOMY_HEIGHT: f32 = 100.0;
/// The share of the height that lies above the axis.
const LOSS_SHARE: f32 = 0.76;
/// A bar is never narrower than this. In a long game, it stands for the worst of several pieces.
const NARROWEST: f32 = 2.5;
const WIDEST: f32 = 14.0;
/// Bars are full at this many times the loss of a blunder, and at this many times the usual time of a piece.
const FULL_LOSS: f32 = 1.5;
const FULL_TIME: f32 = 4.0;

/// A panel of this size. Dragging along it moves the cursor.
pub(super) fn plot(ui: &Ui, review: &GameReview, size: Vec2) -> Element {
    let padding = if size.y >= ROOMY_HEIGHT { Vec2::new(20.0, 11.0) } else { Vec2::new(14.0, 4.0) };
    let inside = size - 2.0 * padding - Vec2::Y * HEADING_HEIGHT;
    let seek = action(|share| ReviewAction::Move(CursorMove::ToShare(share)));
    let bars = ui.picture(inside, |painter| paint_bars(painter, ui, review)).control(Control::draggable(seek));

    let title = ui.locale.word("review-plot", Aim::of(review.record().rules()).word());
    let legend = ui.text("review-times");
    let has_legend = ui.width_of(&title, TextStyle::LABEL) + ui.width_of(&legend, TextStyle::SMALL) + 16.0 <= inside.x;
    let legend = has_legend.then(|| text(legend, TextStyle::SMALL));
    let heading = row(8.0).children([label(title), spacer()]).children(legend);
    panel(2.0).height(size.y).padding(padding.x, padding.y).children([heading, bars])
}

fn paint_bars(painter: &mut Painter, ui: &Ui, review: &GameReview) {
    let pieces = &review.shown().pieces;
    if pieces.is_empty() {
        return;
    }
    let size = painter.size();
    let unit = ui.scale();
    let total = review.shown().placed.max(pieces.len()) as f32;
    let pieces_a_bar = (total * NARROWEST * unit / size.x).ceil().max(1.0) as usize;
    let pitch = size.x * pieces_a_bar as f32 / total;
    let axis = (size.y * LOSS_SHARE).round();
    let width = (pitch * 0.72).min(WIDEST * unit);
    let mut paint_bar = |index: usize, width: f32, [top, bottom]: [f32; 2], colour: Color| {
        let middle = (index as f32 + 0.5) * pitch;
        let area = Rect::new(middle - width / 2.0, top, middle + width / 2.0, bottom);
        painter.rect(area, (2.0 * unit).min(area.size().min_element() / 2.0), colour);
    };

    let cursor = review.piece_index() / pieces_a_bar;
    paint_bar(cursor, width + 5.0 * unit, [0.0, size.y], colours::TEXT.with_alpha(0.05));
    paint_bar(cursor, 1.5 * unit, [0.0, axis], colours::TEXT);

    let full_time = FULL_TIME * median_time(pieces);
    let tallest_loss = axis - (8.0 * unit).min(0.1 * axis);
    let times_top = axis + 3.0 * unit;
    for (index, group) in pieces.chunks(pieces_a_bar).enumerate() {
        let Some(worst) = group.iter().max_by(|a, b| a.judgement.loss.total_cmp(&b.judgement.loss)) else { continue };
        let loss = (worst.judgement.loss / (FULL_LOSS * worst.judgement.aim.blunder_loss())).min(1.0);
        paint_bar(index, width, [axis - (loss * tallest_loss).max(1.5 * unit), axis], loss_colour(ui, worst));

        let longest = group.iter().map(Reviewed::thinking_time).max().unwrap_or(0) as f32;
        let time = (longest / full_time).clamp(0.05, 1.0);
        paint_bar(index, width, [times_top, times_top + time * (size.y - times_top)], colours::DIM.with_alpha(0.45));
    }
}

/// The usual time of one of these pieces, of which there is at least one. It is never zero.
fn median_time(pieces: &[Reviewed]) -> f32 {
    let mut times: Vec<u32> = pieces.iter().map(Reviewed::thinking_time).collect();
    let (_, median, _) = times.select_nth_unstable(pieces.len() / 2);
    (*median).max(1) as f32
}

fn loss_colour(ui: &Ui, piece: &Reviewed) -> Color {
    if piece.verdict().is_error() {
        verdict::colour(ui, piece.verdict())
    } else if piece.judgement.is_as_good_as_best() {
        ui.look.accent.with_alpha(0.6)
    } else {
        colours::GOLD
    }
}
