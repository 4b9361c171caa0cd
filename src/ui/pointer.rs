//! How the mouse uses controls.

use std::sync::Arc;

use bevy::{
    ecs::message::MessageCursor,
    input::mouse::{MouseButtonInput, MouseWheel},
    prelude::*,
    window::WindowEvent,
};

use super::{
    Control, Screens,
    focus::{act, controls, navigate},
};
use crate::{controls::Nav, game::Sound};

#[derive(Resource, Default)]
pub(super) struct Pointer {
    events: MessageCursor<WindowEvent>,
    /// In pixels of the screen.
    place: Vec2,
    /// The slider that is being dragged, and where its track is.
    dragging: Option<(Arc<dyn Fn(&mut World, f32) + Send + Sync>, Rect)>,
    /// A touchpad scrolls in many small steps.
    scrolled: f32,
}

/// Window events keep the order of a move and a click within one frame.
pub(super) fn react_to_mouse(world: &mut World) {
    world.resource_scope(|world, mut pointer: Mut<Pointer>| {
        let events: Vec<WindowEvent> = pointer.events.read(world.resource()).cloned().collect();
        for event in events {
            match event {
                WindowEvent::MouseButtonInput(MouseButtonInput { state, .. }) if !state.is_pressed() => {
                    pointer.dragging = None
                }
                _ if world.resource::<Screens>().has_moved_on() => {}
                WindowEvent::CursorMoved(moved) => {
                    pointer.place =
                        moved.position * world.get::<Window>(moved.window).map_or(1.0, Window::scale_factor);
                    pointer.hover(world);
                }
                WindowEvent::MouseButtonInput(MouseButtonInput { button: MouseButton::Left, .. }) => {
                    pointer.click(world)
                }
                WindowEvent::MouseWheel(wheel) => pointer.scroll(world, &wheel),
                _ => {}
            }
        }
    });
}

impl Pointer {
    /// The controls under the pointer, innermost first.
    fn under(&self, world: &mut World) -> Vec<(Control, Rect)> {
        let mut under = controls(world);
        under.retain(|(_, rect)| rect.contains(self.place));
        under.sort_by_key(|(_, rect)| rect.size().element_product() as u32);
        under
    }

    fn hover(&mut self, world: &mut World) {
        if let Some((drag, track)) = &self.dragging {
            return drag(world, ((self.place.x - track.min.x) / track.width()).clamp(0.0, 1.0));
        }
        let key = self.under(world).into_iter().find_map(|(control, _)| control.key);
        if let Some(key) = key.filter(|key| world.resource::<Screens>().focus() != Some(key)) {
            act(world, Sound::MenuMove, |world| world.resource_mut::<Screens>().set_focus(&key));
        }
    }

    fn click(&mut self, world: &mut World) {
        self.hover(world);
        match self.under(world).into_iter().next() {
            Some((Control { drag: Some(drag), .. }, track)) => {
                self.dragging = Some((drag, track));
                self.hover(world);
            }
            Some((Control { press: Some(press), .. }, _)) => act(world, Sound::MenuSelect, |world| press(world)),
            _ => {}
        }
    }

    fn scroll(&mut self, world: &mut World, wheel: &MouseWheel) {
        const PIXELS_A_STEP: f32 = 40.0;
        self.scrolled +=
            if wheel.unit == bevy::input::mouse::MouseScrollUnit::Line { wheel.y } else { wheel.y / PIXELS_A_STEP };
        if self.scrolled.abs() >= 1.0 && self.under(world).iter().any(|(control, _)| control.adjust.is_some()) {
            navigate(world, if self.scrolled > 0.0 { Nav::Right } else { Nav::Left });
        }
        self.scrolled = self.scrolled.fract();
    }
}
