//! The mode League, rule by rule.

use std::collections::BTreeSet;

use minowell::{
    bot::BoardView,
    coach::can_review,
    files::modes::{self, Catalogue},
    game::Incoming,
    position::{Kind, Position, Spot},
    record::{Rates, Simulation},
    rules::{BoardIndex, End, Spin, Within},
};
use serde_json::{Value, json};

use crate::helpers::{Game, Home, Picture, game, parse_record, record};

/// A row that waits for an upright I at the right wall. It is no garbage, which would earn a bonus.
const WELL: &str = "JJJJJJJJJ.";
/// Locks an I in that well.
const QUAD: &str = "place=I/R/8/2/none";
/// Locks an O far above the field, where it is in nobody's way.
const ASIDE: &str = "place=O/0/0/36/none";
/// Locks a flat I on the floor, in the middle.
const FLAT_I: &str = "place=I/0/4/0/none";

/// A board that makes quads, with a piece that clears nothing after each, and then a single at `last`.
pub fn quads_and_a_single(quads: usize, last: u32) -> Value {
    let rows = [vec!["JJJ....JJJ"], vec![WELL; 4 * quads]].concat();
    let pairs = (0..quads).map(|quad| format!("{}:{QUAD} {}:{ASIDE} ", 100 * quad + 10, 100 * quad + 50));
    let inputs = format!("{}{last}:{FLAT_I}", pairs.collect::<String>());
    json!({"board": rows, "queue": "IO".repeat(quads) + "I", "inputs": inputs})
}

/// A round against a rival who does nothing.
fn round(board: Value, seed: u32, until: u32) -> Simulation {
    Simulation::played(&record(json!({"mode": "league", "seed": seed, "boards": [board, {}], "until": until})))
}

fn attacks_of_clears(round: &Simulation) -> Vec<u32> {
    round.locks[0].iter().filter(|lock| lock.clear.lines > 0).map(|lock| lock.attack).collect()
}

fn sent(round: &Simulation) -> Vec<u32> {
    round.attacks.iter().map(|attack| attack.rows).collect()
}

fn league() -> Game {
    game("league")
}

#[test]
fn the_i_kicks_by_srs_plus_and_pieces_turn_by_half() {
    // Only the first kick differs: SRS tries two cells to the left, and SRS+ one to the right.
    let column = |mode| game(mode).stack(".....J....", 19).queue("I").inputs("0:cw").play().corner().0;
    assert_eq!([column("versus"), column("league")], [3, 6]);
    assert_eq!(league().queue("T").inputs("0:flip").play().piece(), ["...TTT", "....T."]);
}

fn s_twist() -> Game {
    league().board("JJJJ..JJJJ JJJ..JJJJJ J.JJJJJJJJ").queue("S").handling("sdf", 0)
}

#[test]
fn any_piece_that_rotates_into_a_stuck_place_is_a_mini_and_a_t_is_still_full() {
    let lock = s_twist().inputs("0:cw 5:left 10:+soft 30:-soft 40:cw 50:hard").play().locks.remove(0);
    assert_eq!((lock.lines, lock.spin, lock.attack), (2, Spin::Mini, 1));
    let slot = league().board("JJJJ...... JJJ...JJJJ JJJJ.JJJJJ").queue("T").handling("sdf", 0);
    let lock = slot.inputs("0:cw 10:+soft 30:-soft 40:cw 50:hard").play().locks.remove(0);
    assert_eq!((lock.lines, lock.spin, lock.attack), (2, Spin::Full, 4));
}

#[test]
fn five_quads_send_4_5_5_5_5_and_a_single_then_sends_a_surge_as_1_1_2() {
    let played = round(quads_and_a_single(5, 600), 1, 700);
    assert_eq!(attacks_of_clears(&played), [4, 5, 5, 5, 5, 4]);
    assert_eq!(sent(&played), [4, 5, 5, 5, 5, 1, 1, 2]);
    let charges = played.locks[0].iter().map(|lock| (lock.charge, lock.surge));
    assert_eq!(Vec::from_iter(charges.skip(7)), [(0, 0), (4, 0), (4, 0), (0, 4)]);
    assert_eq!(sent(&round(quads_and_a_single(4, 600), 1, 700)), [4, 5, 5, 5]);
}

