//! The game on a real desktop: monitors that go, a hidden window, the screen saver, and what a system cannot do.

use std::{fs, num::NonZero};

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor, WindowOccluded},
};
use minowell::{
    app::{
        pace::{FrameLimit, RefreshRate},
        states::RoundState,
    },
    platform::{Abilities, WindowSystem},
    play::{CurrentRound, PlayOptions},
    view::scenery::ShownScene,
    window::{Opening, awake::WindowActivity, exposure::Exposure},
};

use crate::{
    helpers::{game, parse_record},
    support::{FRAME, Tester},
};

impl Tester {
    fn plug_monitor(&mut self, hertz: Option<u32>) -> Entity {
        let monitor = Monitor {
            name: None,
            physical_width: 1920,
            physical_height: 1080,
            physical_position: IVec2::ZERO,
            refresh_rate_millihertz: hertz.map(|hertz| hertz * 1000),
            scale_factor: 1.0,
            video_modes: Vec::new(),
        };
        self.world_mut().spawn(monitor).id()
    }

    /// As Bevy reports it.
    fn move_window_to(&mut self, monitor: Entity) {
        let window = self.only::<Window>();
        self.world_mut().entity_mut(window).insert(OnMonitor(monitor));
        self.frame(FRAME);
    }

    fn cover_window(&mut self, occluded: bool) {
        let window = self.only::<Window>();
        self.set_focus(!occluded);
        self.world_mut().write_message(WindowOccluded { window, occluded });
        self.frame(FRAME);
    }

    fn is_drawing(&self) -> bool {
        self.world().get::<Camera>(self.only::<Camera>()).unwrap().is_active
    }

    fn keeps_awake(&self) -> bool {
        *self.world().resource::<WindowActivity>() == WindowActivity::Playing
    }
}

fn per_second(rate: u32) -> FrameLimit {
    FrameLimit::PerSecond(NonZero::new(rate).unwrap())
}

#[test]
fn the_window_outlives_its_monitor_and_the_game_pauses() {
    let mut tester = Tester::playing("marathon");
    let [own, other] = [Some(60), Some(60)].map(|hertz| tester.plug_monitor(hertz));
    tester.move_window_to(own);
    for (monitor, state) in [(other, RoundState::Running), (own, RoundState::Paused)] {
        tester.world_mut().despawn(monitor);
        tester.frame(FRAME);
        assert_eq!((tester.count::<Window>(), tester.app.should_exit(), tester.state()), (1, None, state));
    }
}

#[test]
fn frames_follow_the_windows_own_monitor_and_not_the_fastest() {
    let mut tester = Tester::new();
    let monitors = [Some(75), Some(240), Some(0), None].map(|hertz| tester.plug_monitor(hertz));
    let rates = monitors.map(|monitor| {
        tester.move_window_to(monitor);
        tester.world().resource::<RefreshRate>().0.get()
    });
    assert_eq!(rates, [75_000, 240_000, 60_000, 60_000]);
}

#[test]
fn a_window_is_hidden_when_it_is_minimised_covered_or_empty() {
    use Exposure::*;
    let cases = [
        ((1280, 720), true, false, None, Shown),
        ((1280, 720), false, false, Some(false), Shown),
        ((1280, 720), false, false, Some(true), Hidden),
        ((1280, 720), false, true, Some(false), Hidden),
        ((1280, 720), false, false, None, Unknown),
        ((0, 0), true, false, Some(false), Hidden),
        ((1280, 0), true, false, Some(false), Hidden),
    ];
    for (size, focused, is_covered, is_minimised, exposure) in cases {
        let window = Window { resolution: size.into(), focused, ..default() };
        assert_eq!(Exposure::of(&window, is_covered, || is_minimised), exposure, "{size:?} {focused} {is_covered}");
    }
}

#[test]
fn a_hidden_window_draws_nothing_and_has_few_frames() {
    let record = parse_record(game("marathon").inputs("60000:hard").json()).unwrap();
    for (opening, rate) in [(Opening::Title, 2), (Opening::Watch(record), 10)] {
        let mut tester = Tester::open(Tester::folder_with("video.frame_cap = 240"), opening);
        tester.cover_window(true);
        assert_eq!((tester.is_drawing(), *tester.world().resource::<FrameLimit>()), (false, per_second(rate)));
        tester.cover_window(false);
        assert_eq!((tester.is_drawing(), *tester.world().resource::<FrameLimit>()), (true, per_second(240)));
    }
}

