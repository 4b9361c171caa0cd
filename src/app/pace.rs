//! Decides when the next frame is needed. Between frames the game sleeps, so a press finds it idle.

use std::{num::NonZero, time::Duration};

use bevy::{
    prelude::*,
    time::TimeReceiver,
    winit::{UpdateMode, WinitSettings},
};

use crate::platform::{Alarm, Waker, clock::Instant};

/// The game wakes at least this often, to notice what does not wake it.
const LONGEST_SLEEP: Duration = Duration::from_secs(6);
/// With vsync the display holds frames back. This only keeps a hidden window, which it does not, from spinning.
const SHORTEST_VSYNC_FRAME: Duration = Duration::from_millis(2);
/// The first frames compile shaders, and their length says nothing about the player.
const WARM_UP_FRAMES: u32 = 8;

/// Where systems ask for the next frame. A request holds for one frame.
#[derive(Resource, Default)]
pub struct Pace {
    /// The shortest wait that any system has asked for, counted from the start of this frame.
    wanted: Option<Duration>,
    /// How long after the last frame this one was meant to come.
    pub intended: Duration,
    warm_up: u32,
}

impl Pace {
    /// Asks for a frame as soon as the display can show one.
    pub fn animate(&mut self) {
        self.wake_in(Duration::ZERO);
    }

    pub fn wake_in(&mut self, wait: Duration) {
        self.wanted = Some(self.wanted.map_or(wait, |wanted| wanted.min(wait)));
    }

    /// The shortest wait that has been asked for since the last call.
    pub fn take_wait(&mut self) -> Duration {
        self.wanted.take().unwrap_or(LONGEST_SLEEP)
    }

    pub fn is_warming_up(&self) -> bool {
        self.warm_up > 0
    }

    /// Keeps the first frames coming a little longer. Once they have stopped, it does nothing.
    pub fn extend_warm_up(&mut self) {
        if self.is_warming_up() {
            self.warm_up_again();
        }
    }

    /// Starts the first frames again, for a new graphics device.
    pub fn warm_up_again(&mut self) {
        self.warm_up = WARM_UP_FRAMES;
    }
}

/// Frames keep coming while any entity has this. An animation's component requires it, so no system has to ask.
#[derive(Component, Default)]
pub struct Animating;

/// Whether scenery may move while nothing else does. The software renderer holds it still.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scenery {
    #[default]
    Moving,
    Still,
}

/// What limits the rate of frames while something moves.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrameLimit {
    /// A timer, at the rate of the window's monitor.
    #[default]
    RefreshRate,
    /// The swap chain, which waits for the display.
    Vsync,
    /// A timer, at this many frames a second.
    PerSecond(NonZero<u32>),
}

impl FrameLimit {
    /// How long after the start of a frame the next one comes, if a system has asked for it after `wait`.
    ///
    /// Frames that follow each other closely keep to a fixed grid, counted from the game's start. Counted from each
    /// frame's own start, every late wake-up would add to the next, and the rate would fall short of the display's.
    pub fn next_frame(self, start: Duration, wait: Duration, display: RefreshRate) -> Duration {
        let period = match self {
            Self::RefreshRate => Duration::from_secs(1000) / display.0.get(),
            Self::Vsync => SHORTEST_VSYNC_FRAME,
            Self::PerSecond(rate) => Duration::from_secs(1) / rate.get(),
        };
        if wait >= period {
            return wait;
        }
        let past_grid = (start + wait).as_nanos() % period.as_nanos();
        wait + period - Duration::from_nanos(past_grid as u64)
    }
}

/// The refresh rate of the window's monitor, in millihertz.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct RefreshRate(pub NonZero<u32>);

impl Default for RefreshRate {
    /// What is assumed of a monitor that does not give its rate.
    fn default() -> Self {
        Self(const { NonZero::new(60_000).unwrap() })
    }
}

/// Puts the real window to sleep between frames, until the time that [`Pace`] has been asked for.
pub fn alarm_plugin(app: &mut App) {
    let alarm = Alarm::start(Waker::from_world(app.world_mut()));
    // Left with this, Bevy would date each frame by when the last one was drawn, however long the game has slept since.
    app.world_mut().remove_resource::<TimeReceiver>();
    let on_events = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: on_events, unfocused_mode: on_events })
        .insert_resource(Pace { warm_up: WARM_UP_FRAMES, ..default() })
        .insert_resource(alarm)
        .add_systems(Last, set_alarm);
}

fn set_alarm(
    mut pace: ResMut<Pace>,
    alarm: Res<Alarm>,
    time: Res<Time<Real>>,
    limit: Res<FrameLimit>,
    display: Res<RefreshRate>,
    animations: Query<(), With<Animating>>,
    mut was_animating: Local<bool>,
) {
    // One frame follows the end of an animation, for whatever waits on that end.
    let is_animating = !animations.is_empty();
    if is_animating || *was_animating {
        pace.animate();
    }
    *was_animating = is_animating;
    if pace.is_warming_up() {
        pace.warm_up -= 1;
        pace.animate();
    }
    pace.intended = limit.next_frame(time.elapsed(), pace.take_wait(), *display).min(LONGEST_SLEEP);
    alarm.set(time.last_update().unwrap_or_else(Instant::now) + pace.intended);
}
