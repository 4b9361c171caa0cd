//! The music as it is played: layers on the bar, loops, changes of track, and a device's sample rate.

use kira::Decibels;
use minowell::audio::{
    output::music_player::{FADE_OUT_SECONDS, SharedPlayer},
    synth::Stereo,
    tracks::{MusicLayer, MusicLayers, Sequencer, Track},
};

use super::{meter::BLOCKS_PER_SECOND, peak, small_track};

/// One bar of a second, with one steady note.
fn drone(note: &str, layer: &str) -> Track {
    let part = format!("instrument = 'chip-bass', layer = '{layer}', volume = -12, gate = 0.98, line = '{note}:16'");
    small_track("a", &format!("parts.one = {{ {part} }}\nsections.a.chords = 'C'")).unwrap()
}

fn listen(sequencer: &mut Sequencer, seconds: f32) -> Vec<Stereo> {
    (0..(seconds * BLOCKS_PER_SECOND as f32) as usize).map(|_| sequencer.next_block()).collect()
}

/// The first channel of what a device is given.
fn record(player: &SharedPlayer, seconds: f32, channels: usize, rate: u32) -> Vec<f32> {
    let mut samples = vec![9.0; (seconds * rate as f32) as usize * channels];
    samples.chunks_mut(100 * channels).for_each(|buffer| player.fill(buffer, channels, rate));
    assert!(samples.iter().all(|sample| sample.abs() < 1.0));
    samples.into_iter().step_by(channels).collect()
}

fn cycles(samples: &[f32]) -> usize {
    let far_from_zero: Vec<f32> = samples.iter().copied().filter(|sample| sample.abs() > 0.05).collect();
    far_from_zero.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] > 0.0).count()
}

#[test]
fn a_layer_comes_in_and_goes_out_on_the_bar_however_briefly_it_was_earned() {
    let mut sequencer = Sequencer::new(drone("A4", "combo"), MusicLayers::default());
    listen(&mut sequencer, 0.3);
    sequencer.set_layers(MusicLayers::default().with(MusicLayer::Combo));
    assert!(peak(&listen(&mut sequencer, 0.2)) < 0.001);
    sequencer.set_layers(MusicLayers::default());
    assert!(peak(&listen(&mut sequencer, 0.495)) < 0.001);
    assert!(peak(&listen(&mut sequencer, 0.015)) > 0.1);
    listen(&mut sequencer, 0.8);
    assert!(peak(&listen(&mut sequencer, 0.25)) > 0.1);
    assert!(peak(&listen(&mut sequencer, 1.5)) < 0.001);
}

#[test]
fn a_track_loops_in_time_without_a_seam() {
    let mut sequencer = Sequencer::new(drone("A4", "first"), MusicLayers::default());
    let [_, second, .., last] = [(); 12].map(|()| listen(&mut sequencer, 1.0));
    let onset = |blocks: &[Stereo]| blocks.iter().position(|block| block.peak() > 0.1).unwrap();
    assert!(onset(&second) < 5 && onset(&second).abs_diff(onset(&last)) <= 1);
}

#[test]
fn the_pitch_is_the_same_on_any_device() {
    let player = SharedPlayer::default();
    player.change_track(drone("A4", "first"), MusicLayers::default());
    player.follow(Some(Decibels::IDENTITY), MusicLayers::default());
    record(&player, 0.2, 2, 48_000);
    for (channels, rate) in [(2, 48_000), (2, 44_100), (1, 16_000), (6, 192_000)] {
        assert!(cycles(&record(&player, 0.15, channels, rate)).abs_diff(66) <= 1, "{channels} channels at {rate} Hz");
    }
}

#[test]
fn a_track_waits_for_the_last_to_fade_and_follows_the_volume() {
    let player = SharedPlayer::default();
    let loudest = |seconds| record(&player, seconds, 2, 48_000).into_iter().fold(0.0, f32::max);
    player.change_track(drone("A4", "first"), MusicLayers::default());
    assert_eq!(loudest(0.05), 0.0);
    player.follow(Some(Decibels::IDENTITY), MusicLayers::default());
    let full = loudest(0.3);

    player.change_track(drone("A5", "first"), MusicLayers::default());
    let fading = [(); 4].map(|()| loudest(FADE_OUT_SECONDS / 4.0 - 0.002));
    assert!(fading.is_sorted_by(|louder, softer| louder > softer) && fading[3] < 0.1 * full, "{fading:?}");
    loudest(0.05);
    assert!(cycles(&record(&player, 0.1, 2, 48_000)).abs_diff(88) <= 1);

    player.follow(Some(Decibels(-6.0)), MusicLayers::default());
    loudest(0.2);
    assert!((loudest(0.1) / full - 0.5).abs() < 0.02);
    player.follow(None, MusicLayers::default());
    assert!(loudest(0.2) > 0.0 && loudest(0.1) == 0.0);
}
