//! One pad that is shown as two counts once, and two people who press together count twice.

use bevy::prelude::{GamepadButton::*, *};
use minowell::{
    app::states::{RoundState, Screen},
    controls::{Device, Seating, Station, pads::PadSetup},
    game::{Boards, Tally},
};

use crate::support::{FRAME, Tester};

/// Presses a button on each pad in turn, with `gap` ms between them or in one frame, and then lets all go.
fn tap_all(tester: &mut Tester, pads: &[Entity], button: GamepadButton, gap: Option<u64>) {
    for is_down in [true, false] {
        for &pad in pads {
            tester.set((pad, button), is_down);
            if let Some(millis) = gap {
                tester.frame(millis);
            }
        }
        tester.frame(FRAME);
    }
}

fn with_pads<const N: usize>(mut tester: Tester) -> (Tester, [Entity; N]) {
    let pads = [(); N].map(|()| tester.plug_pad());
    (tester, pads)
}

fn pieces(tester: &Tester) -> Vec<u32> {
    tester.game_part::<Boards>().iter().map(|board| tester.world().get::<Tally>(board).unwrap().pieces).collect()
}

fn stations(tester: &Tester) -> Vec<Station> {
    tester.world().resource::<Seating>().0.iter().map(|(_, person)| person.station).collect()
}

#[test]
fn a_mirrored_tap_drops_one_piece_in_the_frame_of_its_first_report() {
    let (mut tester, [pad, mirror]) = with_pads(Tester::playing("zen"));
    tester.set((pad, DPadUp), true);
    tester.frame(FRAME);
    assert_eq!(tester.pieces(), 1);
    tester.set((mirror, DPadUp), true);
    tester.frame(FRAME);
    assert_eq!(tester.pieces(), 1);
}

#[test]
fn each_tap_counts_once_whichever_copy_comes_first_and_however_many_there_are() {
    for gap in [None, Some(2), Some(100)] {
        let (mut tester, [a, b, c]) = with_pads(Tester::playing("zen"));
        for (taps, order) in (1..).zip([[a, b, c], [b, a, c], [c, b, a], [a, b, c]]) {
            tap_all(&mut tester, &order, DPadUp, gap);
            assert_eq!(tester.pieces(), taps, "{gap:?}");
        }
    }
}

#[test]
fn a_mirrored_stick_moves_one_column() {
    let (mut tester, pads) = with_pads::<2>(Tester::playing("zen"));
    let before = tester.piece();
    for lean in [-0.9, -1.0, 0.0] {
        for pad in pads {
            tester.lean(pad, lean, 0.0);
        }
    }
    assert_eq!(tester.piece(), before.moved(minowell::rules::GridPos::new(-1, 0)));
}

#[test]
fn a_mirrored_start_pauses_and_stays_paused() {
    let (mut tester, pads) = with_pads::<2>(Tester::playing("zen"));
    tap_all(&mut tester, &pads, Start, Some(2));
    assert_eq!(tester.state(), RoundState::Paused);
}

#[test]
fn a_button_that_is_stuck_on_a_spare_pad_swallows_no_press() {
    let (mut tester, [pad, spare]) = with_pads(Tester::playing("zen"));
    tester.set((spare, DPadUp), true);
    tester.wait(600);
    for _ in 0..3 {
        tap_all(&mut tester, &[pad], DPadUp, None);
    }
    assert_eq!(tester.pieces(), 4);
}

#[test]
fn two_pads_that_have_each_been_used_alone_both_count_on_one_board() {
    let (mut tester, pads) = with_pads::<2>(Tester::playing("zen"));
    for pad in pads {
        tester.tap((pad, DPadUp));
    }
    tap_all(&mut tester, &pads, DPadUp, Some(2));
    assert_eq!(tester.pieces(), 4);
}

