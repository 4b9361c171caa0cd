//! The meter that shows how many of a screen's games still wait to be analysed.

use crate::{
    play::{BacklogProgress, StageProgress},
    store::Analysed,
    ui::{Element, TextStyle, Ui, row, text},
};

const METER_WIDTH: f32 = 64.0;

/// The meter and its words. None while no game waits.
pub(super) fn backlog_meter(ui: &Ui, progress: BacklogProgress) -> Option<Element> {
    let StageProgress { waiting, total } = progress.0?;
    let key = if waiting.stage == Analysed::NotYet { "backlog-counting" } else { "backlog-reviewing" };
    let words = text(ui.locale.with(key, [("games", waiting.count.into())]), TextStyle::SMALL);
    let meter = ui.meter(ui.fill(1.0 - waiting.count as f32 / total as f32)).width(METER_WIDTH);
    Some(row(8.0).children([words, meter]))
}
