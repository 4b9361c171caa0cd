//! The page of a puzzle: its goal, what came of the try, and where to go next.

use bevy::prelude::*;

use super::solving::{self, Dealt, PuzzleScreen, PuzzleSource, PuzzleStep};
use crate::{
    app::navigation::GoBack,
    coach::{self, Challenge, FirstTry, Goal},
    controls::{Listening, Nav},
    position::Kind,
    screens::learn::{
        Activity,
        exercise::{self, Layout},
        training::{PlayerTraining, now},
        verdict,
    },
    store::{TrainingFigure, settings::Command},
    text::figures,
    theme::colours,
    ui::{Element, Handler, Page, Shortcut, TextStyle, Ui, label, panel, run, run_with, spacer, text},
    view::hud::ShownBoards,
};

pub(super) fn page(ui: Ui, screen: Res<PuzzleScreen>, training: Res<PlayerTraining>, boards: ShownBoards) -> Page {
    let ui = &ui;
    let (heading, subheading) = match (&screen.source, screen.dealt.as_ref().and_then(|dealt| dealt.rated)) {
        (PuzzleSource::Rated(theme), rated) => {
            let number = rated.map(|rated| ui.locale.with("puzzle-number", [("number", rated.id.0.into())]));
            (Activity::Puzzles(*theme).name(&ui.locale), number.unwrap_or_default())
        }
        (PuzzleSource::PerfectClears(level), _) => {
            (ui.text("perfect-clears"), ui.locale.word("perfect-level", level.word()))
        }
        (PuzzleSource::Shared(_), _) => (ui.text("puzzle-paste"), String::new()),
    };
    let Some(dealt) = &screen.dealt else { return Page::menu(ui, ui.headed(heading, [], spacer())) };
    let Challenge { goal, pieces, .. } = dealt.puzzle.challenge;
    let is_playing = matches!(dealt.step, PuzzleStep::Trying | PuzzleStep::Showing);
    let side = [goal_panel(ui, dealt)].into_iter().chain(news(ui, dealt, &training)).chain([spacer()]);
    let layout = Layout {
        heading,
        subheading,
        outline: dealt.hint.iter().flat_map(|hint| hint.spot.cells()).collect(),
        limit: if let Goal::Survival(rows) = goal { Some(rows) } else { None },
        pieces: Some(pieces as u32),
        side: side
            .chain(figure_row(ui, &screen, dealt, &training))
            .chain((!is_playing).then(|| buttons(ui, &screen, dealt)))
            .collect(),
        ..default()
    };
    let (body, again) = (layout.build(ui, &boards), run_with(solving::go_to_turn, 0));
    let page = match dealt.step {
        PuzzleStep::Trying => {
            let help = match dealt.hint {
                Some(_) => Shortcut::new(Command::Hint, ui.text("lesson-show"), run(solving::show_solution)),
                None => Shortcut::new(Command::Hint, ui.text("command-hint"), run(solving::hint)),
            };
            let undo = run_with(solving::go_to_turn, dealt.turns.len().saturating_sub(2));
            let undo = Shortcut::new(Command::Undo, ui.text("command-undo"), undo);
            let again = Shortcut::new(Command::Retry, ui.text("attempt-again"), again);
            Page::new(body, [help, undo, again, exercise::leave(ui)]).listening(Listening::Board)
        }
        PuzzleStep::Showing => {
            let back = Shortcut::new(Nav::Back, ui.text("hint-back"), GoBack);
            Page::new(body, [Shortcut::new(Nav::Confirm, ui.text("attempt-again"), again), back])
        }
        _ => Page::menu(ui, body)
            .and([Shortcut::unlisted(Command::Retry, again), Shortcut::unlisted(Command::Undo, take_back(dealt))])
            .focus(match (dealt.step, &screen.source) {
                (PuzzleStep::Missed, _) => "puzzle-take-back",
                (PuzzleStep::Shown, _) | (_, PuzzleSource::Shared(_)) => "attempt-again",
                _ => "puzzle-next",
            }),
    };
    page.and([Shortcut::unlisted(Nav::Copy, run(solving::copy))])
}

fn take_back(dealt: &Dealt) -> Handler {
    run_with(solving::go_to_turn, dealt.turns.len())
}

