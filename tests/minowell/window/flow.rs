//! From the title to the results, and back to a game that was left.

use bevy::prelude::*;
use minowell::{
    app::states::RoundState,
    game::RoundSnapshot,
    play::{Game, Placing, Playback},
    record::Simulation,
    store::{Save, Store},
    window::Opening,
};

use crate::support::{Desk, FRAME};

pub(super) fn saves(desk: &Desk) -> Vec<Save> {
    desk.world().resource::<Store>().write(|database| database.saves()).unwrap()
}

fn board(desk: &Desk) -> RoundSnapshot {
    RoundSnapshot::of(desk.world(), desk.round())
}

fn start_marathon(desk: &mut Desk) {
    desk.choose("play card-0 start");
    desk.wait(3200);
}

#[test]
fn confirm_again_and_again_leads_into_a_game_that_first_shows_the_controls() {
    let mut desk = Desk::new();
    (0..3).for_each(|_| desk.tap(KeyCode::Enter));
    assert!(desk.shows("Hard drop"));
    desk.wait(3200);
    assert_eq!((desk.state(), desk.record().mode.as_str()), (RoundState::Running, "marathon"));
}

#[test]
fn the_mouse_alone_starts_and_pauses_a_game() {
    let mut desk = Desk::new();
    for words in ["Play", "Sprint", "Start", "Pause"] {
        desk.click_on(words);
    }
    assert_eq!((desk.state(), desk.record().mode.as_str()), (RoundState::Paused, "sprint"));
}

#[test]
fn the_results_ignore_their_first_second() {
    let mut desk = Desk::playing("marathon");
    while !desk.is_over() {
        desk.tap(KeyCode::Space);
    }
    desk.wait(900);
    [KeyCode::Space, KeyCode::KeyR].into_iter().for_each(|key| desk.tap(key));
    desk.click_on("Play again");
    desk.tap(KeyCode::Escape);
    assert!(desk.is_over());
    desk.wait(100);
    assert_eq!(desk.focus(), "play-again");
    desk.tap(KeyCode::Enter);
    assert_eq!((desk.state(), desk.pieces()), (RoundState::Running, 0));
}

#[test]
fn a_first_game_is_a_best_and_one_from_a_chosen_seed_is_not_ranked() {
    let mut desk = Desk::new();
    start_marathon(&mut desk);
    desk.lose();
    assert_eq!(desk.game_part::<Placing>(), &Placing::Ranked { place: 1, is_own_best: true });
    let mut seeded = Desk::playing("marathon");
    seeded.lose();
    assert_eq!(seeded.game_part::<Placing>(), &Placing::Unranked);
}

#[test]
fn a_game_left_by_closing_the_window_is_offered_first_and_goes_on_paused() {
    let mut desk = Desk::playing("arcade");
    (0..3).for_each(|_| desk.tap(KeyCode::Space));
    desk.wait(1234);
    desk.tap(KeyCode::Escape);
    let left = board(&desk);
    let mut desk = desk.restart();
    assert_eq!(desk.focus(), "continue");
    desk.tap(KeyCode::Enter);
    assert_eq!((desk.state(), board(&desk)), (RoundState::Paused, left));
}

#[test]
fn retry_and_restart_leave_no_save_behind() {
    let mut desk = Desk::playing("marathon");
    desk.wait(1000);
    desk.tap(KeyCode::KeyR);
    desk.wait(1000);
    desk.tap(KeyCode::Escape);
    desk.choose("restart");
    desk.wait(1000);
    assert_eq!(saves(&desk).len(), 1, "only the game in play");
}

#[test]
fn after_a_minute_retry_must_be_held() {
    let mut desk = Desk::playing("zen");
    desk.wait(60_000);
    desk.tap(KeyCode::KeyR);
    desk.set(KeyCode::KeyR, true);
    desk.frame(FRAME);
    desk.wait(400);
    assert!(desk.record().until > 60_000);
    desk.wait(100);
    assert!(desk.record().until < 1000);
}

#[test]
fn a_save_is_discarded_only_after_a_question() {
    let mut desk = Desk::playing("marathon");
    desk.tap(KeyCode::Escape);
    desk.choose("save-and-quit saves discard-0");
    desk.tap(KeyCode::Enter);
    assert_eq!(saves(&desk).len(), 1);
    desk.choose("discard-0 discard");
    assert!(saves(&desk).is_empty());
}

