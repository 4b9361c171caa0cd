//! Shows the focus: a ring glides to the focused control, while its colours fade in.

use std::time::Duration;

use bevy::prelude::*;

use super::{Control, Focus, Metrics};
use crate::{
    app::{frame::FrameSystems, pace::Animating},
    controls::Listening,
    store::settings::Settings,
    theme::Look,
};

const GLIDE: Duration = Duration::from_millis(110);
/// The glide starts this far along, so that the frame of the press already shows it.
const HEAD_START: f32 = 0.15;
const RING_WIDTH: f32 = 2.5;
/// The share of the accent colour in the ground of a focused card.
const CARD_TINT: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (start_glide, glide, colour_widgets).chain().in_set(FrameSystems::Show));
}

/// How much a control looks focused, from 0 to 1.
#[derive(Component, Default, PartialEq)]
pub(super) struct Highlight(f32);

/// A control whose ground and edge show the focus.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Outline)]
pub(super) enum Widget {
    /// The focus fills it.
    Button,
    /// The focus outlines it, so its content keeps its own colours. A chosen card keeps a thin outline.
    Card { is_chosen: bool },
}

/// The two colours of a text, an icon or a ground that lies on a control: without the focus, and with it.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct FocusTint(pub Color, pub Color);

/// The ring on its way from one control to the next.
#[derive(Component)]
#[require(Animating, Node, GlobalZIndex(1))]
struct Glide {
    from: Entity,
    to: Entity,
    began: Duration,
}

fn start_glide(
    mut controls: Query<(Entity, &Control, &mut Highlight, Option<&ComputedNode>, Has<Widget>)>,
    glides: Query<Entity, With<Glide>>,
    (focus, listening, settings, look): (Res<Focus>, Res<Listening>, Res<Settings>, Res<Look>),
    time: Res<Time<Real>>,
    mut lit: Local<Option<Entity>>,
    mut commands: Commands,
) {
    // While the keys move a piece, the buttons beside the board are for the mouse.
    let key = (*listening != Listening::Board).then(|| focus.key());
    let focused = controls.iter().find(|(_, control, ..)| key.is_some() && control.key.as_ref() == key);
    let focused = focused.map(|(entity, ..)| entity);
    let before = std::mem::replace(&mut *lit, focused);
    if before == focused {
        return;
    }
    for glide in &glides {
        commands.entity(glide).despawn();
    }
    for (entity, _, mut highlight, ..) in &mut controls {
        highlight.set_if_neq(Highlight(if Some(entity) == focused { 1.0 } else { 0.0 }));
    }
    let is_laid_out = |entity: &Entity| {
        controls.get(*entity).is_ok_and(|(.., node, is_widget)| is_widget && node.is_some_and(|node| !node.is_empty()))
    };
    if let (Some(from), Some(to)) = (before.filter(is_laid_out), focused.filter(is_laid_out))
        && !settings.video.reduced_motion
    {
        let ring = Outline::new(px(RING_WIDTH), px(-RING_WIDTH), look.accent);
        commands.spawn((Glide { from, to, began: time.elapsed() }, ring));
    }
}

fn glide(
    ring: Single<(Entity, &Glide, &mut Node)>,
    mut controls: Query<(&mut Highlight, &ComputedNode, &UiGlobalTransform)>,
    (metrics, look): (Res<Metrics>, Res<Look>),
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let (entity, glide, mut node) = ring.into_inner();
    let progress = HEAD_START + (time.elapsed() - glide.began).div_duration_f32(GLIDE);
    let has_both_ends = controls.contains(glide.from) && controls.contains(glide.to);
    let share = if has_both_ends { EaseFunction::CubicOut.sample_clamped(progress) } else { 1.0 };
    let (mut centre, mut size) = (Vec2::ZERO, Vec2::ZERO);
    for (end, weight) in [(glide.from, 1.0 - share), (glide.to, share)] {
        if let Ok((mut highlight, node, place)) = controls.get_mut(end) {
            highlight.0 = weight;
            centre += place.translation * weight / metrics.scale;
            size += node.size * weight / metrics.scale;
        }
    }
    let corner = centre - size / 2.0;
    *node = Node {
        position_type: PositionType::Absolute,
        left: px(corner.x),
        top: px(corner.y),
        width: px(size.x),
        height: px(size.y),
        border_radius: BorderRadius::all(px(look.corner_radius)),
        ..default()
    };
    if share >= 1.0 {
        commands.entity(entity).despawn();
    }
}

fn colour_widgets(
    controls: Query<(Entity, &Highlight, &Control), Or<(Changed<Highlight>, Changed<Control>)>>,
    mut widgets: Query<(&Widget, &mut BackgroundColor, &mut Outline), Without<FocusTint>>,
    mut tinted: Query<(&FocusTint, Option<&mut TextColor>, Option<&mut ImageNode>, &mut BackgroundColor)>,
    children: Query<&Children>,
    look: Res<Look>,
) {
    for (entity, &Highlight(share), _) in controls.iter().filter(|(.., control)| control.key.is_some()) {
        let mix = |rest: Color, focused: Color| Color::from(rest.to_srgba().mix(&focused.to_srgba(), share));
        if let Ok((&widget, mut ground, mut outline)) = widgets.get_mut(entity) {
            let tinted_panel = look.panel.to_srgba().mix(&look.accent.to_srgba(), CARD_TINT).into();
            let (focused_ground, resting_edge) = match widget {
                Widget::Button => (look.accent, look.panel_edge),
                Widget::Card { is_chosen } => (tinted_panel, if is_chosen { look.accent } else { look.panel_edge }),
            };
            let width = look.panel_border.lerp(RING_WIDTH, share);
            ground.set_if_neq(BackgroundColor(mix(look.panel, focused_ground)));
            outline.set_if_neq(Outline::new(px(width), px(-width), mix(resting_edge, look.accent)));
        }
        let mut parts = tinted.iter_many_mut(children.iter_descendants(entity));
        while let Some((&FocusTint(rest, focused), text, image, mut ground)) = parts.fetch_next() {
            match (text, image) {
                (Some(mut text), _) => _ = text.set_if_neq(TextColor(mix(rest, focused))),
                (_, Some(image)) => _ = image.map_unchanged(|image| &mut image.color).set_if_neq(mix(rest, focused)),
                (None, None) => _ = ground.set_if_neq(BackgroundColor(mix(rest, focused))),
            }
        }
    }
}
