//! What this desktop can do, so that no screen offers what cannot work.

use bevy::{prelude::*, winit::DisplayHandleWrapper};
use wgpu::rwh::{HasDisplayHandle, RawDisplayHandle};

/// What shows the game's window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowSystem {
    X11,
    Wayland,
    Windows,
    MacOs,
}

impl WindowSystem {
    /// The one that an app has reached. None if it has no real window.
    pub fn of(world: &World) -> Option<Self> {
        match world.get_resource::<DisplayHandleWrapper>()?.0.display_handle().ok()?.as_raw() {
            RawDisplayHandle::Xlib(_) => Some(Self::X11),
            RawDisplayHandle::Wayland(_) => Some(Self::Wayland),
            RawDisplayHandle::Windows(_) => Some(Self::Windows),
            RawDisplayHandle::AppKit(_) => Some(Self::MacOs),
            _ => None,
        }
    }
}

/// What the window and its system can do. An app with no real window can do everything.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    /// Whether a file that is dropped on the window reaches the game. Under Wayland, winit reports none.
    pub can_drop_files: bool,
    /// Whether pads can rumble. On macOS, gilrs drives no motor.
    pub can_rumble: bool,
    /// Whether a frame can wait for the display. One that is sent straight to an X server cannot.
    pub can_vsync: bool,
    /// Whether every polite way of quitting leaves the game one more frame to save in. On macOS, Quit in the Dock and
    /// logging out end the process between two frames.
    pub can_delay_quit: bool,
}

impl Abilities {
    pub fn under(system: Option<WindowSystem>) -> Self {
        Self {
            can_drop_files: system != Some(WindowSystem::Wayland),
            can_rumble: system != Some(WindowSystem::MacOs),
            can_vsync: true,
            can_delay_quit: system != Some(WindowSystem::MacOs),
        }
    }
}

impl FromWorld for Abilities {
    fn from_world(world: &mut World) -> Self {
        Self::under(WindowSystem::of(world))
    }
}
