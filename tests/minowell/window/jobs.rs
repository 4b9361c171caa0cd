//! Jobs stream their results, end with their screen, and report a failure.

use std::sync::mpsc;

use bevy::prelude::*;
use minowell::app::{
    jobs::{Job, JobOutput, RunningJob},
    states::Screen,
};

use crate::support::Tester;

#[derive(Resource, Default)]
struct Received(Vec<u32>);

fn receive(In(number): In<u32>, mut received: ResMut<Received>) {
    received.0.push(number);
}

struct CountToThree;

impl Job for CountToThree {
    type Output = u32;

    fn run(self, output: &JobOutput<u32>) {
        for number in 1..=3 {
            output.send(number);
        }
    }
}

/// Says when it starts and stops, and sends a result after it has been cancelled.
struct RunUntilCancelled(mpsc::Sender<&'static str>);

impl Job for RunUntilCancelled {
    type Output = u32;

    fn run(self, output: &JobOutput<u32>) {
        self.0.send("started").unwrap();
        while !output.is_cancelled() {
            std::thread::yield_now();
        }
        output.send(1);
        self.0.send("stopped").unwrap();
    }
}

struct Panic;

impl Job for Panic {
    type Output = u32;

    fn run(self, _: &JobOutput<u32>) {
        panic!("on purpose");
    }
}

#[test]
fn results_arrive_in_order() {
    let mut tester = Tester::new();
    tester.world_mut().init_resource::<Received>();
    tester.world_mut().spawn(RunningJob::new(CountToThree, receive));
    tester.frame(0);
    assert_eq!(tester.world().resource::<Received>().0, [1, 2, 3]);
}

#[test]
fn leaving_a_screen_cancels_its_job_and_drops_what_it_still_sends() {
    let mut tester = Tester::new();
    let (signals, from_job) = mpsc::channel();
    tester.world_mut().init_resource::<Received>();
    tester.world_mut().spawn((RunningJob::new(RunUntilCancelled(signals), receive), DespawnOnExit(Screen::Title)));
    assert_eq!(from_job.recv(), Ok("started"));
    tester.tap(KeyCode::Enter);
    assert_eq!(from_job.recv(), Ok("stopped"));
    tester.frame(0);
    assert_eq!(tester.world().resource::<Received>().0, [0; 0]);
}

#[test]
fn a_job_that_panics_is_reported_and_the_game_waits() {
    let mut tester = Tester::playing("marathon");
    tester.world_mut().spawn(RunningJob::new(Panic, receive));
    tester.frame(0);
    assert!(tester.shows("could not be finished"));
    tester.tap(KeyCode::Enter);
    assert_eq!((tester.screen(), tester.focus().as_str()), (Screen::Game, "go-on"));
}
