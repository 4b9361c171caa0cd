//! Takes a name or a room's code, from the keyboard and its input method, or from a keyboard on screen.

use bevy::prelude::*;

use super::{custom::CustomMode, online, queries::Queries};
use crate::{
    app::{
        frame::FrameSystems,
        navigation::{GoBack, GoToTitle},
        states::Screen,
    },
    controls::{Clipboard, Edit, Intent, Intents, Listening, Nav},
    online::RoomCode,
    store::settings::{Command, Settings},
    text::player::Player,
    theme::colours,
    ui::{
        AppScreenExt, Focus, Handler, Page, ScreenData, Shortcut, TextStyle, Ui, column, edit, is_showing, row, run,
        shorten, text,
    },
};

const KEYS: [&str; 4] = ["1234567890", "QWERTYUIOP", "ASDFGHJKL-", "ZXCVBNM._'"];
const KEY_SIZE: Vec2 = Vec2::new(62.0, 54.0);
const GAP: f32 = 8.0;
const WIDTH: f32 = 10.0 * KEY_SIZE.x + 9.0 * GAP;

pub(super) fn plugin(app: &mut App) {
    // Enter may come in the frame of the last letter, so typing is taken before the page reacts.
    app.add_screen::<NameEntry, _>(page)
        .add_systems(Update, take_typing.run_if(is_showing::<NameEntry>).before(FrameSystems::React));
}

#[derive(Clone)]
enum Named {
    NewPlayer,
    Player(Player),
    /// The mode on the custom game screen.
    Mode,
    /// The code of a room to join.
    Code,
}

#[derive(Resource, Clone)]
pub(super) struct NameEntry {
    named: Named,
    name: String,
    composing: String,
    is_capital: bool,
}

impl ScreenData for NameEntry {
    const SCREEN: Screen = Screen::NameEntry;
}

impl NameEntry {
    pub fn new(renaming: Option<Player>) -> Self {
        let name = renaming.as_ref().map(|player| player.as_str().to_owned()).unwrap_or_default();
        Self { named: renaming.map_or(Named::NewPlayer, Named::Player), ..Self::for_mode(&name) }
    }

    pub fn for_mode(name: &str) -> Self {
        Self { named: Named::Mode, is_capital: name.is_empty(), name: name.into(), composing: String::new() }
    }

    pub fn for_code() -> Self {
        Self { named: Named::Code, ..Self::for_mode("") }
    }

    fn is_code(&self) -> bool {
        matches!(self.named, Named::Code)
    }

    fn apply(&mut self, edit: &Edit) {
        match edit {
            Edit::Insert(typed) if self.is_code() => {
                self.name.extend(typed.chars().filter_map(RoomCode::letter).take(RoomCode::LONGEST - self.name.len()));
                self.composing.clear();
            }
            Edit::Insert(typed) => {
                let room = Player::MAX_CHARS.saturating_sub(self.name.chars().count());
                self.name.extend(typed.chars().filter(|c| !c.is_control()).take(room));
                self.composing.clear();
            }
            Edit::Compose(composing) => self.composing = composing.clone(),
            Edit::Erase => drop(self.name.pop()),
        }
        self.is_capital = self.is_code() || self.name.is_empty() || self.name.ends_with(' ');
    }
}

fn take_typing(intents: Res<Intents>, mut entry: ResMut<NameEntry>, mut focus: ResMut<Focus>) {
    for intent in intents.iter() {
        if let Intent::Edit(edit) = intent {
            entry.apply(edit);
            focus.move_to("done");
        }
    }
}

fn finish(entry: Res<NameEntry>, custom: Option<ResMut<CustomMode>>, mut queries: Queries, mut commands: Commands) {
    let (Ok(player), false) = (Player::named(&entry.name), queries.is_busy()) else { return };
    match entry.named.clone() {
        Named::Code => {
            if let Ok(code) = entry.name.parse() {
                commands.trigger(GoBack);
                commands.run_system_cached_with(online::join, code);
            }
        }
        Named::Mode => {
            if let Some(mut custom) = custom.filter(|_| !entry.name.trim().is_empty()) {
                custom.name = entry.name.trim().into();
            }
            commands.trigger(GoBack);
        }
        _ if player.is_anonymous() => commands.trigger(GoBack),
        Named::Player(old) if old == player => commands.trigger(GoBack),
        Named::Player(old) => {
            queries.change(move |database| database.rename_player(&old, &player).map(|()| (old, player)), take_new_name)
        }
        Named::NewPlayer => {
            queries.change(move |database| database.add_player(&player).map(|()| player), switch_to_new_player)
        }
    }
}

