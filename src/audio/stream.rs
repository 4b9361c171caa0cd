//! Plays the music from a thread of its own, decoding as it goes.
//!
//! `bevy_kira_audio` can only hold a whole piece decoded, at some 20 MiB each, so this uses the `kira` beneath it.

use std::{sync::mpsc, thread, time::Duration};

use bevy::prelude::*;
use kira::{
    AudioManager, Decibels, DefaultBackend, Tween,
    sound::{
        FromFileError,
        streaming::{StreamingSoundData, StreamingSoundHandle},
    },
};

use super::{decoder::OggDecoder, music::Music};
use crate::assets;

/// Time for both layers to be decoded ahead, so that they start together, and for the last piece to fade.
const LEAD_IN: Duration = Duration::from_millis(400);
const QUICK: Duration = Duration::from_millis(120);
const SLOW: Duration = Duration::from_millis(700);

type Layer = StreamingSoundHandle<FromFileError>;

pub(super) fn plugin(app: &mut App) {
    let (wishes, inbox) = mpsc::channel::<Music>();
    thread::spawn(move || {
        while let Some(music) = inbox.iter().find(|music| music.volume.is_some())
            && let Ok(device) = AudioManager::<DefaultBackend>::new(default())
        {
            play_until_silence(device, music, &inbox);
        }
    });
    let send = move |music: Res<Music>| _ = wishes.send(*music);
    app.add_systems(PostUpdate, send.run_if(resource_changed::<Music>));
}

pub fn open_loop(name: &str) -> Option<StreamingSoundData<FromFileError>> {
    let bytes = assets::bytes(&format!("music/{name}.ogg"))?;
    Some(StreamingSoundData::from_decoder(OggDecoder::open(bytes).ok()?).loop_region(..))
}

/// The device is held only while there is music, so silence costs nothing.
fn play_until_silence(mut device: AudioManager, first: Music, inbox: &mpsc::Receiver<Music>) {
    let mut playing = Playing::default();
    for music in std::iter::once(first).chain(inbox) {
        let Some(volume) = music.volume else { break };
        if playing.piece != music.piece {
            playing = Playing::start(&mut device, music.piece);
        }
        playing.set_volume(volume, music.is_tense);
    }
    drop(playing);
    // A layer's decoder runs until the device has played its fade to the end.
    thread::sleep(SLOW);
}

fn over(duration: Duration) -> Tween {
    Tween { duration, ..default() }
}

#[derive(Default)]
struct Playing {
    piece: &'static str,
    main: Option<Layer>,
    tension: Option<Layer>,
}

impl Playing {
    fn start(device: &mut AudioManager, piece: &'static str) -> Self {
        // Both are opened before either is played, so that they reach the device together.
        let layers = [open_loop(piece), open_loop(&format!("{piece}-tension"))];
        let [main, tension] = layers.map(|layer| {
            device.play(layer?.volume(Decibels::SILENCE).start_time(LEAD_IN).fade_in_tween(over(SLOW))).ok()
        });
        Self { piece, main, tension }
    }

    fn set_volume(&mut self, volume: Decibels, is_tense: bool) {
        if let Some(main) = &mut self.main {
            main.set_volume(volume, over(QUICK));
        }
        if let Some(tension) = &mut self.tension {
            tension.set_volume(if is_tense { volume } else { Decibels::SILENCE }, over(SLOW));
        }
    }
}

impl Drop for Playing {
    fn drop(&mut self) {
        self.main.iter_mut().chain(&mut self.tension).for_each(|layer| layer.stop(over(LEAD_IN)));
    }
}
