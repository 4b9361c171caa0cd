//! "Play from here" in an import: none of the rules that stand in for the other game's reaches live play.

use bevy::prelude::*;
use minowell::{
    files::modes,
    game::{Snapshot, Tally},
    record::{Record, Simulation},
    rules::{BoardIndex, End, Input, RivalLink, Rules, Stated, Timed},
    window::Opening,
};
use serde_json::json;

use super::{
    Game,
    figures::{blitz, record_of},
    new_match, read,
};
use crate::{
    helpers::{game, parse_record},
    support::Tester,
};

/// A game whose first piece falls at once, and lies there for four seconds.
fn heavy() -> Game {
    Game::new("ann", "wait*4 hardDrop wait").with("g", 20).with("locktime", 600)
}

/// The record as it is taken over at a tick, with these inputs to follow.
fn taken_over(record: &Record, tick: u32, inputs: &str) -> Record {
    let mut simulation = Simulation::new(record);
    simulation.run_to(tick);
    let (mut live, snapshot) = record.taken_over(simulation.snapshot());
    assert_eq!(Simulation::played(&live).snapshot(), snapshot);
    live.boards[0].inputs.extend(minowell::record::words::parse(inputs).unwrap());
    live.until = tick + 12_000;
    assert_eq!(parse_record(live.to_json()).as_ref(), Ok(&live));
    live
}

fn first_lock(record: &Record) -> u32 {
    Simulation::played(record).locks[0][0].tick
}

#[test]
fn a_resting_piece_gets_the_whole_lock_delay_of_its_game_and_then_locks() {
    let record = record_of(&heavy());
    assert_eq!(first_lock(&taken_over(&record, 2000, "")), 2000 + 10_000 - 1);
    assert_eq!(first_lock(&taken_over(&record.without_originals(), 2000, "")), 2000 + 500 - 1);
}

#[test]
fn soft_drop_works_in_a_game_without_gravity() {
    let record = record_of(&Game::new("ann", "wait*4 hardDrop").with("g", 0));
    assert!(first_lock(&taken_over(&record, 1000, "1000:+soft")) < 2100);
}

#[test]
fn gravity_has_grown_as_it_had_in_the_game() {
    let game =
        Game::new("ann", "wait*62").with("g", 0).with("gmargin", 3000).with("gincrease", 0.1).with("locktime", 6e3);
    let live = taken_over(&record_of(&game), 61_000, "");
    let speed = &live.rules().speed;
    let rows_a_second = |tick| 1_000_000 / speed.grown(speed.row_micros(1, 1, 0), tick);
    assert_eq!([49_000, 60_000, 70_000].map(rows_a_second), [0, 60, 120]);
}

#[test]
fn every_board_of_a_match_locks_its_pieces_and_a_new_game_needs_no_input_for_that() {
    let round = vec![heavy().with("locktime", 300), heavy().with("locktime", 300)];
    let record = read(new_match(&[round])).unwrap().rounds.remove(0).record;
    let live = taken_over(&record, 2000, "");
    let played = Simulation::played(&live);
    assert_eq!([0, 1].map(|board| played.locks[board][0].tick), [6999; 2]);

    let again = Record { until: 6000, ..live.restarted() };
    assert_eq!((Simulation::played(&again).locks[1].len(), again.first().start.rival_link), (1, RivalLink::Direct));
}

#[test]
fn a_game_that_was_taken_over_and_saved_without_a_lock_delay_gets_one_when_it_is_resumed() {
    let mut saved = Record { until: 2000, ..taken_over(&record_of(&heavy()).without_originals(), 2000, "") };
    let is_take_over = |timed: &Timed| matches!(timed.input, Input::Stated(Stated::TakeOver { .. }));
    saved.boards[0].inputs.retain(|timed| !is_take_over(timed));
    let snapshot = Simulation::played(&saved).snapshot();
    saved.resume_at(&snapshot);
    assert_eq!(first_lock(&Record { until: 3000, ..saved }), 2499);
}

#[test]
fn in_the_window_pieces_lock_and_the_score_goes_on_from_the_games_own() {
    let mut game = blitz(519_249);
    game.script += " wait*3";
    let mut tester = Tester::open(Tester::folder_with(""), Opening::Watch(record_of(&game)));
    tester.wait(2000);
    tester.choose("play-from-here");
    tester.wait(4000);
    let &Tally { pieces, score, level, .. } = tester.board();
    assert_eq!((pieces, score, level), (3, 519_249, 2));
    tester.set(KeyCode::ArrowDown, true);
    tester.wait(1600);
    tester.set(KeyCode::ArrowDown, false);
    assert_eq!(tester.pieces(), 4);

    let replayed = Simulation::played(&parse_record(tester.record().to_json()).unwrap());
    assert_eq!(replayed.board_snapshot(BoardIndex::FIRST), Snapshot::of(tester.world(), tester.first_board()));
    let own = replayed.figures(BoardIndex::FIRST);
    assert_eq!((own.score, own.keys, own.faults), (Some(tester.board::<Tally>().score), None, None));
}

#[test]
fn a_ranked_game_goes_on_under_the_rules_of_the_league_even_if_it_was_stored_without_its_own() {
    let options = json!({
        "spinbonuses": "all-mini+", "b2bcharging": true, "b2bcharge_base": 3, "allclear_garbage": 5, "allclear_b2b": 1,
        "allclear_b2b_sends": true, "allclear_b2b_dupes": false, "garbagespecialbonus": true, "openerphase": 14,
        "garbagemargin": 10800, "garbageincrease": 0.008, "gmargin": 7200, "gincrease": 0.0035, "nolockout": true,
    });
    let mut game = Game::new("ann", "wait*4 hardDrop");
    game.options.as_object_mut().unwrap().extend(options.as_object().unwrap().clone());
    let league = &modes::league().rules;
    for record in [record_of(&game), record_of(&game).without_originals()] {
        let live = taken_over(&record, 1000, "");
        for rules in [live.rules(), live.restarted().rules(), &record.start_as_played(BoardIndex::FIRST).unwrap().rules]
        {
            assert_eq!((&rules.attack, &rules.speed, &rules.field), (&league.attack, &league.speed, &league.field));
            assert!(rules.pieces.clutch);
        }
    }
}

#[test]
fn a_board_that_is_taken_over_can_be_lost_by_a_piece_that_has_no_room() {
    let record = record_of(&Game::new("ann", "wait*4 hardDrop").with("nolockout", true));
    let played = Simulation::played(&taken_over(&record, 1000, &"1000:hard ".repeat(30))).result();
    assert_eq!(played.end, Some(End::BlockOut));
    assert!((22..=25).contains(&played.board.len()), "{:?}", played.board);
}

#[test]
fn garbage_that_lifted_a_block_out_of_the_way_still_saves_the_next_piece_under_the_live_rules() {
    let start = record_of(&Game::new("ann", "wait")).start_as_played(BoardIndex::FIRST).unwrap();
    let roofed = |rises: &str| {
        let inputs = format!("10:place=O/0/4/21/none {rises} 20:hold");
        let rules = Rules { field: modes::league().rules.field.clone(), ..(*start.rules).clone() };
        game("mine").rules(&rules).queue("OTI").inputs(&inputs).play().end
    };
    assert_eq!(roofed("11:rise=0 12:rise=0"), None);
    assert_eq!(roofed(""), Some(End::BlockOut));
}
