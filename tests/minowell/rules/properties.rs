//! What holds over random input, in every mode.

use std::{cell::Cell, collections::BTreeSet};

use bevy::prelude::*;
use minowell::{
    game::{self, Active, Board, CellOf, GameEvent, GameEventKind, Locked, Phase, Snapshot, Tick},
    record::{Record, Simulation},
    rules::{Bitboard, GridPos, Letter},
};

use crate::helpers::{game, random::for_every_mode};

fn cells<Kind: Component>(world: &mut World, board: Entity) -> Vec<GridPos> {
    let mut all = world.query_filtered::<(&GridPos, &CellOf), With<Kind>>();
    let mut cells: Vec<_> = all.iter(world).filter(|(_, of)| of.0 == board).map(|(&pos, _)| pos).collect();
    cells.sort();
    cells
}

/// Plays a record, stopping after each tick in which something was due.
fn step_through(record: &Record, mut look: impl FnMut(&mut World, Entity, &[GameEventKind])) {
    let mut game = Simulation::new(record);
    let mut events = Vec::new();
    loop {
        for (_, board) in game::boards(&game.world, game.round) {
            let own = events.iter().filter(|event: &&GameEvent| event.board == board);
            look(&mut game.world, board, &own.map(|event| event.kind.clone()).collect::<Vec<_>>());
        }
        if game.now() >= record.until || game.has_ended() {
            return;
        }
        let ticks = game::quiet_ticks(&mut game.world).min(record.until) + 1;
        game::advance(&mut game.world, ticks);
        events = game.world.resource_mut::<Messages<GameEvent>>().drain().collect();
    }
}

#[test]
fn cells_never_overlap_or_leave_the_field() {
    for_every_mode(6, |record, _| {
        let rules = record.rules();
        step_through(record, |world, board, _| {
            let (locked, active) = (cells::<Locked>(world, board), cells::<Active>(world, board));
            let piece = world.get::<Phase>(board).unwrap().piece();
            assert_eq!(active, piece.iter().flat_map(|&piece| rules.cells(piece)).collect::<Vec<_>>());
            // The drill passes through blocks, and the NES lets a last piece appear on top of them.
            let may_overlap =
                piece.is_some_and(|piece| piece.letter == Letter::DRILL) || rules.field.losing().spawn_overlaps;
            let apart: Vec<_> = locked.iter().chain(active.iter().filter(|_| !may_overlap)).collect();
            assert_eq!(BTreeSet::from_iter(&apart).len(), apart.len());
            for cell in locked.iter().chain(&active) {
                assert!((0..rules.width()).contains(&cell.x) && (0..rules.height() + 20).contains(&cell.y));
            }
        });
    });
}

#[test]
fn the_bitboard_equals_the_locked_entities() {
    for_every_mode(6, |record, _| {
        step_through(record, |world, board, _| {
            let mut expected = Bitboard::new(record.rules().width(), record.rules().height());
            for (pos, letter) in Snapshot::of(world, board).blocks {
                expected.fill(pos, letter == Letter::GARBAGE);
            }
            assert_eq!(world.get::<Bitboard>(board), Some(&expected));
        });
    });
}

