//! An evening at home: the lobby, a match, its summary, and all of it again after a restart.

use bevy::prelude::{
    GamepadButton::{DPadUp, North, South},
    *,
};
use minowell::{
    app::states::Screen,
    controls::{Device, Seating, Station},
    files::modes,
    game::Start,
    record::{BoardFigures, BoardRecord, Driver, Match, Record, RoundFigures},
    rules::{BoardIndex, Help, Within},
    screens::{
        lobby::{Lobby, Occupant},
        match_end::HelpOffer,
    },
    store::Store,
    text::player::Player,
    window::Opening,
};

use crate::support::Tester;

fn player(name: &str) -> Player {
    Player::named(name).unwrap()
}

/// Pad 2 and Pad 1.
fn plug_two_pads(tester: &mut Tester) -> [Entity; 2] {
    let mut pads = [tester.plug_pad(), tester.plug_pad()];
    pads.sort_by_key(|pad| std::cmp::Reverse(pad.index()));
    pads
}

/// Mum opens the lobby with the second pad, and Kid joins with the first and picks their player.
fn mum_and_kid(settings: &str) -> (Tester, [Entity; 2]) {
    let mut tester = Tester::open(Tester::folder_with(&format!("player = 'Mum'\n{settings}")), Opening::Title);
    tester.world().resource::<Store>().write(|database| database.add_player(&player("Kid"))).unwrap();
    let [mums, kids] = plug_two_pads(&mut tester);
    tester.focus_on("versus");
    for pad in [mums, kids, kids] {
        tester.tap((pad, South));
    }
    (tester, [mums, kids])
}

fn lose_round(tester: &mut Tester, pad: Entity) {
    tester.wait(3200);
    while !tester.is_over() {
        tester.tap((pad, DPadUp));
    }
    tester.wait(1600);
}

fn seats(tester: &Tester) -> Vec<(String, Occupant, usize)> {
    let seats = tester.world().resource::<Lobby>().seats.0.iter();
    seats.map(|seat| (seat.player.as_str().into(), seat.occupant, seat.help.step())).collect()
}

fn on_pads([mums, kids]: [Entity; 2], help: usize) -> [(String, Occupant, usize); 2] {
    [("Mum".into(), Occupant::Person(Device::Pad(mums)), 0), ("Kid".into(), Occupant::Person(Device::Pad(kids)), help)]
}

fn restart_with_pads(tester: Tester) -> (Tester, [Entity; 2]) {
    let mut tester = tester.restart();
    let pads = plug_two_pads(&mut tester);
    (tester, pads)
}

#[test]
fn a_one_sided_match_offers_help_and_the_seats_and_the_record_outlast_a_restart() {
    let (mut tester, pads) = mum_and_kid("");
    assert_eq!(seats(&tester), on_pads(pads, 0));
    tester.tap((pads[0], GamepadButton::Start));
    lose_round(&mut tester, pads[1]);
    assert!(!tester.controls().contains("change-help"));
    tester.choose("play-again");
    lose_round(&mut tester, pads[1]);
    assert!(["Round 1", "Round 2", "APP", "VS", "help for Kid"].into_iter().all(|words| tester.shows(words)));
    tester.choose("change-help");
    let boards = tester.record().boards;
    assert_eq!(Vec::from_iter(boards.iter().map(|board| (board.wins, board.start.help.step()))), [(0, 0), (0, 1)]);
    lose_round(&mut tester, pads[0]);
    tester.choose("to-lobby");
    assert_eq!((tester.screen(), seats(&tester)), (Screen::Lobby, on_pads(pads, 1).into()));

    let (mut tester, pads) = restart_with_pads(tester);
    tester.choose("versus");
    assert_eq!(seats(&tester), on_pads(pads, 1));
    assert!(tester.shows("0 – 1") && tester.shows("Rounds 1 – 2"));
    let store = tester.world().resource::<Store>();
    let games = ["Mum", "Kid"].map(|name| store.read(|database| database.totals(&player(name))).unwrap().games);
    assert_eq!(games, [3, 3]);
}

