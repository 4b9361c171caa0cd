//! The keys that are down on a board, for one who watches it.

use bevy::prelude::*;

use super::{Hud, part};
use crate::{
    game::{ActionQueue, Clock, InputState},
    rules::{Action, Input, Ticks},
    theme::{Icon, colours},
    ui::{Element, row},
};

/// A tap stays lit this long, so that one shorter than a frame is seen.
const AFTERGLOW: Ticks = 80;
const KEY_SIZE: f32 = 28.0;

fn is_lit(world: &World, board: Entity, action: Action) -> bool {
    let (input, Clock(now)) = (part::<InputState>(world, board), part(world, board));
    let mut recent = part::<ActionQueue>(world, board)[..input.taken]
        .iter()
        .rev()
        .take_while(|timed| timed.tick + AFTERGLOW >= *now);
    input.is_down(action) || recent.any(|timed| timed.input == Input::Press(action))
}

impl Hud<'_> {
    pub fn keys(&self) -> Element {
        let board = self.entity;
        let keys = Action::ALL.iter().filter(|&&action| self.rules().allows(action)).map(|&action| {
            self.ui.canvas(
                Vec2::splat(KEY_SIZE),
                move |world| is_lit(world, board, action),
                move |painter, &is_lit| {
                    let (ground, ink) =
                        if is_lit { (colours::ACCENT, colours::WELL) } else { (colours::PANEL, colours::DIM) };
                    painter.rect(painter.area(), painter.size().x / 4.0, ground);
                    painter.icon(painter.area().inflate(-painter.size().x / 6.0), Icon::Action(action), ink);
                },
            )
        });
        row(4.0).flowing(4.0).children(keys)
    }
}
