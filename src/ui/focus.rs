//! Controls, and how keys and pads move among them and use them.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Screens, Trigger};
use crate::{
    controls::{Device, Intent, Intents, Listening, Nav},
    game::{AudioEvent, Sound},
    store::settings::Command,
};

pub type Handler = Arc<dyn Fn(&mut World) + Send + Sync>;

#[derive(Component, Clone, Default)]
pub struct Control {
    /// Names it from one build of a page to the next. Without one it is for the mouse alone.
    pub key: Option<String>,
    pub press: Option<Handler>,
    /// Takes left and right, as -1 and 1.
    pub adjust: Option<Arc<dyn Fn(&mut World, i32) + Send + Sync>>,
    /// Takes the pointer's place along it, from 0 to 1.
    pub drag: Option<Arc<dyn Fn(&mut World, f32) + Send + Sync>>,
    /// Runs when a key or pad brings the focus here. The mouse only passes over.
    pub arrive: Option<Handler>,
}

impl Control {
    pub fn clickable(press: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { press: Some(Arc::new(press)), ..default() }
    }

    pub fn new(key: &str, press: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { key: Some(key.into()), ..Self::clickable(press) }
    }

    pub fn on_adjust(self, adjust: impl Fn(&mut World, i32) + Send + Sync + 'static) -> Self {
        Self { adjust: Some(Arc::new(adjust)), ..self }
    }

    pub fn on_arrival(self, arrive: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { arrive: Some(Arc::new(arrive)), ..self }
    }
}

/// Every control on the page, with where it is in pixels.
pub(super) fn controls(world: &mut World) -> Vec<(Control, Rect)> {
    let mut nodes = world.query::<(&Control, &ComputedNode, &UiGlobalTransform)>();
    nodes
        .iter(world)
        .map(|(control, node, place)| (control.clone(), Rect::from_center_size(place.translation, node.size)))
        .collect()
}

/// Does something for the player, with its sound, and has the page built again.
pub(super) fn act(world: &mut World, sound: Sound, action: impl FnOnce(&mut World)) {
    if *world.resource::<Listening>() != Listening::Board {
        world.write_message(AudioEvent { board: None, sound });
    }
    action(world);
    world.resource_mut::<Screens>().rebuild();
}

/// Takes this frame's menu presses one at a time. Those that come after a change of screen are dropped,
/// because the player has not seen it yet.
pub(super) fn react_to_presses(world: &mut World) {
    let mut index = 0;
    while let Some(intent) = world.resource::<Intents>().get(index).cloned()
        && !world.resource::<Screens>().has_moved_on()
    {
        let screens = world.resource::<Screens>();
        let shortcut = match intent {
            Intent::Menu(nav) => screens.shortcut(Trigger::Menu(nav)),
            Intent::Command(command) => screens.shortcut(Trigger::Bound(command)),
            _ => None,
        };
        let is_menu = *world.resource::<Listening>() != Listening::Board;
        match (shortcut, &intent) {
            (Some(handler), _) => {
                // Spent: the pause that ends a pause must not reach the game and begin another.
                world.resource_mut::<Intents>().remove(index);
                let sound = if intent == Intent::Menu(Nav::Back) { Sound::MenuBack } else { Sound::MenuSelect };
                act(world, sound, |world| handler(world));
                continue;
            }
            (_, &Intent::Menu(nav)) => navigate(world, nav),
            (_, Intent::Command(Command::Pause)) if is_menu && *world.resource::<Device>() != Device::Keyboard => {
                world.resource_mut::<Intents>().remove(index);
                navigate(world, Nav::Confirm);
                continue;
            }
            (_, Intent::Bind(_) | Intent::Edit(_)) => {
                if let Some(listener) = screens.listener.clone() {
                    act(world, Sound::MenuMove, |world| listener(world, &intent));
                }
            }
            _ => {}
        }
        index += 1;
    }
}

pub(super) fn navigate(world: &mut World, nav: Nav) {
    let mut controls = controls(world);
    controls.retain(|(control, _)| control.key.is_some());
    let focus = world.resource::<Screens>().focus();
    let Some(index) = controls.iter().position(|(control, _)| control.key.as_deref() == focus) else { return };
    let (focused, from) = controls.swap_remove(index);
    let adjusts = focused.adjust.is_some();
    let direction = match (nav, focused.press, focused.adjust) {
        (Nav::Confirm, Some(press), _) => return act(world, Sound::MenuSelect, |world| press(world)),
        (Nav::Left, _, Some(adjust)) => return act(world, Sound::MenuMove, |world| adjust(world, -1)),
        (Nav::Right, _, Some(adjust)) => return act(world, Sound::MenuMove, |world| adjust(world, 1)),
        (Nav::Left, ..) => Vec2::NEG_X,
        (Nav::Right, ..) => Vec2::X,
        (Nav::Up, ..) => Vec2::NEG_Y,
        (Nav::Down, ..) => Vec2::Y,
        _ => return,
    };
    let nearest = |direction: Vec2, way: Way| {
        let placed = controls.iter().filter_map(|(control, to)| Some((remoteness(from, *to, direction)?, control)));
        placed.filter(|found| found.0.0 == way).min_by_key(|found| found.0).map(|found| found.1)
    };
    // Up and down are the only way off a control that takes left and right, so at its column's end they lead aside.
    let aside =
        [(direction, Way::Aslant), (Vec2::X, Way::Ahead), (Vec2::NEG_X, Way::Ahead)].into_iter().filter(|_| adjusts);
    let aside = aside.filter_map(|(direction, way)| nearest(direction, way)).find(|control| control.arrive.is_none());
    let next = nearest(direction, Way::Ahead)
        .or(aside)
        .or(nearest(direction, Way::Around))
        .or(nearest(direction, Way::Aslant));
    if let Some(Control { key: Some(key), arrive, .. }) = next {
        world.resource_mut::<Screens>().set_focus(key);
        act(world, Sound::MenuMove, |world| arrive.iter().for_each(|arrive| arrive(world)));
    }
}

/// How one control lies from another, for the focus that moves between them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Way {
    Ahead,
    /// Off one end of a column, and on at the other.
    Around,
    Aslant,
}

/// Of two that are as near, the left one is taken.
fn remoteness(from: Rect, to: Rect, direction: Vec2) -> Option<(Way, i32, i32)> {
    let (offset, reach) = (to.center() - from.center(), (from.size() + to.size()) / 2.0);
    let across = direction.perp().abs();
    let gap = offset.dot(direction) - reach.dot(direction.abs());
    let (is_ahead, aside) = (gap > -2.0, offset.dot(across).abs());
    let way = match (is_ahead, aside < reach.dot(across) - 2.0) {
        (true, true) => Way::Ahead,
        (true, false) => Way::Aslant,
        (false, true) if direction.x == 0.0 => Way::Around,
        (false, _) => return None,
    };
    Some((way, (gap * 8.0 + aside * if way == Way::Aslant { 8.0 } else { 0.1 }).round() as i32, to.min.x as i32))
}
