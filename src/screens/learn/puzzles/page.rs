//! The page of a puzzle: its goal, what came of the try, and where to go next.

use bevy::prelude::*;

use super::solving::{DealtPuzzle, PuzzleAction, PuzzleScreen, PuzzleSource};
use crate::{
    app::navigation::GoBack,
    coach::{self, Challenge, FirstTry, PuzzleAttempt, PuzzleGoal, PuzzleStage, Repetition},
    controls::{Listening, Nav},
    platform::clock::now_utc,
    position::Kind,
    rules::Letter,
    screens::learn::{
        Activity,
        exercise::{self, ExerciseLayout},
        frame::is_cramped,
        verdict,
    },
    store::{PlayerTraining, TrainingFigure, settings::Command},
    text::figures,
    theme::colours,
    ui::{Element, Page, Shortcut, TextStyle, Ui, label, row, spacer, text},
    view::hud::ShownBoards,
};

pub(super) fn page(ui: Ui, screen: Res<PuzzleScreen>, training: Res<PlayerTraining>, boards: ShownBoards) -> Page {
    let ui = &ui;
    let (heading, subheading) = headings(ui, &screen);
    let Some(dealt) = &screen.dealt else { return Page::menu(ui, ui.headed(heading, [], spacer())) };
    let attempt = &dealt.attempt;
    let Challenge { goal, pieces, .. } = attempt.puzzle().challenge;
    let layout = ExerciseLayout {
        heading,
        subheading,
        outline: attempt.hint().map_or_else(Vec::new, |hint| hint.spot.cells().into()),
        limit: if let PuzzleGoal::Survival(rows) = goal { Some(rows) } else { None },
        pieces: Some(pieces as u32),
        side: side(ui, &screen, dealt, &training),
        ..default()
    };
    let body = layout.build(ui, &boards);
    let page = match attempt.stage() {
        PuzzleStage::Trying => Page::new(body, trying_shortcuts(ui, attempt)).listening(Listening::Board),
        PuzzleStage::ShowingSolution => {
            let again = Shortcut::new(Nav::Confirm, ui.text("attempt-again"), PuzzleAction::StartAgain);
            Page::new(body, [again, Shortcut::new(Nav::Back, ui.text("hint-back"), GoBack)])
        }
        stage => {
            let focus = match (stage, &screen.source) {
                (PuzzleStage::Missed, _) => "puzzle-take-back",
                (PuzzleStage::SolutionShown, _) | (_, PuzzleSource::Shared(_)) => "attempt-again",
                _ => "puzzle-next",
            };
            let again = Shortcut::unlisted(Command::Retry, PuzzleAction::StartAgain);
            Page::menu(ui, body).and([again, Shortcut::unlisted(Command::Undo, PuzzleAction::TakeBack)]).focus(focus)
        }
    };
    page.and([Shortcut::unlisted(Nav::Copy, PuzzleAction::CopyFumen)])
}

/// The page's heading, and the words beside it.
fn headings(ui: &Ui, screen: &PuzzleScreen) -> (String, String) {
    match &screen.source {
        PuzzleSource::Rated(theme) => {
            let rated = screen.dealt.as_ref().and_then(|dealt| dealt.rated);
            let number = rated.map(|(id, _)| ui.locale.with("puzzle-number", [("number", id.0.into())]));
            (Activity::Puzzles(*theme).name(&ui.locale), number.unwrap_or_default())
        }
        PuzzleSource::PerfectClears(level) => {
            (ui.text("perfect-clears"), ui.locale.word("perfect-level", level.word()))
        }
        PuzzleSource::Shared(_) => (ui.text("puzzle-paste"), String::new()),
    }
}

fn trying_shortcuts(ui: &Ui, attempt: &PuzzleAttempt) -> [Shortcut; 4] {
    let help = match attempt.hint() {
        Some(_) => Shortcut::new(Command::Hint, ui.text("lesson-show"), PuzzleAction::ShowSolution),
        None => Shortcut::new(Command::Hint, ui.text("command-hint"), PuzzleAction::Hint),
    };
    [
        help,
        Shortcut::new(Command::Undo, ui.text("command-undo"), PuzzleAction::TakeBack),
        Shortcut::new(Command::Retry, ui.text("attempt-again"), PuzzleAction::StartAgain),
        exercise::leave(ui),
    ]
}

/// The panels beside the board. On a small page they scroll, so the news comes first and a goal that is past goes.
fn side(ui: &Ui, screen: &PuzzleScreen, dealt: &DealtPuzzle, training: &PlayerTraining) -> Vec<Element> {
    let is_in_play = dealt.attempt.is_in_play();
    let goal = goal_panel(ui, &dealt.attempt);
    let news = news(ui, dealt, training);
    let figures = figure_row(ui, screen, dealt, training);
    let buttons = (!is_in_play).then(|| buttons(ui, screen, &dealt.attempt));
    let parts = if is_cramped(ui) {
        [news, is_in_play.then_some(goal), buttons, Some(spacer()), figures]
    } else {
        [Some(goal), news, Some(spacer()), figures, buttons]
    };
    parts.into_iter().flatten().collect()
}

