//! What a screen has to hand while it describes its page.

use bevy::prelude::*;

use super::{Element, Metrics, TextStyle, column, hints::FOOTER_HEIGHT, row, text};
use crate::{files::modes::Catalogue, store::settings::Settings, text::locale::Locale, theme::Look};

const WIDEST_CONTENT: f32 = 1088.0;
const LEAST_MARGIN: f32 = 40.0;
const HEADING_HEIGHT: f32 = 92.0;

#[derive(Clone, Copy)]
pub struct Ui<'w> {
    pub world: &'w World,
    pub settings: &'w Settings,
    pub locale: &'w Locale,
    pub look: Look,
    /// The room above the row of hints.
    pub size: Vec2,
    pub scale: f32,
    /// The key of the focused control.
    pub focus: &'w str,
}

impl<'w> Ui<'w> {
    pub(super) fn new(world: &'w World, focus: &'w str) -> Self {
        let (settings, &Metrics { size, scale }) = (world.resource(), world.resource());
        Self {
            world,
            settings,
            locale: world.resource(),
            look: *world.resource(),
            size: size - Vec2::Y * FOOTER_HEIGHT,
            scale,
            focus,
        }
    }

    /// For a page that takes no input yet.
    pub fn unfocused(&self) -> Self {
        Self { focus: "", ..*self }
    }

    pub fn text(&self, key: &str) -> String {
        self.locale.text(key)
    }

    pub fn mode_name(&self, id: &str) -> String {
        self.locale.mode_name(id, self.world.resource::<Catalogue>())
    }

    /// The room under a menu's heading.
    pub fn content(&self) -> Vec2 {
        Vec2::new(
            (self.size.x - 2.0 * LEAST_MARGIN).min(WIDEST_CONTENT),
            (self.size.y - HEADING_HEIGHT - 8.0).min(620.0),
        )
    }

    pub(super) fn margin(&self) -> f32 {
        (self.size.x - self.content().x) / 2.0
    }

    /// A menu's usual frame: a heading, anything that stands beside it, and the content under it.
    pub fn headed(&self, heading: String, beside: impl IntoIterator<Item = Element>, content: Element) -> Element {
        let size = self.content();
        let heading = row(16.0).size(size.x, HEADING_HEIGHT).child(text(heading, TextStyle::TITLE)).children(beside);
        column(0.0).grow().centred().children([heading, content.size(size.x, size.y)])
    }
}
