//! What the player means, frame by frame.

use bevy::prelude::*;

use super::{Nav, Source};
use crate::{
    rules::{BoardIndex, Input},
    store::settings::Command,
};

/// The kind of input that the screen on top takes.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Listening {
    #[default]
    Menu,
    Board,
    /// A key or button to bind.
    Binding,
    /// A menu in which keys type.
    Text,
}

/// This frame's intents, in order. They are not messages, because those would also reach a game that starts in
/// the next frame.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Intents(Vec<Intent>);

impl Intents {
    /// The presses and releases for one board, up to any pause.
    pub fn inputs(&self, board: BoardIndex) -> Vec<Input> {
        let before_pause = self.iter().take_while(|intent| !intent.pauses());
        let own = |intent: &Intent| match intent {
            Intent::Play(whose, input) if *whose == board => Some(input.clone()),
            _ => None,
        };
        before_pause.filter_map(own).collect()
    }
}

impl Intent {
    pub fn pauses(&self) -> bool {
        matches!(self, Self::Interrupted | Self::Command(Command::Pause))
    }
}

/// What a press or a release means on the screen that is showing.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Menu(Nav),
    /// The press of a command that is not an action.
    Command(Command),
    Play(BoardIndex, Input),
    Bind(Source),
    Edit(Edit),
    /// The window lost the focus, or a pad in use was unplugged.
    Interrupted,
}

/// A change to a text field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Insert(String),
    /// Text that the input method (IME) has not committed yet.
    Compose(String),
    Erase,
}