#[test]
fn a_window_of_no_size_draws_nothing_and_keeps_its_scene_and_the_players_size() {
    let mut tester = Tester::playing("marathon");
    tester.wait(600);
    let scene = tester.only::<ShownScene>();
    tester.resize(0, 0);
    tester.wait(600);
    assert!(!tester.is_drawing());
    assert_eq!((tester.settings().video.width.get(), tester.only::<ShownScene>()), (1280, scene));
    tester.resize(1280, 720);
    assert!(tester.is_drawing());
}

#[test]
fn a_game_keeps_the_machine_awake_from_its_countdown_but_not_while_paused_or_over() {
    let mut tester = Tester::open(Tester::folder_with(""), Tester::game("marathon", false));
    assert!(tester.keeps_awake());
    tester.wait(3300);
    assert!(tester.keeps_awake());
    tester.tap(KeyCode::Escape);
    assert!(!tester.keeps_awake());
    tester.tap(KeyCode::Escape);
    tester.wait(1600);
    assert!(tester.keeps_awake());
    tester.lose();
    assert!(!tester.keeps_awake());
}

#[test]
fn a_replay_keeps_the_machine_awake_until_it_ends() {
    let record = parse_record(game("marathon").inputs("1000:hard").json()).unwrap();
    let mut tester = Tester::open(Tester::folder_with(""), Opening::Watch(record));
    assert!(tester.keeps_awake());
    tester.wait(3000);
    assert!(!tester.keeps_awake());
}

#[test]
fn the_bot_behind_the_title_menu_does_not_keep_the_machine_awake() {
    let mut tester = Tester::new();
    for _ in 0..3 {
        tester.hasty_frame(FRAME);
    }
    assert_eq!((tester.count::<CurrentRound>(), tester.state()), (1, RoundState::Running));
    assert!(!tester.keeps_awake());
}

#[test]
fn no_tab_of_the_settings_keeps_the_machine_awake_though_one_runs_a_preview() {
    let mut tester = Tester::new();
    tester.choose("settings");
    let mut previews = 0;
    for _ in 0..12 {
        tester.tap(KeyCode::PageDown);
        tester.frame(FRAME);
        previews += tester.count::<CurrentRound>();
        assert!(!tester.keeps_awake());
    }
    assert!(previews > 0);
}

#[test]
fn a_room_keeps_the_machine_awake_with_no_round() {
    let mut tester = Tester::new();
    tester.choose("online");
    assert!(!tester.keeps_awake());
    tester.choose("host-room");
    assert!(tester.keeps_awake());
}

#[test]
fn only_wayland_cannot_drop_files_and_only_macos_cannot_rumble_or_delay_quitting() {
    use WindowSystem::*;
    let able =
        |can: fn(Abilities) -> bool| [X11, Wayland, Windows, MacOs].map(|system| can(Abilities::under(Some(system))));
    assert_eq!(able(|abilities| abilities.can_drop_files), [true, false, true, true]);
    assert_eq!(able(|abilities| abilities.can_rumble), [true, true, true, false]);
    assert_eq!(able(|abilities| abilities.can_delay_quit), [true, true, true, false]);
}

#[test]
fn the_settings_offer_rumble_and_vsync_only_where_they_work() {
    for can in [true, false] {
        let mut tester = Tester::open(Tester::folder_with("video.vsync = true"), Opening::Title);
        tester.world_mut().insert_resource(Abilities { can_rumble: can, can_vsync: can, ..Abilities::under(None) });
        tester.choose("settings");
        let mut offered = Vec::new();
        for _ in 0..12 {
            tester.tap(KeyCode::PageDown);
            offered.extend(tester.controls());
        }
        let has = |key: &str| offered.iter().any(|control| control == key);
        assert_eq!(["rumble", "vsync", "dead-zone", "fullscreen"].map(has), [can, can, true, true]);
        assert_eq!(*tester.world().resource::<FrameLimit>() == FrameLimit::Vsync, can);
    }
}

/// Bevy only clears the world when the Dock's Quit ends the process.
#[test]
fn where_quitting_gives_no_last_frame_the_last_press_is_saved_and_recorded() {
    let mut tester = Tester::playing("marathon");
    let (record_file, database) = (tester.folder().join("game.json"), tester.folder().join("minowell.db"));
    tester.world_mut().insert_resource(Abilities::under(Some(WindowSystem::MacOs)));
    tester.world_mut().resource_mut::<PlayOptions>().record_to = Some(record_file.clone());
    tester.tap(KeyCode::Space);
    tester.tap(KeyCode::Space);
    assert_eq!(tester.pieces(), 2);
    let played = tester.record();
    tester.world_mut().clear_all();

    assert_eq!(parse_record(fs::read(record_file).unwrap()).as_ref(), Ok(&played));
    let saved = minowell::store::Database::open(&database).unwrap().record(minowell::store::GameId(1));
    assert_eq!(saved.ok(), Some(played));
}
