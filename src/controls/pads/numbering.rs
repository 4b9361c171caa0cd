//! Numbers a pad's buttons, axes and hats as SDL does, since its mappings name them by those numbers.

use gilrs_core::native_ev_codes::AXIS_DPADX;

use super::raw::RawChange;
use crate::store::settings::RawInput;

/// Linux's `BTN_JOYSTICK`. SDL numbers the buttons from this one on, and then those below it.
pub(super) const FIRST_JOYSTICK_BUTTON: u32 = 0x1_0120;

/// A pad as the system describes it. The codes are those of `gilrs_core`, and differ by platform.
#[derive(Clone, Debug)]
pub struct PadDescription {
    /// SDL's id for the model, as 32 hex digits.
    pub guid: String,
    pub name: String,
    pub vendor: u16,
    pub product: u16,
    pub buttons: Vec<u32>,
    pub axes: Vec<AxisRange>,
    /// Whether a code can say where its button lies. On macOS, and for most older pads on Windows, codes are only
    /// consecutive numbers.
    pub has_named_codes: bool,
}

/// An axis, and the least and the most that it reports.
#[derive(Clone, Copy, Debug)]
pub struct AxisRange {
    pub code: u32,
    pub min: i32,
    pub max: i32,
}

impl AxisRange {
    /// Every platform gives a hat as two axes, with codes that count up from the d-pad's.
    fn hat(self) -> Option<(u32, u32)> {
        let offset = self.code.checked_sub(AXIS_DPADX.into_u32())?;
        let is_hat = offset < 2 || (offset < 2 * u32::from(RawInput::HATS) && (self.min, self.max) == (-1, 1));
        is_hat.then_some((offset / 2, offset % 2))
    }

    /// From -1 to 1.
    fn scaled(self, value: i32) -> f32 {
        let min = f64::from(self.min);
        let max = f64::from(self.max);
        if max > min { ((f64::from(value) - min) / (max - min) * 2.0 - 1.0).clamp(-1.0, 1.0) as f32 } else { 0.0 }
    }
}

/// SDL's number for each of one pad's codes.
pub struct Numbering {
    buttons: Vec<u32>,
    axes: Vec<AxisRange>,
    hat_axes: Vec<AxisRange>,
    hats: Vec<u32>,
}

impl Numbering {
    pub fn new(description: &PadDescription) -> Self {
        let mut buttons = description.buttons.clone();
        if cfg!(target_os = "linux") {
            buttons.sort_by_key(|&code| (code < FIRST_JOYSTICK_BUTTON, code));
        }
        buttons.truncate(RawInput::BUTTONS.into());
        let (hat_axes, mut axes): (Vec<AxisRange>, Vec<_>) =
            description.axes.iter().partition(|axis| axis.hat().is_some());
        axes.truncate(RawInput::AXES.into());
        let mut hats: Vec<u32> = hat_axes.iter().filter_map(|axis| Some(axis.hat()?.0)).collect();
        hats.sort();
        hats.dedup();
        Self { buttons, axes, hat_axes, hats }
    }

    pub(super) fn button_count(&self) -> u8 {
        self.buttons.len() as u8
    }

    pub(super) fn has(&self, input: RawInput) -> bool {
        match input {
            RawInput::Button(button) => usize::from(button) < self.buttons.len(),
            RawInput::Axis(axis, _) => usize::from(axis) < self.axes.len(),
            RawInput::Hat(hat, _) => usize::from(hat) < self.hats.len(),
        }
    }

    pub fn button(&self, code: u32) -> Option<u8> {
        self.buttons.iter().position(|&button| button == code).map(|number| number as u8)
    }

    pub(super) fn axis(&self, code: u32) -> Option<u8> {
        self.axes.iter().position(|axis| axis.code == code).map(|number| number as u8)
    }

    /// What the report of an axis changes. On macOS, cheap pads have several axes under one code.
    pub fn axis_changes(&self, code: u32, value: i32) -> Vec<RawChange> {
        let axes = (0..).zip(&self.axes).filter(|(_, axis)| axis.code == code);
        let hat = self.hat_axes.iter().find(|axis| axis.code == code).and_then(|axis| {
            let (hat, across) = axis.hat()?;
            let hat = self.hats.iter().position(|&present| present == hat)? as u8;
            let way = axis.scaled(value).round() as i8;
            Some(if across == 0 { RawChange::HatX(hat, way) } else { RawChange::HatY(hat, way) })
        });
        axes.map(|(number, axis)| RawChange::Axis(number, axis.scaled(value))).chain(hat).collect()
    }
}
