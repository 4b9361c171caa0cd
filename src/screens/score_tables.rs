//! The choice among the stored score tables, for the screens that show one.

use bevy::prelude::*;

use crate::{
    files::modes::Catalogue,
    store::{ScoreTable, Store, settings::Settings},
    ui::{Ui, stepped},
};

/// The stored tables in the order of the mode screen, and the one that is shown.
#[derive(Default)]
pub(super) struct Tables {
    pub all: Vec<ScoreTable>,
    chosen: Option<usize>,
}

impl Tables {
    pub fn read(&mut self, world: &World, keep: impl Fn(&ScoreTable) -> bool) {
        let catalogue = world.resource::<Catalogue>();
        self.all = world.resource::<Store>().read(|database| database.tables()).unwrap_or_default();
        self.all.retain(keep);
        self.all.sort_by_key(|table| {
            let place = catalogue.modes.iter().position(|mode| mode.id == table.mode);
            (place.unwrap_or(usize::MAX), place.is_none_or(|place| *catalogue.modes[place].rules != table.rules))
        });
        let last_played = || self.all.iter().position(|table| table.mode == world.resource::<Settings>().play.mode);
        self.chosen = Some(self.chosen.or_else(last_played).unwrap_or(0)).filter(|&index| index < self.all.len());
    }

    pub fn chosen(&self) -> Option<&ScoreTable> {
        self.all.get(self.chosen?)
    }

    pub fn turn(&mut self, by: i32) {
        self.chosen = self.chosen.map(|index| stepped(index, by, self.all.len()));
    }
}

pub(super) fn table_name(ui: &Ui, table: &ScoreTable) -> String {
    let name = ui.mode_name(&table.mode);
    match ui.world.resource::<Catalogue>().find(&table.mode).map(|mode| &mode.rules) {
        Ok(rules) if [true, false].iter().any(|&hard_drop| rules.gentle(hard_drop) == table.rules) => {
            format!("{name} · {}", ui.text("gentle"))
        }
        Ok(rules) if **rules != table.rules => format!("{name} · {}", ui.text("other-rules")),
        _ => name,
    }
}
