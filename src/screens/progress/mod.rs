//! The screens of a player's progress and goals, and their panels on other screens.

mod analysis_step;
mod axis;
mod backlog;
mod chart;
mod daily;
mod finesse_map;
mod history;
mod ladder;
mod medal;
mod medal_list;
mod pacer;
mod page;
mod report;
mod splits;
mod tiles;
mod today;
mod welcome;

use bevy::prelude::*;

pub(super) use daily::CopyNote;
pub(super) use history::ProgressScreen;
pub(super) use ladder::LadderScreen;
pub(super) use pacer::{ShownPacer, race_choice};
pub(super) use report::Report;
pub(super) use today::Today;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((backlog::plugin, history::plugin, chart::plugin, report::plugin, today::plugin)).add_plugins((
        medal_list::plugin,
        ladder::plugin,
        daily::plugin,
    ));
}
