//! Sound comes back by itself, whatever becomes of the device.

use std::{
    cell::Cell,
    rc::Rc,
    time::{Duration, Instant},
};

use bevy::prelude::Assets;
use bevy_kira_audio::{AudioInstance, AudioSource};
use kira::Decibels;
use minowell::audio::{
    output::{
        connection::{DeviceConnection, DeviceStream},
        effect_stream::EffectStream,
    },
    synth::Stereo,
};

const THREE_SECONDS: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq)]
enum Health {
    Playing,
    /// It takes no sound, and says nothing of that.
    Stalled,
    Broken,
}

struct FakeStream(Rc<Cell<Health>>, u64);

impl DeviceStream for FakeStream {
    fn heartbeat(&mut self) -> Option<u64> {
        self.1 += u64::from(self.0.get() == Health::Playing);
        (self.0.get() != Health::Broken).then_some(self.1)
    }
}

/// A computer whose device the test plugs and unplugs, with the connection tended whenever it asks to be.
struct Computer {
    connection: DeviceConnection<FakeStream>,
    now: Instant,
    /// How a stream that is opened now would start.
    device: Option<Health>,
    is_wanted: bool,
    attempts: u32,
    wake_ups: u32,
}

impl Computer {
    fn new(device: Option<Health>) -> Self {
        Self {
            connection: DeviceConnection::default(),
            now: Instant::now(),
            device,
            is_wanted: true,
            attempts: 0,
            wake_ups: 0,
        }
    }

    fn tend(&mut self) {
        self.wake_ups += 1;
        self.connection.tend(self.now, self.is_wanted, || {
            self.attempts += 1;
            self.device.map(|health| FakeStream(Rc::new(health.into()), 0))
        });
    }

    fn wait(&mut self, time: Duration) {
        let end = self.now + time;
        while let Some(due) = self.connection.due().filter(|&due| due <= end) {
            self.now = due;
            self.tend();
            assert!(self.wake_ups < 10_000, "the connection spins");
        }
        self.now = end;
    }

    fn set_stream(&mut self, health: Health) {
        self.connection.stream().unwrap().0.set(health);
    }

    fn is_heard(&mut self) -> bool {
        self.connection.stream().is_some_and(|stream| stream.0.get() == Health::Playing)
    }
}

#[test]
fn sound_is_back_within_three_seconds_however_and_whenever_the_device_went() {
    for failure in [Health::Stalled, Health::Broken] {
        for (played, gone) in
            [0, 130, 1900, 60_000].into_iter().flat_map(|a| [0, 50, 700, 2100, 30_030].map(|b| (a, b)))
        {
            let mut computer = Computer::new(Some(Health::Playing));
            computer.tend();
            computer.wait(Duration::from_millis(played));
            assert!(computer.is_heard() && computer.attempts == 1);
            computer.set_stream(failure);
            computer.device = None;
            computer.wait(Duration::from_millis(gone));
            computer.device = Some(Health::Playing);
            computer.wait(THREE_SECONDS - Duration::from_millis(500));
            assert!(computer.is_heard(), "played for {played} ms, gone for {gone} ms");
        }
    }
}

#[test]
fn a_device_that_is_missing_at_the_start_is_looked_for_once_a_second_however_busy_the_game_is() {
    let mut computer = Computer::new(None);
    computer.tend();
    computer.wait(Duration::from_secs(60));
    assert_eq!((computer.attempts, computer.wake_ups), (61, 61));
    (0..100).for_each(|_| computer.tend());
    assert_eq!(computer.attempts, 61);
    computer.device = Some(Health::Playing);
    computer.wait(Duration::from_secs(1));
    assert!(computer.is_heard());
}

#[test]
fn a_device_that_opens_and_fails_at_once_is_not_tried_any_more_often() {
    let mut computer = Computer::new(Some(Health::Broken));
    computer.tend();
    computer.wait(Duration::from_secs(60));
    assert_eq!(computer.attempts, 61);
}

#[test]
fn a_device_that_is_slow_to_start_or_stutters_is_kept() {
    let mut computer = Computer::new(Some(Health::Stalled));
    computer.tend();
    for stall in [1700, 390] {
        computer.set_stream(Health::Stalled);
        computer.wait(Duration::from_millis(stall));
        computer.set_stream(Health::Playing);
        computer.wait(THREE_SECONDS);
    }
    assert!(computer.is_heard() && computer.attempts == 1);
}

#[test]
fn silence_lets_go_of_the_device_after_a_fade_and_then_costs_nothing() {
    let mut computer = Computer::new(Some(Health::Playing));
    computer.tend();
    computer.wait(THREE_SECONDS);
    computer.is_wanted = false;
    computer.wait(Duration::from_millis(250));
    assert!(computer.is_heard());
    computer.wait(Duration::from_secs(1));
    assert!(computer.connection.stream().is_none() && computer.connection.due().is_none());
    computer.is_wanted = true;
    computer.tend();
    assert!(computer.is_heard());
}

/// It holds on any machine: with no device the cause is given, and with one each sound is forgotten once played.
#[test]
fn sounds_leave_nothing_behind_with_or_without_a_device() {
    let mut stream = match EffectStream::open() {
        Ok(stream) => stream,
        Err(cause) => return assert_ne!(cause.to_string(), ""),
    };
    let held = |stream: &EffectStream| {
        let world = stream.app.world();
        [world.resource::<Assets<AudioInstance>>().len(), world.resource::<Assets<AudioSource>>().len()]
    };
    stream.play(&[Stereo::default(); 100], Decibels::IDENTITY);
    // The other instance is the heartbeat.
    assert_eq!(held(&stream)[0], 2);
    crate::helpers::wait_for("the sound to be forgotten", || {
        stream.heartbeat();
        (held(&stream) == [1, 0]).then_some(())
    });
}
