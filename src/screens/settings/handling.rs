//! The handling sliders, with a live board beside them.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    SettingsAction, SettingsScreen, Tab,
    page::{PICTURE_GAP, TabContent, picture_height},
    rows::{ROW_HEIGHT, Rows, Slider},
    typing::{FRAMES_IN_A_MILLISECOND, SPEEDS, TypedValue},
};
use crate::{
    app::{
        frame::FrameSystems,
        navigation::GoBack,
        states::{RoundState, Screen},
    },
    coach::{self, Moment},
    controls::Listening,
    play::{CurrentRound, Gravity, RoundClock, Sandbox, SandboxDriver, SetSandbox},
    rules::{Action, Handling, HandlingKey, Input, Ticks, Timed, Within, keywords},
    screens::{dialog::ask_if, help},
    store::settings::{Command, Settings},
    theme::colours,
    ui::{
        AppScreenExt, Element, Handler, Page, ScreenData, Shortcut, TextStyle, Ui, column, cycled, edit, edit_with,
        is_showing, open, text,
    },
    view::hud::{Hud, LessonLayout, ShownBoards},
};

/// What the board does by itself to show the settings, over and over.
const DEMONSTRATION: [(Ticks, Input); 8] = [
    (200, Input::Press(Action::Right)),
    (1100, Input::Release(Action::Right)),
    (1200, Input::Press(Action::Left)),
    (1900, Input::Press(Action::Cw)),
    (1950, Input::Release(Action::Cw)),
    (2300, Input::Release(Action::Left)),
    (2400, Input::Press(Action::Soft)),
    (2850, Input::Release(Action::Soft)),
];
const DEMONSTRATION_LENGTH: Ticks = 2880;
const LARGEST_PREVIEW: Vec2 = Vec2::new(200.0, 444.0);

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<HandlingTrial, _>(trial_page)
        .add_systems(OnEnter(Screen::HandlingTrial), open_trial_board)
        .add_systems(Update, keep_preview_going.run_if(is_showing::<SettingsScreen>).in_set(FrameSystems::Receive));
}

/// The screen on which the player tries the handling with their own hands.
#[derive(Resource, Clone)]
struct HandlingTrial;

impl ScreenData for HandlingTrial {
    const SCREEN: Screen = Screen::HandlingTrial;
}

/// The board beside the sliders.
#[derive(SystemParam)]
pub(super) struct PreviewBoard<'w, 's> {
    sandbox: Query<'w, 's, (), (With<Sandbox>, With<CurrentRound>)>,
    boards: ShownBoards<'w, 's>,
}

keywords! {
    /// A ready choice of the handling's speeds.
    pub enum HandlingPreset {
        Relaxed = "relaxed",
        Default = "default",
        Fast = "fast",
    }
}

impl HandlingPreset {
    /// The handling with this preset's speeds. The matters of taste stay as they are.
    fn applied_to(self, handling: Handling) -> Handling {
        let default = Handling::default();
        let (das, arr, sdf) = match self {
            Self::Relaxed => (250, 67, 10),
            Self::Default => (default.das.get(), default.arr.get(), default.sdf.get()),
            Self::Fast => (100, 0, 0),
        };
        Handling {
            das: Within::clamped(das),
            arr: Within::clamped(arr),
            sdf: Within::clamped(sdf),
            dcd: default.dcd,
            ..handling
        }
    }
}

fn empty_field(screen: Screen, driver: SandboxDriver) -> SetSandbox {
    let moment = Moment::first(coach::practice_rules(), rand::random::<u32>().into(), default());
    SetSandbox { screen, moment, gravity: Gravity::On, driver, state: RoundState::Running }
}

/// Starts the demonstration while the handling tab shows, starts it again at its end, and stops it on any other tab.
fn keep_preview_going(
    screen: Res<SettingsScreen>,
    preview: Query<(Entity, &RoundClock), (With<Sandbox>, With<CurrentRound>)>,
    mut commands: Commands,
) {
    match (screen.tab == Tab::Handling, preview.single().ok()) {
        (true, preview) if preview.is_none_or(|(_, clock)| clock.now >= DEMONSTRATION_LENGTH) => {
            let inputs = DEMONSTRATION.map(|(tick, input)| Timed { tick, input });
            commands.queue(empty_field(Screen::Settings, SandboxDriver::Preview(inputs.into())));
        }
        (false, Some((round, _))) => commands.entity(round).despawn(),
        _ => {}
    }
}

fn open_trial_board(mut commands: Commands) {
    commands.queue(empty_field(Screen::HandlingTrial, SandboxDriver::Person));
}

pub(super) fn tab(ui: &Ui, preview: &PreviewBoard, screen: &SettingsScreen) -> TabContent {
    let room = LARGEST_PREVIEW * (picture_height(ui) / LARGEST_PREVIEW.y).min(1.0);
    // A game that the settings cover keeps its round, and there is then no preview.
    let board = if preview.sandbox.is_empty() { None } else { preview.boards.first() };
    // A new piece appears above the well, so the well stands at the foot of its room.
    let picture = board.as_ref().map(|board| {
        column(0.0).size(room.x, room.y).justify(JustifyContent::End).child(Hud::bare(ui, board, room).well())
    });
    let taken = if picture.is_some() && !ui.is_narrow() { room.x + PICTURE_GAP } else { 0.0 };
    let mut rows = Rows::new(ui, ui.content().x - taken);
    if let Some(warning) = overruled_sliders(ui, screen.mode_id()) {
        rows.add(warning);
    }
    add_preset_row(ui, &mut rows);
    add_speed_rows(ui, &mut rows, screen.typed.as_ref());

    let system = |&is_plus: &bool| if is_plus { "SRS+" } else { "SRS" }.into();
    rows.one_of("kicks", ui.text("kicks"), |settings| &mut handling(settings).srs_plus, vec![false, true], system)
        .about(ui.text("kicks-about"));
    rows.switch("keep-charge", ui.text("keep-charge"), |settings| &mut handling(settings).keep_charge)
        .about(ui.text("keep-charge-about"));
    rows.switch("irs", ui.text("irs"), |settings| &mut handling(settings).irs).about(ui.text("irs-about"));
    rows.switch("ihs", ui.text("ihs"), |settings| &mut handling(settings).ihs).about(ui.text("ihs-about"));
    rows.add(ui.small_button("try-it", ui.text("try-it"), open(HandlingTrial)).min_height(ROW_HEIGHT));
    rows.finish(picture)
}

