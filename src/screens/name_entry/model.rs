//! The text that is being typed, what it is for, and what becomes of it.

use bevy::prelude::*;

use crate::{
    controls::Edit,
    online::Destination,
    screens::online::{JoinField, JoinForm},
    text::{name::one_line, player::Player},
};

/// What the text is for.
#[derive(Clone)]
pub(super) enum Purpose {
    NewPlayer,
    RenamePlayer(Player),
    /// The name of the mode on the custom game screen.
    RenameMode,
    /// The form holds the text, because it has two fields.
    JoinRoom(JoinForm),
}

/// A name, or a room's code and address, as far as it has been typed.
#[derive(Resource, Clone)]
pub struct NameEntry {
    pub(super) purpose: Purpose,
    pub(super) name: String,
    /// What the input method shows, and has not yet handed over.
    pub(super) composing: String,
    /// Whether the keyboard on screen types capitals.
    pub(super) is_capital: bool,
}

/// What a finished text asks for.
#[derive(Debug, PartialEq)]
pub enum Submission {
    /// The name is empty, or is the one that it was.
    NoChange,
    AddPlayer(Player),
    RenamePlayer {
        old: Player,
        new: Player,
    },
    RenameMode(String),
    JoinRoom(Destination),
}

impl NameEntry {
    pub fn for_new_player() -> Self {
        Self::new(Purpose::NewPlayer, "")
    }

    pub fn for_player(player: &Player) -> Self {
        Self::new(Purpose::RenamePlayer(player.clone()), player.as_str())
    }

    pub fn for_mode(name: &str) -> Self {
        Self::new(Purpose::RenameMode, name)
    }

    pub fn for_code() -> Self {
        Self::new(Purpose::JoinRoom(JoinForm::default()), "")
    }

    fn new(purpose: Purpose, name: &str) -> Self {
        Self { purpose, name: name.into(), composing: String::new(), is_capital: name.is_empty() }
    }

    pub(super) fn form(&self) -> Option<&JoinForm> {
        if let Purpose::JoinRoom(form) = &self.purpose { Some(form) } else { None }
    }

    /// Types or erases at the end of the text. A name takes as much as fits, and no control character.
    pub fn edit(&mut self, edit: &Edit) {
        match (edit, &mut self.purpose) {
            (Edit::Insert(typed), Purpose::JoinRoom(form)) => {
                form.insert(typed);
                self.composing.clear();
            }
            (Edit::Insert(typed), _) => {
                let room = Player::MAX_CHARS.saturating_sub(self.name.chars().count());
                self.name.extend(typed.chars().filter(|c| !c.is_control()).take(room));
                self.composing.clear();
            }
            (Edit::Compose(composing), _) => self.composing = composing.clone(),
            (Edit::Erase, Purpose::JoinRoom(form)) => form.erase(),
            (Edit::Erase, _) => {
                self.name.pop();
            }
        }
        self.is_capital = self.name.is_empty() || self.name.ends_with(' ');
    }

    /// Fills a room's form from a line of the clipboard.
    pub(super) fn paste(&mut self, line: &str) {
        if let Purpose::JoinRoom(form) = &mut self.purpose {
            form.paste(line);
        }
    }

    /// Picks the field of a room's form that gets what is typed.
    pub(super) fn choose_field(&mut self, field: JoinField) {
        if let Purpose::JoinRoom(form) = &mut self.purpose {
            form.field = field;
        }
    }

    /// What the text asks for. None if it cannot be used yet, and a room's form then marks the field at fault.
    pub fn submit(&mut self) -> Option<Submission> {
        let name = one_line(&self.name);
        let player = Player::named(&name).ok()?;
        Some(match &mut self.purpose {
            Purpose::JoinRoom(form) => Submission::JoinRoom(form.submit()?),
            Purpose::RenameMode if name.is_empty() => Submission::NoChange,
            Purpose::RenameMode => Submission::RenameMode(name),
            _ if player.is_anonymous() => Submission::NoChange,
            Purpose::RenamePlayer(old) if *old == player => Submission::NoChange,
            Purpose::RenamePlayer(old) => Submission::RenamePlayer { old: old.clone(), new: player },
            Purpose::NewPlayer => Submission::AddPlayer(player),
        })
    }
}
