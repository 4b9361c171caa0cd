//! What a control does when it is used: trigger an event or change a setting.

use std::sync::Arc;

use bevy::prelude::*;

use crate::store::settings::Settings;

/// What a control does when it is used.
///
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

/// The handler that changes the settings.
pub fn edit(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Handler {
    edit_with(move |settings, ()| change(settings))
}

/// The handler that changes the settings by a control's step or share.
pub fn edit_with<T: Copy + Send + Sync + 'static>(
    change: impl Fn(&mut Settings, T) + Send + Sync + 'static,
) -> Handler<T> {
    let change: Arc<dyn Fn(&mut Settings, T) + Send + Sync> = Arc::new(change);
    Handler::new(move |commands, input| {
        let change = change.clone();
        commands.trigger(EditSettings(Box::new(move |settings| change(settings, input))));
    })
}

/// A change that a control makes to the settings.
#[derive(Event)]
pub(super) struct EditSettings(Box<dyn Fn(&mut Settings) + Send + Sync>);

pub(super) fn edit_settings(edit: On<EditSettings>, mut settings: ResMut<Settings>) {
    (edit.0)(&mut settings);
}
