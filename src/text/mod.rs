//! Translations, and numbers, times and names as they are shown.

mod drivers;
pub mod figures;
pub mod locale;
pub mod name;
pub mod player;
mod teams;
pub mod terminal;
pub mod width;
