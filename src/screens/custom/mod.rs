//! Makes a mode from any other, and saves it as a mode file.

mod attack_values;
mod game_values;
mod model;
mod options;
mod page;
mod timing_values;
mod values;

use std::path::PathBuf;

use bevy::prelude::*;

pub use self::{
    model::CustomMode,
    options::{OptionPage, RuleOption},
};
use super::{dialog::Dialog, game::StartGame, lobby::OpenLobby};
use crate::{
    app::{
        jobs::{Job, JobOutput, Pool, RunningJob},
        navigation::GoBack,
        states::Screen,
    },
    files::{
        folders::Folders,
        modes::{Catalogue, Mode, save_mode},
        text_file::FileError,
    },
    play::GamePlan,
    store::settings::Settings,
    text::locale::Locale,
    ui::{AppScreenExt, CommandsScreenExt, ScreenData},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<CustomMode, _>(page::page).add_observer(act);
}

impl ScreenData for CustomMode {
    const SCREEN: Screen = Screen::CustomMode;
}

#[derive(Event, Clone)]
pub(super) enum CustomAction {
    TurnPage(i32),
    TurnOrigin(i32),
    Turn(RuleOption, i32),
    Rename(String),
    Save(AfterSaving),
}

/// Where the player goes once the mode has been saved.
#[derive(Clone, Copy)]
pub(super) enum AfterSaving {
    Play,
    OpenLobby,
    GoBack,
}

fn act(
    action: On<CustomAction>,
    mut custom: If<ResMut<CustomMode>>,
    locale: Res<Locale>,
    catalogue: Res<Catalogue>,
    folders: Res<Folders>,
    mut commands: Commands,
) {
    match action.event().clone() {
        CustomAction::TurnPage(by) => custom.turn_page(by),
        CustomAction::TurnOrigin(by) => custom.turn_origin(by, &locale, &catalogue),
        CustomAction::Turn(option, by) => custom.turn(option, by, &locale),
        CustomAction::Rename(name) => custom.name = name,
        // A second press must not write a second file.
        CustomAction::Save(_) if custom.is_saving => {}
        CustomAction::Save(after) => {
            custom.is_saving = true;
            let job = SaveMode { folder: folders.modes(), custom: CustomMode::clone(&custom), after };
            commands.spawn(RunningJob::new(job, take_saved_mode));
        }
    }
}

/// Writes a mode file, and sends the mode as it reads back.
struct SaveMode {
    folder: PathBuf,
    custom: CustomMode,
    after: AfterSaving,
}

impl Job for SaveMode {
    type Output = (Result<Mode, FileError>, AfterSaving);
    const POOL: Pool = Pool::Io;

    fn run(self, output: &JobOutput<Self::Output>) {
        let CustomMode { origin, name, rules, .. } = self.custom;
        output.send((save_mode(&self.folder, &name, &rules, Some(&origin)), self.after));
    }
}

fn take_saved_mode(
    In((saved, after)): In<(Result<Mode, FileError>, AfterSaving)>,
    mut custom: Option<ResMut<CustomMode>>,
    mut catalogue: ResMut<Catalogue>,
    mut settings: ResMut<Settings>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    if let Some(custom) = &mut custom {
        custom.is_saving = false;
    }
    let mode = match saved {
        Ok(mode) => mode,
        Err(error) => {
            let words = locale.with("custom-not-saved", [("cause", error.to_string().into())]);
            return commands.open_screen(Dialog::message(words));
        }
    };
    settings.play_mut().choose_mode(&mode.id);
    catalogue.add(mode.clone());
    match after {
        // The player has left the screen meanwhile.
        _ if custom.is_none() => {}
        AfterSaving::GoBack => commands.trigger(GoBack),
        AfterSaving::OpenLobby => commands.trigger(OpenLobby::in_mode(mode)),
        AfterSaving::Play => {
            let level = settings.play().level_in(&mode);
            let gentle = settings.play().gentle_in(&mode.id);
            commands.trigger(StartGame(GamePlan::new(&mode, level, gentle, None)));
        }
    }
}
