//! The sound effects of every set, made and mixed as the game does it.

use std::{
    collections::BTreeSet,
    time::{Duration, Instant},
};

use bevy::prelude::Entity;
use minowell::{
    audio::{
        Volumes,
        cues::Cue,
        output::effect_mixer::EffectMixer,
        synth::{BLOCK, Stereo},
        tracks::{
            EFFECTS_PEAK, SoundSet,
            harmony::Scale,
            notation::{NoteLine, Word},
        },
    },
    files::assets,
    game::Sound::{self, *},
    rules::{self, Clear},
    store::settings::AudioSettings,
    theme::Theme,
};

use super::{BIGGEST_CLEAR, meter, peak};

fn cues(sounds: impl IntoIterator<Item = Sound>) -> Vec<Cue> {
    sounds.into_iter().flat_map(Cue::all_for).collect()
}

fn every_set() -> impl Iterator<Item = (&'static str, SoundSet)> {
    assets::files_in("sounds").map(|(name, _)| (name, SoundSet::named(name).unwrap()))
}

fn mixer(sounds: &'static str) -> EffectMixer {
    let mut mixer = EffectMixer::default();
    mixer.set_sounds(sounds).unwrap();
    mixer
}

fn energy(blocks: &[Stereo]) -> f32 {
    blocks.iter().map(Stereo::power).sum()
}

#[test]
fn every_set_has_every_effect_that_is_cued_and_no_other() {
    let plain = [
        Begin,
        Fix,
        Move,
        Rotate,
        Hold,
        HardDrop,
        SpinReady,
        Spin,
        PerfectClear,
        LevelUp,
        Goal,
        GameOver,
        Garbage,
        Attack { to: Entity::PLACEHOLDER, rows: 1 },
        Attack { to: Entity::PLACEHOLDER, rows: 4 },
        Cancel,
        SurgeCharged { rows: 4 },
        Surge,
        KnockOut,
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
        NewBest,
    ];
    let clears = (1..=5).map(|lines| LineCleared(Clear { lines, ..BIGGEST_CLEAR }));
    let cues = cues(plain.into_iter().chain(clears).chain(rules::Item::ALL.iter().copied().map(Item)));
    for (name, set) in every_set() {
        let cued = BTreeSet::from_iter(cues.iter().map(|cue| cue.effect));
        assert_eq!(cued, set.effects.keys().map(String::as_str).collect(), "{name}");
    }
    for theme in Theme::all() {
        assert!(every_set().any(|(name, _)| name == theme.sounds), "{} has no sounds", theme.id);
    }
}

#[test]
fn every_effect_is_audible_is_like_no_other_and_begins_and_ends_without_a_click() {
    for (set_name, set) in every_set() {
        let mut energies = BTreeSet::new();
        for name in set.effects.keys() {
            let blocks = set.render(name, 0).unwrap();
            let (peak, last) = (peak(&blocks), blocks[blocks.len() - 1]);
            assert!((0.1..=EFFECTS_PEAK + 0.001).contains(&peak), "{set_name} {name} peaks at {peak}");
            assert!(blocks[0].left[0].abs() < 0.06 * peak, "{set_name} {name} starts with an edge");
            assert!(last.left[BLOCK - 1].abs() < 0.005, "{set_name} {name} ends with an edge");
            assert!(energies.insert((blocks.len(), energy(&blocks).to_bits())), "{set_name} {name} is a copy");
        }
    }
}

#[test]
fn a_bigger_deed_makes_a_bigger_sound() {
    let clear = |lines| LineCleared(Clear::plain(lines));
    for (name, set) in every_set() {
        let sizes = cues([Move, Fix, clear(1), clear(2), clear(3), clear(4), PerfectClear]).into_iter().map(|cue| {
            let blocks = set.render(cue.effect, 0).unwrap();
            (energy(&blocks), blocks.len())
        });
        let sizes: Vec<_> = sizes.collect();
        assert!(sizes.is_sorted_by(|less, more| 1.2 * less.0 < more.0), "{name}: {sizes:?}");
        assert!(sizes[2..].is_sorted_by(|less, more| less.1 < more.1), "{name}: {sizes:?}");
    }
}

