//! The files, decoded and mixed as the game does it.

use std::{collections::BTreeSet, io::Cursor};

use kira::{
    Decibels, Frame,
    info::MockInfoBuilder,
    sound::{Sound as _, static_sound::StaticSoundData},
};
use minowell::{
    audio::{
        cues::Cue,
        effects::decode_all,
        looping::Loop,
        music::{GAME_PIECES, MENU_PIECE},
        piece::{FADE_OUT, Mix, Piece},
    },
    files::assets,
    game::Sound::{self, *},
    rules::{self, Clear},
};

use super::BIGGEST_CLEAR;

fn cues(sounds: impl IntoIterator<Item = Sound>) -> impl Iterator<Item = Cue> {
    sounds.into_iter().flat_map(|sound| Cue::all_for(sound, Decibels::IDENTITY))
}

fn peak(frames: &[Frame]) -> f32 {
    frames.iter().fold(0.0, |peak, frame| frame.left.abs().max(frame.right.abs()).max(peak))
}

fn music(name: &str) -> StaticSoundData {
    StaticSoundData::from_cursor(Cursor::new(assets::bytes(&format!("music/{name}.ogg")).unwrap())).unwrap()
}

#[test]
fn every_sound_has_a_file_of_its_own_and_every_file_is_used() {
    let plain = [
        Begin,
        Fix,
        Move,
        Turn,
        Hold,
        HardDrop,
        SpinReady,
        Spin,
        PerfectClear,
        LevelUp,
        Goal,
        GameOver,
        Garbage,
        FieldEmptied,
        ItemEarned,
        Explosion,
        TwisterWarning,
        Twister,
        Countdown,
        Danger,
        MenuMove,
        MenuSelect,
        MenuBack,
    ];
    let clears = (1..=5).map(|lines| LineCleared(Clear { lines, ..BIGGEST_CLEAR }));
    let sounds = plain.into_iter().chain(clears).chain(rules::Item::ALL.iter().copied().map(Item));
    let files = BTreeSet::from_iter(cues(sounds).map(|cue| cue.file));
    assert_eq!(files, decode_all().into_keys().collect());
    assert_eq!(BTreeSet::from_iter(assets::files_in("sounds").map(|(_, bytes)| bytes)).len(), files.len());
}

#[test]
fn every_effect_is_audible_and_begins_and_ends_without_a_click() {
    for (name, sound) in decode_all() {
        let frames = &sound.frames;
        assert!((0.04..0.35).contains(&peak(frames)), "{name} peaks at {}", peak(frames));
        assert!(peak(&[frames[0], frames[frames.len() - 1]]) < 0.005, "{name} has an edge");
    }
}

#[test]
fn bigger_clears_are_louder_and_longer() {
    let effects = decode_all();
    let clears = cues((1..=4).map(|lines| LineCleared(Clear::plain(lines)))).map(|cue| &effects[cue.file].frames);
    let sizes: Vec<_> = clears.map(|frames| (peak(frames), frames.len())).collect();
    assert!(sizes.is_sorted_by(|less, more| less.0 < more.0 && less.1 < more.1), "{sizes:?}");
}

#[test]
fn the_loudest_moment_of_a_game_does_not_clip_at_full_volume() {
    let effects = decode_all();
    let mut pile = vec![Frame::ZERO; effects.values().map(|sound| sound.frames.len()).max().unwrap()];
    for cue in cues([HardDrop, Fix, LineCleared(BIGGEST_CLEAR), Spin, PerfectClear, LevelUp]) {
        let frames = effects[cue.file].frames.iter().step_by(1 << (cue.semitones / 12));
        pile.iter_mut().zip(frames).for_each(|(sum, &frame)| *sum += frame * cue.volume.as_amplitude());
    }
    for piece in GAME_PIECES {
        let (main, tension) = (music(piece), music(&format!("{piece}-tension")));
        assert!(main.duration().as_secs() >= 60);
        assert_eq!((main.frames.len(), main.sample_rate), (tension.frames.len(), tension.sample_rate));
        let both: Vec<_> =
            main.frames.iter().zip(tension.frames.iter()).map(|(&main, &tension)| main + tension).collect();
        assert!(peak(&both) + peak(&pile) < 1.0, "{piece}: {} and {}", peak(&both), peak(&pile));
    }
}

#[test]
fn streamed_music_loops_without_a_seam() {
    const EACH_SIDE: usize = 4000;
    for piece in GAME_PIECES.into_iter().chain([MENU_PIECE]) {
        let whole = music(piece);
        let (frames, rate) = (&whole.frames, f64::from(whole.sample_rate));
        let mut stream = Loop::open(assets::bytes(&format!("music/{piece}.ogg")).unwrap()).unwrap();
        let played: Vec<Frame> = (0..frames.len() + EACH_SIDE).map(|_| stream.play(1.0 / rate)).collect();
        let seam = frames.len() - EACH_SIDE..frames.len() + EACH_SIDE;
        let errors: Vec<_> = seam.map(|index| played[index] - frames[index % frames.len()]).collect();
        assert!(peak(&errors) < 0.001, "{piece} is streamed {} off", peak(&errors));
        assert!(peak(&[frames[0] - frames[frames.len() - 1]]) < 0.02, "{piece} jumps");
    }
}

/// The next seconds of a piece, as a device at 48 kHz asks for them.
fn listen(piece: &mut Piece, seconds: f64) -> Vec<Frame> {
    let (info, mut heard) = (MockInfoBuilder::new().build(), vec![Frame::ZERO; (seconds * 48_000.0) as usize]);
    for buffer in heard.chunks_mut(128) {
        piece.on_start_processing();
        piece.process(buffer, 1.0 / 48_000.0, &info);
    }
    heard
}

#[test]
fn a_piece_waits_for_the_last_to_fade_follows_its_mix_and_ends_when_let_go() {
    let [(mut calm, calm_mixes), (mut tense, tense_mixes)] = [(); 2].map(|()| Piece::open(GAME_PIECES[0]).unwrap());
    calm_mixes.send(Mix { volume: Decibels::IDENTITY, is_tense: false }).unwrap();
    tense_mixes.send(Mix { volume: Decibels::IDENTITY, is_tense: true }).unwrap();
    let [calm_sound, tense_sound] = [&mut calm, &mut tense].map(|piece| {
        assert_eq!(peak(&listen(piece, FADE_OUT.as_secs_f64())), 0.0);
        listen(piece, 3.0)
    });
    let tension: Vec<Frame> = calm_sound.iter().zip(tense_sound).map(|(&calm, tense)| tense - calm).collect();
    assert!(peak(&calm_sound) > 0.05 && peak(&tension) > 0.01);

    drop(calm_mixes);
    assert!(peak(&listen(&mut calm, 0.1)) > 0.0 && !calm.finished());
    listen(&mut calm, FADE_OUT.as_secs_f64());
    assert!(calm.finished() && peak(&listen(&mut calm, 0.1)) == 0.0);
}
