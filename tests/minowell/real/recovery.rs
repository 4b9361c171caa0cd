//! The game outlives its graphics device.

use bevy::{
    prelude::*,
    render::{Render, RenderApp, renderer::RenderDevice},
};
use minowell::{
    app::{jobs::RunningJob, states::RoundState},
    files::folders::Folders,
    window,
};
use wgpu::{BufferDescriptor, BufferUsages, PollType};

use super::offscreen::Offscreen;
use crate::{
    helpers::{Home, wait_for},
    support::Tester,
};

/// Enough for an error to be noticed, for a new device to draw, and for the scene to fade in again.
const FRAMES_TO_RECOVER: usize = 16;

fn running_game(home: &Home) -> Offscreen {
    let mut app = App::new();
    home.write("settings.toml", "language = 'en'\nvideo.reduced_motion = true\n");
    let opening = Tester::game("marathon", true);
    window::load(&mut app, Folders::all_in(home.path("")), &opening);
    let mut screen = Offscreen::new(app, |app| window::add_game(app.add_plugins(window::recovery::plugin), opening));
    settle(&mut screen);
    screen
}

/// Runs frames until all is painted and has faded in.
fn settle(screen: &mut Offscreen) {
    for _ in 0..FRAMES_TO_RECOVER {
        wait_for("the jobs", || {
            screen.frame(50, "settling");
            let world = screen.app.world_mut();
            world.query::<&RunningJob>().iter(world).next().is_none().then_some(())
        });
    }
}

fn lose_device(screen: &mut Offscreen) {
    let device = screen.app.world().resource::<RenderDevice>();
    device.wgpu_device().destroy();
    device.poll(PollType::wait_indefinitely()).unwrap();
}

fn misuse_device(screen: &mut Offscreen) {
    let impossible = BufferDescriptor { label: None, size: 4, usage: BufferUsages::empty(), mapped_at_creation: false };
    screen.app.world().resource::<RenderDevice>().create_buffer(&impossible);
}

fn panic_while_drawing(screen: &mut Offscreen) {
    let fail = || -> () { panic!("the driver has failed") };
    screen.app.sub_app_mut(RenderApp).add_systems(Render, fail.run_if(run_once));
}

#[test]
#[ignore = "needs Mesa"]
fn after_any_render_error_a_new_device_draws_the_same_picture() {
    for fail in [lose_device, misuse_device, panic_while_drawing] {
        let home = Home::new();
        let mut screen = running_game(&home);
        screen.app.world_mut().trigger(minowell::play::Pause);
        settle(&mut screen);
        let before = screen.picture();
        assert!(before.chunks(4).any(|pixel| pixel != &before[..4]), "the picture is blank");

        fail(&mut screen);
        settle(&mut screen);
        assert_eq!(screen.app.should_exit(), None);
        assert!(screen.picture() == before);
    }
}

#[test]
#[ignore = "needs Mesa"]
fn a_lost_device_pauses_the_game_and_one_that_is_always_lost_ends_it_with_a_last_save() {
    let home = Home::new();
    let mut screen = running_game(&home);
    lose_device(&mut screen);
    settle(&mut screen);
    assert_eq!(*screen.app.world().resource::<State<RoundState>>().get(), RoundState::Paused);

    screen.app.sub_app_mut(RenderApp).add_systems(Render, || -> () { panic!("the driver has failed") });
    let exit = wait_for("the game to give up", || {
        screen.app.update();
        screen.app.should_exit()
    });
    drop(screen);
    assert_eq!(exit, window::recovery::NO_DEVICE_LEFT);
    assert_eq!(home.column("saves --json", "mode"), ["marathon"]);
}
