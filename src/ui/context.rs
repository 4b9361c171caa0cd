//! What a screen has to hand while it declares its page.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Element, Focus, Metrics, Notice, TextStyle, column, hints::FOOTER_HEIGHT, row, text};
use crate::{
    controls::{Device, Labels},
    files::modes::Catalogue,
    platform::Abilities,
    store::settings::Settings,
    text::locale::Locale,
    theme::Look,
};

const WIDEST_CONTENT: f32 = 1088.0;
const TALLEST_CONTENT: f32 = 620.0;
const LEAST_MARGIN: f32 = 40.0;
const HEADING_HEIGHT: f32 = 92.0;
const VEIL_OPACITY: f32 = 0.66;

/// A change of any of these resources refreshes the page.
#[derive(SystemParam)]
pub struct Ui<'w> {
    pub settings: Res<'w, Settings>,
    pub locale: Res<'w, Locale>,
    pub look: Res<'w, Look>,
    pub catalogue: Res<'w, Catalogue>,
    pub device: Res<'w, Device>,
    pub labels: Res<'w, Labels>,
    pub abilities: Res<'w, Abilities>,
    pub(super) notice: Res<'w, Notice>,
    metrics: Res<'w, Metrics>,
    focus: Res<'w, Focus>,
}

impl Ui<'_> {
    /// The room above the row of hints.
    pub fn size(&self) -> Vec2 {
        self.metrics.size - Vec2::Y * FOOTER_HEIGHT
    }

    /// The pixels of the screen to one unit of the page.
    pub fn scale(&self) -> f32 {
        self.metrics.scale
    }

    /// The key of the focused control. A page that asks is declared again whenever the focus moves.
    /// Widgets show the focus by themselves, so ask only to say something about the focused control.
    pub fn focus(&self) -> &str {
        self.focus.watch()
    }

    /// The number that ends the focused control's key, if the key is `prefix` and a number.
    pub fn focused_index(&self, prefix: &str) -> Option<usize> {
        self.focus().strip_prefix(prefix)?.parse().ok()
    }

    pub fn text(&self, key: &str) -> String {
        self.locale.text(key)
    }

    pub fn mode_name(&self, id: &str) -> String {
        self.locale.mode_name(id, &self.catalogue)
    }

    /// The room under a menu's heading.
    pub fn content(&self) -> Vec2 {
        let room = self.size() - Vec2::new(2.0 * LEAST_MARGIN, HEADING_HEIGHT + 8.0);
        room.min(Vec2::new(WIDEST_CONTENT, TALLEST_CONTENT))
    }

    /// A menu's usual frame: a heading, anything that stands beside it, and the content under it.
    pub fn headed(&self, heading: String, beside: impl IntoIterator<Item = Element>, content: Element) -> Element {
        let size = self.content();
        let heading = row(16.0).size(size.x, HEADING_HEIGHT).child(text(heading, TextStyle::TITLE)).children(beside);
        self.veil().children([heading, content.size(size.x, size.y)])
    }

    /// Fills the page and dims the scene, so that small text can stand on it.
    pub fn veil(&self) -> Element {
        // On a bare ground, a veil of the panels' colour would only hide the panels.
        let colour = if self.look.theme.scene.is_some() { self.look.panel } else { self.look.theme.ground() };
        column(0.0).grow().centred().ground(colour.with_alpha(VEIL_OPACITY), 0.0)
    }
}
