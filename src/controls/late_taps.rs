//! Keeps presses that were meant for a piece away from the menu that has taken its place.
//!
//! A pad's rotate buttons are also Confirm and Back, and a piece's directions also move the focus. So when play stops by
//! itself, each device's play buttons do nothing until they have rested. Enter, Start and the retry key act at once.

use std::time::Duration;

use bevy::prelude::*;

use super::{Device, Listening, Nav, Source};
use crate::{app::pace::Pace, store::settings::Command};

/// The time that it takes to see that play has stopped.
const TO_NOTICE: Duration = Duration::from_secs(1);
/// Presses that are closer together than this are one run of tapping.
const REST: Duration = Duration::from_millis(600);
/// One who is still tapping after this long may be trying to choose something.
const TOO_LONG: Duration = Duration::from_millis(2500);

/// What is known of the devices since play last stopped.
#[derive(Resource, Default)]
pub(super) struct LateTaps {
    /// The device that has asked for play to stop, as by Pause. Its player expects the menu.
    asked_by: Option<Device>,
    /// None while a board listens, and before any has.
    stopped_at: Option<Duration>,
    /// When each device that has been pressed since then may next use the menu.
    free_at: Vec<(Device, Duration)>,
}

/// Whether a player's taps have been ignored for so long that they should be told why.
#[derive(Resource, Default, PartialEq)]
pub struct StillTapping(pub bool);

impl LateTaps {
    /// Notes a press that has these commands in play, and says whether it is to be ignored.
    pub fn ignores(&mut self, source: Source, device: Device, commands: &[Command], now: Duration) -> bool {
        let moves_piece = commands.iter().any(|command| matches!(command, Command::Act(_)));
        let is_deliberate = !moves_piece && !commands.is_empty();
        let Some(stopped_at) = self.stopped_at else {
            if is_deliberate {
                self.asked_by = Some(device);
            } else {
                self.asked_by.take_if(|asker| *asker == device);
            }
            return false;
        };
        let known = self.free_at.iter().position(|(known, _)| *known == device);
        let free_at = known.map_or(stopped_at + TO_NOTICE, |index| self.free_at.swap_remove(index).1);
        // A thumb that taps a pad also strays to the buttons that have no use in play.
        let is_tap = moves_piece || (device != Device::Keyboard && !is_deliberate);
        let is_late = is_tap && now < free_at;
        let free_at = if is_late {
            free_at.max(now + REST)
        } else if is_deliberate || Nav::of(source) == Some(Nav::Confirm) {
            Duration::ZERO
        } else {
            free_at
        };
        self.free_at.push((device, free_at));
        is_late
    }
}

/// Notes that play has stopped or begun. It runs after the page has been declared, because the game may then sleep.
pub(super) fn follow_listening(
    mut taps: ResMut<LateTaps>,
    mut still_tapping: ResMut<StillTapping>,
    mut pace: ResMut<Pace>,
    mut was_playing: Local<bool>,
    listening: Res<Listening>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed();
    let is_playing = *listening == Listening::Board;
    match (std::mem::replace(&mut *was_playing, is_playing), is_playing) {
        (false, true) => *taps = default(),
        (true, false) => {
            taps.free_at = taps.asked_by.take().map(|device| (device, Duration::ZERO)).into_iter().collect();
            taps.stopped_at = Some(now);
        }
        _ => {}
    }
    let last_free = taps.free_at.iter().map(|&(_, free_at)| free_at).max().filter(|&free_at| now < free_at);
    let is_too_long = taps.stopped_at.is_some_and(|stopped_at| now >= stopped_at + TOO_LONG);
    if let Some(free_at) = last_free {
        pace.wake_in(free_at - now);
    }
    if still_tapping.set_if_neq(StillTapping(is_too_long && last_free.is_some())) {
        pace.animate();
    }
}
