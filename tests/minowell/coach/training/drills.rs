//! The endless drills.

use bevy::prelude::*;
use minowell::{
    app::states::RoundState,
    coach::{Drill, DrillRun, GarbageRate, Supply, combo_hint, ready_slot},
    position::{Kind, Stack},
    rules::{Clear, Letter, Spin},
    screens::learn::DrillScreen,
    window::Opening,
};

use super::{chance, stack};
use crate::support::Tester;

impl Tester {
    fn drill_score(&self) -> u32 {
        self.world().resource::<DrillScreen>().run.score
    }

    fn garbage_blocks(&self) -> usize {
        self.sandbox().blocks.iter().filter(|&&(_, letter)| letter == Letter::GARBAGE).count()
    }
}

#[test]
fn a_plain_clear_of_under_four_lines_ends_a_run_of_spins() {
    let (mut run, spin) = (DrillRun::default(), Clear { spin: Spin::Full, ..Clear::plain(2) });
    let scores = [spin, Clear::plain(0), Clear::plain(4), spin, Clear::plain(1), spin].map(|clear| {
        run.add_lock(Drill::Spins, clear, 0);
        run.score
    });
    assert_eq!(scores, [1, 1, 1, 2, 0, 1]);
}

#[test]
fn a_slot_is_ready_once_it_has_its_overhang() {
    assert_eq!(ready_slot(&stack("XXX...XXXX XXXX.XXXXX")), None);
    assert_eq!(ready_slot(&stack("..XX...... XXX...XXXX XXXX.XXXXX")).map(|spot| (spot.x, spot.y)), Some((3, 0)));
}

#[test]
fn garbage_comes_at_its_rate() {
    let mut chance = chance(1);
    let (rows, ticks) =
        (0..100).map(|_| GarbageRate(30).draw(&mut chance)).fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
    assert_eq!(ticks, rows * 2000);
}

#[test]
fn the_four_wide_walls_never_run_out_and_the_best_combo_is_kept() {
    let mut tester = Tester::new();
    tester.choose("learn drills combo");
    // Some deals allow no long combo, and the drill then starts afresh.
    while tester.drill_score() < 8 {
        let board = tester.sandbox();
        let falling = board.state.phase.piece().map(|piece| piece.letter);
        let letters = board
            .state
            .hold
            .piece
            .into_iter()
            .chain(falling)
            .chain(board.state.dealer.previews().map(|dealt| dealt.letter));
        match combo_hint(Stack::from_blocks(&board.blocks), Supply::new(letters.filter_map(Kind::of), true)) {
            Some(spot) if minowell::coach::keys_to(&Stack::from_blocks(&board.blocks), spot, default()).is_some() => {
                tester.play_spot(spot)
            }
            _ => tester.tap(KeyCode::KeyR),
        }
    }
    assert!(tester.garbage_blocks() >= 6 * 11);
    while tester.drill_score() > 0 {
        tester.tap(KeyCode::Space);
    }
    tester.assert_shows("The combo ended at");
    tester.tap(KeyCode::Escape);
    tester.assert_shows("in a row");
}

#[test]
fn the_garbage_of_the_digging_drill_is_refilled() {
    let mut tester = Tester::new();
    tester.choose("learn drills dig");
    assert_eq!(tester.garbage_blocks(), 8 * 9);
    while tester.drill_score() == 0 {
        let board = tester.sandbox();
        let (stack, kind) =
            (Stack::from_blocks(&board.blocks), Kind::of(board.state.phase.piece().unwrap().letter).unwrap());
        match combo_hint(stack, Supply::new([kind], false)) {
            Some(spot) => tester.play_spot(spot),
            None => tester.tap(KeyCode::KeyR),
        }
    }
    tester.play_keys(crate::coach::keys("hard"));
    assert!(tester.garbage_blocks() == 8 * 9 || tester.drill_score() > 1);
}

#[test]
fn the_versus_drill_waits_for_its_start_and_ends_at_the_top() {
    let mut tester = Tester::new();
    tester.choose("learn drills pressure drill-rate");
    tester.wait(15_000);
    assert_eq!((tester.state(), tester.drill_score()), (RoundState::Paused, 0));
    tester.choose("practice-play");
    tester.wait(13_000);
    tester.tap(KeyCode::Space);
    assert!(tester.drill_score() > 0 && tester.garbage_blocks() >= 9);
    while tester.state() == RoundState::Running {
        tester.tap(KeyCode::Space);
    }
    tester.assert_shows("Topped out");
    assert_eq!(tester.sandbox().blocks, []);
}

#[test]
fn every_drill_fits_a_small_window_in_both_languages() {
    for language in ["en", "zh-CN"] {
        let mut tester = Tester::open(Tester::folder_with(&format!("language = \"{language}\"")), Opening::Title);
        tester.resize(800, 600);
        tester.choose("learn drills");
        for drill in Drill::ALL {
            tester.choose(drill.word());
            tester.wait(50);
            while tester.screen() == minowell::app::states::Screen::Drill {
                assert_eq!(tester.layout_faults(), [""; 0], "{drill}");
                tester.tap(KeyCode::Escape);
            }
        }
    }
}
