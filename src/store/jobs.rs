//! Asks the database on behalf of a screen, off the frame's thread.

use std::any::TypeId;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Store, StoreError, StoreQuery};
use crate::app::{
    jobs::{Job, JobOutput, Pool, ResultSystem, RunningJob, deliver},
    states::Screen,
};

/// Triggered when the database could not do something that the player asked for.
#[derive(Event)]
pub struct StoreRefused(pub StoreError);

/// Starts jobs that read or change the database, and gives each answer to a system.
#[derive(SystemParam)]
pub struct StoreJobs<'w, 's> {
    store: Res<'w, Store>,
    screen: Res<'w, State<Screen>>,
    loading: Query<'w, 's, (Entity, &'static Loading)>,
    requests: Query<'w, 's, (), With<PlayerRequest>>,
    commands: Commands<'w, 's>,
}

/// Marks a job that loads an answer of this type.
#[derive(Component)]
struct Loading(TypeId);

/// Marks a job that the player has asked for, and waits for.
#[derive(Component)]
struct PlayerRequest;

impl StoreJobs<'_, '_> {
    /// Loads what the screen shows, in place of any earlier query for the same. If the database cannot be read,
    /// `receive` gets the default value, and the notice in the row of hints says why. So this is only for what is
    /// shown: nothing that is written may be worked out from it.
    pub fn load<T: Default + Send + 'static, M>(
        &mut self,
        query: impl StoreQuery<Answer = T>,
        receive: impl ResultSystem<T, M>,
    ) {
        let job = RunningJob::with_callback(ReadStore { store: self.store.clone(), query }, move |answer, commands| {
            deliver(commands, receive.clone(), answer.unwrap_or_default());
        });
        self.replace_loading(TypeId::of::<T>(), job);
    }

    /// As [`Self::load`], but `receive` gets None if the database cannot be read.
    pub fn try_load<T: Send + 'static, M>(
        &mut self,
        query: impl StoreQuery<Answer = T>,
        receive: impl ResultSystem<Option<T>, M>,
    ) {
        let job = RunningJob::with_callback(ReadStore { store: self.store.clone(), query }, move |answer, commands| {
            deliver(commands, receive.clone(), answer.ok());
        });
        self.replace_loading(TypeId::of::<T>(), job);
    }

    /// Fetches something that the player has asked to open. Leaving the screen cancels it.
    pub fn fetch<T: Send + 'static, M>(
        &mut self,
        query: impl StoreQuery<Answer = T>,
        receive: impl ResultSystem<T, M>,
    ) {
        let job = ReadStore { store: self.store.clone(), query };
        self.start_fetch(RunningJob::with_callback(job, deliver_or_refuse(receive)));
    }

    /// Makes a change that the player has asked for. `receive` runs if it is made, wherever the player is by then.
    pub fn change<T: Send + 'static, M>(
        &mut self,
        change: impl StoreQuery<Answer = T>,
        receive: impl ResultSystem<T, M>,
    ) {
        let job = WriteStore { store: self.store.clone(), change };
        self.start_change(RunningJob::with_callback(job, deliver_or_refuse(receive)));
    }

    /// Whether something that the player asked for is still being done.
    pub fn is_busy(&self) -> bool {
        !self.requests.is_empty()
    }

    fn replace_loading(&mut self, answer: TypeId, job: RunningJob) {
        for (earlier, _) in self.loading.iter().filter(|(_, loading)| loading.0 == answer) {
            self.commands.entity(earlier).try_despawn();
        }
        self.commands.spawn((job, Loading(answer), DespawnOnExit(*self.screen.get())));
    }

    fn start_fetch(&mut self, job: RunningJob) {
        // A second press must not open it twice.
        if !self.is_busy() {
            self.commands.spawn((job, PlayerRequest, DespawnOnExit(*self.screen.get())));
        }
    }

    fn start_change(&mut self, job: RunningJob) {
        self.commands.spawn((job, PlayerRequest));
    }
}

fn deliver_or_refuse<T: Send + 'static, M>(
    receive: impl ResultSystem<T, M>,
) -> Box<dyn Fn(Result<T, StoreError>, &mut Commands) + Send + Sync> {
    Box::new(move |answer, commands| match answer {
        Ok(answer) => deliver(commands, receive.clone(), answer),
        Err(error) => commands.trigger(StoreRefused(error)),
    })
}

/// The job that answers a query.
struct ReadStore<Q> {
    store: Store,
    query: Q,
}

impl<Q: StoreQuery> Job for ReadStore<Q> {
    type Output = Result<Q::Answer, StoreError>;
    const POOL: Pool = Pool::Io;

    fn run(self, output: &JobOutput<Self::Output>) {
        output.send(self.store.read(|database| self.query.run(database)));
    }
}

/// The job that makes a change.
struct WriteStore<Q> {
    store: Store,
    change: Q,
}

impl<Q: StoreQuery> Job for WriteStore<Q> {
    type Output = Result<Q::Answer, StoreError>;
    const POOL: Pool = Pool::Io;

    fn run(self, output: &JobOutput<Self::Output>) {
        output.send(self.store.write(|database| self.change.run(database)));
    }
}
