//! Buttons, cards, choices, sliders and pictures.

use bevy::prelude::*;

use super::{
    Control, Element, FocusKey, FocusTint, Handler, TextStyle, Ui, column, element::Surface, highlight::Widget, row,
    spacer, text,
};
use crate::{
    app::navigation::GoBack,
    theme::{FieldPicture, Icon, Painter, colours},
};

const ROW_HEIGHT: f32 = 44.0;
const BUTTON_HEIGHT: f32 = 52.0;
const ARROW_WIDTH: f32 = 26.0;
const METER_HEIGHT: f32 = 6.0;
const KNOB: f32 = 16.0;

impl Element {
    /// Makes a text or an icon dark while the button that it lies on is filled by the focus.
    pub fn on_button(self) -> Self {
        let resting = self.text.as_ref().map_or(colours::TEXT, |text| text.colour());
        self.with(FocusTint(resting, colours::WELL))
    }

    /// Keeps a thin outline on a card while the focus is elsewhere.
    pub fn chosen(self, is_chosen: bool) -> Self {
        self.with(Widget::Card { is_chosen })
    }
}

/// Moves the end of a [`Ui::fill`] to a share from 0 to 1.
pub fn set_fill(fill: Mut<Node>, share: f32) {
    fill.map_unchanged(|node| &mut node.width).set_if_neq(percent(100.0 * share.clamp(0.0, 1.0)));
}

impl Ui<'_> {
    /// A button with nothing on it yet.
    pub fn blank_button(&self, key: impl Into<FocusKey>, press: impl Into<Handler>) -> Element {
        let button = row(10.0).min_height(BUTTON_HEIGHT).padding(22.0, 0.0).control(Control::new(key, press));
        Element { surface: Surface::Widget, ..button.style(|node| node.max_width = percent(100)).with(Widget::Button) }
    }

    pub fn button(&self, key: impl Into<FocusKey>, words: String, press: impl Into<Handler>) -> Element {
        self.blank_button(key, press).child(text(words, TextStyle::BUTTON).shrinking().on_button())
    }

    pub fn small_button(&self, key: impl Into<FocusKey>, words: String, press: impl Into<Handler>) -> Element {
        let words = text(words, TextStyle::STRONG).shrinking().centre_lines().on_button();
        self.blank_button(key, press).min_height(ROW_HEIGHT).padding(16.0, 0.0).centred().child(words)
    }

    /// A row or tile whose content keeps its own colours.
    pub fn card(&self, control: Control) -> Element {
        let card = row(12.0).min_height(ROW_HEIGHT).padding(16.0, 0.0).control(control).chosen(false);
        Element { surface: Surface::Widget, ..card }
    }

    /// One of several values, changed by left and right. Confirm takes the next. `width` is the room for the value.
    pub fn choice(
        &self,
        key: impl Into<FocusKey>,
        name: String,
        value: &str,
        width: f32,
        adjust: Handler<i32>,
    ) -> Element {
        let picker = self.picker(value, width, &adjust);
        let card = self.card(Control::new(key, adjust.given(1)).on_adjust(adjust)).across(0.0);
        let name = text(name, TextStyle::BODY).shrinking();
        card.style(|node| node.max_width = percent(100)).children([name, spacer().width(10.0), picker])
    }

    /// A value between two arrows.
    fn picker(&self, value: &str, width: f32, adjust: &Handler<i32>) -> Element {
        let arrow = |icon, by| {
            let icon = self.icon(icon, 18.0, Color::WHITE).with(FocusTint(colours::DIM, self.look.accent));
            let arrow = row(0.0).width(ARROW_WIDTH).style(|node| node.align_self = AlignSelf::Stretch);
            arrow.centred().control(Control::clickable(adjust.given(by))).child(icon)
        };
        // The arrows are narrower than the room in which they are pressed, and the value may use the rest.
        let value = text(self.shorten(value, TextStyle::STRONG, width + 8.0), TextStyle::STRONG);
        let value = row(0.0).width(width).centred().child(value);
        let picker = row(0.0).style(|node| node.align_self = AlignSelf::Stretch);
        picker.children([arrow(Icon::Left, -1), value, arrow(Icon::Right, 1)])
    }

    /// Stands for an empty list: the words of the translation `key`, and a way back.
    pub fn nothing_here(&self, key: &str) -> Element {
        let back = self.button("hint-back", self.text("hint-back"), GoBack).width(220.0).centred();
        column(20.0).align(AlignItems::Start).children([text(self.text(key), TextStyle::BODY.dim()).wrapping(), back])
    }

    /// The filled part of a meter or a track. A system can move its end with [`set_fill`].
    pub fn fill(&self, share: f32) -> Element {
        let fill = row(0.0).height(METER_HEIGHT).ground(self.look.accent, METER_HEIGHT / 2.0);
        fill.style(|node| node.width = percent(100.0 * share))
    }

    /// A thin bar with a [`Ui::fill`].
    pub fn meter(&self, fill: Element) -> Element {
        column(0.0).ground(colours::EDGE, METER_HEIGHT / 2.0).child(fill)
    }

    /// A meter that can be dragged, with a knob at the end of its fill.
    pub fn track(&self, fill: Element, drag: Handler<f32>) -> Element {
        let knob = column(0.0).size(KNOB, KNOB).ground(colours::TEXT, KNOB);
        let knob =
            knob.style(|node| node.position_type = PositionType::Absolute).style(|node| node.right = px(-KNOB / 2.0));
        let track = column(0.0).height(ROW_HEIGHT).justify(JustifyContent::Center);
        track.control(Control::draggable(drag)).child(self.meter(fill.child(knob)))
    }

    /// The whole pixels of the screen that a picture of this size has.
    pub fn pixels(&self, size: Vec2) -> UVec2 {
        (size * self.scale()).round().as_uvec2()
    }

    /// An empty node that covers exactly this many pixels.
    pub fn canvas(&self, pixels: UVec2) -> Element {
        let size = pixels.as_vec2() / self.scale();
        column(0.0).size(size.x, size.y)
    }

    /// A picture, painted at the screen's own resolution.
    pub fn picture(&self, size: Vec2, paint: impl FnOnce(&mut Painter)) -> Element {
        let mut painter = Painter::new(self.pixels(size));
        paint(&mut painter);
        Element { picture: Some(painter.into_image()), ..self.canvas(self.pixels(size)) }
    }

    pub fn icon(&self, icon: Icon, size: f32, colour: Color) -> Element {
        self.picture(Vec2::splat(size), |painter| painter.icon(painter.area(), icon, colour))
    }

    /// A still board, as large as fits.
    pub fn field(&self, size: Vec2, field: &FieldPicture) -> Element {
        self.picture(size, |painter| painter.field(field, *self.look))
    }
}
