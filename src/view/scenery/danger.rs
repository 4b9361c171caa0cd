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

/// Red alone would turn a bright scene pink, so a veil darkens the scene first. Each has a shape and a height, as a
/// share of the window's.
const VEILS: [(EffectShape, Color, f32); 2] = [
    (EffectShape::Square, Color::srgba(0.1, 0.0, 0.01, 0.68), 1.0),
    (EffectShape::Fade, Color::srgba(0.7, 0.02, 0.04, 0.85), 0.9),
];
/// The seconds that the red takes to come or go, and those of each slow throb.
const ONSET: f32 = 0.8;
const THROB: f32 = 1.8;

#[derive(Component)]
#[require(Animating)]
pub struct RedSky {
    /// How far the red has come, from 0 to 1.
    progress: f32,
    opacity: f32,
    height: f32,
}

pub(super) fn redden_sky(
    boards: Query<(), (With<Danger>, Without<Automatic>)>,
    scenes: Query<&ShownScene>,
    mut veils: Query<(Entity, &mut RedSky, &mut Sprite, &mut Transform)>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
    mut sprites: Sprites,
    mut commands: Commands,
) {
    let is_wanted = !boards.is_empty() && scenes.iter().any(|scene| scene.key.is_living);
    if is_wanted && veils.is_empty() {
        for ((shape, colour, height), order) in VEILS.into_iter().zip([0.0, 0.01]) {
            let mut downwards = Depth::Sky.at(Vec2::ZERO).with_rotation(Quat::from_rotation_z(-FRAC_PI_2));
            downwards.translation.z += order;
            let veil = RedSky { progress: 0.0, opacity: colour.alpha(), height };
            commands.spawn((veil, sprites.shape(shape, colour.with_alpha(0.0)), downwards));
        }
    }
    let size = window.physical_size().as_vec2();
    let throb = 0.93 + 0.07 * (TAU * time.elapsed_secs() / THROB).sin();
    for (entity, mut veil, mut sprite, mut transform) in &mut veils {
        veil.progress = (veil.progress + time.delta_secs() / if is_wanted { ONSET } else { -ONSET }).min(1.0);
        if veil.progress < 0.0 {
            commands.entity(entity).despawn();
        }
        sprite.color.set_alpha(veil.progress.max(0.0) * veil.opacity * throb);
        transform.scale = Vec3::new(size.y * veil.height, size.x, 1.0);
        transform.translation.y = size.y * (1.0 - veil.height) / 2.0;
    }
}
