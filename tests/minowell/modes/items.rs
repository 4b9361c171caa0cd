//! The six items, earning them, and the twister.

use std::collections::BTreeSet;

use minowell::{
    record::Simulation,
    rules::{Item, Ticks},
};
use serde_json::json;

use crate::helpers::{Game, Picture, game, rows};

fn holding(item: &str) -> Game {
    game("arcade").with("items", vec![item]).queue("TO").inputs("0:item1")
}

#[test]
fn the_bomb_removes_the_cells_around_where_it_lands() {
    let end = holding("bomb").stack("XXXXXXXXXXXXXX.", 2).inputs("0:item1 10:hard").play();
    let left = "XXXXXX...XXXXX.
                XXXXXXXXXXXXXX.";
    assert_eq!(end.board, rows(left));
    assert_eq!((end.score, end.items), (0, vec![None; 3]));
}

#[test]
fn the_drill_item_turns_the_piece_into_a_drill_at_its_centre() {
    let game = holding("drill").board("......XXX...... XXXXXXX.XXXXXXX");
    assert_eq!((game.play().letter(), game.play().corner()), ('*', (7, 23)));
    let end = game.inputs("0:item1 10:hard").play();
    assert_eq!(end.board, ["......XXX......"]);
}

#[test]
fn the_bar_appears_afresh_at_the_top() {
    let end = holding("bar").inputs("0:+soft 100:-soft 110:left 120:item1").play();
    assert_eq!((end.letter(), end.corner()), ('I', (5, 24)));
}

#[test]
fn sweep_takes_two_rows_and_scores_nothing() {
    let board = "X..............
                 XX.............
                 XXX............";
    let end = holding("sweep").board(board).play();
    assert_eq!(end.board, ["X.............."]);
    assert_eq!((end.score, end.lines), (0, 0));
}

#[test]
fn quake_drops_every_block_and_clears_four_rows_at_a_time() {
    let board = "X.............. ".repeat(6) + &".XXXXXXXXXXXXXX ".repeat(5);
    let end = holding("quake").board(&board).play();
    assert_eq!(end.board, ["X.............."]);
    assert_eq!((end.lines, end.score), (5, 1500 + 100));
}

#[test]
fn a_piece_that_an_item_leaves_in_a_block_moves_up() {
    // The T slides under the roof, which the sweep then brings down on it.
    let board = "XXXXXX.........
                 ...............
                 ...............";
    let end = holding("sweep").board(board).handling("sdf", 0).inputs("0:soft 10:left 20:left 30:item1").play();
    assert_eq!(end.corner(), (4, 1));
}

#[test]
fn slow_halves_gravity_for_twenty_seconds() {
    let mut rules = (**game("arcade").record().rules()).clone();
    rules.items.twister = false;
    let game = holding("slow").rules(&rules).queue("I");
    assert_eq!([10_100, 20_100, 21_100].map(|tick| game.at(tick).corner().1), [14, 4, 2]);
}

#[test]
fn an_empty_slot_does_nothing() {
    assert_eq!(holding("bar").inputs("0:item2 10:item3").at(50), holding("bar").inputs("").at(50));
}

fn clearing(lines: usize) -> Game {
    game("arcade").stack("XXXXXXX.XXXXXXX", lines).queue("I").inputs("0:cw 10:hard")
}

#[test]
fn every_fourth_line_earns_an_item_in_the_first_empty_slot() {
    assert_eq!(clearing(3).play().items, [None; 3]);
    let end = clearing(4).with("items", json!(["slow", null, null])).play();
    assert_eq!(end.items.iter().map(Option::is_some).collect::<Vec<_>>(), [true, true, false]);
    assert!(end.sounds.contains(&"item-earned"));
}

#[test]
fn an_item_with_no_empty_slot_is_lost() {
    let end = clearing(4).with("items", vec!["slow"; 3]).inputs("0:cw 10:hard 20:item1").at(100);
    assert_eq!(end.items, [None, Some(Item::Slow), Some(Item::Slow)]);
}

#[test]
fn every_item_can_be_earned() {
    let earned: BTreeSet<_> = (0..40).filter_map(|seed| clearing(4).with("seed", seed).play().items[0]).collect();
    assert_eq!(Vec::from_iter(earned), Item::ALL);
}

/// The ticks in which a sound is made.
fn times_of(sound: &str, game: &Game, until: Ticks) -> Vec<Ticks> {
    let (mut simulation, mut times) = (Simulation::new(&game.record()), Vec::new());
    while simulation.now() < until && !simulation.has_ended() {
        let tick = simulation.now() + minowell::game::quiet_ticks(&mut simulation.world);
        simulation.run_to(tick + 1);
        times.extend(simulation.sounds[0].drain(..).filter(|made| made.name() == sound).map(|_| tick));
    }
    times
}

#[test]
fn the_twister_waits_4_to_12_seconds_warns_for_half_of_one_and_turns_the_piece_clockwise() {
    let mut first_warnings = BTreeSet::new();
    for seed in 0..8 {
        let game = game("arcade").with("seed", seed).queue("TTTT").inputs("3000:hard");
        let warnings = times_of("twister-warning", &game, 40_000);
        assert!((4000..=12_000).contains(&warnings[0]));
        assert!(warnings.windows(2).all(|pair| (4500..=12_500).contains(&(pair[1] - pair[0]))));
        assert_eq!([500, 501].map(|wait| game.at(warnings[0] + wait).piece().len()), [2, 3]);
        assert_eq!(game.at(warnings[0] + 501).piece(), [".......T.", ".......TT", ".......T."]);
        first_warnings.insert(warnings[0]);
    }
    assert_eq!(first_warnings.len(), 8);
}

#[test]
fn the_twister_skips_a_resting_piece() {
    let game = game("arcade").queue("IIII").handling("sdf", 0);
    let strike = times_of("twister-warning", &game, 12_001)[0] + 500;
    let resting =
        game.clone().board(".....X.........  .....X......... .....X.........").inputs(&format!("{}:soft", strike - 20));
    assert_eq!(times_of("twister", &game, strike + 1), [strike]);
    assert!(times_of("twister", &resting, strike + 1).is_empty());
}
