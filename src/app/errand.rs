//! Work that is too slow for a frame, such as a search, done on a thread of its own.

use std::thread::{self, JoinHandle};

use bevy::prelude::*;

use crate::app::{frame::FrameSystems, pace::Pace};

type Ending = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource, Default)]
pub struct Errands(Vec<JoinHandle<Ending>>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Errands>().add_systems(Update, finish.after(FrameSystems::Play).before(FrameSystems::Build));
}

/// `then` is given the result in a later frame, when the player may have moved on.
pub fn start<T: Send + 'static>(
    world: &mut World,
    work: impl FnOnce() -> T + Send + 'static,
    then: impl FnOnce(&mut World, T) + Send + 'static,
) {
    let thread = thread::spawn(move || -> Ending {
        let result = work();
        Box::new(move |world| then(world, result))
    });
    world.resource_mut::<Errands>().0.push(thread);
    world.resource_mut::<Pace>().animate();
}

impl Errands {
    pub fn are_done(&self) -> bool {
        self.0.is_empty()
    }
}

fn finish(world: &mut World) {
    let done: Vec<_> = world.resource_mut::<Errands>().0.extract_if(.., |thread| thread.is_finished()).collect();
    for ending in done.into_iter().filter_map(|thread| thread.join().ok()) {
        ending(world);
    }
    if !world.resource::<Errands>().are_done() {
        world.resource_mut::<Pace>().animate();
    }
}