/// The loudest stretch of these sounds together, in decibels, as it is heard at the default volumes.
fn heard(set: &'static str, sounds: &[Sound], millis: usize) -> f32 {
    let volumes = Volumes::of(&AudioSettings::default());
    let mut blocks = mixer(set).mix(&cues(sounds.iter().copied()), volumes.effects_ceiling(), Instant::now());
    blocks.resize(blocks.len().max(millis), Stereo::default());
    let loudest = blocks.windows(millis).map(|window| energy(window) / millis as f32).fold(0.0, f32::max);
    10.0 * loudest.log10() + volumes.effects.unwrap().0
}

#[test]
fn a_lock_stands_out_over_the_music_and_a_single_and_the_beginning_over_a_drop() {
    let single = LineCleared(Clear::plain(1));
    let loudest_music = *meter::LOUDNESS.end();
    let usual_music = meter::LOUDNESS.start().midpoint(loudest_music);
    for (set, _) in every_set() {
        assert!(heard(set, &[Fix], 50) > usual_music + 6.0, "{set}");
        assert!(heard(set, &[Fix], 50) > heard(set, &[Rotate], 50) + 6.0, "{set}");
        assert!(heard(set, &[single], 50) > loudest_music + 6.0, "{set}");
        let drop = heard(set, &[HardDrop, Fix], 200);
        assert!(heard(set, &[Fix, single], 200) > drop + 5.0, "{set}");
        assert!(heard(set, &[Begin], 200) > drop + 5.0, "{set}");
    }
}

#[test]
fn effects_keep_to_the_pentatonic_scale_of_the_music() {
    for (name, set) in every_set() {
        for (_, _, words) in set.effects.values().flat_map(|effect| &effect.lines) {
            let is_pentatonic = |word| matches!(word, Word::Pitch(pitch) if [0, 2, 4, 7, 9].contains(&(pitch.0 % 12)));
            assert!(
                NoteLine::of_words(words).unwrap().notes.iter().all(|note| is_pentatonic(note.word)),
                "{name}: {words}"
            );
        }
    }
    // The handheld's menu beep is a G, of 1568 Hz in C major. In D major it is an A, of 1760 Hz.
    let mut mixer = mixer("handheld");
    for (key, hz) in [("C major", 1568), ("B minor", 1760)] {
        mixer.set_key(Scale::try_from(key.to_string()).unwrap());
        let blocks = mixer.mix(&[Cue::plain("menu-move")], 9.0, Instant::now());
        let samples: Vec<f32> = blocks[..20].iter().flat_map(|block| block.left).collect();
        let cycles = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!((cycles * 50).abs_diff(hz) <= 50, "{key}: {cycles} cycles in 20 ms");
    }
}

#[test]
fn effects_that_pile_up_stay_under_the_ceiling_and_a_lone_one_is_untouched() {
    let (mut mixer, start) = (mixer("modern"), Instant::now());
    let biggest = cues([HardDrop, Fix, LineCleared(BIGGEST_CLEAR), Spin, PerfectClear, LevelUp]);
    let small = cues([HardDrop, Fix, LineCleared(Clear::plain(2))]);
    let mut heard = vec![Stereo::default(); 4000];
    for (millis, cues) in [(0, &biggest), (3, &small), (41, &biggest), (333, &small), (520, &small), (777, &small)] {
        let blocks = mixer.mix(cues, EFFECTS_PEAK, start + Duration::from_millis(millis as u64));
        heard[millis..].iter_mut().zip(&blocks).for_each(|(sum, block)| sum.add(block, 1.0));
    }
    assert!((0.8 * EFFECTS_PEAK..EFFECTS_PEAK + 0.001).contains(&peak(&heard)), "{}", peak(&heard));

    let alone = mixer.mix(&[Cue::plain("fix")], EFFECTS_PEAK, start + Duration::from_secs(3600));
    assert_eq!(alone, SoundSet::named("modern").unwrap().render("fix", 0).unwrap());
}