#[test]
fn a_surge_goes_before_the_attack_of_the_clear_that_breaks_it() {
    let mut board = quads_and_a_single(5, 600);
    // The last I stands in the well, and clears the three rows that have come down to the floor.
    board["board"] = json!(vec![WELL; 23]);
    let mut rules = (*modes::league().rules).clone();
    rules.field.height = Within::clamped(24);
    board["rules"] = json!(rules);
    board["inputs"] = json!(board["inputs"].as_str().unwrap().replace(FLAT_I, QUAD));
    let played = Simulation::played(&record(json!({"boards": [board, {"rules": rules}], "until": 700})));
    assert_eq!(sent(&played)[5..], [1, 1, 2, 2]);
}

#[test]
fn each_attack_of_a_surge_draws_its_own_hole() {
    let holes_of_surge = |seed| {
        let played = round(quads_and_a_single(5, 600), seed, 700);
        let waiting = played.world.get::<Incoming>(played.boards[1]).unwrap();
        assert_eq!(waiting.attacks().len(), 8);
        waiting.attacks().skip(5).map(|attack| attack.hole).collect::<BTreeSet<_>>().len()
    };
    // Three draws among ten columns all differ 72 times in 100.
    assert!((1..=10).filter(|&seed| holes_of_surge(seed) == 3).count() >= 4);
}

#[test]
fn a_combo_multiplies_and_a_difficult_clear_of_garbage_adds_one() {
    let attacks = |row: &str, lines: usize| {
        let rows = [vec!["J........."], vec![row; lines]].concat();
        let inputs = format!("10:{QUAD} 20:{QUAD}");
        attacks_of_clears(&round(json!({"board": rows, "queue": "II", "inputs": inputs}), 1, 100))
    };
    assert_eq!(attacks(WELL, 8), [4, 6]);
    assert_eq!(attacks("XXXXXXXXX.", 4), [5]);
    assert_eq!(attacks("XXXXXXXXX.", 3), [2]);
}

#[test]
fn a_perfect_clear_sends_5_by_itself_and_is_one_step_of_the_chain() {
    let perfect_quad = round(json!({"board": vec![WELL; 4], "queue": "I", "inputs": format!("10:{QUAD}")}), 1, 100);
    assert_eq!((attacks_of_clears(&perfect_quad), sent(&perfect_quad)), (vec![9], vec![4, 5]));
    assert_eq!(perfect_quad.board_snapshot(BoardIndex::FIRST).state.tally.chain.difficult, 1);

    // A plain single that empties the field keeps the chain, and earns its bonus, which the combo then multiplies.
    let rows = [vec!["JJJ....JJJ"], vec![WELL; 4]].concat();
    let played = round(json!({"board": rows, "queue": "II", "inputs": format!("10:{QUAD} 20:{FLAT_I}")}), 1, 100);
    assert_eq!(sent(&played), [4, 1, 5]);
    assert_eq!(played.board_snapshot(BoardIndex::FIRST).state.tally.chain.difficult, 2);
}

/// The rows that still wait, and the attacks sent, after `pieces` locks of which the last is a quad.
fn after_quad_as_piece(pieces: usize, waiting: u32) -> (u32, Vec<u32>) {
    let aside = |n: usize| format!("{}:place=O/0/{}/{}/none ", n + 1, 2 * (n % 2), 24 + 2 * (n / 2));
    let inputs = format!("0:garbage={waiting} {}50:{QUAD}", (0..pieces - 1).map(aside).collect::<String>());
    let played = round(json!({"board": vec![WELL; 5], "queue": "O".repeat(pieces - 1) + "I", "inputs": inputs}), 1, 99);
    assert_eq!((played.locks[0].len(), attacks_of_clears(&played)), (pieces, vec![4]));
    (played.result().incoming, sent(&played))
}

#[test]
fn for_14_pieces_an_attack_cancels_double_and_the_bonus_is_never_sent() {
    assert_eq!(after_quad_as_piece(14, 10), (2, vec![]));
    assert_eq!(after_quad_as_piece(15, 10), (6, vec![]));
    assert_eq!(after_quad_as_piece(1, 6), (0, vec![]));
    assert_eq!(after_quad_as_piece(1, 3), (0, vec![1]));
}

