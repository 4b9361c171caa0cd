//! Writes to the terminal so that a player's text stays text.

use std::{
    fmt::Display,
    io::{self, Write},
};

/// Spells out the characters that a terminal would obey or that reorder a line.
pub fn harmless(text: &str) -> String {
    let is_command = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if is_command(c) { c.escape_default().to_string() } else { c.into() }).collect()
}

pub fn warn(message: impl Display) {
    writeln!(io::stderr(), "minowell: {}", harmless(&message.to_string())).ok();
}
