//! Fumen codes to and from the system's clipboard. Both ways can block, so background tasks call them.

use crate::{
    controls::Clipboard,
    record::fumen::{self, FumenError, FumenPage},
};

/// Gives the key of the words that say how it went.
pub(super) fn copy(clipboard: &Clipboard, code: String) -> &'static str {
    if clipboard.set_text(code).is_ok() { "fumen-copied" } else { "fumen-no-clipboard" }
}

/// Gives at least one page. The error is the key of the words that say what is wrong.
pub(super) fn paste(clipboard: &Clipboard) -> Result<Vec<FumenPage>, &'static str> {
    match clipboard.text().map(|text| fumen::read_pages(&text)) {
        Ok(Ok(pages)) => Ok(pages),
        Ok(Err(FumenError::NoCode)) | Err(arboard::Error::ContentNotAvailable) => Err("fumen-no-code"),
        Ok(Err(FumenError::TooLarge)) => Err("fumen-too-large"),
        Ok(Err(FumenError::CutShort(_))) => Err("fumen-cut-short"),
        Ok(Err(_)) => Err("fumen-damaged"),
        Err(_) => Err("fumen-no-clipboard"),
    }
}
