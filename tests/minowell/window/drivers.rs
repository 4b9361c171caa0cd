//! The choice of graphics back end, adapter and present mode.

use std::time::Duration;

use bevy::window::PresentMode;
use minowell::{
    platform::WindowSystem,
    window::{
        backends::{BackendOrder, sort_adapters},
        presenting::present_mode,
    },
};
use wgpu::{Backend::*, DeviceType::*};

#[test]
fn each_system_starts_with_its_usual_back_end() {
    use WindowSystem::*;
    let first = [X11, Wayland, Windows, MacOs].map(|system| BackendOrder::under(Some(system)).remaining()[0]);
    assert_eq!(first, [Vulkan, Vulkan, Dx12, Metal]);
}

#[test]
fn a_back_end_that_fails_twice_at_once_gives_way_to_the_next_until_none_is_left() {
    let mut order = BackendOrder::under(Some(WindowSystem::Windows));
    let mut tried = Vec::new();
    while let Some(&backend) = order.remaining().first() {
        tried.push(backend);
        order.note_failure(backend, Duration::from_secs(1));
    }
    assert_eq!(tried, [Dx12, Dx12, Vulkan, Vulkan, Gl, Gl]);
}

#[test]
fn a_card_that_is_reset_now_and_then_is_never_given_up() {
    let mut order = BackendOrder::under(Some(WindowSystem::X11));
    for _ in 0..10 {
        order.note_failure(Vulkan, Duration::from_secs(600));
        assert_eq!(order.remaining(), [Vulkan, Gl]);
    }
}

#[test]
fn a_laptop_draws_on_its_integrated_card_and_a_desktop_on_the_one_with_the_cable() {
    let machines = [
        ("a laptop", Dx12, [IntegratedGpu, DiscreteGpu, Cpu], IntegratedGpu),
        ("a laptop", Vulkan, [Cpu, IntegratedGpu, DiscreteGpu], IntegratedGpu),
        ("a MacBook", Metal, [DiscreteGpu, DiscreteGpu, IntegratedGpu], IntegratedGpu),
        ("a desktop", Dx12, [DiscreteGpu, IntegratedGpu, Cpu], DiscreteGpu),
    ];
    for (machine, backend, mut adapters, best) in machines {
        sort_adapters(&mut adapters, backend, |&kind| kind);
        assert_eq!(adapters[0], best, "{machine} under {backend}");
    }
}

#[test]
fn no_setting_and_no_driver_gives_a_present_mode_that_tears() {
    use wgpu::PresentMode::*;
    let (all, no_mailbox) = ([Immediate, Mailbox, FifoRelaxed, Fifo], [Immediate, FifoRelaxed, Fifo]);
    assert_eq!([false, true].map(|vsync| present_mode(vsync, &all)), [PresentMode::Mailbox, PresentMode::Fifo]);
    assert_eq!([false, true].map(|vsync| present_mode(vsync, &no_mailbox)), [PresentMode::Fifo; 2]);
}
