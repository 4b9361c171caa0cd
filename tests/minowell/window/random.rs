//! Random keys, buttons, clicks, resizes and replugs.

use bevy::prelude::*;
use minowell::rules::{Purpose, Stream};

use crate::support::{FRAME, Tester};

#[rustfmt::skip]
const KEYS: [KeyCode; 24] = {
    use KeyCode::*;
    [
        ArrowUp, ArrowDown, ArrowDown, ArrowLeft, ArrowRight, Enter, Enter, Enter, Enter, Escape, Space, Space,
        Tab, Backspace, PageUp, PageDown, KeyR, KeyC, KeyX, KeyW, KeyU, KeyH, KeyI, Digit1,
    ]
};

/// Leaves whatever is open by the pad's back and start buttons, and the pause menu's way out.
pub(super) fn find_the_title(tester: &mut Tester, pad: Entity) -> bool {
    for attempt in 1..=30 {
        // After play has stopped by itself, a pad's buttons must rest before they work the menu.
        if attempt % 10 == 0 {
            tester.wait(1000);
        }
        let controls = tester.controls();
        if controls.contains("quit") && controls.contains("play") {
            return true;
        } else if let Some(way_out) = ["save-and-quit", "leave", "give-up", "to-room", "stage-map"]
            .into_iter()
            .find(|&key| controls.contains(key))
        {
            tester.focus_on(way_out);
            tester.tap((pad, GamepadButton::South));
            // An online round that is given up in its countdown still counts down.
            tester.wait(if way_out == "give-up" { 1000 } else { 0 });
        } else {
            let is_menu = *tester.world().resource::<minowell::controls::Listening>();
            let is_menu = matches!(is_menu, minowell::controls::Listening::Menu | minowell::controls::Listening::Text);
            tester.tap((pad, if is_menu { GamepadButton::East } else { GamepadButton::Start }));
            tester.wait(100);
        }
    }
    false
}

fn mash(seed: u64, steps: u32) {
    let (mut tester, mut chance) = (Tester::new(), Stream::new(seed, Purpose::Pieces));
    let pads = [tester.plug_pad(), tester.plug_pad()];
    let mut size = UVec2::new(1280, 720);
    for step in 1..=steps {
        let pad = chance.pick(&pads);
        match chance.below(100) {
            0..45 => tester.tap(chance.pick(&KEYS)),
            45..52 => tester.set(chance.pick(&KEYS), chance.below(3) == 0),
            52..72 => tester.tap((pad, chance.pick(&GamepadButton::all()))),
            72..75 => tester.lean(pad, chance.pick(&[-1.0, 0.0, 0.0, 1.0]), chance.pick(&[-1.0, 0.0, 0.0, 1.0])),
            75..90 => tester.click(Vec2::new(chance.below(size.x) as f32, chance.below(size.y) as f32)),
            90..96 => tester.wait(chance.below(1200).into()),
            96 => tester.commit_text("名 =1+1\u{202e}"),
            97 => {
                size = UVec2::new(1 + chance.below(1500), 1 + chance.below(900));
                tester.resize(size.x, size.y);
            }
            98 => [false, true].into_iter().for_each(|is_plugged| tester.set_plugged(pad, is_plugged)),
            _ => [false, true].into_iter().for_each(|has_focus| tester.set_focus(has_focus)),
        }
        if step % 150 == 0 {
            tester.set_focus(false);
            tester.frame(FRAME);
            tester.set_focus(true);
            assert!(
                find_the_title(&mut tester, pads[0]),
                "seed {seed}, step {step}: no way out of {:?}, which shows {:?}",
                tester.screen(),
                tester.texts()
            );
        }
    }
}

#[test]
fn random_input_breaks_nothing_and_every_screen_has_a_way_out() {
    mash(1, 900);
}

#[test]
#[ignore = "takes ten minutes"]
fn ten_minutes_of_random_input() {
    let began = std::time::Instant::now();
    for seed in (2..).take_while(|_| began.elapsed().as_secs() < 600) {
        println!("seed {seed}");
        mash(seed, 3000);
    }
}
