//! The database of players, games and scores. `docs/data.md` describes it.

mod changes;
mod database;
mod error;
mod games;
mod handle;
mod import;
mod imported_games;
mod inputs;
mod learning;
mod locks;
mod open_game;
mod players;
mod rescue;
mod reviews;
mod saver;
mod score_list;
mod scores;
pub mod settings;
mod training;
mod worker;

pub use changes::Change;
pub use database::Database;
pub use error::StoreError;
pub use games::{GameId, NewGame, Progress, Save, SavedGame};
pub use handle::{Job, Store, StoreStatus, plugin, saving_recovered};
pub use imported_games::{ImportedMatch, MatchId, StoredMatch};
pub use locks::SaveLock;
pub use players::Totals;
pub use reviews::StoredMistake;
pub use score_list::{MAX_IMPORT_BYTES, ScoreLine, parse_score_lines};
pub use scores::{Entry, ScoreTable};
pub use training::{MistakeId, Training, TrainingFigure};
