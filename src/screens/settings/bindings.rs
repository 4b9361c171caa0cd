//! Binds keys and pad buttons to commands.

use std::sync::Arc;

use bevy::prelude::*;

use super::{SettingsScreen, rows::ROW_HEIGHT};
use crate::{
    controls::{Intent, Listening, Nav, Source},
    rules::Side,
    screens::{change_settings, cycled},
    store::settings::{Bindable, Bindings, Command, KeyPosition, KeyPreset, Settings},
    theme::colours,
    ui::{Control, Element, Named, Page, Screen, Screens, Shortcut, TextStyle, Ui, column, panel, row, spacer, text},
};

const LINE_HEIGHT: f32 = 36.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Table {
    Keys,
    Half(Side),
    Buttons,
}

impl Table {
    fn keys(self, settings: &mut Settings) -> Option<&mut Bindings<KeyPosition>> {
        match self {
            Self::Keys => Some(&mut settings.controls_mut().keys),
            Self::Half(Side::Left) => Some(&mut settings.versus.left_keys),
            Self::Half(Side::Right) => Some(&mut settings.versus.right_keys),
            Self::Buttons => None,
        }
    }

    fn commands(self) -> impl Iterator<Item = Command> {
        let is_for_versus = |command: &Command| matches!(command, Command::Act(action) if action.slot().is_none());
        Command::all().filter(move |command| !matches!(self, Self::Half(_)) || is_for_versus(command))
    }

    /// A command's keys or buttons, and a command that one of them also gives.
    fn caps(self, ui: &Ui, command: Command) -> (Vec<Element>, Option<Command>) {
        fn of<B: Bindable + Named>(
            ui: &Ui,
            command: Command,
            own: &Bindings<B>,
            beside: Option<&Bindings<B>>,
        ) -> (Vec<Element>, Option<Command>) {
            let clash = |bound: B| {
                let elsewhere = beside.into_iter().flat_map(|beside| beside.commands(bound));
                own.commands(bound).into_iter().filter(|&other| command.clashes_with(other)).chain(elsewhere).next()
            };
            let cap =
                |bound: B| ui.named_caps(&[bound], if clash(bound).is_some() { colours::GOLD } else { colours::TEXT });
            (own.of(command).into_iter().flat_map(cap).collect(), own.of(command).into_iter().find_map(clash))
        }
        let versus = &ui.settings.versus;
        match self {
            Self::Keys => of(ui, command, &ui.settings.controls().keys, None),
            Self::Half(side) => of(ui, command, versus.keys(side), Some(versus.keys(side.opposite()))),
            Self::Buttons => of(ui, command, &ui.settings.controls().buttons, None),
        }
    }

    fn clear(self, world: &mut World, command: Command) {
        change_settings(world, |settings| match self.keys(settings) {
            Some(keys) => keys.clear(command),
            None => settings.controls_mut().buttons.clear(command),
        });
    }

    fn restore(self, world: &mut World) {
        change_settings(world, |settings| match self.keys(settings) {
            Some(keys) => *keys = if let Self::Half(side) = self { Bindings::half(side) } else { default() },
            None => settings.controls_mut().buttons = default(),
        });
    }

    /// Says whether the source is of this table's kind.
    fn toggle(self, settings: &mut Settings, command: Command, source: Source) -> bool {
        match (self.keys(settings), source) {
            (Some(keys), Source::Key(key)) => keys.toggle(command, key),
            (None, Source::Pad(_, input)) => settings.controls_mut().buttons.toggle(command, input),
            _ => return false,
        }
        true
    }
}

fn key_of(command: Command) -> String {
    format!("bind-{}", command.word())
}

