//! The handling sliders, with a live board beside them.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    SettingsScreen, Tab,
    rows::{ROW_HEIGHT, explained, one_of, slider, switch},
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
    rules::{Action, Handling, Input, Ticks, Timed, Within, keywords},
    screens::{dialog::ask_if, help},
    store::settings::{Command, Settings},
    theme::colours,
    ui::{
        AppScreenExt, Element, Handler, Page, ScreenData, Shortcut, TextStyle, Ui, column, cycled, edit, is_showing,
        open, row, shorten, text,
    },
    view::hud::{Hud, ShownBoards},
};

/// What the board does by itself to show the settings, over and over.
const SHOW: [(Ticks, Input); 8] = [
    (200, Input::Press(Action::Right)),
    (1100, Input::Release(Action::Right)),
    (1200, Input::Press(Action::Left)),
    (1900, Input::Press(Action::Cw)),
    (1950, Input::Release(Action::Cw)),
    (2300, Input::Release(Action::Left)),
    (2400, Input::Press(Action::Soft)),
    (2850, Input::Release(Action::Soft)),
];
const SHOW_LENGTH: Ticks = 2880;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Trial, _>(trial_page)
        .add_systems(OnEnter(Screen::HandlingTrial), open_trial_board)
        .add_systems(Update, keep_preview_going.run_if(is_showing::<SettingsScreen>).in_set(FrameSystems::Receive));
}

/// The screen on which the player tries the handling with their own hands.
#[derive(Resource, Clone)]
struct Trial;

impl ScreenData for Trial {
    const SCREEN: Screen = Screen::HandlingTrial;
}

/// The board beside the sliders.
#[derive(SystemParam)]
pub(super) struct Preview<'w, 's> {
    sandbox: Query<'w, 's, (), (With<Sandbox>, With<CurrentRound>)>,
    boards: ShownBoards<'w, 's>,
}

keywords! {
    pub enum Preset {
        Relaxed = "relaxed",
        Default = "default",
        Fast = "fast",
    }
}

impl Preset {
    /// A preset sets the speeds, and leaves the matters of taste.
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

fn keep_preview_going(
    screen: Res<SettingsScreen>,
    preview: Query<(Entity, &RoundClock), (With<Sandbox>, With<CurrentRound>)>,
    mut commands: Commands,
) {
    match (screen.tab == Tab::Handling, preview.single().ok()) {
        (true, preview) if preview.is_none_or(|(_, clock)| clock.now >= SHOW_LENGTH) => {
            let show = SHOW.map(|(tick, input)| Timed { tick, input });
            commands.queue(empty_field(Screen::Settings, SandboxDriver::Preview(show.into())));
        }
        (false, Some((round, _))) => commands.entity(round).despawn(),
        _ => {}
    }
}

fn open_trial_board(mut commands: Commands) {
    commands.queue(empty_field(Screen::HandlingTrial, SandboxDriver::Person));
}

pub(super) fn tab(ui: &Ui, preview: &Preview) -> Element {
    let handling = ui.settings.controls().handling;
    let current = Preset::ALL.iter().copied().find(|preset| preset.applied_to(handling) == handling);
    let question = ui.text("preset-handling-question");
    let turn = Handler::new(move |commands, by| {
        let next = current.map_or(Preset::Default, |current| cycled(Preset::ALL, &current, by));
        let apply = edit(move |settings: &mut Settings| settings.controls_mut().handling = next.applied_to(handling));
        ask_if(current.is_none(), question.clone(), "replace", apply).call(commands, ());
    });
    let preset = ui.choice(
        "preset",
        ui.text("preset"),
        &ui.locale.word("preset", current.map_or("custom", Preset::word)),
        190.0,
        turn,
    );
    let time = |ms: u32| {
        ui.locale.with("ms-and-frames", [("ms", ms.into()), ("frames", format!("{:.1}", ms as f32 * 0.06).into())])
    };
    let factor = |sdf: u32| ui.locale.with("factor-or-instant", [("factor", sdf.into())]);
    let rows = vec![
        preset.height(ROW_HEIGHT),
        slider(ui, "das", |settings| &mut settings.controls_mut().handling.das, 1, time),
        slider(ui, "arr", |settings| &mut settings.controls_mut().handling.arr, 1, time),
        slider(ui, "sdf", |settings| &mut settings.controls_mut().handling.sdf, 1, factor),
        slider(ui, "dcd", |settings| &mut settings.controls_mut().handling.dcd, 1, time),
        slider(ui, "drop-guard", |settings| &mut settings.controls_mut().handling.drop_guard, 10, time),
        one_of(
            ui,
            "kicks",
            |settings| &mut settings.controls_mut().handling.srs_plus,
            vec![false, true],
            |&plus| if plus { "SRS+" } else { "SRS" }.into(),
        ),
        switch(ui, "keep-charge", |settings| &mut settings.controls_mut().handling.keep_charge),
        ui.small_button("try-it", ui.text("try-it"), open(Trial)).height(ROW_HEIGHT),
    ];
    let board = preview.boards.first().filter(|_| !preview.sandbox.is_empty());
    let well = board.as_ref().map(|board| Hud::bare(ui, board, Vec2::new(200.0, 444.0)).well());
    row(20.0)
        .align(AlignItems::Start)
        .child(explained(rows))
        .children(well.map(|well| well.style(|node| node.margin.top = px(30))))
}

/// Names the sliders that a mode does not obey, if there are any.
pub(super) fn overruled(ui: &Ui, mode: &str) -> Option<Element> {
    let settings = ui.catalogue.find(mode).ok()?.rules.fixed_settings();
    let names: Vec<String> = settings.iter().map(|key| key.word().to_uppercase()).collect();
    let mode = shorten(&ui.mode_name(mode), TextStyle::LABEL, 200.0);
    let words = ui.locale.with("mode-own-handling", [("mode", mode.into()), ("settings", names.join(", ").into())]);
    (!names.is_empty()).then(|| text(words, TextStyle::LABEL.coloured(colours::GOLD)))
}

fn trial_page(ui: Ui, boards: ShownBoards) -> Page {
    let board = boards.first();
    let body = board.as_ref().map(|board| {
        let (hud, controls) = (Hud::new(&ui, board, ui.size()), help::controls(&ui, Some(&board.start.rules)));
        hud.between(hud.hold(), None, column(0.0).child(controls.width(250.0)))
    });
    let back = Shortcut::new(Command::Pause, ui.text("hint-back"), GoBack);
    Page::new(column(0.0).children(body), [back]).listening(Listening::Board).full_width()
}
