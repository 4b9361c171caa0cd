//! What a review adds up to: the accuracy, what went well, and what cost most.

use super::Review;
use crate::{
    coach::{self, Judgement, Summary},
    rules::Tint,
    text::figures,
    theme::colours,
    ui::{Element, TextStyle, Ui, column, label, panel, row, spacer, text},
};

const ACCURACY_WIDTH: f32 = 232.0;
/// What the name and the figure of a theme take of its row, at most.
const WORDS_WIDTH: f32 = 360.0;
/// In a panel narrower than this, a theme's bar lies under its name.
const WIDE: f32 = 430.0;

pub(super) fn panels(ui: &Ui, review: &Review, width: f32) -> Element {
    let judgements: Vec<&Judgement> = review.pieces.iter().map(|piece| &piece.judgement).collect();
    let costs = theme_costs(ui, &judgements, width - ACCURACY_WIDTH - 12.0);
    row(12.0).align(bevy::ui::AlignItems::Stretch).children([accuracy(ui, review), costs])
}

fn accuracy(ui: &Ui, review: &Review) -> Element {
    let (Summary { accuracy, finesse, .. }, recent) = (Summary::of(&review.pieces), &review.recent_accuracies);
    let style = if review.is_complete { TextStyle::RESULT } else { TextStyle::RESULT.dim() };
    let figure = text(accuracy.map_or(figures::BLANK.into(), |accuracy| accuracy.to_string()), style);
    let usual = (!recent.is_empty()).then(|| {
        let mean = (recent.iter().sum::<u32>() as f32 / recent.len() as f32).round() as u32;
        ui.locale.with("review-recent", [("count", recent.len().into()), ("accuracy", mean.into())])
    });
    let finesse = finesse.map(|share| ui.locale.with("review-finesse-share", [("share", share.into())]));
    let notes = column(0.0).children(usual.into_iter().chain(finesse).map(|note| text(note, TextStyle::SMALL)));
    let strengths = coach::strengths(&review.pieces).into_iter().map(|strength| ui.locale.strength(strength));
    let strengths = strengths.map(|words| text(words, TextStyle::LABEL.coloured(ui.look.accent)));
    let top = [label(ui.text("review-accuracy")), row(10.0).children([figure, notes]), spacer()];
    panel(0.0).width(ACCURACY_WIDTH).padding(18.0, 13.0).children(top).children(strengths)
}

/// A panel of this width, with a bar for each of the themes that cost most.
pub fn theme_costs(ui: &Ui, judgements: &[&Judgement], width: f32) -> Element {
    let (costs, room) = (coach::costliest_themes(judgements.iter().copied()), width - 40.0);
    let panel = panel(6.0).width(width).padding(20.0, 13.0).child(label(ui.text("review-costs")));
    let (Some(&(_, highest)), Some(aim)) = (costs.first(), judgements.first().map(|first| first.aim)) else {
        let nothing =
            (!judgements.is_empty()).then(|| text(ui.text("review-no-costs"), TextStyle::BODY.dim()).wrapping());
        return panel.children(nothing);
    };
    panel.children(costs.into_iter().map(|(theme, cost)| {
        let bar = |longest: f32, height: f32| {
            row(0.0)
                .size((longest * cost / highest).max(height), height)
                .ground(ui.look.colour(Tint::Orange), height / 3.0)
        };
        let (name, cost) = (ui.locale.word("cost", theme.word()), ui.locale.loss(aim, cost));
        let cost = text(cost, TextStyle::SMALL);
        if room >= WIDE {
            let bar = row(0.0).width(room - WORDS_WIDTH).child(bar(room - WORDS_WIDTH, 12.0));
            row(0.0).height(26.0).children([
                row(0.0).width(250.0).child(text(name, TextStyle::BODY)),
                bar,
                spacer(),
                cost,
            ])
        } else {
            let name = text(name, TextStyle::SMALL.coloured(colours::TEXT));
            column(2.0).children([row(0.0).children([name, spacer(), cost]), bar(room, 6.0)])
        }
    }))
}
