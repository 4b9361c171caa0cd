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

/// The numbers of the lines for which a file is refused. Nothing of it may have been stored.
#[track_caller]
fn refused_lines(text: &str) -> Vec<usize> {
    let home = Home::new();
    home.write("old.txt", text);
    let message = home.refusal(IMPORT);
    assert!(!home.database_path().exists());
    message.split("old.txt, line ").skip(1).map(|rest| rest.split(':').next().unwrap().parse().unwrap()).collect()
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
    for cell in ["01/05/2019", "43586", "1/5/19", "2019-13-01", "2019-05-01 12:30 PST"] {
        assert_eq!(refused_lines(&format!("name;score;date\nMei;7;{cell}")), [2], "{cell}");
    }
}

#[test]
fn other_rows_settle_whether_the_day_or_the_month_comes_first() {
    let date = |other: &str| {
        let home = imported(format!("Mei:9 01/05/2019 12:00Z\nBo:7 {other}"), "");
        home.column("scores --json", "date").remove(0)
    };
    assert_eq!([date("23/11/2020"), date("11/23/2020")], ["2019-05-01T12:00:00Z", "2019-01-05T12:00:00Z"]);
    assert_eq!(refused_lines("Mei:9 01/05/2019\nBo:7 23/11/2020\nCy:6 11/23/2020\nDi:5 02/02/2020"), [1]);
    assert_eq!(refused_lines("Mei:9 01/05/2019\nBo:7 2020-11-23\nCy:6 03/04/2020"), [1, 3]);
}

#[test]
fn a_time_of_day_keeps_its_half_of_the_day_and_its_offset() {
    for cell in [
        "2019-05-01T20:30:00+08:00",
        "2019-05-01 07:30:00.250 -0500",
        "1 May 2019 12:30 PM UTC",
        "01.05.2019 1:30pm GMT+1",
    ] {
        let home = imported(format!("name,score,date\nMei,7,{cell}"), "");
        assert_eq!(home.column("scores --json", "date"), ["2019-05-01T12:30:00Z"], "{cell}");
    }
}

#[test]
fn a_quoted_name_is_read_whole() {
    for file in ["name,score\r\n\"Mei\r\nLing\",9\r\n\"Bo:1\",7", "\"Mei\nLing\":9\n\"Bo:1\":7"] {
        assert_eq!(table(&imported(file, "")), ["Mei Ling=9", "Bo:1=7"], "{file}");
    }
    assert_eq!(refused_lines("Ann:5\n\"Mei:9\nBo\":7\n\"Cy:6\nDi:5"), [2, 4]);
}

#[test]
fn every_line_that_could_mean_two_things_is_named_wherever_it_stands() {
    for line in [
        "Mei:1:1200",
        "1:Mei:1200",
        "Mei:1200 15",
        "Mei:12 k",
        "Mei:3 万",
        "Mei:12k",
        "Mei:.500",
        "Mei,n/a",
        "Mei 12:30",
        "Mei 1200",
        "Mei:9 Bo:7",
        "Mei:9 (1/5/19)",
    ] {
        assert_eq!(refused_lines(&format!("{line}\nAnn:700\n{line}\nBo:5")), [1, 3], "{line}");
    }
    assert_eq!(refused_lines("Ann:700\nBo:5\nTotal:900"), [3]);
}

#[test]
fn a_list_has_at_most_200_000_lines() {
    assert_eq!(refused_lines(&"a:1\n".repeat(200_001)), [200_001]);
}

#[test]
fn what_is_passed_over_is_named_in_warnings() {
    let home = Home::new();
    home.write(
        "old.txt",
        "High scores, 2019\nname:score\n-----\nMei:900 yesterday at 12:30\n# best: 2\nname:score\nBo 1:80\nCy:1 200",
    );
    let warnings = String::from_utf8(home.output(IMPORT).stderr).unwrap();
    assert_eq!(table(&home), ["Cy=1200", "Mei=900", "Bo 1=80"]);
    assert_mentions(&warnings, &["line 1", "line 2", "`yesterday at 12:30`", "line 5", "line 6"]);
    home.write("old.txt", "This is a letter.\nIt has no scores.");
    assert_mentions(&home.refusal(IMPORT), &["line 1", "nothing was imported"]);
}

#[test]
fn the_same_score_on_another_day_is_another_game() {
    let home = imported("Bo:300 2019-05-01 12:00Z\nAnn:5", "");
    home.write("old.txt", "Bo:300 2019-05-02 12:00Z\nAnn:5 2019-05-02");
    assert_eq!(home.run(IMPORT), "1 added, 1 already there\n");
    // As the first file reads in another time zone.
    home.write("old.txt", "Bo:300 2019-05-01 12:00+05:30\nBo:300\nBo:300");
    assert_eq!(home.run(IMPORT), "1 added, 2 already there\n");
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
