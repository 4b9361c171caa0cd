//! Slides a menu into place when its screen opens. Its controls work from the first frame.

use std::time::Duration;

use bevy::prelude::*;

use super::page::{PageBody, PageRoot};
use crate::{
    app::{
        frame::FrameSystems,
        pace::{Animating, Scenery},
    },
    controls::Listening,
    store::settings::Settings,
};

const LENGTH: Duration = Duration::from_millis(180);
/// How far to the right the page starts.
const DISTANCE: f32 = 28.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (start_slide, slide).chain().in_set(FrameSystems::Show));
}

/// The time at which the slide began.
#[derive(Component)]
#[require(Animating)]
struct Slide(Duration);

fn start_slide(
    body: Single<&Children, Added<PageBody>>,
    roots: Query<(), Added<PageRoot>>,
    (scenery, settings, listening): (Res<Scenery>, Res<Settings>, Res<Listening>),
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    // Moving a whole page is slow on the software renderer, and a board in play must stand still.
    if *scenery == Scenery::Moving
        && !settings.video.reduced_motion
        && *listening != Listening::Board
        && !roots.is_empty()
    {
        // The body itself stays, because its ground covers the window.
        for part in body.iter() {
            commands.entity(part).insert(Slide(time.elapsed()));
        }
    }
}

fn slide(mut parts: Query<(Entity, &Slide, &mut UiTransform)>, time: Res<Time<Real>>, mut commands: Commands) {
    for (part, &Slide(began), mut transform) in &mut parts {
        let progress = (time.elapsed() - began).div_duration_f32(LENGTH);
        transform.translation.x = px(DISTANCE * (1.0 - EaseFunction::CubicOut.sample_clamped(progress)));
        if progress >= 1.0 {
            commands.entity(part).remove::<(Slide, Animating)>();
        }
    }
}
