//! The game, from its countdown to its results.

use std::{mem::Discriminant, time::Duration};

use bevy::prelude::*;

use super::{help, pause, results, versus};
use crate::{
    app::pace::Pace,
    controls::{Intent, Intents, Listening},
    play::{self, Countdown, Plan, Session, Sitting, Stage},
    record::Record,
    store::{SaveLock, SavedGame, settings::Command},
    theme::colours,
    ui::{Element, Page, Screen, Screens, Shortcut, TextStyle, Ui, column, live_text, meter, panel, shorten, text},
    view::hud::Hud,
};

/// The results take no input for this long, so that a last press does not skip them.
const RESULTS_GUARD: Duration = Duration::from_secs(1);

pub(super) struct GameScreen;

pub fn play(world: &mut World, plan: Plan) {
    Screens::back_to_first(world);
    play::start(world, plan);
    Screens::open(world, GameScreen);
}

pub fn resume(world: &mut World, saved: SavedGame, lock: SaveLock) {
    Screens::back_to_first(world);
    play::resume(world, saved, lock);
    Screens::open(world, GameScreen);
}

/// For how much longer the results take no input.
fn guard_left(world: &World) -> Option<Duration> {
    let Stage::Over { since, .. } = world.get_resource::<Session>()?.stage else { return None };
    (since + RESULTS_GUARD).checked_sub(world.resource::<Time<Real>>().elapsed()).filter(|left| !left.is_zero())
}

pub(super) fn follow_session(world: &mut World, mut shown: Local<Option<(Entity, Discriminant<Stage>, bool)>>) {
    let guard = guard_left(world);
    guard.into_iter().for_each(|left| world.resource_mut::<Pace>().wake_in(left));
    let state = world
        .get_resource::<Session>()
        .map(|session| (session.board, std::mem::discriminant(&session.stage), guard.is_some()));
    let wants_to_quit = guard.is_none() && world.resource::<Intents>().contains(&Intent::Command(Command::SaveAndQuit));
    let has_changed = std::mem::replace(&mut *shown, state) != state;
    let mut screens = world.resource_mut::<Screens>();
    if screens.top::<GameScreen>().is_none() {
        return;
    }
    if wants_to_quit {
        Screens::back_to_first(world);
    } else if has_changed {
        screens.forget_focus();
    }
}

impl Screen for GameScreen {
    fn first_focus(&self, world: &World) -> String {
        if world.resource::<Session>().stage.is_over() { "play-again" } else { "go-on" }.into()
    }

    fn close(&mut self, world: &mut World) {
        play::leave(world);
    }

    fn page(&self, ui: &Ui) -> Page {
        let session = ui.world.resource::<Session>();
        let is_guarded = guard_left(ui.world).is_some();
        let ui = &if is_guarded { ui.unfocused() } else { *ui };
        let (menu, shortcuts) = match session.stage {
            Stage::Paused => (Some(pause::menu(ui, session)), pause::shortcuts(ui)),
            Stage::Over { .. } if is_guarded => (Some(results::menu(ui, session).inert()), Vec::new()),
            Stage::Over { .. } => (Some(results::menu(ui, session)), results::shortcuts(ui, session)),
            Stage::Counting(..) | Stage::Playing => (None, hints_in_play(ui, session)),
        };
        let listening = if menu.is_some() && !is_guarded { Listening::Menu } else { Listening::Board };
        let body = match session.standing(ui.world) {
            Some(standing) => versus::boards(ui, session.round, standing, ui.size, menu, || countdown(ui, session)),
            None => alone(ui, session, menu),
        };
        let needs_rest = session.stage.is_over() && ui.world.resource::<Sitting>().needs_rest(ui.settings);
        Page {
            listening,
            margin: Some(32.0),
            footnote: needs_rest.then(|| ui.text("rest-reminder")),
            ..Page::new(body, shortcuts)
        }
    }
}

fn hints_in_play(ui: &Ui, session: &Session) -> Vec<Shortcut> {
    let hints = [
        Some(Shortcut::clickable(Command::Pause, ui.text("command-pause"), play::pause)),
        session.has_retry_key().then(|| Shortcut::hint(Command::Retry, ui.text("command-retry"))),
        session.has_undo().then(|| Shortcut::hint(Command::Undo, ui.text("command-undo"))),
    ];
    hints.into_iter().flatten().collect()
}

fn alone(ui: &Ui, session: &Session, menu: Option<Element>) -> Element {
    let hud = Hud::new(ui, session.board, ui.size);
    let is_first =
        matches!(session.stage, Stage::Counting(Countdown::NewGame, _)) && ui.world.resource::<Sitting>().games == 1;
    let left = match session.stage {
        Stage::Over { .. } => results::figures(ui, session.board),
        _ if is_first => column(0.0)
            .justify(JustifyContent::End)
            .child(help::controls(ui, Some(session.game.record.rules())).width(262.0)),
        _ => hud.left(),
    };
    let over_field = countdown(ui, session).or_else(|| (session.stage == Stage::Playing).then(|| retry_meter(ui)));
    let board = hud.between(left, over_field, menu.unwrap_or_else(|| hud.right(session.to_beat)));
    column(0.0).children([board, caption(ui, &session.game.record, ui.locale.player(&session.game.player))])
}

/// The mode's name in the corner, with a line under it.
pub(super) fn caption(ui: &Ui, record: &Record, under: String) -> Element {
    let under = if record.assisted { format!("{under} · {}", ui.text("assisted")) } else { under };
    let lines = [(ui.mode_name(&record.mode), TextStyle::BUTTON), (under, TextStyle::SMALL)];
    column(0.0).floating(32.0, 12.0).children(lines.map(|(words, ink)| text(shorten(&words, ink, 270.0), ink)))
}

fn countdown(ui: &Ui, session: &Session) -> Option<Element> {
    session.stage.beat()?;
    let beat = live_text(TextStyle::HUGE.coloured(colours::ACCENT), |world| {
        world
            .get_resource::<Session>()
            .and_then(|session| session.stage.beat())
            .map(|beat| beat.to_string())
            .unwrap_or_default()
    });
    let disc = column(0.0).size(132.0, 132.0).centred().ground(colours::PANEL, 66.0).edge(colours::ACCENT, 3.0);
    Some(disc.children([text(ui.text("get-ready"), TextStyle::LABEL), beat.style(|node| node.margin.top = px(-10))]))
}

/// Shows only while the key is being held.
fn retry_meter(ui: &Ui) -> Element {
    let progress = |world: &World| world.get_resource::<Session>().and_then(|session| session.retry_progress(world));
    let parts = [text(ui.text("hold-to-retry"), TextStyle::LABEL), meter(move |world| progress(world).unwrap_or(0.0))];
    panel(8.0).padding(16.0, 12.0).children(parts).shown_if(move |world| progress(world).is_some())
}
