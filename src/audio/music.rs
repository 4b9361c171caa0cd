//! Chooses the music from what the player is doing.

use bevy::prelude::*;
use kira::Decibels;

use super::Volumes;
use crate::{
    play::{Automatic, Session, Stage, Viewer},
    view::Danger,
};

pub const MENU_PIECE: &str = "still-water";
pub const GAME_PIECES: [&str; 2] = ["downstream", "undertow"];
const PAUSED: Decibels = Decibels(-9.0);

/// What should be playing now.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Music {
    /// Its name under `assets/music`.
    pub piece: &'static str,
    /// None is silence.
    pub volume: Option<Decibels>,
    /// Whether the piece's tension layer is heard.
    pub is_tense: bool,
}

impl Default for Music {
    fn default() -> Self {
        Self { piece: MENU_PIECE, volume: None, is_tense: false }
    }
}

/// Games take the pieces in turn. A retry keeps its piece going, for those who retry every few seconds.
pub(super) fn choose_music(
    session: Option<Res<Session>>,
    viewer: Option<Res<Viewer>>,
    in_danger: Query<(), (With<Danger>, Without<Automatic>)>,
    volumes: Res<Volumes>,
    mut turn: Local<usize>,
    mut music: ResMut<Music>,
) {
    let played = session.filter(|session| !session.stage.is_over());
    let is_paused = played.map(|session| session.stage == Stage::Paused).or(viewer.map(|viewer| !viewer.is_playing));
    let Some(is_paused) = is_paused else {
        *turn += usize::from(music.piece != MENU_PIECE);
        music.set_if_neq(Music { volume: volumes.music, ..default() });
        return;
    };
    music.set_if_neq(Music {
        piece: GAME_PIECES[*turn % GAME_PIECES.len()],
        volume: volumes.music.map(|volume| if is_paused { volume + PAUSED } else { volume }),
        is_tense: !is_paused && !in_danger.is_empty(),
    });
}
