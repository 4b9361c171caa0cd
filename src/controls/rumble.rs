//! Shakes the pad of a person's board.

use std::time::Duration;

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Device, Seating, pads::Motor};
use crate::{app::pace::Pace, rules::BoardIndex, store::settings::Settings};

const RUMBLE_TIME: Duration = Duration::from_millis(100);

/// Asks the pad of a board to rumble, with a strength from 0 to 1.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    pub board: BoardIndex,
    pub strength: f32,
}

pub(super) fn run_motors(
    mut requests: MessageReader<Rumble>,
    device: Res<Device>,
    seating: Res<Seating>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    motors: Query<&Motor, With<Gamepad>>,
    mut stop_times: Local<HashMap<Entity, Duration>>,
    mut pace: ResMut<Pace>,
) {
    let mut strengths = HashMap::<Entity, f32>::new();
    stop_times.retain(|&pad, stop_time| {
        let is_over = *stop_time <= time.elapsed();
        if is_over {
            strengths.insert(pad, 0.0);
        }
        !is_over
    });
    for request in requests.read() {
        let strength = request.strength * settings.pad.rumble.share();
        if let Some(pad) = seating.pad(request.board, *device).filter(|&pad| strength > 0.0 && motors.contains(pad)) {
            strengths.entry(pad).and_modify(|strongest| *strongest = strength.max(*strongest)).or_insert(strength);
            stop_times.insert(pad, time.elapsed() + RUMBLE_TIME);
        }
    }
    for (pad, strength) in strengths {
        if let Ok(motor) = motors.get(pad) {
            motor.run(strength, RUMBLE_TIME);
        }
    }
    for &stop_time in stop_times.values() {
        pace.wake_in(stop_time - time.elapsed());
    }
}
