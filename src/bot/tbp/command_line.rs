//! Splits the command that starts a bot into its program and arguments. No shell runs it.

use crate::platform::files;

/// Longer commands are refused before any file is looked for.
const MAX_COMMAND_BYTES: usize = 4096;

/// The rules by which a command is split into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quoting {
    /// As a POSIX shell reads words.
    Shell,
    /// Only double quotes are special, since a path may hold backslashes, apostrophes and `#`.
    Windows,
}

impl Quoting {
    pub const NATIVE: Self = if cfg!(windows) { Self::Windows } else { Self::Shell };

    /// The words of a text. None if a quote is not closed.
    fn split(self, text: &str) -> Option<Vec<String>> {
        if self == Self::Shell {
            return shlex::split(text);
        }
        let mut words = Vec::new();
        let mut word = None::<String>;
        let mut is_quoted = false;
        for mark in text.chars() {
            if mark.is_whitespace() && !is_quoted {
                words.extend(word.take());
            } else {
                is_quoted ^= mark == '"';
                word.get_or_insert_default().extend((mark != '"').then_some(mark));
            }
        }
        words.extend(word);
        (!is_quoted).then_some(words)
    }
}

/// Splits a command into its program and arguments. A command that starts with the path of a file needs no quotes
/// around it, whatever that path holds.
pub fn split_command(command: &str, quoting: Quoting) -> Result<(String, Vec<String>), &'static str> {
    const OPEN_QUOTE: &str = "a quote is not closed";
    let command = command.trim();
    if command.len() > MAX_COMMAND_BYTES {
        return Err("the command is longer than 4096 bytes");
    }
    let is_file = |path: &str| files::metadata(path).is_ok_and(|found| found.is_file());
    let is_program = |path: &str| {
        let has_hidden_extension = quoting == Quoting::Windows && is_file(&format!("{path}.exe"));
        path.contains(['/', '\\']) && (is_file(path) || has_hidden_extension)
    };
    let word_ends = std::iter::once(command.len()).chain(command.rmatch_indices(' ').map(|(index, _)| index));
    if let Some((program, rest)) = word_ends.map(|end| command.split_at(end)).find(|(path, _)| is_program(path)) {
        return Ok((program.into(), quoting.split(rest).ok_or(OPEN_QUOTE)?));
    }
    let mut words = quoting.split(command).ok_or(OPEN_QUOTE)?.into_iter();
    Ok((words.next().ok_or("the command is empty")?, words.collect()))
}
