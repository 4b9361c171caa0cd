//! Attack by formula, and spins of any piece.

use minowell::rules::{AttackFormula, Chain, ClearedLines, Spin, Thousandths, Within};

use crate::helpers::game;

const QUAD: ClearedLines = ClearedLines { lines: 4, spin: Spin::None, is_perfect: false, has_garbage: false };
const SINGLE: ClearedLines = ClearedLines { lines: 1, ..QUAD };

fn rows(formula: AttackFormula, clears: u32, difficult: u32, clear: ClearedLines) -> u32 {
    formula.attacks(formula.add(&mut Chain { clears, difficult }, clear)).rows()
}

#[test]
fn the_integer_formula_agrees_with_the_one_in_floats() {
    let formula = AttackFormula { back_to_back_levels: true, ..AttackFormula::default() };
    for (combo, chain) in (0..40).flat_map(|combo| (0..200).map(move |chain| (combo, chain))) {
        let level = (0.8 * f64::from(chain)).ln_1p();
        let bonus = if chain < 2 { f64::from(chain) } else { (1.0 + level).floor() + (1.0 + level.fract()) / 3.0 };
        assert_eq!(rows(formula, combo, chain, QUAD), ((4.0 + bonus) * (1.0 + 0.25 * f64::from(combo))) as u32);
        let least = if combo >= 2 { (1.25 * f64::from(combo)).ln_1p() as u32 } else { 0 };
        assert_eq!(rows(formula, combo, chain, SINGLE), least);
    }
}

#[test]
fn breaking_a_long_chain_sends_a_surge() {
    let surge =
        AttackFormula { surge_after: Some(Within::clamped(4)), surge_rows: Within::clamped(3), ..Default::default() };
    assert_eq!([4, 5, 9].map(|chain| rows(surge, 0, chain, SINGLE)), [0, 4, 8]);
    assert_eq!(rows(surge, 0, 9, QUAD), 5);
}

#[test]
fn perfect_clears_garbage_rows_and_time_add_to_an_attack() {
    let (plain, perfect) = (AttackFormula::default(), ClearedLines { is_perfect: true, ..SINGLE });
    assert_eq!(rows(plain, 0, 3, perfect), 10);
    let chained = AttackFormula { perfect_chain: Within::clamped(1), perfect_earns_bonus: true, ..plain };
    assert_eq!(rows(chained, 0, 3, perfect), 11);
    assert_eq!(
        rows(AttackFormula { garbage_bonus: true, ..plain }, 0, 0, ClearedLines { has_garbage: true, ..QUAD }),
        5
    );
    let growing = AttackFormula { grows_after: Within::clamped(60), grows_by: Thousandths(10), ..plain };
    assert_eq!([60_000, 110_000].map(|tick| rows(growing.at(tick), 0, 0, QUAD)), [4, 6]);
}

#[test]
fn where_all_spins_count_a_stuck_piece_that_turned_is_a_mini() {
    let spin = |all_spins| {
        let mut rules = (**game("zen").record().rules()).clone();
        rules.attack.all_spins = all_spins;
        let twist = game("zen").rules(&rules).board("XXXX..XXXX XXX..XXXXX").queue("S").handling("sdf", 0);
        let lock = twist.inputs("0:cw 5:left 10:+soft 30:-soft 40:cw 50:hard").play().locks.remove(0);
        (lock.lines, lock.spin)
    };
    assert_eq!([spin(true), spin(false)], [(2, Spin::Mini), (2, Spin::None)]);
}
