//! When the sleeping game asks for its next frame.

use std::{
    num::NonZero,
    sync::mpsc,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use minowell::{
    app::pace::{FrameLimit, Pace, RefreshRate},
    game::Locked,
    platform::timer::{self, WaitStep},
};

use crate::support::Tester;

/// The ms for which the game would sleep after one more frame.
fn sleep(tester: &mut Tester) -> u128 {
    tester.world_mut().resource_mut::<Pace>().take_wait();
    tester.frame(0);
    tester.world_mut().resource_mut::<Pace>().take_wait().as_millis()
}

#[test]
fn the_clock_is_drawn_at_each_tenth_of_a_second_however_slow_the_frames_are() {
    let mut tester = Tester::playing("marathon");
    tester.wait(2050);
    for _ in 0..10 {
        tester.frame(40);
        assert!((1..=100).contains(&sleep(&mut tester)));
    }
}

#[test]
fn an_animation_keeps_the_displays_rate_though_every_wake_up_is_late() {
    for hertz in [30, 60, 144, 240] {
        let display = RefreshRate(NonZero::new(hertz * 1000).unwrap());
        let (mut now, mut frames) = (Duration::ZERO, 0);
        while now < Duration::from_secs(10) {
            now += FrameLimit::RefreshRate.next_frame(now, Duration::ZERO, display) + Duration::from_micros(900);
            frames += 1;
        }
        assert_eq!(frames, hertz * 10);
    }
}

#[test]
fn a_short_wait_ends_on_the_grid_and_a_long_one_when_it_was_asked_to() {
    let limit = FrameLimit::PerSecond(NonZero::new(50).unwrap());
    let next = |start, wait| {
        limit.next_frame(Duration::from_millis(start), Duration::from_millis(wait), default()).as_millis()
    };
    assert_eq!([next(1000, 0), next(1003, 0), next(1003, 10), next(1015, 10), next(1003, 70)], [20, 17, 17, 25, 70]);
}

#[test]
fn a_wait_ends_on_time_where_timeouts_end_only_on_a_tick() {
    const TICK: u64 = 15_625;
    for (start, length) in [(0, 16_667), (3000, 4167), (15_000, 16_667), (700, 100_000), (9000, 6_000_000)] {
        let (mut now, deadline): (u64, u64) = (start, start + length);
        let mut steps = 0;
        while now < deadline {
            now = match WaitStep::with_time_left(Duration::from_micros(deadline - now), Duration::from_millis(16)) {
                WaitStep::Listen(timeout) => (now + timeout.as_micros() as u64).next_multiple_of(TICK),
                WaitStep::Nap(length) => now + length.as_micros() as u64,
            };
            steps += 1;
        }
        assert_eq!(now, deadline);
        assert!(steps <= 17, "{steps}");
    }
}

#[test]
fn a_wait_ends_with_a_message_or_else_no_sooner_than_its_deadline() {
    let (sender, messages) = mpsc::channel();
    let receive = |timeout| messages.recv_timeout(timeout).ok();
    sender.send(7).unwrap();
    assert_eq!(timer::receive_until(Instant::now() + Duration::from_secs(3600), receive), Some(7));
    let deadline = Instant::now() + Duration::from_millis(3);
    assert_eq!(timer::receive_until(deadline, receive), None);
    assert!(Instant::now() >= deadline);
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
