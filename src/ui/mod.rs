//! One small set of widgets, each of which works by keyboard, pad and mouse.
//!
//! A screen describes its page as a tree of [`Element`], and the page is built again whenever the player does
//! something. What changes by itself, such as a score, is a live element that is refreshed in place.

mod context;
mod element;
mod focus;
mod glyphs;
mod hints;
mod live;
mod metrics;
mod pager;
mod pointer;
mod stack;
mod text;
mod widgets;

use bevy::prelude::*;

pub use context::Ui;
pub use element::{Element, column, panel, row, spacer};
pub use focus::{Control, Handler};
pub use hints::{Named, Shortcut};
pub use live::{live_text, meter};
pub use metrics::Metrics;
pub use pager::{Pager, stepped};
pub use stack::{Notice, Page, Screen, Screens};
pub use text::{TextStyle, label, shorten, text};

use crate::{app::frame::FrameSystems, controls::Trigger};

pub fn plugin(app: &mut App) {
    app.init_resource::<Screens>()
        .init_resource::<Metrics>()
        .init_resource::<Notice>()
        .init_resource::<text::Fonts>()
        .init_resource::<pointer::Pointer>()
        .add_systems(Update, (focus::react_to_presses, pointer::react_to_mouse).chain().in_set(FrameSystems::React))
        .add_systems(
            Update,
            (metrics::follow_window, stack::build_page, glyphs::add_small_sheets).chain().in_set(FrameSystems::Build),
        )
        .add_systems(
            PostUpdate,
            live::refresh
                .before(bevy::asset::AssetEventSystems)
                .before(bevy::ui::UiSystems::Prepare)
                .before(bevy::text::detect_text_needs_rerender),
        );
}
