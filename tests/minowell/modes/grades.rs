//! The grades of Master.

use minowell::{
    record::Outcome,
    rules::{Grade, GradePoints, Measure, Section, earns_invisible_roll},
};

fn at(hidden: u32) -> GradePoints {
    let mut points = GradePoints::default();
    points.hidden = hidden;
    points
}

fn after(hidden: u32, clears: &[u32], level: u32) -> GradePoints {
    let mut points = at(hidden);
    clears.iter().for_each(|&lines| points.add_lock(lines, level));
    points
}

#[test]
fn a_clear_earns_its_base_by_the_hidden_grade() {
    let bases = |hidden| [1, 2, 3, 4].map(|lines| after(hidden, &[lines], 0).points);
    assert_eq!([0, 3, 6, 20].map(bases), [[10, 20, 40, 50], [10, 15, 30, 40], [5, 10, 20, 30], [2, 12, 13, 30]]);
}

#[test]
fn the_level_multiplies_the_points_and_so_does_a_combo_of_doubles_or_more() {
    assert_eq!([249, 250, 750].map(|level| after(10, &[2], level).points), [12, 24, 48]);
    assert_eq!(after(10, &[2, 3, 1], 0).points, 12 + 20 + 3);
    assert_eq!(after(10, &[1, 2], 0).points, 2 + 12);
    assert_eq!(after(10, &[2, 0, 2], 0).points, 12 + 12);
    assert_eq!(after(10, &[2, 4], 0).points, 12 + 30);
}

#[test]
fn a_hundred_points_raise_the_hidden_grade_and_the_rest_is_lost() {
    let points = after(0, &[4], 750);
    assert_eq!((points.hidden, points.points), (1, 0));
    let shown = [0, 5, 6, 14, 15, 30, 31].map(|hidden| at(hidden).shown().to_string());
    assert_eq!(shown, ["9", "4", "4", "1", "S1", "S8", "S9"]);
}

#[test]
fn points_drain_only_once_the_combo_has_ended() {
    let drained = |clears: &[u32], frames| {
        let mut points = after(0, clears, 0);
        (0..frames).for_each(|_| points.drain());
        points.points
    };
    assert_eq!([drained(&[1], 500), drained(&[1, 0], 124), drained(&[1, 0], 125)], [10, 10, 9]);
}

#[test]
fn the_invisible_roll_needs_every_condition() {
    let earns = |grade, change: fn(&mut [Section; 10])| {
        let mut sections = [Section { time: 50_000, quads: 2 }; 10];
        change(&mut sections);
        earns_invisible_roll(grade, &sections)
    };
    assert!(earns(Grade::S9, |sections| sections[9] = Section { time: 52_000, quads: 0 }));
    assert!(!earns(at(30).shown(), |_| ()));
    assert!(!earns(Grade::S9, |sections| sections.iter_mut().for_each(|section| section.time = 52_501)));
    assert!(!earns(Grade::S9, |sections| sections[2].time = 65_001));
    assert!(!earns(Grade::S9, |sections| sections[4].quads = 1));
    assert!(!earns(Grade::S9, |sections| sections[5].time = 52_001));
    assert!(!earns(Grade::S9, |sections| sections[9].time = 52_001));
    assert!(!earns(Grade::S9, |sections| sections[8].quads = 0));
}

#[test]
fn games_rank_by_grade_then_level_then_time() {
    let standing = |(grade, level, time): (Grade, _, _)| {
        Outcome { score: grade.score(level), time, ..Outcome::default() }.standing(Measure::Grade)
    };
    let best_first =
        [(Grade::MASTER, 500, 900_000), (Grade::S9, 999, 500_000), (Grade::S9, 999, 500_001), (Grade::S9, 998, 1)];
    assert!(best_first.map(standing).is_sorted_by(|better, worse| better < worse));
}
