//! The stack of open screens, and the building of the top one's page.

use std::{any::Any, sync::Arc};

use bevy::prelude::*;

use super::{Control, Element, Metrics, Shortcut, Trigger, Ui, column, hints};
use crate::{
    controls::{Intent, Labels, Listening, Nav},
    store::settings::Settings,
    text::locale::Locale,
};

pub trait Screen: Any + Send + Sync {
    /// The control that has the focus until the player moves it.
    fn first_focus(&self, world: &World) -> String;

    fn page(&self, ui: &Ui) -> Page;

    /// Reads what is too slow to read for every build. Called each time the screen comes to the top.
    fn refresh(&mut self, _world: &World) {}

    fn close(&mut self, _world: &mut World) {}
}

pub struct Page {
    pub body: Element,
    pub shortcuts: Vec<Shortcut>,
    pub listening: Listening,
    /// Hears what is typed, or pressed to be bound.
    pub listener: Option<Arc<dyn Fn(&mut World, &Intent) + Send + Sync>>,
    /// Stands at the end of the row of hints, unless there is a notice.
    pub footnote: Option<String>,
    /// Of the row of hints, where it is not that of a menu.
    pub margin: Option<f32>,
}

impl Page {
    pub fn new(body: Element, shortcuts: impl IntoIterator<Item = Shortcut>) -> Self {
        Self {
            body,
            shortcuts: shortcuts.into_iter().collect(),
            listening: Listening::Menu,
            listener: None,
            footnote: None,
            margin: None,
        }
    }

    /// A page with the usual hints: select and back.
    pub fn menu(ui: &Ui, body: Element) -> Self {
        Self::new(
            body,
            [
                Shortcut::hint(Nav::Confirm, ui.text("hint-select")),
                Shortcut::new(Nav::Back, ui.text("hint-back"), Screens::back),
            ],
        )
    }

    pub fn and(mut self, shortcuts: impl IntoIterator<Item = Shortcut>) -> Self {
        self.shortcuts.extend(shortcuts);
        self
    }
}

/// Trouble that the player must know of. It stands on every page.
#[derive(Resource, Default, PartialEq)]
pub struct Notice(pub Option<String>);

struct Open {
    screen: Box<dyn Screen>,
    focus: Option<String>,
}

#[derive(Resource, Default)]
pub struct Screens {
    stack: Vec<Open>,
    root: Option<Entity>,
    is_stale: bool,
    needs_refresh: bool,
    pub(super) shortcuts: Vec<Shortcut>,
    pub(super) listener: Option<Arc<dyn Fn(&mut World, &Intent) + Send + Sync>>,
}

impl Screens {
    pub fn open(world: &mut World, screen: impl Screen) {
        let mut screens = world.resource_mut::<Self>();
        screens.stack.push(Open { screen: Box::new(screen), focus: None });
        screens.refresh();
    }

    /// The first screen stays.
    pub fn back(world: &mut World) {
        let mut screens = world.resource_mut::<Self>();
        if screens.stack.len() > 1
            && let Some(mut open) = screens.stack.pop()
        {
            screens.refresh();
            open.screen.close(world);
        }
    }

    pub fn back_to_first(world: &mut World) {
        while world.resource::<Self>().stack.len() > 1 {
            Self::back(world);
        }
        let mut screens = world.resource_mut::<Self>();
        screens.forget_focus();
        screens.refresh();
    }

    pub fn top<S: Screen>(&self) -> Option<&S> {
        (&*self.stack.last()?.screen as &dyn Any).downcast_ref()
    }

    /// Changing it does not build the page again.
    pub fn top_mut<S: Screen>(&mut self) -> Option<&mut S> {
        (&mut *self.stack.last_mut()?.screen as &mut dyn Any).downcast_mut()
    }

    /// As [`Screens::edit`], for a change after which the screen must read its data again.
    pub fn reread<S: Screen>(world: &mut World, change: impl FnOnce(&mut S)) {
        Self::edit(world, change);
        world.resource_mut::<Self>().refresh();
    }

    /// Changes the nearest open screen of this type.
    pub fn edit<S: Screen>(world: &mut World, change: impl FnOnce(&mut S)) {
        let mut screens = world.resource_mut::<Self>();
        screens.is_stale = true;
        screens.stack.iter_mut().rev().find_map(|open| (&mut *open.screen as &mut dyn Any).downcast_mut()).map(change);
    }

    pub fn focus(&self) -> Option<&str> {
        self.stack.last()?.focus.as_deref()
    }

    pub fn set_focus(&mut self, key: &str) {
        self.replace_focus(Some(key.into()));
    }

    /// Sends the focus back to the screen's first choice.
    pub fn forget_focus(&mut self) {
        self.replace_focus(None);
    }

    fn replace_focus(&mut self, focus: Option<String>) {
        self.stack.last_mut().into_iter().for_each(|open| open.focus = focus.clone());
        self.is_stale = true;
    }

    pub fn rebuild(&mut self) {
        self.is_stale = true;
    }

    /// Reads the top screen's data again, and rebuilds its page.
    pub fn refresh(&mut self) {
        (self.is_stale, self.needs_refresh) = (true, true);
    }

    /// Whether what is spawned belongs to another screen than the top one, or to older data.
    pub(super) fn has_moved_on(&self) -> bool {
        self.needs_refresh
    }

    pub(super) fn shortcut(&self, trigger: Trigger) -> Option<super::Handler> {
        self.shortcuts
            .iter()
            .filter(|shortcut| shortcut.trigger == trigger)
            .find_map(|shortcut| shortcut.handler.clone())
    }
}

pub(super) fn build_page(world: &mut World) {
    let has_changed = world.is_resource_changed::<Metrics>()
        || world.is_resource_changed::<Settings>()
        || world.is_resource_changed::<Locale>()
        || world.is_resource_changed::<Labels>()
        || world.is_resource_changed::<Notice>();
    world.resource_scope(|world, screens: Mut<Screens>| {
        let screens = screens.into_inner();
        if !(std::mem::take(&mut screens.is_stale) || has_changed) {
            return;
        }
        let Some(mut open) = screens.stack.pop() else { return };
        if std::mem::take(&mut screens.needs_refresh) {
            open.screen.refresh(world);
        }
        let first_focus = open.screen.first_focus(world);
        // The focused control may be gone, as a deleted row is.
        for focus in open.focus.take().filter(|focus| *focus != first_focus).into_iter().chain([first_focus.clone()]) {
            screens.spawn_page(world, &*open.screen, &focus);
            let is_there = world.query::<&Control>().iter(world).any(|control| control.key.as_ref() == Some(&focus));
            open.focus = Some(focus);
            if is_there {
                break;
            }
        }
        screens.stack.push(open);
    });
}

impl Screens {
    fn spawn_page(&mut self, world: &mut World, screen: &dyn Screen, focus: &str) {
        let ui = Ui::new(world, focus);
        let page = screen.page(&ui);
        let footer = hints::footer(&ui, &page);
        let root = column(0.0).covering().children([page.body.height(ui.size.y), footer]);
        if let Some(old) = self.root.replace(root.spawn(world, None)) {
            world.despawn(old);
        }
        (self.shortcuts, self.listener) = (page.shortcuts, page.listener);
        world.resource_mut::<Listening>().set_if_neq(page.listening);
    }
}
