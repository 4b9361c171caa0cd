//! Plays sound effects through `bevy_kira_audio`.
//!
//! Its examples add the plugin to the game's own app. Sound could then not return after a device is lost:
//!
//! - The plugin opens its device once, as it is built, and keeps it in a private resource. With no device then, the app
//!   is silent for good.
//! - `kira` beneath it changes to another device only if one is there at the moment of the loss. Otherwise it stops
//!   trying, and if opening fails, its thread panics.
//! - The plugin passes on none of `kira`'s errors, so a sound that has stopped moving is the only sign of a loss.
//!
//! So the plugin lives in a small app of its own, which is built again for each device, off the frame's thread.

use anyhow::{Result, ensure};
use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use bevy_kira_audio::{AudioSource, prelude::*};

use super::{connection::DeviceStream, device};
use crate::audio::synth::{SAMPLE_RATE, Stereo};

/// A silent loop always plays, and its position shows that the device is alive. These make it ten seconds long.
const HEARTBEAT_RATE: u32 = 100;
const HEARTBEAT_FRAMES: usize = 1000;

/// The effects' stream: an app that has only `bevy_kira_audio`.
pub struct EffectStream {
    pub app: App,
    heartbeat: Handle<AudioInstance>,
}

/// The heartbeat's channel, which stopping the effects leaves alone.
#[derive(Resource)]
struct Heartbeat;

impl EffectStream {
    pub fn open() -> Result<Self> {
        // The plugin would complain on standard error at every attempt, so the device is first tried quietly.
        drop(device::build_stream(|_, _| {}, |_| {})?);
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), AudioPlugin)).add_audio_channel::<Heartbeat>();
        app.add_systems(Last, forget_finished);
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        let silence = add_source(&mut app, HEARTBEAT_RATE, vec![Frame::ZERO; HEARTBEAT_FRAMES]);
        let heartbeat = app.world().resource::<AudioChannel<Heartbeat>>().play(silence).looped().handle();
        let mut stream = Self { app, heartbeat };
        ensure!(stream.heartbeat().is_some(), "the output went away as it was opened");
        Ok(stream)
    }

    pub fn play(&mut self, blocks: &[Stereo], volume: Decibels) {
        let frames = blocks.iter().flat_map(|block| block.left.into_iter().zip(block.right));
        let source =
            add_source(&mut self.app, SAMPLE_RATE, frames.map(|(left, right)| Frame { left, right }).collect());
        self.app.world().resource::<Audio>().play(source).with_volume(volume);
        self.app.update();
    }

    pub fn stop_all(&mut self) {
        self.app.world().resource::<Audio>().stop();
        self.app.update();
    }
}

impl DeviceStream for EffectStream {
    fn heartbeat(&mut self) -> Option<u64> {
        self.app.update();
        let instance = self.app.world().resource::<Assets<AudioInstance>>().get(&self.heartbeat)?;
        instance.state().position().map(f64::to_bits)
    }
}

fn add_source(app: &mut App, sample_rate: u32, frames: Vec<Frame>) -> Handle<AudioSource> {
    let sound = StaticSoundData { sample_rate, frames: frames.into(), settings: default(), slice: None };
    app.world_mut().resource_mut::<Assets<AudioSource>>().add(AudioSource { sound })
}

/// `bevy_kira_audio` keeps an instance for every sound that it has ever played.
fn forget_finished(mut instances: ResMut<Assets<AudioInstance>>) {
    let is_finished = |(id, instance): (_, &AudioInstance)| (instance.state() == PlaybackState::Stopped).then_some(id);
    for id in instances.iter().filter_map(is_finished).collect::<Vec<_>>() {
        instances.remove(id);
    }
}