fn goal_panel(ui: &Ui, dealt: &Dealt) -> Element {
    let (Challenge { goal, supply, pieces, .. }, setup) = (dealt.puzzle.challenge, &dealt.turn().setup);
    let rows = if let Goal::Dig(rows) = goal { rows } else { 0 };
    let words = ui.locale.with(&format!("puzzle-goal-{}", goal.theme()), [("rows", rows.into())]);
    let key = if supply.has_hold() { "puzzle-pieces-hold" } else { "puzzle-pieces" };
    let terms = text(ui.locale.with(key, [("count", pieces.into())]), TextStyle::BODY.dim()).wrapping();
    // The previews would hide the end of a long queue.
    let rules = coach::practice_rules();
    let is_long = supply.count() > rules.pieces.previews.get() as usize + 1 && dealt.step == PuzzleStep::Trying;
    let queue = is_long
        .then(|| verdict::small_pieces(ui, &rules.pieces.set, setup.supply.pieces().map(Kind::letter).collect(), 8.0));
    exercise::note(ui.text("coach-goal"), words, TextStyle::BUTTON).child(terms).children(queue)
}

fn news(ui: &Ui, dealt: &Dealt, training: &PlayerTraining) -> Option<Element> {
    let (key, colour) = match (dealt.step, dealt.first_try) {
        (PuzzleStep::Trying, _) => {
            let message = dealt.message.map(|key| exercise::remark(ui.text(key), TextStyle::BODY.dim()));
            return dealt.hint.as_ref().map(|hint| exercise::hint_panel(ui, hint)).or(message);
        }
        (PuzzleStep::Showing, _) => {
            let (keys, played) = (dealt.solution_keys()?, dealt.turn().setup.played as usize);
            let heading =
                ui.locale.with("lesson-solution", [("number", (played + 1).into()), ("total", keys.len().into())]);
            return Some(
                panel(8.0).padding(20.0, 16.0).children([label(heading), exercise::key_list(ui, keys.get(played)?)]),
            );
        }
        (PuzzleStep::Missed, _) => ("puzzle-missed", colours::GOLD),
        (PuzzleStep::Shown, _) => ("lesson-your-turn", colours::TEXT),
        (PuzzleStep::Solved, Some(FirstTry::Solved)) => ("puzzle-solved", ui.look.accent),
        (PuzzleStep::Solved, _) => ("puzzle-solved-late", ui.look.accent),
    };
    let result = dealt.rated.and_then(|rated| training.history.get(&rated.id));
    let returns = result.and_then(|result| result.repetition.days_left(now()));
    let returns = returns.map(|days| ui.locale.with("puzzle-returns", [("days", days.into())]));
    Some(exercise::outcome(ui.text(key), colour, dealt.message.map(|key| ui.text(key)).or(returns)))
}

fn figure_row(ui: &Ui, screen: &PuzzleScreen, dealt: &Dealt, training: &PlayerTraining) -> Option<Element> {
    let streak = ("trainer-streak", figures::number(screen.streak), colours::TEXT);
    if let PuzzleSource::PerfectClears(level) = screen.source {
        let best = training.shown(figures::number(training.figure(&TrainingFigure::streak(level))));
        return Some(exercise::figure_row(ui, [streak, ("training-best", best, ui.look.accent)]));
    }
    let (own, rated) = (training.rating.points, dealt.rated?);
    let own = match dealt.rating_change {
        0 => ("puzzle-your-rating", training.shown(own.to_string()), colours::TEXT),
        change @ 1.. => ("puzzle-your-rating", training.shown(format!("{own} +{change}")), ui.look.accent),
        change => ("puzzle-your-rating", training.shown(format!("{own} {change}")), colours::GOLD),
    };
    // A puzzle's rating would tell how deep to look.
    let other =
        if dealt.first_try.is_some() { ("puzzle-rating", rated.rating.to_string(), colours::TEXT) } else { streak };
    Some(exercise::figure_row(ui, [own, other]))
}

fn buttons(ui: &Ui, screen: &PuzzleScreen, dealt: &Dealt) -> Element {
    let is_missed = dealt.step == PuzzleStep::Missed;
    let buttons = [
        is_missed.then(|| ("puzzle-take-back", take_back(dealt))),
        (!matches!(screen.source, PuzzleSource::Shared(_))).then(|| ("puzzle-next", run(solving::deal))),
        (!is_missed).then(|| ("attempt-again", run_with(solving::go_to_turn, 0))),
        dealt.solution_keys().map(|_| ("lesson-show", run(solving::show_solution))),
        Some(("fumen-copy", run(solving::copy))),
    ];
    exercise::button_grid(ui, buttons.into_iter().flatten())
}
