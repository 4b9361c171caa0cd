//! Writes every sound and piece of music under `assets/`. `docs/sound.md` says how to run it.

mod drums;
mod effects;
mod notation;
mod pieces;
mod reverb;
mod score;
mod voices;
mod wave;

use std::{
    fs::{self, File},
    num::{NonZeroU8, NonZeroU32},
    path::Path,
};

use anyhow::Result;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

use wave::{RATE, Wave};

const EFFECT_QUALITY: f32 = 0.6;
const MUSIC_QUALITY: f32 = 0.2;
/// The layer is only ever heard behind its piece.
const TENSION_QUALITY: f32 = -0.05;
/// The encoder slows down on longer blocks.
const BLOCK: usize = 4096;

fn main() -> Result<()> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    for (name, wave) in effects::all() {
        write(&assets.join("sounds"), name, &[wave], EFFECT_QUALITY)?;
    }
    for piece in &pieces::ALL {
        write(&assets.join("music"), piece.name, &piece.render(), MUSIC_QUALITY)?;
        if let Some(layer) = piece.render_tension() {
            write(&assets.join("music"), &format!("{}-tension", piece.name), &[layer], TENSION_QUALITY)?;
        }
    }
    Ok(())
}

fn write(folder: &Path, name: &str, channels: &[Wave], target_quality: f32) -> Result<()> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join(name).with_extension("ogg"))?;
    let (rate, count) = (NonZeroU32::try_from(RATE)?, NonZeroU8::try_from(channels.len() as u8)?);
    // A fixed serial number, so that an unchanged sound gives an unchanged file.
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, count, file, 1)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality })
        .build()?;
    let length = channels[0].len();
    for start in (0..length).step_by(BLOCK) {
        let block: Vec<_> = channels.iter().map(|channel| &channel[start..length.min(start + BLOCK)]).collect();
        encoder.encode_audio_block(block)?;
    }
    encoder.finish()?;
    println!("{name:20} {:6.2} s", length as f32 / RATE as f32);
    Ok(())
}
