//! The map and the stages in the window.

use bevy::prelude::*;
use minowell::{
    app::states::{RoundState, Screen},
    coach::journey::{self, FieldEnd},
    game::Phase,
    play::Person,
    rules::Facing,
    screens::learn::{Activity, OpenActivity, StageScreen, StageState},
    store::settings::Settings,
    text::player::Player,
    theme::CurrentTheme,
    window::Opening,
};

use crate::support::Tester;

impl Tester {
    fn on_the_map(settings: &str) -> Self {
        let mut tester = Self::open(Self::folder_with(settings), Opening::Title);
        tester.hold_scenery_still();
        tester.open_map();
        tester
    }

    fn open_map(&mut self) {
        self.world_mut().trigger(OpenActivity(Activity::Journey));
        self.frame(0);
        self.frame(0);
    }

    fn stage(&self) -> &StageScreen {
        self.world().resource()
    }

    /// Skips the stage that is open, by its pause menu.
    fn skip_stage(&mut self) {
        if self.stage().state == StageState::Ready {
            self.tap(KeyCode::Enter);
        }
        self.tap(KeyCode::Escape);
        self.choose("stage-skip");
    }
}

const PLAIN: &str = "[video]\ntheme = 'plain'";

#[test]
fn down_alone_wins_the_first_stage_whose_stars_are_kept_for_its_player() {
    let mut tester = Tester::on_the_map(PLAIN);
    let pad = tester.plug_pad();
    tester.tap((pad, GamepadButton::South));
    assert!(tester.shows("Press and hold ↓") && tester.shows("soft drop"));
    for _ in 0..6 {
        tester.set((pad, GamepadButton::DPadDown), true);
        // Long enough for the next puzzle to come, whose piece must wait for a press of its own.
        tester.wait(4400);
        tester.set((pad, GamepadButton::DPadDown), false);
        tester.wait(1400);
    }
    assert!(matches!(tester.stage().state, StageState::Ended(FieldEnd::Won { stars: 3 }, _)));
    assert_eq!(crate::window::screens::faults_in_each_size(&mut tester), [""; 0]);
    tester.tap((pad, GamepadButton::South));
    assert_eq!((tester.stage().run.stage.id.as_str(), tester.state()), ("shift", RoundState::Running));

    let mut tester = tester.restart();
    tester.open_map();
    assert!(tester.shows("3 / 144") && tester.shows("Left and right"));
    tester.tap(KeyCode::Escape);
    tester.world_mut().resource_mut::<Settings>().player = Player::named("Other").unwrap();
    tester.open_map();
    assert!(tester.shows("0 / 144") && tester.shows("A first line"));
}

#[test]
fn a_hard_drop_that_misses_is_explained_and_a_game_waits_for_a_press_and_is_slower_after_a_top_out() {
    let mut tester = Tester::on_the_map(PLAIN);
    tester.tap(KeyCode::Enter);
    tester.skip_stage();
    tester.tap(KeyCode::Space);
    tester.wait(1400);
    assert_eq!((tester.stage().state, tester.stage().run.misses), (StageState::Playing, 1));
    assert!(tester.shows("Space is the hard drop"));

    tester.skip_stage();
    tester.skip_stage();
    tester.wait(1000);
    assert!(tester.state() == RoundState::Paused && tester.shows("Press any button"));
    tester.tap(KeyCode::KeyZ);
    let first_piece = tester.world().get::<Phase>(tester.only::<Person>()).unwrap().piece().unwrap();
    assert_eq!((tester.state(), first_piece.facing), (RoundState::Running, Facing::North));
    let row_time = |tester: &Tester| tester.stage().run.record.rules().speed.row[0].0;
    let at_first = row_time(&tester);
    for _ in 0..20 {
        if !tester.is_over() {
            tester.tap(KeyCode::Space);
        }
    }
    assert!(tester.shows("What a tower!") && tester.controls().contains("stage-skip"));
    tester.tap(KeyCode::Enter);
    assert_eq!((tester.stage().state, row_time(&tester)), (StageState::Ready, 2 * at_first));
}

#[test]
fn a_locked_stage_can_be_looked_at_in_its_scene_and_confirm_leads_back_from_it() {
    let mut tester = Tester::on_the_map("");
    let theme = |tester: &Tester| tester.world().resource::<CurrentTheme>().theme.id.as_str();
    assert_eq!(theme(&tester), "dusk");
    tester.tap(KeyCode::PageDown);
    assert_eq!(theme(&tester), "forest");
    tester.tap(KeyCode::Enter);
    assert_eq!((tester.screen(), theme(&tester)), (Screen::Journey, "dusk"));
    tester.tap(KeyCode::Escape);
    assert_eq!(theme(&tester), "moonrise");
}

#[test]
fn every_stage_fits_a_television_at_the_largest_size_and_can_be_skipped() {
    let mut tester = Tester::on_the_map(&format!("{PLAIN}\ninterface_size = 150"));
    let mut faults = Vec::new();
    for stage in journey::stages() {
        if tester.screen() == Screen::Journey {
            tester.tap(KeyCode::Enter);
        }
        assert_eq!(tester.stage().run.stage.id, stage.id);
        tester.wait(300);
        faults.extend(tester.layout_faults().into_iter().map(|fault| format!("{}: {fault}", stage.id)));
        let mut nodes = tester.world_mut().query::<(&Node, &ComputedNode)>();
        let overflows = |(node, laid_out): (&Node, &ComputedNode)| {
            node.overflow.y == OverflowAxis::Scroll && laid_out.content_size.y > laid_out.size.y + 2.0
        };
        if nodes.iter(tester.world()).any(overflows) {
            faults.push(format!("{}: its words or its stars are out of sight", stage.id));
        }
        if stage.next().is_some() {
            tester.skip_stage();
        }
    }
    assert_eq!(faults, [""; 0]);
}
