//! The journey: its stages, each player's stars, and its screens.

mod hands;
mod progress;
mod screens;
mod stages;

use minowell::coach::journey::{self, Stage};

fn stage(id: &str) -> &'static Stage {
    journey::stages().iter().find(|stage| stage.id == id).unwrap()
}
