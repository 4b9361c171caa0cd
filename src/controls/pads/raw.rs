//! The state of a pad's numbered controls, before any mapping.

use std::collections::{BTreeMap, BTreeSet};

use crate::store::settings::{AxisEnd, HatDirection, RawInput, RawSource};

/// An axis that acts as a button is pressed at this share of its travel, and released at the smaller one.
const PRESS: f32 = 0.65;
const RELEASE: f32 = 0.55;
/// An axis past this is at its end, and one within [`CENTRE`] is at its centre.
pub(super) const END: f32 = 0.9;
pub(super) const CENTRE: f32 = 0.2;
const DEAD_CENTRE: f32 = 0.01;

/// A change of one numbered control. Axes run from -1 to 1, and hats take just -1, 0 and 1. Right and down are positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RawChange {
    Button(u8, bool),
    Axis(u8, f32),
    HatX(u8, i8),
    HatY(u8, i8),
}

/// Which of a pad's numbered controls are down, and where its axes stand.
#[derive(Default)]
pub(super) struct RawPad {
    down: BTreeSet<RawSource>,
    axes: BTreeMap<u8, Axis>,
}

/// One axis. The system does not say whether it rests at its centre or, like a trigger, at one end. Its first moves
/// show it.
#[derive(Clone, Copy)]
struct Axis {
    value: f32,
    resting_end: Option<AxisEnd>,
    is_first_value: bool,
}

fn end_of(value: f32) -> AxisEnd {
    if value < 0.0 { AxisEnd::Minus } else { AxisEnd::Plus }
}

impl Axis {
    /// A trigger first reports as it leaves its end, and a d-pad as it reaches one. Some systems report where
    /// every axis rests as the pad is plugged in.
    fn first(value: f32, is_just_plugged: bool) -> Self {
        let is_resting = value.abs() >= PRESS && (value.abs() < 1.0 || is_just_plugged);
        Self { value, resting_end: is_resting.then(|| end_of(value)), is_first_value: true }
    }

    fn moved(self, value: f32) -> Self {
        let was_at_end = self.value.abs() >= END;
        let resting_end = if was_at_end && value.abs() < DEAD_CENTRE {
            // Only a d-pad or an arcade stick jumps from an end to the very centre.
            None
        } else if was_at_end && self.is_first_value && value.abs() >= PRESS {
            // An on-off trigger has jumped back to its rest, or an analogue one is easing away from it.
            Some(end_of(value))
        } else {
            self.resting_end
        };
        Self { value, resting_end, is_first_value: false }
    }
}

impl RawPad {
    pub fn apply(&mut self, change: RawChange, is_just_plugged: bool) {
        match change {
            RawChange::Button(button, is_down) => self.set(RawSource::Input(RawInput::Button(button)), is_down),
            RawChange::HatX(hat, way) => self.set_hat(hat, way, [HatDirection::Left, HatDirection::Right]),
            RawChange::HatY(hat, way) => self.set_hat(hat, way, [HatDirection::Up, HatDirection::Down]),
            RawChange::Axis(number, value) => {
                let axis = self.axes.get(&number).map_or(Axis::first(value, is_just_plugged), |axis| axis.moved(value));
                self.axes.insert(number, axis);
                for &end in AxisEnd::ALL {
                    for source in [RawSource::Input(RawInput::Axis(number, end)), RawSource::Trigger(number, end)] {
                        self.set(source, self.travel(source) >= if self.is_down(source) { RELEASE } else { PRESS });
                    }
                }
            }
        }
    }

    fn set_hat(&mut self, hat: u8, way: i8, [minus, plus]: [HatDirection; 2]) {
        self.set(RawSource::Input(RawInput::Hat(hat, minus)), way < 0);
        self.set(RawSource::Input(RawInput::Hat(hat, plus)), way > 0);
    }

    fn set(&mut self, source: RawSource, is_down: bool) {
        if is_down {
            self.down.insert(source);
        } else {
            self.down.remove(&source);
        }
    }

    pub fn is_down(&self, source: RawSource) -> bool {
        self.down.contains(&source)
    }

    /// How far a source is pushed, from 0 to 1. An axis that has never reported is at rest.
    pub fn travel(&self, source: RawSource) -> f32 {
        let towards = |axis: u8, end: AxisEnd| self.axes.get(&axis).map(|axis| axis.value * end.sign());
        match source {
            RawSource::Input(RawInput::Axis(axis, end)) => towards(axis, end).map_or(0.0, |value| value.max(0.0)),
            RawSource::Trigger(axis, end) => towards(axis, end).map_or(0.0, |value| (value + 1.0) / 2.0),
            RawSource::Input(_) => f32::from(u8::from(self.is_down(source))),
        }
    }

    /// What the player is pressing, which leaves out the ends at which axes rest.
    pub fn pressed(&self) -> BTreeSet<RawInput> {
        let pressed = |source: &RawSource| match *source {
            RawSource::Input(RawInput::Axis(axis, end)) if self.axes[&axis].resting_end == Some(end) => None,
            RawSource::Input(input) => Some(input),
            RawSource::Trigger(..) => None,
        };
        self.down.iter().filter_map(pressed).collect()
    }
}
