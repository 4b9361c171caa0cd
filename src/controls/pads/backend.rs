//! Reads real pads.
//!
//! Bevy's own back end polls once a frame, and a sleeping game has no frames. This one waits on a thread and wakes the
//! window, so that a pad answers as fast as a key.

use std::{
    cell::LazyCell,
    collections::{BTreeMap, VecDeque},
    sync::{Arc, Mutex, PoisonError, mpsc},
    time::Duration,
};

use bevy::{platform::cell::SyncCell, prelude::*};
use gilrs_core::{Event, EventType, FfDevice, Gamepad, Gilrs};
use jiff::Timestamp;

use super::{
    PadModel,
    database::MappingDatabase,
    debounce::BOUNCE,
    ignore::IgnoredPads,
    numbering::{AxisRange, Numbering, PadDescription},
    raw::RawChange,
    translate::{PadEvent, translate_events},
};
use crate::platform::{
    Waker,
    clock::{Instant, now_utc},
    threads, timer,
};

/// A resting stick jitters by less than this. Smaller moves are dropped, so that they do not wake the window.
const STICK_STEP: f32 = 0.04;
/// The time that the system needs to notice all the pads that are plugged in or out together.
const HOTPLUG_TIME: Duration = Duration::from_millis(250);

/// A pad's rumble motors.
#[derive(Component, Clone)]
pub struct Motor(Arc<Mutex<FfDevice>>);

impl Motor {
    /// Runs the motors. Windows ignores the length, so the caller must also stop them, with a strength of 0.
    pub(crate) fn run(&self, strength: f32, length: Duration) {
        let magnitude = (strength * f32::from(u16::MAX)) as u16;
        self.0.lock().unwrap_or_else(PoisonError::into_inner).set_ff_state(magnitude, magnitude, length);
    }
}

#[derive(Resource)]
struct PadEvents(SyncCell<mpsc::Receiver<Vec<PadEvent>>>);

pub fn plugin(app: &mut App) {
    let (outbox, inbox) = mpsc::channel();
    let waker = Waker::from_world(app.world_mut());
    threads::spawn("pads", move || match Gilrs::new() {
        Ok(gilrs) => PadReader::new(gilrs).run(&outbox, &waker),
        Err(error) => warn!("gamepads are not available: {error}"),
    });
    app.insert_resource(PadEvents(SyncCell::new(inbox))).add_systems(PreUpdate, deliver.before(translate_events));
}

fn deliver(mut inbox: ResMut<PadEvents>, mut events: MessageWriter<PadEvent>) {
    events.write_batch(inbox.0.get().try_iter().flatten());
}

/// The state of the thread that waits for pads.
struct PadReader {
    gilrs: Gilrs,
    database: LazyCell<MappingDatabase>,
    ignored: IgnoredPads,
    /// The pads that are plugged in, by gilrs's index.
    open: BTreeMap<usize, OpenPad>,
    last_id: u32,
    batch: Vec<PadEvent>,
    /// For each recent release, the time after which it can no longer prove to be a bounce.
    bounce_ends: VecDeque<Instant>,
    recount_at: Option<Instant>,
}

/// A pad that is plugged in.
struct OpenPad {
    id: u32,
    numbering: Numbering,
    /// The value of each axis that was last sent to the game.
    axes: BTreeMap<u8, f32>,
}

/// A time as [`PadEvent`] gives it.
fn since_epoch(time: Timestamp) -> Duration {
    Duration::try_from(time.as_duration()).unwrap_or_default()
}

fn describe(pad: &Gamepad) -> PadDescription {
    let vendor = pad.vendor_id().unwrap_or(0);
    let product = pad.product_id().unwrap_or(0);
    // Windows gives no GUID for a pad that it has mapped itself.
    let mut guid = pad.uuid();
    let lacks_guid = guid == [0; 16];
    if lacks_guid {
        guid[4..6].copy_from_slice(&vendor.to_le_bytes());
        guid[8..10].copy_from_slice(&product.to_le_bytes());
    }
    let range =
        |&code| pad.axis_info(code).map(|info| AxisRange { code: code.into_u32(), min: info.min, max: info.max });
    PadDescription {
        guid: guid.iter().map(|byte| format!("{byte:02x}")).collect(),
        name: pad.name().into(),
        vendor,
        product,
        buttons: pad.buttons().iter().map(|code| code.into_u32()).collect(),
        axes: pad.axes().iter().filter_map(range).collect(),
        has_named_codes: cfg!(target_os = "linux") || (cfg!(windows) && lacks_guid),
    }
}

fn connected(gilrs: &Gilrs) -> impl Iterator<Item = (usize, &Gamepad)> {
    (0..gilrs.last_gamepad_hint())
        .filter_map(|index| Some((index, gilrs.gamepad(index).filter(|pad| pad.is_connected())?)))
}

impl PadReader {
    fn new(gilrs: Gilrs) -> Self {
        Self {
            gilrs,
            database: LazyCell::new(MappingDatabase::load),
            ignored: IgnoredPads::from_environment(),
            open: BTreeMap::new(),
            last_id: 0,
            batch: Vec::new(),
            bounce_ends: VecDeque::new(),
            recount_at: None,
        }
    }

