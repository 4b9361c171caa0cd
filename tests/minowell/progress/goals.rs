//! Medals, the daily game, the ladder, and what "Today" suggests.

use jiff::civil::date;
use minowell::{
    coach::{Drill, ErrorTheme},
    files::modes::Catalogue,
    progress::*,
    record::Outcome,
    rules::{BoardIndex, Measure, Within},
    text::player::Player,
};
use serde_json::json;

use super::{add_game, squares};
use crate::helpers::{Home, record};

fn time(time: u32) -> Outcome {
    Outcome { time, reached_goal: true, ..Outcome::default() }
}

#[test]
fn every_ranked_mode_has_four_medals_each_harder_than_the_last() {
    for mode in Catalogue::built_in().modes {
        let (medals, measure) = (Medals::of(&mode.id, &mode.rules), mode.rules.ranked_by);
        assert_eq!(medals.is_some(), measure != Measure::Nothing, "{}", mode.id);
        let is_harder =
            |a: &MedalTarget, b: &MedalTarget| a.value != b.value && (a.value > b.value) == (measure == Measure::Time);
        assert!(medals.is_none_or(|medals| medals.0.is_sorted_by(is_harder)), "{}", mode.id);
        for hard_drop in [true, false] {
            let gentle = Medals::of(&mode.id, &mode.rules.gentle(hard_drop));
            assert_eq!(gentle.is_some(), medals.is_some(), "{}", mode.id);
            assert!(gentle.is_none_or(|gentle| gentle.0.is_sorted_by(is_harder)), "{}", mode.id);
        }
        let mut edited = mode.rules.gentle(true);
        edited.moves.hold = !edited.moves.hold;
        assert_eq!(Medals::of(&mode.id, &edited), None);
    }
}

#[test]
fn a_medal_is_earned_at_its_mark_and_the_next_is_named() {
    let medals = Medals::of("sprint", &Catalogue::built_in().find("sprint").unwrap().rules).unwrap();
    let standing = |best: Outcome| (medals.earned(Some(&best)), medals.next(Some(&best)).map(|next| next.medal));
    assert_eq!(standing(time(120_001)), (Some(Medal::Bronze), Some(Medal::Silver)));
    assert_eq!(standing(time(120_000)), (Some(Medal::Silver), Some(Medal::Gold)));
    assert_eq!(standing(time(20_000)), (Some(Medal::Diamond), None));
    assert_eq!(standing(Outcome { reached_goal: false, ..time(20_000) }), (None, Some(Medal::Bronze)));
}

/// Players compare these across computers and versions.
#[test]
fn the_daily_game_depends_on_the_date_alone() {
    let games =
        [date(2027, 1, 31), date(2027, 2, 1), date(2027, 2, 2)].map(|date| (Daily(date).mode().id, Daily(date).seed()));
    assert_eq!(games, [("ultra".into(), 20270131), ("sprint".into(), 20270201), ("dig".into(), 20270202)]);
}

#[test]
fn a_daily_game_counts_in_whatever_time_zone_it_was_played() {
    let of_game = |mode, ended: &str| Daily::of_game(mode, 20270131, ended.parse().unwrap());
    for ended in ["2027-01-31T00:00+14:00", "2027-01-31T12:00Z", "2027-02-01T23:59-12:00"] {
        assert_eq!(of_game("ultra", ended), Some(Daily(date(2027, 1, 31))), "{ended}");
    }
    for ended in ["2027-01-30T23:59+14:00", "2027-02-02T00:00-12:00"] {
        assert_eq!(of_game("ultra", ended), None, "{ended}");
    }
    assert_eq!(of_game("sprint", "2027-01-31T12:00Z"), None);
}

#[test]
fn the_daily_game_and_its_streak_stay_when_the_date_goes_back() {
    let (mut log, day) = (DailyLog::default(), |day| Daily(date(2027, 3, day)));
    [4, 5, 6, 7, 20].into_iter().for_each(|played| log.add(day(played), time(60_000), 100));
    assert_eq!([6, 7, 8].map(|today| log.latest_day(day(today))), [day(7), day(7), day(8)]);
    assert_eq!([1, 3, 6, 7].map(|today| log.streak(day(today))), [0, 4, 4, 4]);
}

#[test]
fn a_streak_outlasts_one_day_off_but_not_two() {
    let (mut log, day) = (DailyLog::default(), |day| Daily(date(2027, 3, day)));
    [1, 4, 5, 7, 7].into_iter().for_each(|played| log.add(day(played), time(60_000), 100));
    assert_eq!([7, 8, 9, 10].map(|today| log.streak(day(today))), [3, 3, 3, 0]);
    assert_eq!(log.0[&day(7)].tries, 2);
}

