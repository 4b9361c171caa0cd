//! Writes to the terminal so that a player's text stays text.

use std::{
    fmt::Display,
    io::{self, Write},
};

use super::name::{is_command, one_line};

/// Spells out each character that is a command, and all of a text in which nothing can be seen.
pub fn harmless(text: &str) -> String {
    if !text.is_ascii() && one_line(text).is_empty() {
        return text.escape_default().collect();
    }
    text.chars().map(|c| if is_command(c) { c.escape_default().to_string() } else { c.into() }).collect()
}

/// The same JSON, with an escape for each character that is a command. JSON itself asks for that only below U+0020.
pub fn harmless_json(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        if c > '~' && is_command(c) {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

pub fn warn(message: impl Display) {
    writeln!(io::stderr(), "minowell: {}", harmless(&message.to_string())).ok();
}