#[test]
fn the_opener_cancels_double_only_while_as_many_rows_wait_as_have_been_sent() {
    let left_of = |waiting: u32| {
        let inputs = format!("10:{QUAD} 20:{QUAD} 30:{ASIDE} 40:garbage={waiting} 50:{QUAD}");
        let played = round(json!({"board": vec![WELL; 13], "queue": "IIOI", "inputs": inputs}), 1, 99);
        assert_eq!((attacks_of_clears(&played), sent(&played)), (vec![4, 6, 5], vec![4, 6]));
        played.result().incoming
    };
    assert_eq!([left_of(9), left_of(10)], [4, 0]);
}

#[test]
fn garbage_rises_after_333_ms_at_most_8_rows_a_lock_and_not_after_a_clear() {
    let waiting = |game: Game, drop: u32| game.queue("I").inputs(&format!("0:garbage=12 {drop}:hard")).play().incoming;
    assert_eq!([waiting(league(), 332), waiting(league(), 333)], [12, 4]);
    assert_eq!(waiting(league().board("J......... JJJ....JJJ"), 500), 12);
    let risen = league().queue("I").inputs("0:garbage=8 400:hard").play().board;
    assert_eq!(BTreeSet::from_iter(&risen[1..]).len(), 1);
}

#[test]
fn from_180_s_the_multiplier_grows_by_8_thousandths_a_second() {
    let mut rules = (*modes::league().rules).clone();
    rules.speed.gravity = false;
    let quad = league().rules(&rules).stack(WELL, 5).queue("I");
    let attack_at = |tick: u32| quad.clone().inputs(&format!("{tick}:{QUAD}")).play().locks[0].attack;
    assert_eq!([180_000, 211_249, 211_250, 305_000].map(attack_at), [4, 4, 5, 8]);
}

#[test]
fn gravity_is_1_2_rows_a_second_and_from_120_s_gains_0_21_each_second() {
    let fallen = league().queue("O");
    assert_eq!([833, 834, 10_000].map(|tick| 19 - fallen.at(tick).corner().1), [0, 1, 12]);

    // The piece waits on the floor, and hold brings in a new one at the top.
    let mut rules = (*modes::league().rules).clone();
    rules.locking.delay = Within::clamped(3_600_000);
    let rows_fallen = |from: u32, ticks: u32| {
        let game = league().rules(&rules).queue("OO").inputs(&format!("{from}:hold"));
        19 - game.at(from + 1 + ticks).corner().1
    };
    assert_eq!(rows_fallen(110_000, 9_999), 11);
    // In t seconds from 120 s a piece falls 1.2 t + 0.105 t² rows, which is 10 at t = 5.594.
    assert_eq!([rows_fallen(120_000, 5_585), rows_fallen(120_000, 5_605)], [9, 10]);
    // At 220 s it falls 22.2 rows a second.
    assert_eq!([rows_fallen(220_000, 440), rows_fallen(220_000, 460)], [9, 10]);
    assert_eq!(league().rules(&rules).at(200_000).level, 1);
}

#[test]
fn a_piece_locks_after_500_ms_or_15_moves_and_may_lock_above_the_field() {
    let resting = league().stack(WELL, 19).queue("O");
    assert_eq!(resting.at(600).locks[0].time, 499);
    let wiggle: String = (1..=20).map(|n| format!("{}:{} ", 100 * n, ["left", "right"][n % 2])).collect();
    assert_eq!(resting.inputs(&wiggle).play().locks[0].time, 1500);

    let end = |mode| game(mode).stack(WELL, 20).queue("OO").inputs("0:left 5:left 10:left 15:left 20:hard").play().end;
    assert_eq!([end("versus"), end("league")], [Some(End::LockOut), None]);
}

/// Blocks hang over the middle. A single brings them down to where pieces appear.
fn under_a_roof(queue: &str) -> Game {
    league().with("board", [vec!["...JJJJ..."; 2], vec![".........."; 21], vec!["JJJ....JJJ"]].concat()).queue(queue)
}

