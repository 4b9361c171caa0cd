//! A player's own mode files and piece sets, good and bad.

use std::fs;

use minowell::{
    files::modes::{Catalogue, built_in_ids, read_mode},
    record::Simulation,
    rules::Facing,
};

use crate::helpers::{Home, assert_mentions, code_blocks, game, parse_record, project_file};

const SHORT_SPRINT: &str = "base = \"sprint\"\n\n[goal]\nlines = 20\n";

#[test]
fn a_mode_can_start_from_a_built_in_one_and_change_three_lines() {
    let home = Home::new();
    home.write("modes/Short.toml", SHORT_SPRINT);
    let catalogue = Catalogue::with_folder(&home.path("modes"));
    let mut rules = (*catalogue.find("short").unwrap().rules).clone();
    assert_eq!(rules.goal.lines(), Some(20));
    rules.goal = catalogue.find("sprint").unwrap().rules.goal.clone();
    assert_eq!(rules, *catalogue.find("sprint").unwrap().rules);
}

#[test]
fn the_pentomino_mode_of_the_manual_plays() {
    let (home, blocks) = (Home::new(), code_blocks("docs/modes.md", "toml"));
    for name in ["modes/pentomino.toml", "modes/pieces/pentominoes.toml"] {
        home.write(name, blocks.iter().find(|block| block.starts_with(&format!("# {name}"))).unwrap());
    }
    let rules = read_mode(&home.path("modes/pentomino.toml")).unwrap().rules;
    let sizes: Vec<_> = rules.pieces.set.iter().map(|piece| piece.cells(Facing::North).len()).collect();
    assert_eq!(sizes, [5; 12]);

    home.write("five.json", game("pentomino").stack("XXXXX.XXXXXX", 5).queue("I").inputs("0:cw 10:hard").json());
    let end = home.json("sim five.json");
    assert_eq!((&end["lines"], &end["board"]), (&5.into(), &serde_json::json!([])));
}

#[test]
fn the_manual_explains_every_key() {
    let manual = fs::read_to_string(project_file("docs/modes.md")).unwrap();
    let rules = serde_json::to_value(game("marathon").record().rules()).unwrap();
    for (section, value) in rules.as_object().unwrap() {
        match value.as_object() {
            Some(keys) => keys.keys().for_each(|key| assert_mentions(&manual, &[&format!("`{section}.{key}`")])),
            None => assert_mentions(&manual, &[&format!("`{section}`")]),
        }
    }
    for key in rules["pieces"]["set"][0].as_object().unwrap().keys() {
        assert_mentions(&manual, &[&format!("`{key}`")]);
    }
}

#[test]
fn the_smallest_and_the_largest_field_play() {
    let home = Home::new();
    for (base, (width, height)) in
        ["marathon", "classic", "arcade"].into_iter().flat_map(|base| [(base, (4, 8)), (base, (32, 44))])
    {
        let text = format!("base = '{base}'\nfield = {{ width = {width}, height = {height} }}");
        let rules = read_mode(&home.write("sized.toml", text)).unwrap().rules;
        let end = game("sized").rules(&rules).with("level", 10).inputs("0:left 0:cw").at(3_000_000);
        assert!(end.end.is_some() && end.board.iter().all(|row| row.len() == width));
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved_or_typed() {
    let home = Home::new();
    let utf16: Vec<u8> = format!("\u{feff}{SHORT_SPRINT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{}", SHORT_SPRINT.replace('\n', "\r\n")),
        "BASE = ' Sprint '\n  [Goal]  # shorter\nLines=20".into(),
        "base = 'sprint'\ngoal.lines = 20\nranked-by = 'Time'".into(),
    ];
    let clean = read_mode(&home.write("short.toml", SHORT_SPRINT));
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(read_mode(&home.write("short.toml", bytes)), clean);
    }
}

