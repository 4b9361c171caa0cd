//! Where each glyph and each layer of a UI node lies in the window, and what decides its look.

use bevy::{
    ecs::{entity::EntityHashMap, system::SystemParam},
    math::Affine2,
    prelude::*,
    render::{
        Extract,
        render_phase::{PhaseItem, SortedRenderPhase},
    },
    ui::{CalculatedClip, ComputedUiRenderTargetInfo},
    ui_render::{
        ExtractedUiItem, ExtractedUiNode, ExtractedUiNodes, NodeType, TransparentUi, box_shadow::ExtractedBoxShadows,
        ui_texture_slice_pipeline::ExtractedUiTextureSlices,
    },
};

use super::{
    draw_list::{CORNERS, Quad},
    fingerprint::{Fingerprint, Images},
};

/// A rectangle of the interface, before it is clipped.
#[derive(Clone, Copy)]
struct Placed {
    transform: Affine2,
    size: Vec2,
    clip: Option<Rect>,
}

impl Placed {
    /// Bevy clips by moving each corner, which gives a rotated node another shape. The same is done here.
    fn quad(self, look: Fingerprint, item: &TransparentUi) -> Quad {
        let [a, b, c, d] = CORNERS.map(|corner| self.transform.transform_point2(corner * self.size));
        let corners = self.clip.map_or([a, b, c, d], |Rect { min, max }| {
            [a.max(min), vec2(b.x.min(max.x), b.y.max(min.y)), c.min(max), vec2(d.x.max(min.x), d.y.min(max.y))]
        });
        let look = look
            .with_floats(&self.transform.to_cols_array())
            .with_floats(&self.size.to_array())
            .with_floats(corners.map(|corner| corner.to_array()).as_flattened());
        Quad::new(look, corners, item.pipeline)
    }
}

/// Each node that has gradients, with its look and the number of its gradients that the list has yet to meet. Bevy
/// keeps its own copy of them private.
#[derive(Resource, Default)]
pub(super) struct Gradients(EntityHashMap<(Placed, Fingerprint, usize)>);

pub(super) fn extract_gradients(
    mut gradients: ResMut<Gradients>,
    nodes: Extract<
        Query<(
            Entity,
            &ComputedNode,
            &UiGlobalTransform,
            Option<&CalculatedClip>,
            &ComputedUiRenderTargetInfo,
            AnyOf<(&BackgroundGradient, &BorderGradient)>,
        )>,
    >,
) {
    gradients.0.clear();
    for (entity, node, transform, clip, target, (background, border)) in &nodes {
        let placed = Placed { transform: transform.into(), size: node.size, clip: clip.map(|clip| clip.clip) };
        let look = Fingerprint::default().with_debug((node.border, node.border_radius, target, background, border));
        let all = background.into_iter().flat_map(|all| &all.0).chain(border.into_iter().flat_map(|all| &all.0));
        // Bevy draws a gradient of one colour as a plain node.
        let count = all.filter(|gradient| !gradient.is_empty() && gradient.get_single().is_none()).count();
        gradients.0.insert(entity, (placed, look, count));
    }
}

#[derive(SystemParam)]
pub(super) struct Interface<'w> {
    nodes: Res<'w, ExtractedUiNodes>,
    shadows: Res<'w, ExtractedBoxShadows>,
    sliced_images: Res<'w, ExtractedUiTextureSlices>,
    gradients: ResMut<'w, Gradients>,
    images: Images<'w>,
}

impl Interface<'_> {
    /// Adds the phase's quads. It gives `None` if the phase holds a kind of item that is not known here.
    pub(super) fn list(&mut self, phase: &SortedRenderPhase<TransparentUi>, quads: &mut Vec<Quad>) -> Option<()> {
        for item in phase.items.values() {
            match self.nodes.uinodes.get(item.index).filter(|node| node.render_entity == item.entity()) {
                Some(node) => self.list_node(node, item, quads)?,
                None => {
                    quads.push(self.shadow(item).or_else(|| self.sliced_image(item)).or_else(|| self.gradient(item))?)
                }
            }
        }
        Some(())
    }

    fn list_node(&self, node: &ExtractedUiNode, item: &TransparentUi, quads: &mut Vec<Quad>) -> Option<()> {
        let (image, transform, clip) = (self.images.fingerprint(node.image), node.transform, node.clip);
        match node.item {
            ExtractedUiItem::Node { color, rect, atlas_scaling, flip_x, flip_y, border_radius, border, node_type } => {
                let sides = if let NodeType::Border(sides) = node_type { Some(sides) } else { None };
                let look = image
                    .with((flip_x, flip_y, sides, node_type == NodeType::Inverted))
                    .with_floats(&color.to_f32_array())
                    .with_rect(rect)
                    .with_floats(&atlas_scaling.unwrap_or_default().to_array())
                    .with_floats(&<[f32; 4]>::from(border_radius))
                    .with_rect(Rect { min: border.min_inset, max: border.max_inset });
                quads.push(Placed { transform, size: rect.size(), clip }.quad(look, item));
            }
            ExtractedUiItem::Glyphs { ref range } => {
                for glyph in self.nodes.glyphs.get(range.clone())? {
                    let look = image.with_floats(&glyph.color.to_f32_array()).with_rect(glyph.rect);
                    let transform = transform * Affine2::from_translation(glyph.translation);
                    quads.push(Placed { transform, size: glyph.rect.size(), clip }.quad(look, item));
                }
            }
        }
        Some(())
    }

    fn shadow(&self, item: &TransparentUi) -> Option<Quad> {
        let shadow = self.shadows.box_shadows.get(item.index).filter(|shadow| shadow.render_entity == item.entity())?;
        let look = Fingerprint::default().with_debug((shadow.color, shadow.radius, shadow.blur_radius, shadow.size));
        Some(Placed { transform: shadow.transform, size: shadow.bounds, clip: shadow.clip }.quad(look, item))
    }

    fn sliced_image(&self, item: &TransparentUi) -> Option<Quad> {
        let node = self.sliced_images.slices.get(item.index).filter(|node| node.render_entity == item.entity())?;
        let look = self.images.fingerprint(node.image).with((node.flip_x, node.flip_y));
        let look = look.with_debug((node.rect, node.atlas_rect, node.color, &node.image_scale_mode));
        let placed = Placed { transform: node.transform, size: node.rect.size(), clip: node.clip };
        Some(placed.quad(look.with_floats(&[node.inverse_scale_factor]), item))
    }

    /// An item beyond the node's gradients is something else on the same node, such as a material.
    fn gradient(&mut self, item: &TransparentUi) -> Option<Quad> {
        let (placed, look, left) = self.gradients.0.get_mut(&item.main_entity().id())?;
        *left = left.checked_sub(1)?;
        Some(placed.quad(look.with(*left), item))
    }
}
