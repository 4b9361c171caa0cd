//! macOS: the application menu. Quit in winit's own menu ends the process before another frame can save the game.

use std::sync::Arc;

use bevy::{ecs::system::NonSendMarker, prelude::*};
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};

use crate::{text::locale::Locale, window::quit::QuitRequest};

const QUIT: &str = "quit";

pub(super) fn plugin(app: &mut App) {
    let request = app.world().resource::<QuitRequest>().clone();
    MenuEvent::set_event_handler(Some(Arc::new(move |event: MenuEvent| {
        if event.id == QUIT {
            request.send();
        }
    })));
    app.add_systems(Startup, replace_menu);
}

fn replace_menu(locale: Res<Locale>, _main_thread: NonSendMarker) {
    match menu(&locale.text("app-menu-hide"), &locale.text("app-menu-quit")) {
        Ok(menu) => {
            menu.init_for_nsapp();
            // The menu must last as long as the program.
            std::mem::forget(menu);
        }
        Err(error) => error!("the application menu could not be made: {error}"),
    }
}

fn menu(hide: &str, quit: &str) -> muda::Result<Menu> {
    let hide = PredefinedMenuItem::hide(Some(hide));
    let quit = MenuItem::with_id(QUIT, quit, true, "Cmd+Q".parse().ok());
    Menu::with_items(&[&Submenu::with_items("Minowell", true, &[&hide, &PredefinedMenuItem::separator(), &quit])?])
}
