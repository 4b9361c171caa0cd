//! A name as it goes over the network.

use serde::{Deserialize, Serialize};

use crate::text::{name::one_line, player::Player};

/// One harmless line. The empty name is Anonymous, and so is one in which nothing can be seen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct SafeName(String);

impl SafeName {
    /// None for Anonymous.
    pub fn get(&self) -> Option<&str> {
        Some(self.0.as_str()).filter(|name| !name.is_empty())
    }

    /// This name, with a number after it if that is needed to tell it from the others.
    pub(super) fn apart_from(&self, is_taken: impl Fn(&Self) -> bool) -> Self {
        let stem: String = self.0.chars().take(Player::MAX_CHARS - " 99".len()).collect();
        let mut tries = [self.clone()].into_iter().chain((2..100).map(|number| Self::from(format!("{stem} {number}"))));
        tries.find(|name| self.0.is_empty() || !is_taken(name)).unwrap_or_default()
    }
}

impl From<&str> for SafeName {
    fn from(text: &str) -> Self {
        let start: String = text.trim().chars().take(Player::MAX_CHARS).collect();
        Self(one_line(&start))
    }
}

impl From<String> for SafeName {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}
