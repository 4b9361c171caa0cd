//! The settings, a tab for each subject.

mod bindings;
mod handling;
mod rows;
mod simple;

use bevy::prelude::*;

use super::cycled;
use crate::{
    controls::Nav,
    play::Sandbox,
    rules::keywords,
    theme::colours,
    ui::{Control, Element, Page, Screen, Screens, Shortcut, TextStyle, Ui, column, row, shorten, spacer, text},
};

keywords! {
    pub enum Tab {
        General = "general",
        Handling = "handling",
        Keys = "keys",
        Buttons = "buttons",
        Pad = "pad",
        Sound = "sound",
        Picture = "picture",
        Access = "access",
    }
}

struct SettingsScreen {
    tab: Tab,
    keys: bindings::Table,
}

pub(super) fn open(world: &mut World) {
    Screens::open(world, SettingsScreen { tab: Tab::General, keys: bindings::Table::Keys });
}

fn show(world: &mut World, choose: impl FnOnce(Tab) -> Tab) {
    let Some(tab) = world.resource::<Screens>().top::<SettingsScreen>().map(|screen| choose(screen.tab)) else {
        return;
    };
    Screens::reread(world, |screen: &mut SettingsScreen| screen.tab = tab);
    if tab == Tab::Handling { Sandbox::open(world, false) } else { Sandbox::close(world) }
}

fn turn(world: &mut World, by: i32) {
    show(world, |tab| cycled(Tab::ALL, &tab, by));
}

impl Screen for SettingsScreen {
    fn first_focus(&self, _: &World) -> String {
        "tabs".into()
    }

    fn close(&mut self, world: &mut World) {
        Sandbox::close(world);
    }

    fn page(&self, ui: &Ui) -> Page {
        if ui.world.get_resource::<Sandbox>().is_some_and(|sandbox| sandbox.is_taken) {
            return handling::trial(ui);
        }
        let (content, shortcuts) = match self.tab {
            Tab::Handling => (handling::tab(ui), Vec::new()),
            Tab::Keys => bindings::tab(ui, self.keys),
            Tab::Buttons => bindings::tab(ui, bindings::Table::Buttons),
            tab => (simple::tab(ui, tab), Vec::new()),
        };
        let is_personal = matches!(self.tab, Tab::Handling | Tab::Keys | Tab::Buttons);
        let name = shorten(&ui.locale.player(&ui.settings.player), TextStyle::BODY, 400.0);
        let whose =
            is_personal.then(|| text(ui.locale.with("settings-for", [("name", name.into())]), TextStyle::BODY.dim()));
        let content = column(10.0).children([self.tabs(ui), content.grow()]);
        let page = Page::menu(ui, ui.headed(ui.text("settings"), [spacer()].into_iter().chain(whose), content));
        let tabs = [
            Shortcut::unlisted(Nav::Previous, |world| turn(world, -1)),
            Shortcut::new(Nav::Next, ui.text("next-tab"), |world| turn(world, 1)),
        ];
        page.and(tabs).and(shortcuts)
    }
}

impl SettingsScreen {
    /// One control, so that coming up from below cannot change the tab.
    fn tabs(&self, ui: &Ui) -> Element {
        let tabs = Tab::ALL.iter().map(|&tab| {
            let ink = if tab == self.tab { TextStyle::STRONG.coloured(colours::WELL) } else { TextStyle::STRONG.dim() };
            let chip =
                row(0.0).grow().height(34.0).centred().with(Control::clickable(move |world| show(world, |_| tab)));
            let chip = if tab == self.tab {
                chip.ground(if ui.is_focused("tabs") { colours::ACCENT } else { colours::DIM }, 8.0)
            } else {
                chip
            };
            chip.child(text(ui.locale.word("tab", tab.word()), ink))
        });
        ui.card(Control::new("tabs", |world| turn(world, 1)).on_adjust(turn))
            .across(2.0)
            .padding(5.0, 0.0)
            .children(tabs)
    }
}
