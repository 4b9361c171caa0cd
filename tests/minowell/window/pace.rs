//! When the sleeping game asks for its next frame.

use std::time::Duration;

use bevy::prelude::*;
use minowell::{app::pace::Pace, game::Locked};

use crate::support::Tester;

/// The ms for which the game would sleep after one more frame.
fn sleep(tester: &mut Tester) -> u128 {
    tester.world_mut().resource_mut::<Pace>().take_wait();
    tester.frame(0);
    tester.world_mut().resource_mut::<Pace>().take_wait().as_millis()
}

fn note_frames(tester: &mut Tester, lengths: &[u64]) {
    let mut pace = tester.world_mut().resource_mut::<Pace>();
    lengths.iter().for_each(|&millis| pace.note_frame(Duration::from_millis(millis)));
}

#[test]
fn only_a_slow_machine_draws_the_clock_less_often_and_it_still_draws_each_fall_on_time() {
    let mut tester = Tester::playing("marathon");
    tester.wait(2050);
    note_frames(&mut tester, &[40, 40, 5, 40, 40]);
    assert!((1..=100).contains(&sleep(&mut tester)));
    note_frames(&mut tester, &[40]);
    assert!((499..=501).contains(&sleep(&mut tester)));
    tester.wait(700);
    assert!((200..=300).contains(&sleep(&mut tester)));
    note_frames(&mut tester, &[5]);
    assert!((1..=100).contains(&sleep(&mut tester)));
}

#[test]
fn frames_keep_coming_while_a_block_fades_and_stop_when_it_is_gone() {
    let mut tester = Tester::playing("fading");
    tester.tap(KeyCode::Space);
    let states = [3000, 1100, 600].map(|millis| {
        tester.wait(millis);
        let mut blocks = tester.world_mut().query_filtered::<&Sprite, With<Locked>>();
        let opacity = blocks.iter(tester.world()).next().unwrap().color.alpha();
        (opacity > 0.0, opacity < 1.0, sleep(&mut tester) == 0)
    });
    assert_eq!(states, [(true, false, false), (true, true, true), (false, true, false)]);
}
