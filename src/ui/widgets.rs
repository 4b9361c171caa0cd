//! Buttons, cards, choices and sliders.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Control, Element, TextStyle, Ui, column, element::RADIUS, meter, row, shorten, spacer, text};
use crate::theme::{Icon, colours};

const ROW_HEIGHT: f32 = 44.0;

impl Ui<'_> {
    pub fn is_focused(&self, key: &str) -> bool {
        self.focus == key
    }

    /// The colour for what stands on a button.
    pub fn ink_on(&self, key: &str) -> Color {
        if self.is_focused(key) { colours::WELL } else { colours::TEXT }
    }

    /// A button with nothing on it yet. The focus fills it.
    pub fn blank_button(&self, key: &str, press: impl Fn(&mut World) + Send + Sync + 'static) -> Element {
        let button = row(10.0).height(52.0).padding(22.0, 0.0).with(Control::new(key, press));
        if self.is_focused(key) {
            button.ground(colours::ACCENT, RADIUS)
        } else {
            button.ground(colours::PANEL, RADIUS).edge(colours::EDGE, 1.0)
        }
    }

    /// Its key is that of its words too.
    pub fn button(&self, key: &str, press: impl Fn(&mut World) + Send + Sync + 'static) -> Element {
        self.blank_button(key, press).child(text(self.text(key), TextStyle::BUTTON.coloured(self.ink_on(key))))
    }

    pub fn small_button(
        &self,
        key: &str,
        words: String,
        press: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Element {
        let words = text(words, TextStyle::STRONG.coloured(self.ink_on(key)));
        self.blank_button(key, press).height(ROW_HEIGHT).padding(16.0, 0.0).centred().child(words)
    }

    pub fn icon(&self, icon: Icon, size: f32, ink: Color) -> Element {
        self.picture(Vec2::splat(size), move |painter| painter.icon(painter.area(), icon, ink))
    }

    /// A row or tile whose content keeps its own colours. The focus outlines it.
    pub fn card(&self, control: Control) -> Element {
        let card = row(12.0).height(ROW_HEIGHT).padding(16.0, 0.0);
        let card = match control.key.as_ref().is_some_and(|key| self.is_focused(key)) {
            true => card.ground(colours::ACCENT_GROUND, RADIUS).edge(colours::ACCENT, 2.5),
            false => card.ground(colours::PANEL, RADIUS).edge(colours::EDGE, 1.0),
        };
        card.with(control)
    }

    /// One of several values, changed by left and right. Confirm takes the next.
    pub fn choice(
        &self,
        key: &str,
        value: &str,
        width: f32,
        adjust: impl Fn(&mut World, i32) + Send + Sync + 'static,
    ) -> Element {
        self.named_choice(key, self.text(key), value, width, adjust)
    }

    pub fn named_choice(
        &self,
        key: &str,
        name: String,
        value: &str,
        width: f32,
        adjust: impl Fn(&mut World, i32) + Send + Sync + 'static,
    ) -> Element {
        let adjust = Arc::new(adjust);
        let step = |by| {
            let adjust = adjust.clone();
            move |world: &mut World| adjust(world, by)
        };
        let ink = if self.is_focused(key) { colours::ACCENT } else { colours::DIM };
        let arrow = |icon, by| {
            row(0.0)
                .size(26.0, ROW_HEIGHT)
                .centred()
                .with(Control::clickable(step(by)))
                .child(self.icon(icon, 18.0, ink))
        };
        let value = row(0.0)
            .width(width)
            .centred()
            .child(text(shorten(value, TextStyle::STRONG, width * 1.15), TextStyle::STRONG));
        let picker = row(0.0).children([arrow(Icon::Left, -1), value, arrow(Icon::Right, 1)]);
        self.card(Control { adjust: Some(adjust.clone()), ..Control::new(key, step(1)) }).across(0.0).children([
            text(name, TextStyle::BODY),
            spacer().width(10.0),
            picker,
        ])
    }

    /// Stands for an empty list, with a way back.
    pub fn nothing_here(&self, key: &str) -> Element {
        let back = self.button("hint-back", super::Screens::back).width(220.0).centred();
        column(20.0).align(AlignItems::Start).children([text(self.text(key), TextStyle::BODY.dim()), back])
    }

    /// A bar that can be dragged, with a knob at `share` of the way along.
    pub fn track(
        &self,
        share: impl Fn(&World) -> f32 + Clone + Send + Sync + 'static,
        drag: impl Fn(&mut World, f32) + Send + Sync + 'static,
    ) -> Element {
        const KNOB: f32 = 16.0;
        let knob = column(0.0).size(KNOB, KNOB).ground(colours::TEXT, KNOB).floating(0.0, (ROW_HEIGHT - KNOB) / 2.0);
        let knob = knob.style(|node| node.margin.left = px(-KNOB / 2.0)).following(share.clone(), |entity, share| {
            entity.get_mut::<Node>().iter_mut().for_each(|node| node.left = percent(100.0 * share));
        });
        let control = Control { drag: Some(Arc::new(drag)), ..default() };
        column(0.0).height(ROW_HEIGHT).justify(JustifyContent::Center).with(control).children([meter(share), knob])
    }
}