#[test]
fn only_an_unassisted_game_with_the_days_seed_is_logged() {
    let (home, today) = (Home::new(), Daily::today());
    let daily = squares(&today.mode().id, 3, |_| 300).with("seed", today.seed());
    add_game(&home.database(), "Ann", &daily.record(), false);
    add_game(&home.database(), "Ann", &daily.clone().with("assisted", true).record(), false);
    add_game(&home.database(), "Ann", &daily.clone().with("seed", 7).record(), false);
    add_game(&home.database(), "Bo", &daily.record(), false);
    let log = home.database().dailies(&Player::named("Ann").unwrap()).unwrap();
    assert_eq!(Vec::from_iter(log.0.iter().map(|(daily, game)| (*daily, game.tries))), [(today, 1)]);
}

#[test]
fn only_an_even_round_against_one_bot_is_rated() {
    let result = |loser: usize, wins: u32, handicap: u32, rival: serde_json::Value| {
        let mut boards = [json!({"handicap": handicap}), json!({})];
        boards[loser]["inputs"] = (1..30).map(|piece| format!("{}:hard ", piece * 50)).collect::<String>().into();
        let round =
            json!({"boards": boards, "match": {"first_to": 2, "wins": [wins, 0], "players": ["person", rival]}});
        GameFigures::of(&record(round), BoardIndex::FIRST).duel.map(|duel| duel.result)
    };
    assert_eq!(result(0, 1, 100, json!({"bot": 3})), Some(DuelResult::Lost));
    assert_eq!(result(1, 0, 100, json!({"bot": 3})), Some(DuelResult::Won));
    assert_eq!(result(1, 1, 100, json!({"bot": 3})), Some(DuelResult::WonMatch));
    assert_eq!(result(1, 1, 200, json!({"bot": 3})), None);
    assert_eq!(result(1, 1, 100, json!("person")), None);
}

#[test]
fn the_rating_settles_between_the_bot_that_is_beaten_and_the_one_that_is_not() {
    let duel = |level, result| RatedRound { level: Within::clamped(level), result };
    let ladder = Ladder::of([duel(5, DuelResult::WonMatch), duel(6, DuelResult::Lost)].repeat(60));
    let [lower, higher] = [5, 6].map(|level| bot_rating(Within::clamped(level)) as i32);
    assert!((lower..higher).contains(&ladder.rating()), "{}", ladder.rating());
    assert_eq!((ladder.next().get(), ladder.last_change() < 0), (6, true));
    assert_eq!(Ladder::of([duel(1, DuelResult::Won)]).next().get(), 1);
}

#[test]
fn a_rank_is_estimated_once_there_are_rounds_enough_and_rises_with_the_rating() {
    use minowell::{
        progress::{RankEstimate, rank_of_rating},
        record::Rank,
    };
    let even_with = |level, pairs| {
        let duel = |result| RatedRound { level: Within::clamped(level), result };
        Ladder::of([duel(DuelResult::Won), duel(DuelResult::Lost)].repeat(pairs)).rank()
    };
    assert_eq!(even_with(6, 2), RankEstimate::Unknown { rounds_left: 1 });
    assert_eq!(even_with(1, 100), RankEstimate::BelowLowest);
    assert_eq!(even_with(6, 100), RankEstimate::About(Rank::Ss));
    let mut ranks: Vec<Rank> = (100..3000).filter_map(rank_of_rating).collect();
    ranks.dedup();
    assert_eq!(ranks, Rank::ALL);
}

#[test]
fn today_follows_the_players_own_figures() {
    let days = [1, 2].map(|day| Daily(date(2027, 1, day)));
    let [lesson, goal, daily] = Habits::default().suggestions(days[0], false);
    assert_eq!((lesson, daily), (Suggestion::Journey(0), Suggestion::Daily));
    assert!(matches!(goal, Suggestion::Medal(_, MedalTarget { medal: Medal::Bronze, .. })));
    assert!(matches!(
        Habits::default().suggestions(days[0], true),
        [Suggestion::Puzzles { .. }, Suggestion::Ladder(_), _]
    ));

    let faults = [("L 0 2".into(), 9), ("T R 0".into(), 5)].into();
    let themes = vec![ErrorTheme::TSlot, ErrorTheme::CoveredCells, ErrorTheme::Shape, ErrorTheme::Digging];
    let habits = Habits { games: 50, puzzles_due: 6, faults, themes, ..Habits::default() };
    let [[puzzles, first, _], [_, second, _]] = days.map(|day| habits.suggestions(day, false));
    assert_eq!((puzzles, first), (Suggestion::OwnPuzzles(6), Suggestion::Drill(Drill::Dig)));
    assert!(matches!(second, Suggestion::Finesse { target, faults: 9 } if target.name() == "L 0 2"));
}
