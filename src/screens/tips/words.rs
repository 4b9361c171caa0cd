//! The words of a beginner's review, and their two panels.

use bevy::prelude::*;

use crate::{
    coach::{BeginnerReview, Praise, Tip, TipMoment},
    rules::Action,
    store::settings::Command,
    text::{figures, locale::Locale},
    theme::colours,
    ui::{Element, TextStyle, Ui, column, label, panel, row, text},
};

const TICK_SIZE: f32 = 22.0;

fn praise_in_words(praise: Praise, locale: &Locale) -> String {
    match praise {
        Praise::Won => locale.text("praise-won"),
        Praise::Finished => locale.text("praise-finished"),
        Praise::Lines(lines) => locale.with("praise-lines", [("lines", lines.into())]),
        Praise::AtOnce(lines) => locale.with("praise-at-once", [("lines", lines.into())]),
        Praise::Recovered => locale.text("praise-recovered"),
        Praise::ClearsInARow(pieces) => locale.with("praise-clears-in-a-row", [("pieces", pieces.into())]),
        Praise::TidyPieces(pieces) => locale.with("praise-tidy-pieces", [("pieces", pieces.into())]),
        Praise::Minutes(minutes) => locale.with("praise-minutes", [("minutes", minutes.into())]),
        Praise::Pieces(pieces) => locale.with("praise-pieces", [("pieces", pieces.into())]),
    }
}

/// A tip's title, and the sentence that explains its picture.
fn tip_in_words(review: &BeginnerReview, locale: &Locale) -> [String; 2] {
    let fills_a_row = review.moment.as_ref().is_some_and(|moment| moment.full_rows.count() > 0);
    let (key, count) = match review.tip {
        Tip::Move => ("tip-move", 0),
        // The starred piece may lie over a gap which its own line then uncovers.
        Tip::Rotate if fills_a_row => ("tip-rotate-to-fill", 0),
        Tip::Rotate => ("tip-rotate", 0),
        Tip::FillLine { lines } => ("tip-fill-line", lines),
        Tip::StayLow { rows } => ("tip-stay-low", rows),
        Tip::LeaveNoGap { gaps } => ("tip-leave-no-gap", gaps),
        Tip::Drill => ("tip-drill", 0),
        Tip::FirstLine => ("tip-first-line", 0),
        Tip::MoreAtOnce { lines } => ("tip-more-at-once", lines),
        Tip::Faster => ("tip-faster", 0),
    };
    [locale.text(key), locale.with(&format!("{key}-about"), [("count", count.into())])]
}

/// When in the game a moment was.
pub(super) fn when(ui: &Ui, moment: &TipMoment) -> String {
    ui.locale.with("tip-moment", [("number", moment.number.into()), ("time", figures::time(moment.time, 0).into())])
}

fn card(ui: &Ui, heading: Element) -> Element {
    let (gap, ends) = if ui.is_short() { (3.0, 8.0) } else { (6.0, 12.0) };
    panel(gap).padding(14.0, ends).child(heading)
}

/// The first `most` of the things that went well. None if no piece was placed.
pub(super) fn went_well(ui: &Ui, review: &BeginnerReview, most: usize) -> Option<Element> {
    let line = |&praise: &Praise| {
        let words = column(0.0).share().child(text(praise_in_words(praise, &ui.locale), TextStyle::BODY).wrapping());
        row(8.0).align(AlignItems::Start).children([tick(ui), words])
    };
    let heading = label(ui.text("went-well"));
    (!review.praise.is_empty()).then(|| card(ui, heading).children(review.praise.iter().take(most).map(line)))
}

fn tick(ui: &Ui) -> Element {
    ui.picture(Vec2::splat(TICK_SIZE), |painter| {
        let size = painter.size().x;
        painter.dot(Vec2::splat(size / 2.0), 0.48 * size, ui.look.accent);
        let stroke = [(0.28, 0.52), (0.44, 0.68), (0.72, 0.36)].map(|(x, y)| Vec2::new(x, y) * size);
        painter.line(stroke, 0.13 * size, colours::WELL);
    })
}

/// The one thing to try, with the keys that it needs if the player has hardly used them.
pub(super) fn to_try(ui: &Ui, review: &BeginnerReview) -> Element {
    let [title, about] = tip_in_words(review, &ui.locale);
    let actions: &[Action] = match review.tip {
        Tip::Move => &[Action::Left, Action::Right],
        Tip::Rotate => &[Action::Cw, Action::Ccw],
        _ => &[],
    };
    let mut parts = Vec::new();
    for cap in actions.iter().filter_map(|&action| ui.caps(Command::Act(action)).into_iter().next()) {
        let before = ui.text(if parts.is_empty() { "tip-press" } else { "tip-or" });
        parts.extend([text(before, TextStyle::BODY.dim()), cap]);
    }
    let keys = (!parts.is_empty()).then(|| row(6.0).children(parts));
    let style = if ui.is_short() { TextStyle::STRONG } else { TextStyle::BUTTON };
    let words = [text(title, style.coloured(colours::GOLD)), text(about, TextStyle::BODY)];
    card(ui, label(ui.text("one-thing-to-try"))).children(words.map(Element::wrapping)).children(keys)
}
