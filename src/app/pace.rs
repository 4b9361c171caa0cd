//! Decides when the next frame is needed. Between frames the game sleeps, so a press finds it idle.

use std::{
    num::NonZero,
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    time::TimeReceiver,
    window::Monitor,
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

/// The game wakes at least this often, to notice what does not wake it.
const LONGEST_SLEEP: Duration = Duration::from_secs(6);
/// The rate that is assumed of a display that does not give its own.
const DEFAULT_REFRESH_MILLIHERTZ: u32 = 60_000;
/// With vsync the display holds frames back. This only keeps a hidden window, which it does not, from spinning.
const SHORTEST_VSYNC_FRAME: Duration = Duration::from_millis(2);
/// The first frames compile shaders, and their length says nothing about the player.
const WARM_UP_FRAMES: u32 = 8;
/// A press that comes during a longer frame than this waits noticeably for it to end.
const SLOW_FRAME: Duration = Duration::from_millis(16);
/// So many slow frames in a row show a slow machine, and not a passing load.
const SLOW_FRAMES: u32 = 3;
/// On a slow machine, a frame that only moves a clock on comes this long after the last frame.
const SLOW_CLOCK: Duration = Duration::from_millis(500);

/// Where systems ask for the next frame. A request holds for one frame.
#[derive(Resource, Default)]
pub struct Pace {
    /// The shortest wait that any system has asked for, counted from the start of this frame.
    wanted: Option<Duration>,
    /// How long after the last frame this one was meant to come.
    pub intended: Duration,
    warm_up: u32,
    /// How many of the latest frames were slow.
    slow_frames: u32,
}

impl Pace {
    /// Asks for a frame as soon as the display can show one.
    pub fn animate(&mut self) {
        self.wake_in(Duration::ZERO);
    }

    pub fn wake_in(&mut self, wait: Duration) {
        self.wanted = Some(self.wanted.map_or(wait, |wanted| wanted.min(wait)));
    }

    /// Asks for a frame that only moves a clock on. A slow machine draws fewer of these, so presses find it idle.
    pub fn wake_for_clock_in(&mut self, wait: Duration) {
        self.wake_in(if self.slow_frames < SLOW_FRAMES { wait } else { wait.max(SLOW_CLOCK) });
    }

    /// Notes how long a frame took, from its start until it was drawn.
    pub fn note_frame(&mut self, length: Duration) {
        self.slow_frames = if length > SLOW_FRAME { self.slow_frames.saturating_add(1) } else { 0 };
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
            self.warm_up = WARM_UP_FRAMES;
        }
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

/// Wakes the window from any thread. It does nothing in an app with no window.
#[derive(Resource, Clone)]
pub struct Waker(Option<Arc<EventLoopProxy<WinitUserEvent>>>);

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        Self::of(world)
    }
}

impl Waker {
    fn of(world: &World) -> Self {
        Self(world.get_resource::<EventLoopProxyWrapper>().map(|proxy| Arc::new((**proxy).clone())))
    }

    pub fn wake(&self) {
        if let Some(proxy) = &self.0 {
            proxy.send_event(WinitUserEvent::WakeUp).ok();
        }
    }
}

/// The same as [`Waker::wake`], as a function.
pub fn waker(world: &World) -> impl Fn() + Send + use<> {
    let waker = Waker::of(world);
    move || waker.wake()
}

/// What limits the rate of frames while something moves.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrameLimit {
    /// A timer, at the rate of the fastest display.
    #[default]
    RefreshRate,
    /// The swap chain, which waits for the display.
    Vsync,
    /// A timer, at this many frames a second.
    PerSecond(NonZero<u32>),
}

#[derive(Resource)]
struct Alarm(mpsc::Sender<Instant>);

/// Where the renderer says when it has drawn each frame.
#[derive(Resource)]
struct FrameEnds(TimeReceiver);

/// Wakes the game from a thread of its own. Winit has a timeout too, but each change to it costs an extra frame.
pub fn alarm_plugin(app: &mut App) {
    let (alarm, times) = mpsc::channel::<Instant>();
    let wake = waker(app.world());
    thread::spawn(move || {
        let mut next = times.recv().ok();
        while let Some(time) = next {
            next = match times.recv_timeout(time.saturating_duration_since(Instant::now())) {
                Err(RecvTimeoutError::Timeout) => {
                    wake();
                    times.recv().ok()
                }
                newer => newer.ok(),
            };
        }
    });
    // Left with this, Bevy would date each frame by when the last one was drawn, however long the game has slept since.
    if let Some(frame_ends) = app.world_mut().remove_resource::<TimeReceiver>() {
        app.insert_resource(FrameEnds(frame_ends)).add_systems(PreUpdate, time_last_frame);
    }
    let on_events = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: on_events, unfocused_mode: on_events })
        .insert_resource(Pace { warm_up: WARM_UP_FRAMES, ..default() })
        .insert_resource(Alarm(alarm))
        .add_systems(Last, set_alarm);
}

fn time_last_frame(ends: Res<FrameEnds>, time: Res<Time<Real>>, limit: Res<FrameLimit>, mut pace: ResMut<Pace>) {
    let (Some(end), Some(now)) = (ends.0.0.try_iter().last(), time.last_update()) else { return };
    // With vsync a frame also waits for the display, so its length says nothing about the machine.
    let length = if *limit == FrameLimit::Vsync { Duration::ZERO } else { (end + time.delta()).duration_since(now) };
    pace.note_frame(length);
}

fn set_alarm(
    mut pace: ResMut<Pace>,
    alarm: Res<Alarm>,
    time: Res<Time<Real>>,
    limit: Res<FrameLimit>,
    monitors: Query<&Monitor>,
    animations: Query<(), With<Animating>>,
    mut was_animating: Local<bool>,
) {
    // One frame follows the end of an animation, for whatever waits on that end.
    if std::mem::replace(&mut *was_animating, !animations.is_empty()) || !animations.is_empty() {
        pace.animate();
    }
    if pace.is_warming_up() {
        pace.warm_up -= 1;
        pace.animate();
    }
    let display = monitors.iter().filter_map(|monitor| monitor.refresh_rate_millihertz).filter(|&rate| rate > 0).max();
    let frame = match *limit {
        FrameLimit::RefreshRate => Duration::from_secs(1000) / display.unwrap_or(DEFAULT_REFRESH_MILLIHERTZ),
        FrameLimit::Vsync => SHORTEST_VSYNC_FRAME,
        FrameLimit::PerSecond(rate) => Duration::from_secs(1) / rate.get(),
    };
    pace.intended = pace.take_wait().max(frame).min(LONGEST_SLEEP);
    alarm.0.send(time.last_update().unwrap_or_else(Instant::now) + pace.intended).ok();
}
