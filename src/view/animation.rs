//! Moves and fades the sprites of effects.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::pace::Pace;

/// A sprite that moves, grows and fades until it is gone. Lengths are in cells, and times in seconds.
#[derive(Component, Clone, Copy)]
pub(super) struct Effect {
    pub born: Duration,
    pub life: f32,
    pub from: Vec2,
    pub velocity: Vec2,
    pub gravity: f32,
    pub sizes: [Vec2; 2],
    pub alpha: f32,
}

pub(super) fn animate_effects(
    mut effects: Query<(Entity, &Effect, &mut Transform, &mut Sprite)>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    for (entity, effect, mut transform, mut sprite) in &mut effects {
        let age = (time.elapsed() - effect.born).as_secs_f32();
        let progress = age / effect.life;
        if progress >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let fallen = Vec2::Y * effect.gravity * age * age / 2.0;
        transform.translation = (effect.from + effect.velocity * age - fallen).extend(transform.translation.z);
        transform.scale = effect.sizes[0].lerp(effect.sizes[1], progress).extend(1.0);
        sprite.color.set_alpha(effect.alpha * (1.0 - progress * progress));
        pace.animate();
    }
}