#[test]
fn a_match_left_between_rounds_keeps_its_figures_and_its_pads_and_leads_to_the_lobby() {
    let (mut tester, pads) = mum_and_kid("");
    tester.tap((pads[0], GamepadButton::Start));
    lose_round(&mut tester, pads[1]);
    let first = RoundFigures::of(tester.world(), tester.round());

    let (mut tester, pads) = restart_with_pads(tester);
    tester.choose("continue go-on");
    let stations = tester.world().resource::<Seating>().0.iter().map(|(_, person)| person.station);
    assert_eq!(Vec::from_iter(stations), pads.map(|pad| Station::Device(Device::Pad(pad))));
    lose_round(&mut tester, pads[1]);
    assert!(tester.shows("Round 2") && tester.shows(&format!("{:.2}", first.boards[1].rates().pps())));
    tester.choose("to-lobby");
    assert_eq!(seats(&tester), on_pads(pads, 0));
}

#[test]
fn a_beginner_has_the_figures_of_a_match_one_press_away() {
    let (mut tester, pads) = mum_and_kid("[versus]\nfirst_to = 1\n[players.Kid.play]\nexperience = 'new'");
    tester.tap((pads[0], GamepadButton::Start));
    lose_round(&mut tester, pads[1]);
    assert!(tester.shows("Winner") && !tester.shows("APM"));
    tester.tap((pads[0], North));
    assert!(tester.shows("APM"));
}

#[test]
fn the_picker_does_not_stretch_the_page_and_back_leaves_a_seats_options_before_the_lobby() {
    let (mut tester, [pad, _]) = mum_and_kid("");
    let start_top = |tester: &mut Tester| {
        let (start, _) = tester.control("start").unwrap();
        tester.place(start).min.y
    };
    tester.finish_slide();
    let before = start_top(&mut tester);
    tester.focus_on("player");
    tester.tap((pad, GamepadButton::DPadRight));
    assert!(tester.controls().contains("new-player"));
    assert_eq!(start_top(&mut tester), before);
    tester.tap((pad, GamepadButton::East));
    tester.focus_on("help");
    tester.tap((pad, GamepadButton::East));
    assert_eq!((tester.screen(), tester.focus()), (Screen::Lobby, "seat-1".to_owned()));
    tester.tap((pad, GamepadButton::East));
    assert_eq!(tester.screen(), Screen::Title);
}

#[test]
fn the_help_dial_is_not_offered_in_a_race() {
    let mut tester = Tester::new();
    tester.choose("versus");
    assert!(["mode-versus", "mode-league", "mode-console", "help"].iter().all(|key| tester.controls().contains(*key)));
    tester.choose("help versus-mode");
    assert!(!tester.controls().contains("help"));
    tester.choose("start");
    assert!(tester.record().boards.iter().all(|board| board.start.help == Help::NONE));
}

#[test]
fn help_is_offered_only_after_a_one_sided_match_and_is_taken_from_the_winner_first() {
    let bot = Driver::Bot(Within::clamped(3));
    let person = Driver::Person;
    // The winner's driver and help, the loser's, the rounds to win, the loser's wins and lines, and the offer.
    let cases = [
        ((person, 0), (person, 0), 2, 0, 20, Some((1, 1))),
        ((person, 0), (person, 0), 2, 1, 20, None),
        ((person, 0), (person, 2), 5, 1, 20, Some((1, 3))),
        ((person, 2), (person, 0), 2, 0, 20, Some((0, 1))),
        ((person, 0), (person, 5), 2, 0, 20, None),
        ((bot, 0), (person, 0), 2, 0, 20, Some((1, 1))),
        ((person, 0), (bot, 0), 2, 0, 20, None),
        ((person, 0), (person, 0), 1, 0, 20, None),
        ((person, 0), (person, 0), 1, 0, 5, Some((1, 1))),
    ];
    for case @ (winner, loser, first_to, wins, lines, expected) in cases {
        let boards = [(winner, first_to - 1), (loser, wins)].map(|((driver, help), wins)| {
            let start = Start { help: Help::of_step(help), ..Start::new(modes::versus().rules.clone(), 0) };
            BoardRecord { wins, ..BoardRecord::new(start, driver) }
        });
        let record = Record::new_round("versus", boards.into(), Match { first_to: Within::clamped(first_to) });
        let boards = [24, lines].map(|lines| BoardFigures { lines, ..default() }).into();
        let offer = HelpOffer::after(&record, &[RoundFigures { winners: vec![BoardIndex(0)], boards }]);
        let expected = expected.map(|(board, step)| vec![(BoardIndex(board), Help::of_step(step))]);
        assert_eq!(offer.map(|offer| offer.changes), expected, "{case:?}");
    }
}
