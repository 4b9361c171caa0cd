//! Mode files as people type, name and place them.

use minowell::files::modes::{Catalogue, built_in_ids, read_mode};

use crate::helpers::{Home, assert_mentions};

const SHORT_SPRINT: &str = "base = 'sprint'\n[goal]\nlines = 20\n[moves]\nhold = false\n";
const DOT: &str = "[[piece]]\nletter = 'A'\ncolour = 'red'\nshape = '@'\n";

#[test]
fn a_value_of_another_kind_is_taken_for_what_it_clearly_means() {
    let home = Home::new();
    let clean = read_mode(&home.write("short.toml", SHORT_SPRINT)).unwrap();
    let changes = [
        ("20", "20.0"),
        ("20", "\"20\""),
        ("lines = 20", "lines: 20;"),
        ("false", "'no'"),
        ("false", "False"),
        ("false", "0"),
        ("'sprint'", "sprint"),
        ("'sprint'", "“Sprint.toml”\nformat = 1.0"),
    ];
    for (from, to) in changes {
        assert_eq!(read_mode(&home.write("short.toml", SHORT_SPRINT.replace(from, to))).as_ref(), Ok(&clean), "{to}");
    }
    for (from, to, cause) in
        [("20", "20.5", "line 3"), ("[goal]\nlines", "goal", "must be a table"), ("base = 'sprint'", "", "base = ")]
    {
        let error = read_mode(&home.write("short.toml", SHORT_SPRINT.replace(from, to))).unwrap_err();
        assert_mentions(&error.to_string(), &[cause]);
    }
}

#[test]
fn a_piece_set_is_found_by_a_path_from_any_platform() {
    let home = Home::new();
    home.write("pieces/five.toml", DOT);
    home.write("pieces/my.toml.txt", DOT);
    // TOML has an escape `\f`, and no escape `\m`.
    let paths = [
        r#""pieces\five.toml""#,
        r#""pieces\my.toml""#,
        r#""pieces\\five.toml""#,
        r"'.\Pieces\FIVE.toml'",
        "'pieces/five'",
    ];
    for path in paths {
        let mode = read_mode(&home.write("dots.toml", format!("base = 'zen'\npieces.set = {path}")));
        assert_eq!(mode.map(|mode| mode.rules.pieces.set.iter().count()), Ok(1), "{path}");
    }
}

#[test]
fn an_escape_in_text_that_is_no_path_keeps_its_meaning() {
    let home = Home::new();
    let mode = read_mode(&home.write("zen.toml", "base = 'zen'\nabout = \"One.\\nTwo.\""));
    assert_eq!(mode.unwrap().about.unwrap(), "One.\nTwo.");
}

#[test]
fn no_mode_in_the_folder_is_passed_over_in_silence() {
    let home = Home::new();
    for name in ["my.toml.txt", "LOUD.TOML.TXT", "misnamed.txt", "bare", "pack/inside.toml", "my.toml~", "my.toml.bak"]
    {
        home.write(&format!("modes/{name}"), SHORT_SPRINT);
    }
    home.write("modes/notes.txt", "Play these on Sunday.");
    home.write("modes/dots.toml", DOT);
    assert_eq!(home.column("modes --json", "id"), built_in_ids().chain(["loud", "my"]).collect::<Vec<_>>());
    let warnings = String::from_utf8(home.output("modes").stderr).unwrap();
    assert_mentions(&warnings, &["misnamed.txt: rename it", "bare: rename it", "inside.toml: move it"]);
    assert_eq!(warnings.lines().count(), 3, "{warnings}");
    assert_eq!(Catalogue::with_folder(&home.path("modes")).find_or_read("my.toml".as_ref()).unwrap().id, "my");
}
