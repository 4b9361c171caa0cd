//! The practice board: any position, with undo, redo and hints. Its menu is open while its round is paused.

use bevy::prelude::*;

use super::{
    clipboard,
    editor::Editor,
    exercise::{self, Layout, SandboxLocks},
};
use crate::{
    app::{
        frame::FrameSystems,
        navigation::GoBack,
        states::{RoundState, Screen},
        tasks::BackgroundTask,
    },
    bot::Holding,
    coach::{self, Advice, Moment, Situation},
    controls::{Clipboard, Intent, Intents, Listening, Nav},
    game::Hold,
    play::{CurrentRound, GoOn, Gravity, NoRoom, Pause, RoundStatus, Sandbox, SetSandbox},
    record::fumen::{self, Diagram},
    store::settings::Command,
    theme::colours,
    ui::{
        AppScreenExt, CommandsScreenExt, Element, Focus, Handler, Page, ScreenData, Shortcut, TextStyle, Ui, column,
        is_showing, row, run, spacer, text,
    },
    view::hud::ShownBoards,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<History>().add_screen::<Practice, _>(page).add_systems(
        Update,
        (follow_locks, pause_when_left).run_if(is_showing::<Practice>).in_set(FrameSystems::Receive),
    );
    app.add_systems(OnEnter(RoundState::Paused), (|mut focus: ResMut<Focus>| focus.reset()).run_if(opens_menu));
}

/// Every position that the board has had. It outlasts the screen, so that leaving by accident loses nothing.
#[derive(Resource, Default)]
pub struct History {
    /// The present position comes last.
    past: Vec<Moment>,
    undone: Vec<Moment>,
    gravity: Gravity,
}

#[derive(Resource, Default)]
pub struct Practice {
    hint: Option<Advice>,
    /// The key of the words that answer the player's last request.
    message: Option<&'static str>,
}

impl ScreenData for Practice {
    const SCREEN: Screen = Screen::Practice;
}

/// Marks the task that looks for a hint.
#[derive(Component)]
pub struct Hinting;

/// The sandbox of the practice screen.
type PracticeBoard<'w, 's> = Single<'w, 's, &'static Sandbox, With<CurrentRound>>;

pub fn open_practice(In(diagram): In<Option<Diagram>>, mut commands: Commands) {
    commands.run_system_cached_with(open_at, diagram.map(first_moment));
}

/// With no moment, the board is as it was left.
pub(super) fn open_at(In(moment): In<Option<Moment>>, history: Res<History>, mut commands: Commands) {
    commands.open_screen(Practice::default());
    if let Some(moment) = moment.or_else(|| history.past.is_empty().then(|| first_moment(default()))) {
        commands.run_system_cached_with(add_position, moment);
    }
    commands.run_system_cached_with(show_present, Some(RoundState::Running));
}

pub(super) fn first_moment(diagram: Diagram) -> Moment {
    Moment::first(coach::practice_rules(), rand::random::<u32>().into(), diagram)
}

/// Puts the board at a position, in a step that can be undone.
pub(super) fn go_to(In(moment): In<Moment>, mut commands: Commands) {
    commands.run_system_cached_with(add_position, moment);
    commands.run_system_cached_with(show_present, None);
}

fn add_position(In(moment): In<Moment>, mut history: ResMut<History>, mut commands: Commands) {
    history.past.push(moment);
    history.undone.clear();
    commands.run_system_cached_with(say, None);
}

/// With no state given, the menu stays open or shut.
fn show_present(In(state): In<Option<RoundState>>, history: Res<History>, status: RoundStatus, mut commands: Commands) {
    if let Some((present, state)) = history.past.last().zip(state.or(status.get())) {
        commands.queue(SetSandbox {
            gravity: history.gravity,
            state,
            ..exercise::position(Screen::Practice, present.clone())
        });
    }
    commands.run_system_cached_with(say, None);
}

/// Shows a message in place of any hint, even one that is still being looked for.
fn say(
    In(message): In<Option<&'static str>>,
    mut practice: ResMut<Practice>,
    tasks: Query<Entity, With<Hinting>>,
    mut commands: Commands,
) {
    *practice = Practice { hint: None, message };
    tasks.iter().for_each(|task| commands.entity(task).despawn());
}

/// The board as it stands, with any hold since the last lock.
fn present(world: &World, sandbox: &Sandbox) -> Option<Moment> {
    Some(world.resource::<History>().past.last()?.later(world, sandbox.board))
}

fn follow_locks(mut locks: SandboxLocks, sandbox: PracticeBoard, world: &World, mut commands: Commands) {
    if let Some(moment) = locks.last().and_then(|_| present(world, &sandbox)) {
        commands.run_system_cached_with(add_position, moment);
    }
}

/// Stops a falling piece when the window is left.
fn pause_when_left(history: Res<History>, intents: Res<Intents>, mut commands: Commands) {
    if history.gravity == Gravity::On && intents.contains(&Intent::Interrupted) {
        commands.trigger(Pause);
    }
}

/// Whether the menu was shut until now. A new position enters the paused state again, with the menu still open.
fn opens_menu(screen: Res<State<Screen>>, before: Option<Res<PreviousState<RoundState>>>) -> bool {
    *screen.get() == Screen::Practice && before.is_some_and(|before| *before.get() == RoundState::Running)
}

fn undo(mut history: ResMut<History>, mut commands: Commands) {
    let is_at_first = history.past.len() == 1;
    let undone = history.past.pop_if(|_| !is_at_first);
    history.undone.extend(undone);
    commands.run_system_cached_with(show_present, None);
    commands.run_system_cached_with(say, is_at_first.then_some("practice-no-undo"));
}

