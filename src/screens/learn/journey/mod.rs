//! The journey's two screens: the map, and a stage that is played over it.

mod map;
mod map_page;
mod pictures;
mod stage;
mod stage_menu;
mod stage_page;
mod words;

use bevy::prelude::*;

pub(super) use map::JourneyMap;
#[cfg(feature = "internals")]
pub use stage::{StageScreen, StageState};

use crate::{coach::journey::Scene, theme::Theme};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((map::plugin, stage::plugin));
}

fn theme_of(scene: &Scene) -> &'static Theme {
    Theme::named(&scene.theme).expect("the journey's themes are tested")
}
