//! A player's name.

use serde::{Deserialize, Serialize};

/// The empty name is Anonymous, whom every language names in its own way.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Player(String);

impl Player {
    pub const MAX_CHARS: usize = 100;
    const ANONYMOUS: [&str; 2] = ["Anonymous", "无名氏"];

    pub fn named(name: &str) -> Result<Self, String> {
        let name = name.trim();
        if name.chars().nth(Self::MAX_CHARS).is_some() {
            return Err(format!("a name has at most {} characters", Self::MAX_CHARS));
        }
        let is_anonymous = Self::ANONYMOUS.iter().any(|anonymous| anonymous.eq_ignore_ascii_case(name));
        Ok(Self(if is_anonymous { String::new() } else { name.into() }))
    }

    pub fn is_anonymous(&self) -> bool {
        self.0.is_empty()
    }

    /// The name as it is stored.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name as the command line prints it.
    pub fn printed(&self) -> &str {
        if self.is_anonymous() { Self::ANONYMOUS[0] } else { &self.0 }
    }
}

impl TryFrom<String> for Player {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::named(&name)
    }
}
