//! What the painters make, with no game running.

use bevy::prelude::*;
use minowell::{
    rules::Tint,
    store::settings::{Palette, Settings, Skin},
    theme::{BlockStyle, Look, Painter, Theme, Words, scene::Scene},
};

const CELL: u32 = 16;

fn pixels(painter: Painter) -> Vec<u8> {
    painter.into_image().data.unwrap()
}

fn block(tint: Tint, look: Look) -> Vec<u8> {
    let mut painter = Painter::new(UVec2::splat(CELL));
    painter.block(painter.area(), BlockStyle::Plain(tint), look);
    pixels(painter)
}

fn look_with(theme: &'static Theme, change: impl FnOnce(&mut Settings)) -> Look {
    let mut settings = Settings::default();
    change(&mut settings);
    Look::new(&settings, theme)
}

fn contrast(one: Color, other: Color) -> f32 {
    let [one, other] = [one, other].map(|colour| colour.luminance() + 0.05);
    one.max(other) / one.min(other)
}

#[test]
fn every_scene_fills_a_window_of_any_shape_and_is_its_own_picture() {
    let mut pictures = Vec::new();
    for (id, scene) in Theme::all().iter().filter_map(|theme| Some((&theme.id, theme.scene.as_ref()?))) {
        for size in [UVec2::new(32, 18), UVec2::new(5, 20), UVec2::new(40, 10), UVec2::ONE] {
            let still = pixels(scene.paint(size, false).still);
            assert_eq!(still.len() as u32, 4 * size.element_product());
            assert!(still.chunks(4).all(|pixel| pixel[3] == u8::MAX), "{id} has a hole at {size}");
            if size.x == 32 {
                assert!(!pictures.contains(&still), "{id} repeats another scene");
                pictures.push(still);
            }
        }
    }
    assert!(pictures.len() >= 9);
}

/// A still that is painted in four slices, put together again.
fn joined_slices(scene: &Scene, size: UVec2) -> Vec<u8> {
    let slices: Vec<Vec<u8>> = scene.paint_in_slices(size, 4).map(|slice| pixels(slice.still)).collect();
    assert_eq!(slices.len(), size.x.min(4) as usize);
    let mut joined = Vec::new();
    for row in 0..size.y as usize {
        for slice in &slices {
            let row_bytes = slice.len() / size.y as usize;
            joined.extend_from_slice(&slice[row * row_bytes..][..row_bytes]);
        }
    }
    joined
}

#[test]
fn the_slices_of_a_still_are_the_whole_of_it_in_order() {
    for (id, scene) in Theme::all().iter().filter_map(|theme| Some((&theme.id, theme.scene.as_ref()?))) {
        let size = UVec2::new(119, 720);
        let whole = pixels(scene.paint(size, false).still);
        let joined = joined_slices(scene, size);
        assert_eq!(joined.len(), whole.len());
        // A line thinner than a pixel is smoothed a little differently where a slice cuts it.
        let difference: usize = whole.iter().zip(&joined).map(|(one, other)| usize::from(one.abs_diff(*other))).sum();
        let mean = difference as f32 / whole.len() as f32;
        assert!(mean < 0.25, "{id} differs by {mean} a channel");
        for tiny in [UVec2::new(3, 9), UVec2::ONE] {
            assert_eq!(joined_slices(scene, tiny).len() as u32, 4 * tiny.element_product());
        }
    }
}

#[test]
fn a_living_scene_begins_as_its_still_and_then_moves() {
    for (id, scene) in Theme::all().iter().filter_map(|theme| Some((&theme.id, theme.scene.as_ref()?))) {
        let (size, strip) = (UVec2::new(32, 18), Vec2::new(0.3, 0.6));
        let living = scene.paint(size, true);
        let moved = |time: f32| {
            let poses = living.layers.iter().map(|layer| layer.motion.pose(layer.area, strip, living.size, time));
            poses.map(|pose| pose.offset.length() + (1.0 - pose.alpha)).fold(0.0, f32::max)
        };
        assert!(moved(0.0) < 0.01, "{id} jumps by {} as it comes to life", moved(0.0));
        assert!(moved(1.5) > 0.3, "{id} stands still");
        assert_eq!(pixels(living.still), pixels(scene.paint(size, false).still), "{id}");
    }
}

