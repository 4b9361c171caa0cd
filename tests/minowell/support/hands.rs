//! Keys, pads, the mouse, fingers and the window's focus, as the window system reports them.

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    window::{WindowEvent, WindowFocused, WindowResized},
};

use super::{FRAME, Tester};

/// A key, or a button of a pad.
#[derive(Clone, Copy, Debug)]
pub enum Press {
    Key(KeyCode),
    Button(Entity, GamepadButton),
}

impl From<KeyCode> for Press {
    fn from(key: KeyCode) -> Self {
        Self::Key(key)
    }
}

impl From<(Entity, GamepadButton)> for Press {
    fn from((pad, button): (Entity, GamepadButton)) -> Self {
        Self::Button(pad, button)
    }
}

impl Tester {
    /// Arrives with the next frame.
    pub fn set(&mut self, press: impl Into<Press>, is_down: bool) {
        match press.into() {
            Press::Key(key) => {
                let state = if is_down { ButtonState::Pressed } else { ButtonState::Released };
                self.send_key(KeyboardInput { state, ..self.key_message(key) });
            }
            Press::Button(pad, button) => {
                self.send_pad(RawGamepadButtonChangedEvent::new(pad, button, f32::from(u8::from(is_down))))
            }
        }
    }

    /// Down and up within one frame.
    pub fn tap(&mut self, press: impl Into<Press> + Copy) {
        self.set(press, true);
        self.set(press, false);
        self.frame(FRAME);
    }

    pub fn key_message(&self, key_code: KeyCode) -> KeyboardInput {
        let logical_key = Key::Unidentified(NativeKey::Unidentified);
        KeyboardInput {
            key_code,
            logical_key,
            state: ButtonState::Pressed,
            text: None,
            repeat: false,
            window: self.window,
        }
    }

    pub fn send_key(&mut self, message: KeyboardInput) {
        self.world_mut().write_message(message);
    }

    /// As an input method does.
    pub fn commit_text(&mut self, text: &str) {
        let window = self.window;
        self.world_mut().write_message(Ime::Commit { window, value: text.into() });
        self.frame(FRAME);
    }

    fn send_pad(&mut self, event: impl Into<RawGamepadEvent>) {
        self.world_mut().write_message(event.into());
    }

    pub fn plug_pad(&mut self) -> Entity {
        let pad = self.world_mut().spawn_empty().id();
        self.set_plugged(pad, true);
        pad
    }

    pub fn set_plugged(&mut self, pad: Entity, is_plugged: bool) {
        let connected = GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        let event =
            GamepadConnectionEvent::new(pad, if is_plugged { connected } else { GamepadConnection::Disconnected });
        self.world_mut().write_message(event.clone());
        self.send_pad(event);
        self.frame(FRAME);
    }

    /// y points up.
    pub fn lean(&mut self, pad: Entity, x: f32, y: f32) {
        self.send_pad(RawGamepadAxisChangedEvent::new(pad, GamepadAxis::LeftStickX, x));
        self.send_pad(RawGamepadAxisChangedEvent::new(pad, GamepadAxis::LeftStickY, y));
        self.frame(FRAME);
    }

    pub fn set_focus(&mut self, focused: bool) {
        let window = self.window;
        self.world_mut().get_mut::<Window>(window).unwrap().focused = focused;
        self.world_mut().write_message(WindowFocused { window, focused });
    }

    pub fn move_mouse(&mut self, position: Vec2) {
        let moved = CursorMoved { window: self.window, position, delta: None };
        self.world_mut().write_message(WindowEvent::from(moved));
        self.frame(FRAME);
    }

    pub fn click(&mut self, position: Vec2) {
        let window = self.window;
        let button = |state| WindowEvent::from(MouseButtonInput { button: MouseButton::Left, state, window });
        let moved = CursorMoved { window, position, delta: None };
        self.world_mut().write_message_batch([
            moved.into(),
            button(ButtonState::Pressed),
            button(ButtonState::Released),
        ]);
        self.frame(FRAME);
    }

    /// Turns the wheel with the mouse at a place. Up is positive.
    pub fn turn_wheel(&mut self, position: Vec2, steps: f32) {
        let window = self.window;
        let moved = CursorMoved { window, position, delta: None };
        let wheel = MouseWheel { unit: MouseScrollUnit::Line, x: 0.0, y: steps, window, phase: TouchPhase::Moved };
        self.world_mut().write_message_batch([WindowEvent::from(moved), WindowEvent::from(wheel)]);
        self.frame(FRAME);
    }

    /// Puts a finger down at the first place, moves it through the others, and lifts it at the last.
    pub fn touch(&mut self, places: &[Vec2]) {
        let moves = places[1..].iter().map(|&place| (TouchPhase::Moved, place));
        let ends = (TouchPhase::Ended, places[places.len() - 1]);
        for (phase, position) in [(TouchPhase::Started, places[0])].into_iter().chain(moves).chain([ends]) {
            let touch = TouchInput { phase, position, window: self.window, force: None, id: 1 };
            self.world_mut().write_message(WindowEvent::from(touch));
            self.frame(FRAME);
        }
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let window = self.window;
        self.world_mut().get_mut::<Window>(window).unwrap().resolution.set_physical_resolution(width, height);
        self.world_mut().write_message(WindowResized { window, width: width as f32, height: height as f32 });
        self.frame(0);
        self.frame(0);
    }
}
