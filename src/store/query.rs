//! A question for the database, or a change to it, as a value that a job can carry.

use super::{Database, StoreError};

/// Something to do with the database off the frame's thread. Its fields are plain owned data.
pub trait StoreQuery: Send + 'static {
    type Answer: Send + 'static;

    fn run(self, database: &Database) -> Result<Self::Answer, StoreError>;
}
