//! The practice board: any position, with undo, redo and hints.

use bevy::prelude::*;

use super::{
    clipboard, editor,
    exercise::{self, Exercise, Layout},
};
use crate::{
    app::errand,
    bot::Holding,
    coach::{self, Advice, Moment, Sight},
    controls::{Intent, Intents, Nav},
    game::{Hold, Lock},
    play::{Manner, Sandbox},
    record::fumen::{self, Diagram},
    store::settings::Command,
    text::locale::Locale,
    theme::colours,
    ui::{Element, Page, Screen, Screens, Shortcut, TextStyle, Ui, column, row, spacer, text},
};

/// Every position that the board has had. It outlasts the screen, so that leaving by accident loses nothing.
#[derive(Resource, Default)]
pub(super) struct History {
    /// The present position comes last.
    past: Vec<Moment>,
    undone: Vec<Moment>,
    has_gravity: bool,
}

impl History {
    fn add(&mut self, moment: Moment) {
        self.past.push(moment);
        self.undone.clear();
    }
}

#[derive(Default)]
pub struct Practice {
    is_in_menu: bool,
    hint: Option<Advice>,
    message: Option<String>,
}

pub fn open_practice(world: &mut World, diagram: Option<Diagram>) {
    open_at(world, diagram.map(first_moment));
}

/// With no moment, the board is as it was left.
pub(super) fn open_at(world: &mut World, moment: Option<Moment>) {
    Screens::open(world, Practice::default());
    match moment {
        None if !world.resource::<History>().past.is_empty() => show_present(world),
        _ => go_to(world, moment.unwrap_or_else(|| first_moment(default()))),
    }
}

pub(super) fn first_moment(diagram: Diagram) -> Moment {
    Moment::first(coach::practice_rules(), rand::random::<u32>().into(), diagram)
}

/// A step that can be undone.
pub(super) fn go_to(world: &mut World, moment: Moment) {
    world.resource_mut::<History>().add(moment);
    show_present(world);
}

fn show_present(world: &mut World) {
    let history = world.resource::<History>();
    let manner = if history.has_gravity { Manner::Falling } else { Manner::Weightless };
    if let Some(present) = history.past.last().cloned() {
        exercise::set_board(world, &present, manner);
    }
    tell(world, None);
}

/// The board as it stands, with any hold since the last lock.
fn present(world: &World) -> Moment {
    let last = world.resource::<History>().past.last().expect("practice opens with a position");
    last.later(world, exercise::board(world))
}

fn tell(world: &mut World, message: Option<String>) {
    Screens::edit(world, |practice: &mut Practice| (practice.hint, practice.message) = (None, message));
}

fn say(world: &mut World, key: &str) {
    tell(world, Some(world.resource::<Locale>().text(key)));
}

fn undo(world: &mut World) {
    let History { past, undone, .. } = world.resource_mut::<History>().into_inner();
    let is_at_first = past.len() == 1;
    undone.extend(past.pop_if(|_| !is_at_first));
    show_present(world);
    if is_at_first {
        say(world, "practice-no-undo");
    }
}

fn redo(world: &mut World) {
    let History { past, undone, .. } = world.resource_mut::<History>().into_inner();
    let Some(moment) = undone.pop() else { return say(world, "practice-no-redo") };
    past.push(moment);
    show_present(world);
}

fn sight(world: &World) -> Sight {
    let mut sight = present(world).sight();
    if world.get::<Hold>(exercise::board(world)).is_some_and(|hold| hold.used) {
        sight.position.holding = Holding::Used;
    }
    Sight { lands_at_once: false, ..sight }
}

fn hint(world: &mut World) {
    let asked = sight(world);
    let position = asked.position.clone();
    errand::start(
        world,
        move || asked.hint(),
        move |world, hint| {
            if world.resource::<Screens>().top::<Practice>().is_some() && sight(world).position == position {
                Screens::edit(world, |practice: &mut Practice| (practice.hint, practice.message) = (hint, None));
            }
        },
    );
}

fn switch_gravity(world: &mut World) {
    world.resource_mut::<History>().has_gravity ^= true;
    show_present(world);
}

fn empty_field(world: &mut World) {
    go_to(world, first_moment(default()));
}

