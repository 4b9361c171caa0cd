//! Keeps the machine awake during a round, a replay or a room, and only then.

use bevy::prelude::*;

use crate::{
    app::{
        frame::FrameSystems,
        states::{RoundState, Screen},
    },
    platform::{WakeLock, WindowSystem},
    play::Visit,
    text::locale::Locale,
};

/// Whether something is going on that the player attends to with no key or mouse.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WindowActivity {
    /// A menu, a pause or the results.
    #[default]
    Idle,
    /// A round or a replay is running, or the player is in a room.
    Playing,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WindowActivity>().add_systems(Update, find_activity.in_set(FrameSystems::Build));
}

/// Holds a wake lock on the real desktop while something is being played.
pub(super) fn device_plugin(app: &mut App) {
    let system = WindowSystem::of(app.world());
    let follow_activity =
        move |activity: Res<WindowActivity>, locale: Res<Locale>, mut commands: Commands| match *activity {
            WindowActivity::Playing => commands.insert_resource(WakeLock::take(system, locale.text("awake-reason"))),
            WindowActivity::Idle => commands.remove_resource::<WakeLock>(),
        };
    app.add_systems(PostUpdate, follow_activity.run_if(resource_changed::<WindowActivity>));
}

fn find_activity(
    screen: Res<State<Screen>>,
    state: Option<Res<State<RoundState>>>,
    room: Option<Res<Visit>>,
    mut activity: ResMut<WindowActivity>,
) {
    let is_running = state.is_some_and(|state| matches!(state.get(), RoundState::CountingDown | RoundState::Running));
    // These two menus run a round of their own: the title's bot, and the preview of the handling.
    let is_menu = matches!(screen.get(), Screen::Title | Screen::Settings);
    let is_playing = (is_running && !is_menu) || room.is_some();
    activity.set_if_neq(if is_playing { WindowActivity::Playing } else { WindowActivity::Idle });
}
