//! Shows one judged placement: on its field, and in words.

use bevy::prelude::*;

use super::pictures::{FIELD, Grid};
use crate::{
    coach::{Reviewed, Verdict},
    rules::{Facing, GridPos, Letter, PieceSet, Tint},
    theme::{BlockStyle, colours},
    ui::{Element, TextStyle, Ui, label, panel, row, spacer, text},
};

/// A placement above the field is drawn too, up to here.
const MOST_ROWS: u32 = 24;

pub(super) fn colour(ui: &Ui, verdict: Verdict) -> Color {
    match verdict {
        Verdict::Best => ui.look.accent,
        Verdict::Good => colours::TEXT,
        Verdict::Mistake => ui.look.colour(Tint::Orange),
        Verdict::Blunder => colours::ALARM,
    }
}

/// The field as it stood, dimmed, with the piece as played and the coach's place in outline.
pub(super) fn field(ui: &Ui, reviewed: Option<&Reviewed>) -> Element {
    let (look, height) = (*ui.look, ui.content().y);
    let whole = Grid::fitting(ui, height, FIELD.y);
    let frame = row(0.0).size(whole.pixels().x / ui.scale(), height).centred();
    let Some(reviewed) = reviewed else {
        return frame.child(ui.picture(whole.pixels() / ui.scale(), move |painter| {
            _ = painter.well(FIELD, whole.cell, colours::EDGE, look)
        }));
    };
    let (rules, verdict) = (reviewed.moment.start.rules.clone(), reviewed.verdict());
    let played: Vec<GridPos> = rules.cells(reviewed.lock.placement).collect();
    let best = reviewed.judgement.best.spot.cells();
    let top = played.iter().chain(&best).map(|cell| cell.y.unsigned_abs() + 1).max().unwrap_or(0);
    let (grid, mark) = (Grid::fitting(ui, height, top.clamp(FIELD.y, MOST_ROWS)), colour(ui, verdict));
    frame.child(ui.picture(grid.pixels() / ui.scale(), move |painter| {
        let blocks = &reviewed.moment.snapshot.blocks;
        grid.paint_field(painter, blocks, &rules.pieces.set, look);
        for &(pos, _) in blocks.iter().filter(|(pos, _)| pos.y < grid.rows as i32) {
            painter.rect(grid.rect(pos), 0.0, colours::WELL.with_alpha(0.45));
        }
        for &pos in &played {
            painter.block(grid.rect(pos), BlockStyle::of(reviewed.lock.placement.letter, &rules.pieces.set), look);
            grid.frame(painter, pos, 0.0, mark);
        }
        if verdict != Verdict::Best {
            grid.outline(painter, &best, look.accent);
        }
        for &pos in reviewed.covered.iter().filter(|_| verdict.is_error()) {
            grid.cross(painter, pos, mark);
        }
    }))
}

fn is_roomy(ui: &Ui) -> bool {
    ui.content().x > 1050.0
}

/// The verdict, why, and what would have been better.
pub(super) fn words(ui: &Ui, reviewed: &Reviewed, caption: String) -> Element {
    let verdict = reviewed.verdict();
    let name = text(ui.locale.word("verdict", verdict.word()), TextStyle::STRONG.coloured(colours::WELL));
    let badge = row(0.0).height(30.0).padding(16.0, 0.0).ground(colour(ui, verdict), 15.0).child(name);
    let top =
        row(14.0).children([badge, text(caption, TextStyle::BODY.dim()), spacer(), pieces_in_sight(ui, reviewed)]);
    let headline =
        text(reviewed.headline(&ui.locale), if is_roomy(ui) { TextStyle::VALUE } else { TextStyle::BUTTON }).wrapping();
    let advice = reviewed.advice(&ui.locale).map(|advice| text(advice, TextStyle::BODY.dim()).wrapping());
    let finesse =
        reviewed.finesse_note(&ui.locale).map(|note| text(note, TextStyle::SMALL.coloured(colours::GOLD)).wrapping());
    panel(6.0).padding(24.0, 16.0).children([top, headline]).children(advice).children(finesse)
}

/// The held piece, then the piece in play and the previews: all that the verdict took into account.
fn pieces_in_sight(ui: &Ui, reviewed: &Reviewed) -> Element {
    let (moment, is_roomy) = (&reviewed.moment, is_roomy(ui));
    let set = &moment.start.rules.pieces.set;
    let held = moment
        .snapshot
        .state
        .hold
        .piece
        .map(|held| [label(ui.text("hud-hold")), small_pieces(ui, set, vec![held], 7.0)]);
    let mut queue = moment.queue();
    queue.truncate(if is_roomy { queue.len() } else { 2 });
    let queue = [label(ui.text("review-queue")), small_pieces(ui, set, queue, 7.0)];
    row(6.0).children(held.filter(|_| is_roomy).into_iter().flatten()).children(queue)
}

/// Side by side, with cells of this size.
pub(super) fn small_pieces(ui: &Ui, set: &PieceSet, letters: Vec<Letter>, cell: f32) -> Element {
    let (set, look, scale, slot) = (set, *ui.look, ui.scale(), Vec2::new(4.5, 2.5) * cell);
    ui.picture(slot * Vec2::new(letters.len() as f32, 1.0), move |painter| {
        for (&letter, index) in letters.iter().zip(0_u8..) {
            let corner = Vec2::X * slot.x * scale * f32::from(index);
            let area = Rect::from_corners(corner, corner + slot * scale);
            painter.piece(area, set.get(letter), Facing::North, cell * scale, BlockStyle::of(letter, set), look);
        }
    })
}
