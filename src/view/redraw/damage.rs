//! Finds the parts of the window in which this frame differs from the last.

use std::hash::BuildHasher;

use bevy::{
    math::Affine2,
    platform::{collections::HashMap, hash::FixedHasher},
    prelude::*,
    render::{
        render_asset::RenderAssets,
        render_resource::{PipelineCache, TextureViewId},
        texture::GpuImage,
        view::ViewTarget,
    },
    sprite_render::{ExtractedSprite, ExtractedSpriteKind, ExtractedSprites},
    ui_render::{ExtractedUiItem, ExtractedUiNodes},
};

/// Each region costs a pass over everything on screen, which is worth about this many pixels.
const REGION_COST: u32 = 12_000;
/// Past this many changes, sorting them out would cost more than it saves.
const MOST_CHANGES: usize = 400;

#[derive(Resource, Default)]
pub struct Damage {
    /// In pixels. No two overlap, or what is translucent would be drawn twice.
    pub regions: Vec<URect>,
    /// What the texture shows: where each thing lies and how many there are, by a hash of all that decides its look.
    drawn: HashMap<u64, (Rect, u32)>,
    /// The texture, and the number of pipelines that were not ready to draw into it. Some never are.
    canvas: Option<(TextureViewId, usize)>,
}

pub(super) fn find_damage(
    mut damage: ResMut<Damage>,
    sprites: Res<ExtractedSprites>,
    nodes: Res<ExtractedUiNodes>,
    images: Res<RenderAssets<GpuImage>>,
    pipelines: Res<PipelineCache>,
    target: Option<Single<&ViewTarget>>,
) {
    let Some(target) = target else { return *damage = default() };
    let window = URect::new(0, 0, target.main_texture().width(), target.main_texture().height());
    let mut wanted = HashMap::with_capacity(damage.drawn.len());
    let mut add = |place: Rect, image: AssetId<Image>, colour: LinearRgba, part: Rect, more: [f32; 9]| {
        let numbers = [corners(place), corners(part), colour.to_f32_array()].map(|four| four.map(f32::to_bits));
        let look = FixedHasher.hash_one((
            numbers,
            more.map(f32::to_bits),
            images.get(image).map(|image| image.texture_view.id()),
        ));
        wanted.entry(look).or_insert((place, 0)).1 += 1;
    };
    for sprite in &sprites.sprites {
        let (place, part) = sprite_place(sprite, window.as_rect());
        add(place, sprite.image_handle_id, sprite.color, part, [sprite.transform.translation().z; 9]);
    }
    for node in &nodes.uinodes {
        match &node.item {
            ExtractedUiItem::Node { color, rect, border_radius, border, .. } => {
                let ([a, b, c, d], near, far) = (<[f32; 4]>::from(*border_radius), border.min_inset, border.max_inset);
                let shown = node.clip.map_or(0.0, |clip| clip.size().element_product());
                add(
                    placed(node.transform, rect.size()),
                    node.image,
                    *color,
                    *rect,
                    [a, b, c, d, near.x, near.y, far.x, far.y, shown],
                );
            }
            ExtractedUiItem::Glyphs { range } => {
                for glyph in &nodes.glyphs[range.clone()] {
                    let place =
                        placed(node.transform * Affine2::from_translation(glyph.translation), glyph.rect.size());
                    add(place, node.image, glyph.color, glyph.rect, default());
                }
            }
        }
    }

    let canvas = (target.main_texture_view().id(), pipelines.waiting_pipelines().count());
    damage.regions = if damage.canvas.replace(canvas) == Some(canvas) {
        let changed = [(&wanted, &damage.drawn), (&damage.drawn, &wanted)].into_iter().flat_map(|(one, other)| {
            one.iter().filter(move |&(look, drawn)| other.get(look) != Some(drawn)).map(|(_, (place, _))| *place)
        });
        // A pixel more on each side, for smoothed edges.
        merged(changed.map(|place| place.inflate(2.0).as_urect().intersect(window)).collect())
    } else {
        vec![window]
    };
    damage.drawn = wanted;
}

fn corners(rect: Rect) -> [f32; 4] {
    [rect.min.x, rect.min.y, rect.max.x, rect.max.y]
}

fn placed(transform: Affine2, size: Vec2) -> Rect {
    Rect::from_center_size(transform.translation, transform.matrix2.abs() * size)
}

/// Where a sprite lies in the window, and which part of its image it shows.
fn sprite_place(sprite: &ExtractedSprite, window: Rect) -> (Rect, Rect) {
    let ExtractedSpriteKind::Single { anchor, rect, custom_size: Some(size), .. } = sprite.kind else {
        return (window, window);
    };
    // A unit of the world is a pixel, measured up from the middle.
    let corner = |side: f32| {
        window.center()
            + sprite.transform.transform_point(((side - anchor) * size).extend(0.0)).truncate() * Vec2::new(1.0, -1.0)
    };
    (Rect::from_corners(corner(-0.5), corner(0.5)), rect.unwrap_or_default())
}

/// Joins the rectangles that overlap, or that are cheaper to draw together.
pub fn merged(mut changes: Vec<URect>) -> Vec<URect> {
    changes.retain(|change| !change.is_empty());
    if changes.len() > MOST_CHANGES {
        return changes.into_iter().reduce(|all, change| all.union(change)).into_iter().collect();
    }
    let area = |rect: URect| rect.size().element_product();
    let mut regions: Vec<URect> = Vec::new();
    for mut change in changes {
        while let Some(index) = regions.iter().position(|&region| {
            !region.intersect(change).is_empty()
                || area(region.union(change)) <= area(region) + area(change) + REGION_COST
        }) {
            change = change.union(regions.swap_remove(index));
        }
        regions.push(change);
    }
    regions
}
