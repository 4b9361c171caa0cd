//! The music and the cues of the whole game, played by its keys.

use bevy::prelude::*;
use minowell::audio::{
    cues::Cue,
    music::{BuildUp, Excitement, Music},
    tracks::{MusicLayer, MusicLayers},
};

use crate::support::Tester;

fn music(tester: &Tester) -> Music {
    *tester.world().resource()
}

#[test]
fn the_theme_gives_the_track_and_a_retry_keeps_it_going() {
    let menus = music(&Tester::new());
    assert_eq!(menus.track, "still-water");
    assert!(menus.layers.has(MusicLayer::Third));
    let mut tester = Tester::playing("retro");
    let first = music(&tester);
    assert_eq!((first.track, first.layers), ("pocket-march", MusicLayers::default()));
    tester.tap(KeyCode::KeyR);
    assert_eq!(music(&tester), first);
    tester.lose();
    assert_eq!(music(&tester), first);
}

#[test]
fn layers_come_in_with_the_level_and_build_up_again_in_each_new_track() {
    let mut build_up = BuildUp::default();
    let mut count = |track, level, lines| {
        let layers = build_up.layers(track, Some(Excitement { level, lines, ..default() }));
        1 + [MusicLayer::Second, MusicLayer::Third].into_iter().filter(|&layer| layers.has(layer)).count()
    };
    assert_eq!([1, 2, 3].map(|level| count("lake", level, 0)), [1, 2, 3]);
    assert_eq!([4, 5, 6, 7].map(|level| count("forest", level, 0)), [1, 2, 3, 3]);
    // After a retry, in a mode with no levels.
    assert_eq!([0, 9, 10, 20].map(|lines| count("forest", 1, lines)), [1, 1, 2, 3]);

    build_up.layers("menus", None);
    assert!(build_up.layers("storm", Some(Excitement { level: 16, ..default() })).has(MusicLayer::Third));
}

#[test]
fn a_second_clear_in_a_row_brings_in_the_combo_layer() {
    let layers = |clears_in_a_row| BuildUp::default().layers("lake", Some(Excitement { clears_in_a_row, ..default() }));
    assert_eq!([0, 1, 2].map(|clears| layers(clears).has(MusicLayer::Combo)), [false, false, true]);
}

#[test]
fn the_music_tightens_when_the_stack_is_high_and_eases_in_a_pause() {
    let mut tester = Tester::playing("marathon");
    let calm = music(&tester);
    while !music(&tester).layers.has(MusicLayer::Danger) {
        assert!(!tester.is_over());
        tester.tap(KeyCode::Space);
    }
    assert!(tester.pieces() > 6);
    tester.tap(KeyCode::Escape);
    assert!(!music(&tester).layers.has(MusicLayer::Danger) && music(&tester).volume < calm.volume);
}

#[test]
fn a_key_is_heard_in_the_frame_that_it_arrives() {
    let mut tester = Tester::playing("marathon");
    tester.world_mut().resource_mut::<Messages<Cue>>().clear();
    tester.tap(KeyCode::Space);
    let heard: Vec<_> = tester.world_mut().resource_mut::<Messages<Cue>>().drain().map(|cue| cue.effect).collect();
    assert_eq!(heard, ["hard-drop", "fix"]);
}
