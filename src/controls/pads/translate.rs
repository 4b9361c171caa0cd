//! Turns the changes of a pad's numbered controls into Bevy's gamepad events, through the pad's mapping.

use std::{collections::BTreeMap, time::Duration};

use bevy::{
    input::gamepad::{
        GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
        RawGamepadEvent,
    },
    prelude::*,
};

use super::{
    ButtonMarks, Motor, PadModel, PadSetup,
    debounce::Debouncer,
    gamepad_events::{GamepadControl, bevy_control},
    raw::{RawChange, RawPad},
};
use crate::store::settings::{PadInput, PadMapping, Settings};

/// What an axis reports this soon after its pad is plugged in is where it rests.
const JUST_PLUGGED: Duration = Duration::from_millis(100);

/// What the pad thread reports. `id` stands for a pad until it is unplugged. Times are the system's own stamps, since
/// a frame is longer than a bounce.
#[derive(Message, Clone)]
pub enum PadEvent {
    Connected {
        id: u32,
        time: Duration,
        model: PadModel,
        motor: Option<Motor>,
    },
    Disconnected {
        id: u32,
    },
    Changed {
        id: u32,
        time: Duration,
        change: RawChange,
    },
    /// Every change up to this time has been sent, so releases that wait for a bounce may be due.
    Quiet {
        time: Duration,
    },
}

/// Every pad that has been plugged in since the start.
#[derive(Resource, Default)]
pub(super) struct Pads(Vec<Pad>);

struct Pad {
    /// None while the pad is unplugged.
    id: Option<u32>,
    entity: Entity,
    plugged_at: Duration,
    model: PadModel,
    raw: RawPad,
    debouncer: Debouncer<GamepadControl>,
}

impl PadModel {
    pub fn is_set_up(&self, settings: &Settings) -> bool {
        settings.pad.models.get(&self.guid).is_some_and(|own| own.mapping.is_some())
    }

    /// The player's own mapping for the model, if there is one.
    pub(super) fn mapping_in<'a>(&'a self, settings: &'a Settings) -> &'a PadMapping {
        settings.pad.models.get(&self.guid).and_then(|own| own.mapping.as_ref()).unwrap_or(&self.mapping)
    }
}

impl Pad {
    /// The value of each of Bevy's buttons and axes that is not at 0.
    fn outputs(&self, mapping: &PadMapping) -> BTreeMap<GamepadControl, f32> {
        let extras = self.raw.pressed().into_iter().filter(|&input| !mapping.covers(input));
        let mut outputs: BTreeMap<_, _> = extras.map(|input| bevy_control(PadInput::Extra(input))).collect();
        for &(place, source) in &mapping.0 {
            match bevy_control(place) {
                (button @ GamepadControl::Button(_), _) => {
                    outputs.extend(self.raw.is_down(source).then_some((button, 1.0)))
                }
                (axis, sign) => *outputs.entry(axis).or_default() += sign * self.raw.travel(source),
            }
        }
        outputs
    }

    fn events(&self, changes: Vec<(GamepadControl, f32)>) -> impl Iterator<Item = RawGamepadEvent> {
        changes.into_iter().map(|(output, value)| match output {
            GamepadControl::Button(button) => RawGamepadButtonChangedEvent::new(self.entity, button, value).into(),
            GamepadControl::Axis(stick, axis) => {
                RawGamepadAxisChangedEvent::new(self.entity, stick.axes()[axis], value.clamp(-1.0, 1.0)).into()
            }
        })
    }
}

pub(super) fn translate_events(
    mut pad_events: MessageReader<PadEvent>,
    mut pads: ResMut<Pads>,
    mut setup: Option<ResMut<PadSetup>>,
    settings: Res<Settings>,
    mut events: MessageWriter<RawGamepadEvent>,
    mut connections: MessageWriter<GamepadConnectionEvent>,
    mut commands: Commands,
) {
    for event in pad_events.read() {
        let mut connect = |pad: Entity, connection: GamepadConnection| {
            let event = GamepadConnectionEvent::new(pad, connection);
            connections.write(event.clone());
            events.write(event.into());
        };
        match *event {
            PadEvent::Connected { id, time, ref model, ref motor } => {
                // A pad that comes back takes its old entity, and so its old board.
                let old = pads.0.iter().rposition(|pad| pad.id.is_none() && pad.model.guid == model.guid);
                let order = PadOrder(pads.0.len());
                let entity = old.map_or_else(|| commands.spawn(order).id(), |old| pads.0.remove(old).entity);
                commands.entity(entity).insert(model.clone()).remove::<Motor>();
                if let Some(motor) = motor {
                    commands.entity(entity).insert(motor.clone());
                }
                let vendor_id = Some(model.vendor);
                let product_id = Some(model.product);
                connect(entity, GamepadConnection::Connected { name: model.name.clone(), vendor_id, product_id });
                pads.0.push(Pad {
                    id: Some(id),
                    entity,
                    plugged_at: time,
                    model: model.clone(),
                    raw: default(),
                    debouncer: default(),
                });
            }
            PadEvent::Disconnected { id } => {
                let Some(index) = pads.0.iter().position(|pad| pad.id == Some(id)) else { continue };
                // The pad moves to the end of the list, so that it is the first to be reused for its model.
                let pad = Pad { id: None, ..pads.0.remove(index) };
                connect(pad.entity, GamepadConnection::Disconnected);
                pads.0.push(pad);
            }
            PadEvent::Changed { id, time, change } => {
                let Some(pad) = pads.0.iter_mut().find(|pad| pad.id == Some(id)) else { continue };
                let before = pad.raw.pressed();
                pad.raw.apply(change, time.abs_diff(pad.plugged_at) < JUST_PLUGGED);
                let outputs = match setup.as_mut().filter(|setup| setup.pad == pad.entity) {
                    Some(setup) => {
                        setup.take_change(&before, &pad.raw.pressed(), time);
                        BTreeMap::new()
                    }
                    None => pad.outputs(pad.model.mapping_in(&settings)),
                };
                let changes = pad.debouncer.update(&outputs, time);
                events.write_batch(pad.events(changes));
            }
            PadEvent::Quiet { time } => {
                for pad in pads.0.iter_mut().filter(|pad| pad.id.is_some()) {
                    let changes = pad.debouncer.due_releases(time);
                    events.write_batch(pad.events(changes));
                }
            }
        }
    }
}

pub(super) fn follow_settings(pads: Query<(Entity, Ref<PadModel>)>, settings: Res<Settings>, mut commands: Commands) {
    for (pad, model) in pads.iter().filter(|(_, model)| model.is_changed() || settings.is_changed()) {
        let kind = settings.pad.models.get(&model.guid).and_then(|own| own.marks).unwrap_or(model.marks);
        let is_guessed = model.is_guessed && !model.is_set_up(&settings);
        commands.entity(pad).insert(ButtonMarks::new(kind, &model.name, model.mapping_in(&settings), is_guessed));
    }
}

/// How many pads had been seen before this one. An entity's index does not tell, because Bevy uses indices again.
#[derive(Component, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadOrder(usize);
