//! Translations, and numbers, times and names as they are shown.

pub mod figures;
pub mod locale;
pub mod name;
pub mod player;
pub mod terminal;
pub mod width;
