//! Scrolls what is taller than its room: by the wheel, a finger, the bar, or to keep the focused control in view.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    ui::{IgnoreScroll, UiSystems},
};

use super::{Control, Element, Focus, Metrics, control::PlacedControl};
use crate::{app::pace::Pace, theme::colours};

const BAR_WIDTH: f32 = 5.0;
/// The width in which a pointer takes hold of the bar.
const GRIP_WIDTH: f32 = 14.0;
const SHORTEST_BAR: f32 = 32.0;
/// How much is shown beyond the focused control, so that the player sees that the page goes on.
const FOCUS_MARGIN: f32 = 56.0;
/// The share of an area's height that one press scrolls.
const STEP: f32 = 0.6;
/// Content that is taller by no more pixels than this was only rounded up.
const ROUNDING: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_bar).add_systems(PostUpdate, (follow_focus, place_bars).chain().after(UiSystems::Layout));
}

/// A node whose content scrolls up and down.
#[derive(Component, PartialEq)]
#[require(Pickable)]
pub(super) struct ScrollArea;

/// Shows how far its parent has scrolled, and can be dragged.
#[derive(Component)]
#[require(Pickable, ZIndex(1), IgnoreScroll(BVec2::TRUE))]
pub(super) struct ScrollBar;

impl Element {
    /// Lets the content of a column scroll inside it. The column needs a height, or a share of one.
    pub fn scrolling(mut self) -> Self {
        self.node.overflow = Overflow { x: OverflowAxis::Clip, y: OverflowAxis::Scroll };
        self.node.flex_shrink = 1.0;
        self.node.min_height = px(0);
        self.with(ScrollArea)
    }
}

/// The page's scroll areas. All lengths are in pixels of the screen.
#[derive(SystemParam)]
pub(super) struct Scrolling<'w, 's> {
    areas: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, &'static mut ScrollPosition),
        With<ScrollArea>,
    >,
    entities: Query<'w, 's, Entity, With<ScrollArea>>,
    pub parents: Query<'w, 's, &'static ChildOf>,
}

impl Scrolling<'_, '_> {
    /// Scrolls one area down by a distance, or up by a negative one. Returns how far it could go.
    fn scroll(&mut self, area: Entity, distance: f32) -> f32 {
        let Ok((node, _, mut position)) = self.areas.get_mut(area) else { return 0.0 };
        let hidden = hidden_height(node);
        let before = (position.y / node.inverse_scale_factor).clamp(0.0, hidden);
        let after = (before + distance).clamp(0.0, hidden);
        if after != before {
            position.y = after * node.inverse_scale_factor;
        }
        after - before
    }

    /// The scroll areas that hold a node or are it, from the innermost out.
    fn areas_around(&self, node: Entity) -> Vec<Entity> {
        let line = std::iter::once(node).chain(self.parents.iter_ancestors(node));
        line.filter(|&each| self.areas.contains(each)).collect()
    }

    fn place(&self, area: Entity) -> Rect {
        let Ok((node, transform, _)) = self.areas.get(area) else { return Rect::default() };
        Rect::from_center_size(transform.translation, node.size)
    }

    pub fn can_scroll_around(&self, node: Entity) -> bool {
        self.areas.iter_many(self.areas_around(node)).any(|(area, ..)| hidden_height(area) > 0.0)
    }

    /// Scrolls the areas around a node. What an inner one cannot take goes to the next.
    pub fn scroll_around(&mut self, node: Entity, mut distance: f32) {
        for area in self.areas_around(node) {
            distance -= self.scroll(area, distance);
        }
    }

    /// Scrolls an area so that its bar follows a pointer.
    pub fn drag_bar(&mut self, area: Entity, distance: f32) {
        let Ok((node, ..)) = self.areas.get(area) else { return };
        let travel = (node.size.y - bar_length(node)).max(1.0);
        let distance = distance * hidden_height(node) / travel;
        self.scroll(area, distance);
    }

    /// Scrolls an area by one press: down for 1, and up for -1. Returns whether it moved.
    fn step(&mut self, area: Entity, direction: f32) -> bool {
        self.scroll(area, direction * STEP * self.place(area).height()).abs() > ROUNDING
    }

