//! Brings an element onto the page with a short movement. With reduced motion it is simply there.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{frame::FrameSystems, pace::Animating},
    store::settings::Settings,
};

const LENGTH: Duration = Duration::from_millis(260);
/// How far below its place a rising element starts.
const RISE: f32 = 16.0;
/// How many times its size a stamped element starts.
const STAMP_SCALE: f32 = 1.7;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(finish_entrances)
        .add_systems(Update, (start_entrances, move_entering).chain().in_set(FrameSystems::Show));
}

/// The entrance plays when the element is spawned, and again whenever this component changes.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Entrance {
    movement: Movement,
    delay: Duration,
    take: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Movement {
    Rise,
    Stamp,
}

impl Entrance {
    pub const RISE: Self = Self { movement: Movement::Rise, delay: Duration::ZERO, take: 0 };
    pub const STAMP: Self = Self { movement: Movement::Stamp, ..Self::RISE };

    /// The element is hidden until then.
    pub fn after(self, millis: u64) -> Self {
        Self { delay: Duration::from_millis(millis), ..self }
    }

    /// Plays again for each new value of `take`.
    pub fn again_for(self, take: u32) -> Self {
        Self { take, ..self }
    }
}

/// Puts every entering element in its place at once.
#[derive(Event, Clone, Copy)]
pub struct FinishEntrances;

/// The time at which the movement begins.
#[derive(Component)]
#[require(Animating)]
struct Entering(Duration);

fn start_entrances(
    changed: Query<(Entity, &Entrance), Changed<Entrance>>,
    (settings, time): (Res<Settings>, Res<Time<Real>>),
    mut commands: Commands,
) {
    for (entity, entrance) in changed.iter().filter(|_| !settings.video.reduced_motion) {
        commands.entity(entity).insert(Entering(time.elapsed() + entrance.delay));
    }
}

fn move_entering(
    mut entering: Query<(Entity, &Entrance, &Entering, &mut UiTransform, &mut Visibility)>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    for (entity, entrance, &Entering(begins), mut transform, mut visibility) in &mut entering {
        let progress = time.elapsed().checked_sub(begins).map(|gone| gone.div_duration_f32(LENGTH));
        visibility.set_if_neq(if progress.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some(progress) = progress else { continue };
        let left = 1.0 - EaseFunction::CubicOut.sample_clamped(progress);
        match entrance.movement {
            Movement::Rise => transform.translation.y = px(RISE * left),
            Movement::Stamp => transform.scale = Vec2::splat(1.0_f32.lerp(STAMP_SCALE, left)),
        }
        if progress >= 1.0 {
            commands.entity(entity).remove::<(Entering, Animating)>();
        }
    }
}

fn finish_entrances(_: On<FinishEntrances>, entering: Query<Entity, With<Entering>>, mut commands: Commands) {
    for entity in &entering {
        commands
            .entity(entity)
            .remove::<(Entering, Animating)>()
            .insert((UiTransform::IDENTITY, Visibility::Inherited));
    }
}
