//! A node that the player can use, and the one way in which keys, pads and pointers use it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Focus, FocusKey, Handler, highlight::Highlight, page::ShownPage, scroll::Scrolling};
use crate::{
    controls::Listening,
    game::{AudioEvent, Sound},
};

/// What a node does when it is pressed, stepped or dragged.
#[derive(Component, Clone, Default)]
#[require(Highlight, Pickable)]
pub struct Control {
    /// The name by which the focus knows it. A control with no key is for pointers alone.
    pub key: Option<FocusKey>,
    pub press: Option<Handler>,
    /// Takes left and right, as -1 and 1.
    pub adjust: Option<Handler<i32>>,
    /// Takes the pointer's place along the control, from 0 to 1.
    pub drag: Option<Handler<f32>>,
    /// Runs when a key or pad brings the focus here. The mouse only passes over.
    pub arrive: Option<Handler>,
}

impl Control {
    pub fn new(key: impl Into<FocusKey>, press: impl Into<Handler>) -> Self {
        Self { key: Some(key.into()), ..Self::clickable(press) }
    }

    /// Takes the focus, and does nothing when it is pressed.
    pub fn focusable(key: impl Into<FocusKey>) -> Self {
        Self { key: Some(key.into()), ..default() }
    }

    pub fn clickable(press: impl Into<Handler>) -> Self {
        Self { press: Some(press.into()), ..default() }
    }

    pub fn draggable(drag: Handler<f32>) -> Self {
        Self { drag: Some(drag), ..default() }
    }

    pub fn on_adjust(self, adjust: Handler<i32>) -> Self {
        Self { adjust: Some(adjust), ..self }
    }

    pub fn on_arrival(self, arrive: impl Into<Handler>) -> Self {
        Self { arrive: Some(arrive.into()), ..self }
    }
}

/// A control, and where it lies in pixels of the screen.
#[derive(Clone)]
pub(super) struct PlacedControl {
    pub entity: Entity,
    pub control: Control,
    pub place: Rect,
}

/// The controls on the page, and what it takes to use them.
#[derive(SystemParam)]
pub(super) struct PageControls<'w, 's> {
    nodes: Query<'w, 's, (Entity, &'static Control, &'static ComputedNode, &'static UiGlobalTransform)>,
    pub scrolling: Scrolling<'w, 's>,
    pub focus: ResMut<'w, Focus>,
    pub page: ResMut<'w, ShownPage>,
    pub listening: Res<'w, Listening>,
    pub commands: Commands<'w, 's>,
    sounds: MessageWriter<'w, AudioEvent>,
}

impl PageControls<'_, '_> {
    /// Every control that can take the focus.
    pub fn focusable(&self) -> Vec<PlacedControl> {
        let placed = self.nodes.iter().filter_map(|(entity, ..)| self.get(entity));
        placed.filter(|placed| placed.control.key.is_some()).collect()
    }

    /// The control that an entity is, unless the page ignores its controls.
    pub fn get(&self, entity: Entity) -> Option<PlacedControl> {
        if self.page.ignores_controls {
            return None;
        }
        let (entity, control, node, transform) = self.nodes.get(entity).ok()?;
        let place = Rect::from_center_size(transform.translation, node.size);
        Some(PlacedControl { entity, control: control.clone(), place })
    }

    /// Does something for the player, with its sound. The page is out of date until it has been declared again.
    pub fn act(&mut self, sound: Sound, handler: &Handler) {
        self.sound(sound);
        handler.call(&mut self.commands, ());
        self.page.has_acted = true;
    }

    pub fn move_focus(&mut self, key: &FocusKey) {
        self.sound(Sound::MenuMove);
        self.focus.move_to(key);
    }

    fn sound(&mut self, sound: Sound) {
        if *self.listening != Listening::Board {
            self.sounds.write(AudioEvent { board: None, sound });
        }
    }
}
