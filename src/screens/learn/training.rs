//! The player's ratings, results and bests, as the screens under Learn show and change them.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::states::Screen,
    rules::{MAX_SEED, Purpose, Stream},
    screens::queries::Queries,
    store::{Change, PuzzleTry, Store, Training, TrainingFigure, settings::Settings},
    text::figures,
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
pub struct PlayerTraining {
    #[deref]
    training: Training,
    /// If the database could not be read, `training` has only what has been done since.
    is_known: bool,
}

impl PlayerTraining {
    /// One of its figures as it is shown: a dash if it is not known.
    pub(super) fn shown(&self, figure: String) -> String {
        if self.is_known { figure } else { figures::BLANK.into() }
    }
}

/// Triggered when [`PlayerTraining`] has been read for the screen that was just entered.
#[derive(Event)]
pub(super) struct TrainingLoaded;

fn load(settings: Res<Settings>, mut queries: Queries) {
    let player = settings.player.clone();
    queries.try_load(move |database: &crate::store::Database| database.training(&player), take_loaded);
}

fn take_loaded(In(loaded): In<Option<Training>>, mut training: ResMut<PlayerTraining>, mut commands: Commands) {
    *training = PlayerTraining { is_known: loaded.is_some(), training: loaded.unwrap_or_default() };
    commands.trigger(TrainingLoaded);
}

/// Changes the player's training, on screen and in the database. The database is told what was done, and works out
/// the effect from what it holds.
#[derive(SystemParam)]
pub(super) struct TrainingLog<'w> {
    pub training: ResMut<'w, PlayerTraining>,
    settings: Res<'w, Settings>,
    store: Res<'w, Store>,
}

impl TrainingLog<'_> {
    pub fn add_puzzle_try(&mut self, attempt: PuzzleTry) {
        self.training.add_puzzle_try(attempt);
        self.store.write_later(Change::PuzzleTry { player: self.settings.player.clone(), attempt });
    }

    pub fn add_opener_run(&mut self, figure: TrainingFigure, is_clean: bool) {
        self.training.add_opener_run(&figure, is_clean);
        self.store.write_later(Change::OpenerRun { player: self.settings.player.clone(), figure, is_clean });
    }

    /// Keeps the value if it is a new best.
    pub fn raise(&mut self, figure: TrainingFigure, value: u32) {
        if value > self.training.figure(&figure) {
            self.training.raise(&figure, value);
            self.store.write_later(Change::TrainingFigure { player: self.settings.player.clone(), figure, value });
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
