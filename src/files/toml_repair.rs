//! Turns what people type for TOML into TOML, where only one thing can be meant. No line changes its number.

use toml::Table;
use toml_parser::{Source, lexer::TokenKind};

/// After this many statements that cannot be read, the rest of a file is taken as one more.
const MAX_UNREADABLE: usize = 100;
/// What word processors and Chinese input methods put in place of TOML's own marks.
const LOOKALIKES: [(&str, char); 9] = [
    ("“”„＂", '"'),
    ("‘’", '\''),
    ("＝", '='),
    ("：", ':'),
    ("，", ','),
    ("［【", '['),
    ("］】", ']'),
    ("＃", '#'),
    ("\u{a0}\u{3000}\u{200b}\u{feff}\u{1a}", ' '),
];

/// A table's header, a key with its value, or a line with neither. It includes its line break.
pub struct Statement<'a> {
    pub typed: &'a str,
    /// The same as valid TOML, unless it is past repair.
    pub repaired: Option<String>,
}

pub fn statements(text: &str) -> Vec<Statement<'_>> {
    let mut rest = text;
    let mut statements = Vec::new();
    let mut unreadable = 0;
    while !rest.is_empty() {
        let whole = balanced_start(rest);
        let line = rest.split_inclusive('\n').next().unwrap_or(rest);
        let statement = match valid(with_literal_paths(whole)) {
            Some(repaired) => Statement { typed: whole, repaired: Some(repaired) },
            None if unreadable == MAX_UNREADABLE => Statement { typed: rest, repaired: None },
            None => Statement { typed: line, repaired: repaired_line(line) },
        };
        unreadable += usize::from(statement.repaired.is_none());
        rest = &rest[statement.typed.len()..];
        statements.push(statement);
    }
    statements
}

fn valid(statement: String) -> Option<String> {
    statement.parse::<Table>().is_ok().then_some(statement)
}

fn tokens(text: &str) -> impl Iterator<Item = (TokenKind, &str, usize)> {
    Source::new(text)
        .lex()
        .map(|token| (token.kind(), &text[token.span().start()..token.span().end()], token.span().end()))
}

/// The text up to the first line break that is outside all brackets and quotes.
fn balanced_start(text: &str) -> &str {
    let mut depth = 0;
    for (kind, _, end) in tokens(text) {
        match kind {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => depth += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => depth -= 1,
            TokenKind::Newline if depth <= 0 => return &text[..end],
            _ => {}
        }
    }
    text
}

/// Keeps the backslashes of Windows paths, which TOML takes for escapes: `"pieces\five.toml"` has no form feed.
fn with_literal_paths(statement: &str) -> String {
    let literal = |(kind, text, _): (TokenKind, &str, usize)| {
        if kind != TokenKind::BasicString || !text.contains('\\') {
            return text.into();
        }
        let is_escaped_rightly = text.parse::<toml::Value>().is_ok_and(|value| {
            !value.as_str().is_some_and(|text| text.contains(char::is_control)) || !text.split(' ').any(is_windows_path)
        });
        if is_escaped_rightly { text.into() } else { text.replace('\\', "\\\\").replace("\\\\\"", "\\\"") }
    };
    tokens(statement).map(literal).collect()
}

fn is_windows_path(word: &str) -> bool {
    let word = word.trim_matches(['"', '\\']);
    let extension = word.rsplit_once('.').map_or("", |(_, extension)| extension);
    let has_extension = (2..=4).contains(&extension.len()) && extension.chars().all(|c| c.is_ascii_alphabetic());
    word.get(1..3) == Some(":\\") || (word.contains('\\') && has_extension)
}

fn repaired_line(line: &str) -> Option<String> {
    let (content, line_break) = line.split_at(line.trim_end_matches(['\r', '\n']).len());
    let plain = |c| LOOKALIKES.iter().find(|(lookalikes, _)| lookalikes.contains(c)).map_or(c, |&(_, plain)| plain);
    let content: String = content.chars().map(plain).collect();
    if let Some(comment) = [";", "//", "```"].iter().find_map(|mark| content.trim_start().strip_prefix(mark)) {
        return valid(format!("#{comment}{line_break}"));
    }
    let comment = tokens(&content).find(|&(kind, ..)| kind == TokenKind::Comment).map_or("", |(_, text, _)| text);
    let code = content.strip_suffix(comment)?.trim();
    let code = if code.is_empty() || code.starts_with("[[") {
        code.into()
    } else if let Some(header) = code.strip_prefix('[') {
        format!("[{}]", repaired_key(header.strip_suffix(']')?)?)
    } else {
        let (key, value) = code.split_once('=').or_else(|| code.split_once(':'))?;
        format!("{} = {}", repaired_key(key)?, repaired_value(value.trim_end_matches([',', ';']))?)
    };
    valid(format!("{code} {comment}{line_break}"))
}

/// Quotes the parts of a key that need it, as a name in Chinese does.
fn repaired_key(key: &str) -> Option<String> {
    if toml_edit::Key::parse(key.trim()).is_ok() {
        return Some(key.trim().into());
    }
    let part = |part: &str| {
        let is_name = !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || " _-".contains(c));
        is_name.then(|| toml_edit::Key::new(part).to_string())
    };
    Some(key.split('.').map(str::trim).map(part).collect::<Option<Vec<_>>>()?.join("."))
}

/// Quotes words that stand bare, alone or in a list.
fn repaired_value(value: &str) -> Option<String> {
    let one = |value: &str| {
        let value = with_literal_paths(value.trim());
        if value.parse::<toml::Value>().is_ok() {
            return Some(value);
        }
        let is_bare = !value.is_empty() && !value.starts_with('\'') && !value.contains(['"', '[', ']', '{', '}', '=']);
        is_bare.then(|| toml::Value::String(value).to_string())
    };
    one(value).or_else(|| {
        let entries = value.trim().strip_prefix('[')?.strip_suffix(']')?.trim_end().split_terminator(',');
        Some(format!("[{}]", entries.map(one).collect::<Option<Vec<_>>>()?.join(", ")))
    })
}
