//! What a control does when it is used: trigger an event, set a state, run a system or change a resource.

use std::sync::Arc;

use bevy::{ecs::component::Mutable, prelude::*, state::state::FreelyMutableState};

/// `Input` is what the control tells it: a step of -1 or 1 for a choice, and a share from 0 to 1 for a drag.
pub struct Handler<Input = ()>(Arc<dyn Fn(&mut Commands, Input) + Send + Sync>);

impl<Input> Clone for Handler<Input> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<Input: Copy + Send + Sync + 'static> Handler<Input> {
    pub fn new(queue: impl Fn(&mut Commands, Input) + Send + Sync + 'static) -> Self {
        Self(Arc::new(queue))
    }

    pub fn call(&self, commands: &mut Commands, input: Input) {
        self.0(commands, input);
    }

    /// This handler, always with the same input.
    pub fn given(&self, input: Input) -> Handler {
        let handler = self.clone();
        Handler::new(move |commands, ()| handler.call(commands, input))
    }

    /// This handler, and after it another.
    pub fn then(self, next: impl Into<Handler>) -> Self {
        let next = next.into();
        Self::new(move |commands, input| {
            self.call(commands, input);
            next.call(commands, ());
        })
    }
}

/// An event is the handler that triggers it.
impl<E> From<E> for Handler
where
    E: Event + Clone,
    for<'a> E::Trigger<'a>: Default,
{
    fn from(event: E) -> Self {
        Self::new(move |commands, ()| commands.trigger(event.clone()))
    }
}

/// The handler that triggers the event which `event_of` makes of a control's step or share.
pub fn action<Input, E>(event_of: impl Fn(Input) -> E + Send + Sync + 'static) -> Handler<Input>
where
    Input: Copy + Send + Sync + 'static,
    E: Event,
    for<'a> E::Trigger<'a>: Default,
{
    Handler::new(move |commands, input| commands.trigger(event_of(input)))
}

pub fn set_state<S: FreelyMutableState>(state: S) -> Handler {
    Handler::new(move |commands, ()| commands.set_state(state.clone()))
}

pub fn run<M: 'static>(system: impl IntoSystem<(), (), M> + Copy + Send + Sync + 'static) -> Handler {
    Handler::new(move |commands, ()| commands.run_system_cached(system))
}

pub fn run_with<T: Clone + Send + Sync + 'static, M: 'static>(
    system: impl IntoSystem<In<T>, (), M> + Copy + Send + Sync + 'static,
    value: T,
) -> Handler {
    Handler::new(move |commands, ()| commands.run_system_cached_with(system, value.clone()))
}

/// Runs a system with the control's step or share as its input.
pub fn takes_input<T: Copy + Send + Sync + 'static, M: 'static>(
    system: impl IntoSystem<In<T>, (), M> + Copy + Send + Sync + 'static,
) -> Handler<T> {
    Handler::new(move |commands, input| commands.run_system_cached_with(system, input))
}

/// Changes a resource, such as the settings or a screen's own data.
pub fn edit<R: Resource<Mutability = Mutable>>(change: impl Fn(&mut R) + Send + Sync + 'static) -> Handler {
    edit_with(move |resource, ()| change(resource))
}

/// Changes a resource by the control's step or share.
pub fn edit_with<R: Resource<Mutability = Mutable>, T: Copy + Send + Sync + 'static>(
    change: impl Fn(&mut R, T) + Send + Sync + 'static,
) -> Handler<T> {
    let change = Arc::new(change);
    Handler::new(move |commands, input| {
        let change = change.clone();
        commands.queue(move |world: &mut World| change(&mut world.resource_mut::<R>(), input));
    })
}
