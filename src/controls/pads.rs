//! Feeds real pads to Bevy, and rumbles them.
//!
//! Bevy's own back end polls once a frame, and a sleeping game has no frames. This one waits on a thread
//! and wakes the window, so that a pad answers as fast as a key.

use std::{sync::mpsc, thread, time::Duration};

use bevy::{
    input::{
        InputSystems,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
    },
    platform::{cell::SyncCell, collections::HashMap},
    prelude::*,
};
use gilrs::{
    Axis, EventType, Filter, GamepadId, Gilrs, GilrsBuilder,
    ev::filter::axis_dpad_to_button,
    ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks},
};

use super::{Device, Seating, devices::BUTTONS};
use crate::{app::pace, rules::BoardIndex, store::settings::Settings};

const RUMBLE_MILLIS: u32 = 100;
/// A resting stick trembles by less than this, and that is not worth a frame.
const STICK_STEP: f32 = 0.04;

/// Asks a seat's pad to rumble, with a strength from 0 to 1.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    pub seat: BoardIndex,
    pub strength: f32,
}

enum News {
    Connected { name: String, motor: Option<Effect> },
    Disconnected,
    Button(GamepadButton, f32),
    Axis(GamepadAxis, f32),
}

#[derive(Resource)]
struct Inbox(SyncCell<mpsc::Receiver<(GamepadId, News)>>);

#[derive(Component)]
struct Motor(Effect);

pub fn plugin(app: &mut App) {
    let (outbox, inbox) = mpsc::channel();
    let wake = pace::waker(app.world());
    thread::spawn(move || match GilrsBuilder::new().with_default_filters(false).set_update_state(false).build() {
        Ok(gilrs) => drop(listen(gilrs, &outbox, wake)),
        Err(error) => warn!("gamepads are not available: {error}"),
    });
    app.insert_resource(Inbox(SyncCell::new(inbox)))
        .add_systems(PreUpdate, deliver.before(InputSystems))
        .add_systems(PostUpdate, rumble);
}

/// Returns when the game has gone.
fn listen(mut gilrs: Gilrs, outbox: &mpsc::Sender<(GamepadId, News)>, wake: impl Fn()) -> Option<()> {
    let present: Vec<GamepadId> = gilrs.gamepads().map(|(id, _)| id).collect();
    let mut batch: Vec<_> = present.into_iter().map(|id| (id, connect(&mut gilrs, id))).collect();
    let mut leans = HashMap::new();
    loop {
        if !batch.is_empty() {
            batch.drain(..).try_for_each(|news| outbox.send(news).ok())?;
            wake();
        }
        // All that is waiting goes together, so that the two halves of a diagonal reach the same frame.
        let mut event = gilrs.next_event_blocking(Some(Duration::from_secs(60)));
        while let Some(next) = event.filter_ev(&axis_dpad_to_button, &mut gilrs) {
            gilrs.update(&next);
            let news = translate(&mut gilrs, next.id, next.event).filter(|news| {
                let News::Axis(axis, value) = *news else { return true };
                let last = leans.entry((next.id, axis)).or_insert(0.0_f32);
                let has_moved = (value - *last).abs() >= STICK_STEP;
                *last = if has_moved { value } else { *last };
                has_moved
            });
            batch.extend(news.map(|news| (next.id, news)));
            event = gilrs.next_event();
        }
    }
}

fn translate(gilrs: &mut Gilrs, id: GamepadId, event: EventType) -> Option<News> {
    Some(match event {
        EventType::Connected => connect(gilrs, id),
        EventType::Disconnected => News::Disconnected,
        EventType::ButtonChanged(button, value, _) => {
            News::Button(BUTTONS.iter().find(|names| names.2 == button)?.1, value)
        }
        EventType::AxisChanged(Axis::LeftStickX, value, _) => News::Axis(GamepadAxis::LeftStickX, value),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => News::Axis(GamepadAxis::LeftStickY, value),
        EventType::AxisChanged(Axis::RightStickX, value, _) => News::Axis(GamepadAxis::RightStickX, value),
        EventType::AxisChanged(Axis::RightStickY, value, _) => News::Axis(GamepadAxis::RightStickY, value),
        _ => return None,
    })
}

fn connect(gilrs: &mut Gilrs, id: GamepadId) -> News {
    let length = Ticks::from_ms(RUMBLE_MILLIS);
    let mut effect = EffectBuilder::new();
    for kind in [BaseEffectType::Strong { magnitude: u16::MAX }, BaseEffectType::Weak { magnitude: u16::MAX }] {
        effect.add_effect(BaseEffect { kind, scheduling: Replay { play_for: length, ..default() }, ..default() });
    }
    let motor = effect.repeat(Repeat::For(length)).gamepads(&[id]).finish(gilrs).ok();
    News::Connected { name: gilrs.gamepad(id).name().into(), motor }
}

/// A pad that comes back has its old id, and so its old entity.
fn deliver(
    mut inbox: ResMut<Inbox>,
    mut pads: Local<HashMap<GamepadId, Entity>>,
    mut events: MessageWriter<RawGamepadEvent>,
    mut connections: MessageWriter<GamepadConnectionEvent>,
    mut commands: Commands,
) {
    for (id, news) in inbox.0.get().try_iter() {
        let pad = *pads.entry(id).or_insert_with(|| commands.spawn_empty().id());
        let mut connection = |connection| {
            connections.write(GamepadConnectionEvent::new(pad, Clone::clone(&connection)));
            RawGamepadEvent::from(GamepadConnectionEvent::new(pad, connection))
        };
        events.write(match news {
            News::Connected { name, motor } => {
                if let Some(effect) = motor {
                    commands.entity(pad).insert(Motor(effect));
                }
                connection(GamepadConnection::Connected { name, vendor_id: None, product_id: None })
            }
            News::Disconnected => connection(GamepadConnection::Disconnected),
            News::Button(button, value) => RawGamepadButtonChangedEvent::new(pad, button, value).into(),
            News::Axis(axis, value) => RawGamepadAxisChangedEvent::new(pad, axis, value).into(),
        });
    }
}

fn rumble(
    mut requests: MessageReader<Rumble>,
    device: Res<Device>,
    seating: Res<Seating>,
    settings: Res<Settings>,
    motors: Query<&Motor>,
) {
    let requests: Vec<&Rumble> = requests.read().collect();
    for seat in [0, 1].map(BoardIndex) {
        let strongest =
            requests.iter().filter(|request| request.seat == seat).map(|request| request.strength).fold(0.0, f32::max);
        let strength = strongest * settings.pad.rumble.share();
        if let Some(Motor(effect)) = seating.pad(seat, *device).and_then(|pad| motors.get(pad).ok())
            && strength > 0.0
        {
            effect.set_gain(strength).and_then(|()| effect.play()).ok();
        }
    }
}
