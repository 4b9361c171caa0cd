//! Games from outside: the files to import, the list of imported matches, and the summary of one.

mod files;
mod matches;
mod reading;
mod summary;

use bevy::prelude::*;

pub(super) use files::Import;
#[cfg(feature = "internals")]
pub use reading::Downloads;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((files::plugin, reading::plugin, matches::plugin, summary::plugin));
}
