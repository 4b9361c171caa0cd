//! The frame of a page that is mostly a field. It never scrolls, and gives up its heading's room when it must.

use bevy::prelude::*;

use crate::{
    theme::colours,
    ui::{Element, TextStyle, Ui, column, row, text},
};

/// A lower page has no room for a heading over the field.
const LOW: f32 = 600.0;
const SMALL_HEADING_HEIGHT: f32 = 40.0;
const MARGIN: f32 = 8.0;

/// Whether the page is a phone's or a television's, where words and gaps are smaller.
pub(super) fn is_cramped(ui: &Ui) -> bool {
    ui.is_narrow() || is_low(ui)
}

fn is_low(ui: &Ui) -> bool {
    ui.size().y < LOW
}

/// A heading, and where it stands on this page: over the field, or at the top of the column beside it.
pub(super) struct FieldFrame {
    pub heading: String,
    pub subheading: String,
}

impl FieldFrame {
    /// The room for the field and what stands beside it or under it.
    pub fn room(ui: &Ui) -> Vec2 {
        let height = if is_low(ui) {
            ui.size().y - 2.0 * MARGIN
        } else if ui.is_narrow() {
            ui.size().y - 2.0 * MARGIN - SMALL_HEADING_HEIGHT
        } else {
            ui.content().y
        };
        Vec2::new(ui.content().x, height)
    }

    /// The heading, on a page so low that it stands beside the field.
    pub fn side_heading(&self, ui: &Ui) -> Option<Element> {
        is_low(ui).then(|| self.small_heading().flowing(0.0))
    }

    /// The page's body. `content` has the size of [`Self::room`].
    pub fn around(self, ui: &Ui, content: Element) -> Element {
        if !is_cramped(ui) {
            return ui.headed(self.heading, [text(self.subheading, TextStyle::BODY)], content);
        }
        let heading = (!is_low(ui)).then(|| self.small_heading().height(SMALL_HEADING_HEIGHT));
        ui.veil().child(column(0.0).width(ui.content().x).children(heading).child(content))
    }

    fn small_heading(&self) -> Element {
        let subheading = text(&self.subheading, TextStyle::SMALL.coloured(colours::TEXT));
        row(12.0).children([text(&self.heading, TextStyle::BUTTON), subheading])
    }
}
