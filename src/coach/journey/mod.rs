//! The journey: short stages through the game's scenes, read from their data. `docs/journey.md` explains it.

mod goal;
mod progress;
mod run;
mod stage;

use std::{ops::Range, sync::LazyLock};

use serde::Deserialize;

pub use goal::{MOST_STARS, StageGoal, StarRule};
pub use progress::JourneyProgress;
pub use run::{FieldEnd, SolutionStep, StageRun};
pub use stage::{Stage, StageField};

use crate::files::assets;

/// The stages that are played in one theme.
pub struct Scene {
    /// The id of the theme.
    pub theme: String,
    /// Their places in [`stages`].
    stages: Range<usize>,
}

impl Scene {
    pub fn stages(&self) -> &'static [Stage] {
        &stages()[self.stages.clone()]
    }
}

/// A file of `assets/journey/scenes`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SceneFile {
    theme: String,
    stage: Vec<Stage>,
}

#[derive(Default)]
struct Journey {
    scenes: Vec<Scene>,
    stages: Vec<Stage>,
}

static JOURNEY: LazyLock<Journey> = LazyLock::new(|| {
    let mut journey = Journey::default();
    for (name, _) in assets::files_in("journey/scenes") {
        let file: SceneFile = assets::data(&format!("journey/scenes/{name}.toml"));
        let first = journey.stages.len();
        for mut stage in file.stage {
            stage.index = journey.stages.len();
            stage.scene = journey.scenes.len();
            journey.stages.push(stage);
        }
        journey.scenes.push(Scene { theme: file.theme, stages: first..journey.stages.len() });
    }
    journey
});

pub fn scenes() -> &'static [Scene] {
    &JOURNEY.scenes
}

/// Every stage, in the order of play.
pub fn stages() -> &'static [Stage] {
    &JOURNEY.stages
}
