//! The "press each button" set-up.

use minowell::{
    controls::{
        Listening,
        pads::{PadSetup, RawChange},
    },
    rules::Action::*,
    store::settings::PadInput,
};

use super::{Bench, pads::*};

impl Bench {
    fn setup(&self) -> Option<&PadSetup> {
        self.app.world().get_resource()
    }
}

/// A stick that is wired sideways, after its directions and its South, which is button 7, have been set.
fn begun() -> (Bench, Pad) {
    let mut bench = Bench::new(Listening::Board);
    let pad = bench.plug(&joystick(12, &[X, Y, 2, HAT_X, HAT_Y]), "");
    bench.app.insert_resource(PadSetup::new(pad.entity));
    bench.sweep(&pad, X, &[255, 127, 0, 127]);
    bench.sweep(&pad, Y, &[0, 127, 255, 127]);
    bench.tap_button(&pad, 7);
    (bench, pad)
}

#[test]
fn a_setup_is_done_with_the_pad_alone_and_kept_for_its_model() {
    let (mut bench, pad) = begun();
    bench.tap_button(&pad, 6);
    (0..2).for_each(|_| bench.tap_button(&pad, 7));
    bench.sweep(&pad, 2, &[20, 140, 255, 140, 0]);
    (0..5).for_each(|_| bench.tap_button(&pad, 7));
    assert_eq!(bench.setup().unwrap().step(), None);
    bench.tap_button(&pad, 7);
    assert!(bench.setup().is_none());
    assert_eq!(bench.meant(), [], "no press of the set-up reaches the game");

    bench.unplug(&pad);
    let pad = bench.plug(&joystick(12, &[X, Y, 2, HAT_X, HAT_Y]), "");
    bench.sweep(&pad, X, &[255, 127]);
    bench.sweep(&pad, Y, &[0, 127]);
    bench.sweep(&pad, 2, &[20, 255, 0]);
    [7, 6, 0].into_iter().for_each(|button| bench.tap_button(&pad, button));
    assert_eq!(bench.presses(), [Hard, Left, Hold, Ccw, Cw]);
}

#[test]
fn a_bounce_or_a_diagonal_answers_only_one_step() {
    let (mut bench, pad) = begun();
    for (button, is_down) in [(1, true), (1, false), (1, true), (2, true), (1, false), (2, false)] {
        bench.change(&pad, RawChange::Button(button, is_down));
        bench.rest(8);
    }
    assert_eq!(bench.setup().unwrap().step(), Some(PadInput::West));
}

#[test]
fn the_steps_that_menus_need_cannot_be_skipped() {
    let mut bench = Bench::new(Listening::Menu);
    let pad = bench.plug(&joystick(12, &[X, Y]), "");
    bench.app.insert_resource(PadSetup::new(pad.entity));
    (0..3).for_each(|_| bench.tap_button(&pad, 0));
    assert_eq!(bench.setup().unwrap().step(), Some(PadInput::Down));
}

#[test]
fn east_starts_the_setup_again_at_its_end() {
    let (mut bench, pad) = begun();
    (0..10).for_each(|_| bench.tap_button(&pad, 6));
    assert_eq!(bench.setup().unwrap().step(), Some(PadInput::Up));
}

#[test]
fn a_setup_that_is_left_or_unplugged_changes_nothing() {
    let ends: [fn(&mut Bench, &Pad); 2] = [|bench, _| bench.frame(15_000), |bench, pad| bench.unplug(pad)];
    for end in ends {
        let (mut bench, pad) = begun();
        end(&mut bench, &pad);
        bench.frame(0);
        assert!(bench.setup().is_none() && bench.settings().pad.models.is_empty());
    }
}
