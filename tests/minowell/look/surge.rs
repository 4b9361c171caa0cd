//! A surge is seen and heard as it charges and as it breaks.

use bevy::prelude::*;
use minowell::{
    game::{AudioEvent, Sound},
    theme::EffectShape,
    view::call_outs::{CallLine, CallOut},
    window::Opening,
};
use serde_json::{Value, json};

use super::effects::{LOCK, PLAIN, at_the_lock};
use crate::{helpers::record, modes::league::quads_and_a_single, support::Tester};

fn round() -> Value {
    json!({"mode": "league", "boards": [quads_and_a_single(5, LOCK as u32), {}], "until": 3000})
}

fn sounds(tester: &Tester) -> Vec<Sound> {
    let messages = tester.world().resource::<Messages<AudioEvent>>();
    messages.get_cursor().read(messages).map(|event| event.sound).collect()
}

#[test]
fn the_hud_has_the_chain_and_the_rates_and_a_charge_is_heard() {
    let mut tester = Tester::open(Tester::folder_with(""), Opening::Watch(record(round())));
    tester.wait(405);
    assert!(tester.shows("×3") && tester.shows("VS") && tester.shows("APP"));
    tester.frame(10);
    assert!(tester.shows("×4") && sounds(&tester).contains(&Sound::SurgeCharged { rows: 4 }));
}

#[test]
fn a_beginner_is_shown_the_chain_but_no_rates() {
    let mut tester = Tester::open(Tester::folder_with("play.experience = 'new'"), Opening::Watch(record(round())));
    tester.wait(450);
    assert!(tester.shows("×4") && !tester.shows("VS") && !tester.shows("APP"));
}

#[test]
fn a_surge_that_breaks_is_named_and_heard_and_its_three_attacks_fly_in_turn() {
    let (mut tester, particles) = at_the_lock(round(), PLAIN);
    assert!(sounds(&tester).contains(&Sound::Surge));
    let mut calls = tester.world_mut().query::<&CallOut>();
    let first = calls.iter(tester.world()).find_map(|call| call.lines.first());
    assert!(matches!(first, Some(CallLine::Words(words, _)) if words == "SURGE 4"), "{first:?}");

    let mut numbers: Vec<_> =
        particles.iter().filter(|particle| matches!(particle.shape, EffectShape::Number(_))).collect();
    numbers.sort_by(|one, other| one.delay.total_cmp(&other.delay));
    assert_eq!(Vec::from_iter(numbers.iter().take(3).map(|number| number.shape)), [1, 1, 2].map(EffectShape::Number));
}
