//! One small set of widgets, each of which works by keyboard, pad, mouse and touch.
//!
//! A screen declares its page as a tree of [`Element`]s. The entities last while the screen shows: when its data
//! changes, the tree is declared again and only the differences reach them. The focus, and figures that change by
//! themselves, are followed by systems.

mod context;
mod control;
mod directions;
mod element;
mod entrance;
mod focus;
mod focus_key;
pub mod font_fallback;
mod handler;
mod highlight;
mod hints;
mod metrics;
mod page;
mod pager;
mod pointer;
mod presses;
mod refresh;
mod ruler;
mod screen;
mod scroll;
mod spawner;
mod text;
mod transition;
mod widgets;

use bevy::prelude::*;

pub use context::Ui;
pub use control::Control;
pub use element::{Element, backing, column, grid, panel, row, spacer};
pub use entrance::{Entrance, FinishEntrances};
pub use focus::{Focus, MoveFocus};
pub use focus_key::FocusKey;
pub use handler::{Handler, action, edit, edit_with};
pub use highlight::FocusTint;
pub use hints::{Notice, Shortcut};
pub use metrics::Metrics;
pub use page::Page;
pub use pager::{Pager, cycled, stepped};
pub use ruler::Ruler;
pub use screen::{AppScreenExt, CommandsScreenExt, ScreenData, is_showing, open};
pub use spawner::Spawner;
pub use text::{TextStyle, label, live_text, set_text, text};
pub use widgets::set_fill;

use crate::app::frame::FrameSystems;

pub fn plugin(app: &mut App) {
    app.init_resource::<Metrics>()
        .init_resource::<Notice>()
        .init_resource::<hints::FooterHeight>()
        .init_resource::<text::Fonts>()
        .add_observer(handler::edit_settings)
        .add_plugins((font_fallback::plugin, refresh::plugin, focus::plugin, highlight::plugin, transition::plugin))
        .add_plugins((entrance::plugin, pointer::plugin, scroll::plugin))
        .add_systems(
            Update,
            (presses::react_to_presses, pointer::react_to_pointers).chain().in_set(FrameSystems::React),
        )
        .add_systems(Update, metrics::follow_window.in_set(FrameSystems::Build).before(refresh::PageSystems::Watch));
}