    /// Scrolls by one press an area that holds none of the page's `controls`, since the focus can never bring its
    /// words into view. Returns whether one moved.
    pub fn step_plain_area<'a>(&mut self, controls: impl Iterator<Item = &'a PlacedControl>, direction: f32) -> bool {
        let with_controls: Vec<Entity> = controls.flat_map(|control| self.areas_around(control.entity)).collect();
        let plain: Vec<Entity> = self.entities.iter().filter(|area| !with_controls.contains(area)).collect();
        plain.into_iter().any(|area| self.step(area, direction))
    }

    /// Scrolls by one press, if moving the focus `ahead` would jump over something unseen. Returns whether it did.
    pub fn step_towards(&mut self, focused: &PlacedControl, ahead: Option<&PlacedControl>, direction: f32) -> bool {
        for area in self.areas_around(focused.entity) {
            let view = self.place(area);
            let step = STEP * view.height();
            let is_next_near = ahead.is_some_and(|next| {
                let beyond =
                    if direction > 0.0 { next.place.min.y - view.max.y } else { view.min.y - next.place.max.y };
                beyond < step
            });
            if !is_next_near && self.step(area, direction) {
                return true;
            }
        }
        false
    }

    /// Scrolls just enough to show a node with a margin. Returns whether anything moved.
    fn reveal(&mut self, node: Entity, mut place: Rect, margin: f32) -> bool {
        let mut has_moved = false;
        for area in self.areas_around(node) {
            let view = self.place(area);
            let margin = margin.min((view.height() - place.height()) / 2.0).max(0.0);
            let below = (place.max.y + margin - view.max.y).max(0.0);
            // The top wins, for a node that is taller than the area.
            let moved = self.scroll(area, below.min(place.min.y - margin - view.min.y));
            place.min.y -= moved;
            place.max.y -= moved;
            has_moved |= moved != 0.0;
        }
        has_moved
    }
}

fn hidden_height(node: &ComputedNode) -> f32 {
    let hidden = node.content_size.y - node.size.y;
    if hidden > ROUNDING { hidden } else { 0.0 }
}

fn bar_length(node: &ComputedNode) -> f32 {
    let length = node.size.y * node.size.y / node.content_size.y.max(1.0);
    length.max(SHORTEST_BAR / node.inverse_scale_factor)
}

fn spawn_bar(added: On<Add, ScrollArea>, mut commands: Commands) {
    let grip = Node {
        display: Display::None,
        position_type: PositionType::Absolute,
        right: px(0),
        width: px(GRIP_WIDTH),
        padding: UiRect::all(px(3)),
        justify_content: JustifyContent::End,
        ..default()
    };
    let bar = Node { width: px(BAR_WIDTH), border_radius: BorderRadius::all(px(BAR_WIDTH)), ..default() };
    let bar = (bar, BackgroundColor(colours::DIM));
    commands.spawn((Name::new("Scroll bar"), ScrollBar, grip, ChildOf(added.entity), children![bar]));
}

/// Shows a control when a key or a pad brings the focus to it, and again when the window changes size.
///
/// It needs the finished layout, so its effect is drawn in the next frame.
fn follow_focus(
    controls: Query<(Entity, &Control, &ComputedNode, &UiGlobalTransform)>,
    focus: Res<Focus>,
    metrics: Res<Metrics>,
    mut scrolling: Scrolling,
    mut pace: ResMut<Pace>,
    mut followed: Local<Option<Entity>>,
) {
    let focused = controls.iter().find(|(_, control, ..)| control.key.as_ref() == Some(focus.key()));
    let Some((entity, _, node, transform)) = focused else { return };
    let has_moved = followed.replace(entity) != Some(entity);
    if (has_moved && !focus.is_under_pointer()) || metrics.is_changed() {
        let place = Rect::from_center_size(transform.translation, node.size);
        if scrolling.reveal(entity, place, FOCUS_MARGIN * metrics.scale) {
            pace.animate();
        }
    }
}

fn place_bars(
    mut bars: Query<(&ChildOf, &mut Node), With<ScrollBar>>,
    areas: Query<(&ComputedNode, &ScrollPosition)>,
    mut pace: ResMut<Pace>,
) {
    for (area, mut bar) in &mut bars {
        let Ok((area, position)) = areas.get(area.parent()) else { continue };
        let hidden = hidden_height(area);
        let mut wanted = bar.clone();
        if hidden == 0.0 {
            wanted.display = Display::None;
        } else {
            let length = bar_length(area);
            let share = (position.y / area.inverse_scale_factor / hidden).clamp(0.0, 1.0);
            wanted.display = Display::Flex;
            wanted.height = px(length * area.inverse_scale_factor);
            wanted.top = px(share * (area.size.y - length) * area.inverse_scale_factor);
        }
        if bar.set_if_neq(wanted) {
            pace.animate();
        }
    }
}
