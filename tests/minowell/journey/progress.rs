//! Which stages are open, which comes next, and what the database keeps.

use minowell::{
    coach::journey::{self, JourneyProgress, StarRule},
    store::Database,
    text::player::Player,
};

use super::stage;

fn open_stages(progress: &JourneyProgress) -> Vec<&'static str> {
    journey::stages().iter().filter(|stage| progress.is_open(stage)).map(|stage| stage.id.as_str()).collect()
}

#[test]
fn a_win_or_a_skip_opens_the_next_stage_and_fewer_stars_take_none_away() {
    let mut progress = JourneyProgress::default();
    assert_eq!(open_stages(&progress), ["first-line"]);
    progress.earn(stage("first-line"), 3);
    progress.earn(stage("first-line"), 1);
    progress.skip(stage("shift"));
    assert_eq!(open_stages(&progress), ["first-line", "shift", "turn"]);
    assert_eq!((progress.next_stage().id.as_str(), progress.stars_in(journey::stages())), ("turn", 3));
}

#[test]
fn after_the_last_stage_come_those_that_were_skipped_and_then_those_with_fewest_stars() {
    let mut progress = JourneyProgress::default();
    for stage in journey::stages() {
        match stage.id.as_str() {
            "bats" => progress.skip(stage),
            "eel" => progress.earn(stage, 2),
            _ => progress.earn(stage, 3),
        }
    }
    assert_eq!((progress.next_stage().id.as_str(), progress.is_finished()), ("bats", false));
    progress.earn(stage("bats"), 3);
    assert_eq!((progress.next_stage().id.as_str(), progress.is_finished()), ("eel", true));
}

#[test]
fn a_mark_that_is_met_exactly_earns_its_star() {
    assert_eq!([21, 20, 13, 12].map(|pieces| StarRule::Pieces([20, 12]).stars(pieces)), [1, 2, 2, 3]);
    assert_eq!([3, 4, 7, 8].map(|lines| StarRule::Lines([4, 8]).stars(lines)), [1, 2, 2, 3]);
}

#[test]
fn a_basic_lesson_that_a_player_had_passed_is_three_stars_for_them_alone() {
    let folder = tempfile::tempdir().unwrap();
    let database = Database::open(&folder.path().join("minowell.db")).unwrap();
    let ann = Player::named("Ann").unwrap();
    for lesson in ["first-line", "shift", "hold", "skim"] {
        database.finish_lesson(&ann, lesson).unwrap();
    }
    let progress = database.journey(&ann).unwrap();
    assert_eq!((progress.stars(stage("hold")), progress.stars_in(journey::stages())), (3, 9));
    assert_eq!(progress.next_stage().id, "turn");
    assert_eq!(database.journey(&Player::default()).unwrap().stars_in(journey::stages()), 0);
}
