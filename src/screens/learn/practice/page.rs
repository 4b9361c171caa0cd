//! The page of the practice board, with its tools.

use bevy::prelude::*;

use super::{Answer, Practice, PracticeAction, PracticeOptions};
use crate::{
    app::states::RoundState,
    coach::{PerfectOutlook, PracticeBoard},
    controls::{Listening, Nav},
    play::{GoOn, NoRoom},
    screens::learn::exercise::{self, ExerciseLayout},
    store::settings::Command,
    theme::colours,
    ui::{Element, Page, Shortcut, TextStyle, Ui, action, spacer},
    view::hud::ShownBoards,
};

/// A fumen's comment is cut to what fits a line of this width, before it is wrapped.
const LONGEST_COMMENT: f32 = 2300.0;
/// A comment that is wider than this on one line is set in small letters.
const LONG_COMMENT: f32 = 800.0;

/// The actions that have a key or button of their own, in play and in the menu.
const AIDS: [(Command, PracticeAction); 3] = [
    (Command::Undo, PracticeAction::Undo),
    (Command::Redo, PracticeAction::Redo),
    (Command::Hint, PracticeAction::Hint),
];

pub(super) fn page(
    ui: Ui,
    screen: Res<Practice>,
    board: Res<PracticeBoard>,
    options: Res<PracticeOptions>,
    state: Res<State<RoundState>>,
    blocked: Query<(), With<NoRoom>>,
    boards: ShownBoards,
) -> Page {
    let ui = &ui;
    let is_in_menu = *state.get() == RoundState::Paused;
    let mut side = Vec::from_iter(page_choice(ui, &board));
    if options.seeks_perfect_clear {
        side.push(outlook_panel(ui, screen.outlook.as_ref()));
    }
    match &screen.answer {
        Some(Answer::Hint(hint)) => side.push(exercise::hint_panel(ui, hint)),
        _ if !blocked.is_empty() => side.push(message_panel(ui, "practice-no-room")),
        Some(Answer::Message(key)) => side.push(message_panel(ui, key)),
        None => side.extend(comment_panel(ui, &board)),
    }
    if side.is_empty() {
        side.push(exercise::remark(ui.text("practice-about"), TextStyle::BODY.dim()));
    }
    side.extend([spacer(), tools(ui, &options, is_in_menu)]);

    let outline = match &screen.answer {
        Some(Answer::Hint(hint)) => Some(hint.spot.cells()),
        _ => board.page_piece(),
    };
    let outline = outline.map_or(Vec::new(), Vec::from);
    let body = ExerciseLayout { heading: ui.text("practice"), outline, side, ..default() }.build(ui, &boards);
    let page = if is_in_menu { menu_page(ui, body, board.has_pages_to_turn()) } else { playing_page(ui, body) };
    page.and([
        Shortcut::unlisted(Nav::Paste, PracticeAction::Paste),
        Shortcut::unlisted(Nav::Copy, PracticeAction::Copy),
    ])
}

fn playing_page(ui: &Ui, body: Element) -> Page {
    let aids = AIDS.map(|(command, aid)| Shortcut::new(command, ui.locale.word("command", command.word()), aid));
    let others = [
        Shortcut::new(Command::Retry, ui.text("practice-empty"), PracticeAction::EmptyField),
        Shortcut::new(Command::Pause, ui.text("practice-menu"), PracticeAction::OpenMenu),
    ];
    Page::new(body, aids).and(others).listening(Listening::Board)
}

fn menu_page(ui: &Ui, body: Element, has_pages_to_turn: bool) -> Page {
    let page = Page::menu(ui, body)
        .and(AIDS.map(|(command, aid)| Shortcut::unlisted(command, aid)))
        .and([Shortcut::unlisted(Command::Pause, GoOn), Shortcut::unlisted(Nav::Erase, PracticeAction::Undo)]);
    if !has_pages_to_turn {
        return page.focus("practice-play");
    }
    let turns = [
        Shortcut::new(Nav::Previous, ui.text("fumen-previous"), PracticeAction::TurnPage(-1)),
        Shortcut::new(Nav::Next, ui.text("fumen-next"), PracticeAction::TurnPage(1)),
    ];
    page.and(turns).focus("fumen-page")
}

