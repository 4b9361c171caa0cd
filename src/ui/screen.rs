//! Registers a screen: the resource that holds its data, and the system that declares its page.

use bevy::prelude::*;

use super::{
    Handler, Page, PageSystems,
    page::{PageDeclarers, show_page},
    refresh_page,
};
use crate::app::{
    navigation::{OpenScreen, ScreenClosed},
    states::Screen,
};

/// A screen's own data. The resource exists while the screen is open, and each change of it refreshes the page.
pub trait ScreenData: Resource {
    const SCREEN: Screen;
}

pub trait AppScreenExt {
    fn add_screen<D: ScreenData, M>(&mut self, page: impl IntoSystem<(), Page, M> + 'static) -> &mut Self;
}

impl AppScreenExt for App {
    fn add_screen<D: ScreenData, M>(&mut self, page: impl IntoSystem<(), Page, M> + 'static) -> &mut Self {
        let declarer = self.register_system(page.pipe(show_page));
        self.world_mut().get_resource_or_init::<PageDeclarers>().insert(D::SCREEN, declarer);
        self.add_observer(remove_data::<D>).add_systems(
            Update,
            refresh_page.run_if(resource_exists_and_changed::<D>.and_then(is_showing::<D>)).in_set(PageSystems::Watch),
        )
    }
}

fn remove_data<D: ScreenData>(closed: On<ScreenClosed>, mut commands: Commands) {
    if closed.0 == D::SCREEN {
        commands.remove_resource::<D>();
    }
}

/// The same as `in_state`, but false as soon as the screen has been closed, which is a moment before the state changes.
pub fn is_showing<D: ScreenData>(screen: Res<State<Screen>>, data: Option<Res<D>>) -> bool {
    *screen.get() == D::SCREEN && data.is_some()
}

pub trait CommandsScreenExt {
    fn open_screen<D: ScreenData>(&mut self, data: D);
}

impl CommandsScreenExt for Commands<'_, '_> {
    fn open_screen<D: ScreenData>(&mut self, data: D) {
        self.insert_resource(data);
        self.trigger(OpenScreen(D::SCREEN));
    }
}

/// The handler that opens a screen with this data.
pub fn open<D: ScreenData + Clone>(data: D) -> Handler {
    Handler::new(move |commands, ()| commands.open_screen(data.clone()))
}
