//! Every stage can be won with three stars, and the first ten by slow, clumsy play.

use std::collections::BTreeSet;

use minowell::{
    coach::{
        journey::{self, FieldEnd, MOST_STARS, Stage, StageGoal, StageRun},
        lessons,
    },
    game::{ActionQueue, Tally},
    record::Simulation,
    rules::{Action, Input, Timed},
    store::settings::Language,
    text::locale::Locale,
    theme::Theme,
};

use super::{
    hands::{Mind, Pace, judge, play_field},
    stage,
};

/// About 30 pieces a minute.
const STEADY: Pace = Pace { thought: 1000, press: 250, drop: Action::Hard };
/// About seven pieces a minute, with no hard drop.
const SLOW: Pace = Pace { thought: 4000, press: 700, drop: Action::Soft };
const THREE_STARS: Option<FieldEnd> = Some(FieldEnd::Won { stars: MOST_STARS });

#[test]
fn every_scene_has_a_theme_and_ends_with_a_stronger_bot() {
    assert!((45..=55).contains(&journey::stages().len()));
    for (scene, level) in journey::scenes().iter().zip(1..) {
        assert!(Theme::named(&scene.theme).is_some_and(|theme| theme.scene.is_some()), "{}", scene.theme);
        let levels =
            Vec::from_iter(scene.stages().iter().map(|stage| stage.rival.as_ref().map(|rival| rival.level.get())));
        assert_eq!(levels.split_last(), Some((&Some(level), &[None; 5][..])), "{}", scene.theme);
    }
}

#[test]
fn every_stage_has_an_id_of_its_own_and_its_words() {
    let ids = BTreeSet::from_iter(journey::stages().iter().map(|stage| &stage.id));
    assert_eq!(ids.len(), journey::stages().len());
    let english: String = Language::English.sources().collect();
    for key in ids.iter().flat_map(|id| ["", "-story", "-won"].map(|part| format!("\nstage-{id}{part} = "))) {
        assert!(english.contains(&key), "{key}");
    }
    let locale = Locale::new(Language::English);
    for scene in journey::scenes() {
        assert!(locale.if_any(&format!("scene-{}", scene.theme)).is_some(), "{}", scene.theme);
    }
}

#[test]
fn the_basic_lessons_are_stages_and_no_longer_lessons() {
    let taken_in = Vec::from_iter(journey::stages().iter().filter_map(|stage| stage.lesson.as_deref()));
    assert_eq!(taken_in, ["first-line", "shift", "turn", "four-lines", "hold"]);
    assert!(lessons().iter().all(|lesson| !taken_in.contains(&lesson.id.as_str())));
}

/// Makes the presses that the page shows for each piece, in which every drop is a soft one.
fn follow_the_presses(run: &mut StageRun) -> Option<FieldEnd> {
    let mut simulation = Simulation::new(&run.record);
    run.is_guided = true;
    while let Some(step) = run.guide() {
        for &action in step.presses {
            let (action, ticks_down) = match action {
                Action::Hard => (Action::Soft, 1500),
                Action::Soft => (Action::Soft, 900),
                _ => (action, 80),
            };
            let pressed = simulation.now() + 400;
            let edges = [(pressed, Input::Press(action)), (pressed + ticks_down, Input::Release(action))];
            let mut queue = simulation.world.get_mut::<ActionQueue>(simulation.boards[0]).unwrap();
            queue.extend(edges.map(|(tick, input)| Timed { tick, input }));
            simulation.run_to(pressed + ticks_down + 1);
        }
        let has_locked = !simulation.locks[0].is_empty();
        let end = judge(run, &mut simulation);
        if end.is_some() || !has_locked {
            return end;
        }
    }
    None
}

/// Follows the presses through every puzzle that is left, and gives the end of the last that was played.
fn follow_to_the_end(run: &mut StageRun) -> Option<FieldEnd> {
    let mut end = follow_the_presses(run);
    while end == Some(FieldEnd::Solved) {
        run.next_puzzle();
        end = follow_the_presses(run);
    }
    end
}