fn paste(world: &mut World) {
    match clipboard::paste(world) {
        Ok(diagram) => {
            go_to(world, first_moment(diagram));
            say(world, "fumen-pasted");
        }
        Err(problem) => tell(world, Some(problem)),
    }
}

fn copy(world: &mut World) {
    let message = clipboard::copy(world, fumen::write(&present(world).diagram()));
    tell(world, Some(message));
}

fn edit(world: &mut World) {
    editor::open(world, present(world));
}

pub(super) fn set_menu(world: &mut World, is_open: bool) {
    Screens::reread(world, |practice: &mut Practice| practice.is_in_menu = is_open);
    world.resource_mut::<Screens>().forget_focus();
}

/// Pastes on Ctrl+V, and stops a falling piece when the window is left.
pub(super) fn watch_keys(world: &mut World) {
    use KeyCode::*;
    if world.resource::<Screens>().top::<Practice>().is_none() {
        return;
    }
    let keys = world.resource::<ButtonInput<KeyCode>>();
    if keys.just_pressed(KeyV) && keys.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight]) {
        paste(world);
    }
    if world.resource::<History>().has_gravity && world.resource::<Intents>().contains(&Intent::Interrupted) {
        set_menu(world, true);
    }
}

impl Exercise for Practice {
    fn locked(world: &mut World, _: Lock) {
        let moment = present(world);
        world.resource_mut::<History>().add(moment);
        tell(world, None);
    }
}

impl Screen for Practice {
    fn first_focus(&self, _: &World) -> String {
        "practice-play".into()
    }

    fn close(&mut self, world: &mut World) {
        Sandbox::close(world);
    }

    fn page(&self, ui: &Ui) -> Page {
        let news = match (&self.hint, &self.message) {
            (Some(hint), _) => exercise::hint_panel(ui, hint),
            (_, Some(message)) => {
                exercise::note(ui.text("practice"), message.clone(), TextStyle::BODY.coloured(colours::GOLD))
            }
            _ => text(ui.text("practice-about"), TextStyle::BODY.dim()).wrapping(),
        };
        let tools = if self.is_in_menu { self.tools(ui) } else { self.tools(&ui.unfocused()) };
        let layout = Layout {
            heading: ui.text("practice"),
            outline: self.hint.iter().flat_map(|hint| hint.spot.cells()).collect(),
            side: vec![news, spacer(), tools],
            ..default()
        };
        let commands: [(_, fn(&mut World)); 3] = [(Command::Undo, undo), (Command::Redo, redo), (Command::Hint, hint)];
        let body = layout.build(ui);
        if self.is_in_menu {
            let play = Shortcut::unlisted(Command::Pause, |world| set_menu(world, false));
            let unlisted = commands.map(|(command, handler)| Shortcut::unlisted(command, handler));
            return Page::menu(ui, body).and(unlisted).and([play, Shortcut::unlisted(Nav::Erase, undo)]);
        }
        let listed = commands
            .map(|(command, handler)| Shortcut::new(command, ui.locale.word("command", command.word()), handler));
        let others = [
            Shortcut::new(Command::Retry, ui.text("practice-empty"), empty_field),
            Shortcut::new(Command::Pause, ui.text("practice-menu"), |world| set_menu(world, true)),
        ];
        exercise::in_play(ui, body, listed.into_iter().chain(others))
    }
}

impl Practice {
    /// The mouse can use these in play too.
    fn tools(&self, ui: &Ui) -> Element {
        let gravity =
            if ui.world.resource::<History>().has_gravity { "practice-gravity-on" } else { "practice-gravity-off" };
        let tool = |key: &str, press: fn(&mut World)| ui.small_button(key, ui.text(key), press);
        let play = match self.is_in_menu {
            true => tool("practice-play", |world| set_menu(world, false)),
            false => tool("practice-menu", |world| set_menu(world, true)),
        };
        let pairs = [
            [play, tool("command-hint", hint)],
            [tool("command-undo", undo), tool("command-redo", redo)],
            [tool("practice-edit", edit), ui.small_button("practice-gravity", ui.text(gravity), switch_gravity)],
            [tool("fumen-paste", paste), tool("fumen-copy", copy)],
            [tool("practice-empty", empty_field), tool("hint-back", Screens::back)],
        ];
        column(8.0).children(pairs.map(|pair| row(8.0).children(pair.map(Element::share))))
    }
}
