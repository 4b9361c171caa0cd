//! Modes that are made on screen, and own modes that have the id of a built-in one.

use std::fs;

use bevy::prelude::*;
use minowell::{
    files::modes::{Catalogue, read_mode, save_mode},
    rules::{LockWhen, Rules, Within},
    screens::custom::{CustomMode, RuleOption},
    store::settings::Language,
    text::locale::Locale,
};

use crate::{
    helpers::{Home, Picture, game, wait_for},
    support::Tester,
};

#[test]
fn the_rules_of_every_mode_read_back_from_the_file_that_is_saved() {
    let home = Home::new();
    for mode in Catalogue::built_in().all() {
        let mut rules = Rules::clone(&mode.rules);
        rules.field.width = Within::clamped(13);
        let saved = save_mode(&home.path("modes"), "../\"名\" = 1", &rules, None).unwrap();
        assert_eq!((&*saved.rules, saved.name.as_deref()), (&rules, Some("../\"名\" = 1")), "{}", mode.id);
        assert_eq!(saved.path.unwrap().parent(), Some(&*home.path("modes")));
    }
}

#[test]
fn saving_again_replaces_a_file_unless_it_was_edited_by_hand() {
    let (home, rules) = (Home::new(), Catalogue::built_in().modes.swap_remove(0).rules);
    let save = |name, earlier| save_mode(&home.path("modes"), name, &rules, earlier).unwrap();
    let first = save("One", None);
    let second = save("Two", Some(&first));
    assert_eq!(second.id, "custom-1");
    let edited = format!("# Mine\n{}", fs::read_to_string(home.path("modes/custom-1.toml")).unwrap());
    home.write("modes/custom-1.toml", &edited);
    assert_eq!(save("Three", Some(&second)).id, "custom-2");
    assert_eq!(fs::read_to_string(home.path("modes/custom-1.toml")).unwrap(), edited);
}

#[test]
fn an_own_mode_keeps_an_id_that_a_later_release_gave_to_a_built_in_one() {
    let home = Home::new();
    home.write("modes/master.toml", "base = 'sprint'\nfield.width = 6");
    let catalogue = Catalogue::with_folder(&home.path("modes"));
    assert_eq!((catalogue.find("master").unwrap().rules.width(), catalogue.problems.len()), (6, 0));
    assert!(catalogue.find("death").unwrap().rules.frames.is_some());
}

#[test]
fn a_pad_makes_a_mode_and_plays_it() {
    let mut tester = Tester::new();
    let pad = tester.plug_pad();
    tester.choose("play");
    tester.tap((pad, GamepadButton::West));
    tester.focus_on("custom-width");
    tester.tap((pad, GamepadButton::DPadRight));
    tester.focus_on("custom-hold");
    tester.tap((pad, GamepadButton::South));
    tester.focus_on("custom-play");
    tester.tap((pad, GamepadButton::South));
    tester.wait(3200);
    let record = tester.record();
    assert_eq!((record.mode.as_str(), record.rules().width(), record.rules().moves.hold), ("custom-1", 11, false));
    assert_eq!(&Catalogue::with_folder(&tester.folder().join("modes")).find("custom-1").unwrap().rules, record.rules());
}

#[test]
fn every_value_of_every_option_makes_a_page_that_fits() {
    let mut tester = Tester::new();
    tester.resize(800, 600);
    tester.choose("play page page card-0");
    let buttons = ["custom-play", "custom-save", "custom-rename", "custom-origin", "custom-page"];
    for key in tester.controls().into_iter().filter(|key| !buttons.contains(&key.as_str())) {
        for _ in 0..7 {
            tester.choose(&key);
            assert_eq!(tester.layout_faults(), [""; 0], "{key}");
        }
    }
}

#[test]
fn the_options_for_a_mode_that_runs_by_frames_all_act() {
    for (id, card) in [("nes", "play card-6"), ("master", "play page card-0")] {
        let mut tester = Tester::new();
        let (route, card) = card.rsplit_once(' ').unwrap();
        tester.choose(route);
        tester.focus_on(card);
        let pad = tester.plug_pad();
        tester.tap((pad, GamepadButton::West));
        tester.choose("custom-gravity custom-locking custom-locking custom-page custom-page");
        assert!(!tester.controls().contains("custom-spins"), "only modern scoring has spins");
        tester.choose("custom-save");
        let file = tester.folder().join("modes/custom-1.toml");
        let saved = wait_for("the file", || read_mode(&file).ok());
        assert_eq!(saved.unused_keys, [], "{id}");

        let play = game("custom").rules(&saved.rules).queue("OO").stack("XXXXXXXXX.", 16);
        assert_eq!([2900, 3100].map(|tick| play.at(tick).corner().1), [18, 17], "{id}: a row takes 3 s");
        assert_eq!(saved.rules.locking.when, LockWhen::Delay, "{id}");
    }
}

#[test]
fn the_options_alone_make_league_and_console_of_versus() {
    use RuleOption::*;
    let (locale, catalogue) = (Locale::new(Language::English), Catalogue::built_in());
    let league = [Rotation, GravityGrowth, GravityGrowthStart, Clutch, LockOut, AllSpins, Scheme, Opener];
    let console = [Rotation, HalfTurn, Das, Arr, EntryDelay, ClearDelay, PerfectClearDelay, Blocking, Messiness];
    for (id, options) in [("league", &league[..]), ("console", &console[..])] {
        let wanted = CustomMode::of(catalogue.find(id).unwrap(), &locale, &catalogue);
        let mut made = CustomMode::of(catalogue.find("versus").unwrap(), &locale, &catalogue);
        // League's steady gravity comes only with its origin.
        made.rules.levels = wanted.rules.levels.clone();
        made.rules.speed.row = wanted.rules.speed.row.clone();
        for &option in options {
            for _ in 0..10 {
                if made.value(option, &locale) != wanted.value(option, &locale) {
                    made.turn(option, 1, &locale);
                }
            }
        }
        assert_eq!(made.rules, wanted.rules, "{id}");
    }
}

#[test]
fn a_changed_league_is_saved_as_a_short_file_that_sets_no_key_in_vain() {
    let (home, locale, catalogue) = (Home::new(), Locale::new(Language::English), Catalogue::built_in());
    let mut mode = CustomMode::of(catalogue.find("league").unwrap(), &locale, &catalogue);
    mode.turn(RuleOption::Messiness, 1, &locale);
    mode.turn(RuleOption::Locking, -1, &locale);
    let saved = save_mode(&home.path("modes"), "Mine", &mode.rules, None).unwrap();
    assert_eq!((&*saved.rules, &saved.unused_keys[..]), (&mode.rules, &[][..]));
    assert!(fs::read_to_string(saved.path.unwrap()).unwrap().contains("base = \"league\""));
}
