//! The lead on the player's best game.

use bevy::prelude::*;

use super::Hud;
use crate::{
    play::Race,
    progress::Lead,
    text::figures,
    theme::colours,
    ui::{Element, TextStyle, column, label, live_text, set_text},
};

/// The text that shows this board's lead.
#[derive(Component, PartialEq)]
pub(super) struct LeadText(Entity);

/// A lead as a clock or a scoreboard shows it: less time and more points are good. The colour says the same.
pub fn lead_in_words(lead: Lead, decimals: usize) -> (String, Color) {
    let sign = |difference: i64| if difference < 0 { '−' } else { '+' };
    let words = match lead {
        Lead::Millis(0) | Lead::Points(0) => return ("±0".into(), colours::DIM),
        Lead::Millis(ahead) => format!("{}{}", sign(-ahead), figures::seconds(ahead.unsigned_abs(), decimals)),
        Lead::Points(ahead) => format!("{}{}", sign(ahead), figures::number(ahead.unsigned_abs())),
    };
    (words, if lead.is_ahead() { colours::ACCENT } else { colours::ALARM })
}

impl Hud<'_> {
    pub(super) fn lead(&self) -> Option<Element> {
        let value = live_text(TextStyle::VALUE).with(LeadText(self.board.entity));
        self.board.has_lead.then(|| column(0.0).children([label(self.ui.text("hud-lead")), value]))
    }
}

pub(super) fn write_leads(mut texts: Query<(&LeadText, &mut Text, &mut TextColor)>, races: Query<&Race>) {
    for (&LeadText(board), text, mut colour) in &mut texts {
        let lead = races.get(board).ok().and_then(|race| race.lead);
        let (words, wanted) = lead.map_or((figures::BLANK.into(), colours::DIM), |lead| lead_in_words(lead, 1));
        set_text(text, words);
        colour.set_if_neq(TextColor(wanted));
    }
}
