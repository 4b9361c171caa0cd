//! The window as one guest of a simulated network.

use bevy::prelude::*;
use minowell::{
    app::{
        navigation::GoToTitle,
        states::{RoundState, Screen},
    },
    game::{Boards, RoundSnapshot},
    online::{Connection, Guest, Participation, RoomSetup},
    play::{OnlineRound, Visit},
    record::{Record, Simulation},
    store::Store,
    window::Opening,
};

use super::network::{Hands, Line, Network};
use crate::support::Tester;

/// A window that has joined a simulated room, after the scripted players. So it has the last board.
pub struct Visitor {
    pub tester: Tester,
    pub network: Network,
    pub line: Line,
}

impl Visitor {
    pub fn new(settings: &str, setup: RoomSetup, delay: u64, rivals: &[(&str, &'static str)]) -> Self {
        let mut network = Network::new(RoomSetup { quorum: Some(rivals.len() as u8 + 1), ..setup }, 1);
        rivals
            .iter()
            .for_each(|&(name, script)| network.join(name, Participation::Play, 20).hands = Hands::Script(script));
        network.run_for(200);
        Self::joining(settings, network, delay)
    }

    pub fn joining(settings: &str, network: Network, delay: u64) -> Self {
        Self::joining_by(Tester::open(Tester::folder_with(settings), Opening::Title), network, Line::new(99, delay))
    }

    /// Kills the game, so that it says and stores nothing more, and joins again from a new one after a while.
    pub fn crash(mut self, gone_for: u64) -> Self {
        self.tester.world_mut().remove_resource::<Visit>();
        self.tester.world_mut().remove_resource::<Guest>();
        self.tester.world_mut().trigger(GoToTitle);
        self.line.cut();
        self.network.run_for(gone_for);
        Self::joining_by(self.tester.restart(), self.network, self.line)
    }

    pub fn joining_by(mut tester: Tester, network: Network, line: Line) -> Self {
        tester.choose("online join-room");
        tester.commit_text("test-room");
        tester.choose("done");
        tester.world_mut().remove_resource::<Connection>();
        let mut visitor = Self { tester, network, line };
        visitor.run_until("the room", |tester| tester.world().resource::<Guest>().view().is_some());
        visitor
    }

    pub fn step(&mut self, millis: u64) {
        self.network.step(millis);
        let events = self.line.exchange(self.network.now, &mut self.network.room, &mut self.network.chance);
        if let Some(mut visit) = self.tester.world_mut().get_resource_mut::<Visit>() {
            visit.bypass_change_detection().arrived.extend(events);
        }
        self.tester.frame(millis);
    }

    pub fn run_for(&mut self, millis: u64) {
        (0..millis / 50).for_each(|_| self.step(50));
    }

    /// The press takes a frame, in which the network goes on too.
    pub fn tap(&mut self, key: KeyCode) {
        self.tester.set(key, true);
        self.tester.set(key, false);
        self.step(16);
    }

    pub fn choose(&mut self, key: &str) {
        self.tester.focus_on(key);
        self.tap(KeyCode::Enter);
    }

    #[track_caller]
    pub fn run_until(&mut self, what: &str, is_done: impl Fn(&Tester) -> bool) {
        let deadline = self.network.now + 60_000;
        while !is_done(&self.tester) {
            assert!(self.network.now < deadline, "waited a minute for {what}");
            self.step(50);
        }
    }

    #[track_caller]
    pub fn run_to(&mut self, state: RoundState) {
        self.run_until("the state", |tester| tester.screen() == Screen::OnlineGame && tester.state() == state);
        self.run_for(if state == RoundState::Over { 1200 } else { 0 });
    }

    pub fn start(&mut self) {
        self.choose("ready");
        self.run_to(RoundState::Running);
    }

    pub fn board<C: Component>(&self, index: usize) -> &C {
        let world = self.tester.world();
        world.get(world.get::<Boards>(self.tester.only::<OnlineRound>()).unwrap()[index]).unwrap()
    }

    /// Holds that the boards on screen are those of the host's record.
    #[track_caller]
    pub fn assert_agrees(&self) {
        let shown = RoundSnapshot::of(self.tester.world(), self.tester.only::<OnlineRound>());
        assert!(shown == Simulation::played(self.network.records.last().unwrap()).snapshot());
    }
}

pub fn stored(tester: &Tester) -> Vec<Record> {
    let records = tester
        .world()
        .resource::<Store>()
        .read(|database| Ok((1..20).filter_map(|id| database.record(minowell::store::GameId(id)).ok()).collect()));
    records.unwrap()
}
