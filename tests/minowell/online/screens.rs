//! The online menus: agreeing to relays, entering a code, hosting a real room on loopback, and their layout.

use std::time::Instant;

use bevy::prelude::*;
use minowell::{
    app::states::{RoundState, Screen},
    files::modes::Catalogue,
    online::{
        Connection, Destination, Guest, HostOrder, NetworkOptions, Participation, Phrase, RoomFinder, RoomKeys,
        RoomStage, SavedSeats,
    },
    platform::Clipboard,
    play::Visit,
    record::Driver,
    screens::online::{RoomScreen, SetupChange},
    store::settings::Relay,
    window::Opening,
};

use super::{
    bars,
    visitor::{Visitor, stored},
};
use crate::{helpers::wait_for, support::Tester, window::screens::faults_in_each_size};

const LONG_NAME: &str = "WWWWWWWWWW 一二三四五六七八九十 MMMMMMMMMMMMMMMMMMMMMMMMM";

#[test]
fn no_socket_is_opened_before_online_and_no_third_party_is_used_before_agreeing() {
    let mut tester = Tester::new();
    let is_online = |tester: &Tester| {
        tester.world().contains_resource::<RoomFinder>() || tester.world().contains_resource::<Connection>()
    };
    assert!(!is_online(&tester));
    tester.choose("online reach");
    assert!(tester.shows("public relays") && tester.shows("Other players can see your address"));
    assert!(tester.shows("asks your router"));
    tester.choose("cancel");
    assert_eq!(tester.settings().online.relay, Relay::None);
    tester.choose("reach agree");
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

#[test]
fn join_takes_an_address_typed_or_pasted_and_says_what_it_lacks() {
    let room = Destination::Code { code: "abcd".parse().unwrap(), address: Some("127.0.0.1:9".into()) };
    for pasted in [None, Some("ab-cd@127.0.0.1:9"), Some(" AB CD １２７。0.0.1：9\r\n")] {
        let mut tester = Tester::new();
        tester.choose("online join-room");
        if let Some(line) = pasted {
            tester.world().resource::<Clipboard>().set_text(line.into()).unwrap();
            tester.choose("paste");
        } else {
            tester.commit_text("abcd");
            tester.choose("join-address");
            tester.commit_text("127.0.0.1");
            tester.choose("done");
            assert!(tester.screen() == Screen::NameEntry && tester.shows("has a port"));
            tester.choose("letter-: letter-9");
        }
        tester.choose("done");
        assert_eq!(tester.world().resource::<Visit>().entry.destination(), room);
    }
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
    tester.choose("copy-code versus-mode versus-mode versus-mode room-teams seat-1 room-bot-skill ready");
    assert_eq!(
        tester.world().resource::<Clipboard>().text().unwrap(),
        tester.world().resource::<Visit>().entry.code().unwrap().grouped()
    );
    in_real_time(&mut tester, "the round", |tester| {
        tester.screen() == Screen::OnlineGame && tester.state() == RoundState::Running
    });
    tester.tap(KeyCode::Space);
    tester.tap(KeyCode::Escape);
    tester.choose("give-up");
    in_real_time(&mut tester, "the results", |tester| tester.is_over());
    let record = &stored(&tester)[0];
    assert_eq!(
        (record.mode.as_str(), record.rules().attack.race, record.boards[1].start.team),
        ("sprint", true, Some(minowell::rules::TEAMS[1]))
    );
    assert_eq!(record.boards[1].driver, Driver::Bot(minowell::rules::Within::clamped(3)));
    assert_eq!(tester.world().resource::<Guest>().view().unwrap().stage, RoomStage::Waiting);
}

#[test]
fn a_host_is_asked_about_a_guest_from_the_list_who_is_never_told_the_code() {
    let mut tester = host("", 0);
    let visit = tester.world().resource::<Visit>();
    let (code, at) = (visit.entry.code().unwrap().clone(), visit.reach.clone().unwrap().addresses[0]);
    assert!(tester.shows(&at.to_string()));
    let room = Destination::Listed {
        room: RoomKeys::of(&code).network_key().public(),
        host: "Mei".into(),
        addresses: vec![at],
    };
    let seats = SavedSeats::new(tester.world().resource(), LONG_NAME.into());
    let options = NetworkOptions { listen: Some(super::sockets::LOOPBACK), relay: Relay::None };
    let connection = Connection::join(room, seats, options, || ());
    let mut guest = Guest::new(LONG_NAME.into(), None, Participation::Play);
    let mut hear = || {
        while let Some(event) = connection.next_event(Default::default()) {
            guest.handle(Default::default(), event);
        }
        guest.view().map(|view| view.members.len())
    };
    in_real_time(&mut tester, "the question", |tester| hear().is_none() && tester.shows("asks to join"));
    let pad = tester.plug_pad();
    assert_eq!(faults(&mut tester, pad, "asked"), [""; 0]);
    tester.choose("let-in-2");
    in_real_time(&mut tester, "the guest", |_| hear() == Some(2));
}

/// What is clipped in any size, and what a pad cannot reach.
fn faults(tester: &mut Tester, pad: Entity, place: &str) -> Vec<String> {
    let mut faults = faults_in_each_size(tester);
    for (width, height) in [(390, 844), (800, 600)] {
        tester.resize(width, height);
        let all = tester.controls();
        if all.len() > 1 {
            let reached = tester.reachable(pad);
            faults.extend(all.difference(&reached).map(|key| format!("{width}×{height}: {key} cannot be reached")));
        }
    }
    faults.into_iter().map(|fault| format!("[{place}] {fault}")).collect()
}

#[test]
fn the_online_screens_fit_and_work_by_pad_in_both_languages() {
    let mut all = Vec::new();
    for language in ["en", "zh-CN"] {
        let settings = format!("language = '{language}'\nplayer = '{LONG_NAME}'\n[video]\ntheme = 'plain'");
        let mut tester = host(&settings, 6);
        tester.choose("room-teams seat-1");
        in_real_time(&mut tester, "the teams", |tester| tester.controls().contains("team"));
        let pad = tester.plug_pad();
        all.extend(faults(&mut tester, pad, "hosting"));

        let mut visitor = Visitor::new(&settings, bars("", 2), 250, &[(LONG_NAME, "900:forfeit"); 7]);
        let pad = visitor.tester.plug_pad();
        visitor.network.join(LONG_NAME, Participation::Watch, 20);
        visitor.start();
        all.extend(faults(&mut visitor.tester, pad, "in play"));
        visitor.tester.tap((pad, GamepadButton::Start));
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
        for _ in 0..2 {
            visitor.tap(KeyCode::Escape);
        }
        visitor.network.order(HostOrder::Remove(visitor.tester.world().resource::<Guest>().me().unwrap().id));
        visitor.run_until("the farewell", |tester| tester.world().resource::<Guest>().error().is_some());
        all.extend(faults(&mut visitor.tester, pad, "removed"));
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn a_host_steps_the_setup_within_its_limits_and_a_guest_has_none() {
    let catalogue = Catalogue::built_in();
    let mut screen = RoomScreen::default();
    assert_eq!(screen.change_setup(SetupChange::Mode, 1, &catalogue), None);
    screen.setup = Some(bars("", 1));
    let first_to =
        |screen: &mut RoomScreen, by| screen.change_setup(SetupChange::FirstTo, by, &catalogue).unwrap().first_to.get();
    assert_eq!([-1, 20, -1].map(|by| first_to(&mut screen, by)), [1, 9, 8]);
    let changed = screen.change_setup(SetupChange::Mode, 1, &catalogue).unwrap();
    assert_eq!(changed.first_to.get(), 8, "another mode keeps the length of the match");
}

#[test]
fn the_words_for_a_race_in_dig_do_not_deny_its_garbage() {
    let mut tester = host("", 1);
    tester.choose(&"versus-mode ".repeat(4));
    assert_eq!(tester.world().resource::<RoomScreen>().setup.as_ref().unwrap().mode.id, "dig");
    assert!(tester.shows("nobody attacks") && !tester.shows("no garbage"));
}
