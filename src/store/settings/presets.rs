//! The bindings that the game comes with.

use bevy::input::keyboard::KeyCode;

use super::{Bindings, KeyPosition, PadInput};
use crate::rules::{Side, keywords};

keywords! {
    pub enum KeyPreset {
        Modern = "modern",
        Wasd = "wasd",
        Retro = "retro",
        RetroDrop = "retro-drop",
    }
}

impl KeyPreset {
    #[rustfmt::skip]
    pub fn keys(self) -> Bindings<KeyPosition> {
        use KeyCode::*;
        let [left, right, soft, hard, cw, ccw, flip, hold, pause, quit]: [&[KeyCode]; 10] = match self {
            Self::Modern    => [&[ArrowLeft], &[ArrowRight], &[ArrowDown], &[Space],       &[ArrowUp, KeyX],    &[KeyZ],            &[KeyA],          &[KeyC, ShiftLeft, ShiftRight], &[KeyP],  &[]],
            Self::Wasd      => [&[KeyA],      &[KeyD],       &[KeyS],      &[KeyW, Space], &[ArrowRight, KeyL], &[ArrowLeft, KeyJ], &[ArrowUp, KeyK], &[ShiftLeft, ShiftRight],       &[KeyP],  &[]],
            Self::Retro     => [&[ArrowLeft], &[ArrowRight], &[ArrowDown], &[],            &[ArrowUp],          &[KeyZ],            &[KeyA],          &[KeyC],                        &[Space], &[KeyQ]],
            Self::RetroDrop => [&[ArrowLeft], &[ArrowRight], &[],          &[ArrowDown],   &[ArrowUp],          &[KeyZ],            &[KeyA],          &[KeyC],                        &[Space], &[KeyQ]],
        };
        let lists = [
            left, right, soft, hard, cw, ccw, flip, hold, &[Digit1], &[Digit2], &[Digit3], &[KeyT],
            pause, &[KeyR], quit, &[KeyM], &[KeyU, Backspace], &[KeyI], &[KeyH],
        ];
        Bindings::from_lists(lists, KeyPosition)
    }
}

impl Bindings<KeyPosition> {
    /// For two people at one keyboard.
    #[rustfmt::skip]
    pub fn half(side: Side) -> Self {
        use KeyCode::*;
        let lists: [&[KeyCode]; 12] = match side {
            Side::Left  => [&[KeyA],      &[KeyD],       &[KeyS],      &[KeyW],    &[KeyG],   &[KeyF],  &[KeyH],  &[ShiftLeft],  &[], &[], &[], &[KeyT]],
            Side::Right => [&[ArrowLeft], &[ArrowRight], &[ArrowDown], &[ArrowUp], &[Period], &[Comma], &[Slash], &[ShiftRight], &[], &[], &[], &[Semicolon]],
        };
        Self::from_lists(lists, KeyPosition)
    }
}

impl Default for Bindings<KeyPosition> {
    fn default() -> Self {
        KeyPreset::Modern.keys()
    }
}

impl Default for Bindings<PadInput> {
    #[rustfmt::skip]
    fn default() -> Self {
        use PadInput::*;
        let lists: [&[PadInput]; 19] = [
            &[Left, StickLeft], &[Right, StickRight], &[Down, StickDown], &[Up],
            &[East], &[South], &[North], &[LeftShoulder, RightShoulder],
            &[West], &[LeftTrigger], &[RightTrigger], &[RightThumb],
            &[], &[Select], &[], &[], &[West], &[RightTrigger], &[LeftTrigger],
        ];
        Self::from_lists(lists, |input| input)
    }
}
