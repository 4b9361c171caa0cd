//! The database of players, games and scores. `docs/data.md` describes it.

mod autosave;
mod database;
mod games;
mod import;
mod learning;
mod locks;
mod players;
mod scores;
pub mod settings;
pub mod worker;

pub use autosave::{Job, Store};
pub use database::{Database, StoreError};
pub use games::{GameId, NewGame, Progress, Save, SavedGame};
pub use import::{MAX_IMPORT_BYTES, parse_score_lines};
pub use locks::SaveLock;
pub use players::Totals;
pub use scores::{Entry, ScoreTable};
