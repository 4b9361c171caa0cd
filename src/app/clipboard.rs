//! Jobs that copy and paste, since either can wait seconds for another program.

use super::jobs::{Job, JobOutput, Pool};
use crate::platform::{Clipboard, ClipboardError};

/// Puts a text on the clipboard.
pub struct CopyText {
    pub clipboard: Clipboard,
    pub text: String,
}

impl Job for CopyText {
    type Output = Result<(), ClipboardError>;
    const POOL: Pool = Pool::Io;

    fn run(self, output: &JobOutput<Self::Output>) {
        output.send(self.clipboard.set_text(self.text));
    }
}

/// Reads the clipboard. If it holds no text, the error is `ContentNotAvailable`.
pub struct PasteText {
    pub clipboard: Clipboard,
}

impl Job for PasteText {
    type Output = Result<String, ClipboardError>;
    const POOL: Pool = Pool::Io;

    fn run(self, output: &JobOutput<Self::Output>) {
        output.send(self.clipboard.text());
    }
}
