//! The three lines beside the field that name what the player has just done.

use bevy::prelude::*;

use super::Hud;
use crate::{
    rules::Tint,
    theme::colours,
    ui::{Element, TextStyle, column, live_text, set_text},
    view::call_outs::CallOut,
};

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct CallOutLine {
    board: Entity,
    /// The top line is 0.
    line: usize,
}

impl Hud<'_> {
    pub(super) fn call_outs(&self, [above, main, below]: [TextStyle; 3]) -> Element {
        let styles = [above.coloured(self.ui.look.colour(Tint::Purple)), main, below.coloured(colours::GOLD)];
        let line = |(line, style)| live_text(style).right().with(CallOutLine { board: self.board.entity, line });
        column(0.0).align(AlignItems::End).share().children(styles.into_iter().enumerate().map(line))
    }
}

pub(super) fn write_call_outs(mut lines: Query<(&CallOutLine, &mut Text)>, calls: Query<&CallOut>) {
    for (&CallOutLine { board, line }, text) in &mut lines {
        set_text(text, calls.get(board).map_or("", |call| [&call.above, &call.main, &call.below][line]));
    }
}
