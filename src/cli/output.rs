//! Prints results and messages, so that a player's text stays text and a closed pipe is no panic.

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::text::terminal::{harmless, harmless_json};

pub fn line(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

pub fn json(value: &impl Serialize) -> io::Result<()> {
    json_text(&serde_json::to_string(value)?)
}

pub fn json_text(json: &str) -> io::Result<()> {
    line(harmless_json(json))
}

pub fn table<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> io::Result<()> {
    let rows: Vec<_> =
        std::iter::once(header.map(String::from)).chain(rows.map(|row| row.map(|cell| harmless(&cell)))).collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let mut out = BufWriter::new(io::stdout().lock());
    for row in rows {
        let padded = row.iter().zip(widths).map(|(cell, width)| cell.clone() + &" ".repeat(width - cell.width() + 2));
        writeln!(out, "{}", padded.collect::<String>().trim_end())?;
    }
    out.flush()
}

/// Keeps a spreadsheet from taking a cell for a formula.
pub fn spreadsheet_text(text: &str) -> String {
    let text = harmless(text);
    if text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) { format!("'{text}") } else { text }
}
