//! A game's splits, its lost time and its plot, as the results and the Progress screen show them.

use bevy::prelude::*;

use crate::{
    progress::{Breakdown, Cause, Course, LostTime, Mark, Split},
    rules::Ticks,
    text::figures,
    theme::{Brush, colours},
    ui::{Element, TextStyle, Ui, column, label, row, spacer, text},
    view::hud::lead_in_words,
};

/// A cause that cost less than this is not worth a sentence.
const LEAST_COST: Ticks = 50;

fn colour_of(cause: Cause) -> Color {
    match cause {
        Cause::Misdrop => colours::ALARM,
        Cause::Pause => Color::srgb(0.68, 0.74, 1.0),
        Cause::Fault => Color::srgb(0.98, 0.6, 0.24),
    }
}

/// The split's mark, its value and its lead.
fn split_parts(ui: &Ui, course: Course, split: &Split, style: TextStyle) -> (Element, Element, Option<Element>) {
    let mark = match split.mark {
        Mark::Lines(lines) => ui.locale.with("count-lines", [("lines", lines.into())]),
        Mark::Garbage(rows) => ui.locale.with("split-rows", [("rows", rows.into())]),
        Mark::Time(time) => figures::time(time, 0),
    };
    let value = if course.counts_points() { figures::number(split.value) } else { figures::seconds(split.value, 2) };
    let lead = split.lead.map(|lead| lead_in_words(lead, 2));
    (
        text(mark, TextStyle::SMALL),
        text(value, style),
        lead.map(|(words, colour)| text(words, TextStyle::LABEL.coloured(colour))),
    )
}

/// The splits side by side. Where they do not all fit, the last ones are shown.
pub(super) fn splits_across(ui: &Ui, Breakdown { course, splits, .. }: &Breakdown, width: f32) -> Element {
    let each = if course.counts_points() { 260.0 } else { 208.0 };
    let shown = splits.iter().skip(splits.len().saturating_sub((width / each) as usize)).map(|split| {
        let (mark, value, lead) = split_parts(ui, *course, split, TextStyle::BUTTON);
        row(8.0).width((width / 4.0).max(each)).children([mark, value]).children(lead)
    });
    let none = splits.is_empty().then(|| text(ui.text("splits-none"), TextStyle::BODY.dim()));
    row(0.0).height(34.0).children(shown).children(none)
}

/// The splits one under another.
pub(super) fn splits_down(ui: &Ui, Breakdown { course, splits, .. }: &Breakdown) -> Option<Element> {
    let has_best = splits.iter().any(|split| split.lead.is_some());
    let (style, lead_width) = if course.counts_points() {
        (TextStyle::LABEL.coloured(colours::TEXT), 78.0)
    } else {
        (TextStyle::STRONG, 64.0)
    };
    let lines = splits.iter().map(|split| {
        let (mark, value, lead) = split_parts(ui, *course, split, style);
        let lead = has_best.then(|| row(0.0).width(lead_width).justify(JustifyContent::End).children(lead));
        row(0.0).height(23.0).children([mark, spacer(), value]).children(lead)
    });
    let heading = label(ui.text(if has_best { "splits-against-best" } else { "splits" }));
    (!splits.is_empty()).then(|| column(0.0).child(heading).children(lines))
}

fn count_in_words(ui: &Ui, lost: &LostTime) -> String {
    ui.locale.with(&format!("lost-{}", lost.cause), [("count", lost.pieces.len().into())])
}

/// The costliest cause, as a sentence.
pub(super) fn main_loss(ui: &Ui, breakdown: &Breakdown) -> Option<String> {
    let lost = breakdown.lost_time.first().filter(|lost| lost.cost >= LEAST_COST)?;
    let (cause, seconds) = (count_in_words(ui, lost), format!("{:.1}", f64::from(lost.cost) / 1000.0));
    Some(ui.locale.with(
        "lost-sentence",
        [("cause", cause.into()), ("seconds", seconds.into()), ("line", (lost.worst_at + 1).into())],
    ))
}

