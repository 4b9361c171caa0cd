//! Reddens the sky of a living scene while a person's stack is near the top.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::ShownScene;
use crate::{
    app::pace::Animating,
    play::{Automatic, Danger},
    theme::EffectShape,
    view::{Depth, sprites::Sprites},
};

const RED: Color = Color::srgb(0.62, 0.02, 0.08);
/// The seconds that the red takes to come or go, and those of each slow throb.
const ONSET: f32 = 0.8;
const THROB: f32 = 1.8;

/// How far the red has come, from 0 to 1.
#[derive(Component)]
#[require(Animating)]
pub(super) struct RedSky(f32);

pub(super) fn redden_sky(
    boards: Query<(), (With<Danger>, Without<Automatic>)>,
    scenes: Query<&ShownScene>,
    sky: Option<Single<(Entity, &mut RedSky, &mut Sprite, &mut Transform)>>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
    mut sprites: Sprites,
    mut commands: Commands,
) {
    let is_wanted = !boards.is_empty() && scenes.iter().any(|scene| scene.key.is_living);
    let Some((entity, mut red, mut sprite, mut transform)) = sky.map(Single::into_inner) else {
        if is_wanted {
            let downwards = Depth::Sky.at(Vec2::ZERO).with_rotation(Quat::from_rotation_z(-FRAC_PI_2));
            commands.spawn((RedSky(0.0), sprites.shape(EffectShape::Fade, Color::NONE), downwards));
        }
        return;
    };
    red.0 = (red.0 + time.delta_secs() / if is_wanted { ONSET } else { -ONSET }).min(1.0);
    if red.0 < 0.0 {
        commands.entity(entity).despawn();
    }
    sprite.color = RED.with_alpha(red.0.max(0.0) * (0.78 + 0.14 * (TAU * time.elapsed_secs() / THROB).sin()));
    let size = window.physical_size().as_vec2();
    transform.scale = Vec3::new(size.y * 1.6, size.x, 1.0);
    transform.translation.y = -0.3 * size.y;
}