pub(super) fn tab(ui: &Ui, table: Table) -> (Element, Vec<Shortcut>) {
    let name = |command: Command| ui.locale.word("command", command.word());
    let commands: Vec<Command> = table.commands().collect();
    let lists = commands.chunks(commands.len().div_ceil(2)).map(|commands| {
        column(4.0).share().children(commands.iter().map(|&command| {
            let control = Control::new(&key_of(command), move |world| Screens::open(world, Capture { table, command }));
            ui.card(control)
                .across(5.0)
                .height(LINE_HEIGHT)
                .children([text(name(command), TextStyle::BODY), spacer()])
                .children(table.caps(ui, command).0)
        }))
    });
    let focused = commands.iter().copied().find(|&command| ui.is_focused(&key_of(command)));
    let clash = focused.iter().chain(&commands).find_map(|&command| Some((command, table.caps(ui, command).1?)));
    let note = match clash {
        Some((one, other)) => text(
            ui.locale.with("bind-clash", [("one", name(one).into()), ("other", name(other).into())]),
            TextStyle::LABEL.coloured(colours::GOLD),
        ),
        None => text(ui.text("bind-about"), TextStyle::SMALL),
    };
    let content =
        column(8.0).children([top_row(ui, table), row(12.0).align(AlignItems::Start).children(lists), note.wrapping()]);
    let clear = focused
        .map(|command| Shortcut::new(Nav::Erase, ui.text("bind-clear"), move |world| table.clear(world, command)));
    (content, clear.into_iter().collect())
}

/// Buttons, not choices: left and right must be free to move along the row.
fn top_row(ui: &Ui, table: Table) -> Element {
    let button = |key: &str, value: String, press: Arc<dyn Fn(&mut World) + Send + Sync>| {
        ui.small_button(key, ui.locale.with(key, [("value", value.into())]), move |world| press(world))
    };
    let which = (table != Table::Buttons).then(|| {
        let name = match table {
            Table::Half(Side::Left) => "station-left-keys",
            Table::Half(Side::Right) => "station-right-keys",
            _ => "station-keyboard",
        };
        let next = cycled(&[Table::Keys, Table::Half(Side::Left), Table::Half(Side::Right)], &table, 1);
        button(
            "bind-table",
            ui.text(name),
            Arc::new(move |world| Screens::edit(world, |screen: &mut SettingsScreen| screen.keys = next)),
        )
    });
    let preset = (table == Table::Keys).then(|| {
        let current = KeyPreset::ALL.iter().copied().find(|preset| preset.keys() == ui.settings.controls().keys);
        let next = current.map_or(KeyPreset::Modern, |current| cycled(KeyPreset::ALL, &current, 1));
        let name = ui.locale.word("preset", current.map_or("custom", KeyPreset::word));
        button(
            "bind-preset",
            name,
            Arc::new(move |world| change_settings(world, |settings| settings.controls_mut().keys = next.keys())),
        )
    });
    let restore = ui.small_button("restore-defaults", ui.text("restore-defaults"), move |world| table.restore(world));
    row(12.0).children(which.into_iter().chain(preset).chain([restore]).map(|button| button.grow().height(ROW_HEIGHT)))
}

/// Waits for the key or button to bind.
struct Capture {
    table: Table,
    command: Command,
}

impl Screen for Capture {
    fn first_focus(&self, _: &World) -> String {
        String::new()
    }

    fn page(&self, ui: &Ui) -> Page {
        let Self { table, command } = *self;
        let prompt = panel(16.0).width(560.0).padding(32.0, 32.0).centred().edge(colours::ACCENT, 2.5).children([
            text(
                ui.text(if table == Table::Buttons { "bind-press-button" } else { "bind-press-key" }),
                TextStyle::BODY.dim(),
            ),
            text(ui.locale.word("command", command.word()), TextStyle::TITLE),
            row(6.0).height(26.0).children(table.caps(ui, command).0),
            text(ui.text("bind-again"), TextStyle::SMALL),
        ]);
        let listener = Arc::new(move |world: &mut World, intent: &Intent| {
            if let &Intent::Bind(source) = intent
                && table.toggle(&mut world.resource_mut::<Settings>(), command, source)
            {
                Screens::back(world);
            }
        });
        let shortcuts = [
            Shortcut::new(Command::Pause, ui.text("cancel"), Screens::back),
            Shortcut::unlisted(Nav::Back, Screens::back),
        ];
        Page {
            listening: Listening::Binding,
            listener: Some(listener),
            ..Page::new(column(0.0).centred().child(prompt), shortcuts)
        }
    }
}
