//! Ends the window's sleep between frames.

use std::sync::Arc;

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

/// Wakes the window from any thread, so that it runs a frame. It does nothing in an app with no window.
#[derive(Resource, Clone)]
pub struct Waker(Option<Arc<EventLoopProxy<WinitUserEvent>>>);

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        Self(world.get_resource::<EventLoopProxyWrapper>().map(|proxy| Arc::new((**proxy).clone())))
    }
}

impl Waker {
    pub fn wake(&self) {
        if let Some(proxy) = &self.0 {
            proxy.send_event(WinitUserEvent::WakeUp).ok();
        }
    }
}
