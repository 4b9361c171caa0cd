//! GOES: the old name of `StoreJobs`. The observer moves to `dialog.rs`.

use bevy::prelude::*;

use super::dialog::Dialog;
pub(super) use crate::store::StoreJobs as Queries;
use crate::{store::StoreRefused, text::locale::Locale, ui::CommandsScreenExt};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(report_refusal);
}

fn report_refusal(refused: On<StoreRefused>, locale: Res<Locale>, mut commands: Commands) {
    let words = locale.with("store-refused", [("cause", refused.0.in_words(&locale).into())]);
    commands.open_screen(Dialog::message(words));
}
