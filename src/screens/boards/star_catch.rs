//! The words over the well of a player who is out and catching stars.

use bevy::prelude::*;

use super::RoundLayout;
use crate::{
    app::frame::FrameSystems,
    play::StarCatch,
    theme::colours,
    ui::{Element, Entrance, TextStyle, column, live_text, panel, set_text, text},
    view::hud::ShownBoardItem,
};

/// A narrower well has room only for the count.
const LEAST_WORDS_WIDTH: f32 = 150.0;
/// In a narrower well the rules would cover half of the game.
const LEAST_RULES_WIDTH: f32 = 215.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, write_counts.in_set(FrameSystems::Show));
}

/// The text that counts the stars of this board.
#[derive(Component, PartialEq)]
struct StarCount(Entity);

impl RoundLayout<'_> {
    /// What the game is, and how many stars have been caught. None unless the board's player is catching them.
    pub(super) fn star_count(&self, board: &ShownBoardItem, well_width: f32) -> Option<Element> {
        self.world.get::<StarCatch>(board.entity)?;
        let ui = self.ui;
        let count = |style: TextStyle| live_text(style.coloured(colours::GOLD)).with(StarCount(board.entity));
        let line = |words: String, style: TextStyle| text(words, style).wrapping().centre_lines();
        let sign = panel(0.0).align(AlignItems::Center).padding(6.0, 4.0);
        let sign = if well_width < LEAST_WORDS_WIDTH {
            sign.child(count(TextStyle::LABEL))
        } else {
            let for_team = (self.record.side_of(*board.index).len() > 1)
                .then(|| ui.locale.with("catch-stars-team", [("count", StarCatch::STARS_A_CHEER.into())]));
            let rules = [ui.text("catch-stars-about")].into_iter().chain(for_team);
            let rules = if well_width < LEAST_RULES_WIDTH { Vec::new() } else { rules.collect() };
            sign.width(well_width - 20.0)
                .children([line(ui.text("catch-stars"), TextStyle::STRONG), count(TextStyle::VALUE)])
                .children(rules.into_iter().map(|words| line(words, TextStyle::SMALL)))
        };
        Some(column(0.0).covering().align(AlignItems::Center).padding(0.0, 10.0).child(sign.with(Entrance::RISE)))
    }
}

fn write_counts(mut texts: Query<(&StarCount, &mut Text)>, games: Query<&StarCatch>) {
    for (&StarCount(board), text) in &mut texts {
        if let Ok(game) = games.get(board) {
            set_text(text, format!("★ {}", game.caught));
        }
    }
}