#[test]
fn two_people_who_do_everything_together_both_play_once_each_has_joined() {
    for gap in [None, Some(2)] {
        let (mut tester, pads) = with_pads::<2>(Tester::new());
        tester.choose("versus");
        tap_all(&mut tester, &pads, South, gap);
        tap_all(&mut tester, &pads[1..], South, gap);
        tester.choose("start");
        tester.wait(3300);
        for _ in 0..4 {
            tap_all(&mut tester, &pads, DPadUp, gap);
        }
        assert_eq!(pieces(&tester), [0, 4, 4], "{gap:?}");
    }
}

#[test]
fn a_mirrored_pad_takes_one_seat_and_plays_it_whichever_copy_comes_first() {
    let (mut tester, [pad, mirror, friend]) = with_pads(Tester::new());
    tap_all(&mut tester, &[mirror, pad], DPadDown, Some(2));
    tester.focus_on("versus");
    tap_all(&mut tester, &[pad, mirror], South, Some(2));
    assert_eq!(tester.screen(), Screen::Lobby);
    tester.tap((friend, West));
    tap_all(&mut tester, &[mirror, pad], South, Some(2));
    tester.wait(3300);
    assert_eq!(stations(&tester), [pad, friend].map(|pad| Station::Device(Device::Pad(pad))));
    tap_all(&mut tester, &[mirror, pad], DPadUp, Some(2));
    tap_all(&mut tester, &[pad, mirror, friend], DPadUp, None);
    assert_eq!(pieces(&tester), [2, 1]);
}

#[test]
fn a_mirrored_pad_whose_first_press_is_in_the_lobby_plays_one_board() {
    for (second_press, gap) in [(South, None), (South, Some(2)), (South, Some(100)), (West, Some(2))] {
        let (mut tester, pads) = with_pads::<2>(Tester::new());
        tester.choose("versus");
        tap_all(&mut tester, &pads, South, gap);
        tap_all(&mut tester, &pads, second_press, gap);
        if second_press != South {
            tester.choose("start");
        }
        tester.wait(3600);
        tap_all(&mut tester, &pads, DPadUp, gap);
        assert_eq!(pieces(&tester), [0, 1], "{second_press:?} {gap:?}");
    }
}

#[test]
fn a_mirrored_pad_that_is_pressed_only_once_has_one_seat() {
    for gap in [None, Some(2), Some(100)] {
        let (mut tester, pads) = with_pads::<2>(Tester::new());
        tester.choose("versus");
        tap_all(&mut tester, &pads, South, gap);
        tester.choose("start");
        assert_eq!(stations(&tester), [Device::Keyboard, Device::Pad(pads[0])].map(Station::Device), "{gap:?}");
    }
}

#[test]
fn of_two_people_who_pressed_together_the_second_joins_with_a_press_that_does_not_start_the_match() {
    let (mut tester, pads) = with_pads::<2>(Tester::new());
    tester.choose("versus");
    tap_all(&mut tester, &pads, South, Some(2));
    tap_all(&mut tester, &pads[1..], South, Some(2));
    assert_eq!(tester.screen(), Screen::Lobby);
    tester.tap((pads[1], South));
    tester.wait(3600);
    tester.tap((pads[1], DPadUp));
    assert_eq!(pieces(&tester), [0, 0, 1]);
}

#[test]
fn the_mirror_of_a_pad_that_is_being_set_up_does_not_work_the_menus() {
    let (mut tester, [pad, mirror]) = with_pads(Tester::new());
    for _ in 0..2 {
        tap_all(&mut tester, &[pad, mirror], DPadDown, Some(2));
    }
    let focus = tester.focus();
    // A set-up lasts only while its pad has a model.
    let description = super::pads::joystick(10, &[]);
    let model = minowell::controls::pads::PadModel::identify(&description, &default());
    tester.world_mut().entity_mut(pad).insert(model);
    tester.world_mut().insert_resource(PadSetup::new(pad));
    tap_all(&mut tester, &[mirror], DPadUp, None);
    assert_eq!(tester.focus(), focus);
}
