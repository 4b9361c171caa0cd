//! Bit-parallel move generation against a plain search on the game's rules, and its routes against the game.

use std::{collections::HashSet, sync::Arc};

use minowell::{
    bot::{Gravity, Routes},
    files::modes::Catalogue,
    game::{Phase, Start},
    position::{Kind, Moveset, Spot, Stack, perft, spots},
    record::{Record, Simulation},
    rules::*,
};
use proptest::{prelude::*, test_runner::RngSeed};

use super::{kinds, stack};

#[derive(Clone, Debug)]
struct Case {
    stack: Stack,
    kind: Kind,
    srs_plus: bool,
    half_turn: bool,
}

/// Noise of any density and height, so that there are caves to turn into and towers at the entrance.
fn cases() -> impl Strategy<Value = Case> {
    let height = prop_oneof![3 => 0..14usize, 2 => 14..24usize, 1 => 24..41usize];
    let rows = (height, 0.1..0.65).prop_flat_map(|(height, density)| {
        prop::collection::vec(prop::array::uniform10(prop::bool::weighted(density)), height)
    });
    let kind = prop_oneof![2 => prop::sample::select(&Kind::ALL[..]), 1 => Just(Kind::T)];
    (rows, kind, any::<[bool; 3]>()).prop_map(|(rows, kind, [srs_plus, half_turn, clears_entrance])| {
        let stack = Stack::from_fn(|GridPos { x, y }| {
            let is_cleared = clears_entrance && (2..8).contains(&x) && (18..23).contains(&y);
            rows.get(y as usize).is_some_and(|row| row[x as usize] && row.contains(&false)) && !is_cleared
        });
        Case { stack, kind, srs_plus, half_turn }
    })
}

fn modern() -> Arc<Rules> {
    static RULES: std::sync::LazyLock<Arc<Rules>> =
        std::sync::LazyLock::new(|| Catalogue::built_in().find("sprint").unwrap().rules.clone());
    RULES.clone()
}

impl Case {
    fn start(&self) -> Start {
        let mut rules = Rules::clone(&modern());
        rules.moves.half_turn = self.half_turn;
        let cells = (0..40).flat_map(|y| (0..10).map(move |x| GridPos::new(x, y)));
        Start {
            blocks: cells.filter(|&cell| self.stack.is_solid(cell)).map(|cell| (cell, Letter::GARBAGE)).collect(),
            queue: vec![self.kind.letter()],
            handling: Handling { srs_plus: self.srs_plus, ..Handling::default() },
            ..Start::new(rules.into(), 0)
        }
    }

    fn spots(&self, start: &Start) -> Vec<Spot> {
        spots(&self.stack, self.kind, Moveset::of(&start.rules, &start.handling).unwrap())
    }
}

fn bitboard(start: &Start) -> Bitboard {
    let mut blocks = Bitboard::new(10, 20);
    start.blocks.iter().for_each(|&(cell, _)| blocks.fill(cell, true));
    blocks
}

/// One position at a time, with nothing of the bot in it.
fn plain_search(start: &Start) -> HashSet<(Vec<GridPos>, Spin)> {
    let blocks = bitboard(start);
    let field = Field::new(&start.rules, &blocks);
    let entrance = Some(field.entrance(start.queue[0], Facing::North)).filter(|&piece| field.fits(piece));
    let first = entrance.map(|piece| (field.step(piece, GridPos::DOWN).unwrap_or(piece), LastMove::Straight));
    let (mut open, mut seen, mut locks) = (Vec::from_iter(first), HashSet::new(), HashSet::new());
    while let Some((piece, last_move)) = open.pop() {
        if field.rests(piece) {
            locks.insert((start.rules.cells(piece).collect(), field.spin(piece, last_move)));
        }
        if seen.insert(piece) {
            let steps = [Side::Left.step(), Side::Right.step(), GridPos::DOWN];
            open.extend(steps.into_iter().filter_map(|by| Some((field.step(piece, by)?, LastMove::Straight))));
            let turns = Action::ALL.iter().filter(|&&action| start.rules.allows(action)).filter_map(|a| a.rotation());
            open.extend(
                turns.filter_map(|turn| field.rotate(piece, turn, start.rules.rotation_system(&start.handling))),
            );
        }
    }
    locks
}

