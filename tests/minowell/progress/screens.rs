//! The Progress screen, the results, the race, and the title screen's panel.

use bevy::prelude::*;
use minowell::{
    app::states::Screen,
    game::{Board, Boards, Clock, Tally},
    platform::Clipboard,
    play::{Pacer, Playback},
    progress::Daily,
    record::Record,
    screens::learn::Trainer,
    store::StoredGame,
    window::Opening,
};

use super::{add_game, database_in, sprint, squares};
use crate::support::{FRAME, Tester};

/// The games have their figures, and are taken as reviewed.
fn with_games(settings: &str, records: &[Record]) -> Tester {
    let folder = Tester::folder_with(settings);
    let database = database_in(folder.path());
    for record in records {
        let game = StoredGame::Played(add_game(&database, "", record, true));
        database.store_figures(&[(game, database.count_figures(game).unwrap())]).unwrap();
        database.store_verdict(game, Some(70), None).unwrap();
    }
    Tester::open(folder, Opening::Title)
}

#[test]
fn with_no_games_or_few_the_screen_says_what_will_appear() {
    let mut tester = Tester::new();
    tester.choose("progress");
    assert!(tester.shows("Finish a game"));
    let mut tester = with_games("", &[sprint(300), sprint(200), sprint(250)]);
    tester.choose("progress");
    assert!(tester.shows("A trend appears after 5 more games") && tester.shows("best 0:20.000"));
}

#[test]
fn any_point_shows_its_splits_and_opens_its_game() {
    let mut tester = with_games("", &[sprint(300), sprint(200), sprint(250)]);
    tester.choose("progress");
    assert!(tester.shows("25.00") && tester.shows("+5.00"));
    tester.tap(KeyCode::ArrowLeft);
    assert!(tester.shows("20.00") && tester.shows("−5.00"), "the best game is set against the next best");
    tester.tap(KeyCode::ArrowLeft);
    tester.tap(KeyCode::Enter);
    assert_eq!(tester.world().get::<Playback>(tester.only::<Playback>()).unwrap().replay.record.until, 30_000);
    tester.tap(KeyCode::Escape);
    assert!(tester.screen() == Screen::Progress && tester.shows("+10.00"));
}

#[test]
fn a_cell_of_the_map_opens_the_drill_for_its_placement() {
    let mut tester = with_games("", &[sprint(100)]);
    tester.choose("progress");
    tester.focus_on("map-18");
    assert!(tester.shows("O in column 9: 20 finesse faults"));
    tester.tap(KeyCode::Enter);
    assert_eq!(tester.world().resource::<Trainer>().target.name(), "O 0 8");
}

#[test]
fn progress_and_goals_fit_the_window_in_both_languages() {
    let games: Vec<_> =
        (0..9).map(|game| squares("sprint", 100, |piece| 150 + game + 900 * u32::from(piece == 40)).record()).collect();
    for language in ["en", "zh-CN"] {
        let mut tester = with_games(&format!("language = \"{language}\"\n[video]\ninterface_size = 110"), &games);
        for way in ["progress", "tile-finesse", "medals"] {
            tester.choose(way);
            for (width, height) in [(1280, 720), (800, 600), (390, 844), (844, 390)] {
                tester.resize(width, height);
                assert_eq!(tester.layout_faults(), [""; 0], "{way} in {language} at {width}");
            }
        }
    }
}

#[test]
fn progress_medals_and_the_ladder_need_no_scrolling_in_the_usual_window() {
    let mut tester = with_games("", &[sprint(300), sprint(200)]);
    for way in ["progress", "progress medals", "progress ladder"] {
        tester.choose(way);
        for (text, words) in tester.texts() {
            let place = tester.place(text);
            assert!(place.min.y >= 0.0 && place.max.y <= 720.0, "{way}: {words:?} is out of sight");
        }
        while tester.screen() != Screen::Title {
            tester.tap(KeyCode::Escape);
        }
    }
}

#[test]
fn the_best_games_replay_keeps_step_with_the_game_through_a_pause() {
    let mut tester = with_games("[play]\nrace = true", &[sprint(100)]);
    tester.choose("play card-2 start");
    tester.wait(4500);
    tester.tap(KeyCode::Escape);
    tester.wait(1000);
    tester.choose("go-on");
    tester.wait(2500);
    let pacer = tester.world().get::<Boards>(**tester.game_part::<Pacer>()).unwrap()[0];
    let now = tester.board::<Clock>().0;
    assert_eq!(tester.world().get::<Clock>(pacer).unwrap().0, now);
    assert_eq!(tester.world().get::<Tally>(pacer).unwrap().pieces, now / 100);
    assert!(tester.shows("YOUR BEST") && tester.shows(&format!("+{}.", (now - 1000) / 1000)));
    assert_eq!(tester.record().boards.len(), 1, "the game is still a solo game");
    tester.tap(KeyCode::KeyR);
    tester.frame(FRAME);
    assert_eq!(tester.count::<Board>(), 2);
}

#[test]
fn the_results_announce_a_medal_once_and_name_the_next() {
    let mut tester = Tester::new();
    tester.choose("play card-0 start");
    for is_first in [true, false] {
        tester.wait(3200);
        let board = tester.first_board();
        tester.world_mut().get_mut::<Tally>(board).unwrap().score = if is_first { 20_000 } else { 30_000 };
        tester.lose();
        tester.wait(400);
        assert_eq!(tester.shows("Bronze medal!"), is_first);
        assert!(tester.shows("Silver at 100,000"));
        assert_eq!(tester.layout_faults(), [""; 0]);
        tester.choose("play-again");
    }
}

#[test]
fn the_daily_game_starts_a_streak_and_is_copied_as_a_line() {
    let (mut tester, today) = (with_games("[play]\nexperience = \"unknown\"", &[]), Daily::today());
    tester.choose("today-2");
    tester.wait(3200);
    assert_eq!((tester.record().mode, tester.record().first().start.seed), (today.mode().id, today.seed()));
    tester.lose();
    tester.tap(KeyCode::Tab);
    let line = tester.world().resource::<Clipboard>().text().unwrap();
    assert!(
        line.starts_with(&format!("Minowell {} · ", today.0)) && line.ends_with("1 try · Day 1 of a streak"),
        "{line}"
    );
    tester.choose("to-title today-2");
    assert_eq!((tester.screen(), tester.focus().as_str()), (Screen::Medals, "daily-copy"));
}

#[test]
fn the_ladder_is_played_in_the_mode_that_was_chosen_for_it() {
    let mut tester = Tester::new();
    tester.choose("progress ladder ladder-mode");
    assert!(tester.shows("5 more rounds for an estimate"));
    let mut tester = tester.restart();
    tester.choose("progress ladder rung-1");
    assert_eq!(tester.record().mode, "league");
}

#[test]
fn a_lost_round_on_the_ladder_lowers_the_rating() {
    let mut tester = Tester::new();
    tester.choose("versus ladder rung-1");
    tester.wait(3200);
    tester.lose();
    assert!(tester.shows("Rating 539") && tester.shows("−61"));
}
