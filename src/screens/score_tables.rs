//! The choice among the stored score tables, for the screens that show one.

use crate::{
    files::modes::Catalogue,
    store::{Database, ScoreTable, StoreError, settings::Settings},
    ui::{Ui, stepped},
};

/// What a background task needs in order to list the tables and to pick one.
pub(super) struct TableChoice {
    wanted: Option<usize>,
    catalogue: Catalogue,
    last_played: String,
}

/// The stored tables in the order of the mode screen, and the one that is shown.
#[derive(Clone, Default)]
pub(super) struct Tables {
    pub all: Vec<ScoreTable>,
    chosen: usize,
}

impl TableChoice {
    /// With no table wanted, that of the mode last played is chosen.
    pub fn new(wanted: Option<usize>, catalogue: &Catalogue, settings: &Settings) -> Self {
        Self { wanted, catalogue: catalogue.clone(), last_played: settings.play.mode.clone() }
    }

    pub fn read(&self, database: &Database, keep: impl Fn(&ScoreTable) -> bool) -> Result<Tables, StoreError> {
        let (mut all, modes) = (database.tables()?, &self.catalogue.modes);
        all.retain(keep);
        all.sort_by_key(|table| {
            let place = modes.iter().position(|mode| mode.id == table.mode);
            (place.unwrap_or(usize::MAX), place.is_none_or(|place| *modes[place].rules != table.rules))
        });
        let chosen = self.wanted.or_else(|| all.iter().position(|table| table.mode == self.last_played));
        Ok(Tables { chosen: chosen.filter(|&index| index < all.len()).unwrap_or(0), all })
    }
}

impl Tables {
    pub fn chosen(&self) -> Option<&ScoreTable> {
        self.all.get(self.chosen)
    }

    /// The table that lies `by` steps from the wanted one, which may not have loaded yet.
    pub fn turned(&self, wanted: Option<usize>, by: i32) -> usize {
        stepped(wanted.unwrap_or(self.chosen), by, self.all.len().max(1))
    }
}

pub(super) fn table_name(ui: &Ui, table: &ScoreTable) -> String {
    let name = ui.mode_name(&table.mode);
    match ui.catalogue.find(&table.mode).map(|mode| &mode.rules) {
        Ok(rules) if [true, false].iter().any(|&hard_drop| rules.gentle(hard_drop) == table.rules) => {
            format!("{name} · {}", ui.text("gentle"))
        }
        Ok(rules) if **rules != table.rules => format!("{name} · {}", ui.text("other-rules")),
        _ => name,
    }
}
