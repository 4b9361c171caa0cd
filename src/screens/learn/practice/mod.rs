//! The practice board: any position, with undo, redo and hints. Its menu is open while its round is paused.

mod page;
mod pages;
mod perfect;

use bevy::prelude::*;

use self::{pages::OpenFumen, perfect::PerfectOutlook};
use super::{
    clipboard,
    editor::Editor,
    exercise::{self, SandboxLocks},
};
use crate::{
    app::{
        frame::FrameSystems,
        states::{RoundState, Screen},
        tasks::BackgroundTask,
    },
    coach::{self, Advice, Moment, Situation},
    controls::{Clipboard, Intent, Intents},
    game::Hold,
    play::{CurrentRound, Gravity, Pause, RoundStatus, Sandbox, SetSandbox},
    position::{Holding, Spot},
    record::fumen::{self, Diagram, FumenPage},
    ui::{AppScreenExt, CommandsScreenExt, Focus, PageSystems, ScreenData, is_showing, refresh_page},
};

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<History>.or_eager(resource_changed::<PerfectOutlook>);
    app.add_plugins(perfect::plugin)
        .init_resource::<OpenFumen>()
        .add_systems(Update, refresh_page.run_if(is_outdated).in_set(PageSystems::Watch));
    app.init_resource::<History>().add_screen::<Practice, _>(page::page).add_systems(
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
    seeks_perfect_clear: bool,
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

/// With no pages, the board is as it was left. Several open with the menu, from which they are turned.
pub fn open_practice(In(pages): In<Vec<FumenPage>>, mut commands: Commands) {
    commands.run_system_cached_with(open_at, None);
    if !pages.is_empty() {
        commands.insert_resource(History::default());
        commands.run_system_cached_with(open_pages, pages);
    }
}

fn open_pages(In(pages): In<Vec<FumenPage>>, mut focus: ResMut<Focus>, mut commands: Commands) {
    if pages.len() > 1 {
        focus.reset();
        commands.trigger(Pause);
    }
    commands.run_system_cached_with(pages::open, pages);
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
    let Some((lock, _)) = locks.last() else { return };
    let spot = Spot::of(lock.placement, lock.clear.spin);
    if spot.is_some_and(|spot| world.resource::<OpenFumen>().leads_on(world.resource(), spot)) {
        commands.run_system_cached_with(pages::turn, 1);
    } else if let Some(moment) = present(world, &sandbox) {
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
    if let PerfectOutlook::Possible { first, .. } = world.resource() {
        // Its keys start from a new piece, with hold still to use.
        commands.run_system_cached_with(show_present, None);
        return commands.insert_resource(Practice { hint: Some(first.clone()), message: None });
    }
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
    commands.run_system_cached_with(pages::open, Vec::new());
    commands.run_system_cached_with(go_to, first_moment(default()));
}

fn paste(system: Res<Clipboard>, mut commands: Commands) {
    let system = system.clone();
    commands.spawn((
        BackgroundTask::new(move || clipboard::paste(&system), take_pasted).on_io_pool(),
        DespawnOnExit(Screen::Practice),
    ));
}

fn take_pasted(In(pasted): In<Result<Vec<FumenPage>, &'static str>>, mut commands: Commands) {
    match pasted {
        Ok(pages) => {
            // A comment or a page number shows by itself that the code has been read.
            let is_plain = matches!(&pages[..], [page] if page.comment.is_empty());
            commands.run_system_cached_with(open_pages, pages);
            commands.run_system_cached_with(say, is_plain.then_some("fumen-pasted"));
        }
        Err(key) => commands.run_system_cached_with(say, Some(key)),
    }
}

fn copy(sandbox: PracticeBoard, system: Res<Clipboard>, world: &World, mut commands: Commands) {
    let (Some(present), system) = (present(world, &sandbox), system.clone()) else { return };
    let copy = move || Some(clipboard::copy(&system, fumen::write(&present.whole_diagram())));
    commands.spawn((BackgroundTask::new(copy, say).on_io_pool(), DespawnOnExit(Screen::Practice)));
}

fn open_editor(sandbox: PracticeBoard, world: &World, mut commands: Commands) {
    if let Some(present) = present(world, &sandbox) {
        commands.trigger(Pause);
        commands.open_screen(Editor::new(present));
    }
}
