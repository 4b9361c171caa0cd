//! Names from any source, made into one harmless line.

use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{BidiClass, BidiControl, DefaultIgnorableCodePoint, GraphemeExtend},
};

/// More marks than this on one letter are no language's or flag's, and reach into the lines above and below.
const MOST_MARKS: usize = 6;
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

/// Whether a terminal would obey this character, or it breaks or reorders a line.
pub fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') || CodePointSetData::new::<BidiControl>().contains(c)
}

/// Whether the character draws nothing and is not a space.
fn is_invisible(c: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    const ANNOTATIONS: std::ops::RangeInclusive<char> = '\u{fff9}'..='\u{fffc}';
    c == BLANK_BRAILLE || ANNOTATIONS.contains(&c) || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

/// Whether the character sits on the one before it, as an accent does.
fn is_mark(c: char) -> bool {
    CodePointSetData::new::<GraphemeExtend>().contains(c) || c == '\u{200d}'
}

/// The name's visible letters, with single spaces between its words. It is empty if nothing of it can be seen.
pub fn one_line(name: &str) -> String {
    let printable: String = name
        .chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        // An invisible mark can shape its letter, as the joiners in emoji and in Persian do.
        .filter(|&c| !is_command(c) && (is_mark(c) || !is_invisible(c)))
        .collect();
    let words = printable.split(' ').map(|word| word.trim_start_matches(is_mark)).filter(|word| !word.is_empty());
    Vec::from_iter(words.map(with_few_marks)).join(" ")
}

fn with_few_marks(word: &str) -> String {
    let mut marks = 0;
    let is_kept = move |&c: &char| {
        marks = if is_mark(c) { marks + 1 } else { 0 };
        marks <= MOST_MARKS
    };
    word.chars().filter(is_kept).collect()
}

/// A stored name as it is shown. One with nothing visible is spelt out, so that its player can still be picked.
pub fn shown(name: &str) -> String {
    match one_line(name) {
        line if line.is_empty() => name.trim_matches(' ').escape_default().collect(),
        line => line,
    }
}

/// Keeps a name that runs from right to left from turning round the figures in its line, or beside it.
pub fn isolated(line: String) -> String {
    let classes = CodePointMapData::<BidiClass>::new();
    let turning = [BidiClass::RightToLeft, BidiClass::ArabicLetter, BidiClass::ArabicNumber];
    let turns = |c: char| turning.contains(&classes.get(c));
    if !line.chars().any(turns) {
        return line;
    }
    let mut isolated = String::from(LEFT_TO_RIGHT_MARK);
    let mut is_turned = false;
    for c in line.chars() {
        if is_turned && c.is_ascii_digit() {
            isolated.push(LEFT_TO_RIGHT_MARK);
            is_turned = false;
        }
        is_turned |= turns(c);
        isolated.push(c);
    }
    isolated.push(LEFT_TO_RIGHT_MARK);
    isolated
}

/// One of a list of names, with a number if others in the list are the same: the second "Bot" is "Bot (2)".
pub fn numbered(names: &[String], index: usize) -> String {
    let name = &names[index];
    let count = |names: &[String]| names.iter().filter(|other| *other == name).count();
    if count(names) == 1 { name.clone() } else { format!("{name} ({})", count(&names[..=index])) }
}
