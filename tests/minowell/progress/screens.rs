//! The Progress screen, the results, the race, and the title screen's panel.

use bevy::prelude::*;
use minowell::{
    app::states::Screen,
    controls::Clipboard,
    game::{Board, Boards, Clock, Tally},
    play::{Pacer, Playback},
    progress::Daily,
    record::Record,
    rules::Handling,
    screens::learn::Trainer,
    store::{StoredGame, settings::Experience},
    window::Opening,
};

use super::{add_game, database_in, sprint, squares};
use crate::support::{Desk, FRAME};

/// The games have their figures, and are taken as reviewed.
fn with_games(settings: &str, records: &[Record]) -> Desk {
    let folder = Desk::folder_with(settings);
    let database = database_in(folder.path());
    for record in records {
        let game = StoredGame::Played(add_game(&database, "", record, true));
        database.store_figures(&[(game, database.count_figures(game).unwrap())]).unwrap();
        database.store_verdict(game, Some(70), None).unwrap();
    }
    Desk::open(folder, Opening::Title)
}

#[test]
fn with_no_games_or_few_the_screen_says_what_will_appear() {
    let mut desk = Desk::new();
    desk.choose("progress");
    assert!(desk.shows("Finish a game"));
    let mut desk = with_games("", &[sprint(300), sprint(200), sprint(250)]);
    desk.choose("progress");
    assert!(desk.shows("A trend appears after 5 more games") && desk.shows("best 0:20.000"));
}

#[test]
fn any_point_shows_its_splits_and_opens_its_game() {
    let mut desk = with_games("", &[sprint(300), sprint(200), sprint(250)]);
    desk.choose("progress");
    assert!(desk.shows("25.00") && desk.shows("+5.00"));
    desk.tap(KeyCode::ArrowLeft);
    assert!(desk.shows("20.00") && desk.shows("−5.00"), "the best game is set against the next best");
    desk.tap(KeyCode::ArrowLeft);
    desk.tap(KeyCode::Enter);
    assert_eq!(desk.world().get::<Playback>(desk.only::<Playback>()).unwrap().replay.record.until, 30_000);
    desk.tap(KeyCode::Escape);
    assert!(desk.screen() == Screen::Progress && desk.shows("+10.00"));
}

#[test]
fn a_cell_of_the_map_opens_the_drill_for_its_placement() {
    let mut desk = with_games("", &[sprint(100)]);
    desk.choose("progress");
    desk.focus_on("map-18");
    assert!(desk.shows("O in column 9: 20 finesse faults"));
    desk.tap(KeyCode::Enter);
    assert_eq!(desk.world().resource::<Trainer>().target.name(), "O 0 8");
}

#[test]
fn progress_and_goals_fit_the_window_in_both_languages() {
    let games: Vec<_> =
        (0..9).map(|game| squares("sprint", 100, |piece| 150 + game + 900 * u32::from(piece == 40)).record()).collect();
    for language in ["en", "zh-CN"] {
        let mut desk = with_games(&format!("language = \"{language}\"\n[video]\ninterface_size = 110"), &games);
        for way in ["progress", "tile-finesse", "medals"] {
            desk.choose(way);
            for (width, height) in [(1280, 720), (800, 600)] {
                desk.resize(width, height);
                assert_eq!(desk.layout_faults(), [""; 0], "{way} in {language} at {width}");
            }
        }
    }
}

#[test]
fn the_best_games_replay_keeps_step_with_the_game_through_a_pause() {
    let mut desk = with_games("[play]\nrace = true", &[sprint(100)]);
    desk.choose("play card-2 start");
    desk.wait(4500);
    desk.tap(KeyCode::Escape);
    desk.wait(1000);
    desk.choose("go-on");
    desk.wait(2500);
    let pacer = desk.world().get::<Boards>(**desk.game_part::<Pacer>()).unwrap()[0];
    let now = desk.board::<Clock>().0;
    assert_eq!(desk.world().get::<Clock>(pacer).unwrap().0, now);
    assert_eq!(desk.world().get::<Tally>(pacer).unwrap().pieces, now / 100);
    assert!(desk.shows("YOUR BEST") && desk.shows(&format!("+{}.", (now - 1000) / 1000)));
    assert_eq!(desk.record().boards.len(), 1, "the game is still a solo game");
    desk.tap(KeyCode::KeyR);
    desk.frame(FRAME);
    assert_eq!(desk.count::<Board>(), 2);
}

#[test]
fn the_results_announce_a_medal_once_and_name_the_next() {
    let mut desk = Desk::new();
    desk.choose("play card-0 start");
    for is_first in [true, false] {
        desk.wait(3200);
        let board = desk.first_board();
        desk.world_mut().get_mut::<Tally>(board).unwrap().score = if is_first { 20_000 } else { 30_000 };
        desk.lose();
        desk.wait(400);
        assert_eq!(desk.shows("Bronze medal!"), is_first);
        assert!(desk.shows("Silver at 100,000"));
        assert_eq!(desk.layout_faults(), [""; 0]);
        desk.choose("play-again");
    }
}

#[test]
fn the_daily_game_starts_a_streak_and_is_copied_as_a_line() {
    let (mut desk, today) = (with_games("[play]\nexperience = \"unknown\"", &[]), Daily::today());
    desk.choose("today-2");
    desk.wait(3200);
    assert_eq!((desk.record().mode, desk.record().first().start.seed), (today.mode().id, today.seed()));
    desk.lose();
    desk.tap(KeyCode::Tab);
    let line = desk.world().resource::<Clipboard>().text().unwrap();
    assert!(
        line.starts_with(&format!("Minowell {} · ", today.0)) && line.ends_with("1 try · Day 1 of a streak"),
        "{line}"
    );
    desk.choose("to-title today-2");
    assert_eq!((desk.screen(), desk.focus().as_str()), (Screen::Medals, "daily-copy"));
}

#[test]
fn a_lost_round_on_the_ladder_lowers_the_rating() {
    let mut desk = Desk::new();
    desk.choose("versus ladder rung-1");
    desk.wait(3200);
    desk.lose();
    assert!(desk.shows("Rating 539") && desk.shows("−61"));
}

#[test]
fn the_first_question_sets_only_the_handling_that_the_player_has_not() {
    let mut desk = Desk::open(Desk::folder_with("[handling]\nDAS = 167\nsdf = 5"), Opening::Title);
    assert_eq!(desk.focus(), "play");
    desk.choose("welcome-experienced");
    let Handling { das, arr, sdf, .. } = desk.settings().controls().handling;
    assert_eq!((das.get(), arr.get(), sdf.get()), (167, 10, 5));
    assert!(desk.shows("Challenge Mole"));
    let mut desk = desk.restart();
    assert!(desk.settings().play.experience == Experience::Experienced && !desk.shows("WELCOME"));
}

#[test]
fn the_first_question_can_be_skipped_and_is_not_put_to_one_who_has_played() {
    let mut desk = Desk::new();
    desk.choose("welcome-skip");
    assert!(desk.settings().controls().handling == Handling::default() && desk.shows("TODAY"));
    assert!(!with_games("", &[sprint(100)]).shows("WELCOME"));
}
