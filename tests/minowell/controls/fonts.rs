//! Letters that the built-in fonts lack. These tests pass with any fonts on the system, and with none.

use bevy::{
    app::TaskPoolPlugin,
    input::InputPlugin,
    prelude::*,
    text::{FontCx, TextPlugin},
    time::TimePlugin,
};
use fontique::{Collection, QueryStatus, Script};
use minowell::{
    app::{
        jobs::{self, RunningJob},
        pace::Pace,
    },
    controls::{self, Labels},
    store::settings::{KeyPosition, Language, Settings},
    text::locale::Locale,
    ui::font_fallback::{self, FontContextPlugin},
};

/// No font has this: it is not assigned.
const UNKNOWN: char = '\u{2fe5}';

fn showing(words: &str, key_name: &str) -> App {
    let mut app = App::new();
    app.add_plugins((
        TaskPoolPlugin::default(),
        TimePlugin,
        AssetPlugin::default(),
        InputPlugin,
        WindowPlugin::default(),
    ))
    .add_plugins((
        FontContextPlugin::start(),
        minowell::platform::ClipboardPlugin,
        TextPlugin,
        jobs::plugin,
        controls::plugin,
        font_fallback::plugin,
    ))
    .init_resource::<Pace>()
    .insert_resource(Settings { key_names: [(KeyPosition(KeyCode::KeyZ), key_name.into())].into(), ..default() });
    app.world_mut().spawn(Text::new(words));
    let mut tasks = app.world_mut().query::<&RunningJob>();
    app.update();
    while tasks.iter(app.world()).next().is_some() {
        std::thread::sleep(std::time::Duration::from_millis(2));
        app.update();
    }
    app
}

/// The family that Bevy would fall back on for a letter.
fn family_for(app: &mut App, letter: char) -> Option<String> {
    let fonts = &mut app.world_mut().resource_mut::<FontCx>().into_inner().context;
    let (mut query, mut family) = (fonts.collection.query(&mut fonts.source_cache), None);
    query.set_fallbacks(Script::from_bytes(*b"Latn"));
    query.matches_with(|font| {
        family =
            font.charmap().and_then(|charmap| charmap.map(letter)).filter(|&glyph| glyph != 0).map(|_| font.family.0);
        if family.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
    });
    drop(query);
    fonts.collection.family_name(family?).map(String::from)
}

fn system_has(letter: char) -> bool {
    let mut system = Collection::new(default());
    let names: Vec<String> = system.family_names().map(String::from).collect();
    names.iter().filter_map(|name| system.family_by_name(name)?.default_font().cloned()).any(|font| {
        let glyph = font.load(None).and_then(|data| font.charmap_index().charmap(data.as_ref())?.map(letter));
        glyph.is_some_and(|glyph| glyph != 0)
    })
}

#[test]
fn each_letter_of_a_name_is_drawn_by_a_system_font_or_as_a_box() {
    let name = format!("łč陳זع{UNKNOWN}");
    let mut app = showing(&name, "Z");
    for letter in name.chars() {
        let family = family_for(&mut app, letter).unwrap_or_else(|| panic!("{letter} is lost"));
        assert_eq!(family != "Minowell Missing Letter", system_has(letter), "{letter} in {family}");
    }
}

#[test]
fn no_system_font_is_loaded_for_the_games_own_languages() {
    assert_eq!(family_for(&mut showing("Marathon 马拉松 ←×○□△", "Я"), 'ł'), None);
}

#[test]
fn a_key_cap_shows_its_letter_only_if_a_font_has_it() {
    for (letter, is_drawn) in [('Я', true), ('ז', system_has('ז')), (UNKNOWN, system_has(UNKNOWN))] {
        let app = showing("", &letter.to_string());
        let (labels, locale) = (app.world().resource::<Labels>(), Locale::new(Language::English));
        let cap = labels.key(KeyPosition(KeyCode::KeyZ), app.world().resource(), &locale);
        assert_eq!(cap, if is_drawn { letter } else { 'Z' }.to_string());
    }
}
