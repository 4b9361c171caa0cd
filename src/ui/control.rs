//! A node that the player can use, and the one way in which keys, pads and the mouse use it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Focus, Handler, highlight::Highlight, page::ShownPage};
use crate::{
    controls::Listening,
    game::{AudioEvent, Sound},
};

#[derive(Component, Clone, Default)]
#[require(Highlight)]
pub struct Control {
    /// The name by which the focus knows it. A control with no key is for the mouse alone.
    pub key: Option<String>,
    pub press: Option<Handler>,
    /// Takes left and right, as -1 and 1.
    pub adjust: Option<Handler<i32>>,
    /// Takes the pointer's place along the control, from 0 to 1.
    pub drag: Option<Handler<f32>>,
    /// Runs when a key or pad brings the focus here. The mouse only passes over.
    pub arrive: Option<Handler>,
}

impl Control {
    pub fn new(key: &str, press: impl Into<Handler>) -> Self {
        Self { key: Some(key.into()), ..Self::clickable(press) }
    }

    /// Takes the focus, and does nothing when it is pressed.
    pub fn focusable(key: &str) -> Self {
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

/// The controls on the page, and what it takes to use them.
#[derive(SystemParam)]
pub(super) struct PageControls<'w, 's> {
    nodes: Query<'w, 's, (&'static Control, &'static ComputedNode, &'static UiGlobalTransform)>,
    pub focus: ResMut<'w, Focus>,
    pub page: ResMut<'w, ShownPage>,
    pub listening: Res<'w, Listening>,
    pub commands: Commands<'w, 's>,
    sounds: MessageWriter<'w, AudioEvent>,
}

impl PageControls<'_, '_> {
    /// Every control, with where it is in pixels.
    pub fn all(&self) -> Vec<(Control, Rect)> {
        let placed = self.nodes.iter().filter(|_| !self.page.ignores_controls);
        placed
            .map(|(control, node, place)| (control.clone(), Rect::from_center_size(place.translation, node.size)))
            .collect()
    }

    /// Does something for the player, with its sound. The page is out of date until it has been declared again.
    pub fn act(&mut self, sound: Sound, handler: &Handler) {
        self.sound(sound);
        handler.call(&mut self.commands, ());
        self.page.has_acted = true;
    }

    pub fn move_focus(&mut self, key: &str) {
        self.sound(Sound::MenuMove);
        self.focus.move_to(key);
    }

    fn sound(&mut self, sound: Sound) {
        if *self.listening != Listening::Board {
            self.sounds.write(AudioEvent { board: None, sound });
        }
    }
}