#[test]
fn the_presses_that_are_shown_earn_three_stars_in_every_stage_of_puzzles_with_no_hard_drop() {
    let mut faults = Vec::new();
    for stage in journey::stages().iter().filter(|stage| stage.has_puzzles()) {
        let mut run = StageRun::new(stage);
        let end = follow_to_the_end(&mut run);
        if end != THREE_STARS {
            faults.push(format!("{}, puzzle {}: {end:?}", stage.id, run.field_index + 1));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_tidy_player_who_looks_no_piece_ahead_earns_three_stars_in_every_game() {
    let mut faults = Vec::new();
    for stage in journey::stages().iter().filter(|stage| !stage.has_puzzles()) {
        let keeps_a_well = matches!(stage.fields[0].goal, StageGoal::Quads(_)) || stage.id == "bastion";
        let (end, game) = play_field(&mut StageRun::new(stage), &mut Mind::Tidy { keeps_a_well }, STEADY);
        if end != THREE_STARS {
            let Tally { pieces, lines, .. } = game.get();
            faults.push(format!("{}: {end:?}, {pieces} pieces, {lines} lines, {} ms", stage.id, game.now()));
        }
    }
    assert_eq!(faults, [""; 0]);
}

/// The tries that a bot needs at a slow pace. In a puzzle that it has missed it follows the outline, which then shows.
fn tries_to_win(stage: &'static Stage, mut bot: Mind, most: u32) -> Option<u32> {
    let mut run = StageRun::new(stage);
    let mut has_missed = false;
    let mut tries = 1;
    while tries <= most {
        let mut outline = Mind::Outline;
        let (end, game) = play_field(&mut run, if has_missed { &mut outline } else { &mut bot }, SLOW);
        assert!(!game.get::<ActionQueue>().iter().any(|timed| timed.input == Input::Press(Action::Hard)));
        assert!(!(has_missed && end == Some(FieldEnd::Missed)), "the outline misleads in {}", stage.id);
        has_missed = end == Some(FieldEnd::Missed);
        match end {
            Some(FieldEnd::Won { .. }) => return Some(tries),
            Some(FieldEnd::Solved) => run.next_puzzle(),
            Some(FieldEnd::Missed) => run.repeat_puzzle(),
            _ => {
                run = StageRun::new(stage).gentle();
                tries += 1;
            }
        }
    }
    None
}

#[test]
fn the_two_weakest_bots_win_the_first_ten_stages_slowly_and_with_no_hard_drop() {
    let mut faults = Vec::new();
    for stage in &journey::stages()[..10] {
        for (level, seed) in [1, 2].into_iter().flat_map(|level| (0..3).map(move |seed| (level, seed))) {
            if tries_to_win(stage, Mind::bot(level, seed), 3).is_none() {
                faults.push(format!("{}, level {level}, seed {seed}", stage.id));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_miss_repeats_the_puzzle_with_its_outline_and_costs_a_star() {
    let mut run = StageRun::new(stage("shift"));
    let mut dropped = run.record.clone();
    dropped.boards[0].inputs = vec![Timed { tick: 0, input: Input::Press(Action::Hard) }];
    dropped.until = 10;
    assert_eq!(judge(&mut run, &mut Simulation::played(&dropped)), Some(FieldEnd::Missed));
    assert!(run.guide().is_none(), "the piece has left the solution's way");

    run.repeat_puzzle();
    assert_eq!(play_field(&mut run, &mut Mind::Outline, SLOW).0, Some(FieldEnd::Solved));
    run.next_puzzle();
    assert!(run.guide().is_none(), "a later puzzle is first tried unaided");
    assert_eq!(follow_to_the_end(&mut run), Some(FieldEnd::Won { stars: 2 }));
}

#[test]
fn a_player_who_dawdles_loses_a_race_and_one_who_only_drops_tops_out() {
    let mut race = StageRun::new(stage("mason"));
    let dawdling = Pace { thought: 14_000, ..SLOW };
    assert_eq!(play_field(&mut race, &mut Mind::Tidy { keeps_a_well: false }, dawdling).0, Some(FieldEnd::Outrun));

    let mut run = StageRun::new(stage("clearing"));
    let mut dropped = run.record.clone();
    dropped.boards[0].inputs =
        (0..30).map(|piece| Timed { tick: piece * 10, input: Input::Press(Action::Hard) }).collect();
    dropped.until = 1000;
    assert_eq!(judge(&mut run, &mut Simulation::played(&dropped)), Some(FieldEnd::ToppedOut));
    let row_time = |run: &StageRun| run.record.rules().speed.row[0].0;
    assert_eq!(2 * row_time(&run), row_time(&run.gentle()));
}