/// Each cause with its cost. The dots are the plot's key.
pub(super) fn losses(ui: &Ui, breakdown: &Breakdown) -> Option<Element> {
    let line = |lost: &LostTime| {
        let cost =
            ui.locale.with("lost-seconds", [("seconds", format!("{:.1}", f64::from(lost.cost) / 1000.0).into())]);
        let dot = column(0.0).size(9.0, 9.0).ground(colour_of(lost.cause), 5.0);
        let count = text(count_in_words(ui, lost), TextStyle::SMALL.coloured(colours::TEXT));
        row(7.0).height(23.0).children([dot, count, spacer(), text(cost, TextStyle::STRONG)])
    };
    let worst = breakdown.lost_time.first()?;
    let place = (worst.cost >= LEAST_COST).then(|| {
        let words = ui.locale.with(&format!("lost-worst-{}", worst.cause), [("line", (worst.worst_at + 1).into())]);
        text(words, TextStyle::SMALL).wrapping()
    });
    Some(column(0.0).child(label(ui.text("lost-time"))).children(breakdown.lost_time.iter().map(line)).children(place))
}

/// How far the game had come at each time, over the same for the best game, with a dot wherever time was lost.
pub(super) fn plot(ui: &Ui, breakdown: &Breakdown, size: Vec2) -> Element {
    let Breakdown { course, curve, best_curve, slips, .. } = breakdown;
    let time = curve.last().map_or(0, |end| end.0);
    // A best game that went on far longer is cut off, or this one would shrink to a corner.
    let best = || best_curve.iter().filter(|point| point.0 <= time.saturating_mul(2));
    let (time, distance) =
        curve.iter().chain(best()).fold((1, 1), |most, point| (most.0.max(point.0), most.1.max(point.1)));
    let picture = ui.picture(size, |painter| {
        let (scale, accent) = (ui.scale(), ui.look.accent);
        let area = painter.area().inflate(-4.0 * scale);
        let at = |&(x, y): &(Ticks, u64)| {
            area.min + area.size() * Vec2::new(x as f32 / time as f32, 1.0 - y as f32 / distance as f32)
        };
        for y in (0..=4_u8).map(|quarter| (area.min.y + area.height() * f32::from(quarter) / 4.0).round()) {
            painter.rect(Rect::new(area.min.x, y, area.max.x, y + 1.0), 0.0, colours::EDGE.with_alpha(0.5));
        }
        let shade = Brush::vertical(area.min.y, area.max.y, &[accent.with_alpha(0.22), accent.with_alpha(0.03)]);
        painter.polygon(curve.iter().map(at).chain(curve.last().map(|end| at(&(end.0, 0)))), shade);
        painter.line(best().map(at), 1.6 * scale, colours::GOLD);
        painter.line(curve.iter().map(at), 2.2 * scale, accent);
        for (cause, point) in slips.iter().filter(|(cause, _)| *cause == Cause::Fault) {
            let foot = at(&(point.0, 0));
            painter.line([foot, foot - Vec2::Y * 5.0 * scale], 1.5 * scale, colour_of(*cause));
        }
        for (cause, point) in slips.iter().filter(|(cause, _)| *cause != Cause::Fault) {
            painter.dot(at(point), 4.0 * scale, colours::WELL);
            painter.dot(at(point), 3.0 * scale, colour_of(*cause));
        }
    });
    let heading = match course {
        Course::Garbage(_) => "plot-garbage",
        course if course.counts_points() => "plot-score",
        _ => "plot-lines",
    };
    let key = (!best_curve.is_empty()).then(|| text(ui.text("plot-best"), TextStyle::LABEL.coloured(colours::GOLD)));
    column(2.0).children([row(0.0).children([label(ui.text(heading)), spacer()]).children(key), picture])
}
