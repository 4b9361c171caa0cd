//! The coach's screens: review, lessons, the finesse trainer and the practice board.

mod attempt;
mod clipboard;
mod editor;
mod exercise;
mod hub;
mod lesson;
mod lesson_list;
mod painting;
mod pictures;
mod plot;
mod practice;
mod review;
mod trainer;
mod verdict;

use bevy::prelude::*;

pub use hub::open_hub;
pub use practice::open_practice;
pub use review::open_review;
#[cfg(feature = "internals")]
pub use trainer::Trainer;

use crate::app::frame::FrameSystems;

pub fn plugin(app: &mut App) {
    let followers = (
        exercise::pass_locks::<attempt::Attempt>,
        exercise::pass_locks::<lesson::LessonScreen>,
        exercise::pass_locks::<practice::Practice>,
        exercise::pass_locks::<trainer::Trainer>,
        practice::watch_keys,
        painting::paint_with_mouse,
        review::take_verdicts,
    );
    app.init_resource::<clipboard::Clipboard>()
        .init_resource::<practice::History>()
        .add_systems(Update, followers.chain().after(FrameSystems::Play).before(FrameSystems::Build));
}
