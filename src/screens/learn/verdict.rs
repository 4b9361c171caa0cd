//! Says in words what the coach makes of one placement.

use bevy::prelude::*;

use crate::{
    coach::{Moment, Reviewed, Verdict},
    rules::{Facing, Letter, PieceSet, Tint},
    theme::{BlockStyle, colours},
    ui::{Element, TextStyle, Ui, label, panel, row, shorten, spacer, text},
};

pub(super) fn colour(ui: &Ui, verdict: Verdict) -> Color {
    match verdict {
        Verdict::Best => ui.look.accent,
        Verdict::Good => colours::TEXT,
        Verdict::Mistake => ui.look.colour(Tint::Orange),
        Verdict::Blunder => colours::ALARM,
    }
}

pub(super) fn is_roomy(ui: &Ui) -> bool {
    ui.content().x > 1050.0
}

/// What the placement lost, if it lost anything.
pub(super) fn cost(ui: &Ui, reviewed: &Reviewed) -> Option<String> {
    let judgement = Some(&reviewed.judgement).filter(|judgement| judgement.verdict != Verdict::Best)?;
    Some(ui.locale.with("review-cost", [("cost", judgement.cost(&ui.locale).into())]))
}

/// The verdict's badge, with a caption beside it.
pub(super) fn heading(ui: &Ui, reviewed: &Reviewed, caption: String) -> Element {
    let (verdict, theme) = (reviewed.verdict(), reviewed.judgement.theme);
    let is_missed = verdict.is_error() && theme.is_some_and(|theme| theme.is_missed_chance());
    let name = if is_missed { ui.text("verdict-missed") } else { ui.locale.word("verdict", verdict.word()) };
    let name = text(name, TextStyle::STRONG.coloured(colours::WELL));
    let badge = row(0.0).height(30.0).padding(14.0, 0.0).ground(colour(ui, verdict), 15.0).child(name);
    row(12.0).children([badge, text(caption, if is_roomy(ui) { TextStyle::BODY.dim() } else { TextStyle::SMALL })])
}

/// The verdict, why, and what would have been better.
pub(super) fn words(ui: &Ui, reviewed: &Reviewed, caption: String) -> Element {
    let (headline, is_roomy) = (reviewed.headline(&ui.locale), is_roomy(ui));
    let (room, plain) = if is_roomy { (830.0, TextStyle::BODY.dim()) } else { (560.0, TextStyle::SMALL) };
    let fits = |style: &TextStyle| shorten(&headline, *style, room) == headline;
    let large = [TextStyle::VALUE, TextStyle::BUTTON].into_iter().find(fits).unwrap_or(TextStyle::STRONG);
    let headline = text(headline, large).wrapping();
    let figures = reviewed.judgement.comparison(&ui.locale).filter(|_| !reviewed.judgement.is_as_good_as_best());
    let finesse = reviewed.finesse_note(&ui.locale).map(|note| text(note, TextStyle::SMALL.coloured(colours::GOLD)));
    let note = finesse.or_else(|| reviewed.advice(&ui.locale).map(|advice| text(advice, TextStyle::SMALL)));
    panel(3.0)
        .padding(20.0, 12.0)
        .children([heading(ui, reviewed, caption), headline])
        .children(figures.map(|figures| text(figures, plain).wrapping()))
        .child(spacer())
        .children(note.map(Element::wrapping))
}

/// The held piece, then the piece in play and the previews: all that the verdict took into account.
pub(super) fn pieces_in_sight(ui: &Ui, moment: &Moment) -> Element {
    let (set, cell) = (&moment.start.rules.pieces.set, if is_roomy(ui) { 9.0 } else { 7.0 });
    let held = moment.snapshot.state.hold.piece;
    let held = held.map(|held| [label(ui.text("hud-hold")), small_pieces(ui, set, vec![held], cell)]);
    let queue = [label(ui.text("review-queue")), small_pieces(ui, set, moment.queue(), cell)];
    row(6.0).children(held.into_iter().flatten()).children(queue)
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
