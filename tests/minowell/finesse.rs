//! The fewest presses, and which placements are faults.

use minowell::{
    files::modes,
    record::Simulation,
    rules::{Bitboard, Facing, Field, Finesse, GridPos, Placement},
};

use crate::helpers::parse_record;

#[test]
fn the_search_finds_the_presses_of_the_rules_table() {
    use Facing::*;
    let rules = &modes::versus().rules;
    let empty = Bitboard::new(rules.width(), rules.height());
    let table: [(&str, &[Facing], &str); 9] = [
        ("O", &Facing::ALL, "122101221"),
        ("I", &[North, South], "1210121"),
        ("I", &[East, West], "2222112222"),
        ("SZ", &[North, South], "12101221"),
        ("SZ", &[East, West], "222112322"),
        ("TJL", &[North], "12101221"),
        ("TJL", &[East], "223212332"),
        ("TJL", &[South], "34323443"),
        ("TJL", &[West], "232123322"),
    ];
    for (letters, facings, presses) in table {
        for (letter, &facing) in letters.chars().flat_map(|letter| facings.iter().map(move |facing| (letter, facing))) {
            let across = (-2..12).map(|x| Placement { letter: letter.into(), facing, origin: GridPos::new(x, 5) });
            let fitting = across.filter(|&placement| Field::new(rules, &empty).fits(placement));
            let found: String =
                fitting.map(|placement| rules.fewest_presses(placement).unwrap().len().to_string()).collect();
            assert_eq!(found, presses, "{letter} {facing:?}");
        }
    }
}

#[test]
fn a_placement_is_a_fault_when_it_took_more_presses() {
    for (queue, board, inputs, verdict) in [
        ("T", "", "0:left 9:left 20:left 30:hard", Finesse::Fault),
        ("T", "", "0:+left 400:-left 410:hard", Finesse::Clean),
        ("T", "", "0:cw 9:cw 20:hard", Finesse::Clean),
        ("T", "", "0:flip 20:hard", Finesse::Clean),
        ("S", "", "0:flip 20:hard", Finesse::Clean),
        ("T", "", "0:ccw 5:ccw 9:ccw 20:hard", Finesse::Fault),
        ("TO", "", "0:left 5:right 9:hold 20:soft 30:hard", Finesse::Clean),
        (
            "O",
            r#""XXXX......", "..........", "..........""#,
            "0:right 5:left 9:+soft 1200:left 1300:hard",
            Finesse::NotJudged,
        ),
    ] {
        let text = format!(r#"{{"mode": "sprint", "queue": "{queue}", "board": [{board}], "inputs": "{inputs}"}}"#);
        let record = parse_record(text).unwrap();
        assert_eq!(Simulation::played(&record).locks[0][0].finesse, verdict, "{queue}: {inputs}");
    }
}
