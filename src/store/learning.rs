//! Each player's finished lessons and finesse faults.

use std::collections::BTreeSet;

use rusqlite::params;

use super::{Database, error::Result};
use crate::{
    coach::{FinesseCount, FinesseCounts},
    text::player::Player,
};

impl Database {
    pub fn lessons_done(&self, player: &Player) -> Result<BTreeSet<String>> {
        let lessons = self.rows("SELECT lesson FROM lessons_done WHERE player = ?", [player], |row| row.get(0))?;
        Ok(lessons.into_iter().collect())
    }

    pub fn finish_lesson(&self, player: &Player, lesson: &str) -> Result<()> {
        self.ensure_player(player)?;
        self.sql.execute("INSERT OR IGNORE INTO lessons_done VALUES (?, ?)", params![player, lesson])?;
        Ok(())
    }

    pub fn finesse(&self, player: &Player) -> Result<FinesseCounts> {
        let query = "SELECT placement, tries, faults FROM finesse WHERE player = ?";
        let rows = self
            .rows(query, [player], |row| Ok((row.get(0)?, FinesseCount { tries: row.get(1)?, faults: row.get(2)? })))?;
        Ok(rows.into_iter().collect())
    }

    pub fn add_finesse(&self, player: &Player, counts: &FinesseCounts) -> Result<()> {
        let query = "INSERT INTO finesse VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET tries = tries + ?3, faults = faults + ?4";
        let writing = self.writing()?;
        self.ensure_player(player)?;
        for (placement, count) in counts {
            self.sql.prepare_cached(query)?.execute(params![player, placement, count.tries, count.faults])?;
        }
        Ok(writing.commit()?)
    }
}
