//! Worn contacts, and fast fingers.

use std::time::Duration;

use minowell::{
    controls::{Listening, pads::RawChange},
    rules::{
        Action,
        Input::{Press, Release},
    },
};

use super::{Bench, pads::*};

/// Each kind of control, as it closes and opens, with what it does.
const CONTROLS: [(RawChange, RawChange, Action); 5] = [
    (RawChange::HatY(0, -1), RawChange::HatY(0, 0), Action::Hard),
    (RawChange::Button(0, true), RawChange::Button(0, false), Action::Ccw),
    (RawChange::Axis(0, -1.0), RawChange::Axis(0, 0.0), Action::Left),
    (RawChange::Axis(2, 1.0), RawChange::Axis(2, -1.0), Action::Hold),
    (RawChange::Axis(3, -1.0), RawChange::Axis(3, 0.0), Action::Cw),
];

fn bench() -> (Bench, Pad) {
    let mut bench = Bench::new(Listening::Board);
    let line = "Pad,a:b0,b:-a3,leftshoulder:a2,leftx:a0,lefty:a1,dpup:h0.1,dpleft:h0.8";
    let pad = bench.plug(&joystick(4, &[0, 1, 2, 3, HAT_X, HAT_Y]), line);
    (bench, pad)
}

#[test]
fn a_contact_that_opens_for_a_moment_is_one_press_and_stays_held() {
    for (close, open, action) in CONTROLS {
        let (mut bench, pad) = bench();
        bench.change(&pad, close);
        assert_eq!(bench.inputs(), [Press(action)], "the press does not wait");
        for (change, millis) in [(open, 1), (close, 40), (open, 8), (close, 2), (open, 10), (close, 100)] {
            bench.change(&pad, change);
            bench.rest(millis);
        }
        assert_eq!(bench.inputs(), []);
        bench.change(&pad, open);
        bench.rest(12);
        assert_eq!(bench.inputs(), [Release(action)]);
    }
}

#[test]
fn thirty_taps_a_second_all_count_however_late_the_frame() {
    for (close, open, action) in CONTROLS {
        for held in [4, 17, 20] {
            let (mut bench, pad) = bench();
            for (change, millis) in [(close, held), (open, 33 - held)].repeat(30) {
                bench.change(&pad, change);
                bench.now += Duration::from_millis(millis);
            }
            assert_eq!(bench.presses(), [action; 30]);
        }
    }
}

#[test]
fn a_release_that_waits_still_comes_before_the_next_press() {
    let (mut bench, pad) = bench();
    for change in [RawChange::HatX(0, -1), RawChange::HatX(0, 0), RawChange::HatY(0, -1)] {
        bench.change(&pad, change);
        bench.rest(3);
    }
    assert_eq!(bench.inputs(), [Press(Action::Left), Release(Action::Left), Press(Action::Hard)]);
}

#[test]
fn another_press_inside_a_bounce_does_not_double_it() {
    let (mut bench, pad) = bench();
    for change in [RawChange::HatY(0, -1), RawChange::HatY(0, 0), RawChange::Button(0, true), RawChange::HatY(0, -1)] {
        bench.change(&pad, change);
        bench.rest(4);
    }
    bench.sweep(&pad, HAT_Y, &[0, -1]);
    assert_eq!(bench.presses(), [Action::Hard, Action::Ccw, Action::Hard]);
}
