//! Online play in the window. The window is one guest of a simulated network, or hosts a real room on loopback.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use minowell::{
    app::states::{RoundState, Screen},
    controls::Clipboard,
    game::{Boards, Clock, Phase, RoundSnapshot, Tally},
    online::{Connection, Guest, Phrase, Room, RoomFinder, RoomSetup, RoomStage, Ruling, Wish},
    play::{OnlineRound, Visit},
    record::{Driver, Record, Simulation, words},
    rules::BoardIndex,
    store::{Store, settings::Relay},
    window::Opening,
};

use super::{
    bars,
    network::{Hands, Line, Network},
};
use crate::{
    helpers::{parse_record, wait_for},
    support::Tester,
};

const LONG_NAME: &str = "WWWWWWWWWW 一二三四五六七八九十 MMMMMMMMMMMMMMMMMMMMMMMMM";

/// A window that has joined a simulated room, after the scripted players. So it has the last board.
struct Visitor {
    tester: Tester,
    network: Network,
    line: Line,
}

impl Visitor {
    fn new(settings: &str, setup: RoomSetup, delay: u64, rivals: &[(&str, &'static str)]) -> Self {
        let mut network = Network::new(RoomSetup { quorum: Some(rivals.len() as u8 + 1), ..setup }, 1);
        rivals.iter().for_each(|&(name, script)| network.join(name, Wish::Play, 20).hands = Hands::Script(script));
        network.run_for(200);
        Self::joining(settings, network, delay)
    }

    fn joining(settings: &str, network: Network, delay: u64) -> Self {
        let mut tester = Tester::open(Tester::folder_with(settings), Opening::Title);
        tester.choose("online join-room");
        tester.commit_text("test-room");
        tester.choose("done");
        tester.world_mut().remove_resource::<Connection>();
        let mut visitor = Self { tester, network, line: Line::new(99, delay) };
        visitor.run_until("the room", |tester| tester.world().resource::<Guest>().view().is_some());
        visitor
    }

    fn step(&mut self, millis: u64) {
        self.network.step(millis);
        let events = self.line.exchange(self.network.now, &mut self.network.room, &mut self.network.chance);
        if let Some(mut visit) = self.tester.world_mut().get_resource_mut::<Visit>() {
            visit.bypass_change_detection().arrived.extend(events);
        }
        self.tester.frame(millis);
    }

    fn run_for(&mut self, millis: u64) {
        (0..millis / 50).for_each(|_| self.step(50));
    }

    /// The press takes a frame, in which the network goes on too.
    fn tap(&mut self, key: KeyCode) {
        self.tester.set(key, true);
        self.tester.set(key, false);
        self.step(16);
    }

    fn choose(&mut self, key: &str) {
        self.tester.focus_on(key);
        self.tap(KeyCode::Enter);
    }

    #[track_caller]
    fn run_until(&mut self, what: &str, is_done: impl Fn(&Tester) -> bool) {
        let deadline = self.network.now + 60_000;
        while !is_done(&self.tester) {
            assert!(self.network.now < deadline, "waited a minute for {what}");
            self.step(50);
        }
    }

    #[track_caller]
    fn run_to(&mut self, state: RoundState) {
        self.run_until("the state", |tester| tester.screen() == Screen::OnlineGame && tester.state() == state);
        self.run_for(if state == RoundState::Over { 1200 } else { 0 });
    }

    fn start(&mut self) {
        self.choose("ready");
        self.run_to(RoundState::Running);
    }

    fn board<C: Component>(&self, index: usize) -> &C {
        let world = self.tester.world();
        world.get(world.get::<Boards>(self.tester.only::<OnlineRound>()).unwrap()[index]).unwrap()
    }

    /// Holds that the boards on screen are those of the host's record.
    #[track_caller]
    fn assert_agrees(&self) {
        let shown = RoundSnapshot::of(self.tester.world(), self.tester.only::<OnlineRound>());
        assert!(shown == Simulation::played(self.network.records.last().unwrap()).snapshot());
    }
}

fn stored(tester: &Tester) -> Vec<Record> {
    let records = tester
        .world()
        .resource::<Store>()
        .read(|database| Ok((1..).map_while(|id| database.record(minowell::store::GameId(id)).ok()).collect()));
    records.unwrap()
}

#[test]
fn a_player_joins_plays_a_round_has_it_stored_reviews_it_and_asks_for_a_rematch() {
    let setup = RoomSetup::new(minowell::files::modes::versus(), minowell::rules::Within::clamped(1));
    let mut visitor =
        Visitor::new("player = 'Mei'", setup, 150, &[("Ann", "500:hard 2500:forfeit"), ("Bo", "3000:forfeit")]);
    assert!(["TEST-ROOM", "Ann", "Mei", "40 ms", "Ready"].iter().all(|words| visitor.tester.shows(words)));
    visitor.choose("ready");
    visitor.run_to(RoundState::CountingDown);
    visitor.tester.set(KeyCode::ArrowLeft, true);
    visitor.run_to(RoundState::Running);
    visitor.step(16);
    visitor.tap(KeyCode::Space);
    assert_eq!(visitor.board::<Tally>(2).pieces, 1, "the press acts in its own frame, at any ping");
    visitor.run_to(RoundState::Over);
    visitor.assert_agrees();
    assert!(visitor.tester.shows("Mei") && visitor.tester.shows("Rematch"));

    let record = visitor.network.records[0].clone();
    assert_eq!(stored(&visitor.tester), [record.seen_from(Some(BoardIndex(2)))]);
    assert_eq!((stored(&visitor.tester)[0].first_person(), record.boards[2].held.len()), (BoardIndex(2), 1));
    for (button, screen) in [("watch", Screen::Replay), ("review", Screen::Review)] {
        visitor.choose(button);
        assert_eq!((visitor.tester.screen(), visitor.tester.controls().contains("play-from-here")), (screen, false));
        visitor.tap(KeyCode::Escape);
    }
    visitor.choose("ready");
    visitor.choose("watch");
    visitor.run_to(RoundState::CountingDown);
    assert_eq!(visitor.tester.count::<Boards>(), 1, "the new round has taken the replay's place");
}

#[test]
fn attacks_pass_both_ways_and_neither_the_menu_nor_a_stall_pauses_the_round() {
    let mut visitor = Visitor::new("", bars("", 1), 40, &[("Ann", "300:hard 9000:forfeit")]);
    visitor.start();
    visitor.run_for(1000);
    (0..2).for_each(|_| visitor.tap(KeyCode::Space));
    visitor.tap(KeyCode::Escape);
    assert!(visitor.tester.controls().contains("give-up"));
    visitor.tester.set_focus(false);
    visitor.network.run_for(2000);
    visitor.tester.frame(2000);
    assert!(visitor.tester.state() == RoundState::Running && visitor.board::<Clock>(1).0 > 3000);
    visitor.choose("give-up");
    visitor.run_to(RoundState::Over);
    visitor.assert_agrees();
    let taken = visitor.network.records[0].boards.iter().map(|board| super::garbage(&board.inputs).len());
    assert_eq!((Vec::from_iter(taken), visitor.network.rulings(0)), (vec![1, 1], vec![None; 2]));
}

#[test]
fn giving_up_in_the_countdown_is_shown_at_once_and_loses_the_round() {
    let mut visitor = Visitor::new("", bars("", 1), 40, &[("Ann", "")]);
    visitor.choose("ready");
    visitor.run_to(RoundState::CountingDown);
    visitor.tap(KeyCode::Escape);
    visitor.choose("give-up");
    assert!(
        visitor.tester.state() == RoundState::CountingDown && visitor.tester.shows("You have given up this round.")
    );
    visitor.run_to(RoundState::Over);
    visitor.assert_agrees();
    assert_eq!(super::agreement::winner_of(&visitor.network.records[0]), Some(0));
}

#[test]
fn a_rival_moves_in_every_frame_though_its_inputs_come_in_uneven_batches() {
    let mut visitor = Visitor::new("", bars("speed.row = 1000000", 1), 60, &[("Ann", "")]);
    (visitor.line.jitter, visitor.network.machines[0].line.jitter) = (25, 25);
    visitor.start();
    (0..200).for_each(|_| visitor.step(16));
    let mut stops = 0;
    for _ in 0..300 {
        let before = visitor.board::<Clock>(0).0;
        visitor.step(16);
        let (moved, behind) = (visitor.board::<Clock>(0).0 - before, visitor.board::<Clock>(1).0 - before);
        assert!(moved <= 24 && behind < 500, "{moved}, {behind}");
        stops += u32::from(moved == 0);
    }
    assert!(stops <= 3, "{stops}");
}

#[test]
fn a_player_who_is_put_out_is_told_why_and_sees_the_board_that_counts() {
    let mut visitor = Visitor::new("", bars("speed.row = 1000000", 1), 20, &[("Ann", "20000:forfeit"), ("Bo", "")]);
    visitor.start();
    visitor.line.outage = visitor.network.soon(500, 13_000);
    visitor.run_for(2000);
    visitor.tap(KeyCode::Space);
    assert!(visitor.tester.shows("Reconnecting") && visitor.board::<Tally>(2).pieces == 1);
    visitor.run_for(12_000);
    assert_eq!(visitor.network.rulings(0)[2], Some(Ruling::Silent));
    assert!(visitor.tester.shows("down for over ten seconds") && visitor.board::<Tally>(2).pieces == 0);
    visitor.run_to(RoundState::Over);
    visitor.assert_agrees();
}

#[test]
fn a_latecomer_sees_the_round_as_it_stands_and_stores_none_of_it() {
    let mut network =
        Network::playing(bars("", 1), 20, &["500:hard 900:hard 6000:forfeit", "700:hard", "1000:forfeit"]);
    network.run_for(3000);
    let mut visitor = Visitor::joining("", network, 20);
    visitor.run_to(RoundState::Running);
    assert!(visitor.board::<Tally>(0).pieces == 2 && visitor.board::<Phase>(2).end().is_some());
    visitor.run_to(RoundState::Over);
    visitor.assert_agrees();
    assert_eq!(stored(&visitor.tester), []);
}

#[test]
fn a_round_is_kept_when_the_host_goes_and_when_the_window_is_closed() {
    for host_goes in [true, false] {
        let mut visitor = Visitor::new("", bars("", 1), 20, &[("Ann", "")]);
        visitor.start();
        visitor.tap(KeyCode::Space);
        visitor.run_for(1000);
        if host_goes {
            let room = std::mem::replace(&mut visitor.network.room, Room::new(bars("", 1), 2));
            room.close(Duration::from_millis(visitor.network.now));
            visitor.run_to(RoundState::Over);
            assert!(visitor.tester.shows("The host has closed the room") && visitor.tester.shows("stored as far"));
            visitor.choose("ready");
            assert!(visitor.tester.shows("one of you can host a new room"));
        }
        let mut tester = visitor.tester.restart();
        assert_eq!(Simulation::played(&stored(&tester)[0]).board_snapshot(BoardIndex(1)).state.tally.pieces, 1);
        assert!(!tester.controls().contains("continue"));
    }
}

#[test]
fn the_first_round_of_a_room_that_is_opened_again_is_not_taken_for_the_old_one() {
    let mut visitor = Visitor::new("", bars("", 1), 20, &[("Ann", ""), ("Bo", "")]);
    visitor.start();
    visitor.line.outage = visitor.network.soon(0, 500);
    visitor.run_for(200);
    visitor.network.machines.clear();
    visitor.network.room = Room::new(bars("", 1), 2);
    visitor.run_until("the new room", |tester| tester.screen() == Screen::Room);
    visitor.network.join("Cy", Wish::Play, 20);
    visitor.run_for(500);
    visitor.start();
    assert_eq!(visitor.tester.count::<Phase>(), 2);
}

#[test]
fn when_a_stored_round_is_taken_over_attacks_pass_again_and_it_can_be_won() {
    let scripts = ["500:hard 4000:forfeit", "1500:cw 1600:hard", "1990:forfeit"];
    let (record, _) = Network::playing(bars("", 1), 20, &scripts).finish_round();
    let mut played = Simulation::new(&record);
    played.run_to(2000);
    let mut record = record.cut_at(&played.snapshot());
    record.bring_together(&played.snapshot());
    record.boards[0].inputs.extend(words::parse("2100:hard 2200:hard 3000:forfeit").unwrap());
    let went_on = Simulation::played(&parse_record(Record { until: 5000, ..record }.to_json()).unwrap());
    let [before, after] = [&played, &went_on].map(|game| game.board_snapshot(BoardIndex(1)).state.incoming.rows());
    assert!(after > before, "{before}, {after}");
    assert_eq!(minowell::game::winner(&went_on.world, went_on.round), Some(BoardIndex(1)));
    assert_eq!(went_on.now(), 3001);
}

#[test]
fn no_socket_is_opened_before_online_and_no_third_party_is_used_before_agreeing() {
    let mut tester = Tester::new();
    let is_online = |tester: &Tester| {
        tester.world().contains_resource::<RoomFinder>() || tester.world().contains_resource::<Connection>()
    };
    assert!(!is_online(&tester));
    tester.choose("online reach");
    assert!(tester.shows("public relays") && tester.shows("Other players can see your address"));
    tester.choose("cancel");
    assert_eq!(tester.settings().online.relay, Relay::None);
    tester.choose("reach internet-agree");
    assert_eq!(tester.settings().online.relay, Relay::Public);
    let on_loopback = tester.world().resource::<minowell::play::NetworkFlags>().options(tester.settings());
    assert_eq!(on_loopback.relay, Relay::None);
    tester.tap(KeyCode::Escape);
    assert!(!is_online(&tester));
}

#[test]
fn a_pad_enters_a_code_or_pastes_it() {
    let mut tester = Tester::new();
    let pad = tester.plug_pad();
    tester.choose("online join-room");
    for key in ["letter-A", "letter-B", "letter-1", "done"] {
        tester.focus_on(key);
        tester.tap((pad, GamepadButton::South));
    }
    assert!(tester.screen() == Screen::NameEntry && tester.shows("AB1"), "three letters are too few");
    tester.world().resource::<Clipboard>().set_text(" wx2yz-34abc\r\n".into()).unwrap();
    tester.choose("paste");
    tester.tap((pad, GamepadButton::Start));
    assert!(tester.screen() == Screen::Room && tester.shows("WX2YZ-34ABC"));
}

/// Runs frames in real time, as a real room needs.
#[track_caller]
fn in_real_time(tester: &mut Tester, what: &str, mut is_done: impl FnMut(&mut Tester) -> bool) {
    let (began, mut given) = (Instant::now(), 0);
    wait_for(what, || {
        let elapsed = began.elapsed().as_millis() as u64;
        tester.frame(elapsed - std::mem::replace(&mut given, elapsed));
        is_done(tester).then_some(())
    });
}

fn host(settings: &str, bots: usize) -> Tester {
    let mut tester = Tester::open(Tester::folder_with(settings), Opening::Title);
    tester.choose("online host-room");
    for members in 1..=bots + 1 {
        in_real_time(&mut tester, "the members", |tester| {
            tester.world().resource::<Guest>().view().is_some_and(|view| view.members.len() == members)
        });
        tester.choose(if members <= bots { "add-bot" } else { "" });
    }
    tester
}

#[test]
fn a_host_copies_the_code_sets_up_a_race_against_a_bot_and_plays_it() {
    let mut tester = host("[versus]\nfirst_to = 1", 1);
    tester.choose("copy-code versus-mode seat-1 handicap room-bot-level ready");
    assert_eq!(
        tester.world().resource::<Clipboard>().text().unwrap(),
        tester.world().resource::<Visit>().code.grouped()
    );
    in_real_time(&mut tester, "the round", |tester| {
        tester.screen() == Screen::OnlineGame && tester.state() == RoundState::Running
    });
    tester.tap(KeyCode::Escape);
    tester.choose("give-up");
    in_real_time(&mut tester, "the results", |tester| tester.is_over());
    let record = &stored(&tester)[0];
    assert_eq!(
        (record.mode.as_str(), record.rules().attack.race, record.boards[1].start.handicap.get()),
        ("sprint", true, 125)
    );
    assert_eq!(record.boards[1].driver, Driver::Bot(minowell::rules::Within::clamped(3)));
    assert_eq!(tester.world().resource::<Guest>().view().unwrap().stage, RoomStage::Waiting);
}

/// What is clipped in any size, and what a pad cannot reach.
fn faults(tester: &mut Tester, pad: Entity, place: &str) -> Vec<String> {
    let mut faults = Vec::new();
    for (width, height) in [(1280, 720), (800, 600)] {
        tester.resize(width, height);
        faults.extend(tester.layout_faults().into_iter().map(|fault| format!("[{place}] {width}×{height}: {fault}")));
    }
    let all = tester.controls();
    if all.len() > 1 {
        faults.extend(all.difference(&tester.reachable(pad)).map(|key| format!("[{place}] {key} cannot be reached")));
    }
    faults
}

#[test]
fn the_online_screens_fit_and_work_by_pad_in_both_languages() {
    let mut all = Vec::new();
    for language in ["en", "zh-CN"] {
        let settings =
            format!("language = '{language}'\nplayer = '{LONG_NAME}'\n[video]\ninterface_size = 110\ntheme = 'plain'");
        let mut tester = host(&settings, 6);
        let pad = tester.plug_pad();
        all.extend(faults(&mut tester, pad, "hosting"));

        let mut visitor = Visitor::new(&settings, bars("", 2), 250, &[(LONG_NAME, "900:forfeit"); 7]);
        let pad = visitor.tester.plug_pad();
        visitor.network.join(LONG_NAME, Wish::Watch, 20);
        visitor.start();
        all.extend(faults(&mut visitor.tester, pad, "in play"));
        visitor.tap(KeyCode::Escape);
        all.extend(faults(&mut visitor.tester, pad, "menu"));
        visitor.run_to(RoundState::Over);
        visitor.network.machines[0].guest().say(Phrase::WellPlayed);
        visitor.network.machines[7].guest().say(Phrase::OneMoment);
        visitor.run_for(500);
        all.extend(faults(&mut visitor.tester, pad, "results"));
        for (button, place) in [
            ("to-room", "room"),
            ("say", "phrases"),
            ("phrase-hello", "room"),
            ("past-rounds", "rounds"),
            ("watch-0", "replay"),
        ] {
            visitor.choose(button);
            all.extend(faults(&mut visitor.tester, pad, place));
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}
