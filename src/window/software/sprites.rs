//! Where each sprite lies in the window, and what decides its look.

use std::mem::discriminant;

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    ecs::system::SystemParam,
    prelude::*,
    render::{
        render_phase::{PhaseItem, SortedRenderPhase},
        view::ExtractedView,
    },
    sprite::SpriteScalingMode,
    sprite_render::{ExtractedSlices, ExtractedSpriteKind, ExtractedSprites},
};

use super::{
    draw_list::{CORNERS, Quad},
    fingerprint::{Fingerprint, Images},
};

#[derive(SystemParam)]
pub(super) struct Sprites<'w> {
    sprites: Res<'w, ExtractedSprites>,
    slices: Res<'w, ExtractedSlices>,
    images: Images<'w>,
}

impl Sprites<'_> {
    /// Adds the phase's quads. It gives `None` if the phase holds anything but sprites.
    pub(super) fn list(
        &self,
        phase: &SortedRenderPhase<Transparent2d>,
        view: &ExtractedView,
        quads: &mut Vec<Quad>,
    ) -> Option<()> {
        let window_from_world = window_from_world(view);
        let camera = Fingerprint::default().with_floats(&window_from_world.to_cols_array());
        for item in phase.items.values() {
            let sprite = self.sprites.sprites.get(item.extracted_index);
            let sprite = sprite.filter(|sprite| sprite.render_entity == item.entity())?;
            let window_from_sprite = window_from_world * sprite.transform.to_matrix();
            let look = camera
                .with((self.images.fingerprint(sprite.image_handle_id), sprite.flip_x, sprite.flip_y))
                .with_floats(&sprite.transform.affine().to_cols_array())
                .with_floats(&sprite.color.to_f32_array());
            let mut add = |look: Fingerprint, centre: Vec2, size: Vec2| {
                let corners =
                    CORNERS.map(|corner| window_from_sprite.project_point3((centre + corner * size).extend(0.0)));
                let look = look.with_floats(&[centre.x, centre.y, size.x, size.y]);
                quads.push(Quad::new(look, corners.map(Vec3::truncate), item.pipeline));
            };
            match sprite.kind {
                ExtractedSpriteKind::Single { anchor, rect, scaling_mode, custom_size } => {
                    let part = rect.unwrap_or(Rect { min: Vec2::ZERO, max: self.images.size(sprite.image_handle_id) });
                    let size = custom_size.unwrap_or(part.size());
                    let look = look.with_rect(part).with(scaling_mode.as_ref().map(discriminant));
                    add(look, -anchor * size, size * reach(scaling_mode, anchor));
                }
                ExtractedSpriteKind::Slices { ref indices } => {
                    for slice in self.slices.slices.get(indices.clone())? {
                        add(look.with_rect(slice.rect), slice.offset, slice.size);
                    }
                }
            }
        }
        Some(())
    }
}

/// How many times its own size a sprite can cover. Bevy moves a fitted picture by a share of its anchor.
fn reach(scaling_mode: Option<SpriteScalingMode>, anchor: Vec2) -> Vec2 {
    use SpriteScalingMode::{FitCenter, FitEnd, FitStart};
    if matches!(scaling_mode, Some(FitCenter | FitStart | FitEnd)) { 3.0 + 4.0 * anchor.abs() } else { Vec2::ONE }
}

fn window_from_world(view: &ExtractedView) -> Mat4 {
    let clip_from_world =
        view.clip_from_world.unwrap_or_else(|| view.clip_from_view * view.world_from_view.to_matrix().inverse());
    let (corner, half) = (view.viewport.xy().as_vec2(), view.viewport.zw().as_vec2() / 2.0);
    Mat4::from_translation((corner + half).extend(0.0)) * Mat4::from_scale(vec3(half.x, -half.y, 1.0)) * clip_from_world
}
