//! The "press each button" screen. The pad that is being set up cannot work the menus, so the page says what it can do.

use std::time::Duration;

use bevy::prelude::*;

use super::diagram::{self, diagram};
use crate::{
    app::{
        frame::FrameSystems,
        navigation::{GoBack, OpenScreen},
        pace::Pace,
        states::Screen,
    },
    controls::{
        Nav,
        pads::{PadModel, PadSetup, PadSetupEnded, raw_mark},
    },
    store::settings::{Command, PadInput},
    text::locale::Locale,
    theme::colours,
    ui::{
        AppScreenExt, Element, Handler, Page, ScreenData, Shortcut, TextStyle, Ui, column, is_showing, live_text,
        panel, row, set_text, spacer, text,
    },
};

const PANEL_WIDTH: f32 = 680.0;
const PANEL_PADDING: f32 = 24.0;
const GAP: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<PadSetup, _>(page)
        .add_observer(act)
        .add_observer(return_to_settings)
        .add_systems(Update, write_time_left.run_if(is_showing::<PadSetup>).in_set(FrameSystems::Show));
}

impl ScreenData for PadSetup {
    const SCREEN: Screen = Screen::PadSetup;
}

#[derive(Component, PartialEq)]
struct TimeLeftText;

/// What the keyboard can do in a set-up. The pad's own presses reach [`PadSetup`] without passing the page.
#[derive(Event, Clone, Copy)]
enum PadSetupAction {
    Skip,
    Keep,
}

fn act(action: On<PadSetupAction>, mut setup: If<ResMut<PadSetup>>) {
    match *action {
        PadSetupAction::Skip => setup.skip(),
        PadSetupAction::Keep => setup.keep(),
    }
}

fn return_to_settings(_: On<PadSetupEnded>, mut commands: Commands) {
    commands.trigger(OpenScreen(Screen::Settings));
}

fn page(ui: Ui, setup: Res<PadSetup>, models: Query<&PadModel>) -> Page {
    let ui = &ui;
    let room = Vec2::new(ui.content().x, ui.visible_height());
    let content = if room.y < ui.content().y && !ui.is_narrow() {
        let half = (room.x - GAP) / 2.0;
        let zoom = (Vec2::new(half, room.y) / diagram::SIZE).min_element().min(1.0);
        row(GAP).centred().children([diagram(ui, &setup, zoom), request_panel(ui, &setup, half)])
    } else {
        let zoom = (room.x / diagram::SIZE.x).min(1.0);
        let parts = [diagram(ui, &setup, zoom), request_panel(ui, &setup, room.x.min(PANEL_WIDTH))];
        column(GAP).align(AlignItems::Center).children(parts)
    };
    let name = models.get(setup.pad).map(|model| model.name.as_str()).unwrap_or_default();
    let name = text(ui.shorten(name, TextStyle::BODY, 360.0), TextStyle::BODY.dim());
    let body = ui.headed(ui.text("pad-setup"), [spacer(), name], content);

    // A hint would name a button of the very pad that is being set up, so only the keyboard's are listed.
    let shortcut = |nav: Nav, words: String, handler: Handler| {
        if ui.uses_pad() { Shortcut::unlisted(nav, handler) } else { Shortcut::new(nav, words, handler) }
    };
    let mut shortcuts = vec![shortcut(Nav::Back, ui.text("cancel"), GoBack.into())];
    if setup.can_skip() {
        shortcuts.push(shortcut(Nav::Extra, ui.text("pad-setup-skip"), PadSetupAction::Skip.into()));
    }
    if setup.step().is_none() {
        shortcuts.push(shortcut(Nav::Confirm, ui.text("pad-setup-keep"), PadSetupAction::Keep.into()));
    }
    Page::new(body, shortcuts)
}

/// How far the set-up has got, what the player is to do next, and how long they have.
fn request_panel(ui: &Ui, setup: &PadSetup, width: f32) -> Element {
    let heading_style = if width < PANEL_WIDTH { TextStyle::BUTTON } else { TextStyle::VALUE };
    let lines = match setup.step() {
        Some(place) => asking_for(ui, setup, place, heading_style),
        None => trying_out(ui, setup, heading_style),
    };
    let progress = ui.meter(ui.fill(setup.steps_done() as f32 / PadSetup::STEPS.len() as f32));
    let time_left = live_text(TextStyle::SMALL).with(TimeLeftText).wrapping().centre_lines();
    let parts = [progress, column(6.0).min_height(114.0).children(lines), time_left];
    panel(GAP).width(width).padding(PANEL_PADDING, 16.0).children(parts)
}

fn centred_line(words: String, style: TextStyle) -> Element {
    text(words, style).wrapping().centre_lines()
}

fn asking_for(ui: &Ui, setup: &PadSetup, place: PadInput, heading_style: TextStyle) -> Vec<Element> {
    let mut lines = vec![
        centred_line(ui.locale.word("pad-step", &place.to_string()), heading_style),
        centred_line(uses_of(ui, place), TextStyle::STRONG.coloured(ui.look.accent)),
    ];
    if setup.can_skip() {
        lines.push(centred_line(ui.text("pad-setup-skip-about"), TextStyle::BODY.dim()));
    }
    lines
}

fn trying_out(ui: &Ui, setup: &PadSetup, heading_style: TextStyle) -> Vec<Element> {
    let choice = |place: PadInput, words: String| {
        let cap = ui.cap(&raw_mark(setup.answer(place)?, &ui.locale), colours::TEXT);
        Some(row(8.0).children([cap, text(words, TextStyle::BODY)]))
    };
    let keep = choice(PadInput::South, ui.text("pad-setup-keep"));
    let again = choice(PadInput::East, ui.text("pad-setup-again"));
    vec![
        centred_line(ui.text("pad-setup-done"), heading_style),
        centred_line(ui.text("pad-setup-try"), TextStyle::BODY.dim()),
        row(28.0).flowing(6.0).centred().children(keep).children(again),
    ]
}

/// What a button will do. An arcade stick has no shoulders, so its player goes by this.
fn uses_of(ui: &Ui, place: PadInput) -> String {
    let in_menus = match place {
        PadInput::South => Some(ui.text("hint-select")),
        PadInput::East => Some(ui.text("hint-back")),
        _ => None,
    };
    let name = |command: Command| ui.locale.word("command", command.word());
    let uses: Vec<String> =
        ui.settings.controls().buttons.commands(place).into_iter().map(name).chain(in_menus).collect();
    ui.shorten(&uses.join(" · "), TextStyle::STRONG, PANEL_WIDTH - 2.0 * PANEL_PADDING)
}

fn write_time_left(
    words: Single<&mut Text, With<TimeLeftText>>,
    setup: Res<PadSetup>,
    time: Res<Time<Real>>,
    locale: Res<Locale>,
    mut pace: ResMut<Pace>,
) {
    let left = setup.time_left(time.elapsed());
    let seconds = left.as_millis().div_ceil(1000) as u64;
    set_text(words.into_inner(), locale.with("pad-setup-time-left", [("seconds", seconds.into())]));
    pace.wake_in(left.saturating_sub(Duration::from_secs(seconds.saturating_sub(1))));
}