/// The current player's handling.
fn handling(settings: &mut Settings) -> &mut Handling {
    &mut settings.controls_mut().handling
}

/// Adds the choice of a preset. It asks before it replaces speeds that are the player's own.
fn add_preset_row(ui: &Ui, rows: &mut Rows) {
    let present = ui.settings.controls().handling;
    let current = HandlingPreset::ALL.iter().copied().find(|preset| preset.applied_to(present) == present);
    let question = ui.text("preset-handling-question");
    let turn = Handler::new(move |commands, by| {
        let next = current.map_or(HandlingPreset::Default, |current| cycled(HandlingPreset::ALL, &current, by));
        let apply = edit(move |settings: &mut Settings| *handling(settings) = next.applied_to(present));
        ask_if(current.is_none(), question.clone(), "replace", apply).call(commands, ());
    });
    let value = ui.locale.word("preset", current.map_or("custom", HandlingPreset::word));
    rows.choice("preset", ui.text("preset"), &value, turn).about(ui.text("preset-about"));
}

fn add_speed_rows(ui: &Ui, rows: &mut Rows, typed: Option<&TypedValue>) {
    let time = |ms: u32| {
        let frames = format!("{:.1}", ms as f32 * FRAMES_IN_A_MILLISECOND);
        ui.locale.with("ms-and-frames", [("ms", ms.into()), ("frames", frames.into())])
    };
    let sliders = [
        rows.new_slider(|settings| &mut handling(settings).das, 1, time),
        rows.new_slider(|settings| &mut handling(settings).arr, 1, time),
        soft_drop_slider(ui, rows),
        rows.new_slider(|settings| &mut handling(settings).dcd, 1, time),
        rows.new_slider(|settings| &mut handling(settings).drop_guard, 10, time),
    ];
    for ((key, name), mut slider) in SPEEDS.into_iter().zip(sliders) {
        let mut about = ui.text(&format!("{name}-about"));
        if !ui.uses_pad() {
            slider.press = Some(SettingsAction::TypeValue(key).into());
        }
        if let Some(typed) = typed.filter(|typed| typed.key == key) {
            let range = [("least", (*slider.range.start()).into()), ("most", (*slider.range.end()).into())];
            about = ui.locale.with(if key == HandlingKey::Sdf { "type-factor" } else { "type-time" }, range);
            slider.value = format!("{}_", typed.text);
        }
        rows.add_slider(name, ui.text(name), slider).about(about);
    }
}

/// The slider of the soft drop factor. Instant is stored as 0, and stands one step past the highest factor.
fn soft_drop_slider(ui: &Ui, rows: &mut Rows) -> Slider {
    let factor = |sdf: u32| ui.locale.with("factor-or-instant", [("factor", sdf.into())]);
    let mut slider = rows.new_slider(|settings| &mut handling(settings).sdf, 1, factor);
    let instant = slider.range.end() + 1;
    let place = move |settings: &Settings| match settings.controls().handling.sdf.get() {
        0 => instant,
        factor => factor,
    };
    let move_to = move |settings: &mut Settings, place: u32| {
        handling(settings).sdf = Within::clamped(if place >= instant { 0 } else { place.max(1) });
    };
    slider.share = (place(&ui.settings) - 1) as f32 / (instant - 1) as f32;
    slider.add = edit_with(move |settings, by: i32| {
        let next = place(settings).saturating_add_signed(by);
        move_to(settings, next);
    });
    slider.drag =
        edit_with(move |settings, share: f32| move_to(settings, 1 + (share * (instant - 1) as f32).round() as u32));
    slider
}

/// Names the sliders that a mode does not obey, if there are any.
fn overruled_sliders(ui: &Ui, mode: &str) -> Option<Element> {
    let fixed = ui.catalogue.find(mode).ok()?.rules.fixed_settings();
    if fixed.is_empty() {
        return None;
    }
    let names: Vec<String> = fixed.iter().map(|key| key.word().to_uppercase()).collect();
    let mode = ui.shorten(&ui.mode_name(mode), TextStyle::LABEL, 200.0);
    let words = ui.locale.with("mode-own-handling", [("mode", mode.into()), ("settings", names.join(", ").into())]);
    Some(column(0.0).padding(4.0, 0.0).child(text(words, TextStyle::LABEL.coloured(colours::GOLD)).wrapping()))
}

fn trial_page(ui: Ui, boards: ShownBoards) -> Page {
    let board = boards.first();
    // The room is only as wide as the board and the list of controls need.
    let width = if ui.is_short() { 580.0 } else { 800.0 };
    let room = Vec2::new(ui.content().x.min(width), ui.size().y - 24.0);
    let body = board.as_ref().map(|board| {
        let controls = column(0.0).child(help::controls(&ui, Some(&board.start.rules)));
        LessonLayout::new(&ui, board, room).element(None, controls)
    });
    let back = Shortcut::new(Command::Pause, ui.text("hint-back"), GoBack);
    Page::new(column(0.0).centred().children(body), [back]).listening(Listening::Board).full_width()
}
