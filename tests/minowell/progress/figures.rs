//! Splits, lost time, the lead and trends.

use minowell::{
    game::Tally,
    progress::*,
    record::Outcome,
    rules::{BoardIndex, Measure},
};

use super::{sprint, squares};
use crate::helpers::game;

#[test]
fn a_split_is_taken_at_each_tenth_line_and_the_last_is_the_games_time() {
    let figures = GameFigures::of(&sprint(400), BoardIndex::FIRST);
    assert_eq!(figures.splits, [10_000, 20_000, 30_000, 40_000]);
    assert_eq!((figures.played, figures.pieces, figures.judged, figures.faults), (40_000, 100, 100, Some(40)));
    assert_eq!(figures.fault_counts, [("O 0 0".into(), 20), ("O 0 8".into(), 20)].into());
}

#[test]
fn splits_are_set_against_the_best_game() {
    let slowing = squares("sprint", 100, |piece| if piece < 50 { 300 } else { 600 }).record();
    let splits = Breakdown::of(&slowing, BoardIndex::FIRST, Some(&sprint(400))).splits;
    let leads = [2500, 5000, 0, -5000].map(|millis| Some(Lead::Millis(millis)));
    assert_eq!(Vec::from_iter(splits.iter().map(|split| split.lead)), leads);
    assert_eq!((splits[3].mark, splits[3].value), (Mark::Lines(40), 45_000));
}

#[test]
fn a_pause_costs_its_time_beyond_the_usual_pace() {
    let record = squares("sprint", 100, |piece| if [32, 62].contains(&piece) { 400 + 30 * piece as u32 } else { 400 });
    let lost = Breakdown::of(&record.record(), BoardIndex::FIRST, None).lost_time;
    assert_eq!(lost[0], LostTime { cause: Cause::Pause, pieces: vec![32, 62], cost: 2820, worst_at: 24 });
    assert_eq!((lost[1].cause, lost[1].pieces.len(), lost[1].cost), (Cause::Fault, 40, 0));
}

#[test]
fn the_hesitation_after_a_covered_cell_is_the_misdrops_and_no_pause() {
    let record = squares("sprint", 15, |piece| if piece == 3 { 1900 } else { 400 }).board("....X.....").record();
    let lost = Breakdown::of(&record, BoardIndex::FIRST, None).lost_time;
    assert_eq!((lost[0].cause, &lost[0].pieces[..], lost[0].cost), (Cause::Misdrop, &[2][..], 1500));
    assert!(lost.iter().all(|lost| lost.cause != Cause::Pause));
}

#[test]
fn the_lead_holds_between_clears_and_then_runs_out() {
    let (best, course) = (Timeline::of(&sprint(400), BoardIndex::FIRST), Course::Lines(40));
    let lead = |lines, now, last_clear| course.lead(&best, &Tally { lines, ..Tally::default() }, now, Some(last_clear));
    assert_eq!(lead(0, 1000, 0), Some(Lead::Millis(0)));
    // The best game cleared two lines at a time, so its eleventh is taken as halfway between two clears.
    assert_eq!(lead(11, 10_500, 10_000), Some(Lead::Millis(1000)));
    assert_eq!(lead(11, 17_000, 10_000), Some(Lead::Millis(-2000)));
    assert_eq!(lead(41, 39_000, 39_000), Some(Lead::Millis(1000)));
}

#[test]
fn in_a_timed_mode_the_lead_is_in_points() {
    let record = game("ultra").inputs("1000:hard").with("until", 5000).record();
    let (best, course) = (Timeline::of(&record, BoardIndex::FIRST), Course::of(record.rules()));
    let lead = |now| course.lead(&best, &Tally { score: 10, ..Tally::default() }, now, None);
    assert_eq!([lead(500), lead(2000)], [10, 10 - best.tally.score as i64].map(|points| Some(Lead::Points(points))));
}

fn races(times: impl IntoIterator<Item = u32>) -> Vec<PastGame> {
    let outcome = |time| Outcome { time, reached_goal: true, ..Outcome::default() };
    times.into_iter().map(|time| PastGame { outcome: outcome(time), counts: true, ..PastGame::default() }).collect()
}

#[test]
fn no_trend_is_drawn_through_a_few_games() {
    let series = |games: usize| Series::new(&races(vec![60_000; games]), 0, Metric::Result, Measure::Time);
    assert!(series(LEAST_FOR_TREND - 1).trend().is_empty() && series(LEAST_FOR_TREND - 1).change().is_none());
    assert!(series(LEAST_FOR_TREND).trend().iter().all(|time| (time - 60_000.0).abs() < 1.0));
    assert!(!series(LEAST_FOR_TREND).trend().is_empty() && series(0).trend().is_empty());
}

#[test]
fn the_trend_does_not_lag_behind_steady_progress() {
    let trend = Series::new(&races((0..100).map(|game| 90_000 - 300 * game)), 0, Metric::Result, Measure::Time).trend();
    assert!((trend[trend.len() - 1] - 60_300.0).abs() < 1.0, "{trend:?}");
}

#[test]
fn the_best_comes_from_ranked_games_and_from_before_the_period() {
    let mut games = races([70, 60, 65, 40, 62, 55]);
    games[3].counts = false;
    let series = Series::new(&games, 2, Metric::Result, Measure::Time);
    assert_eq!(Vec::from_iter(series.bests.iter().map(|(from, best)| (*from, best.value))), [(0, 60.0), (3, 55.0)]);
    assert_eq!(series.points.len(), 4);
}

#[test]
fn one_abandoned_game_does_not_flatten_the_chart() {
    let games = races((0..100).map(|game| if game == 50 { 3_600_000 } else { 60_000 + game }));
    assert!(Series::new(&games, 0, Metric::Result, Measure::Time).range().unwrap().1 < 61_000.0);
}
