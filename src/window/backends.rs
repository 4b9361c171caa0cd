//! The order in which graphics back ends and their adapters are tried. It is plain data, with no driver behind it.

use std::time::Duration;

use wgpu::{Backend, DeviceType};

use crate::platform::WindowSystem;

/// A back end is given up after failing this often in a row. One failure may be a driver's reset or update.
const MOST_FAILURES: usize = 2;
/// A device that lasted this long did work, so the failures before it no longer count.
const PROVEN_AFTER: Duration = Duration::from_secs(60);

/// The back ends that are still worth trying.
#[derive(Clone, Debug)]
pub struct BackendOrder {
    usual: &'static [Backend],
    failures: Vec<Backend>,
}

impl BackendOrder {
    /// The back ends of a window system, with its usual one first.
    pub fn under(system: Option<WindowSystem>) -> Self {
        let usual: &[Backend] = match system {
            Some(WindowSystem::Windows) => &[Backend::Dx12, Backend::Vulkan, Backend::Gl],
            Some(WindowSystem::MacOs) => &[Backend::Metal],
            Some(WindowSystem::X11 | WindowSystem::Wayland) => &[Backend::Vulkan, Backend::Gl],
            None => &[Backend::Vulkan, Backend::Metal, Backend::Dx12, Backend::Gl],
        };
        Self { usual, failures: Vec::new() }
    }

    pub fn remaining(&self) -> Vec<Backend> {
        let failures = |backend: &Backend| self.failures.iter().filter(|&failed| failed == backend).count();
        self.usual.iter().copied().filter(|backend| failures(backend) < MOST_FAILURES).collect()
    }

    /// Notes that a device of this back end has failed, after it had `lasted` so long.
    pub fn note_failure(&mut self, backend: Backend, lasted: Duration) {
        if lasted >= PROVEN_AFTER {
            self.failures.retain(|&failed| failed != backend);
        }
        self.failures.push(backend);
    }
}

/// Sorts one back end's adapters, given in the system's order, with the best first: the card that drives the display.
///
/// On a laptop that is the integrated card, which spares the battery. On a desktop it is the one with the cable, which
/// spares a copy of each frame. Windows and Mesa list it first, or whichever the player has chosen for the game. Metal's
/// adapters come with the integrated card last.
pub fn sort_adapters<T>(adapters: &mut [T], backend: Backend, kind: impl Fn(&T) -> DeviceType) {
    adapters.sort_by_key(|adapter| match kind(adapter) {
        DeviceType::Cpu => 2,
        DeviceType::DiscreteGpu if backend == Backend::Metal => 1,
        _ => 0,
    });
}