#[test]
fn undo_in_zen_cuts_the_record_back_and_marks_it() {
    let mut desk = Desk::playing("zen");
    desk.tap(KeyCode::Space);
    let blocks = board(&desk).first().blocks.clone();
    (0..2).for_each(|_| desk.tap(KeyCode::Space));
    desk.wait(800);
    (0..2).for_each(|_| desk.tap(KeyCode::KeyU));
    assert_eq!(board(&desk).first().blocks, blocks);
    desk.tap(KeyCode::ArrowLeft);
    desk.tap(KeyCode::Space);
    desk.tap(KeyCode::Escape);
    let id = saves(&desk)[0].id;
    let stored = desk.world().resource::<Store>().read(|database| database.record(id)).unwrap();
    assert!(stored.assisted);
    assert_eq!(Simulation::played(&stored).snapshot(), board(&desk));
}

#[test]
fn the_viewer_steps_by_piece_and_hands_over_an_unranked_game() {
    let mut desk = Desk::playing("marathon");
    desk.lose();
    let record = desk.record();
    desk.choose("watch piece-on piece-on piece-on piece-back");
    assert_eq!(desk.world().get::<Playback>(desk.only::<Playback>()).unwrap().replay.record, record);
    desk.choose("play-from-here");
    assert_eq!((desk.pieces(), desk.game_part::<Game>().stored.rankable, desk.record().assisted), (2, false, true));
    desk.lose();
    assert_eq!(Simulation::played(&desk.record()).snapshot(), board(&desk));
}

#[test]
fn a_player_is_made_renamed_and_deleted() {
    let mut desk = Desk::new();
    desk.choose("change-player new-player letter-A letter-L");
    desk.commit_text("{$x}明");
    desk.tap(KeyCode::Enter);
    assert!(desk.shows("Al{$x}明"));
    desk.choose("change-player rename-1 erase done");
    let mut desk = desk.restart();
    assert_eq!(desk.settings().player.as_str(), "Al{$x}");
    desk.choose("change-player delete-1 delete");
    assert!(desk.settings().player.is_anonymous() && !desk.shows("Al{$x}"));
}

#[test]
fn a_damaged_database_is_told_of_and_play_goes_on() {
    let folder = Desk::folder_with("");
    std::fs::write(folder.path().join("minowell.db"), "not a database, but long enough to be looked at").unwrap();
    let mut desk = Desk::open(folder, Opening::Title);
    start_marathon(&mut desk);
    assert!(desk.shows("Games are not being saved: the database is damaged"));
    desk.lose();
    assert!(desk.shows("Game over"));
}

#[test]
fn the_reminder_to_rest_waits_for_the_end_of_the_game_and_is_given_once() {
    let mut desk = Desk::open(Desk::folder_with("[play]\nrest_after = 1"), Desk::game("marathon", true));
    desk.wait(61_000);
    assert!(!desk.shows("stand up"));
    desk.lose();
    assert!(desk.shows("stand up"));
    desk.choose("play-again");
    desk.lose();
    assert!(!desk.shows("stand up"));
}

#[test]
fn the_mode_screen_remembers_the_last_choice() {
    let mut desk = Desk::new();
    desk.choose("play card-7 start-level gentle start");
    let mut desk = desk.restart();
    desk.choose("play");
    (0..2).for_each(|_| desk.tap(KeyCode::Enter));
    let (record, game) = (desk.record(), desk.game_part::<Game>());
    assert_eq!((record.mode.as_str(), record.boards[0].start.level, game.stored.rankable), ("retro", 2, false));
    assert_eq!(record.rules().locking.delay.get(), 1000);
}

#[test]
fn restarts_leave_no_entities_or_pictures_behind() {
    let mut desk = Desk::playing("marathon");
    let mut after_restarts = |count: u32| {
        for _ in 0..count {
            desk.tap(KeyCode::Space);
            desk.tap(KeyCode::KeyR);
        }
        (0..5).for_each(|_| desk.frame(FRAME));
        (desk.world().entities().count_spawned(), desk.world().resource::<Assets<Image>>().len())
    };
    assert_eq!(after_restarts(2), after_restarts(20));
}
