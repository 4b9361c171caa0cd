//! Gives the music an output stream of its own.
//!
//! `bevy_kira_audio` can only hold a whole piece decoded, at some 20 MiB each, so this uses the `kira` beneath it.

use std::{sync::mpsc, thread};

use bevy::prelude::*;
use kira::{AudioManager, DefaultBackend};

use super::{
    music::Music,
    piece::{FADE_OUT, Mix, Piece},
};

pub(super) fn plugin(app: &mut App) {
    let (wishes, inbox) = mpsc::channel::<Music>();
    // Opening a device or a piece would hold a frame up.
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

/// The device is held only while there is music, so silence costs nothing.
fn play_until_silence(mut device: AudioManager, first: Music, inbox: &mpsc::Receiver<Music>) {
    let (mut playing, mut mixes) = (None, None);
    for Music { piece, volume, is_tense } in std::iter::once(first).chain(inbox) {
        let Some(volume) = volume else { break };
        if playing.replace(piece) != Some(piece) {
            mixes = Piece::open(piece).and_then(|(piece, mixes)| device.play(piece).ok().map(|()| mixes));
        }
        if let Some(mixes) = &mixes {
            mixes.send(Mix { volume, is_tense }).ok();
        }
    }
    drop(mixes);
    thread::sleep(FADE_OUT);
}
