//! How the mouse uses controls.

use bevy::{
    input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
    prelude::*,
    window::WindowEvent,
};

use super::{Control, Handler, control::PageControls, presses::navigate};
use crate::{controls::Nav, game::Sound};

/// A touchpad scrolls this many pixels for one step of a wheel.
const PIXELS_A_STEP: f32 = 40.0;

#[derive(Default)]
pub(super) struct Mouse {
    /// Where the pointer is, in pixels of the screen.
    place: Vec2,
    /// The slider that is being dragged, and where its track is.
    dragging: Option<(Handler<f32>, Rect)>,
    /// The part of a step that has been scrolled.
    scrolled: f32,
}

/// Window events keep the order of a move and a click within one frame.
pub(super) fn react_to_mouse(
    mut events: MessageReader<WindowEvent>,
    windows: Query<&Window>,
    mut controls: PageControls,
    mut mouse: Local<Mouse>,
) {
    for event in events.read() {
        match event {
            WindowEvent::MouseButtonInput(input) if !input.state.is_pressed() => mouse.dragging = None,
            WindowEvent::CursorMoved(moved) => {
                mouse.place = moved.position * windows.get(moved.window).map_or(1.0, Window::scale_factor);
                mouse.hover(&mut controls);
            }
            WindowEvent::MouseButtonInput(MouseButtonInput { button: MouseButton::Left, .. }) => {
                mouse.click(&mut controls);
            }
            WindowEvent::MouseWheel(wheel) => mouse.scroll(&mut controls, wheel),
            _ => {}
        }
    }
}

impl Mouse {
    /// The controls under the pointer, innermost first. There are none on a page that is about to change.
    fn under(&self, controls: &PageControls) -> Vec<(Control, Rect)> {
        let mut under = controls.all();
        under.retain(|(_, rect)| rect.contains(self.place) && !controls.page.has_acted);
        under.sort_by_key(|(_, rect)| rect.size().element_product() as u32);
        under
    }

    fn hover(&self, controls: &mut PageControls) {
        if let Some((drag, track)) = &self.dragging {
            let share = (self.place.x - track.min.x) / track.width().max(1.0);
            return drag.call(&mut controls.commands, share.clamp(0.0, 1.0));
        }
        let key = self.under(controls).into_iter().find_map(|(control, _)| control.key);
        if let Some(key) = key.filter(|key| key != controls.focus.key()) {
            controls.move_focus(&key);
        }
    }

    fn click(&mut self, controls: &mut PageControls) {
        self.hover(controls);
        match self.under(controls).into_iter().next() {
            Some((Control { drag: Some(drag), .. }, track)) => {
                self.dragging = Some((drag, track));
                self.hover(controls);
            }
            Some((Control { press: Some(press), .. }, _)) => controls.act(Sound::MenuSelect, &press),
            _ => {}
        }
    }

    fn scroll(&mut self, controls: &mut PageControls, wheel: &MouseWheel) {
        self.scrolled += if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / PIXELS_A_STEP };
        if self.scrolled.abs() >= 1.0 && self.under(controls).iter().any(|(control, _)| control.adjust.is_some()) {
            navigate(controls, if self.scrolled > 0.0 { Nav::Right } else { Nav::Left });
        }
        self.scrolled = self.scrolled.fract();
    }
}