fn switch_to_new_player(
    In(player): In<Player>,
    _: Res<NameEntry>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    settings.player = player;
    commands.trigger(GoToTitle);
}

fn take_new_name(
    In((old, new)): In<(Player, Player)>,
    entry: Option<Res<NameEntry>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let own_controls = settings.players.remove(&old);
    settings.players.extend(own_controls.map(|controls| (new.clone(), controls)));
    if settings.player == old {
        settings.player = new;
    }
    if entry.is_some() {
        commands.trigger(GoBack);
    }
}

fn typing(change: Edit) -> Handler {
    edit(move |entry: &mut NameEntry| entry.apply(&change))
}

fn paste(clipboard: Res<Clipboard>, mut entry: ResMut<NameEntry>, mut focus: ResMut<Focus>) {
    if let Some(line) = clipboard.line() {
        entry.name.clear();
        entry.apply(&Edit::Insert(line));
        focus.move_to("done");
    }
}

fn page(ui: Ui, entry: Res<NameEntry>) -> Page {
    let (ui, shift) = (&ui, edit(|entry: &mut NameEntry| entry.is_capital ^= true));
    // A long name shows its end, where the typing is.
    let backwards: String = entry.name.chars().rev().collect();
    let shown: String = shorten(&backwards, TextStyle::VALUE, WIDTH - 220.0).chars().rev().collect();
    let composing = text(shorten(&entry.composing, TextStyle::VALUE, 170.0), TextStyle::VALUE.coloured(ui.look.accent));
    let caret = column(0.0).size(2.0, 34.0).ground(ui.look.accent, 0.0);
    let field = row(2.0).size(WIDTH, 68.0).padding(20.0, 0.0).ground(colours::WELL, 12.0).edge(colours::EDGE, 1.0);

    let letters = KEYS.map(|keys| {
        row(GAP).children(keys.chars().filter(|key| !entry.is_code() || key.is_ascii_alphanumeric()).map(|key| {
            let typed = if entry.is_capital { key } else { key.to_ascii_lowercase() }.to_string();
            ui.small_button(&format!("letter-{key}"), typed.clone(), typing(Edit::Insert(typed)))
                .size(KEY_SIZE.x, KEY_SIZE.y)
        }))
    });
    let key = |key: &str, press| ui.small_button(key, ui.text(key), press);
    let (mut wide, done) = match entry.named {
        Named::Code => (vec![key("paste", run(paste))], ui.text("join")),
        _ => {
            let shift = ui.small_button("shift", "Aa".into(), shift.clone());
            (vec![shift, key("key-space", typing(Edit::Insert(" ".into())))], ui.text("done"))
        }
    };
    wide.extend([key("erase", typing(Edit::Erase)), ui.small_button("done", done.clone(), run(finish))]);
    let content = column(GAP)
        .align(AlignItems::Center)
        .children([field.children([text(shown, TextStyle::VALUE), composing, caret]), column(0.0).height(GAP)])
        .children(letters)
        .child(row(GAP).width(WIDTH).children(wide.into_iter().map(|key| key.share().height(KEY_SIZE.y))));
    let heading = ui.text(match entry.named {
        Named::NewPlayer => "new-player",
        Named::Code => "join-room",
        Named::Player(_) | Named::Mode => "rename",
    });
    Page::menu(ui, ui.headed(heading, [], content))
        .and([Shortcut::new(Nav::Erase, ui.text("erase"), typing(Edit::Erase))])
        .and((!entry.is_code()).then(|| Shortcut::new(Nav::Extra, "Aa".into(), shift)))
        .and([Shortcut::hint(Nav::Paste, ui.text("paste"))])
        .and(ui.uses_pad().then(|| Shortcut::new(Command::Pause, done, run(finish))))
        .footnote(entry.is_code().then(|| ui.text("code-about")))
        .listening(Listening::Text)
        .focus(if ui.uses_pad() { "letter-A" } else { "done" })
}
