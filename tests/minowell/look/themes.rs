//! Which theme shows when, and how its scene comes to the screen.

use bevy::prelude::*;
use minowell::{
    app::pace::{Animating, Scenery},
    files::modes::{MODERN, OLD_SCHOOL},
    store::settings::{Settings, SettingsFile, ThemeChoice},
    theme::{CurrentTheme, Theme},
    view::scenery::ShownScene,
};
use serde_json::json;

use super::watching;
use crate::{
    helpers::{assert_mentions, wait_for},
    support::Desk,
};

const JOURNEY: [&str; 6] = ["dusk", "forest", "reef", "deep", "aurora", "storm"];

fn theme_of(mode: &str, level: u32, lines: u32) -> &'static str {
    &Theme::of_round(&Settings::default(), mode, level, lines).id
}

fn scenes(desk: &mut Desk) -> Vec<&'static str> {
    desk.world_mut().query::<&ShownScene>().iter(desk.world()).map(|scene| scene.key.theme.id.as_str()).collect()
}

/// Waits, with the game's clock stopped, until a scene has been painted and is on screen.
fn await_scene(desk: &mut Desk, id: &str) {
    wait_for(id, || {
        desk.frame(0);
        scenes(desk).contains(&id).then_some(())
    });
}

#[test]
fn marathon_and_endless_pass_through_six_scenes_by_level_and_zen_by_lines() {
    for mode in ["marathon", "endless", "a player's own"] {
        assert_eq!([1, 4, 7, 10, 13, 16].map(|level| theme_of(mode, level, 0)), JOURNEY);
        assert_eq!([3, 6, 9, 12, 15, 99].map(|level| theme_of(mode, level, 0)), JOURNEY);
    }
    assert_eq!([29, 30, 60, 90, 120, 179].map(|lines| theme_of("zen", 1, lines)), JOURNEY);
    assert_eq!(theme_of("zen", 1, 180), "dusk");
}

#[test]
fn every_mode_has_a_scene_and_the_old_ones_have_all_of_their_own() {
    for mode in MODERN.into_iter().chain(OLD_SCHOOL).chain(["versus"]) {
        assert!(Theme::of_round(&default(), mode, 1, 0).scene.is_some(), "{mode}");
    }
    let themes = ["marathon", "classic", "retro", "arcade"].map(|mode| Theme::of_round(&default(), mode, 1, 0));
    for (one, other) in (0..4).flat_map(|one| (0..one).map(move |other| (themes[one], themes[other]))) {
        assert!(one.skin != other.skin && one.frame != other.frame && one.lettering != other.lettering);
        assert!(one.sounds != other.sounds && one.music != other.music);
    }
}

#[test]
fn the_theme_setting_is_read_as_people_type_it_or_names_the_themes() {
    let folder = Desk::folder_with("[video]\ntheme = \" Aurora \"");
    let settings = SettingsFile::open(&folder.path().join("settings.toml")).settings();
    assert_eq!(settings.video.theme, ThemeChoice::Only("aurora"));
    assert_mentions(&"auroa".parse::<ThemeChoice>().unwrap_err(), &["auroa", "plain", "aurora"]);
    let locale = minowell::text::locale::Locale::new(minowell::text::locale::Language::English);
    assert!(ThemeChoice::all().all(|choice| locale.if_any(&format!("theme-{}", choice.word())).is_some()));
}

#[test]
fn the_scene_changes_with_the_level_and_the_last_one_is_dropped() {
    let board = ["XXXXX.XXXX"; 12];
    let inputs = "3000:cw 3010:hard 3020:cw 3030:hard 3040:cw 3050:hard";
    let record =
        json!({"mode": "marathon", "level": 3, "board": board, "queue": "III", "inputs": inputs, "until": 9000});
    let mut desk = watching(record, "");
    wait_for("the first scene", || {
        desk.frame(20);
        scenes(&mut desk).contains(&"dusk").then_some(())
    });
    wait_for("level 4", || {
        desk.frame(200);
        (desk.world().resource::<CurrentTheme>().music() == "fireflies").then_some(())
    });
    await_scene(&mut desk, "forest");
    desk.wait(1400);
    assert_eq!(scenes(&mut desk), ["forest"]);
}

#[test]
fn a_scene_lives_only_on_the_standard_renderer_and_without_reduced_motion() {
    let cases = [(Scenery::Moving, false, true), (Scenery::Still, false, false), (Scenery::Moving, true, false)];
    for (scenery, is_reduced, is_living) in cases {
        let mut desk = watching(json!({"mode": "sprint"}), &format!("theme = \"reef\"\nreduced_motion = {is_reduced}"));
        desk.world_mut().insert_resource(scenery);
        let scene = wait_for("the scene", || {
            desk.wait(1400);
            let mut shown = desk.world_mut().query_filtered::<(Entity, &ShownScene), Without<Animating>>();
            shown.iter(desk.world()).find(|(_, scene)| scene.key.is_living == is_living).map(|(scene, _)| scene)
        });
        let sprites = desk.world().get::<Children>(scene).unwrap();
        let moving = sprites.iter().filter(|&sprite| desk.world().get::<Animating>(sprite).is_some()).count();
        assert_eq!((sprites.len() > 1, moving > 0), (is_living, is_living));
    }
}

#[test]
fn plain_draws_nothing_behind_the_board() {
    let mut desk = watching(json!({"mode": "marathon"}), "theme = \"plain\"");
    desk.wait(400);
    assert_eq!(scenes(&mut desk), [""; 0]);
    assert_eq!(desk.world().resource::<ClearColor>().0, Theme::named("plain").unwrap().ground());
}
