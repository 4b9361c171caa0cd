//! The practice board.

use bevy::prelude::*;
use minowell::{
    record::fumen::Diagram,
    rules::{GridPos, Letter},
    window::Opening,
};

use super::keys;
use crate::support::Desk;

/// With these pieces, and a row that lacks its four middle cells.
fn practice(queue: &str) -> Desk {
    let blocks = [0, 1, 2, 7, 8, 9].map(|x| (GridPos::new(x, 0), Letter::GARBAGE)).into();
    let diagram = Diagram { blocks, hold: None, queue: queue.chars().map(Letter::from).collect() };
    Desk::open(Desk::folder_with(""), Opening::Practice(vec![diagram.into()]))
}

fn pieces(desk: &Desk) -> String {
    let state = desk.sandbox().state;
    let falling = state.phase.piece().map(|piece| piece.letter);
    falling.into_iter().chain(state.dealer.previews().map(|dealt| dealt.letter)).map(char::from).collect()
}

#[test]
fn undo_and_redo_go_through_every_position_with_its_pieces() {
    let mut desk = practice("OI");
    let position = |desk: &Desk| (desk.sandbox_rows(), pieces(desk), desk.sandbox().state.hold.piece);
    let mut positions = vec![position(&desk)];
    // Enough to overflow the field, which then empties.
    for piece in 0..20 {
        if piece % 7 == 0 {
            desk.tap(KeyCode::KeyC);
        }
        desk.tap(KeyCode::Space);
        positions.push(position(&desk));
    }
    assert!(positions[1].0.is_empty(), "the I clears the row");
    for earlier in positions.iter().rev().skip(1) {
        desk.tap(KeyCode::KeyU);
        assert_eq!(position(&desk), *earlier);
    }
    desk.tap(KeyCode::KeyU);
    desk.assert_shows("nothing to undo");
    for later in &positions[1..] {
        desk.tap(KeyCode::KeyI);
        assert_eq!(position(&desk), *later);
    }
    desk.tap(KeyCode::KeyU);
    desk.tap(KeyCode::Space);
    desk.tap(KeyCode::KeyI);
    desk.assert_shows("nothing to redo");
}

#[test]
fn a_piece_falls_and_locks_by_itself_only_with_gravity_on_and_the_menu_shut() {
    let mut desk = practice("O");
    let row = |desk: &Desk| desk.sandbox().state.phase.piece().unwrap().origin.y;
    desk.wait(3000);
    assert_eq!(row(&desk), 19);
    desk.play_keys(keys("soft"));
    desk.wait(3000);
    assert_eq!((row(&desk), desk.sandbox().state.tally.pieces), (0, 0));

    desk.tap(KeyCode::Escape);
    desk.choose("practice-gravity");
    desk.wait(3000);
    assert_eq!(row(&desk), 19);
    desk.choose("practice-play");
    desk.wait(3100);
    assert_eq!(row(&desk), 16);
}

#[test]
fn a_hint_gives_the_keys_for_the_bots_placement() {
    let mut desk = practice("OI");
    desk.tap(KeyCode::KeyH);
    desk.assert_shows("hold");
    desk.tap(KeyCode::KeyC);
    desk.tap(KeyCode::KeyH);
    desk.assert_shows("drop");
    assert!(!desk.shows("hold"), "hold has been used");
}

#[test]
fn a_hint_for_a_piece_that_has_been_dropped_meanwhile_is_not_shown() {
    let mut desk = practice("OI");
    desk.set(KeyCode::KeyH, true);
    desk.tap(KeyCode::Space);
    assert_eq!(desk.sandbox().state.tally.pieces, 1);
    assert!(!desk.shows("drop"));
}

#[test]
fn a_pad_paints_cells_and_picks_a_queue_in_one_step_that_can_be_undone() {
    use GamepadButton::*;
    let mut desk = practice("O");
    let pad = desk.plug_pad();
    for button in [Start, DPadDown, DPadDown, South, South, DPadUp, DPadRight, North, RightTrigger, DPadUp, South] {
        desk.tap((pad, button));
    }
    desk.choose("queue-S queue-Z queue-S");
    desk.tap((pad, West));
    desk.tap((pad, East));
    assert_eq!(desk.sandbox_rows(), [".I........", "X.XXXXXXXX", ".XX....XXX"]);
    assert!(pieces(&desk).starts_with("SZ"));
    desk.tap((pad, West));
    assert_eq!(desk.sandbox_rows(), ["XXX....XXX"]);
}

#[test]
fn the_mouse_paints_and_the_keyboard_types_a_queue() {
    let mut desk = practice("O");
    desk.click_on("Set up");
    desk.frame(0);
    // The middle of the cell in column 5 and row 10, in a window of 1280 by 720.
    desk.click(Vec2::new(255.0, 362.0));
    desk.commit_text("t, t x jJ");
    desk.assert_shows("Type letters");
    desk.click_on("Done");
    assert!(desk.sandbox().blocks.contains(&(GridPos::new(5, 10), Letter::GARBAGE)), "{:?}", desk.sandbox_rows());
    assert!(pieces(&desk).starts_with("TTJJ"));
}

#[test]
fn the_board_is_as_it_was_left() {
    let mut desk = practice("O");
    desk.tap(KeyCode::Space);
    let left = (desk.sandbox_rows(), pieces(&desk));
    desk.tap(KeyCode::Escape);
    desk.tap(KeyCode::Escape);
    desk.choose("learn practice");
    assert_eq!((desk.sandbox_rows(), pieces(&desk)), left);
}

#[test]
fn a_field_with_blocks_where_the_piece_appears_is_shown_as_it_is() {
    let blocks: Vec<_> = (0..22).map(|y| (GridPos::new(4, y), Letter::GARBAGE)).collect();
    let diagram = Diagram { blocks: blocks.clone(), ..default() };
    let mut desk = Desk::open(Desk::folder_with(""), Opening::Practice(vec![diagram.into()]));
    desk.tap(KeyCode::Space);
    desk.wait(1000);
    assert_eq!(desk.sandbox().blocks, blocks);
    desk.assert_shows("no room to appear");
    desk.tap(KeyCode::KeyR);
    assert!(desk.sandbox().state.phase.piece().is_some() && !desk.shows("no room to appear"));
}
