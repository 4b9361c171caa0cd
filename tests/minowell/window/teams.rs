//! Teams on one screen, and the game of a person who is knocked out.

use bevy::prelude::*;
use minowell::{
    files::modes,
    game::Boards,
    play::{GamePlan, RoundResult, SeatPlan, StarCatch},
    record::{Driver, Match},
    rules::{Action, BoardIndex, Held, Team},
    screens::game::StartGame,
    view::Well,
};

use crate::support::Tester;

/// A round of people, each on a pad, who are on these teams.
fn playing(teams: &[u32]) -> (Tester, Vec<Entity>) {
    let mut tester = Tester::new();
    let pads = teams.iter().map(|_| tester.plug_pad()).collect();
    let seats = teams.iter().map(|&team| SeatPlan { team: Some(Team::clamped(team)), ..SeatPlan::of(Driver::Person) });
    tester.world_mut().trigger(StartGame(GamePlan::versus(modes::versus(), 1, seats, Match::default(), Some(1))));
    tester.wait(3300);
    (tester, pads)
}

fn knock_out(tester: &mut Tester, pad: Entity, board: usize) {
    let board = tester.game_part::<Boards>()[board];
    while tester.world().get::<minowell::game::Phase>(board).unwrap().end().is_none() {
        tester.tap((pad, GamepadButton::DPadUp));
    }
}

#[test]
fn team_mates_stand_side_by_side_with_their_teams_mark_whatever_their_seats() {
    let (mut tester, _) = playing(&[2, 1, 2, 1]);
    let mut wells = tester.world_mut().query::<(Entity, &Well)>();
    let mut order: Vec<_> = wells.iter(tester.world()).map(|(node, well)| (tester.place(node), well.board)).collect();
    order.sort_by(|one, other| one.0.min.x.total_cmp(&other.0.min.x));
    let seats = order.iter().map(|&(_, board)| tester.world().get::<BoardIndex>(board).unwrap().0);
    assert_eq!(Vec::from_iter(seats), [0, 2, 1, 3]);
    let marks = tester.texts().into_iter().filter(|(_, words)| ["▲", "●"].contains(&words.as_str()));
    assert_eq!(marks.count(), 4);
}

#[test]
fn one_who_is_out_plays_with_stars_which_are_in_no_record_and_wins_with_the_team() {
    let (mut tester, pads) = playing(&[1, 1, 2]);
    knock_out(&mut tester, pads[0], 0);
    tester.wait(2000);
    let inputs = tester.record().boards[0].inputs.clone();
    let before = tester.board::<StarCatch>().basket;
    tester.tap((pads[0], GamepadButton::DPadLeft));
    tester.tap((pads[1], GamepadButton::DPadRight));
    tester.wait(300);
    assert!((tester.board::<StarCatch>().basket.x - (before.x - 1.0)).abs() < 0.1);
    assert!(tester.shows("Catch the stars!") && tester.record().boards[0].inputs == inputs);

    knock_out(&mut tester, pads[2], 2);
    tester.wait(100);
    assert_eq!(tester.game_part::<RoundResult>().winners, [0, 1].map(BoardIndex));
    assert_eq!(tester.count::<StarCatch>(), 0);
}

#[test]
fn a_child_who_follows_the_stars_catches_most_and_one_who_mashes_catches_some() {
    let field = Vec2::new(10.0, 20.0);
    let minute = |choose: &dyn Fn(&StarCatch, u32) -> Action| {
        let mut game = StarCatch::new(field, 7);
        for frame in 0..3000 {
            // Five presses a second.
            if frame % 10 == 0 {
                game.press(choose(&game, frame));
            }
            game.advance(0.02, &Held::new());
            assert!(Rect::from_corners(Vec2::ONE, field - 1.0).contains(game.basket) && game.stars.len() < 20);
        }
        game.caught
    };
    let follows = minute(&|game, _| match game.stars.first() {
        Some(star) if star.at.x < game.basket.x - 1.0 => Action::Left,
        Some(star) if star.at.x > game.basket.x + 1.0 => Action::Right,
        _ => Action::Soft,
    });
    let mashes = minute(&|_, frame| [Action::Cw, Action::Left, Action::Hard, Action::Right][frame as usize / 10 % 4]);
    assert!(follows >= 55 && (10..follows).contains(&mashes), "{follows}, {mashes}");
}
