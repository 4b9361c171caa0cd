//! The time of each hundred levels, against the player's best game.

use bevy::prelude::*;

use super::{Hud, lead_in_words};
use crate::{
    game::{Board, Grading, Stretch},
    play::BestSections,
    progress::Lead,
    rules::{LEVELS_A_SECTION, Rise},
    text::figures,
    theme::colours,
    ui::{Element, TextStyle, column, label, live_text, row, set_text, text},
};

const MOST_SECTIONS: usize = 10;

/// One cell of the table of sections.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct SectionText {
    board: Entity,
    index: usize,
    column: SectionColumn,
}

#[derive(Clone, Copy, PartialEq)]
enum SectionColumn {
    Time,
    Lead,
}

impl Hud<'_> {
    /// The table of sections. None in a mode that is not played by hundreds of levels.
    pub(super) fn sections(&self) -> Option<Element> {
        if self.rules().levels.rise != Rise::Pieces {
            return None;
        }
        let last = self.rules().goal.level()?;
        let firsts = (self.board.start.level..last).step_by(LEVELS_A_SECTION as usize).take(MOST_SECTIONS);
        let cell = |width: f32, content| row(0.0).width(width).justify(JustifyContent::End).child(content);
        let rows = firsts.enumerate().map(|(index, first)| {
            let value =
                |column| live_text(TextStyle::LABEL).with(SectionText { board: self.board.entity, index, column });
            row(0.0).height(19.0).children([
                cell(26.0, text(first.to_string(), TextStyle::SMALL)),
                cell(62.0, value(SectionColumn::Time)),
                cell(58.0, value(SectionColumn::Lead)),
            ])
        });
        Some(column(0.0).child(label(self.ui.text("hud-sections"))).children(rows))
    }
}

pub(super) fn write_sections(
    mut texts: Query<(&SectionText, &mut Text, &mut TextColor)>,
    boards: Query<(&Grading, Option<&BestSections>), With<Board>>,
) {
    for (&SectionText { board, index, column }, text, mut colour) in &mut texts {
        let Ok((grading, best)) = boards.get(board) else { continue };
        let (done, best) = (grading.sections.get(index), best.and_then(|best| best.0.get(index)));
        let is_in_play =
            index == grading.sections.len() && matches!(grading.stretch, Stretch::Climb | Stretch::PastCheckpoint);
        let (words, wanted) = match (column, done, best) {
            (SectionColumn::Time, Some(done), _) => (figures::time(done.time, 1), colours::TEXT),
            (SectionColumn::Time, None, _) if is_in_play => (figures::time(grading.section.time, 1), colours::GOLD),
            (SectionColumn::Lead, Some(done), Some(best)) => {
                lead_in_words(Lead::Millis(i64::from(best.time) - i64::from(done.time)), 1)
            }
            (SectionColumn::Lead, None, Some(best)) => (figures::time(best.time, 1), colours::DIM),
            _ => (String::new(), colours::DIM),
        };
        set_text(text, words);
        colour.set_if_neq(TextColor(wanted));
    }
}
