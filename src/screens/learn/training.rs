//! The player's ratings, results and bests, as the screens under Learn show and change them.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::states::Screen,
    rules::{MAX_SEED, Purpose, Stream},
    screens::queries::Queries,
    store::{Change, Store, Training, TrainingFigure, settings::Settings},
    ui::{PageSystems, refresh_page},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PlayerTraining>()
        .add_systems(Update, refresh_page.run_if(resource_changed::<PlayerTraining>).in_set(PageSystems::Watch));
    use Screen::*;
    for screen in [Learn, PuzzleThemes, Puzzle, PerfectClears, Openers, Drills, Drill] {
        app.add_systems(OnEnter(screen), load);
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct PlayerTraining(Training);

/// Triggered when [`PlayerTraining`] has been read for the screen that was just entered.
#[derive(Event)]
pub(super) struct TrainingLoaded;

fn load(settings: Res<Settings>, mut queries: Queries) {
    let player = settings.player.clone();
    queries.load(move |database| database.training(&player), take_loaded);
}

fn take_loaded(In(loaded): In<Training>, mut training: ResMut<PlayerTraining>, mut commands: Commands) {
    training.0 = loaded;
    commands.trigger(TrainingLoaded);
}

/// Changes the player's training, on screen and in the database.
#[derive(SystemParam)]
pub(super) struct TrainingLog<'w> {
    pub training: ResMut<'w, PlayerTraining>,
    pub settings: Res<'w, Settings>,
    pub store: Res<'w, Store>,
}

impl TrainingLog<'_> {
    pub fn set(&mut self, figure: TrainingFigure, value: u32) {
        self.training.figures.insert(figure.clone(), value);
        self.store.write_later(Change::TrainingFigure { player: self.settings.player.clone(), figure, value });
    }

    /// Keeps the value if it is a new best.
    pub fn raise(&mut self, figure: TrainingFigure, value: u32) {
        if value > self.training.figure(&figure) {
            self.set(figure, value);
        }
    }
}

/// A stream of chance that no record has to repeat.
pub(super) fn fresh_chance() -> Stream {
    Stream::new(rand::random_range(0..MAX_SEED), Purpose::Pieces)
}

/// Milliseconds since 1970.
pub(super) fn now() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}
