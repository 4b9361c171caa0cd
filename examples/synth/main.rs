//! Measures all of every track, and fails if any is too quiet, too loud or too dull.
//!
//! Given a folder, it also writes there each track and each set of effects as a WAV file, to be heard or drawn.

mod meter;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use minowell::{
    audio::{
        Volumes,
        synth::{SAMPLE_RATE, Stereo, amplitude},
        tracks::{MusicLayer, MusicLayers, SoundSet, Track},
    },
    files::assets,
    store::settings::AudioSettings,
};

use meter::{BLOCKS_PER_SECOND, Reading, WINDOW_SECONDS};

fn main() -> Result<()> {
    let folder = std::env::args_os().nth(1).map(PathBuf::from);
    let volumes = Volumes::of(&AudioSettings::default());
    let (music_volume, effects_volume) = volumes.music.zip(volumes.effects).context("the defaults are silent")?;
    let every_layer =
        MusicLayers::from_iter([MusicLayer::Second, MusicLayer::Third, MusicLayer::Combo, MusicLayer::Danger]);

    let mut is_all_good = true;
    println!("track            layers  seconds  quietest  loudest   peak  treble");
    for (name, _) in assets::files_in("music") {
        for (label, layers) in [("first", MusicLayers::default()), ("all", every_layer)] {
            let track = Track::named(name)?;
            let seconds = (track.steps as f32 * track.step_seconds()).ceil() as usize;
            // The last windows lie across the place where the track starts again.
            let blocks = meter::play(track, layers, seconds + WINDOW_SECONDS);
            let reading @ Reading { quietest, loudest, peak, least_treble } = Reading::of(&blocks, music_volume.0);
            let (treble, verdict) = (100.0 * least_treble, if reading.is_good() { "" } else { "  out of bounds" });
            println!("{name:16} {label:6} {seconds:8} {quietest:9.1} {loudest:8.1} {peak:6.1} {treble:6.0}%{verdict}");
            is_all_good &= reading.is_good();
            if let Some(folder) = &folder {
                write_wav(&folder.join(format!("{name}-{label}.wav")), &blocks, music_volume.0)?;
            }
        }
    }
    if let Some(folder) = &folder {
        for (name, _) in assets::files_in("sounds") {
            let (sounds, mut blocks) = (SoundSet::named(name)?, Vec::new());
            for effect in sounds.effects.keys() {
                blocks.extend(sounds.render(effect, 0)?);
                blocks.extend([Stereo::default(); BLOCKS_PER_SECOND / 2]);
            }
            write_wav(&folder.join(format!("{name}.wav")), &blocks, effects_volume.0)?;
        }
    }
    ensure!(is_all_good, "a track is out of bounds");
    Ok(())
}

fn write_wav(path: &Path, blocks: &[Stereo], volume: f32) -> Result<()> {
    let sample_format = hound::SampleFormat::Int;
    let format = hound::WavSpec { channels: 2, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format };
    let mut file =
        hound::WavWriter::create(path, format).with_context(|| format!("cannot write {}", path.display()))?;
    let scale = amplitude(volume) * f32::from(i16::MAX);
    for (left, right) in blocks.iter().flat_map(|block| block.left.into_iter().zip(block.right)) {
        file.write_sample((left * scale) as i16)?;
        file.write_sample((right * scale) as i16)?;
    }
    Ok(file.finalize()?)
}
