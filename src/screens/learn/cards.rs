//! A page of cards, each with a picture of a field. A panel under them says what the focused one is about.

use bevy::prelude::*;

use crate::{
    coach,
    theme::FieldPicture,
    ui::{Control, Element, Handler, Page, TextStyle, Ui, column, panel, row, spacer, text},
};

const GAP: f32 = 12.0;
const PADDING: f32 = 12.0;
const ABOUT_HEIGHT: f32 = 72.0;
/// The room for a card's name and status.
const WORDS_HEIGHT: f32 = 50.0;

pub(super) struct Card {
    pub key: String,
    pub name: String,
    /// How the player stands with it.
    pub status: String,
    /// The status calls for the player's attention.
    pub is_lit: bool,
    pub about: String,
    /// Rows parted by white space, top row first. A small letter is a ghost.
    pub field: String,
    pub press: Handler,
}

pub(super) struct CardPage {
    pub heading: String,
    pub beside: Vec<Element>,
    pub columns: usize,
    pub cards: Vec<Card>,
    /// Stands to the right of the panel.
    pub button: Option<Element>,
}

impl CardPage {
    /// The first card has the focus.
    pub fn build(self, ui: &Ui) -> Page {
        let counts = Vec2::new(self.columns as f32, self.cards.len().div_ceil(self.columns) as f32);
        let size = (ui.content() - Vec2::new(-GAP, ABOUT_HEIGHT)) / counts - GAP;
        let focused = self.cards.iter().find(|card| *ui.focus() == *card.key).unwrap_or(&self.cards[0]);
        let about = panel(0.0).share().padding(20.0, 0.0).justify(JustifyContent::Center).height(ABOUT_HEIGHT);
        let foot = row(GAP).child(about.child(text(&focused.about, TextStyle::BODY).wrapping())).children(self.button);
        let rows = self
            .cards
            .chunks(self.columns)
            .map(|cards| row(GAP).children(cards.iter().map(|card| card.build(ui, size))));
        let body = ui.headed(self.heading, self.beside, column(GAP).children(rows).child(foot));
        Page::menu(ui, body).focus(&self.cards[0].key)
    }
}

impl Card {
    fn build(&self, ui: &Ui, size: Vec2) -> Element {
        let (room, rows) =
            (size - 2.0 * PADDING - Vec2::Y * WORDS_HEIGHT, Vec::from_iter(self.field.split_whitespace()));
        let height = ((10.0 * room.y / room.x) as u32).clamp(rows.len() as u32, 20);
        let picture = ui.field(room, &FieldPicture::drawn(&coach::practice_rules(), height, &rows));
        let status = if self.is_lit { TextStyle::LABEL.coloured(ui.look.accent) } else { TextStyle::SMALL };
        let name = if size.min_element() > 200.0 { TextStyle::BUTTON } else { TextStyle::STRONG };
        ui.card(Control::new(&self.key, self.press.clone()))
            .style(|node| node.flex_direction = FlexDirection::Column)
            .align(AlignItems::Center)
            .share()
            .height(size.y)
            .padding(PADDING, PADDING)
            .children([picture, spacer(), text(&self.name, name), text(&self.status, status)])
    }
}

/// "Best: 12", or that there is none yet.
pub(super) fn best(ui: &Ui, key: &str, value: u32) -> String {
    if value == 0 { ui.text("training-untried") } else { ui.locale.with(key, [("count", value.into())]) }
}
