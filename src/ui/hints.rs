//! The row of hints, which names the keys or buttons of the device last used, as they are bound.

use bevy::prelude::*;

use super::{Control, Element, Handler, TextStyle, Ui, column, panel, row, shorten, text};
use crate::{
    controls::{Device, Trigger},
    theme::colours,
};

pub(super) const FOOTER_HEIGHT: f32 = 50.0;
const BAND_OPACITY: f32 = 0.8;
const WINDOW_MARGIN: f32 = 32.0;

/// Trouble that the player must know of. It stands on every page.
#[derive(Resource, Default, PartialEq)]
pub struct Notice(pub Option<String>);

/// What a page wants of its row of hints, besides the shortcuts.
#[derive(Default)]
pub(super) struct Footer {
    pub note: Option<String>,
    pub alert: Option<String>,
    pub is_full_width: bool,
}

/// Something that a key or button does wherever the focus is. Its hint can be clicked.
#[derive(Clone)]
pub struct Shortcut {
    pub(super) trigger: Trigger,
    label: Option<String>,
    pub(super) handler: Option<Handler>,
    click: Option<Handler>,
}

impl Shortcut {
    pub fn new(trigger: impl Into<Trigger>, label: String, handler: impl Into<Handler>) -> Self {
        Self { label: Some(label), ..Self::unlisted(trigger, handler) }
    }

    /// A shortcut that has no hint.
    pub fn unlisted(trigger: impl Into<Trigger>, handler: impl Into<Handler>) -> Self {
        Self { trigger: trigger.into(), label: None, handler: Some(handler.into()), click: None }
    }

    /// A hint for a key that the round takes by itself, so that only a click needs the handler.
    pub fn clickable(trigger: impl Into<Trigger>, label: String, click: impl Into<Handler>) -> Self {
        Self { click: Some(click.into()), ..Self::hint(trigger, label) }
    }

    /// A hint for a key that something else takes.
    pub fn hint(trigger: impl Into<Trigger>, label: String) -> Self {
        Self { trigger: trigger.into(), label: Some(label), handler: None, click: None }
    }
}

impl Ui<'_> {
    pub fn uses_pad(&self) -> bool {
        *self.device != Device::Keyboard
    }

    /// The picture of a key or button.
    pub fn cap(&self, name: &str, colour: Color) -> Element {
        let words = text(shorten(name, TextStyle::LABEL, 96.0), TextStyle::LABEL.coloured(colour));
        let radius = BorderRadius::all(px(self.look.corner_radius.min(7.0)));
        let cap = panel(0.0).across(0.0).centred().height(26.0).padding(7.0, 0.0);
        cap.style(|node| (node.min_width, node.border_radius) = (px(26), radius)).child(words)
    }

    /// The keys or buttons that give a trigger, on the device last used.
    pub fn caps(&self, trigger: impl Into<Trigger>) -> Vec<Element> {
        self.labels.of(trigger, &self.settings, &self.locale).iter().map(|name| self.cap(name, colours::TEXT)).collect()
    }
}

pub(super) fn footer(ui: &Ui, shortcuts: &[Shortcut], footer: Footer) -> Element {
    let hints = shortcuts.iter().filter_map(|shortcut| {
        let (label, cap) = (shortcut.label.clone()?, ui.caps(shortcut.trigger).into_iter().next()?);
        let click = Control { press: shortcut.handler.clone().or_else(|| shortcut.click.clone()), ..default() };
        Some(row(8.0).control(click).children([cap, text(label, TextStyle::BODY.dim())]))
    });
    let hints: Vec<Element> = hints.collect();
    let notice = footer
        .alert
        .or_else(|| ui.notice.0.clone())
        .map(|notice| text(notice, TextStyle::LABEL.coloured(colours::GOLD)));
    // In play the top of the window belongs to the piece. Elsewhere the hints leave a notice too little room.
    let (note, banner) = match notice {
        Some(notice) if footer.is_full_width && hints.len() <= 3 => (Some(notice), None),
        notice => (footer.note.map(|note| text(note, TextStyle::SMALL)), notice),
    };
    let banner = banner.map(|notice| {
        let panel = row(0.0).ground(colours::WELL, 8.0).padding(12.0, 2.0).child(notice);
        row(0.0).centred().width(ui.size().x).floating(0.0, -ui.size().y).child(panel)
    });
    let margin = if footer.is_full_width { WINDOW_MARGIN } else { (ui.size().x - ui.content().x) / 2.0 };
    let note = row(0.0).share().justify(JustifyContent::End).children(note.map(|note| note.wrapping().right()));
    // The band keeps the hints legible on a bright scene.
    let ground = ui.look.backing().with_alpha(ui.look.backing().alpha().min(BAND_OPACITY));
    let band = row(22.0).height(FOOTER_HEIGHT).padding(margin, 0.0).ground(ground, 0.0);
    column(0.0).child(band.children(hints).child(note)).children(banner)
}