#[test]
fn a_bad_mode_file_is_named_with_its_line_and_cause() {
    let cases = [
        ("[field]\nwidht = 12", 3, "widht"),
        ("[feild]\nwidth = 12", 2, "feild"),
        ("[field]\nwidth = 3", 3, "from 4 to 32"),
        ("[field]\nwidth = \"twelve\"", 3, "a whole number"),
        ("[field]\nwidth = ", 3, ""),
        ("[field]\nwidth = 12\nWidth = 13", 3, "twice"),
        ("[speed]\nrow = 0", 3, "zero"),
        ("[speed]\nrow = [\n500,\n-1]", 5, "out of range"),
        ("[speed]\nrow = nan", 3, "out of range"),
        ("[moves]\nturning = \"ars\"", 3, "srs, srs+, nes, plain, wall-correction"),
        ("[levels]\nlowest = 30", 3, "above levels.highest"),
        ("[garbage]\nshowing = 19", 3, "fill the field"),
        ("[pieces]\nset = \"missing.toml\"", 3, "missing.toml"),
        ("ranked_by = \"time\"\ngoal.lines = 0", 2, "goal.lines"),
        ("format = 2", 2, "format 1"),
    ];
    let home = Home::new();
    for (text, line, cause) in cases {
        let error = read_mode(&home.write("bad.toml", format!("base = \"marathon\"\n{text}\n"))).unwrap_err();
        assert_mentions(&error.to_string(), &[&format!("bad.toml, line {line}:"), cause]);
    }
}

#[test]
fn a_bad_piece_set_is_named_with_its_line_and_cause() {
    let cases = [
        ("letter = 'A'\nshape = '##@##'", "mode.toml, line 2", "wider than the field"),
        ("letter = 'A'\nshape = '###'", "set.toml, line 4", "exactly one centre"),
        ("letter = 'A'\nshape = '#@o'", "set.toml, line 4", "`o`"),
        ("letter = 'A'\nshape = '+'", "set.toml, line 4", "at least one block"),
        ("letter = 'A'\nshape = '####@####'", "set.toml, line 4", "at most 8"),
        ("letter = 'AB'\nshape = '@'", "set.toml, line 3", "character"),
        ("letter = 'X'\nshape = '@'", "set.toml, line 1", "garbage"),
        ("letter = 'A'\nshape = '@'\npivto = 'centre'", "set.toml, line 5", "pivto"),
    ];
    let home = Home::new();
    let mode = home.write("mode.toml", "base = 'marathon'\nfield.width = 4\npieces.set = 'set.toml'");
    for (piece, place, cause) in cases {
        home.write("set.toml", format!("[[piece]]\ncolour = 'red'\n{piece}"));
        assert_mentions(&read_mode(&mode).unwrap_err().to_string(), &[place, cause]);
    }
}

#[test]
fn a_file_too_large_or_too_deep_is_refused() {
    let home = Home::new();
    let refusal = |text: String| read_mode(&home.write("bad.toml", text)).unwrap_err().to_string();
    assert_mentions(&refusal("#".repeat(300_000)), &["256 KiB"]);
    assert_mentions(&refusal(format!("a = {}", "[".repeat(100_000))), &["line 1"]);
    assert_mentions(&refusal(format!("{}a = 1", "a.".repeat(100_000))), &["bad.toml"]);
}

#[test]
fn one_bad_file_never_hides_the_others() {
    let home = Home::new();
    home.write("modes/a.toml", "base = ");
    home.write("modes/c.toml", "base = 'zen'\npieces.set = 'pieces/set.toml'");
    home.write("modes/pieces/set.toml", "\npiece = ");
    home.write("modes/b.toml", SHORT_SPRINT);
    home.write("modes/sprint.toml", SHORT_SPRINT);
    home.write("modes/notes.txt", "not a mode");
    assert_eq!(home.column("modes --json", "id"), built_in_ids().chain(["b"]).collect::<Vec<_>>());
    let warnings = String::from_utf8(home.output("modes").stderr).unwrap();
    assert_mentions(&warnings, &["a.toml, line 1", "already a mode named `sprint`"]);
    assert_mentions(&home.refusal("play a"), &["a.toml, line 1"]);
    assert_mentions(&home.refusal("play c"), &["c.toml, line 2", "set.toml, line 2"]);
}

#[test]
fn a_record_plays_the_same_after_its_mode_file_has_gone() {
    let home = Home::new();
    let mode = read_mode(&home.write("narrow.toml", "base = 'odd'\nfield.width = 5")).unwrap();
    let record = game("narrow").rules(&mode.rules).inputs("0:hard 10:left 20:hard").record();
    drop(home);
    let end = Simulation::played(&parse_record(record.to_json()).unwrap()).result();
    assert_eq!(end, Simulation::played(&record).result());
    assert_eq!(end.board[0].len(), 5);
}
