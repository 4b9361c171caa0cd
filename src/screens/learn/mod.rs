//! The coach's screens: review, lessons, the finesse trainer and the practice board.

mod clipboard;
mod editor;
mod exercise;
mod hub;
mod lesson;
mod lesson_list;
mod painting;
mod pictures;
mod practice;
mod review;
mod trainer;
mod verdict;

use bevy::prelude::*;

pub(super) use hub::Learn;
pub use practice::open_practice;
pub(super) use review::theme_costs;
pub use review::{open_board_review, open_review};
#[cfg(feature = "internals")]
pub use trainer::Trainer;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hub::plugin, lesson_list::plugin, lesson::plugin, trainer::plugin)).add_plugins((
        practice::plugin,
        editor::plugin,
        painting::plugin,
        review::plugin,
    ));
}
