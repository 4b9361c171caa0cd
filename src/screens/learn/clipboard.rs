//! Fumen codes to and from the system's clipboard. Both ways can block, so background tasks call them.

use crate::{
    controls::Clipboard,
    record::fumen::{self, Diagram, FumenError},
};

/// Gives the key of the words that say how it went.
pub(super) fn copy(clipboard: &Clipboard, code: String) -> &'static str {
    if clipboard.set_text(code).is_ok() { "fumen-copied" } else { "fumen-no-clipboard" }
}

/// The error is the key of the words that say what is wrong.
pub(super) fn paste(clipboard: &Clipboard) -> Result<Diagram, &'static str> {
    match clipboard.text().map(|text| fumen::read(&text)) {
        Ok(Ok(diagram)) => Ok(diagram),
        Ok(Err(FumenError::NoCode)) | Err(arboard::Error::ContentNotAvailable) => Err("fumen-no-code"),
        Ok(Err(FumenError::TooLarge)) => Err("fumen-too-large"),
        Ok(Err(FumenError::CutShort(_))) => Err("fumen-cut-short"),
        Ok(Err(_)) => Err("fumen-damaged"),
        Err(_) => Err("fumen-no-clipboard"),
    }
}
