//! Writes to the terminal so that a player's text stays text.

use std::{
    fmt::Display,
    io::{self, Write},
};

/// Whether a terminal would obey this character, or it reorders a line.
pub fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Spells out each character that is a command.
pub fn harmless(text: &str) -> String {
    text.chars().map(|c| if is_command(c) { c.escape_default().to_string() } else { c.into() }).collect()
}

pub fn warn(message: impl Display) {
    writeln!(io::stderr(), "minowell: {}", harmless(&message.to_string())).ok();
}
