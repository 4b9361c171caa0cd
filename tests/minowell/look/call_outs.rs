//! The words beside the field, and the banners in it.

use bevy::prelude::*;
use minowell::{
    theme::GLOW_MARGIN,
    view::{
        Well,
        banners::Banner,
        call_outs::{CallLine, CallOut},
    },
};
use serde_json::{Value, json};

use super::effects::{LOCK, PLAIN, at_the_lock, combo, record, t_spin_double};
use crate::support::Tester;

fn lines(tester: &mut Tester) -> Vec<CallLine> {
    tester.world_mut().query::<&CallOut>().iter(tester.world()).flat_map(|call| call.lines.clone()).collect()
}

fn said(record: Value) -> Vec<String> {
    let words = |line| match line {
        CallLine::Words(text, _) => text,
        CallLine::Badge { labels: [label, _], count, .. } => format!("{label} {count}"),
    };
    lines(&mut at_the_lock(record, PLAIN).0).into_iter().map(words).collect()
}

fn quads(mode: &str, level: u32) -> Value {
    let inputs = "0:cw 10:hard 20:cw 30:hard 40:cw 1210:hard";
    json!({"mode": mode, "level": level, "board": (["XXXXX.XXXX"; 13]), "queue": "III", "inputs": inputs, "until": 9000})
}

#[test]
fn a_call_out_names_the_deed_its_chains_and_the_points_where_they_count() {
    assert_eq!(said(t_spin_double()), ["T-SPIN", "DOUBLE"]);
    assert_eq!(said(combo(4, 150)), ["SINGLE", "COMBO 3"]);
    assert_eq!(said(quads("marathon", 1)), ["QUAD", "+1,300", "BACK TO BACK ×2", "COMBO 2", "LEVEL 2"]);
}

#[test]
fn a_cancel_is_said_under_the_clear_that_made_it() {
    let defender = json!({"board": (["XXXXX.XXXX"; 5]), "queue": "I", "inputs": "0:garbage=3 1:cw 1210:hard"});
    assert_eq!(said(json!({"boards": [defender, {}], "until": 3000})), ["QUAD", "CANCEL -3"]);
}

#[test]
fn the_word_grows_with_the_lines() {
    let sizes = [1, 2, 3, 4].map(|rows| {
        let board = [vec!["XXXXX.XXXX"; rows], vec!["X.XXXXXXXX"]].concat();
        match &lines(&mut at_the_lock(record(&board, "I", "0:cw 1210:hard"), PLAIN).0)[0] {
            CallLine::Words(_, style) => style.size,
            badge => panic!("{badge:?}"),
        }
    });
    assert!(sizes.is_sorted_by(|less, more| 1.15 * less < *more), "{sizes:?}");
}

#[test]
fn a_call_out_stands_beside_the_well_with_reduced_motion_too_and_then_goes() {
    let (mut tester, _) = at_the_lock(t_spin_double(), &format!("{PLAIN}reduced_motion = true"));
    let mut wells = tester.world_mut().query_filtered::<(&ComputedNode, &UiGlobalTransform), With<Well>>();
    let well_left = wells.single(tester.world()).map(|(node, place)| place.translation.x - node.size.x / 2.0).unwrap();
    let mut pictures = tester.world_mut().query_filtered::<(Entity, &UiGlobalTransform), With<ImageNode>>();
    let shown: Vec<_> = pictures.iter(tester.world()).map(|(picture, place)| (picture, place.translation.x)).collect();
    tester.wait(1900);
    let gone: Vec<_> = shown.into_iter().filter(|&(picture, _)| tester.world().get_entity(picture).is_err()).collect();
    assert!(gone.len() == 2 && gone.iter().all(|&(_, middle)| middle < well_left), "{gone:?}");
    assert_eq!(lines(&mut tester), []);
}

#[test]
fn a_call_out_lands_inside_the_window_however_many_boards_there_are() {
    let mut lefts = Vec::new();
    for (count, width) in [(2, 960), (4, 1100), (8, 1280), (8, 1400)] {
        let mut boards = vec![json!({}); count];
        boards[0] = t_spin_double();
        boards[0].as_object_mut().unwrap().retain(|key, _| key != "mode" && key != "until");
        let mut tester = super::watching(json!({"boards": boards, "until": 3000}), PLAIN);
        tester.resize(width, 720);
        tester.wait(LOCK);
        let mut pictures =
            tester.world_mut().query_filtered::<(&ComputedNode, &UiTransform, &UiGlobalTransform), With<ImageNode>>();
        for _ in 0..20 {
            tester.frame(8);
            let landing = pictures.iter(tester.world()).filter(|(_, own, _)| own.scale.x > 1.0);
            lefts.extend(landing.map(|(node, own, place)| {
                let glow = node.size.y * GLOW_MARGIN / (1.0 + 2.0 * GLOW_MARGIN);
                place.translation.x - (node.size.x / 2.0 - glow) * own.scale.x
            }));
        }
    }
    let least = lefts.into_iter().fold(f32::MAX, f32::min);
    assert!((-1.5..20.0).contains(&least), "the nearest line comes {least} pixels from the edge");
}

#[test]
fn a_perfect_clear_a_knock_out_and_a_win_raise_banners_that_go_again() {
    let buried = json!({"board": (["X.XXXXXXXX"; 15]), "inputs": "0:garbage=8 1210:hard"});
    let knocked_out = json!({"boards": [buried, {}], "until": 9000});
    let cases = [(combo(1, 0), 0), (record(&["XXX....XXX"], "I", "1210:hard"), 2), (knocked_out, 2)];
    for (record, words) in cases {
        let (mut tester, _) = at_the_lock(record, PLAIN);
        assert_eq!(tester.count::<Banner>(), words);
        tester.wait(1900);
        assert_eq!(tester.count::<Banner>(), 0);
    }
}

#[test]
fn the_countdown_ends_in_a_banner_that_is_soon_gone() {
    let mut tester = Tester::open(Tester::folder_with(""), Tester::game("sprint", false));
    let shown = [2800, 400, 700].map(|millis| {
        tester.wait(millis);
        tester.count::<Banner>()
    });
    assert_eq!(shown, [0, 1, 0]);
}
