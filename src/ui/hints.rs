//! The row of hints, which names the keys or buttons of the device last used, as they are bound.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Control, Element, Handler, Notice, Page, TextStyle, Ui, row, shorten, text};
use crate::{
    controls::{Device, Labels, Listening, Trigger},
    store::settings::{KeyPosition, PadInput},
    theme::colours,
};

pub(super) const FOOTER_HEIGHT: f32 = 50.0;

/// Something that a key or button does wherever the focus is. Its hint can be clicked.
#[derive(Clone)]
pub struct Shortcut {
    pub(super) trigger: Trigger,
    label: Option<String>,
    pub(super) handler: Option<Handler>,
    click: Option<Handler>,
}

impl Shortcut {
    pub fn new(
        trigger: impl Into<Trigger>,
        label: String,
        handler: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Self {
        Self { label: Some(label), ..Self::unlisted(trigger, handler) }
    }

    pub fn unlisted(trigger: impl Into<Trigger>, handler: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { trigger: trigger.into(), label: None, handler: Some(Arc::new(handler)), click: None }
    }

    /// For what a board does by itself on the key: only a click on the hint needs the handler.
    pub fn clickable(
        trigger: impl Into<Trigger>,
        label: String,
        click: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Self {
        Self { click: Some(Arc::new(click)), ..Self::hint(trigger, label) }
    }

    /// Only tells of what something else does.
    pub fn hint(trigger: impl Into<Trigger>, label: String) -> Self {
        Self { trigger: trigger.into(), label: Some(label), handler: None, click: None }
    }
}

/// The picture of a key or button.
fn cap(name: &str, colour: Color) -> Element {
    let words = text(shorten(name, TextStyle::LABEL, 96.0), TextStyle::LABEL.coloured(colour));
    let cap = row(0.0).centred().height(26.0).padding(7.0, 0.0).style(|node| node.min_width = px(26));
    cap.ground(colours::PANEL, 7.0).edge(colours::EDGE, 1.0).child(words)
}

impl Ui<'_> {
    pub fn uses_pad(&self) -> bool {
        *self.world.resource::<Device>() != Device::Keyboard
    }

    /// The keys or buttons that give a trigger, on the device last used.
    pub fn caps(&self, trigger: impl Into<Trigger>) -> Vec<Element> {
        let names = self.world.resource::<Labels>().of(trigger, self.settings, self.locale);
        names.iter().map(|name| cap(name, colours::TEXT)).collect()
    }

    pub fn named_caps(&self, bound: &[impl Named], colour: Color) -> Vec<Element> {
        bound.iter().map(|bound| cap(&bound.name(self), colour)).collect()
    }
}

pub trait Named {
    fn name(&self, ui: &Ui) -> String;
}

impl Named for KeyPosition {
    fn name(&self, ui: &Ui) -> String {
        ui.world.resource::<Labels>().key(*self, ui.settings, ui.locale)
    }
}

impl Named for PadInput {
    fn name(&self, ui: &Ui) -> String {
        ui.world.resource::<Labels>().button(*self, ui.locale)
    }
}

pub(super) fn footer(ui: &Ui, page: &Page) -> Element {
    let hints = page.shortcuts.iter().filter_map(|shortcut| {
        let (label, cap) = (shortcut.label.clone()?, ui.caps(shortcut.trigger).into_iter().next()?);
        let click = Control { press: shortcut.handler.clone().or_else(|| shortcut.click.clone()), ..default() };
        Some(row(8.0).with(click).children([cap, text(label, TextStyle::BODY.dim())]))
    });
    let note = match &ui.world.resource::<Notice>().0 {
        Some(notice) => Some(text(notice, TextStyle::LABEL.coloured(colours::GOLD))),
        None => page.footnote.as_ref().map(|footnote| text(footnote, TextStyle::SMALL)),
    };
    let margin = page.margin.unwrap_or(if page.listening == Listening::Board { 32.0 } else { ui.margin() });
    let note = row(0.0).share().justify(JustifyContent::End).children(note.map(|note| note.wrapping().right()));
    row(22.0).height(FOOTER_HEIGHT).padding(margin, 0.0).children(hints).child(note)
}
