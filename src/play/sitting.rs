//! How long the player has been at it, for the reminder to rest.

use std::time::Duration;

use bevy::prelude::*;

use crate::store::settings::Settings;

/// What has been played since the window opened.
#[derive(Resource, Default)]
pub struct Sitting {
    pub games: u32,
    /// Play time since the last reminder to rest.
    pub unrested: Duration,
}

impl Sitting {
    pub fn needs_rest(&self, settings: &Settings) -> bool {
        let minutes = settings.play.rest_after.get();
        minutes > 0 && self.unrested >= Duration::from_mins(minutes.into())
    }

    /// Called on the way from a screen that shows the reminder, if one is due.
    pub(super) fn pass_reminder(world: &mut World) {
        if world.resource::<Self>().needs_rest(world.resource()) {
            world.resource_mut::<Self>().unrested = Duration::ZERO;
        }
    }
}
