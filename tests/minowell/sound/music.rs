//! The music and the cues of the whole game, played by its keys.

use bevy::prelude::*;
use minowell::{
    audio::{
        cues::Cue,
        music::{GAME_PIECES, MENU_PIECE, Music},
    },
    play,
};

use crate::support::{Desk, FRAME};

fn music(desk: &Desk) -> Music {
    *desk.world().resource()
}

#[test]
fn games_take_the_pieces_in_turn_with_the_menu_piece_between() {
    assert_eq!(music(&Desk::new()).piece, MENU_PIECE);
    let mut desk = Desk::playing("marathon");
    desk.tap(KeyCode::KeyR);
    assert_eq!(music(&desk).piece, GAME_PIECES[0]);
    desk.lose();
    assert_eq!(music(&desk).piece, MENU_PIECE);
    play::retry(desk.world_mut());
    desk.frame(FRAME);
    assert_eq!(music(&desk).piece, GAME_PIECES[1]);
}

#[test]
fn the_music_tightens_when_the_stack_is_high_and_eases_in_a_pause() {
    let mut desk = Desk::playing("marathon");
    let calm = music(&desk);
    while !music(&desk).is_tense {
        assert!(!desk.stage().is_over());
        desk.tap(KeyCode::Space);
    }
    assert!(desk.pieces() > 6);
    desk.tap(KeyCode::Escape);
    assert!(!music(&desk).is_tense && music(&desk).volume < calm.volume);
}

#[test]
fn a_key_is_heard_in_the_frame_that_it_arrives() {
    let mut desk = Desk::playing("marathon");
    desk.world_mut().resource_mut::<Messages<Cue>>().clear();
    desk.tap(KeyCode::Space);
    let heard: Vec<_> = desk.world_mut().resource_mut::<Messages<Cue>>().drain().map(|cue| cue.file).collect();
    assert_eq!(heard, ["hard-drop", "fix"]);
}