fn goal_panel(ui: &Ui, attempt: &PuzzleAttempt) -> Element {
    let Challenge { goal, supply, pieces, .. } = attempt.puzzle().challenge;
    let rows = if let PuzzleGoal::Dig(rows) = goal { rows } else { 0 };
    let words = ui.locale.with(&format!("puzzle-goal-{}", goal.theme()), [("rows", rows.into())]);
    let key = if supply.has_hold() { "puzzle-pieces-hold" } else { "puzzle-pieces" };
    let terms = text(ui.locale.with(key, [("count", pieces.into())]), TextStyle::BODY.dim()).wrapping();
    let panel = exercise::note(ui.text("coach-goal"), words, exercise::goal_style(ui)).child(terms);

    let rules = coach::practice_rules();
    let is_all_in_sight = supply.count() <= rules.pieces.previews.get() as usize + 1;
    if is_all_in_sight || attempt.stage() != PuzzleStage::Trying {
        return panel;
    }
    // The previews would hide the end of a long queue. It is drawn in short runs, which wrap.
    let queue: Vec<Letter> = attempt.position().supply.pieces().map(Kind::letter).collect();
    let runs = queue.chunks(4).map(|run| verdict::small_pieces(ui, &rules.pieces.set, run.to_vec(), 8.0));
    panel.child(row(0.0).flowing(4.0).children(runs))
}

/// A hint, the solution's keys, or how the try has ended.
fn news(ui: &Ui, dealt: &DealtPuzzle, training: &PlayerTraining) -> Option<Element> {
    let attempt = &dealt.attempt;
    let message = dealt.message.map(|key| ui.text(key));
    let (key, colour) = match attempt.stage() {
        PuzzleStage::Trying => {
            return match attempt.hint() {
                Some(hint) => Some(exercise::hint_panel(ui, hint)),
                None => message.map(|message| exercise::remark(message, TextStyle::BODY.dim())),
            };
        }
        PuzzleStage::ShowingSolution => return solution_panel(ui, attempt),
        PuzzleStage::Missed => ("puzzle-missed", colours::GOLD),
        PuzzleStage::SolutionShown => ("lesson-your-turn", colours::TEXT),
        PuzzleStage::Solved if attempt.first_try() == Some(FirstTry::Solved) => ("puzzle-solved", ui.look.accent),
        PuzzleStage::Solved => ("puzzle-solved-late", ui.look.accent),
    };
    let result = dealt.rated.and_then(|(id, _)| training.history.get(&id));
    let returns = result.and_then(|result| return_words(ui, result.repetition));
    Some(exercise::outcome(ui.text(key), colour, message.or(returns)))
}

/// When a puzzle comes back, if it does.
pub(super) fn return_words(ui: &Ui, repetition: Repetition) -> Option<String> {
    let days = repetition.days_left(now_utc().as_millisecond())?;
    Some(ui.locale.with("puzzle-returns", [("days", days.into())]))
}

/// The keys of the piece that the solution is playing.
fn solution_panel(ui: &Ui, attempt: &PuzzleAttempt) -> Option<Element> {
    let keys = attempt.solution_keys()?;
    let played = attempt.position().played as usize;
    let heading = ui.locale.with("lesson-solution", [("number", (played + 1).into()), ("total", keys.len().into())]);
    let keys = exercise::key_list(ui, keys.get(played)?);
    Some(exercise::side_panel(8.0).children([label(heading).wrapping(), keys]))
}

fn figure_row(ui: &Ui, screen: &PuzzleScreen, dealt: &DealtPuzzle, training: &PlayerTraining) -> Option<Element> {
    let streak = ("trainer-streak", figures::number(screen.streak), colours::TEXT);
    if let PuzzleSource::PerfectClears(level) = screen.source {
        let best = training.shown(figures::number(training.figure(&TrainingFigure::streak(level))));
        return Some(exercise::figure_row(ui, [streak, ("training-best", best, ui.look.accent)]));
    }
    let (_, puzzle_rating) = dealt.rated?;
    let points = training.rating.points;
    let (words, colour) = match dealt.rating_change {
        0 => (points.to_string(), colours::TEXT),
        change @ 1.. => (format!("{points} +{change}"), ui.look.accent),
        change => (format!("{points} {change}"), colours::GOLD),
    };
    let own = ("puzzle-your-rating", training.shown(words), colour);
    // A puzzle's rating would tell how deep to look, so it is shown only after the first try.
    let other = match dealt.attempt.first_try() {
        Some(_) => ("puzzle-rating", puzzle_rating.to_string(), colours::TEXT),
        None => streak,
    };
    Some(exercise::figure_row(ui, [own, other]))
}

fn buttons(ui: &Ui, screen: &PuzzleScreen, attempt: &PuzzleAttempt) -> Element {
    let is_missed = attempt.stage() == PuzzleStage::Missed;
    let mut buttons = Vec::new();
    if is_missed {
        buttons.push(ui.small_button("puzzle-take-back", ui.text("puzzle-take-back"), PuzzleAction::TakeBack));
    }
    if !matches!(screen.source, PuzzleSource::Shared(_)) {
        buttons.push(ui.small_button("puzzle-next", ui.text("puzzle-next"), PuzzleAction::Deal));
    }
    if !is_missed {
        buttons.push(ui.small_button("attempt-again", ui.text("attempt-again"), PuzzleAction::StartAgain));
    }
    if attempt.solution_keys().is_some() {
        buttons.push(ui.small_button("lesson-show", ui.text("lesson-show"), PuzzleAction::ShowSolution));
    }
    buttons.push(ui.small_button("fumen-copy", ui.text("fumen-copy"), PuzzleAction::CopyFumen));
    exercise::buttons(buttons)
}
