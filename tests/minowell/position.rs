//! A position outside the ECS, against the board that it was read off.

use std::sync::Arc;

use minowell::{
    bot::{BoardView, Budget, Weights, search},
    coach::{Key, Moment, keys_to, timed_inputs},
    files::modes,
    game::Start,
    position::{Position, RowNumbers, Spot, Stack, blocks_after, drawn_blocks},
    record::{Record, Simulation},
    rules::{AttackFormula, AttackRules, AttackScheme, BoardIndex, Rows, Rules, Scoring, Thousandths, Within},
};
use serde_json::json;

/// The versus rules with a formula that doubles in ten seconds, and pays for garbage and for a broken chain.
fn with_growing_formula() -> Rules {
    let mut rules = Rules::clone(&modes::versus().rules);
    rules.attack.scheme = AttackScheme::Formula(AttackFormula {
        garbage_bonus: true,
        surge_after: Some(Within::clamped(0)),
        grows_by: Thousandths(100),
        ..AttackFormula::default()
    });
    rules
}

fn over_garbage(rules: Rules, seed: u64) -> Record {
    let blocks = drawn_blocks(&"XXXXXXXXX. ".repeat(8));
    Record::new("versus", Start { blocks, ..Start::new(Arc::new(rules), seed) })
}

fn told_to_the_bot(game: &mut Simulation) -> Position {
    game.world.query::<BoardView>().single(&game.world).unwrap().position().unwrap()
}

#[test]
fn the_bot_is_told_of_garbage_rows_and_of_the_formula_as_it_stands_as_the_coach_is() {
    let record = over_garbage(with_growing_formula(), 1);
    let mut game = Simulation::new(&record);
    game.run_to(5000);
    let mut position = told_to_the_bot(&mut game);
    assert_eq!(position.garbage_rows, 8);
    let AttackScheme::Formula(formula) = position.rules.attack.scheme else { panic!("it has no formula") };
    assert_eq!(formula.multiplier, Thousandths(1500));

    let moment = Moment::new(record.first().start.clone(), game.board_snapshot(BoardIndex::FIRST));
    position.moveset.half_turn = false;
    assert_eq!(position, moment.situation().position);
}

#[test]
fn a_placement_comes_to_the_same_on_a_position_as_on_its_board() {
    let mut by_formula = with_growing_formula();
    by_formula.attack = by_formula.attack.at(5000);
    let by_table = Rules::clone(&modes::versus().rules);
    let without_spins = Rules { scoring: Scoring::Doubling, ..by_table.clone() };
    for (rules, seed) in [by_formula, by_table, without_spins].into_iter().zip(1..) {
        let mut record = over_garbage(rules, seed);
        let mut keys = Vec::new();
        let mut attack = 0;
        let mut game = Simulation::new(&record);
        game.run_to(1);
        for _ in 0..16 {
            let mut position = told_to_the_bot(&mut game);
            let blocks = game.board_snapshot(BoardIndex::FIRST).blocks;
            let choices = search(&position, Weights::plain(), Budget { depth: 1, ..Budget::nodes(0) });
            let with_keys = |spot: Spot| Some((spot, keys_to(&position.stack, spot, position.moveset)?));
            let mut drops = choices.iter().filter_map(|choice| with_keys(choice.spot));
            let (spot, presses) = drops.find(|(_, presses)| !presses.contains(&Key::Soft)).unwrap();
            keys.extend((spot.kind != position.queue[0]).then_some(Key::Hold).into_iter().chain(presses));
            record.boards[0].inputs = timed_inputs(keys.clone());
            record.until = record.boards[0].inputs.last().unwrap().tick + 500;
            game = Simulation::played(&record);

            let outcome = position.play(spot).unwrap();
            let lock = *game.locks[0].last().unwrap();
            assert_eq!((outcome.clear, outcome.attack()), (lock.clear, lock.attack));
            assert_eq!(blocks_after(&blocks, spot), game.board_snapshot(BoardIndex::FIRST).blocks);
            attack += lock.attack;
            game = Simulation::new(&record);
            game.run_to(record.until);
            position.lines = 0;
            let board = told_to_the_bot(&mut game);
            assert_eq!((position.playfield, position.hold), (board.playfield, board.hold));
        }
        assert!(attack > 0);
    }
}

#[test]
fn rows_keep_their_first_numbers_through_clears() {
    let numbers = RowNumbers::default().after_clearing(Rows::from_bits(0b0110)).after_clearing(Rows::from_bits(0b100));
    assert_eq!([0, 1, 2].map(|y| numbers.first(y)), [0, 3, 5]);
    let full = Stack::from_blocks(&drawn_blocks("XXXXXXXXXX X......... XXXXXXXXXX")).full_rows();
    assert_eq!(Vec::from_iter(full.iter()), [0, 2]);
}

#[test]
fn attack_rules_are_written_with_the_keys_that_files_have_always_had() {
    let mut keys = json!({
        "plain": [0, 1, 2, 4], "mini_spin": [0, 1, 6], "full_spin": [2, 4, 6],
        "combo": [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5], "back_to_back": 1, "perfect_clear": 10, "delay": 333, "cap": 8,
    });
    assert_eq!(json!(AttackRules::default()), keys);
    let formula = AttackFormula::default();
    let rules = AttackRules { scheme: AttackScheme::Formula(formula), ..AttackRules::default() };
    keys["formula"] = json!(formula);
    assert_eq!(json!(rules), keys);
    assert_eq!(serde_json::from_value::<AttackRules>(keys).unwrap(), rules);
}
