//! Finds the regions of the window in which this frame differs from the last.

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    render::{
        render_resource::{PipelineCache, TextureViewId},
        view::ViewTarget,
    },
};

use super::{
    canvas::Canvas,
    draw_list::{DrawList, Quad},
};

/// Each region costs a pass over every quad on screen, which takes as long as drawing about this many pixels.
const REGION_COST: u32 = 12_000;
/// A quad's box is widened by this many pixels, to allow for rounding.
const MARGIN: f32 = 2.0;

#[derive(Resource, Default)]
pub struct Damage {
    /// In pixels. No two overlap, or what is translucent would be drawn twice.
    pub regions: Vec<URect>,
    /// Whether the whole picture is drawn, by Bevy's own graph.
    pub is_total: bool,
    /// What the canvas shows, if that is known.
    shown: Option<Picture>,
}

struct Picture {
    texture: TextureViewId,
    clear_colour: Option<[u8; 4]>,
    quads: Vec<Quad>,
}

/// It runs once this frame's pipelines have been compiled, because a quad whose pipeline is not ready is not drawn.
pub(super) fn find_damage(
    mut damage: ResMut<Damage>,
    list: Res<DrawList>,
    canvas: Res<Canvas>,
    pipelines: Res<PipelineCache>,
    targets: Query<&ViewTarget>,
) {
    let Some(target) = canvas.camera.and_then(|camera| targets.get(camera).ok()) else { return *damage = default() };
    let window = URect::new(0, 0, target.main_texture().width(), target.main_texture().height());
    let picture = list.0.as_ref().map(|quads| Picture {
        texture: target.main_texture_view().id(),
        clear_colour: canvas.clear_colour,
        quads: quads.iter().filter(|quad| pipelines.get_render_pipeline(quad.pipeline).is_some()).copied().collect(),
    });
    let regions = (damage.shown.as_ref().zip(picture.as_ref()))
        .filter(|(old, new)| (old.texture, old.clear_colour) == (new.texture, new.clear_colour))
        .map(|(old, new)| {
            let changes = changed(&old.quads, &new.quads).map(|quad| quad.bounds.inflate(MARGIN).as_urect());
            merged(changes.map(|change| change.intersect(window)).collect())
        });
    *damage = Damage { is_total: regions.is_none(), regions: regions.unwrap_or(vec![window]), shown: picture };
}

/// The quads of either list that the other lacks, or draws in another order. A pixel that none of them touches gets
/// the same quads in the same order from both lists.
fn changed<'a>(old: &'a [Quad], new: &'a [Quad]) -> impl Iterator<Item = &'a Quad> {
    let mut old_indices: HashMap<_, Vec<usize>> = HashMap::with_capacity(old.len());
    for (index, quad) in old.iter().enumerate().rev() {
        old_indices.entry(quad.fingerprint).or_default().push(index);
    }
    let pairs = new
        .iter()
        .enumerate()
        .filter_map(|(index, quad)| Some((old_indices.get_mut(&quad.fingerprint)?.pop()?, index)));
    let (in_old, in_new): (Vec<_>, Vec<_>) = pairs.unzip();

    let mut is_kept = vec![false; old.len() + new.len()];
    for pair in longest_rising(&in_old) {
        is_kept[in_old[pair]] = true;
        is_kept[old.len() + in_new[pair]] = true;
    }
    old.iter().chain(new).zip(is_kept).filter_map(|(quad, is_kept)| (!is_kept).then_some(quad))
}

/// The indices of a longest increasing subsequence, last first, found by patience sorting.
fn longest_rising(values: &[usize]) -> impl Iterator<Item = usize> + use<> {
    // For each length, the index at which the run of that length with the lowest last value ends.
    let mut ends: Vec<usize> = Vec::new();
    let mut previous = Vec::with_capacity(values.len());
    for (index, &value) in values.iter().enumerate() {
        let length = ends.partition_point(|&end| values[end] < value);
        previous.push(ends[..length].last().copied());
        match ends.get_mut(length) {
            Some(end) => *end = index,
            None => ends.push(index),
        }
    }
    std::iter::successors(ends.last().copied(), move |&index| previous[index])
}

/// Joins the rectangles that overlap, or that are cheaper to draw together.
pub fn merged(changes: Vec<URect>) -> Vec<URect> {
    let area = |rect: URect| rect.size().element_product();
    let mut regions: Vec<URect> = Vec::new();
    for mut change in changes.into_iter().filter(|change| !change.is_empty()) {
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
