//! Asks the database on behalf of a screen, off the frame's thread.

use std::any::TypeId;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::dialog::Dialog;
use crate::{
    app::{jobs::RunningJob, states::Screen, tasks::BackgroundTask},
    store::{Store, StoreError, StoreQuery},
    text::locale::Locale,
    ui::CommandsScreenExt,
};

/// A task that loads data of this type.
#[derive(Component)]
pub(super) struct Loading(TypeId);

/// A task that the player has asked for.
#[derive(Component)]
pub(super) struct Request;

type Answer = Result<Box<dyn FnOnce(&mut Commands) + Send>, StoreError>;

#[derive(SystemParam)]
pub(super) struct Queries<'w, 's> {
    store: Res<'w, Store>,
    screen: Res<'w, State<Screen>>,
    loading: Query<'w, 's, (Entity, &'static Loading)>,
    requests: Query<'w, 's, (), With<Request>>,
    commands: Commands<'w, 's>,
}

impl Queries<'_, '_> {
    /// Loads what the screen shows, in place of any earlier query for the same. If the database cannot be read,
    /// `receive` gets the default value, and the notice in the row of hints says why. So this is only for what is
    /// shown: nothing that is written may be worked out from it.
    pub fn load<T: Default + Send + 'static, M: 'static>(
        &mut self,
        query: impl StoreQuery<Answer = T>,
        receive: impl IntoSystem<In<T>, (), M> + Copy + Send + Sync + 'static,
    ) {
        let store = self.store.clone();
        self.replace_loading::<T>(BackgroundTask::new(
            move || store.read(|database| query.run(database)).unwrap_or_default(),
            receive,
        ));
    }

    /// As [`Self::load`], but `receive` gets None if the database cannot be read.
    pub fn try_load<T: Send + 'static, M: 'static>(
        &mut self,
        query: impl StoreQuery<Answer = T>,
        receive: impl IntoSystem<In<Option<T>>, (), M> + Copy + Send + Sync + 'static,
    ) {
        let store = self.store.clone();
        self.replace_loading::<T>(BackgroundTask::new(
            move || store.read(|database| query.run(database)).ok(),
            receive,
        ));
    }

    fn replace_loading<T: 'static>(&mut self, task: RunningJob) {
        for (earlier, _) in self.loading.iter().filter(|(_, loading)| loading.0 == TypeId::of::<T>()) {
            self.commands.entity(earlier).despawn();
        }
        self.commands.spawn((task.on_io_pool(), Loading(TypeId::of::<T>()), DespawnOnExit(*self.screen.get())));
    }

    /// Fetches something that the player has asked to open. Leaving the screen cancels it.
    pub fn fetch<T: Send + 'static, M: 'static>(
        &mut self,
        query: impl StoreQuery<Answer = T>,
        receive: impl IntoSystem<In<T>, (), M> + Send + 'static,
    ) {
        // A second press must not open it twice.
        if self.requests.is_empty() {
            let task = self.task(move |store| store.read(|database| query.run(database)), receive);
            self.commands.spawn((task, Request, DespawnOnExit(*self.screen.get())));
        }
    }

    /// Makes a change that the player has asked for. `receive` runs if it is made, wherever the player is by then.
    pub fn change<T: Send + 'static, M: 'static>(
        &mut self,
        change: impl StoreQuery<Answer = T>,
        receive: impl IntoSystem<In<T>, (), M> + Send + 'static,
    ) {
        let task = self.task(move |store| store.write(|database| change.run(database)), receive);
        self.commands.spawn((task, Request));
    }

    /// Whether something that the player asked for is still being done.
    pub fn is_busy(&self) -> bool {
        !self.requests.is_empty()
    }

    fn task<T: Send + 'static, M: 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T, StoreError> + Send + 'static,
        receive: impl IntoSystem<In<T>, (), M> + Send + 'static,
    ) -> RunningJob {
        let store = self.store.clone();
        let work = move || -> Answer {
            let value = work(&store)?;
            Ok(Box::new(move |commands| commands.run_system_cached_with(receive, value)))
        };
        BackgroundTask::new(work, take_answer).on_io_pool()
    }
}

fn take_answer(In(answer): In<Answer>, locale: Res<Locale>, mut commands: Commands) {
    match answer {
        Ok(receive) => receive(&mut commands),
        Err(problem) => {
            let words = locale.with("store-refused", [("cause", problem.in_words(&locale).into())]);
            commands.open_screen(Dialog::message(words));
        }
    }
}
