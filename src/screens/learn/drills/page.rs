//! The page of a drill. Its menu is open while its round is paused.

use bevy::prelude::*;

use super::running::{self, DrillScreen};
use crate::{
    app::{navigation::GoBack, states::RoundState},
    coach::{Drill, GarbageRate},
    controls::Listening,
    play::{GoOn, Pause},
    screens::learn::{
        Activity,
        exercise::{self, Layout},
        training::PlayerTraining,
    },
    store::settings::Command,
    text::figures,
    theme::colours,
    ui::{Element, Handler, Page, Shortcut, TextStyle, Ui, cycled, edit_with, run, run_with, spacer, text},
    view::hud::{ShownBoardItem, ShownBoards},
};

pub(super) fn page(
    ui: Ui,
    (screen, training): (Res<DrillScreen>, Res<PlayerTraining>),
    state: Option<Res<State<RoundState>>>,
    boards: ShownBoards,
) -> Page {
    let (ui, drill) = (&ui, screen.drill);
    let heading = Activity::Drill(drill).name(&ui.locale);
    let Some(board) = boards.first() else { return Page::menu(ui, ui.headed(heading, [], spacer())) };
    let is_in_menu = state.is_some_and(|state| *state.get() == RoundState::Paused);
    let goal = exercise::note(ui.text("coach-goal"), ui.locale.word("drill-goal", drill.word()), TextStyle::STRONG);
    let rule = text(ui.locale.word("drill-rule", drill.word()), TextStyle::SMALL).wrapping();
    let news = match (&screen.hint, screen.last_score) {
        (Some(hint), _) if !is_in_menu => Some(exercise::hint_panel(ui, hint)),
        _ if screen.is_stuck => Some(exercise::note(ui.text("coach-hint"), ui.text("drill-stuck"), TextStyle::BODY)),
        (_, Some(score)) => {
            let words = ui.locale.with(&format!("drill-ended-{drill}"), [("count", score.into())]);
            Some(exercise::outcome(words, colours::GOLD, None))
        }
        _ => None,
    };
    let again = run_with(running::start, RoundState::Running);
    let side = [goal.child(rule)].into_iter().chain(news).chain([spacer(), figure_row(ui, &screen, &training, &board)]);
    let layout = Layout {
        heading,
        outline: screen
            .hint
            .as_ref()
            .map(|hint| hint.spot)
            .or(screen.slot)
            .iter()
            .flat_map(|spot| spot.cells())
            .collect(),
        shows_garbage: drill == Drill::Pressure,
        side: side.chain(if is_in_menu { menu(ui, &screen, board.tally.pieces > 0) } else { Vec::new() }).collect(),
        ..default()
    };
    let body = layout.build(ui, &boards);
    if is_in_menu {
        return Page::menu(ui, body).and([Shortcut::unlisted(Command::Retry, again)]).focus("practice-play");
    }
    // Only a falling piece needs a pause.
    let pause = match drill {
        Drill::Dig | Drill::Pressure => Shortcut::new(Command::Pause, ui.text("practice-menu"), Pause),
        Drill::Spins | Drill::Combo => exercise::leave(ui),
    };
    let hint = Shortcut::new(Command::Hint, ui.text("command-hint"), run(running::hint));
    Page::new(body, [hint, Shortcut::new(Command::Retry, ui.text("practice-empty"), again), pause])
        .listening(Listening::Board)
}

fn figure_row(ui: &Ui, screen: &DrillScreen, training: &PlayerTraining, board: &ShownBoardItem) -> Element {
    let (tally, score) = (board.tally, screen.run.score);
    let (name, other, value) = match screen.drill {
        Drill::Spins => ("trainer-streak", "drill-spin-count", figures::number(screen.run.spins)),
        Drill::Dig => ("drill-rows", "drill-pieces-a-row", figures::ratio(tally.pieces, score.into())),
        Drill::Combo => ("trainer-streak", "drill-attack", figures::number(tally.attack)),
        Drill::Pressure => ("drill-rows", "drill-attack", figures::number(tally.attack)),
    };
    let best = ("training-best", training.shown(figures::number(training.figure(&screen.best()))), colours::TEXT);
    exercise::figure_row(ui, [(name, figures::number(score), ui.look.accent), best, (other, value, colours::TEXT)])
}

fn menu(ui: &Ui, screen: &DrillScreen, has_begun: bool) -> Vec<Element> {
    let change = edit_with(|screen: &mut DrillScreen, by| screen.rate = cycled(&GarbageRate::ALL, &screen.rate, by));
    let change = change.then(run_with(running::start, RoundState::Paused));
    let rate = (screen.drill == Drill::Pressure)
        .then(|| ui.choice("drill-rate", ui.text("drill-rate"), &screen.rate.0.to_string(), 60.0, change));
    let other: (&str, Handler) = match has_begun {
        true => ("practice-empty", run_with(running::start, RoundState::Running)),
        false => ("hint-back", GoBack.into()),
    };
    rate.into_iter().chain([exercise::button_grid(ui, [("practice-play", GoOn.into()), other])]).collect()
}
