//! Gives each size of text a small first sheet of glyphs.
//!
//! Bevy's own is 1 MiB, is held twice, and is copied whole for each new glyph. It adds one of those if ours fills up.

use std::hash::BuildHasher;

use bevy::{
    platform::hash::FixedHasher,
    prelude::*,
    text::{FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting, FontSource},
};

/// The side of a sheet, in units of the page. It has a quarter of the area of Bevy's, and holds what Marathon shows in English.
const SHEET_SIDE: f32 = 256.0;

pub(super) fn add_small_sheets(
    texts: Query<(Ref<TextFont>, &FontHinting)>,
    window: Single<&Window>,
    ui_scale: Res<UiScale>,
    fonts: Res<Assets<Font>>,
    mut sheets: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    let scale = window.scale_factor() * ui_scale.0;
    for (text, &hinting) in texts.iter().filter(|(text, _)| text.is_changed() || ui_scale.is_changed()) {
        let (FontSource::Handle(font), FontSize::Px(size)) = (&text.font, text.font_size) else { continue };
        let Some(font) = fonts.get(font) else { continue };
        let key = FontAtlasKey {
            id: font.data.id() as u32,
            index: 0,
            font_size_bits: (size * scale).to_bits(),
            variations_hash: FixedHasher.hash_one(&[] as &[i16]),
            hinting,
            font_smoothing: text.font_smoothing,
        };
        let side = UVec2::splat((SHEET_SIDE * scale).ceil() as u32);
        sheets.entry(key).or_insert_with(|| vec![FontAtlas::new(&mut images, side, text.font_smoothing)]);
    }
}