#[test]
fn a_chosen_palette_colours_the_blocks_of_every_theme_on_a_dark_well() {
    for theme in Theme::all() {
        for &palette in Palette::ALL.iter().filter(|&&palette| palette != Palette::Standard) {
            let look = look_with(theme, |settings| settings.video.palette = palette);
            assert!(look.well().luminance() < 0.01, "{} has a light well with {palette}", theme.id);
            for &tint in Tint::ALL {
                let wanted = palette.colour(tint).to_srgba().to_u8_array_no_alpha();
                let is_near = |pixel: &&[u8]| pixel.iter().zip(wanted).all(|(byte, wanted)| byte.abs_diff(wanted) < 48);
                let near = block(tint, look).chunks(4).filter(is_near).count() as u32;
                assert!(near >= CELL * CELL / 5, "{}, {palette}, {tint}: {near} pixels", theme.id);
            }
        }
    }
}

#[test]
fn patterns_tell_the_pieces_apart_in_every_theme_and_skin() {
    let mut alike = Vec::new();
    let skins = Skin::ALL.iter().map(|&skin| (Theme::named("plain").unwrap(), skin));
    for (theme, skin) in Theme::all().iter().map(|theme| (theme, Skin::Auto)).chain(skins) {
        let look = look_with(theme, |settings| (settings.video.patterns, settings.video.skin) = (true, skin));
        // Which pixels of a block's middle are lighter than their mean: what is left of it with no colour.
        let mark = |tint| -> Vec<bool> {
            let block = block(tint, look);
            let middle = (3..13).flat_map(|y| (3..13).map(move |x| 4 * (y * CELL as usize + x)));
            let light: Vec<u32> = middle.map(|at| block[at..at + 3].iter().copied().map(u32::from).sum()).collect();
            light.iter().map(|pixel| pixel * light.len() as u32 > light.iter().sum()).collect()
        };
        let marks: Vec<_> = Tint::ALL[..7].iter().map(|&tint| mark(tint)).collect();
        for (one, other) in (0..7).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let differing = marks[one].iter().zip(&marks[other]).filter(|(one, other)| one != other).count();
            alike.extend((differing < 12).then_some((&theme.id, skin, Tint::ALL[one], Tint::ALL[other], differing)));
        }
    }
    assert_eq!(alike, []);
}

#[test]
fn blocks_stand_out_from_the_well_and_words_from_the_panels() {
    for theme in Theme::all() {
        let look = look_with(theme, |_| ());
        for (level, &tint) in (0..10).flat_map(|level| Tint::ALL.iter().map(move |tint| (level, tint))) {
            assert!(contrast(look.at_level(level).block_colour(tint), look.well()) >= 3.0, "{}: {tint}", theme.id);
        }
        for ink in [look.text, look.dim, look.accent] {
            assert!(contrast(ink, look.panel) >= 4.5, "{}: {ink:?}", theme.id);
        }
    }
}

#[test]
fn a_stored_skin_holds_in_every_theme() {
    for theme in Theme::all() {
        let look = look_with(theme, |settings| settings.video.skin = Skin::Bevel);
        assert_eq!((look.skin, look.block_colour(Tint::Red)), (Skin::Bevel, Palette::Standard.colour(Tint::Red)));
        assert_ne!(look_with(theme, |_| ()).skin, Skin::Auto);
    }
}

#[test]
fn every_lettering_draws_both_languages_and_its_digits_keep_their_width() {
    for theme in Theme::all() {
        let width = |text: &str| Words::new(text, 20.0, 0.0, theme.lettering).width;
        assert!(width("T-SPIN") > 50.0 && width("背靠背") > 50.0, "{}", theme.id);
        assert_eq!(width("1:11.1"), width("8:40.0"), "{}", theme.id);
    }
}
