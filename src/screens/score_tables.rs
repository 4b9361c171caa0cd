//! The choice among the stored score tables, for the screens that show one.

use crate::{
    files::modes::Catalogue,
    store::{Database, ScoreTable, StoreError, settings::Settings},
    ui::{Ui, stepped},
};

/// What a query needs in order to list the tables and to pick one.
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
    /// The choice of the table at a place in the list. With none wanted, it is that of the mode last played.
    pub fn new(wanted: Option<usize>, catalogue: &Catalogue, settings: &Settings) -> Self {
        Self { wanted, catalogue: catalogue.clone(), last_played: settings.play().mode.clone() }
    }

    /// Reads the tables that `keep` accepts.
    pub fn read(&self, database: &Database, keep: impl Fn(&ScoreTable) -> bool) -> Result<Tables, StoreError> {
        let modes = &self.catalogue.modes;
        let mut all = database.tables()?;
        all.retain(keep);
        all.sort_by_key(|table| {
            let place = modes.iter().position(|mode| mode.id == table.mode);
            let has_other_rules = place.is_none_or(|place| *modes[place].rules != table.rules);
            (place.unwrap_or(usize::MAX), has_other_rules)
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

/// The name of a table's mode, with a note if the table is not for that mode's present rules.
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
