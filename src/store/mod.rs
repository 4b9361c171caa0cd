//! The database of players, games and scores. `docs/data.md` describes it.

mod analysis;
mod backup_thread;
mod backups;
mod changes;
mod common_queries;
mod connection;
mod database;
mod database_files;
mod error;
mod games;
mod goals;
mod handle;
mod history;
mod import;
mod imported_games;
mod inputs;
mod jobs;
mod learning;
mod locks;
mod open_game;
mod player_training;
mod players;
mod query;
mod recovery;
mod relocation;
mod rescue;
mod reviews;
mod saver;
mod score_list;
mod scores;
pub mod settings;
mod stats;
mod training;
mod worker;

pub use analysis::{Analysed, Scope};
pub use changes::{Change, PuzzleTry};
pub use common_queries::{ListPlayers, ReadRecord};
pub use database::Database;
pub use error::StoreError;
pub use games::{GameId, NewGame, Progress, Save, SavedGame};
pub use handle::{Job, Store, StoreStatus, plugin, saving_recovered};
pub use history::{Source, StoredGame};
pub use imported_games::{ImportedMatch, MatchId};
pub use jobs::{StoreJobs, StoreRefused};
pub use locks::SaveLock;
pub use player_training::{
    PassedLessons, PlayerTraining, ReadFinesseCounts, ReadPassedLessons, ReadTraining, TrainingLoaded, TrainingLog,
};
pub use players::Totals;
pub use query::StoreQuery;
pub use recovery::Mishap;
pub use relocation::with_database_moved;
pub use score_list::{MAX_IMPORT_BYTES, ScoreLine, parse_score_lines};
pub use scores::{Entry, Place, ScoreTable};
pub use stats::GameStats;
pub use training::{MistakeId, Training, TrainingFigure};