#[test]
fn a_piece_with_no_room_is_lifted_only_after_a_clear() {
    let lifted = under_a_roof("IT").inputs("0:hard").play();
    assert_eq!((lifted.end, lifted.corner()), (None, (3, 23)));
    assert_eq!(under_a_roof("ITO").inputs("0:hard 10:hold").play().corner(), (4, 23));
    assert_eq!(under_a_roof("ITT").inputs("0:hard 10:hard").play().end, Some(End::BlockOut));
    assert_eq!(under_a_roof("IT").with("mode", "versus").inputs("0:hard").play().end, Some(End::BlockOut));
}

fn position_of(game: &mut Simulation) -> Position {
    let board = game.boards[0];
    game.world.query::<BoardView>().get(&game.world, board).unwrap().position().unwrap()
}

#[test]
fn a_position_has_the_clutch_and_the_minis_of_its_board() {
    let mut position = position_of(&mut Simulation::new(&under_a_roof("IT").record()));
    let single = position.legal_spots().into_iter().find(|spot| position.stack.rows_filled_by(*spot).count() == 1);
    position.play(single.unwrap()).unwrap();
    let on_the_roof =
        position.legal_spots().into_iter().find(|spot| spot.kind == Kind::T && (spot.x, spot.y) == (3, 23));
    assert!(!position.is_topped_out());
    assert!(!position.play(on_the_roof.unwrap()).unwrap().is_lock_out && position.is_topped_out());

    let mut position = position_of(&mut Simulation::new(&s_twist().record()));
    let twist = position.legal_spots().into_iter().find(|spot| spot.kind == Kind::S && spot.spin == Spin::Mini);
    assert_eq!((position.play(twist.unwrap()).unwrap().clear.lines, position.chain.difficult), (2, 1));
}

#[test]
fn a_position_cancels_and_sends_what_its_board_does() {
    let mut board = quads_and_a_single(5, 600);
    board["inputs"] = json!(format!("0:garbage=11//9000 {}", board["inputs"].as_str().unwrap()));
    let played = round(board.clone(), 1, 700);
    let mut position = position_of(&mut round(board, 1, 5));
    let mut attacks = Vec::new();
    for lock in &played.locks[0] {
        let outcome = position.playfield.lock(Spot::of(lock.placement, Spin::None).unwrap(), &position.rules);
        // On the board the garbage is still on its way, so none of it rises.
        position.playfield.waiting += std::mem::take(&mut position.playfield.unseen);
        assert_eq!((outcome.attack(), outcome.surge), (lock.attack, lock.surge));
        attacks.extend(outcome.attacks.iter());
    }
    assert_eq!((&attacks[..], &sent(&played)[..]), (&[2, 5, 5, 5, 1, 1, 2][..], &attacks[..]));
}

#[test]
fn the_figures_of_versus_are_as_players_define_them() {
    let rates = Rates { pieces: 50, attack: 30, garbage_cleared: 10, time: 20_000 };
    assert_eq!([rates.pps(), rates.apm(), rates.app(), rates.vs()], [2.5, 90.0, 0.6, 200.0]);
    assert_eq!([rates, Rates { time: 20_000, ..Rates::default() }].into_iter().sum::<Rates>().vs(), 100.0);
    assert_eq!([Rates::default().pps(), Rates::default().app()], [0.0; 2]);
}

#[test]
fn the_coach_knows_both_modes_and_their_records_are_of_format_3() {
    for (mode, format) in [("versus", 2), ("league", 3), ("console", 3)] {
        let record = game(mode).record();
        assert!(can_review(record.rules()), "{mode}");
        assert!(record.to_json().starts_with(&format!("{{\"format\":{format},")), "{mode}");
        assert_eq!(parse_record(record.to_json()), Ok(record));
    }
}

#[test]
fn a_players_own_file_keeps_the_id_league_or_console() {
    let home = Home::new();
    home.write("modes/League.toml", "base = 'league'\nfield.width = 6");
    home.write("modes/console.toml", "base = 'sprint'");
    let catalogue = Catalogue::with_folder(&home.path("modes"));
    let own = catalogue.find("league").unwrap();
    assert_eq!((own.rules.width(), own.needs_rivals(), catalogue.warnings().count()), (6, false, 0));
    assert_eq!(catalogue.find("console").unwrap().rules.goal.lines(), Some(40));
    assert_eq!(Vec::from_iter(catalogue.for_rivals().map(|mode| mode.id.as_str())), ["versus"]);
}
