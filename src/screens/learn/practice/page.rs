//! The page of the practice board, with its tools.

use bevy::prelude::*;

use super::{History, OpenFumen, PerfectOutlook, Practice, pages};
use crate::{
    app::states::RoundState,
    controls::{Listening, Nav},
    play::{GoOn, Gravity, NoRoom, Pause},
    screens::learn::exercise::{self, Layout},
    store::settings::Command,
    theme::colours,
    ui::{Element, Handler, Page, Shortcut, TextStyle, Ui, column, edit, row, run, run_with, spacer},
    view::hud::ShownBoards,
};

pub(super) fn page(
    ui: Ui,
    (practice, history, state): (Res<Practice>, Res<History>, Res<State<RoundState>>),
    (fumen, outlook): (Res<OpenFumen>, Res<PerfectOutlook>),
    blocked: Query<(), With<NoRoom>>,
    boards: ShownBoards,
) -> Page {
    let (ui, is_in_menu) = (&ui, *state.get() == RoundState::Paused);
    let message = if blocked.is_empty() { practice.message } else { Some("practice-no-room") };
    let news = match (&practice.hint, message) {
        (Some(hint), _) => exercise::hint_panel(ui, hint),
        (_, Some(key)) => exercise::note(ui.text("practice"), ui.text(key), TextStyle::BODY.coloured(colours::GOLD)),
        _ => fumen.comment().unwrap_or_else(|| exercise::remark(ui.text("practice-about"), TextStyle::BODY.dim())),
    };
    let side = fumen.pager(ui).into_iter().chain(history.seeks_perfect_clear.then(|| outlook.words(ui)));
    let layout = Layout {
        heading: ui.text("practice"),
        outline: practice
            .hint
            .as_ref()
            .map(|hint| hint.spot.cells())
            .or(fumen.outline(&history))
            .map_or(Vec::new(), Vec::from),
        side: side.chain([news, spacer(), tools(ui, is_in_menu, &history)]).collect(),
        ..default()
    };
    let aids =
        [(Command::Undo, run(super::undo)), (Command::Redo, run(super::redo)), (Command::Hint, run(super::hint))];
    let body = layout.build(ui, &boards);
    let page = if is_in_menu {
        let turns = [(Nav::Previous, "fumen-previous", -1), (Nav::Next, "fumen-next", 1)];
        let turns = turns.map(|(nav, key, by)| Shortcut::new(nav, ui.text(key), run_with(pages::turn, by)));
        Page::menu(ui, body)
            .and(turns.into_iter().filter(|_| fumen.has_pages_to_turn()))
            .and(aids.map(|(command, handler)| Shortcut::unlisted(command, handler)))
            .and([Shortcut::unlisted(Command::Pause, GoOn), Shortcut::unlisted(Nav::Erase, run(super::undo))])
    } else {
        Page::new(
            body,
            aids.map(|(command, handler)| Shortcut::new(command, ui.locale.word("command", command.word()), handler)),
        )
        .and([
            Shortcut::new(Command::Retry, ui.text("practice-empty"), run(super::empty_field)),
            Shortcut::new(Command::Pause, ui.text("practice-menu"), Pause),
        ])
        .listening(Listening::Board)
    };
    page.and([Shortcut::unlisted(Nav::Paste, run(super::paste)), Shortcut::unlisted(Nav::Copy, run(super::copy))])
        .focus(if is_in_menu && fumen.has_pages_to_turn() { "fumen-page" } else { "practice-play" })
}

/// The mouse can use these in play too.
fn tools(ui: &Ui, is_in_menu: bool, history: &History) -> Element {
    let gravity = ui.text(if history.gravity == Gravity::On { "practice-gravity-on" } else { "practice-gravity-off" });
    let perfect = ui.text(if history.seeks_perfect_clear { "practice-perfect-on" } else { "practice-perfect-off" });
    let switch_perfect = edit(|history: &mut History| history.seeks_perfect_clear ^= true);
    let tool = |key: &str, press: Handler| ui.small_button(key, ui.text(key), press);
    let play = if is_in_menu { tool("practice-play", GoOn.into()) } else { tool("practice-menu", Pause.into()) };
    let pairs = [
        [play, tool("command-hint", run(super::hint))],
        [tool("command-undo", run(super::undo)), tool("command-redo", run(super::redo))],
        [
            tool("practice-edit", run(super::open_editor)),
            ui.small_button("practice-gravity", gravity, run(super::switch_gravity)),
        ],
        [tool("fumen-paste", run(super::paste)), tool("fumen-copy", run(super::copy))],
        [tool("practice-empty", run(super::empty_field)), ui.small_button("practice-perfect", perfect, switch_perfect)],
    ];
    column(8.0).children(pairs.map(|pair| row(8.0).children(pair.map(Element::share))))
}
