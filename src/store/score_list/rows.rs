//! Cuts a list of scores into rows. A row is a line, unless a quoted cell goes on past the line's end.

/// What may stand before and after a quoted cell.
pub(super) const SEPARATORS: [char; 6] = [':', '：', '\t', ';', ',', '='];
/// The longest row, in bytes.
const MAX_ROW: usize = 1000;

pub(super) struct Row {
    /// The number of its first line, from 1.
    pub number: usize,
    /// A line break inside a cell has become a space.
    pub text: String,
    /// Why it cannot be read, whatever it says.
    pub fault: Option<String>,
}

/// The rows that have more than punctuation. The lines of `text` end in `\n`.
pub(super) fn rows(text: &str) -> impl Iterator<Item = Row> {
    // Files that were joined carry a byte-order mark at each seam, and DOS files end in Ctrl-Z.
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}');
    let mut lines = text.split('\n').map(move |line| line.trim_matches(is_padding)).zip(1..);
    let all = std::iter::from_fn(move || {
        let (line, number) = lines.next()?;
        if line.len() > MAX_ROW {
            return Some(Row { number, text: line.into(), fault: Some(format!("a line has at most {MAX_ROW} bytes")) });
        }
        let mut text = line.to_owned();
        let mut later = lines.clone();
        let mut hides_a_score = false;
        while ends_inside_quotes(&text) {
            let Some((next, _)) = later.next().filter(|(next, _)| text.len() + next.len() < MAX_ROW) else {
                let fault = "it opens a quote that is never closed";
                return Some(Row { number, text: line.into(), fault: Some(fault.into()) });
            };
            hides_a_score |= ends_in_a_score(&text);
            text = format!("{text} {next}");
        }
        lines = later;
        let fault = hides_a_score.then(|| "it could be one quoted name or several lines: mend the quotes".into());
        Some(Row { number, text, fault })
    });
    all.filter(|row| row.text.contains(|c: char| c.is_alphanumeric() || c.is_control()))
}

/// As in CSV, a quote opens only at the start of a cell, and two in a row stand for one.
fn ends_inside_quotes(text: &str) -> bool {
    let mut is_inside = false;
    let mut is_cell_start = true;
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        if c == '"' && is_inside {
            is_inside = chars.next_if_eq(&'"').is_some();
        } else if c == '"' && is_cell_start {
            is_inside = true;
        }
        is_cell_start = SEPARATORS.contains(&c) || (is_cell_start && c == ' ');
    }
    is_inside
}

fn ends_in_a_score(text: &str) -> bool {
    let before = text.trim_end_matches(|c: char| c.is_ascii_digit());
    before.len() < text.len() && before.trim_end_matches(' ').ends_with(SEPARATORS)
}
