//! Fumen codes to and from the system's clipboard. Both ways can block, so background tasks call them.

use crate::{
    controls::Clipboard,
    record::fumen::{self, FumenError, FumenPage, WrittenBoard},
};

const COPIED: &str = "fumen-copied";

/// Gives the key of the words that say how it went.
pub(super) fn copy(clipboard: &Clipboard, code: String) -> &'static str {
    if clipboard.set_text(code).is_ok() { COPIED } else { "fumen-no-clipboard" }
}

/// Copies a game, and gives the key of the words that say how it went and whether the code holds all of it.
pub(super) fn copy_board(clipboard: &Clipboard, written: WrittenBoard) -> &'static str {
    match copy(clipboard, written.code) {
        COPIED if written.cropped_pages > 0 => "fumen-copied-cropped",
        key => key,
    }
}

/// Gives at least one page. The error is the key of the words that say what is wrong.
pub(super) fn paste(clipboard: &Clipboard) -> Result<Vec<FumenPage>, &'static str> {
    match clipboard.text().map(|text| fumen::read_pages(&text)) {
        Ok(Ok(pages)) => Ok(pages),
        Ok(Err(FumenError::NoCode)) | Err(crate::platform::ClipboardError::ContentNotAvailable) => Err("fumen-no-code"),
        Ok(Err(FumenError::TooLarge)) => Err("fumen-too-large"),
        Ok(Err(FumenError::TooManyPages)) => Err("fumen-too-many-pages"),
        Ok(Err(FumenError::QuizTooLong)) => Err("fumen-quiz-too-long"),
        Ok(Err(FumenError::CutShort(_))) => Err("fumen-cut-short"),
        Ok(Err(_)) => Err("fumen-damaged"),
        Err(_) => Err("fumen-no-clipboard"),
    }
}