fn seeded(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|cases| cases.parse().ok()).unwrap_or(cases);
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn move_generation_finds_what_a_plain_search_finds_once_each(case in cases()) {
        let start = case.start();
        let found: Vec<_> = case.spots(&start).iter().map(|spot| (spot.cells().to_vec(), spot.spin)).collect();
        let expected = plain_search(&start);
        prop_assert_eq!(found.len(), expected.len());
        prop_assert_eq!(HashSet::from_iter(found), expected);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_presses_for_a_spot_lock_the_piece_there_in_the_game(case in cases()) {
        let (start, mut record) = (case.start(), Record::new("sprint", case.start()));
        let mut spots = case.spots(&start);
        let Some(piece) = Simulation::new(&record).get::<Phase>().piece() else {
            prop_assert!(spots.is_empty());
            return Ok(());
        };
        let blocks = bitboard(&start);
        let turning = start.rules.rotation_system(&start.handling);
        let from = (piece, LastMove::Straight);
        let routes = Routes::new(None, Field::new(&start.rules, &blocks), turning, from, Gravity::Slow);
        prop_assert!(spots.iter().all(|&spot| routes.steps(spot).is_some()));
        let taps = |spot| routes.steps(spot).unwrap().into_iter().map(|(_, tap)| tap);

        // The hardest are played: spins, and the longest routes that the lock timer's 15 moves are sure to allow.
        let moves = |spot| taps(spot).filter(|&tap| tap != Action::Soft).count();
        spots.retain(|&spot| moves(spot) <= 15);
        spots.sort_by_key(|&spot| (spot.spin, moves(spot)));
        for &spot in spots.iter().rev().take(3) {
            let edges = taps(spot).flat_map(|tap| [Input::Press(tap), Input::Release(tap)]);
            record.boards[0].inputs = edges.map(|input| Timed { tick: 0, input }).collect();
            record.until = record.boards[0].inputs.len() as Ticks;
            let lock = Simulation::played(&record).locks[0][0];
            prop_assert_eq!(Spot::of(lock.placement, lock.clear.spin), Some(spot));
        }
    }

    #[test]
    fn the_columns_of_a_stack_are_its_rows_turned(case in cases()) {
        for (x, column) in case.stack.columns().into_iter().enumerate() {
            let cells = (0..40).map(|y| u64::from(case.stack.is_solid(GridPos::new(x as i32, y))) << y);
            prop_assert_eq!(column, cells.sum::<u64>());
        }
    }
}

#[test]
fn perft_gives_the_published_counts() {
    for (queue, counts) in [("IOLJS", &[17, 153, 5266, 188_374, 3_497_187][..]), ("TIOL", &[34, 600, 5578, 201_082])] {
        for (depth, &count) in (1..).zip(counts) {
            assert_eq!(perft(&kinds(&queue[..depth])), count, "{queue} to depth {depth}");
        }
    }
}

#[test]
fn rows_that_are_apart_clear_together() {
    let mut field = stack(&["XXXXXXXXX.", "X.XXXXXXX.", "XXXXXXXXX.", "XX.XXXXXX.", "XXXXXXXX.X", "XXXXXXXX.X"]);
    let upright = Spot { kind: Kind::I, facing: Facing::East, x: 9, y: 2, spin: Spin::None };
    assert_eq!(field.place(upright), 2);
    assert_eq!(field, stack(&["X.XXXXXXXX", "XX.XXXXXXX", "XXXXXXXX.X", "XXXXXXXX.X"]));
}

#[test]
fn a_row_that_was_full_at_the_start_clears_with_the_first_lock() {
    let mut field = stack(&["X.........", "XXXXXXXXXX"]);
    assert_eq!(field.place(Spot { kind: Kind::O, facing: Facing::North, x: 0, y: 2, spin: Spin::None }), 1);
    assert_eq!(field, stack(&["XX........", "XX........", "X........."]));
}

#[test]
fn the_bot_knows_which_modes_it_can_play() {
    let can_play = |id| Moveset::of(&Catalogue::built_in().find(id).unwrap().rules, &Handling::default()).is_some();
    assert_eq!(["marathon", "dig", "classic", "wide", "odd"].map(can_play), [true, true, false, false, false]);
}
