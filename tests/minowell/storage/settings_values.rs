//! `settings.toml` as people write it.

use minowell::store::settings::{Settings, SettingsFile};

use crate::helpers::{Home, assert_mentions, code_blocks};

/// The settings, and each problem as standard error has it.
fn read(text: &str) -> (Settings, Vec<String>) {
    let home = Home::new();
    let file = SettingsFile::open(&home.write("settings.toml", text));
    let problems = file.problems().iter().map(|problem| format!("{}: {problem}", problem.line.unwrap_or(0)));
    (file.settings(), problems.collect())
}

#[track_caller]
fn clean(text: &str) -> Settings {
    let (settings, problems) = read(text);
    assert_eq!(problems, [""; 0], "{text}");
    settings
}

#[test]
fn what_is_clearly_meant_is_taken() {
    let cases: [(&str, &[&str]); 13] = [
        (
            "language = 'en'",
            &["language = 'en-US'", "language = 'English'", "language = en_GB.UTF-8", "language: “en”"],
        ),
        ("language = 'zh-CN'", &["language = 'zh'", "language = 'zh_Hans_CN'", "language ＝ 简体中文"]),
        ("", &["language = 'auto'", "format = 1.0", "; a note\n// another\n\u{3000}"]),
        (
            "handling.das = 100",
            &["handling.das = 100.0", "handling.das = '100'", "handling.das = 100ms", "handling.das = 100,"],
        ),
        ("audio.music = 0", &["audio.music = '0%'", "audio.music = 0 % # off", "[ Audio ]\nMusic = 00"]),
        ("video.grid = false", &["video.grid = 'no'", "video.grid = False", "video.grid = 0", "video.grid = off"]),
        ("play.gentle = 'on'", &["play.gentle = true"]),
        ("pad.dead_zone = 20", &["[pad]\ndead zone = 20", "pad.dead-zone = [20]"]),
        ("keys.hard = ['KeyJ']", &["keys.hard = 'KeyJ'", "keys.hard = j", "keys.hard = [KeyJ]"]),
        ("keys.hard = ['KeyJ', 'Digit7']", &["keys.hard = 'J, 7'", "keys.hard = ['j', 7]", "keys.hard = [J, 7,]"]),
        ("keys.hard = []", &["keys.hard = ''", "keys.hard = 'none'"]),
        ("players.'小明'.handling.arr = 0", &["[players.小明.handling]\narr = 0"]),
        (
            r"versus.bot_command = 'C:\bots\new.exe'",
            &[r#"versus.bot_command = "C:\bots\new.exe""#, r"versus.bot_command = C:\bots\new.exe"],
        ),
    ];
    for (meant, typings) in cases {
        typings.iter().for_each(|typed| assert_eq!(clean(typed), clean(meant), "{typed}"));
    }
}

#[test]
fn a_wrong_value_costs_only_itself_and_is_named_with_its_line() {
    let cases = [
        ("handling.das = 5", "", "handling.das: 5 is out of range"),
        ("handling.das = 100.5", "", "handling.das"),
        ("handling.das = fast", "", "handling.das"),
        ("handling = 100", "", "handling: it must be a table"),
        ("players = 3", "", "players: it must be a table"),
        ("language = 'fr'", "", "`fr` is not one of"),
        ("video.skin = 1", "", "`1` is not one of"),
        ("keys.hold = 'Shfit'", "", "keys.hold: `Shfit`"),
        ("keys.hold = ['KeyV', 'Shfit']", "keys.hold = ['KeyV']", "keys.hold: `Shfit`"),
        ("keys.hold = ['Escape']", "keys.hold = ['Escape']", "keys.hold: \"Escape\" always pauses"),
        ("key_names.Nothing = 'Q'", "", "key_names.nothing"),
        ("players.Mei.handling = { das = 1, arr = 0 }", "players.Mei.handling.arr = 0", "players.Mei.handling.das"),
        ("handling.das = ", "", "this line is not used"),
        ("keys.hold = ['KeyV',", "", "this line is not used"),
        ("audio.music = 8", "", "audio.music is given twice"),
    ];
    for (wrong, kept, cause) in cases {
        let (settings, problems) = read(&format!("audio.music = 8\n{wrong}\npad.rumble = 9"));
        let meant = read(&format!("audio.music = 8\n{kept}\npad.rumble = 9")).0;
        assert_eq!((settings, problems.len()), (meant, 1), "{wrong}");
        assert_mentions(&problems[0], &["2: ", cause]);
    }
}

#[test]
fn a_slip_in_a_header_loses_no_value_and_puts_none_in_the_wrong_table() {
    let meant = clean("[audio]\nmusic = 1\nmaster = 2\n[pad]\nrumble = 3");
    for typed in [
        "[audio]\nmusic = 1\nmaster = 2\n[pad\nrumble = 3",
        "[audio]\nmusic = 1\n[pad]\nrumble = 3\n[audio]\nmaster = 2",
        "[audio]\nmusic = 1\nmaster = 2\n[[?\neffects = 5\n[pad]\nrumble = 3",
    ] {
        let (settings, problems) = read(typed);
        assert_eq!((&settings, problems.len()), (&meant, 1), "{typed}");
    }
}

#[test]
fn an_unknown_key_or_table_is_named_with_the_nearest_known_one() {
    let cases = [
        ("[handeling]\ndas = 90", "1: handeling is not a setting; did you mean handling?"),
        ("[audio]\nmuisc = 0", "2: audio.muisc is not a setting; did you mean music?"),
        ("das = 90", "1: das is not a setting; did you mean handling.das?"),
        ("[video]\nmusic = 0", "2: video.music is not a setting; did you mean audio.music?"),
        ("langauge = 'en'", "1: langauge is not a setting; did you mean language?"),
        ("[keys]\nhard_drop = 'J'", "2: keys.hard_drop is not a setting; did you mean hard?"),
        ("[players.Mei.handling]\ndass = 90", "2: players.Mei.handling.dass is not a setting; did you mean das?"),
        ("xyzzy = 1", "1: xyzzy is not a setting"),
    ];
    for (typed, problem) in cases {
        assert_eq!(read(typed).1, [problem]);
    }
}

#[test]
fn a_typed_key_no_longer_gives_the_command_that_has_it_by_default() {
    assert_eq!(clean("keys.left = 'A'"), clean("keys = { left = 'A', flip = [] }"));
    assert_eq!(clean("buttons.hard = 'south'"), clean("buttons = { hard = 'south', ccw = [] }"));
    assert_eq!(clean("versus.left_keys.cw = 'Up'"), clean("versus = { left_keys.cw = 'Up', right_keys.hard = [] }"));
}

#[test]
fn the_manuals_example_has_no_problem() {
    assert_ne!(clean(&code_blocks("docs/settings.md", "toml")[0]), Settings::default());
}

#[test]
fn a_file_past_its_limits_is_refused_whole() {
    let many_wrong = format!("audio.music = 0\nkeys.hold = [{}]", "'Shfit', ".repeat(101));
    for (text, cause) in [("#".repeat(300_000), "256 KiB"), (many_wrong, "more than 100 values")] {
        let (settings, problems) = read(&text);
        assert_eq!(settings, Settings::default());
        assert_mentions(&problems[0], &[cause]);
    }
}
