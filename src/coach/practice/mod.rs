//! The practice board as plain data: its positions, their fumen pages, an edit, and the outlook for a perfect clear.

mod board;
mod edit;
mod outlook;

pub use board::PracticeBoard;
pub use edit::PositionEdit;
pub use outlook::{FindPerfectClear, PerfectOutlook};
