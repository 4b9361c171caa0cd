//! Makes any pad a Bevy gamepad. `docs/controls.md` follows a press through these files.

mod backend;
mod database;
mod debounce;
pub(super) mod gamepad_events;
mod guess;
mod ignore;
mod marks;
mod model;
mod numbering;
mod raw;
mod setup;
mod translate;

use bevy::{input::InputSystems, prelude::*};

use crate::{app::pace::Pace, store::settings::Settings};
pub(super) use backend::Motor;
pub use backend::plugin as device_plugin;
pub use marks::{ButtonMarks, raw_mark};
pub use model::PadModel;
pub use setup::{PadSetup, PadSetupEnded};
pub use translate::PadOrder;
#[cfg(feature = "internals")]
pub use {
    database::MappingDatabase,
    ignore::IgnoredPads,
    numbering::{AxisRange, Numbering, PadDescription},
    raw::RawChange,
    translate::PadEvent,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<translate::PadEvent>()
        .init_resource::<translate::Pads>()
        .add_systems(
            PreUpdate,
            (translate::translate_events, translate::follow_settings, setup::finish).chain().before(InputSystems),
        )
        .add_systems(
            PostUpdate,
            show_new_marks.run_if(resource_changed::<Settings>.and_then(any_with_component::<PadModel>)),
        );
}

/// Marks follow the settings at the start of a frame, so a change needs one more frame to reach the hints.
fn show_new_marks(mut pace: ResMut<Pace>) {
    pace.animate();
}
