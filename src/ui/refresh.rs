//! Declares the page again when something that it reads has changed.
//!
//! A page system's parameters say which resources it reads, so no screen has to list them a second time.

use bevy::{
    ecs::{
        change_detection::Tick,
        component::ComponentId,
        system::{BoxedSystem, SystemId},
    },
    platform::collections::HashMap,
    prelude::*,
};

use super::{
    Focus, FocusKey, Page,
    page::{PageRoot, ShownPage, show_page},
};
use crate::{
    app::{
        frame::FrameSystems,
        navigation::ScreenClosed,
        states::{RoundState, Screen},
    },
    game::Board,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownPage>()
        .init_resource::<Screens>()
        .init_resource::<LastDeclared>()
        .add_observer(remove_screen_data)
        .configure_sets(Update, (PageSystems::Watch, PageSystems::Declare).chain().in_set(FrameSystems::Build))
        // A page points at the boards that it shows.
        .add_systems(Update, refresh_page.run_if(any_match_filter::<Changed<Board>>).in_set(PageSystems::Watch))
        // Twice, because a new page settles where the focus is and how high its hints are, and may depend on both.
        .add_systems(
            Update,
            (declare_page.pipe(show_page), declare_page.pipe(show_page)).chain().in_set(PageSystems::Declare),
        );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum PageSystems {
    /// Notices changes that are not those of a resource.
    Watch,
    Declare,
}

/// Every registered screen.
#[derive(Resource, Default)]
struct Screens(HashMap<Screen, Registered>);

struct Registered {
    /// The resource that holds the screen's model.
    data: ComponentId,
    page: SystemId<(), Page>,
    /// What the page reads. Those that are not resources never count as changed.
    reads: Vec<ComponentId>,
}

/// How things stood when the page was last declared.
#[derive(Resource, Default)]
pub(super) struct LastDeclared {
    /// When each of [`Registered::reads`] had last changed, or None if it did not exist.
    changes: Vec<Option<Tick>>,
    focus: FocusKey,
    is_stale: bool,
}

pub(super) fn register(world: &mut World, screen: Screen, data: ComponentId, mut page: BoxedSystem<(), Page>) {
    let mut reads = vec![data, world.register_component::<State<RoundState>>()];
    for parameter in page.initialize(world).filtered_accesses() {
        if let Ok(components) = parameter.access().try_reads_and_writes() {
            reads.extend(components.iter());
        }
    }
    // Every page has the focus to hand, but only one that asks for it depends on it.
    let focus = world.register_component::<Focus>();
    reads.retain(|&read| read != focus);
    let page = world.register_boxed_system(page);
    world.get_resource_or_init::<Screens>().0.insert(screen, Registered { data, page, reads });
}

/// Has the page declared again in this frame.
pub(super) fn refresh_page(mut last: ResMut<LastDeclared>) {
    last.is_stale = true;
}

/// Runs the showing screen's page system, if its result may have changed.
fn declare_page(world: &mut World, roots: &mut QueryState<(), With<PageRoot>>) -> Option<Page> {
    let has_no_page = roots.iter(world).next().is_none();
    let screen = *world.resource::<State<Screen>>().get();
    let registered = world.resource::<Screens>().0.get(&screen)?;
    if !world.contains_resource_by_id(registered.data) {
        return None;
    }
    let last_change = |&read: &ComponentId| world.get_resource_change_ticks_by_id(read).map(|ticks| ticks.changed);
    let changes: Vec<Option<Tick>> = registered.reads.iter().map(last_change).collect();
    let last = world.resource::<LastDeclared>();
    let focus = world.resource::<Focus>();
    let has_focus_moved = focus.is_watched() && last.focus != *focus.key();
    if !(has_no_page || last.is_stale || has_focus_moved || changes != last.changes) {
        return None;
    }
    let page = registered.page;
    let mut focus = world.resource_mut::<Focus>();
    focus.begin_page(screen);
    let focus = focus.key().clone();
    world.insert_resource(LastDeclared { changes, focus, is_stale: false });
    world.run_system(page).inspect_err(|error| warn!("The page of {screen:?} was not declared: {error}")).ok()
}

fn remove_screen_data(closed: On<ScreenClosed>, screens: Res<Screens>, mut commands: Commands) {
    if let Some(&Registered { data, .. }) = screens.0.get(&closed.0) {
        commands.queue(move |world: &mut World| {
            world.remove_resource_by_id(data);
        });
    }
}
