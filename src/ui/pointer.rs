//! How the mouse and fingers use controls. Bevy's picking says what each one is over.

use bevy::{
    ecs::system::SystemParam,
    input::mouse::MouseScrollUnit,
    picking::{
        PickingSettings,
        hover::HoverMap,
        pointer::{PointerAction, PointerId, PointerInput},
    },
    platform::collections::HashMap,
    prelude::*,
    ui::picking_backend::{UiPickingCamera, UiPickingSettings},
};

use super::{
    Metrics,
    control::{PageControls, PlacedControl},
    presses::navigate,
    scroll::ScrollBar,
};
use crate::{controls::Nav, game::Sound};

/// A touchpad scrolls this many pixels for one step of a wheel.
const PIXELS_A_STEP: f32 = 40.0;
/// How far one step of a wheel scrolls the page.
const UNITS_A_STEP: f32 = 64.0;
/// A finger that moves further than this is scrolling, and no longer tapping.
const TAP_SLOP: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    // Only controls and scroll areas are picked, so a decoration that lies over one does not hide it.
    app.insert_resource(UiPickingSettings { require_markers: true })
        .insert_resource(PickingSettings { is_window_picking_enabled: false, ..default() })
        .register_required_components::<Camera2d, UiPickingCamera>();
}

/// What a pointer that is down has hold of.
enum Grip {
    Slider(PlacedControl),
    /// The bar of this scroll area.
    Bar(Entity),
    /// A finger that came down on `node` at `from`, and taps it if it is lifted there.
    Tap {
        node: Entity,
        from: Vec2,
    },
    /// A finger that scrolls the areas around this node.
    Swipe(Entity),
}

#[derive(Default)]
pub(super) struct PointerMemory {
    grips: HashMap<PointerId, Grip>,
    /// The part of a step that the wheel has turned.
    turned: f32,
    /// The size in pixels that the window had when the mouse last moved.
    moved_in: Vec2,
}

#[derive(SystemParam)]
pub(super) struct Pointers<'w, 's> {
    controls: PageControls<'w, 's>,
    bars: Query<'w, 's, &'static ChildOf, With<ScrollBar>>,
    metrics: Res<'w, Metrics>,
    memory: Local<'s, PointerMemory>,
}

/// Reads each pointer's input in order, since `Pointer<Click>` misses a tap that begins and ends within one frame.
pub(super) fn react_to_pointers(
    mut inputs: MessageReader<PointerInput>,
    hovered: Res<HoverMap>,
    window: Single<&Window>,
    mut pointers: Pointers,
) {
    for input in inputs.read() {
        let id = input.pointer_id;
        let place = input.location.position * window.scale_factor();
        let under = hovered.get(&id).and_then(|hits| hits.keys().next().copied());
        match (input.action, under) {
            (PointerAction::Press(PointerButton::Primary), Some(node)) => pointers.press(id, node, place),
            (PointerAction::Release(PointerButton::Primary), _) => pointers.release(id),
            (PointerAction::Move { delta }, _) => pointers.follow(id, under, place, delta * window.scale_factor()),
            (PointerAction::Scroll { y, unit, .. }, Some(node)) => pointers.turn_wheel(node, y, unit),
            (PointerAction::Cancel, _) => {
                pointers.memory.grips.remove(&id);
            }
            _ => {}
        }
    }
}

impl Pointers<'_, '_> {
    /// The controls that a node is or lies in, innermost first. There are none on a page that is about to change.
    fn controls_at(&self, node: Entity) -> Vec<PlacedControl> {
        if self.controls.page.has_acted {
            return Vec::new();
        }
        let line = std::iter::once(node).chain(self.controls.scrolling.parents.iter_ancestors(node));
        line.filter_map(|each| self.controls.get(each)).collect()
    }

    fn focus_on(&mut self, node: Entity) {
        let key = self.controls_at(node).into_iter().find_map(|placed| placed.control.key);
        if let Some(key) = key.filter(|key| key != self.controls.focus.key()) {
            self.controls.move_focus(&key);
            self.controls.focus.note_pointer();
        }
    }

    /// The mouse acts as it is pressed. A finger acts as it is lifted, because it may turn out to be scrolling.
    fn press(&mut self, id: PointerId, node: Entity, place: Vec2) {
        let slider = self.controls_at(node).into_iter().next().filter(|placed| placed.control.drag.is_some());
        let grip = if let Ok(area) = self.bars.get(node) {
            Grip::Bar(area.parent())
        } else if let Some(slider) = slider {
            self.focus_on(node);
            slide(&mut self.controls.commands, &slider, place);
            Grip::Slider(slider)
        } else if id.is_touch() {
            Grip::Tap { node, from: place }
        } else {
            return self.click(node);
        };
        self.memory.grips.insert(id, grip);
    }

    fn release(&mut self, id: PointerId) {
        if let Some(Grip::Tap { node, .. }) = self.memory.grips.remove(&id) {
            self.click(node);
        }
    }

    fn click(&mut self, node: Entity) {
        self.focus_on(node);
        if let Some(press) = self.controls_at(node).into_iter().next().and_then(|placed| placed.control.press) {
            self.controls.act(Sound::MenuSelect, &press);
        }
    }

    fn follow(&mut self, id: PointerId, under: Option<Entity>, place: Vec2, moved: Vec2) {
        match self.memory.grips.get(&id) {
            Some(Grip::Slider(slider)) => slide(&mut self.controls.commands, slider, place),
            Some(&Grip::Bar(area)) => self.controls.scrolling.drag_bar(area, moved.y),
            Some(&Grip::Tap { node, from }) if place.distance(from) > TAP_SLOP * self.metrics.scale => {
                self.controls.scrolling.scroll_around(node, from.y - place.y);
                self.memory.grips.insert(id, Grip::Swipe(node));
            }
            Some(Grip::Tap { .. }) => {}
            Some(&Grip::Swipe(node)) => {
                self.controls.scrolling.scroll_around(node, -moved.y);
            }
            None => {
                // A window that opens or grows under a resting mouse reports a move, which must not take a pad's focus.
                let pixels = self.metrics.size * self.metrics.scale;
                let has_really_moved = std::mem::replace(&mut self.memory.moved_in, pixels) == pixels;
                if has_really_moved && let Some(node) = under {
                    self.focus_on(node);
                }
            }
        }
    }

    /// Scrolls the page. Only on a page that fits does the wheel step a choice, or scrolling past one would change it.
    fn turn_wheel(&mut self, node: Entity, amount: f32, unit: MouseScrollUnit) {
        let steps = match unit {
            MouseScrollUnit::Line => amount,
            MouseScrollUnit::Pixel => amount / PIXELS_A_STEP,
        };
        if self.controls.scrolling.can_scroll_around(node) {
            self.controls.scrolling.scroll_around(node, -steps * UNITS_A_STEP * self.metrics.scale);
            return;
        }
        let turned = self.memory.turned + steps;
        self.memory.turned = turned.fract();
        if turned.abs() >= 1.0 && self.controls_at(node).iter().any(|placed| placed.control.adjust.is_some()) {
            self.focus_on(node);
            navigate(&mut self.controls, if turned > 0.0 { Nav::Right } else { Nav::Left });
        }
    }
}

/// Tells a slider how far along it the pointer is.
fn slide(commands: &mut Commands, slider: &PlacedControl, pointer: Vec2) {
    if let Some(drag) = &slider.control.drag {
        let share = (pointer.x - slider.place.min.x) / slider.place.width().max(1.0);
        drag.call(commands, share.clamp(0.0, 1.0));
    }
}
