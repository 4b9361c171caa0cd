//! The coach's screens: review, lessons, puzzles, trainers, drills and the practice board.

mod activity;
mod cards;
mod clipboard;
mod drills;
mod editor;
mod exercise;
mod hub;
mod lesson;
mod lesson_list;
mod openers;
mod painting;
mod pictures;
mod practice;
mod puzzles;
mod review;
mod setup;
mod trainer;
mod training;
mod verdict;

use bevy::prelude::*;

pub use activity::{Activity, open_activity};
pub(super) use hub::Learn;
pub use practice::open_practice;
pub(super) use review::theme_costs;
pub use review::{OpenReview, open_board_review, open_review};
#[cfg(feature = "internals")]
pub use {
    drills::DrillScreen,
    openers::OpenerScreen,
    puzzles::{MistakeScreen, PuzzleScreen},
    trainer::Trainer,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hub::plugin, lesson_list::plugin, lesson::plugin, trainer::plugin)).add_plugins((
        practice::plugin,
        editor::plugin,
        painting::plugin,
        review::plugin,
    ));
    app.add_plugins((training::plugin, puzzles::plugin, openers::plugin, drills::plugin));
}
