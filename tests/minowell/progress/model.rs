//! The model of the Progress screen, with no app.

use minowell::{
    platform::clock::now_utc,
    progress::{Metric, PastGame},
    screens::progress::{History, Period, ProgressScreen},
    store::{Source, StoredGame},
};

const GAMES: Source = Source::ImportedGames { has_rivals: false };
const MATCHES: Source = Source::ImportedGames { has_rivals: true };

/// Loads this many games for the screen's choices. Their ids count from 0, and the odd ones have an accuracy.
fn load(screen: &mut ProgressScreen, count: i64) {
    let game = |id: i64| PastGame {
        id,
        date: now_utc(),
        pieces: 100,
        played: 60_000,
        accuracy: (id % 2 == 1).then_some(70),
        ..PastGame::default()
    };
    let games = (0..count).map(game).collect();
    let chosen = screen.source.unwrap_or(0);
    screen.show(Some(History::new(vec![GAMES, MATCHES], chosen, games, screen.period, screen.metric)));
}

fn showing(count: i64) -> ProgressScreen {
    let mut screen = ProgressScreen::default();
    load(&mut screen, count);
    screen
}

fn selected(screen: &ProgressScreen) -> Option<i64> {
    screen.selected().map(|(_, game)| game.id)
}

#[test]
fn the_cursor_begins_on_the_newest_game_and_stops_at_both_ends() {
    let mut screen = showing(3);
    assert_eq!(selected(&screen), Some(2));
    screen.step_cursor(1);
    assert_eq!(selected(&screen), Some(2));
    screen.step_cursor(-5);
    assert_eq!(selected(&screen), Some(0));
    screen.point_at(1.0);
    assert_eq!(selected(&screen), Some(2));
}

#[test]
fn a_jump_is_a_sixteenth_of_the_chart_and_at_least_one_game() {
    for (count, expected) in [(160, 149), (3, 1)] {
        let mut screen = showing(count);
        screen.jump_cursor(-1);
        assert_eq!(selected(&screen), Some(expected));
    }
}

#[test]
fn an_empty_chart_has_no_cursor() {
    for mut screen in [ProgressScreen::default(), showing(0)] {
        screen.step_cursor(-1);
        screen.jump_cursor(1);
        screen.point_at(0.5);
        assert_eq!(selected(&screen), None);
        assert!(screen.take_game_to_compare().is_none());
    }
}

#[test]
fn a_tile_toggles_its_figure_and_the_cursor_keeps_to_the_nearest_game_that_has_it() {
    let mut screen = showing(10);
    screen.point_at(0.45);
    assert_eq!(selected(&screen), Some(4));
    screen.toggle_metric(Metric::Accuracy);
    load(&mut screen, 10);
    assert_eq!(selected(&screen), Some(5));
    screen.toggle_metric(Metric::Accuracy);
    load(&mut screen, 10);
    assert_eq!((screen.metric, selected(&screen)), (None, Some(4)));
}

#[test]
fn sources_and_periods_go_round_even_before_they_have_loaded() {
    let mut screen = showing(3);
    screen.step_cursor(-1);
    screen.turn_source(1);
    assert_eq!((screen.source, selected(&screen)), (Some(1), Some(2)));
    screen.turn_source(1);
    assert_eq!(screen.source, Some(0));
    screen.turn_period(-1);
    assert_eq!(screen.period, Period::Week);
}

#[test]
fn analysis_and_splits_are_asked_for_once_until_the_screen_has_been_covered() {
    let mut screen = showing(3);
    for _ in 0..2 {
        assert_eq!(screen.take_source_to_analyse(), Some(GAMES));
        assert_eq!(screen.take_game_to_compare().map(|(game, _)| game), Some(StoredGame::Imported(2)));
        load(&mut screen, 3);
        assert!(screen.take_source_to_analyse().is_none() && screen.take_game_to_compare().is_none());
        screen.forget_requests();
    }
}
