//! The settings, a tab for each subject.

mod bindings;
mod figures;
mod handling;
mod pad;
mod rows;
mod simple;
mod theme;

use bevy::prelude::*;

use super::dialog::ask;
use crate::{
    app::states::Screen,
    controls::Nav,
    play::Game,
    rules::keywords,
    store::settings::Settings,
    theme::colours,
    ui::{
        AppScreenExt, CommandsScreenExt, Control, Element, FocusTint, Handler, Page, ScreenData, Shortcut, TextStyle,
        Ui, column, cycled, edit, edit_with, row, shorten, spacer, text,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<SettingsScreen, _>(page).add_observer(open_settings).add_plugins((
        bindings::plugin,
        handling::plugin,
        pad::plugin,
        rows::plugin,
    ));
}

keywords! {
    pub enum Tab {
        General = "general",
        Handling = "handling",
        Keys = "keys",
        Buttons = "buttons",
        Pad = "pad",
        Figures = "figures",
        Sound = "sound",
        Theme = "theme",
        Picture = "picture",
        Access = "access",
    }
}

#[derive(Resource)]
struct SettingsScreen {
    tab: Tab,
    /// The table that the keys tab shows.
    keys: bindings::Table,
    /// The mode whose figures the figures tab shows.
    mode: String,
    /// The settings as they were when the screen opened, which the player can go back to.
    before: Settings,
}

impl ScreenData for SettingsScreen {
    const SCREEN: Screen = Screen::Settings;
}

/// Opens the settings over the screen that is showing.
#[derive(Event, Clone)]
pub(super) struct OpenSettings;

fn open_settings(_: On<OpenSettings>, mut commands: Commands) {
    commands.run_system_cached(open);
}

pub(super) fn open(settings: Res<Settings>, game: Query<&Game>, mut commands: Commands) {
    let mode = game.single().map_or(&settings.play.mode, |game| &game.stored.record.mode).clone();
    commands.open_screen(SettingsScreen {
        tab: Tab::General,
        keys: bindings::Table::Keys,
        mode,
        before: settings.clone(),
    });
}

fn turn_tab() -> Handler<i32> {
    edit_with(|screen: &mut SettingsScreen, by| screen.tab = cycled(Tab::ALL, &screen.tab, by))
}

fn page(ui: Ui, screen: Res<SettingsScreen>, preview: handling::Preview, pads: pad::PadModels) -> Page {
    let ui = &ui;
    let (content, shortcuts) = match screen.tab {
        Tab::Handling => (handling::tab(ui, &preview), Vec::new()),
        Tab::Keys => bindings::tab(ui, screen.keys),
        Tab::Buttons => bindings::tab(ui, bindings::Table::Buttons),
        Tab::Pad => (pad::tab(ui, &pads), Vec::new()),
        Tab::Figures => (figures::tab(ui, &screen.mode), Vec::new()),
        Tab::Theme => (theme::tab(ui), Vec::new()),
        tab => (simple::tab(ui, tab), Vec::new()),
    };
    let is_personal = matches!(screen.tab, Tab::Handling | Tab::Keys | Tab::Buttons);
    let name = shorten(&ui.locale.player(&ui.settings.player), TextStyle::BODY, 400.0);
    let whose =
        is_personal.then(|| text(ui.locale.with("settings-for", [("name", name.into())]), TextStyle::BODY.dim()));
    let overruled = handling::overruled(ui, &screen.mode).filter(|_| screen.tab == Tab::Handling);
    let whose = column(0.0).align(AlignItems::End).children(whose).children(overruled);
    let content = column(10.0).children([tabs(ui, screen.tab), content.grow()]);
    Page::menu(ui, ui.headed(ui.text("settings"), [spacer(), whose], content))
        .and([
            Shortcut::unlisted(Nav::Previous, turn_tab().given(-1)),
            Shortcut::new(Nav::Next, ui.text("next-tab"), turn_tab().given(1)),
        ])
        .and(shortcuts)
        .and(undo_changes(ui, &screen.before))
        .focus("tabs")
}

/// The way back from any slip on this screen. There is none while nothing has changed.
fn undo_changes(ui: &Ui, before: &Settings) -> Option<Shortcut> {
    // The size of the window and the names of keys change by themselves.
    let mut restored = Settings { key_names: ui.settings.key_names.clone(), ..before.clone() };
    (restored.video.width, restored.video.height) = (ui.settings.video.width, ui.settings.video.height);
    (restored != *ui.settings).then(|| {
        let restore = edit(move |settings: &mut Settings| *settings = restored.clone());
        Shortcut::new(
            Nav::Extra,
            ui.text("undo-changes"),
            ask(ui.text("undo-changes-question"), "undo-changes", restore),
        )
    })
}

/// One control, so that coming up from below cannot change the tab.
fn tabs(ui: &Ui, shown: Tab) -> Element {
    let tabs = Tab::ALL.iter().map(|&tab| {
        let show = Control::clickable(edit(move |screen: &mut SettingsScreen| screen.tab = tab));
        let (chip, name) = (row(0.0).grow().height(34.0).centred().control(show), ui.locale.word("tab", tab.word()));
        if tab == shown {
            let chip =
                chip.ground(colours::DIM, ui.look.corner_radius.min(8.0)).with(FocusTint(colours::DIM, ui.look.accent));
            chip.child(text(name, TextStyle::STRONG.coloured(colours::WELL)))
        } else {
            chip.child(text(name, TextStyle::STRONG.dim()))
        }
    });
    ui.card(Control::new("tabs", turn_tab().given(1)).on_adjust(turn_tab()))
        .across(2.0)
        .padding(5.0, 0.0)
        .children(tabs)
}
