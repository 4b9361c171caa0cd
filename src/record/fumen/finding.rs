//! Finds fumen codes in text as people copy it: from a URL, a sentence, a web page or a wrapped line.

use super::ROWS;

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// What starts a code of each version, after one letter, and the rows of its field.
const VERSIONS: [(&str, usize); 2] = [("115@", ROWS as usize), ("110@", 21)];
/// Fumen writes a `?` after this many digits, and again after each further [`LINE`], as places to wrap a code.
const FIRST_LINE: usize = 42;
const LINE: usize = 47;
/// A longer run of digits at the start of a line is not a word of a sentence.
const LONGEST_WORD: usize = 30;

/// All that could be one code. White space may end the code or only wrap it, so words after it are included.
pub(super) struct PossibleCode {
    pub rows: usize,
    pub digits: Vec<u8>,
    /// The numbers of digits after which the code may end and a sentence go on, in rising order.
    pub possible_ends: Vec<usize>,
    /// The character that ends the digits, if it stands in the middle of them and is no punctuation.
    pub stray: Option<char>,
    /// Whether it starts with `v`, `m` or `d`, as a code does and an e-mail address does not.
    pub has_view_letter: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum WhiteSpace {
    #[default]
    None,
    Space,
    LineBreak,
    BlankLine,
}

/// A character that is not white space, with the white space before it.
type Symbol = (WhiteSpace, char);

/// The candidates in the order in which they stand.
pub(super) fn candidates(text: &str) -> impl Iterator<Item = PossibleCode> + use<> {
    let symbols = symbols(text);
    (0..symbols.len()).filter_map(move |at| {
        let starts = |version: &str| symbols[at..].iter().take(version.len()).map(|&(_, c)| c).eq(version.chars());
        let (version, rows) = VERSIONS.into_iter().find(|(version, _)| starts(version))?;
        let has_view_letter = symbols[..at].last().is_some_and(|&(_, c)| "vmdVMD".contains(c));
        Some(candidate(&symbols[at + version.len()..], rows, has_view_letter))
    })
}

/// Undoes percent escapes, even those that were applied twice, and the backslashes of Markdown and JSON.
fn symbols(text: &str) -> Vec<Symbol> {
    let mut symbols = Vec::<Symbol>::new();
    let mut gap = WhiteSpace::None;
    for mut c in text.chars() {
        match symbols[..] {
            [.., (before, '%'), (_, high)] if let (Some(high), Some(low)) = (high.to_digit(16), c.to_digit(16)) => {
                symbols.truncate(symbols.len() - 2);
                gap = before;
                c = char::from((high * 16 + low) as u8);
            }
            [.., (before, '\\')] if matches!(c, '/' | '+' | '?' | '@') => {
                symbols.pop();
                gap = before;
            }
            _ => {}
        }
        match c {
            '\n' => gap = if gap < WhiteSpace::LineBreak { WhiteSpace::LineBreak } else { WhiteSpace::BlankLine },
            // Web pages put these invisible characters into long words, so that they can wrap.
            '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => {}
            _ if c.is_whitespace() => gap = gap.max(WhiteSpace::Space),
            _ => symbols.push((std::mem::take(&mut gap), c)),
        }
    }
    symbols
}

fn candidate(symbols: &[Symbol], rows: usize, has_view_letter: bool) -> PossibleCode {
    let mut found = PossibleCode { rows, digits: Vec::new(), possible_ends: Vec::new(), stray: None, has_view_letter };
    let mut is_in_sentence = false;
    for (at, &(gap, c)) in symbols.iter().enumerate() {
        let count = found.digits.len();
        if gap != WhiteSpace::None && !is_in_sentence {
            // Some run of later words would often happen to complete a code that is cut short.
            let is_after_filler = count % LINE == FIRST_LINE && symbols[at - 1].1 == '?';
            let is_word = starts_with_word(&symbols[at..]);
            is_in_sentence = is_word && !is_after_filler;
            let is_wrapped =
                gap == WhiteSpace::LineBreak && !is_word && (is_after_filler || is_long_run(&symbols[at..]));
            if !is_wrapped {
                found.possible_ends.push(count);
            }
        }
        match DIGITS.find(c) {
            Some(digit) => found.digits.push(digit as u8),
            None if c == '?' => {}
            None => {
                let is_inside = gap == WhiteSpace::None && symbols.get(at + 1).is_some_and(is_joined_digit);
                let is_punctuation = ".,:;()[]<>{}\"'`&#|*\\".contains(c);
                found.stray = (is_inside && !is_punctuation).then_some(c);
                break;
            }
        }
    }
    found
}

fn is_long_run(symbols: &[Symbol]) -> bool {
    symbols[1..].iter().take_while(|symbol| is_joined_digit(symbol)).nth(LONGEST_WORD).is_some()
}

/// Whether the first run of digits is all small letters, but for a capital at its start, as in a code it rarely is.
fn starts_with_word(symbols: &[Symbol]) -> bool {
    let rest = symbols[1..].iter().take_while(|symbol| is_joined_digit(symbol)).map(|&(_, c)| c).filter(|&c| c != '?');
    let mut rest = rest.peekable();
    symbols[0].1.is_ascii_alphabetic() && rest.peek().is_some() && rest.all(|c| c.is_ascii_lowercase())
}

fn is_joined_digit(&(gap, c): &Symbol) -> bool {
    gap == WhiteSpace::None && (DIGITS.contains(c) || c == '?')
}
