//! Plays cues through `bevy_kira_audio`, in the frame that they are given.

use std::{collections::HashMap, io::Cursor, thread};

use bevy::prelude::*;
use bevy_kira_audio::{AudioSource, AudioSystemSet, prelude::*};

use super::{Volumes, cues::Cue};
use crate::files::assets;

/// Every effect, decoded. It is taken away when there proves to be no sound device.
#[derive(Resource, Default)]
pub struct Effects {
    sources: HashMap<&'static str, Handle<AudioSource>>,
    /// The last sound that was sent.
    probe: Option<Handle<AudioInstance>>,
}

pub(super) fn plugin(app: &mut App) {
    // Decoded while the window opens.
    let mut decoding = Some(thread::spawn(decode_all));
    let keep_decoded = move |mut effects: ResMut<Effects>, mut sources: ResMut<Assets<AudioSource>>| {
        let decoded = decoding.take().and_then(|thread| thread.join().ok()).unwrap_or_default();
        effects.sources.extend(decoded.into_iter().map(|(name, sound)| (name, sources.add(AudioSource { sound }))));
    };
    app.add_plugins(AudioPlugin).init_resource::<Effects>().add_systems(Startup, keep_decoded).add_systems(
        PostUpdate,
        (
            (fall_silent, play_cues).chain().before(AudioSystemSet::PlayTypedChannels),
            (forget_finished, give_up_without_device).chain().after(AudioSystemSet::PlayTypedChannels),
        )
            .distributive_run_if(resource_exists::<Effects>),
    );
}

pub fn decode_all() -> HashMap<&'static str, StaticSoundData> {
    let decode = |(name, bytes)| Some((name, StaticSoundData::from_cursor(Cursor::new(bytes)).ok()?));
    assets::files_in("sounds").filter_map(decode).collect()
}

fn fall_silent(volumes: Res<Volumes>, audio: Res<Audio>) {
    if volumes.is_changed() && volumes.effects.is_none() {
        audio.stop();
    }
}

fn play_cues(mut cues: MessageReader<Cue>, mut effects: ResMut<Effects>, audio: Res<Audio>) {
    for cue in cues.read() {
        if let Some(source) = effects.sources.get(cue.file).cloned() {
            let rate = kira::PlaybackRate::from(kira::Semitones(cue.semitones.into()));
            effects.probe = Some(audio.play(source).with_volume(cue.volume).with_playback_rate(rate.0).handle());
        }
    }
}

/// `bevy_kira_audio` keeps an instance for every sound that it has ever played.
fn forget_finished(mut instances: ResMut<Assets<AudioInstance>>) {
    let is_finished = |(id, instance): (_, &AudioInstance)| (instance.state() == PlaybackState::Stopped).then_some(id);
    for id in instances.iter().filter_map(is_finished).collect::<Vec<_>>() {
        instances.remove(id);
    }
}

/// With no device `bevy_kira_audio` says nothing, but never empties its queue.
fn give_up_without_device(mut effects: ResMut<Effects>, audio: Res<Audio>, mut commands: Commands) {
    if effects.probe.take().is_some_and(|probe| audio.state(&probe) == PlaybackState::Queued) {
        commands.remove_resource::<Effects>();
    }
}
