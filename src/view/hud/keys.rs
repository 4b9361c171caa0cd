//! The keys that are down on a board, for one who watches it.

use bevy::prelude::*;

use super::Hud;
use crate::{
    game::{ActionQueue, Clock, InputState},
    rules::{Action, Input, Ticks, Timed},
    theme::{Icon, Look, colours},
    ui::{Element, row},
};

/// A tap stays lit this long, so that one shorter than a frame is seen.
const AFTERGLOW: Ticks = 80;
/// Taps further apart than this belong to different bursts.
const LONGEST_TAP_GAP: Ticks = 300;
/// A burst is looked for among this many of the latest inputs.
const INPUTS_SEARCHED: usize = 100;
const KEY_SIZE: f32 = 28.0;
const KEY_GAP: f32 = 4.0;

/// The picture of one key. Its child is the icon.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct KeyLight {
    board: Entity,
    action: Action,
}

impl Hud<'_> {
    /// A light for each action that the rules allow. They go on in further rows where they lack room.
    pub fn keys(&self) -> Element {
        let keys = self.allowed_actions().map(|action| {
            let key = row(0.0).size(KEY_SIZE, KEY_SIZE).centred().ground(self.ui.look.panel, KEY_SIZE / 4.0);
            let icon = self.ui.icon(Icon::Action(action), KEY_SIZE * 2.0 / 3.0, Color::WHITE);
            key.with(KeyLight { board: self.board.entity, action }).child(icon)
        });
        row(KEY_GAP).flowing(KEY_GAP).children(keys)
    }

    /// The height that [`Self::keys`] takes in a width.
    pub(super) fn keys_height(&self, width: f32) -> f32 {
        let in_a_row = ((width + KEY_GAP) / (KEY_SIZE + KEY_GAP)).max(1.0) as usize;
        self.allowed_actions().count().div_ceil(in_a_row) as f32 * (KEY_SIZE + KEY_GAP) - KEY_GAP
    }

    fn allowed_actions(&self) -> impl Iterator<Item = Action> {
        Action::ALL.iter().copied().filter(|&action| self.rules().allows(action))
    }
}

/// The rate of the latest burst of taps in one direction.
pub(super) fn taps_a_second(inputs: &[Timed]) -> Option<f32> {
    let tap =
        |timed: &Timed| if let Input::Press(action) = timed.input { Some((action.side()?, timed.tick)) } else { None };
    let taps: Vec<_> = inputs[inputs.len().saturating_sub(INPUTS_SEARCHED)..].iter().filter_map(tap).collect();
    let burst = taps
        .chunk_by(|a, b| a.0 == b.0 && b.1.saturating_sub(a.1) <= LONGEST_TAP_GAP)
        .rfind(|burst| burst.len() > 1)?;
    Some(1000.0 * (burst.len() - 1) as f32 / burst.last()?.1.checked_sub(burst[0].1).filter(|&ticks| ticks > 0)? as f32)
}

pub(super) fn light_keys(
    mut keys: Query<(&KeyLight, &Children, &mut BackgroundColor)>,
    mut icons: Query<&mut ImageNode>,
    boards: Query<(&InputState, &ActionQueue, &Clock)>,
    look: Res<Look>,
) {
    for (&KeyLight { board, action }, children, mut ground) in &mut keys {
        let Ok((input, queue, &Clock(now))) = boards.get(board) else { continue };
        let mut recent = queue[..input.taken].iter().rev().take_while(|timed| timed.tick + AFTERGLOW >= now);
        let is_lit = input.is_down(action) || recent.any(|timed| timed.input == Input::Press(action));
        ground.set_if_neq(BackgroundColor(if is_lit { look.accent } else { look.panel }));
        if let Ok(icon) = icons.get_mut(children[0]) {
            icon.map_unchanged(|icon| &mut icon.color).set_if_neq(if is_lit { colours::WELL } else { colours::DIM });
        }
    }
}
