//! Binds keys and pad buttons to commands.

use bevy::prelude::*;

use super::{SettingsAction, page::TabContent, rows::ROW_HEIGHT};
use crate::{
    app::{frame::FrameSystems, navigation::GoBack, states::Screen},
    controls::{Intent, Intents, Listening, Nav, Source},
    rules::Side,
    screens::dialog::{ask, ask_if},
    store::settings::{Bindable, Bindings, Command, KeyPosition, KeyPreset, Settings},
    theme::colours,
    ui::{
        AppScreenExt, Control, Element, FocusKey, Page, ScreenData, Shortcut, TextStyle, Ui, column, cycled, edit,
        is_showing, open, panel, row, text,
    },
};

const LINE_HEIGHT: f32 = 34.0;
const LINE_GAP: f32 = 4.0;
const PROMPT_WIDTH: f32 = 560.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<BindingPrompt, _>(prompt_page)
        .add_systems(Update, bind_pressed.run_if(is_showing::<BindingPrompt>).before(FrameSystems::React));
}

/// One of the tables that bind presses to commands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BindingTable {
    Keys,
    /// The keys of one of two people who share the keyboard.
    HalfKeyboard(Side),
    Buttons,
}

/// The screen that waits for the key or button to bind.
#[derive(Resource, Clone, Copy)]
struct BindingPrompt {
    table: BindingTable,
    command: Command,
}

impl ScreenData for BindingPrompt {
    const SCREEN: Screen = Screen::Binding;
}

impl BindingTable {
    fn keys(self, settings: &mut Settings) -> Option<&mut Bindings<KeyPosition>> {
        match self {
            Self::Keys => Some(&mut settings.controls_mut().keys),
            Self::HalfKeyboard(Side::Left) => Some(&mut settings.versus.left_keys),
            Self::HalfKeyboard(Side::Right) => Some(&mut settings.versus.right_keys),
            Self::Buttons => None,
        }
    }

    fn commands(self) -> impl Iterator<Item = Command> {
        let is_for_versus = |command: &Command| matches!(command, Command::Act(action) if action.slot().is_none());
        Command::all().filter(move |command| !matches!(self, Self::HalfKeyboard(_)) || is_for_versus(command))
    }

    /// The keys or buttons that give a command.
    fn presses(self, ui: &Ui, command: Command) -> Vec<BoundPress> {
        let versus = &ui.settings.versus;
        let controls = ui.settings.controls();
        let key_name = |key| ui.labels.key(key, &ui.settings, &ui.locale);
        let button_name = |button| ui.labels.button(button, &ui.locale);
        match self {
            Self::Keys => BoundPress::all(command, &controls.keys, None, key_name),
            Self::HalfKeyboard(side) => {
                BoundPress::all(command, versus.keys(side), Some(versus.keys(side.opposite())), key_name)
            }
            Self::Buttons => BoundPress::all(command, &controls.buttons, None, button_name),
        }
    }

    /// The pictures of a command's keys or buttons. One that has a conflict is gold.
    fn caps(self, ui: &Ui, command: Command) -> Vec<Element> {
        let colour = |press: &BoundPress| if press.conflict.is_some() { colours::GOLD } else { colours::TEXT };
        self.presses(ui, command).iter().map(|press| ui.cap(&press.name, colour(press))).collect()
    }

    /// Another command that one of this command's keys or buttons also gives.
    fn conflict(self, ui: &Ui, command: Command) -> Option<Command> {
        self.presses(ui, command).into_iter().find_map(|press| press.conflict)
    }

    fn clear(self, settings: &mut Settings, command: Command) {
        match self.keys(settings) {
            Some(keys) => keys.clear(command),
            None => settings.controls_mut().buttons.clear(command),
        }
    }

    fn restore(self, settings: &mut Settings) {
        match self.keys(settings) {
            Some(keys) => *keys = if let Self::HalfKeyboard(side) = self { Bindings::half(side) } else { default() },
            None => settings.controls_mut().buttons = default(),
        }
    }

    fn is_default(self, settings: &Settings) -> bool {
        match self {
            Self::Keys => settings.controls().keys == default(),
            Self::HalfKeyboard(side) => *settings.versus.keys(side) == Bindings::half(side),
            Self::Buttons => settings.controls().buttons == default(),
        }
    }

    /// Binds a key or button to a command, or takes it away if it was bound. Returns false if it is of the wrong kind.
    fn toggle(self, settings: &mut Settings, command: Command, source: Source) -> bool {
        match (self, source) {
            (Self::Keys, Source::Key(key)) => settings.controls_mut().keys.toggle(command, key),
            (Self::HalfKeyboard(side), Source::Key(key)) => settings.versus.toggle_key(side, command, key),
            (Self::Buttons, Source::Pad(_, input)) => settings.controls_mut().buttons.toggle(command, input),
            _ => return false,
        }
        true
    }
}

/// A key or button that gives a command.
struct BoundPress {
    name: String,
    /// Another command that the same press gives.
    conflict: Option<Command>,
}

impl BoundPress {
    /// All that give a command in a table. `other_half` is the table of the person who shares the keyboard.
    fn all<B: Bindable>(
        command: Command,
        table: &Bindings<B>,
        other_half: Option<&Bindings<B>>,
        name: impl Fn(B) -> String,
    ) -> Vec<Self> {
        let conflict = |press: B| {
            let own = table.commands(press).into_iter().find(|&other| command.clashes_with(other));
            own.or_else(|| other_half?.commands(press).into_iter().next())
        };
        table.of(command).into_iter().map(|press| Self { name: name(press), conflict: conflict(press) }).collect()
    }
}

