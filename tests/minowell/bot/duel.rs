//! The rules of a match without a clock, and the levels.

use minowell::{
    bot::{Duel, Ending, Level, LevelNumber, MOST_PIECES, between_levels},
    files::modes,
    position::{Kind, Position, Spot},
    rules::{AttackFormula, AttackScheme, AttackTable, Attacks, Facing, Purpose, Spin, Stream, Thousandths, Within},
};

use super::{kinds, stack};

const WELL: [&str; 5] = ["X.........", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."];
const QUAD: Spot = Spot { kind: Kind::I, facing: Facing::East, x: 9, y: 0, spin: Spin::None };
const FLAT: Spot = Spot { kind: Kind::I, facing: Facing::North, x: 3, y: 4, spin: Spin::None };

/// Both sides have a well and an I, and the first has these attacks waiting.
fn duel(waiting: &[u32]) -> Duel {
    let mut duel = Duel::new(&modes::versus().rules, 1);
    for side in &mut duel.sides {
        side.position.stack = stack(&WELL);
        side.position.queue[0] = Kind::I;
    }
    waiting.iter().for_each(|&rows| duel.sides[0].receive(Attacks::single(rows)));
    duel
}

fn waiting(duel: &Duel) -> [u32; 2] {
    duel.sides.each_ref().map(|side| side.position.waiting)
}

fn level(number: u32) -> &'static Level {
    Level::numbered(LevelNumber::clamped(number))
}

#[test]
fn attacks_of_one_move_cross_and_do_not_cancel() {
    let mut duel = duel(&[]);
    duel.play([QUAD, QUAD]);
    assert_eq!(waiting(&duel), [4, 4]);
    assert_eq!(duel.sides[0].position.queue, duel.sides[1].position.queue);
}

#[test]
fn an_attack_cancels_first_and_lands_after_the_other_side_has_moved() {
    let mut duel = duel(&[1]);
    duel.play([QUAD, FLAT]);
    assert_eq!(waiting(&duel), [0, 3]);
    assert_eq!(duel.sides[1].position.stack.height(), 5);
}

#[test]
fn eight_rows_rise_at_most_and_those_of_one_attack_share_a_hole() {
    let mut duel = duel(&[5, 6]);
    duel.play([FLAT, FLAT]);
    let rows = duel.sides[0].position.stack.rows();
    assert_eq!((waiting(&duel), rows.len()), ([3, 0], 13));
    assert!(rows[..3].iter().all(|&row| row == rows[0]) && rows[3..8].iter().all(|&row| row == rows[3]));
}

#[test]
fn a_side_with_no_room_loses_and_two_at_once_or_a_long_game_draw() {
    let mut duel = duel(&[]);
    assert_eq!(duel.ending(), None);
    duel.sides[0].pieces = MOST_PIECES;
    assert_eq!(duel.ending(), Some(Ending::Draw));
    duel.sides[0].position.stack = stack(&["....X....."; 21]);
    assert_eq!(duel.ending(), Some(Ending::Winner(1)));
    duel.sides[1].position.stack = duel.sides[0].position.stack;
    assert_eq!(duel.ending(), Some(Ending::Draw));
}

#[test]
fn each_level_is_faster_than_the_one_below() {
    assert!((1..10).all(|number| level(number + 1).ticks_a_piece() < level(number).ticks_a_piece()));
}

#[test]
fn a_higher_level_wins_most_games() {
    for (higher, lower) in [(3, 1), (7, 3)] {
        let is_won = |&seed: &u64| {
            between_levels([level(higher), level(lower)], &modes::versus().rules, seed).0 == Ending::Winner(0)
        };
        assert!((0..5).filter(is_won).count() >= 4, "{higher} against {lower}");
    }
}

#[test]
fn the_first_level_neither_holds_nor_spins() {
    let slot = stack(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]);
    let position = Position::new(slot, kinds("TI"));
    let spots = level(1).choose(&position, &mut Stream::new(0, Purpose::Items), &|| false);
    assert!(!spots.is_empty() && spots.iter().all(|spot| (spot.kind, spot.spin) == (Kind::T, Spin::None)));
}

#[test]
fn a_duel_goes_by_its_attack_rules() {
    let mut duel = duel(&[5]);
    duel.sides[0].position.rules.attack.cap = Within::clamped(2);
    let mut table = AttackTable::default();
    table.plain[3] = Within::clamped(9);
    duel.sides[1].position.rules.attack.scheme = AttackScheme::Table(table);
    duel.play([FLAT, QUAD]);
    assert_eq!(waiting(&duel), [5 - 2 + 9, 0]);
}

#[test]
fn a_duel_goes_by_a_formula_and_knows_which_rows_are_garbage() {
    let formula = AttackFormula { multiplier: Thousandths(2000), garbage_bonus: true, ..AttackFormula::default() };
    let mut duel = duel(&[]);
    duel.sides[0].position.rules.attack.scheme = AttackScheme::Formula(formula);
    duel.sides[0].position.garbage_rows = 4;
    duel.sides[1].receive(Attacks::single(3));
    duel.play([QUAD, FLAT]);
    assert_eq!(waiting(&duel), [0, 2 * 4 + 1]);
    assert_eq!(duel.sides.each_ref().map(|side| side.position.garbage_rows), [0, 3]);
}

/// The ladder's stored ratings were earned against these very players.
#[test]
fn the_levels_play_versus_as_they_did_when_released() {
    for (higher, pieces_and_attacks) in [(2, [47, 4, 0]), (5, [260, 103, 100]), (7, [59, 53, 45]), (9, [594, 621, 552])]
    {
        let (_, Duel { sides: [first, second] }) =
            between_levels([level(higher), level(higher - 1)], &modes::versus().rules, 0);
        assert_eq!([first.pieces, first.attack, second.attack], pieces_and_attacks, "level {higher}");
    }
}