#[test]
fn blocks_come_only_from_locks_and_garbage_and_go_only_as_announced() {
    let lines = Cell::new(0);
    for_every_mode(6, |record, _| {
        let mut counts = std::collections::HashMap::new();
        step_through(record, |world, board, events| {
            let (rules, now) = (world.get::<Board>(board).unwrap().rules.clone(), cells::<Locked>(world, board));
            let Some(before) = counts.insert(board, now.clone()) else { return };
            if events.contains(&GameEventKind::GarbageRose) && events.contains(&GameEventKind::FieldEmptied) {
                return assert!(now.is_empty());
            }
            let mut expected = before.len();
            for (index, kind) in events.iter().enumerate() {
                match kind {
                    GameEventKind::Locked(lock) if lock.placement.letter != Letter::BOMB => {
                        let stays = |cell: &GridPos| {
                            !rules.field.losing().cells_above_vanish
                                || (cell.y < rules.height() && !before.contains(cell))
                        };
                        expected += rules.cells(lock.placement).filter(stays).count();
                        if lock.clear.lines > 0 {
                            let GameEventKind::Vanished(gone) = &events[index + 1] else { panic!("no blocks went") };
                            assert_eq!(gone.len() as i32, lock.clear.lines as i32 * rules.width());
                            lines.set(lines.get() + lock.clear.lines);
                        }
                    }
                    GameEventKind::Vanished(gone) => expected -= gone.len(),
                    _ => {}
                }
            }
            if events.contains(&GameEventKind::GarbageRose) {
                assert!(now.len() > expected && (now.len() - expected).is_multiple_of(rules.width() as usize - 1));
            } else {
                assert_eq!(now.len(), expected);
            }
        });
    });
    assert!(lines.get() > 50, "the random games cleared only {} lines", lines.get());
}

#[test]
fn restoring_a_snapshot_at_any_tick_changes_nothing() {
    for_every_mode(6, |record, tick| {
        let mut game = Simulation::new(record);
        game.run_to(tick);
        let stored = serde_json::to_string(&game.snapshot()).unwrap();
        game.run_to(record.until);
        let straight = game.snapshot();
        for mut game in [game, Simulation::new(record)] {
            game.restore(&serde_json::from_str(&stored).unwrap());
            game.run_to(record.until);
            assert_eq!(game.snapshot(), straight);
        }
    });
}

#[test]
fn two_games_in_one_world_do_not_disturb_each_other() {
    let inputs = "0:+left 90:cw 200:hard 300:-left 400:+right 700:hard 900:+soft 2000:hard";
    let neighbour = game("dig").with("seed", 3).inputs(inputs).record();
    for_every_mode(4, |record, _| {
        let mut shared = Simulation::new(record);
        let other = neighbour.spawn(&mut shared.world);
        let (_, board) = game::boards(&shared.world, other).next().unwrap();
        game::begin(&mut shared.world, board, &neighbour.boards[0].held);
        game::advance(&mut shared.world, record.until);
        assert_eq!(shared.snapshot(), Simulation::played(record).snapshot());
        let alone = Simulation::played(&Record { until: record.until, ..neighbour.clone() });
        assert_eq!(game::RoundSnapshot::of(&shared.world, other), alone.snapshot());
    });
}

#[test]
fn skipping_idle_ticks_changes_nothing() {
    for_every_mode(2, |record, _| {
        let record = &Record { until: record.until.min(5000), ..record.clone() };
        let mut every_tick = Simulation::new(record);
        (0..record.until).for_each(|_| every_tick.world.run_schedule(Tick));
        let skipping = Simulation::played(record);
        assert_eq!(every_tick.snapshot(), skipping.snapshot());
        let events = every_tick.world.resource_mut::<Messages<GameEvent>>().drain().collect::<Vec<_>>();
        let locks = events
            .into_iter()
            .filter(|event| event.board == every_tick.boards[0])
            .filter_map(|event| if let GameEventKind::Locked(lock) = event.kind { Some(lock) } else { None });
        assert_eq!(locks.collect::<Vec<_>>(), skipping.locks[0]);
    });
}

#[test]
fn a_board_carries_only_the_components_that_its_rules_use() {
    let components = |mode: &str| {
        let state = serde_json::json!(Simulation::new(&game(mode).record()).snapshot().first().state);
        let optional =
            ["auto_shift", "gravity", "frame_input", "nes", "arcade", "inventory", "twister", "grading", "statistics"];
        optional.into_iter().filter(|name| state.get(name).is_some()).collect::<Vec<_>>()
    };
    assert_eq!(components("marathon"), ["auto_shift", "gravity"]);
    assert_eq!(components("arcade"), ["auto_shift", "gravity", "inventory", "twister"]);
    assert_eq!(components("nes"), ["frame_input", "nes", "statistics"]);
    assert_eq!(components("master"), ["frame_input", "arcade", "grading"]);
}
