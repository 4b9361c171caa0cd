//! Binds keys and pad buttons to commands.

use bevy::prelude::*;

use super::{SettingsScreen, rows::ROW_HEIGHT};
use crate::{
    app::{frame::FrameSystems, navigation::GoBack, states::Screen},
    controls::{Intent, Intents, Listening, Nav, Source},
    rules::Side,
    screens::dialog::{ask, ask_if},
    store::settings::{Bindable, Bindings, Command, KeyPosition, KeyPreset, Settings},
    theme::colours,
    ui::{
        AppScreenExt, Control, Element, Handler, Page, ScreenData, Shortcut, TextStyle, Ui, column, cycled, edit,
        is_showing, open, panel, row, spacer, text,
    },
};

const LINE_HEIGHT: f32 = 34.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Capture, _>(capture_page)
        .add_systems(Update, bind_pressed.run_if(is_showing::<Capture>).before(FrameSystems::React));
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Table {
    Keys,
    Half(Side),
    Buttons,
}

/// The screen that waits for the key or button to bind.
#[derive(Resource, Clone, Copy)]
struct Capture {
    table: Table,
    command: Command,
}

impl ScreenData for Capture {
    const SCREEN: Screen = Screen::Binding;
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
        fn of<B: Bindable>(
            ui: &Ui,
            command: Command,
            own: &Bindings<B>,
            beside: Option<&Bindings<B>>,
            name: impl Fn(B) -> String,
        ) -> (Vec<Element>, Option<Command>) {
            let clash = |bound: B| {
                let elsewhere = beside.into_iter().flat_map(|beside| beside.commands(bound));
                own.commands(bound).into_iter().filter(|&other| command.clashes_with(other)).chain(elsewhere).next()
            };
            let cap =
                |bound: B| ui.cap(&name(bound), if clash(bound).is_some() { colours::GOLD } else { colours::TEXT });
            (own.of(command).into_iter().map(cap).collect(), own.of(command).into_iter().find_map(clash))
        }
        let (versus, controls) = (&ui.settings.versus, ui.settings.controls());
        let key_name = |key| ui.labels.key(key, &ui.settings, &ui.locale);
        match self {
            Self::Keys => of(ui, command, &controls.keys, None, key_name),
            Self::Half(side) => of(ui, command, versus.keys(side), Some(versus.keys(side.opposite())), key_name),
            Self::Buttons => of(ui, command, &controls.buttons, None, |button| ui.labels.button(button, &ui.locale)),
        }
    }

    fn clear(self, settings: &mut Settings, command: Command) {
        match self.keys(settings) {
            Some(keys) => keys.clear(command),
            None => settings.controls_mut().buttons.clear(command),
        }
    }

    fn restore(self, settings: &mut Settings) {
        match self.keys(settings) {
            Some(keys) => *keys = if let Self::Half(side) = self { Bindings::half(side) } else { default() },
            None => settings.controls_mut().buttons = default(),
        }
    }

    fn is_default(self, settings: &Settings) -> bool {
        match self {
            Self::Keys => settings.controls().keys == default(),
            Self::Half(side) => *settings.versus.keys(side) == Bindings::half(side),
            Self::Buttons => settings.controls().buttons == default(),
        }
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
            ui.card(Control::new(&key_of(command), open(Capture { table, command })))
                .across(5.0)
                .height(LINE_HEIGHT)
                .children([text(name(command), TextStyle::BODY), spacer()])
                .children(table.caps(ui, command).0)
        }))
    });
    let focused = commands.iter().copied().find(|&command| *ui.focus() == *key_of(command));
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
    let clear = focused.map(|command| {
        let question = ui.locale.with("bind-clear-question", [("command", name(command).into())]);
        Shortcut::new(
            Nav::Erase,
            ui.text("bind-clear"),
            ask(question, "bind-clear", edit(move |settings| table.clear(settings, command))),
        )
    });
    (content, clear.into_iter().collect())
}

/// These are buttons, not choices, because left and right must be free to move along the row.
fn top_row(ui: &Ui, table: Table) -> Element {
    let button = |key: &str, value: String, press: Handler| {
        ui.small_button(key, ui.locale.with(key, [("value", value.into())]), press)
    };
    let which = (table != Table::Buttons).then(|| {
        let name = match table {
            Table::Half(Side::Left) => "station-left-keys",
            Table::Half(Side::Right) => "station-right-keys",
            _ => "station-keyboard",
        };
        let next = cycled(&[Table::Keys, Table::Half(Side::Left), Table::Half(Side::Right)], &table, 1);
        button("bind-table", ui.text(name), edit(move |screen: &mut SettingsScreen| screen.keys = next))
    });
    let preset = (table == Table::Keys).then(|| {
        let current = KeyPreset::ALL.iter().copied().find(|preset| preset.keys() == ui.settings.controls().keys);
        let next = current.map_or(KeyPreset::Modern, |current| cycled(KeyPreset::ALL, &current, 1));
        let apply = edit(move |settings: &mut Settings| settings.controls_mut().keys = next.keys());
        let apply = ask_if(current.is_none(), ui.text("preset-keys-question"), "replace", apply);
        button("bind-preset", ui.locale.word("preset", current.map_or("custom", KeyPreset::word)), apply)
    });
    let restore = edit(move |settings| table.restore(settings));
    let restore = ask_if(!table.is_default(&ui.settings), ui.text("restore-defaults-question"), "replace", restore);
    let restore = ui.small_button("restore-defaults", ui.text("restore-defaults"), restore);
    row(12.0).children(which.into_iter().chain(preset).chain([restore]).map(|button| button.grow().height(ROW_HEIGHT)))
}

fn bind_pressed(capture: Res<Capture>, intents: Res<Intents>, mut settings: ResMut<Settings>, mut commands: Commands) {
    let mut pressed =
        intents.iter().filter_map(|intent| if let Intent::Bind(source) = intent { Some(*source) } else { None });
    if pressed.any(|source| capture.table.toggle(&mut settings, capture.command, source)) {
        commands.trigger(GoBack);
    }
}

fn capture_page(ui: Ui, capture: Res<Capture>) -> Page {
    let Capture { table, command } = *capture;
    let prompt = panel(16.0).width(560.0).padding(32.0, 32.0).centred().edge(ui.look.accent, 2.5).children([
        text(
            ui.text(if table == Table::Buttons { "bind-press-button" } else { "bind-press-key" }),
            TextStyle::BODY.dim(),
        ),
        text(ui.locale.word("command", command.word()), TextStyle::TITLE),
        row(6.0).height(26.0).children(table.caps(&ui, command).0),
        text(ui.text("bind-again"), TextStyle::SMALL),
    ]);
    let shortcuts = [Shortcut::new(Command::Pause, ui.text("cancel"), GoBack), Shortcut::unlisted(Nav::Back, GoBack)];
    Page::new(column(0.0).centred().child(prompt), shortcuts).listening(Listening::Binding)
}
