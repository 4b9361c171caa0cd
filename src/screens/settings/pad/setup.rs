//! The "press each button" screen. The pad that is being set up cannot work the menus, so the page says what it can do.

use std::time::Duration;

use bevy::prelude::*;

use super::diagram::diagram;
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
        AppScreenExt, Element, Handler, Page, ScreenData, Shortcut, TextStyle, Ui, column, edit, is_showing, live_text,
        panel, row, set_text, shorten, spacer, text,
    },
};

const PANEL_WIDTH: f32 = 680.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<PadSetup, _>(page)
        .add_observer(return_to_settings)
        .add_systems(Update, write_time_left.run_if(is_showing::<PadSetup>).in_set(FrameSystems::Show));
}

impl ScreenData for PadSetup {
    const SCREEN: Screen = Screen::PadSetup;
}

#[derive(Component, PartialEq)]
struct TimeLeftText;

fn return_to_settings(_: On<PadSetupEnded>, mut commands: Commands) {
    commands.trigger(OpenScreen(Screen::Settings));
}

fn page(ui: Ui, setup: Res<PadSetup>, models: Query<&PadModel>) -> Page {
    let (ui, setup) = (&ui, &*setup);
    let words = match setup.step() {
        Some(place) => asking(ui, setup, place),
        None => trying_out(ui, setup),
    };
    let progress = ui.meter(ui.fill(setup.steps_done() as f32 / PadSetup::STEPS.len() as f32));
    let words = column(6.0).height(114.0).align(AlignItems::Center).children(words);
    let request = panel(12.0).width(PANEL_WIDTH).padding(24.0, 16.0).children([
        progress,
        words,
        row(0.0).centred().child(live_text(TextStyle::SMALL).with(TimeLeftText)),
    ]);
    let content = column(12.0).align(AlignItems::Center).children([diagram(ui, setup), request]);
    let name = models.get(setup.pad).map(|model| shorten(&model.name, TextStyle::BODY, 400.0)).unwrap_or_default();
    let body = ui.headed(ui.text("pad-setup"), [spacer(), text(name, TextStyle::BODY.dim())], content);

    // A hint would name a button of the very pad that is being set up, so only the keyboard's are listed.
    let shortcut = |nav: Nav, key: &str, handler: Handler| {
        if ui.uses_pad() { Shortcut::unlisted(nav, handler) } else { Shortcut::new(nav, ui.text(key), handler) }
    };
    let shortcuts = [
        Some(shortcut(Nav::Back, "cancel", GoBack.into())),
        setup.can_skip().then(|| shortcut(Nav::Extra, "pad-setup-skip", edit(PadSetup::skip))),
        setup.step().is_none().then(|| shortcut(Nav::Confirm, "pad-setup-keep", edit(PadSetup::keep))),
    ];
    Page::new(body, shortcuts.into_iter().flatten())
}

fn asking(ui: &Ui, setup: &PadSetup, place: PadInput) -> Vec<Element> {
    let skip = setup.can_skip().then(|| text(ui.text("pad-setup-skip-about"), TextStyle::BODY.dim()));
    let request = text(ui.locale.word("pad-step", &place.to_string()), TextStyle::VALUE);
    [request, uses(ui, place)].into_iter().chain(skip).collect()
}

fn trying_out(ui: &Ui, setup: &PadSetup) -> Vec<Element> {
    let choice = |(place, key): (PadInput, &str)| {
        let cap = ui.cap(&raw_mark(setup.answer(place)?, &ui.locale), colours::TEXT);
        Some(row(8.0).children([cap, text(ui.text(key), TextStyle::BODY)]))
    };
    let choices = [(PadInput::South, "pad-setup-keep"), (PadInput::East, "pad-setup-again")].map(choice);
    vec![
        text(ui.text("pad-setup-done"), TextStyle::VALUE),
        text(ui.text("pad-setup-try"), TextStyle::BODY.dim()),
        row(28.0).children(choices.into_iter().flatten()),
    ]
}

/// What the button will do. An arcade stick has no shoulders, so its player goes by this.
fn uses(ui: &Ui, place: PadInput) -> Element {
    let in_menus = match place {
        PadInput::South => Some(ui.text("hint-select")),
        PadInput::East => Some(ui.text("hint-back")),
        _ => None,
    };
    let name = |command: Command| ui.locale.word("command", command.word());
    let uses: Vec<String> =
        ui.settings.controls().buttons.commands(place).into_iter().map(name).chain(in_menus).collect();
    text(shorten(&uses.join(" · "), TextStyle::STRONG, PANEL_WIDTH - 48.0), TextStyle::STRONG.coloured(ui.look.accent))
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
