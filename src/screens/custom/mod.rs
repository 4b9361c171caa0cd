//! Makes a mode from any other, and saves it as a mode file.

mod options;

use std::sync::Arc;

use bevy::prelude::*;

use self::options::{OptionValue, options};
use super::{dialog::Dialog, game, modes::sample_field, name_entry::NameEntry};
use crate::{
    app::{navigation::GoBack, states::Screen, tasks::BackgroundTask},
    files::{
        folders::Folders,
        modes::{Catalogue, Mode, save_mode},
        text_file::FileError,
    },
    play::GamePlan,
    rules::Rules,
    store::settings::Settings,
    text::locale::Locale,
    theme::{Theme, ThemePreview},
    ui::{
        AppScreenExt, CommandsScreenExt, Control, Element, Page, ScreenData, TextStyle, Ui, column, edit_with, open,
        row, run_with, shorten, spacer, stepped, text,
    },
};

const SIDE_WIDTH: f32 = 220.0;
const GAP: f32 = 10.0;
const ROWS: usize = 9;
const BUTTON_HEIGHT: f32 = 48.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<CustomMode, _>(page);
}

#[derive(Resource, Clone)]
pub(super) struct CustomMode {
    /// The mode that the player started from.
    origin: Mode,
    pub name: String,
    rules: Rules,
    is_saving: bool,
}

impl ScreenData for CustomMode {
    const SCREEN: Screen = Screen::CustomMode;
}

#[derive(Clone, Copy, PartialEq)]
enum AfterSaving {
    Play,
    GoBack,
}

impl CustomMode {
    pub fn of(ui: &Ui, origin: &Mode) -> Self {
        let name = match ui.mode_name(&origin.id) {
            own if origin.path.is_some() => own,
            name => ui.locale.with("custom-name", [("mode", name.into())]),
        };
        Self { origin: origin.clone(), name, rules: Rules::clone(&origin.rules), is_saving: false }
    }
}

fn page(ui: Ui, custom: Res<CustomMode>) -> Page {
    let ui = &ui;
    let width = (ui.content().x - SIDE_WIDTH - 2.0 * GAP) / 2.0;
    let (value_width, height) = ((width - 190.0).min(160.0), ((ui.content().y + 6.0) / ROWS as f32 - 6.0).min(56.0));
    let origins: Vec<_> = ui.catalogue.modes.iter().map(|mode| CustomMode::of(ui, mode)).collect();
    let index = origins.iter().position(|other| other.origin.id == custom.origin.id).unwrap_or(0);
    let turn_origin =
        edit_with(move |custom: &mut CustomMode, by| *custom = origins[stepped(index, by, origins.len())].clone());
    let origin = ui.choice(
        "custom-origin",
        ui.text("custom-origin"),
        &ui.mode_name(&custom.origin.id),
        value_width,
        turn_origin,
    );
    let choices = options(ui, &custom.origin.rules)
        .into_iter()
        .map(|(key, values)| choice(ui, key, &values, &custom.rules, value_width));
    let mut rows = [origin].into_iter().chain(choices).map(|row| row.height(height).padding(10.0, 0.0));
    let columns = [(); 2].map(|()| column(6.0).width(width).children(rows.by_ref().take(ROWS)));

    let theme = Theme::of_round(&ui.settings, "", 1, 0);
    let preview = ThemePreview { theme, field: Some(sample_field(&custom.rules, 1)), field_position: 0.5 };
    let preview = column(0.0).grow().ground(theme.ground(), ui.look.corner_radius).with(preview);
    let name = text(shorten(&custom.name, TextStyle::STRONG, SIDE_WIDTH - 40.0), TextStyle::STRONG);
    let name = ui.card(Control::new("custom-rename", open(NameEntry::for_mode(&custom.name)))).centred().child(name);
    let button = |key, after| ui.small_button(key, ui.text(key), run_with(save, after)).height(BUTTON_HEIGHT);
    let side = [preview, name, button("custom-play", AfterSaving::Play), button("custom-save", AfterSaving::GoBack)];
    let side = column(6.0).size(SIDE_WIDTH, ROWS as f32 * (height + 6.0) - 6.0).children(side);
    // Left and right change an option, so the buttons are also reached from the foot of either column.
    let content = row(GAP).align(AlignItems::Start).children(columns).child(side);
    let about = ui.locale.if_any(&format!("{}-about", ui.focus())).unwrap_or_default();
    let about = text(about, TextStyle::SMALL).wrapping().right().style(|node| node.max_width = px(520));
    Page::menu(ui, ui.headed(ui.text("custom"), [spacer(), about], content)).focus("custom-origin")
}

/// Left and right take the nearest value that still makes a game.
fn choice(ui: &Ui, key: &str, values: &[OptionValue], rules: &Rules, width: f32) -> Element {
    let results: Vec<Option<Rules>> = values.iter().map(|value| value.applied_to(rules)).collect();
    let current = results.iter().position(|result| result.as_ref() == Some(rules));
    let words = current.map_or_else(|| ui.text("rule-as-mode"), |index| values[index].words.clone());
    let (before, results) = (rules.clone(), Arc::new(results));
    let turn = edit_with(move |custom: &mut CustomMode, by: i32| {
        let from = current.unwrap_or(if by > 0 { results.len() - 1 } else { 0 });
        let mut others =
            (1..=results.len() as i32).filter_map(|steps| results[stepped(from, by * steps, results.len())].as_ref());
        custom.rules = others.find(|&other| *other != before).unwrap_or(&before).clone();
    });
    ui.choice(key, ui.text(key), &words, width, turn)
}

fn save(In(after): In<AfterSaving>, mut custom: ResMut<CustomMode>, folders: Res<Folders>, mut commands: Commands) {
    if !std::mem::replace(&mut custom.is_saving, true) {
        let (CustomMode { origin, name, rules, .. }, folder) = (custom.clone(), folders.modes());
        let write = move || (after, save_mode(&folder, &name, &rules, Some(&origin)));
        commands.spawn(BackgroundTask::new(write, finish).on_io_pool());
    }
}

fn finish(
    In((after, saved)): In<(AfterSaving, Result<Mode, FileError>)>,
    custom: Option<ResMut<CustomMode>>,
    (mut catalogue, mut settings, locale): (ResMut<Catalogue>, ResMut<Settings>, Res<Locale>),
    mut commands: Commands,
) {
    let is_open = custom.map(|mut custom| custom.is_saving = false).is_some();
    let mode = match saved {
        Ok(mode) => mode,
        Err(error) => {
            let words = locale.with("custom-not-saved", [("cause", error.to_string().into())]);
            return commands.open_screen(Dialog::message(words));
        }
    };
    settings.play.choose_mode(&mode.id);
    catalogue.add(mode.clone());
    match after {
        _ if !is_open => {}
        AfterSaving::GoBack => commands.trigger(GoBack),
        AfterSaving::Play => {
            let (level, gentle) = (settings.play.level_in(&mode), settings.play.gentle_in(&mode.id));
            commands.run_system_cached_with(game::start, GamePlan::new(&mode, level, gentle, None));
        }
    }
}
