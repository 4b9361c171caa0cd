//! How keys and pads use the page: its shortcuts, and the focused control.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    control::{PageControls, PlacedControl},
    directions,
};
use crate::{
    app::pace::Pace,
    controls::{Device, Intent, Intents, Listening, Nav, Trigger},
    game::Sound,
    store::settings::Command,
};

/// Acts on one press a frame, so that each finds the page as the one before left it. The others wait their turn.
pub(super) fn react_to_presses(
    mut intents: ResMut<Intents>,
    mut controls: PageControls,
    device: Res<Device>,
    mut pace: ResMut<Pace>,
    mut waiting: Local<VecDeque<Trigger>>,
) {
    let start_confirms = *controls.listening != Listening::Board && *device != Device::Keyboard;
    // A press that the page takes is spent: the one that ends a pause must not reach the game and begin another.
    intents.retain(|intent| {
        let trigger = match *intent {
            Intent::Menu(nav) => nav.into(),
            Intent::Command(command) if controls.page.shortcut(command.into()).is_some() => command.into(),
            Intent::Command(Command::Pause) if start_confirms => Nav::Confirm.into(),
            _ => return true,
        };
        waiting.push_back(trigger);
        false
    });
    let Some(trigger) = waiting.pop_front() else { return };
    if !waiting.is_empty() {
        pace.animate();
    }
    match (controls.page.shortcut(trigger), trigger) {
        (Some(handler), Trigger::Menu(Nav::Back)) => controls.act(Sound::MenuBack, &handler),
        (Some(handler), _) => controls.act(Sound::MenuSelect, &handler),
        (None, Trigger::Menu(nav)) => navigate(&mut controls, nav),
        (None, Trigger::Bound(_)) => {}
    }
}

/// Uses the focused control, or moves the focus on from it.
pub(super) fn navigate(controls: &mut PageControls, nav: Nav) {
    let direction = match nav {
        Nav::Left => Vec2::NEG_X,
        Nav::Right => Vec2::X,
        Nav::Up => Vec2::NEG_Y,
        Nav::Down => Vec2::Y,
        _ => Vec2::ZERO,
    };
    let mut others = controls.focusable();
    let index = others.iter().position(|other| other.control.key.as_ref() == Some(controls.focus.key()));
    let Some(focused) = index.map(|index| others.swap_remove(index)) else {
        controls.scrolling.step_plain_area(std::iter::empty(), direction.y);
        return;
    };
    controls.focus.hold();
    match (nav, &focused.control.press, &focused.control.adjust) {
        (Nav::Confirm, Some(press), _) => controls.act(Sound::MenuSelect, press),
        (Nav::Left, _, Some(adjust)) => controls.act(Sound::MenuMove, &adjust.given(-1)),
        (Nav::Right, _, Some(adjust)) => controls.act(Sound::MenuMove, &adjust.given(1)),
        _ if direction != Vec2::ZERO => move_on(controls, &focused, &others, direction),
        _ => {}
    }
}

/// Moves the focus in a direction. Words that lie unseen that way are scrolled to first, so a pad can read them all.
fn move_on(controls: &mut PageControls, focused: &PlacedControl, others: &[PlacedControl], direction: Vec2) {
    let next = directions::next_control(focused, others, direction);
    let ahead = next.filter(|next| (next.place.center().y - focused.place.center().y) * direction.y > 0.0);
    if controls.scrolling.step_towards(focused, ahead, direction.y) {
        return;
    }
    if ahead.is_none() && controls.scrolling.step_plain_area(others.iter().chain([focused]), direction.y) {
        return;
    }
    let Some(PlacedControl { control, .. }) = next else { return };
    if let Some(key) = &control.key {
        controls.move_focus(key);
    }
    if let Some(arrive) = &control.arrive {
        arrive.call(&mut controls.commands, ());
    }
}
