//! The opener trainer and its book.

use bevy::prelude::*;
use minowell::{
    coach::{BookOpener, Hand, Mastery, OpenerRun, OpenerSlip, opener_book, shuffled_bag},
    position::{Kind, Moveset, Spot, Stack, spots},
    screens::learn::OpenerScreen,
    text::locale::{Language, Locale},
};

use super::{chance, supply};
use crate::support::Tester;

fn opener(id: &str) -> &'static BookOpener {
    opener_book().iter().find(|opener| opener.id == id).unwrap()
}

fn bag(letters: &str) -> [Kind; 7] {
    Vec::from_iter(supply(letters).pieces()).try_into().unwrap()
}

impl Tester {
    fn build_opener(&mut self) {
        while let Some(spot) = self.world().resource::<OpenerScreen>().run.hint() {
            let before = self.world().resource::<OpenerScreen>().run.supply;
            self.play_spot(spot);
            assert_ne!(self.world().resource::<OpenerScreen>().run.supply, before, "{spot:?} was taken back");
        }
    }
}

#[test]
fn every_opener_is_built_both_ways_round_through_its_follow_up_from_any_bag_that_allows_it() {
    let (mut chance, locale) = (chance(1), Locale::new(Language::English));
    assert!(opener_book().len() >= 10);
    for (opener, hand) in opener_book().iter().flat_map(|opener| [(opener, Hand::AsDrawn), (opener, Hand::Mirrored)]) {
        let bags: Vec<_> = (0..60).map(|_| shuffled_bag(&mut chance)).collect();
        let bags: Vec<_> = bags.into_iter().filter(|bag| opener.hands_for(bag).contains(&hand)).take(3).collect();
        assert_eq!(bags.len(), 3, "{} is too rare", opener.id);
        for bag in bags {
            let (mut run, mut stack) = (OpenerRun::deal(opener, hand, bag, &mut chance).unwrap(), Stack::default());
            assert!(run.bags() >= 2);
            assert!((1..=run.bags()).all(|bag| locale.if_any(&format!("opener-{}-bag-{bag}", opener.id)).is_some()));
            let mut lines = 0;
            while let Some(spot) = run.hint() {
                let is_legal =
                    spots(&stack, spot.kind, Moveset::default()).iter().any(|legal| legal.has_same_cells(spot));
                assert!(is_legal, "{} {hand:?} {spot:?}", opener.id);
                (lines, run) = (lines + stack.place(spot), run.after(spot).unwrap());
            }
            // The follow-up of MKO is a single double. Every other opener clears more.
            let fewest = if opener.id == "mko" { 2 } else { 3 };
            assert!(run.is_done() && lines >= fewest, "{} clears {lines} lines", opener.id);
        }
    }
}

#[test]
fn each_drawing_of_a_follow_up_starts_on_the_field_that_the_bag_before_leaves() {
    let mut chance = chance(2);
    for opener in opener_book() {
        for route in opener.follow_ups(Hand::AsDrawn) {
            let mut stack = Stack::default();
            for layout in [opener.first_bag(Hand::AsDrawn)].into_iter().chain(route) {
                assert_eq!(layout.stack, stack, "{}", opener.id);
                let order =
                    |_| layout.order(minowell::coach::Supply::new(shuffled_bag(&mut chance), true), Moveset::default());
                (0..300).find_map(order).unwrap().into_iter().for_each(|spot| _ = stack.place(spot));
            }
        }
    }
}

#[test]
fn tki_needs_an_early_i() {
    assert_eq!(opener("tki").hands_for(&bag("ILSOZJT")), [Hand::AsDrawn, Hand::Mirrored]);
    assert_eq!(opener("tki").hands_for(&bag("SZTOJLI")), []);
}

#[test]
fn a_slip_is_named() {
    let run = OpenerRun::deal(opener("tki"), Hand::AsDrawn, bag("ILSOZJT"), &mut chance(1)).unwrap();
    let i = run.hint().unwrap();
    assert_eq!(run.after(Spot { x: 0, ..i }).err(), Some(OpenerSlip::Misplaced));
    let mut last = run;
    while let Some(spot) = last.hint().filter(|spot| spot.kind != Kind::T) {
        last = last.after(spot).unwrap();
    }
    assert_eq!(
        last.after(Spot { spin: minowell::rules::Spin::None, ..last.hint().unwrap() }).err(),
        Some(OpenerSlip::NoSpin)
    );
}

#[test]
fn the_outline_fades_with_clean_runs_and_returns_with_a_slip() {
    let levels: Vec<Mastery> =
        std::iter::successors(Some(Mastery(0)), |level| Some(level.after(true))).take(6).collect();
    assert_eq!(Vec::from_iter(levels.iter().map(|level| level.outline_strength())), [1.0, 0.6, 0.3, 0.0, 0.0, 0.0]);
    assert_eq!((levels[5], levels[3].after(false), levels[0].after(false)), (Mastery::FULL, levels[2], levels[0]));
}

#[test]
fn a_clean_run_counts_and_a_misplaced_piece_is_taken_back() {
    let mut tester = Tester::new();
    tester.choose("learn openers tki");
    tester.assert_shows("BAG 1 OF 2");
    tester.build_opener();
    tester.assert_shows("Built without a slip!");
    tester.choose("opener-other");
    tester.assert_shows("1/4");

    tester.choose("gamushiro");
    while !tester.shows("TAKEN BACK") {
        tester.tap(KeyCode::Space);
    }
    assert!(tester.sandbox().blocks.len() <= 8);
}
