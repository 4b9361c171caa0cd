//! The randomizers. Each test has a fixed seed, and allows four standard deviations.

use minowell::{
    game::{Dealer, Dealt},
    record::Simulation,
    rules::{Facing, Letter},
};

use crate::helpers::game;

fn deal(mode: &str, count: usize) -> Vec<Dealt> {
    let record = game(mode).with("seed", 7).record();
    let mut dealer = Simulation::new(&record).get::<Dealer>().clone();
    (0..count).map(|_| dealer.deal(&record.boards[0].start)).collect()
}

fn letters(mode: &str, count: usize) -> Vec<char> {
    deal(mode, count).iter().map(|dealt| dealt.letter.into()).collect()
}

#[track_caller]
fn assert_chance<T>(draws: &[T], chance: f64, is_hit: impl Fn(&T) -> bool) {
    let (hits, count) = (draws.iter().filter(|draw| is_hit(draw)).count() as f64, draws.len() as f64);
    let deviation = (count * chance * (1.0 - chance)).sqrt();
    assert!((hits - count * chance).abs() < 4.0 * deviation, "{hits} in {count} is not a chance of {chance}");
}

#[test]
fn each_bag_holds_all_seven_in_any_order() {
    // The first piece is in play already.
    let bags: Vec<Vec<char>> = letters("marathon", 6 + 7 * 2000)[6..].chunks(7).map(Vec::from).collect();
    for bag in &bags {
        assert!("IJLOSTZ".chars().all(|letter| bag.contains(&letter)), "{bag:?}");
    }
    for (place, letter) in (0..7).flat_map(|place| "IJLOSTZ".chars().map(move |letter| (place, letter))) {
        assert_chance(&bags, 1.0 / 7.0, |bag| bag[place] == letter);
    }
}

#[test]
fn classic_follows_the_nes_table() {
    let table = [
        ('T', [2, 10, 12, 10, 10, 10, 10]),
        ('J', [12, 2, 10, 10, 10, 10, 10]),
        ('Z', [10, 12, 2, 10, 10, 10, 10]),
        ('O', [10, 10, 10, 4, 10, 10, 10]),
        ('S', [10, 10, 10, 10, 4, 10, 10]),
        ('L', [12, 10, 10, 10, 10, 2, 10]),
        ('I', [10, 10, 10, 10, 12, 10, 2]),
    ];
    let dealt = letters("classic", 70_000);
    for (before, chances) in table {
        let followers: Vec<char> = dealt.windows(2).filter(|pair| pair[0] == before).map(|pair| pair[1]).collect();
        for ((next, _), chance) in table.into_iter().zip(chances) {
            assert_chance(&followers, f64::from(chance) / 64.0, |&letter| letter == next);
        }
    }
}

#[test]
fn old_school_pieces_and_their_states_have_equal_chances() {
    let dealt = deal("wide", 14_000);
    "IJLOSTZ".chars().for_each(|letter| assert_chance(&dealt, 1.0 / 7.0, |dealt| dealt.letter == letter.into()));
    Facing::ALL.into_iter().for_each(|facing| assert_chance(&dealt, 0.25, |dealt| dealt.facing == facing));
}

#[test]
fn one_retro_piece_in_twenty_is_a_drill() {
    assert_chance(&deal("retro", 40_000), 0.05, |dealt| dealt.letter == Letter::DRILL);
}

#[test]
fn two_odd_pieces_in_three_are_tetrominoes() {
    assert_chance(&letters("odd", 12_000), 2.0 / 3.0, |&letter| "IJLOSTZ".contains(letter));
}

#[test]
fn garbage_never_changes_the_order_of_pieces() {
    let played = |mode| game(mode).with("seed", 7).inputs("0:hard 10:hard 20:hard").play().next;
    assert_eq!(played("dig"), played("sprint"));
}

/// Every stored game depends on these. If this fails after an upgrade of `rand`, do not take the upgrade.
#[test]
fn a_seed_deals_the_same_pieces_in_every_version() {
    let dealt = ["marathon", "classic", "retro", "odd"].map(|mode| String::from_iter(letters(mode, 14)));
    assert_eq!(dealt, ["ILZOJTLISTJOZZ", "TSLOZJITLSJILO", "SLZJ*TJZTL*OSI", "LJOOAULSDGATZZ"]);
}
