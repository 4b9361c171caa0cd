//! The map's model: the player's stars, and the stage that is chosen.

use bevy::prelude::*;

use super::{map_page, stage::PlayStage, theme_of};
use crate::{
    app::{frame::FrameSystems, states::Screen},
    coach::journey::{self, JourneyProgress, Stage},
    store::{ReadJourney, StoreJobs, settings::Settings},
    theme::VisitedTheme,
    ui::{AppScreenExt, ScreenData},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<JourneyMap, _>(map_page::page)
        .add_observer(act)
        .add_systems(OnEnter(Screen::Journey), load)
        .add_systems(Update, visit_scene.in_set(FrameSystems::Play));
}

/// The model of the map. It lasts while a stage covers it, and is told of what is earned there.
#[derive(Resource, Default)]
pub struct JourneyMap {
    pub(super) progress: JourneyProgress,
    /// None until the player's stars have been read.
    pub(super) chosen: Option<&'static Stage>,
}

impl ScreenData for JourneyMap {
    const SCREEN: Screen = Screen::Journey;
}

#[derive(Event, Clone, Copy)]
pub(super) enum MapAction {
    /// Chooses a stage this many further on, in any scene.
    StepStage(isize),
    StepScene(isize),
    ChooseScene(usize),
    /// Chooses a stage, or plays it if it is chosen already.
    PressStage(&'static Stage),
}

impl JourneyMap {
    /// Chooses the player's next stage if it is in that scene, and otherwise the scene's first.
    fn choose_scene(&mut self, scene: usize) {
        let next = self.progress.next_stage();
        if let Some(stages) = journey::scenes().get(scene).map(|scene| scene.stages()) {
            self.chosen = Some(if next.scene == scene { next } else { &stages[0] });
        }
    }
}

fn act(action: On<MapAction>, If(mut map): If<ResMut<JourneyMap>>, mut commands: Commands) {
    let Some(chosen) = map.chosen else { return };
    match *action {
        MapAction::StepStage(by) => {
            map.chosen = Some(journey::stages().get(chosen.index.saturating_add_signed(by)).unwrap_or(chosen));
        }
        MapAction::StepScene(by) => map.choose_scene(chosen.scene.saturating_add_signed(by)),
        MapAction::ChooseScene(scene) => map.choose_scene(scene),
        MapAction::PressStage(stage) if stage.index != chosen.index => map.chosen = Some(stage),
        MapAction::PressStage(stage) if map.progress.is_open(stage) => commands.trigger(PlayStage(stage)),
        MapAction::PressStage(_) => {}
    }
}

fn load(map: If<Res<JourneyMap>>, settings: Res<Settings>, mut store: StoreJobs) {
    if map.chosen.is_none() {
        store.load(ReadJourney(settings.player.clone()), take_progress);
    }
}

fn take_progress(In(progress): In<JourneyProgress>, If(mut map): If<ResMut<JourneyMap>>) {
    *map = JourneyMap { chosen: Some(progress.next_stage()), progress };
}

/// Shows the scene of the chosen stage, behind the map and behind the stage.
fn visit_scene(map: Option<Res<JourneyMap>>, mut visited: ResMut<VisitedTheme>) {
    let stage = map.and_then(|map| map.chosen);
    visited.set_if_neq(VisitedTheme(stage.map(|stage| theme_of(&journey::scenes()[stage.scene]))));
}
