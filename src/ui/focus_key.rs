//! The name by which the focus knows a control.

use std::fmt;

/// Names one control of a page, and lasts while the page is declared again. It is never shown, and is no translation key.
///
/// A lone control is `"start"`, a row of a list is `("save", index)`, and one for a thing with an id is
/// [`FocusKey::named`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct FocusKey {
    group: String,
    member: Member,
}

/// Which control of its group a key means.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
enum Member {
    #[default]
    Only,
    Index(usize),
    Id(String),
}

impl FocusKey {
    /// The control of `group` that stands for the thing with this id, such as a mode or a lesson.
    pub fn named(group: &str, id: &str) -> Self {
        Self { group: group.into(), member: Member::Id(id.into()) }
    }

    /// The control's place in its list, if it is one of `group`.
    pub fn index_in(&self, group: &str) -> Option<usize> {
        match self.member {
            Member::Index(index) if self.group == group => Some(index),
            _ => None,
        }
    }
}

impl From<&str> for FocusKey {
    fn from(name: &str) -> Self {
        Self { group: name.into(), member: Member::Only }
    }
}

impl From<(&str, usize)> for FocusKey {
    fn from((group, index): (&str, usize)) -> Self {
        Self { group: group.into(), member: Member::Index(index) }
    }
}

impl From<&FocusKey> for FocusKey {
    fn from(key: &FocusKey) -> Self {
        key.clone()
    }
}

impl PartialEq<str> for FocusKey {
    fn eq(&self, name: &str) -> bool {
        self.member == Member::Only && self.group == name
    }
}

/// As an inspector and the tests show it: `start`, `save-0` or `bind-hold`.
impl fmt::Display for FocusKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.member {
            Member::Only => write!(formatter, "{}", self.group),
            Member::Index(index) => write!(formatter, "{}-{index}", self.group),
            Member::Id(id) => write!(formatter, "{}-{id}", self.group),
        }
    }
}
