//! Which keys and pad buttons give which commands.

use std::{collections::BTreeMap, fmt, marker::PhantomData};

use bevy::input::keyboard::KeyCode;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{KeyPosition, PadInput};
use crate::rules::Action;

/// Anything that can be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Command {
    Act(Action),
    Pause,
    Retry,
    SaveAndQuit,
    Mute,
    Undo,
    Redo,
    Hint,
}

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        let others = [Self::Pause, Self::Retry, Self::SaveAndQuit, Self::Mute, Self::Undo, Self::Redo, Self::Hint];
        Action::ALL.iter().copied().map(Self::Act).chain(others)
    }

    /// Whether one key for both would be a mistake. No board has both items and the aids of practice.
    pub fn clashes_with(self, other: Self) -> bool {
        let is_item = |command| matches!(command, Self::Act(action) if action.slot().is_some());
        let is_aid = |command| matches!(command, Self::Undo | Self::Redo | Self::Hint);
        self != other && !(is_item(self) && is_aid(other)) && !(is_aid(self) && is_item(other))
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Act(action) => action.word(),
            Self::Pause => "pause",
            Self::Retry => "retry",
            Self::SaveAndQuit => "save_and_quit",
            Self::Mute => "mute",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Hint => "hint",
        }
    }
}

/// A key or a button.
pub trait Bindable: Copy + PartialEq {
    /// Pauses whatever the bindings say, so that the menus are always within reach.
    const ALWAYS_PAUSES: Self;
}

impl Bindable for KeyPosition {
    const ALWAYS_PAUSES: Self = Self(KeyCode::Escape);
}

impl Bindable for PadInput {
    const ALWAYS_PAUSES: Self = Self::Start;
}

/// The keys, or the buttons, of each command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings<B>(BTreeMap<Command, Vec<B>>);

impl<B: Bindable> Bindings<B> {
    /// The most that the controls screen binds to one command. A further one replaces the oldest.
    pub(super) const MOST: usize = 3;

    pub fn of(&self, command: Command) -> Vec<B> {
        let bound = self.0.get(&command).into_iter().flatten().copied().filter(|&bound| bound != B::ALWAYS_PAUSES);
        (command == Command::Pause).then_some(B::ALWAYS_PAUSES).into_iter().chain(bound).collect()
    }

    pub fn commands(&self, pressed: B) -> Vec<Command> {
        let mut commands: Vec<_> = Command::all().filter(|&command| self.of(command).contains(&pressed)).collect();
        // A settings file that does not name `target` may have given its default key to another command.
        if commands.len() > 1 {
            commands.retain(|&command| command != Command::Act(Action::Target));
        }
        commands
    }

    /// Binds `pressed` to the command, or unbinds it if it was bound.
    pub fn toggle(&mut self, command: Command, pressed: B) {
        if self.of(command).contains(&pressed) { self.unbind(command, pressed) } else { self.bind(command, pressed) }
    }

    /// Binds `pressed` to the command, and takes it from each command that it would clash with.
    pub fn bind(&mut self, command: Command, pressed: B) {
        for other in Command::all().filter(|&other| command.clashes_with(other)) {
            self.unbind(other, pressed);
        }
        let most = Self::MOST - usize::from(command == Command::Pause);
        let bound = self.0.entry(command).or_default();
        if !bound.contains(&pressed) {
            bound.push(pressed);
            bound.drain(..bound.len().saturating_sub(most));
        }
    }

    pub fn unbind(&mut self, command: Command, pressed: B) {
        if let Some(bound) = self.0.get_mut(&command) {
            bound.retain(|&other| other != pressed);
        }
    }

    pub fn clear(&mut self, command: Command) {
        self.0.insert(command, Vec::new());
    }

    /// One list for each command, in the order of [`Command::all`].
    pub(super) fn from_lists<T: Copy, const N: usize>(lists: [&[T]; N], wrap: fn(T) -> B) -> Self {
        Self(Command::all().zip(lists.map(|list| list.iter().copied().map(wrap).collect())).collect())
    }
}

impl<B: Serialize> Serialize for Bindings<B> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(command, bound)| (command.word(), bound)))
    }
}

/// Passes over commands that it does not know, as the rest of the settings do.
impl<'de, B: Deserialize<'de>> Deserialize<'de> for Bindings<B> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor<B>(PhantomData<B>);

        impl<'de, B: Deserialize<'de>> de::Visitor<'de> for Visitor<B> {
            type Value = Bindings<B>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a table of commands")
            }

            fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                let mut bindings = BTreeMap::new();
                while let Some(word) = map.next_key::<String>()? {
                    if let Some(command) = Command::all().find(|command| command.word() == word) {
                        bindings.insert(command, map.next_value()?);
                    } else {
                        map.next_value::<de::IgnoredAny>()?;
                    }
                }
                Ok(Bindings(bindings))
            }
        }

        deserializer.deserialize_map(Visitor(PhantomData))
    }
}
