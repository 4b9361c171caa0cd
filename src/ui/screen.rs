//! Registers a screen: the resource that holds its data, and the system that declares its page.

use bevy::prelude::*;

use super::{
    Handler, Page,
    refresh::{self, PageSystems, refresh_page},
};
use crate::app::{navigation::OpenScreen, states::Screen};

/// A screen's model. The resource exists while the screen is open.
pub trait ScreenData: Resource {
    const SCREEN: Screen;
}

pub trait AppScreenExt {
    /// Registers a screen. `page` runs again whenever a resource that it reads has changed.
    fn add_screen<D: ScreenData, M>(&mut self, page: impl IntoSystem<(), Page, M> + 'static) -> &mut Self;

    /// Declares the page again in each frame in which `condition` holds. It is for what a page shows of entities.
    fn refresh_page_if<M>(&mut self, condition: impl SystemCondition<M>) -> &mut Self;
}

impl AppScreenExt for App {
    fn add_screen<D: ScreenData, M>(&mut self, page: impl IntoSystem<(), Page, M> + 'static) -> &mut Self {
        let data = self.world_mut().register_component::<D>();
        refresh::register(self.world_mut(), D::SCREEN, data, Box::new(IntoSystem::into_system(page)));
        self
    }

    fn refresh_page_if<M>(&mut self, condition: impl SystemCondition<M>) -> &mut Self {
        self.add_systems(Update, refresh_page.run_if(condition).in_set(PageSystems::Watch))
    }
}

/// A run condition: the screen of `D` is showing. Unlike `in_state`, it ends as the screen is closed and `D` removed.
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
