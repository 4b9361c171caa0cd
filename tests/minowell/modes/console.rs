//! The mode Console, rule by rule.

use minowell::{
    files::modes::{self, read_mode},
    game::Incoming,
    record::Simulation,
    rules::{EntryDelay, Within},
};

use crate::helpers::{Game, Home, Picture, assert_mentions, game};

fn console() -> Game {
    game("console")
}

#[test]
fn it_has_srs_with_no_half_turn_whatever_the_player_has_chosen() {
    let kicked = console().handling("srs_plus", true).stack(".....J....", 19).queue("I").inputs("0:cw").play();
    assert_eq!(kicked.corner().0, 3);
    assert_eq!(console().queue("T").inputs("0:flip").play().piece(), ["....T.", "...TTT"]);
}

#[test]
fn it_has_the_tables_of_versus_and_five_previews() {
    assert_eq!(console().record().rules().attack.scheme, modes::versus().rules.attack.scheme);
    assert_eq!(console().play().next.len(), 5);
}

/// The ticks from a lock in tick 10 to the next piece.
fn wait_after(rows: Vec<&str>) -> u32 {
    let mut played = Simulation::new(&console().with("board", rows).queue("I").inputs("0:cw 10:hard").record());
    let has_piece = |tick: &u32| {
        played.run_to(tick + 1);
        played.result().active.is_some()
    };
    (10..2000).find(has_piece).unwrap() - 10
}

#[test]
fn the_next_piece_waits_117_ms_and_a_clear_adds_its_delay_unless_it_is_perfect() {
    let with_a_block_left = |lines| wait_after([vec!["J........."], vec!["JJJJJ.JJJJ"; lines]].concat());
    assert_eq!([0, 1, 2, 3, 4].map(with_a_block_left), [117, 117 + 583, 117 + 667, 117 + 667, 117 + 750]);
    assert_eq!(wait_after(vec!["JJJJJ.JJJJ"; 4]), 117);
}

#[test]
fn das_is_150_and_arr_33_whatever_the_players_and_das_charges_between_pieces() {
    let quick = console().handling("das", 10).handling("arr", 0).handling("dcd", 100).queue("OO");
    let held = quick.clone().inputs("0:+left");
    assert_eq!([150, 151, 183, 184].map(|tick| held.at(tick).corner().0), [3, 2, 2, 1]);
    // The press comes while there is no piece, and the shift 150 ms after it.
    let charged = quick.inputs("0:hard 10:+left");
    assert_eq!([160, 161].map(|tick| charged.at(tick).corner().0), [4, 3]);
}

#[test]
fn garbage_rises_after_a_clear_too_once_that_has_cancelled() {
    let double =
        |mode| game(mode).board("J......... JJJJ..JJJJ JJJJ..JJJJ").queue("O").inputs("0:garbage=4/0 400:hard");
    assert_eq!(double("versus").play().incoming, 3);
    let risen = double("console").play();
    assert_eq!(
        (risen.incoming, risen.board),
        (0, ["J.........", ".XXXXXXXXX", ".XXXXXXXXX", ".XXXXXXXXX"].map(String::from).into())
    );
}

#[test]
fn three_rows_in_ten_have_a_new_hole() {
    let played = Simulation::played(&console().inputs("0:garbage=1000 0:garbage=1000").with("until", 5).record());
    let waiting = played.get::<Incoming>();
    let holes: Vec<i32> = waiting.attacks().flat_map(|run| vec![run.hole; run.rows as usize]).collect();
    let changes = holes.windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert_eq!(holes.len(), 2000);
    assert!((550..=650).contains(&changes), "{changes}");
    assert!((0..10).all(|column| holes.contains(&column)) && holes.iter().all(|hole| (0..10).contains(hole)));
}

#[test]
fn an_entry_delay_is_a_word_or_milliseconds_however_they_are_typed() {
    let home = Home::new();
    let read = |value: &str| {
        let mode = read_mode(&home.write("mine.toml", format!("base = 'console'\nlocking.entry_delay = {value}")));
        mode.map(|mode| mode.rules.locking.entry_delay).map_err(|error| error.to_string())
    };
    for value in ["200", "200.0", "'200'"] {
        assert_eq!(read(value), Ok(EntryDelay::Millis(Within::clamped(200))), "{value}");
    }
    assert_eq!(["0", "'None'", "'NES'"].map(read), [EntryDelay::None, EntryDelay::None, EntryDelay::Nes].map(Ok));
    assert_mentions(&read("-5").unwrap_err(), &["line 2", "0 to 10000"]);
    assert_mentions(&read("'soon'").unwrap_err(), &["line 2", "none, nes"]);
}
