//! Background tasks stream their results, end with their screen, and report a failure.

use std::sync::mpsc;

use bevy::prelude::*;
use minowell::app::{
    states::Screen,
    tasks::{BackgroundTask, TaskOutput},
};

use crate::support::Tester;

#[derive(Resource, Default)]
struct Received(Vec<u32>);

fn receive(In(number): In<u32>, mut received: ResMut<Received>) {
    received.0.push(number);
}

#[test]
fn results_arrive_in_order() {
    let mut tester = Tester::new();
    tester.world_mut().init_resource::<Received>();
    tester
        .world_mut()
        .spawn(BackgroundTask::streaming(|output| (1..=3).for_each(|number| output.send(number)), receive));
    tester.frame(0);
    assert_eq!(tester.world().resource::<Received>().0, [1, 2, 3]);
}

#[test]
fn leaving_a_screen_cancels_its_task_and_drops_what_it_still_sends() {
    let mut tester = Tester::new();
    let (signals, from_task) = mpsc::channel();
    let work = move |output: &TaskOutput<u32>| {
        signals.send("started").unwrap();
        while !output.is_cancelled() {
            std::thread::yield_now();
        }
        output.send(1);
        signals.send("stopped").unwrap();
    };
    tester.world_mut().init_resource::<Received>();
    tester.world_mut().spawn((BackgroundTask::streaming(work, receive), DespawnOnExit(Screen::Title)));
    assert_eq!(from_task.recv(), Ok("started"));
    tester.tap(KeyCode::Enter);
    assert_eq!(from_task.recv(), Ok("stopped"));
    tester.frame(0);
    assert_eq!(tester.world().resource::<Received>().0, [0; 0]);
}

#[test]
fn a_task_that_panics_is_reported_and_the_game_waits() {
    let mut tester = Tester::playing("marathon");
    tester.world_mut().spawn(BackgroundTask::new(|| -> u32 { panic!("on purpose") }, receive));
    tester.frame(0);
    assert!(tester.shows("could not be finished"));
    tester.tap(KeyCode::Enter);
    assert_eq!((tester.screen(), tester.focus().as_str()), (Screen::Game, "go-on"));
}
