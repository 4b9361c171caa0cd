//! `minowell scores` and `minowell scores import`.

use crate::helpers::{Home, assert_mentions};

const IMPORT: &str = "scores import old.txt --mode retro";

fn table(home: &Home) -> Vec<String> {
    let rows = home.json("scores --json");
    rows.as_array().unwrap().iter().map(|row| format!("{}={}", row["player"].as_str().unwrap(), row["score"])).collect()
}

fn imported(bytes: impl AsRef<[u8]>, flags: &str) -> Home {
    let home = Home::new();
    home.write("old.txt", bytes);
    home.run(&format!("{IMPORT} {flags}"));
    home
}

#[test]
fn lines_are_taken_as_people_have_them() {
    let home =
        imported("\u{feff}  Ann : 700 \r\n\r\n小明：６００\r\n12:30 club:500\r:400\n\t\nBo:300\nBo:300\u{1a}", "");
    assert_eq!(table(&home), ["Ann=700", "小明=600", "12:30 club=500", "Anonymous=400", "Bo=300", "Bo=300"]);
}

#[test]
fn a_score_is_the_same_however_its_line_was_typed_or_saved() {
    let lines = [
        "Mei:1,200",
        "Mei: 1.200",
        "Mei:1\u{a0}200",
        "Mei:1'200",
        "Mei:1200.0",
        "Mei：１，２００",
        "\"Mei:1,200\",,",
        "Mei:1200 2019-05-01 12:30",
        "Mei:1,200 (2019/5/1 12:30:59)",
        "2019年5月1日 12:30 Mei:1200",
        "Mei\t1,200",
        "Mei;1200",
        "Mei,\"1,200\"",
        "Mei=1200",
    ];
    let home = Home::new();
    home.write("old.txt", lines.join("\n"));
    assert_eq!(String::from_utf8(home.output(IMPORT).stderr).unwrap(), "");
    assert_eq!(table(&home), lines.map(|_| "Mei=1200"));
}

#[test]
fn a_header_says_which_column_is_which_and_a_total_is_no_game() {
    let files = [
        "score:name\n1200:Mei\n7:Bo",
        "Rank:Name:Date:Score\n1:Mei:2019-05-01 12:30:1200\n2:Bo::7",
        "Player,Lines,Score,Remarks\nMei,12,\"1,200\",good\nBo,0,7\nTotal,12,1207,",
        "玩家：得分\nMei：1200\nBo：7\n合计：1207",
    ];
    for file in files {
        assert_eq!(table(&imported(file, "")), ["Mei=1200", "Bo=7"], "{file}");
    }
    let home = Home::new();
    home.write("old.txt", "name,score\nMei,n/a\nBo,7");
    assert_mentions(&home.refusal(IMPORT), &["line 2"]);
}

#[test]
fn a_date_on_a_line_is_the_games_date() {
    assert_eq!(imported("Mei:1200 2019-05-01T12:30:00Z", "").column("scores --json", "date"), ["2019-05-01T12:30:00Z"]);
}

#[test]
fn a_date_column_is_read_in_any_clear_form_and_an_unclear_date_is_named() {
    let dates = |cell: &str| imported(format!("name;score;date\nMei;7;{cell}"), "").column("scores --json", "date");
    for cell in ["23/11/2020", "11/23/2020", "23.11.2020", "23 Nov 2020", "November 23, 2020"] {
        assert_eq!(dates(cell), dates("2020-11-23"), "{cell}");
    }
    for cell in ["01/05/2019", "43586", "1/5/19"] {
        let home = Home::new();
        home.write("old.txt", format!("name;score;date\nMei;7;{cell}"));
        assert_mentions(&String::from_utf8(home.output(IMPORT).stderr).unwrap(), &["line 2", "date is not clear"]);
    }
}

