//! Follows the monitor that the window is on, and keeps the window when that monitor goes.

use std::num::NonZero;

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor},
};

use crate::{app::pace::RefreshRate, play::Pause};

/// The monitor that the window was last seen on.
#[derive(Resource, Default)]
struct OwnMonitor(Option<Entity>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnMonitor>().add_observer(note_monitor).add_observer(pause_without_monitor);
}

/// Bevy despawns a window with the monitor that it is linked to, so the link is undone as soon as it is made. Bevy makes
/// it again whenever the window changes.
fn note_monitor(
    linked: On<Insert, OnMonitor>,
    links: Query<&OnMonitor>,
    monitors: Query<&Monitor>,
    mut own: ResMut<OwnMonitor>,
    mut rate: ResMut<RefreshRate>,
    mut commands: Commands,
) {
    let Ok(&OnMonitor(monitor)) = links.get(linked.entity) else { return };
    let millihertz = monitors.get(monitor).ok().and_then(|monitor| monitor.refresh_rate_millihertz);
    *rate = millihertz.and_then(NonZero::new).map_or_else(RefreshRate::default, RefreshRate);
    own.0 = Some(monitor);
    commands.entity(linked.entity).remove::<OnMonitor>();
}

/// The player cannot see the game until the desktop has moved the window, or the monitor is back.
fn pause_without_monitor(gone: On<Despawn, Monitor>, own: Res<OwnMonitor>, mut commands: Commands) {
    if own.0 == Some(gone.entity) {
        commands.trigger(Pause);
    }
}
