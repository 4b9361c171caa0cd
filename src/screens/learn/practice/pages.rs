//! The pages of the fumen that practice has open, and turning through them.

use bevy::prelude::*;

use super::{History, first_moment, go_to};
use crate::{
    position::Spot,
    record::fumen::FumenPage,
    rules::GridPos,
    ui::{Element, TextStyle, Ui, panel, shorten, stepped, takes_input, text},
};

/// A comment is cut to what fits in about this much of a line.
const COMMENT_WIDTH: f32 = 2300.0;
const LONG_COMMENT: usize = 90;

/// Like the history, it outlasts the screen.
#[derive(Resource, Default)]
pub struct OpenFumen {
    pages: Vec<FumenPage>,
    index: usize,
}

/// Puts the board at the first page. No pages close the fumen, and leave the board as it is.
pub(super) fn open(In(pages): In<Vec<FumenPage>>, mut fumen: ResMut<OpenFumen>, mut commands: Commands) {
    *fumen = OpenFumen { pages, index: 0 };
    commands.run_system_cached_with(turn, 0);
}

pub(super) fn turn(In(by): In<i32>, mut fumen: ResMut<OpenFumen>, mut commands: Commands) {
    if !fumen.pages.is_empty() {
        fumen.index = stepped(fumen.index, by, fumen.pages.len());
        commands.run_system_cached_with(go_to, first_moment(fumen.pages[fumen.index].diagram.clone()));
    }
}

impl OpenFumen {
    pub(super) fn has_pages_to_turn(&self) -> bool {
        self.pages.len() > 1
    }

    /// The cells of the page's piece, while the board has the page's field.
    pub(super) fn outline(&self, history: &History) -> Option<[GridPos; 4]> {
        let (page, present) = self.pages.get(self.index).zip(history.past.last())?;
        page.piece.filter(|_| page.diagram.blocks == present.snapshot.blocks).map(|(_, cells)| cells)
    }

    /// Whether a lock plays the page's piece, and another page follows.
    pub(super) fn leads_on(&self, history: &History, spot: Spot) -> bool {
        self.outline(history) == Some(spot.cells()) && self.index + 1 < self.pages.len()
    }

    pub(super) fn pager(&self, ui: &Ui) -> Option<Element> {
        let shown = format!("{} / {}", self.index + 1, self.pages.len());
        self.has_pages_to_turn().then(|| {
            ui.choice("fumen-page", ui.text("fumen-page"), &shown, 20.0 + 11.0 * shown.len() as f32, takes_input(turn))
        })
    }

    pub(super) fn comment(&self) -> Option<Element> {
        let comment = &self.pages.get(self.index).filter(|page| !page.comment.is_empty())?.comment;
        let style = if comment.len() > LONG_COMMENT {
            TextStyle::SMALL.coloured(crate::theme::colours::TEXT)
        } else {
            TextStyle::BODY
        };
        Some(panel(0.0).padding(20.0, 12.0).child(text(shorten(comment, style, COMMENT_WIDTH), style).wrapping()))
    }
}
