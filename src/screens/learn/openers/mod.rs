//! The opener trainer's screens.

mod building;
mod list;

use bevy::prelude::*;

#[cfg(feature = "internals")]
pub use building::OpenerScreen;
pub(super) use list::OpenerList;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, building::plugin));
}
