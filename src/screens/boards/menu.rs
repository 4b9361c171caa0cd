//! The menu that stands with a round's boards, while it is paused or over.

use bevy::prelude::*;

use crate::{
    ui::{Element, Entrance, Handler, Ui, column, grid, spacer},
    view::hud::is_upright,
};

pub const MENU_WIDTH: f32 = 250.0;
/// Where height is scarce the buttons stand two to a row, in a menu of this width.
const COMPACT_MENU_WIDTH: f32 = 300.0;
const COMPACT_GAP: f32 = 6.0;
/// When the first button of the results comes in, and how long each later one waits, in milliseconds.
const BUTTONS_AT: u64 = 700;
const BUTTON_STEP: u64 = 60;

/// A heading and some buttons. The layout of the boards decides where they go.
pub struct RoundMenu {
    heading: Element,
    buttons: Vec<Element>,
    /// The heading may grow as news comes in, and the buttons must not move with it.
    has_buttons_at_foot: bool,
}

impl RoundMenu {
    pub fn new(heading: Element, buttons: impl IntoIterator<Item = Element>) -> Self {
        Self { heading, buttons: buttons.into_iter().collect(), has_buttons_at_foot: false }
    }

    /// A menu of results, whose parts come in one after another.
    pub fn of_results(heading: Element, buttons: impl IntoIterator<Item = Element>) -> Self {
        let delays = (0..).map(|step| BUTTONS_AT + step * BUTTON_STEP);
        let buttons = buttons.into_iter().zip(delays).map(|(button, at)| button.with(Entrance::RISE.after(at)));
        Self { has_buttons_at_foot: true, ..Self::new(heading.with(Entrance::RISE), buttons) }
    }

    /// Whether the page is too low or too narrow for a column of large buttons.
    pub fn is_compact(ui: &Ui) -> bool {
        ui.is_short() || is_upright(ui.size())
    }

    /// A button of the size that the page has room for.
    pub fn button(ui: &Ui, key: &str, words: String, press: impl Into<Handler>) -> Element {
        if Self::is_compact(ui) {
            ui.small_button(key, words, press).padding(8.0, 0.0)
        } else {
            ui.button(key, words, press)
        }
    }

    /// The width of the menu beside a board.
    pub fn width(ui: &Ui) -> f32 {
        if Self::is_compact(ui) { COMPACT_MENU_WIDTH } else { MENU_WIDTH }
    }

    /// The menu as a column beside the boards.
    pub fn beside(self, ui: &Ui) -> Element {
        let menu = if Self::is_compact(ui) {
            self.compact().style(|node| node.max_width = percent(100))
        } else {
            column(10.0).child(self.heading).children(self.has_buttons_at_foot.then(spacer)).children(self.buttons)
        };
        menu.width(Self::width(ui))
    }

    /// The menu with its buttons two to a row. It scrolls if it is given too little height.
    pub fn compact(self) -> Element {
        let gap = self.has_buttons_at_foot.then(spacer);
        let (heading, buttons) = self.into_parts();
        column(COMPACT_GAP).scrolling().child(heading).children(gap).child(buttons)
    }

    /// The heading, and the buttons as a grid.
    pub fn into_parts(self) -> (Element, Element) {
        let least_width = if self.buttons.len() > 1 { 136.0 } else { MENU_WIDTH };
        (self.heading, grid(least_width, COMPACT_GAP).children(self.buttons))
    }
}
