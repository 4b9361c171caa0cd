//! The job that copies a text, since the clipboard can keep a caller waiting for seconds.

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