/// The control that turns a fumen's pages, if it has several.
fn page_choice(ui: &Ui, board: &PracticeBoard) -> Option<Element> {
    let fumen = board.fumen().filter(|fumen| fumen.page_count() > 1)?;
    let shown = |number| format!("{number} / {}", fumen.page_count());
    let width = ui.width_of(&shown(fumen.page_count()), TextStyle::STRONG) + 20.0;
    let turn = action(PracticeAction::TurnPage);
    Some(ui.choice("fumen-page", ui.text("fumen-page"), &shown(fumen.number()), width, turn))
}

fn comment_panel(ui: &Ui, board: &PracticeBoard) -> Option<Element> {
    let comment = &board.fumen()?.page().comment;
    if comment.is_empty() {
        return None;
    }
    let small = TextStyle::SMALL.coloured(colours::TEXT);
    let words = ui.shorten(comment, small, LONGEST_COMMENT);
    let style = if ui.width_of(&words, TextStyle::BODY) > LONG_COMMENT { small } else { TextStyle::BODY };
    Some(exercise::remark(words, style))
}

fn message_panel(ui: &Ui, key: &str) -> Element {
    exercise::remark(ui.text(key), TextStyle::BODY.coloured(colours::GOLD))
}

fn outlook_panel(ui: &Ui, outlook: Option<&PerfectOutlook>) -> Element {
    let (words, colour) = match outlook {
        None => (ui.text("perfect-looking"), colours::DIM),
        Some(PerfectOutlook::Impossible { rows }) => {
            (ui.locale.with("perfect-impossible", [("rows", (*rows).into())]), colours::GOLD)
        }
        Some(PerfectOutlook::Undecided(limit)) => (ui.text(limit.message_key()), colours::DIM),
        Some(PerfectOutlook::Possible { pieces, is_in_sight, .. }) => {
            let key = if *is_in_sight { "perfect-possible" } else { "perfect-possible-unseen" };
            (ui.locale.with(key, [("count", (*pieces).into())]), ui.look.accent)
        }
    };
    exercise::remark(words, TextStyle::STRONG.coloured(colour))
}

/// The menu's buttons. The mouse can use them in play too.
fn tools(ui: &Ui, options: &PracticeOptions, is_in_menu: bool) -> Element {
    let gravity = if options.has_gravity { "practice-gravity-on" } else { "practice-gravity-off" };
    let perfect = if options.seeks_perfect_clear { "practice-perfect-on" } else { "practice-perfect-off" };
    let play_or_menu = if is_in_menu {
        ui.small_button("practice-play", ui.text("practice-play"), GoOn)
    } else {
        ui.small_button("practice-menu", ui.text("practice-menu"), PracticeAction::OpenMenu)
    };
    let per_row = if ui.is_short() { 3 } else { 2 };
    exercise::button_rows(
        per_row,
        [
            play_or_menu,
            ui.small_button("command-hint", ui.text("command-hint"), PracticeAction::Hint),
            ui.small_button("command-undo", ui.text("command-undo"), PracticeAction::Undo),
            ui.small_button("command-redo", ui.text("command-redo"), PracticeAction::Redo),
            ui.small_button("practice-edit", ui.text("practice-edit"), PracticeAction::OpenEditor),
            ui.small_button("practice-gravity", ui.text(gravity), PracticeAction::SwitchGravity),
            ui.small_button("fumen-paste", ui.text("fumen-paste"), PracticeAction::Paste),
            ui.small_button("fumen-copy", ui.text("fumen-copy"), PracticeAction::Copy),
            ui.small_button("practice-empty", ui.text("practice-empty"), PracticeAction::EmptyField),
            ui.small_button("practice-perfect", ui.text(perfect), PracticeAction::SwitchPerfectClear),
        ],
    )
}