    /// Sends the pads' events until the app has ended.
    fn run(mut self, outbox: &mpsc::Sender<Vec<PadEvent>>, waker: &Waker) {
        let present: Vec<usize> = connected(&self.gilrs).map(|(index, _)| index).collect();
        for index in present {
            self.connect(index);
        }
        loop {
            // All that is waiting goes together, so that the two halves of a diagonal reach the same frame.
            if !self.batch.is_empty() {
                let Ok(()) = outbox.send(std::mem::take(&mut self.batch)) else { return };
                waker.wake();
            }
            let mut event = self.wait_for_event();
            let now = Instant::now();
            let time = since_epoch(now_utc());
            while let Some(next) = event.or_else(|| self.gilrs.next_event()) {
                self.take(next);
                event = None;
            }
            if self.bounce_ends.front().is_some_and(|&due| due <= now) {
                self.bounce_ends.retain(|&due| due > now);
                self.batch.push(PadEvent::Quiet { time });
            }
            if self.recount_at.take_if(|due| *due <= now).is_some() {
                #[cfg(target_os = "linux")]
                self.recount();
            }
        }
    }

    /// The next event, or None when a release or a recount is due first.
    fn wait_for_event(&mut self) -> Option<Event> {
        let Some(due) = self.bounce_ends.front().copied().into_iter().chain(self.recount_at).min() else {
            return self.gilrs.next_event_blocking(None);
        };
        // Linux would round a timeout down to whole milliseconds, and the last of them would be spent spinning.
        let rounded_up = |timeout: Duration| Duration::from_millis(timeout.as_micros().div_ceil(1000) as u64);
        timer::receive_until(due, |timeout| self.gilrs.next_event_blocking(Some(rounded_up(timeout))))
    }

    fn take(&mut self, Event { id: index, event, time, .. }: Event) {
        if matches!(event, EventType::Connected | EventType::Disconnected) {
            self.recount_at = Some(Instant::now() + HOTPLUG_TIME);
        }
        // Windows can report a pad's first press before it reports the pad.
        if event == EventType::Disconnected {
            return self.batch.extend(self.open.remove(&index).map(|pad| PadEvent::Disconnected { id: pad.id }));
        } else if !self.open.contains_key(&index) {
            self.connect(index);
        }
        let Some(OpenPad { id, numbering, axes }) = self.open.get_mut(&index) else { return };
        let button = |code: u32, is_down| numbering.button(code).map(|number| RawChange::Button(number, is_down));
        let mut changes = match event {
            EventType::ButtonPressed(code) => Vec::from_iter(button(code.into_u32(), true)),
            EventType::ButtonReleased(code) => Vec::from_iter(button(code.into_u32(), false)),
            EventType::AxisValueChanged(value, code) => numbering.axis_changes(code.into_u32(), value),
            _ => return,
        };
        changes.retain(|&change| {
            let RawChange::Axis(axis, value) = change else { return true };
            let has_moved = axes.get(&axis).is_none_or(|last| (value - last).abs() >= STICK_STEP);
            if has_moved {
                axes.insert(axis, value);
            }
            has_moved
        });
        if changes.iter().any(|change| !matches!(change, RawChange::Button(_, true))) {
            self.bounce_ends.push_back(Instant::now() + BOUNCE);
        }
        let id = *id;
        let time = since_epoch(Timestamp::try_from(time).unwrap_or_default());
        self.batch.extend(changes.into_iter().map(|change| PadEvent::Changed { id, time, change }));
    }

    fn connect(&mut self, index: usize) {
        let Some(pad) = self.gilrs.gamepad(index).filter(|pad| pad.is_connected()) else { return };
        if self.ignored.contains(pad.vendor_id().unwrap_or(0), pad.product_id().unwrap_or(0)) {
            return;
        }
        let description = describe(pad);
        let time = since_epoch(now_utc());
        let motor =
            pad.is_ff_supported().then(|| pad.ff_device()).flatten().map(|device| Motor(Arc::new(device.into())));
        self.last_id += 1;
        let id = self.last_id;
        let model = PadModel::identify(&description, &self.database);
        self.open.insert(index, OpenPad { id, numbering: Numbering::new(&description), axes: default() });
        self.batch.push(PadEvent::Connected { id, time, model, motor });
    }

    /// When pads come or go at the same moment, as on a hub, gilrs reports only the first. A new `Gilrs` finds all
    /// that are there, and replaces the old one if their lists differ.
    #[cfg(target_os = "linux")]
    fn recount(&mut self) {
        use gilrs_core::LinuxGamepadExt;

        let paths = |gilrs: &Gilrs| -> BTreeMap<std::path::PathBuf, usize> {
            connected(gilrs).map(|(index, pad)| (pad.devpath().into(), index)).collect()
        };
        let Ok(fresh) = Gilrs::new() else { return };
        let old = paths(&self.gilrs);
        let new = paths(&fresh);
        if old.keys().eq(new.keys()) {
            return;
        }
        self.gilrs = fresh;
        let mut gone = std::mem::take(&mut self.open);
        self.open.extend(new.iter().filter_map(|(path, &index)| Some((index, gone.remove(old.get(path)?)?))));
        self.batch.extend(gone.values().map(|pad| PadEvent::Disconnected { id: pad.id }));
        for &index in new.values() {
            if !self.open.contains_key(&index) {
                self.connect(index);
            }
        }
    }
}