#[test]
fn headings_and_doubtful_lines_are_named_in_warnings() {
    let home = Home::new();
    home.write(
        "old.txt",
        "High scores, 2019\nname:score\n-----\nMei:900 yesterday at 12:30\n# week 2\nname:score\nBo:1:800\nCy:1 200",
    );
    let warnings = String::from_utf8(home.output(IMPORT).stderr).unwrap();
    assert_eq!(table(&home), ["Cy=1200", "Mei=900", "Bo:1=800"]);
    assert_mentions(&warnings, &["line 1", "line 2", "`yesterday at 12:30`", "line 5", "line 6", "`Bo:1`", "be 1200"]);
    home.write("old.txt", "This is a letter.\nIt has no scores.");
    assert_mentions(&home.refusal(IMPORT), &["line 1", "nothing was imported"]);
}

#[test]
fn importing_a_file_again_adds_only_its_new_lines() {
    let home = imported("Bo:300\nBo:300\n", "");
    assert_eq!(home.run(IMPORT), "0 added, 2 already there\n");
    home.write("old.txt", "Bo:300\nBo:300\nBo:300\nAnn:5\n");
    assert_eq!(home.run(IMPORT), "2 added, 2 already there\n");
    assert_eq!(table(&home).len(), 4);
}

#[test]
fn a_line_that_cannot_be_read_is_named_and_nothing_is_imported() {
    let long_name = "n".repeat(101) + ":1";
    for line in [
        "Bo 300",
        "Bo:",
        "Bo:-3",
        "Bo:1.5",
        "Bo:1,20",
        "Bo:1.000",
        "Bo:12k",
        "Bo,1,200",
        "Bo 7 2019-05-01 12:30",
        "Bo:99999999999999999999",
        &long_name,
    ] {
        let home = Home::new();
        home.write("old.txt", format!("Ann:700\r\n\r\n{line}\r\n"));
        assert_mentions(&home.refusal(IMPORT), &["old.txt, line 3", "nothing was imported"]);
        assert!(table(&home).is_empty());
    }
}

#[test]
fn the_encoding_is_the_stated_one_or_that_of_a_byte_order_mark() {
    let text = "小明:600\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, flags) in
        [(&encoding_rs::GBK.encode(text).0[..], "--encoding GBK"), (&utf16, ""), (&utf16, "--encoding gbk")]
    {
        assert_eq!(table(&imported(bytes, flags)), ["小明=600"]);
    }
}

#[test]
fn text_in_another_encoding_is_refused_with_a_hint() {
    let (home, text) = (Home::new(), "小明:600\n");
    home.write("old.txt", encoding_rs::GBK.encode(text).0);
    assert_mentions(&home.refusal(IMPORT), &["not UTF-8", "--encoding gbk"]);
    // These bytes are valid GBK too, and would read as three other characters.
    home.write("old.txt", text);
    assert_mentions(&home.refusal(&format!("{IMPORT} --encoding gbk")), &["not GBK", "--encoding utf-8"]);
    home.write("old.txt", "Ann:7".encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    assert_mentions(&home.refusal(IMPORT), &["old.txt"]);
    assert!(table(&home).is_empty());
}

#[test]
fn only_modes_ranked_by_score_take_imports_which_are_marked_and_have_no_replay() {
    let home = imported("Ann:700", "");
    assert_mentions(&home.refusal("scores import old.txt --mode sprint"), &["ranked by time"]);
    assert_eq!(home.column("scores --json", "imported"), [true]);
    assert_mentions(&home.refusal("export 1"), &["imported"]);
    assert!(home.column("scores --mode marathon --json", "id").is_empty());
}

#[test]
fn a_name_stays_text_in_a_spreadsheet_and_in_a_terminal() {
    let home = imported("=1+1:5\n@SUM(A1):4\n-2:3\nLi, \"Bo\":2\n\u{1b}[2JAnn:1\n", "");
    let printed = home.run("scores --csv");
    let mut csv = csv::Reader::from_reader(printed.as_bytes());
    let header: Vec<_> = csv.headers().unwrap().iter().take(7).map(String::from).collect();
    assert_eq!(header, ["id", "player", "mode", "score", "lines", "time", "date"]);
    let names: Vec<_> = csv.records().map(|row| row.unwrap()[1].to_owned()).collect();
    assert_eq!(names, ["'=1+1", "'@SUM(A1)", "'-2", "Li, \"Bo\"", "\\u{1b}[2JAnn"]);
    assert!(!home.run("scores").contains('\u{1b}'));
    assert_eq!(table(&home)[0], "=1+1=5");
}
