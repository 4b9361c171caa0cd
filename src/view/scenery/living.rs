//! Moves the layers of a living scene. A layer that bends is drawn as strips, each a sprite.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::pace::Animating,
    theme::scene::{Motion, SceneLayer},
    view::Depth,
};

/// A layer of a living scene, ready to be shown.
pub(super) struct LayerImage {
    image: Image,
    area: Rect,
    motion: Motion,
}

impl From<SceneLayer> for LayerImage {
    fn from(SceneLayer { picture, area, motion }: SceneLayer) -> Self {
        Self { image: picture.into_scene_image(), area, motion }
    }
}

/// A sprite that shows part of a layer, and moves with it.
#[derive(Component)]
#[require(Animating)]
pub(super) struct Strip {
    motion: Motion,
    layer: Rect,
    /// The strip's middle, as a share of its layer.
    middle: Vec2,
    scene_size: Vec2,
    since: Duration,
}

pub(super) fn spawn_layers(
    scene: Entity,
    scene_size: Vec2,
    layers: Vec<LayerImage>,
    since: Duration,
    images: &mut Assets<Image>,
    commands: &mut Commands,
) {
    let count = layers.len() as f32;
    for (index, LayerImage { image, area, motion }) in layers.into_iter().enumerate() {
        let pixels = image.size();
        let strips = motion.strips().min(pixels);
        let image = images.add(image);
        let mut transform = Depth::Scene.at(Vec2::ZERO);
        transform.translation.z += index as f32 / count;
        for corner in (0..strips.x).flat_map(|x| (0..strips.y).map(move |y| UVec2::new(x, y))) {
            let [min, max] = [corner, corner + 1].map(|corner| (corner * pixels / strips).as_vec2());
            let rect = Rect { min, max };
            let custom_size = Some(rect.size() / pixels.as_vec2() * area.size());
            let strip = Strip { motion, layer: area, middle: rect.center() / pixels.as_vec2(), scene_size, since };
            let sprite = Sprite { image: image.clone(), rect: Some(rect), custom_size, ..default() };
            commands.spawn((ChildOf(scene), strip, sprite, transform));
        }
    }
}

pub(super) fn move_layers(mut strips: Query<(&Strip, &mut Transform, &mut Sprite)>, time: Res<Time<Real>>) {
    for (strip, mut transform, mut sprite) in &mut strips {
        let age = (time.elapsed() - strip.since).as_secs_f32();
        let pose = strip.motion.pose(strip.layer, strip.middle, strip.scene_size, age);
        // A scene measures down from its top left, and the world up from its middle.
        let place = strip.layer.min + strip.layer.size() * strip.middle + pose.offset - strip.scene_size / 2.0;
        transform.translation = Vec3::new(place.x, -place.y, transform.translation.z);
        sprite.color.set_alpha(pose.alpha);
    }
}