fn redo(mut history: ResMut<History>, mut commands: Commands) {
    let Some(moment) = history.undone.pop() else {
        return commands.run_system_cached_with(say, Some("practice-no-redo"));
    };
    history.past.push(moment);
    commands.run_system_cached_with(show_present, None);
}

fn hint(sandbox: PracticeBoard, holds: Query<&Hold>, world: &World, mut commands: Commands) {
    let Some(present) = present(world, &sandbox) else { return };
    let mut situation = Situation { lands_at_once: false, ..present.situation() };
    if holds.get(sandbox.board).is_ok_and(|hold| hold.used) {
        situation.position.holding = Holding::Used;
    }
    let show =
        |In(hint): In<Option<Advice>>, mut practice: ResMut<Practice>| *practice = Practice { hint, message: None };
    commands.spawn((BackgroundTask::new(move || situation.hint(), show), Hinting, DespawnOnExit(Screen::Practice)));
}

fn switch_gravity(mut history: ResMut<History>, mut commands: Commands) {
    history.gravity = if history.gravity == Gravity::On { Gravity::Off } else { Gravity::On };
    commands.run_system_cached_with(show_present, None);
}

fn empty_field(mut commands: Commands) {
    commands.run_system_cached_with(go_to, first_moment(default()));
}

fn paste(system: Res<Clipboard>, mut commands: Commands) {
    let system = system.clone();
    commands.spawn((
        BackgroundTask::new(move || clipboard::paste(&system), take_pasted).on_io_pool(),
        DespawnOnExit(Screen::Practice),
    ));
}

fn take_pasted(In(pasted): In<Result<Diagram, &'static str>>, mut commands: Commands) {
    let message = pasted.map(|diagram| commands.run_system_cached_with(go_to, first_moment(diagram))).err();
    commands.run_system_cached_with(say, message.or(Some("fumen-pasted")));
}

fn copy(sandbox: PracticeBoard, system: Res<Clipboard>, world: &World, mut commands: Commands) {
    let (Some(present), system) = (present(world, &sandbox), system.clone()) else { return };
    let copy = move || Some(clipboard::copy(&system, fumen::write(&present.diagram())));
    commands.spawn((BackgroundTask::new(copy, say).on_io_pool(), DespawnOnExit(Screen::Practice)));
}

fn open_editor(sandbox: PracticeBoard, world: &World, mut commands: Commands) {
    if let Some(present) = present(world, &sandbox) {
        commands.trigger(Pause);
        commands.open_screen(Editor::new(present));
    }
}

fn page(
    ui: Ui,
    (practice, history, state): (Res<Practice>, Res<History>, Res<State<RoundState>>),
    blocked: Query<(), With<NoRoom>>,
    boards: ShownBoards,
) -> Page {
    let (ui, is_in_menu) = (&ui, *state.get() == RoundState::Paused);
    let message = if blocked.is_empty() { practice.message } else { Some("practice-no-room") };
    let news = match (&practice.hint, message) {
        (Some(hint), _) => exercise::hint_panel(ui, hint),
        (_, Some(key)) => exercise::note(ui.text("practice"), ui.text(key), TextStyle::BODY.coloured(colours::GOLD)),
        _ => text(ui.text("practice-about"), TextStyle::BODY.dim()).wrapping(),
    };
    let layout = Layout {
        heading: ui.text("practice"),
        outline: practice.hint.iter().flat_map(|hint| hint.spot.cells()).collect(),
        side: vec![news, spacer(), tools(ui, is_in_menu, history.gravity)],
        ..default()
    };
    let aids = [(Command::Undo, run(undo)), (Command::Redo, run(redo)), (Command::Hint, run(hint))];
    let body = layout.build(ui, &boards);
    let page = if is_in_menu {
        Page::menu(ui, body)
            .and(aids.map(|(command, handler)| Shortcut::unlisted(command, handler)))
            .and([Shortcut::unlisted(Command::Pause, GoOn), Shortcut::unlisted(Nav::Erase, run(undo))])
    } else {
        Page::new(
            body,
            aids.map(|(command, handler)| Shortcut::new(command, ui.locale.word("command", command.word()), handler)),
        )
        .and([
            Shortcut::new(Command::Retry, ui.text("practice-empty"), run(empty_field)),
            Shortcut::new(Command::Pause, ui.text("practice-menu"), Pause),
        ])
        .listening(Listening::Board)
    };
    page.and([Shortcut::unlisted(Nav::Paste, run(paste)), Shortcut::unlisted(Nav::Copy, run(copy))])
        .focus("practice-play")
}

/// The mouse can use these in play too.
fn tools(ui: &Ui, is_in_menu: bool, gravity: Gravity) -> Element {
    let gravity = ui.text(if gravity == Gravity::On { "practice-gravity-on" } else { "practice-gravity-off" });
    let tool = |key: &str, press: Handler| ui.small_button(key, ui.text(key), press);
    let play = if is_in_menu { tool("practice-play", GoOn.into()) } else { tool("practice-menu", Pause.into()) };
    let pairs = [
        [play, tool("command-hint", run(hint))],
        [tool("command-undo", run(undo)), tool("command-redo", run(redo))],
        [tool("practice-edit", run(open_editor)), ui.small_button("practice-gravity", gravity, run(switch_gravity))],
        [tool("fumen-paste", run(paste)), tool("fumen-copy", run(copy))],
        [tool("practice-empty", run(empty_field)), tool("hint-back", GoBack.into())],
    ];
    column(8.0).children(pairs.map(|pair| row(8.0).children(pair.map(Element::share))))
}
