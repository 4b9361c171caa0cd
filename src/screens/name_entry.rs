//! Takes a name, or a room's code and address, from the keyboard and its input method, or from a keyboard on screen.

use bevy::prelude::*;

use super::{
    custom::CustomMode,
    online::{self, JoinField, JoinForm},
    queries::Queries,
};
use crate::{
    app::{
        frame::FrameSystems,
        navigation::{GoBack, GoToTitle},
        states::Screen,
    },
    controls::{Clipboard, Edit, Intent, Intents, Listening, Nav},
    store::settings::{Command, Settings},
    text::{name::one_line, player::Player},
    theme::colours,
    ui::{
        AppScreenExt, Control, Element, Focus, Handler, Page, ScreenData, Shortcut, TextStyle, Ui, column, edit,
        is_showing, label, row, run, shorten, text,
    },
};

const KEYS: [&str; 4] = ["1234567890", "QWERTYUIOP", "ASDFGHJKL-", "ZXCVBNM._'"];
const CODE_KEYS: [&str; 4] = ["1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
const ADDRESS_KEYS: [&str; 4] = ["1234567890", "QWERTYUIOP", "ASDFGHJKL-", "ZXCVBNM.:"];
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
    /// A room to join.
    Room(JoinForm),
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
        Self { named: Named::Room(JoinForm::default()), ..Self::for_mode("") }
    }

    fn form(&self) -> Option<&JoinForm> {
        if let Named::Room(form) = &self.named { Some(form) } else { None }
    }

    fn apply(&mut self, edit: &Edit) {
        match (edit, &mut self.named) {
            (Edit::Insert(typed), Named::Room(form)) => {
                form.insert(typed);
                self.composing.clear();
            }
            (Edit::Insert(typed), _) => {
                let room = Player::MAX_CHARS.saturating_sub(self.name.chars().count());
                self.name.extend(typed.chars().filter(|c| !c.is_control()).take(room));
                self.composing.clear();
            }
            (Edit::Compose(composing), _) => self.composing = composing.clone(),
            (Edit::Erase, Named::Room(form)) => form.erase(),
            (Edit::Erase, _) => drop(self.name.pop()),
        }
        self.is_capital = self.name.is_empty() || self.name.ends_with(' ');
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

fn finish(
    mut entry: ResMut<NameEntry>,
    custom: Option<ResMut<CustomMode>>,
    mut queries: Queries,
    mut commands: Commands,
) {
    let name = one_line(&entry.name);
    let (Ok(player), false) = (Player::named(&name), queries.is_busy()) else { return };
    match entry.named.clone() {
        Named::Room(mut form) => match form.submit() {
            Some(destination) => {
                commands.trigger(GoBack);
                commands.run_system_cached_with(online::join, destination);
            }
            None => entry.named = Named::Room(form),
        },
        Named::Mode => {
            if let Some(mut custom) = custom.filter(|_| !name.is_empty()) {
                custom.name = name;
            }
            commands.trigger(GoBack);
        }
        _ if player.is_anonymous() => commands.trigger(GoBack),
        Named::Player(old) if old == player => commands.trigger(GoBack),
        Named::Player(old) => queries.change(
            move |database: &crate::store::Database| database.rename_player(&old, &player).map(|()| (old, player)),
            take_new_name,
        ),
        Named::NewPlayer => queries.change(
            move |database: &crate::store::Database| database.add_player(&player).map(|()| player),
            switch_to_new_player,
        ),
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
        if let Named::Room(form) = &mut entry.named {
            form.paste(&line);
        } else {
            entry.name.clear();
            entry.apply(&Edit::Insert(line));
        }
        focus.move_to("done");
    }
}

/// What has been typed. A long text shows its end, where the typing is.
fn typed_text(ui: &Ui, typed: &str, composing: Option<&str>, style: TextStyle, width: f32) -> Vec<Element> {
    let fits = |end: &&str| shorten(end, style, width - 30.0) == shorten(end, style, f32::MAX);
    let end = typed.char_indices().map(|(start, _)| &typed[start..]).find(fits).unwrap_or_default();
    let before = if end.len() < typed.len() { "…" } else { "" };
    let space = if end.ends_with(' ') { " " } else { "" };
    let shown = format!("{before}{}{space}", shorten(end, style, width));
    let mut parts = vec![text(shown, style)];
    if let Some(composing) = composing {
        parts.push(text(shorten(composing, style, 170.0), style.coloured(ui.look.accent)));
        parts.push(column(0.0).size(2.0, 30.0).ground(ui.look.accent, 0.0));
    }
    parts
}

fn fields(ui: &Ui, entry: &NameEntry) -> Vec<Element> {
    let Some(form) = entry.form() else {
        let field = row(2.0).size(WIDTH, 68.0).padding(20.0, 0.0).ground(colours::WELL, 12.0).edge(colours::EDGE, 1.0);
        return vec![field.children(typed_text(
            ui,
            &entry.name,
            Some(&entry.composing),
            TextStyle::VALUE,
            WIDTH - 220.0,
        ))];
    };
    let field = |key: &str, field: JoinField, typed: &str, style: TextStyle| {
        let choose = edit(move |entry: &mut NameEntry| {
            if let Named::Room(form) = &mut entry.named {
                form.field = field;
            }
        });
        let composing = (form.field == field).then_some(entry.composing.as_str());
        let typed = row(2.0).children(typed_text(ui, typed, composing, style, WIDTH - 190.0));
        let card = ui.card(Control::new(key, choose)).chosen(form.field == field).size(WIDTH, 54.0);
        card.children([label(ui.text(key)).width(140.0), typed])
    };
    vec![
        field("join-code", JoinField::Code, &form.code, TextStyle::VALUE),
        field("join-address", JoinField::Address, &form.address, TextStyle::BUTTON),
    ]
}

fn page(ui: Ui, entry: Res<NameEntry>) -> Page {
    let (ui, shift) = (&ui, edit(|entry: &mut NameEntry| entry.is_capital ^= true));
    let field = entry.form().map(|form| form.field);
    let (keys, is_capital) = match field {
        None => (KEYS, entry.is_capital),
        Some(JoinField::Code) => (CODE_KEYS, true),
        Some(JoinField::Address) => (ADDRESS_KEYS, false),
    };
    let about = |field| ui.text(if field == JoinField::Code { "code-about" } else { "address-about" });
    let faulty = entry.form().and_then(|form| form.faulty);
    let letters = keys.map(|keys| {
        row(GAP).children(keys.chars().map(|key| {
            let typed = if is_capital { key } else { key.to_ascii_lowercase() }.to_string();
            ui.small_button(&format!("letter-{key}"), typed.clone(), typing(Edit::Insert(typed)))
                .size(KEY_SIZE.x, KEY_SIZE.y)
        }))
    });
    let key = |key: &str, press| ui.small_button(key, ui.text(key), press);
    let (mut wide, done) = match entry.named {
        Named::Room(_) => (vec![key("paste", run(paste))], ui.text("join")),
        _ => {
            let shift = ui.small_button("shift", "Aa".into(), shift.clone());
            (vec![shift, key("key-space", typing(Edit::Insert(" ".into())))], ui.text("done"))
        }
    };
    wide.extend([key("erase", typing(Edit::Erase)), ui.small_button("done", done.clone(), run(finish))]);
    let content = column(GAP)
        .align(AlignItems::Center)
        .children(fields(ui, &entry))
        .child(column(0.0).height(GAP))
        .children(letters)
        .child(row(GAP).width(WIDTH).children(wide.into_iter().map(|key| key.share().height(KEY_SIZE.y))));
    let heading = ui.text(match entry.named {
        Named::NewPlayer => "new-player",
        Named::Room(_) => "join-room",
        Named::Player(_) | Named::Mode => "rename",
    });
    Page::menu(ui, ui.headed(heading, [], content))
        .and([Shortcut::new(Nav::Erase, ui.text("erase"), typing(Edit::Erase))])
        .and(field.is_none().then(|| Shortcut::new(Nav::Extra, "Aa".into(), shift)))
        .and([Shortcut::hint(Nav::Paste, ui.text("paste"))])
        .and(ui.uses_pad().then(|| Shortcut::new(Command::Pause, done, run(finish))))
        .footnote(field.map(about))
        .alert(faulty.map(about))
        .listening(Listening::Text)
        .focus(if ui.uses_pad() { "letter-A" } else { "done" })
}