fn key_of(command: Command) -> FocusKey {
    FocusKey::named("bind", command.word())
}

fn name_of(ui: &Ui, command: Command) -> String {
    ui.locale.word("command", command.word())
}

pub(super) fn tab(ui: &Ui, table: BindingTable) -> TabContent {
    let commands: Vec<Command> = table.commands().collect();
    let halves = commands.chunks(commands.len().div_ceil(2));
    let halves = halves.map(|half| column(LINE_GAP).share().children(half.iter().map(|&each| line(ui, table, each))));
    let halves = ui.columns(if ui.is_narrow() { LINE_GAP } else { 12.0 }, halves);
    let list = column(8.0).children([top_row(ui, table), halves]);

    let focused = commands.iter().copied().find(|&command| *ui.focus() == key_of(command));
    // The focused command's conflict comes before any other's.
    let conflict = focused.iter().chain(&commands).find_map(|&command| Some((command, table.conflict(ui, command)?)));
    let note = match conflict {
        Some((one, other)) => {
            let names = [("one", name_of(ui, one).into()), ("other", name_of(ui, other).into())];
            text(ui.locale.with("bind-clash", names), TextStyle::LABEL.coloured(colours::GOLD))
        }
        None => text(ui.text("bind-about"), TextStyle::SMALL),
    };
    let clear = focused.map(|command| {
        let question = ui.locale.with("bind-clear-question", [("command", name_of(ui, command).into())]);
        let clear = ask(question, "bind-clear", edit(move |settings| table.clear(settings, command)));
        Shortcut::new(Nav::Erase, ui.text("bind-clear"), clear)
    });
    TabContent { list, note, picture: None, shortcuts: clear.into_iter().collect() }
}

/// A command with its keys or buttons. Pressing it asks for another.
fn line(ui: &Ui, table: BindingTable, command: Command) -> Element {
    let name = text(name_of(ui, command), TextStyle::BODY);
    let caps = row(5.0).flowing(4.0).share().justify(JustifyContent::End).children(table.caps(ui, command));
    let card = ui.card(Control::new(key_of(command), open(BindingPrompt { table, command })));
    card.min_height(if ui.is_narrow() { ROW_HEIGHT } else { LINE_HEIGHT }).padding(16.0, 4.0).children([name, caps])
}

/// The table, the preset and the defaults. They are buttons, because a choice would keep left and right for itself.
fn top_row(ui: &Ui, table: BindingTable) -> Element {
    let mut buttons = Vec::new();
    let keyboard = match table {
        BindingTable::Keys => Some(ui.text("station-keyboard")),
        BindingTable::HalfKeyboard(Side::Left) => Some(ui.text("station-left-keys")),
        BindingTable::HalfKeyboard(Side::Right) => Some(ui.text("station-right-keys")),
        BindingTable::Buttons => None,
    };
    if let Some(keyboard) = keyboard {
        let words = ui.locale.with("bind-table", [("value", keyboard.into())]);
        buttons.push(ui.small_button("bind-table", words, SettingsAction::NextKeyTable));
    }
    if table == BindingTable::Keys {
        buttons.push(preset_button(ui));
    }
    let restore = edit(move |settings| table.restore(settings));
    let restore = ask_if(!table.is_default(&ui.settings), ui.text("restore-defaults-question"), "replace", restore);
    buttons.push(ui.small_button("restore-defaults", ui.text("restore-defaults"), restore));
    row(12.0).flowing(LINE_GAP).children(buttons.into_iter().map(|button| button.grow().min_height(ROW_HEIGHT)))
}

/// The button that takes the next preset. It asks before it replaces keys that are the player's own.
fn preset_button(ui: &Ui) -> Element {
    let current = KeyPreset::ALL.iter().copied().find(|preset| preset.keys() == ui.settings.controls().keys);
    let next = current.map_or(KeyPreset::Modern, |current| cycled(KeyPreset::ALL, &current, 1));
    let apply = edit(move |settings: &mut Settings| settings.controls_mut().keys = next.keys());
    let apply = ask_if(current.is_none(), ui.text("preset-keys-question"), "replace", apply);
    let name = ui.locale.word("preset", current.map_or("custom", KeyPreset::word));
    ui.small_button("bind-preset", ui.locale.with("bind-preset", [("value", name.into())]), apply)
}

fn bind_pressed(
    prompt: Res<BindingPrompt>,
    intents: Res<Intents>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    for intent in intents.iter() {
        if let Intent::Bind(source) = intent
            && prompt.table.toggle(&mut settings, prompt.command, *source)
        {
            commands.trigger(GoBack);
            return;
        }
    }
}

fn prompt_page(ui: Ui, prompt: Res<BindingPrompt>) -> Page {
    let BindingPrompt { table, command } = *prompt;
    let request = if table == BindingTable::Buttons { ui.text("bind-press-button") } else { ui.text("bind-press-key") };
    let line = |words: String, style| text(words, style).wrapping().centre_lines();
    let frame = panel(16.0).width(PROMPT_WIDTH.min(ui.content().x)).padding(24.0, 32.0).edge(ui.look.accent, 2.5);
    let prompt = frame.children([
        line(request, TextStyle::BODY.dim()),
        line(name_of(&ui, command), TextStyle::TITLE),
        row(6.0).height(26.0).centred().children(table.caps(&ui, command)),
        line(ui.text("bind-again"), TextStyle::SMALL),
    ]);
    let shortcuts = [Shortcut::new(Command::Pause, ui.text("cancel"), GoBack), Shortcut::unlisted(Nav::Back, GoBack)];
    Page::new(column(0.0).centred().child(prompt), shortcuts).listening(Listening::Binding)
}
