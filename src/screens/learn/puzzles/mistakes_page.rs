//! The page of a puzzle from the player's own game, and the one that says that none is due.

use bevy::prelude::*;

use super::mistakes::{self, DueMistake, MistakeScreen, MistakeStep};
use crate::{
    app::navigation::GoBack,
    controls::{Listening, Nav},
    screens::learn::{
        Activity,
        exercise::{self, Layout},
        open_activity,
        training::now,
    },
    store::settings::Command,
    theme::colours,
    ui::{Element, Handler, Page, Shortcut, TextStyle, Ui, column, panel, row, run, run_with, spacer, text},
    view::hud::ShownBoards,
};

pub(super) fn page(ui: Ui, screen: Res<MistakeScreen>, boards: ShownBoards) -> Page {
    match &screen.due {
        Some(due) => puzzle_page(&ui, &screen, due, &boards),
        None if screen.step == MistakeStep::Looking => {
            let words = column(0.0).centred().child(text(ui.text("own-looking"), TextStyle::BUTTON.dim()));
            Page::new(
                ui.headed(ui.text("own-puzzles"), [], words),
                [Shortcut::new(Nav::Back, ui.text("hint-back"), GoBack)],
            )
        }
        None => closing_page(&ui, &screen),
    }
}

fn closing_page(ui: &Ui, screen: &MistakeScreen) -> Page {
    let heading = match screen.seen.len() {
        0 => ui.text("own-none"),
        total => ui.locale.with("own-done", [("solved", screen.solved.into()), ("total", total.into())]),
    };
    let rated = Handler::from(GoBack).then(run_with(open_activity, Activity::Puzzles(None)));
    let buttons =
        [ui.button("own-rated", ui.text("own-rated"), rated), ui.button("hint-back", ui.text("hint-back"), GoBack)];
    let words = [
        text(heading, TextStyle::VALUE.coloured(ui.look.accent)).wrapping(),
        text(ui.text("own-explained"), TextStyle::BODY).wrapping(),
        row(12.0).children(buttons.map(|button| button.share().centred())),
    ];
    let content = column(0.0).centred().child(panel(20.0).width(640.0).padding(32.0, 28.0).children(words));
    Page::menu(ui, ui.headed(ui.text("own-puzzles"), [], content)).focus("own-rated")
}

fn puzzle_page(ui: &Ui, screen: &MistakeScreen, due: &DueMistake, boards: &ShownBoards) -> Page {
    let (mistake, step) = (&due.puzzle.mistake, screen.step);
    let is_trying = matches!(step, MistakeStep::Trying | MistakeStep::Helped);
    let give = |step| run_with(mistakes::give_position, step);
    let goal = exercise::note(ui.text("coach-goal"), ui.text("own-goal"), TextStyle::BUTTON)
        .child(text(ui.locale.word("own-aim", mistake.judgement.aim.word()), TextStyle::BODY.dim()).wrapping());
    let returns = due.repetition.days_left(now()).map(|days| ui.locale.with("puzzle-returns", [("days", days.into())]));
    let outcome = |key, colour| {
        exercise::outcome(ui.text(key), colour, screen.message.map(|key| ui.text(key)).or(returns.clone()))
    };
    let buttons = |first: [&'static str; 2]| {
        let press = |key| match key {
            "puzzle-next" => run(mistakes::look_for_next),
            "attempt-again" => give(MistakeStep::Trying),
            _ => give(MistakeStep::Helped),
        };
        let keys = [first[0], first[1], "own-answer"].map(|key| (key, press(key)));
        exercise::button_grid(ui, keys.into_iter().chain([("fumen-copy", run(mistakes::copy))]))
    };
    let side = match step {
        MistakeStep::Trying => vec![goal, in_the_game(ui, due, false), spacer()],
        MistakeStep::Helped => {
            vec![goal, in_the_game(ui, due, true), spacer(), exercise::hint_panel(ui, &mistake.judgement.best)]
        }
        MistakeStep::Missed => {
            vec![
                outcome("own-missed", colours::GOLD),
                in_the_game(ui, due, false),
                spacer(),
                buttons(["attempt-again", "puzzle-next"]),
            ]
        }
        MistakeStep::Solved => {
            vec![
                outcome("own-solved", ui.look.accent),
                in_the_game(ui, due, true),
                spacer(),
                buttons(["puzzle-next", "attempt-again"]),
            ]
        }
        MistakeStep::Judging => vec![goal, exercise::remark(ui.text("own-judging"), TextStyle::BODY.dim())],
        MistakeStep::Looking | MistakeStep::NoneLeft => {
            vec![exercise::remark(ui.text("own-looking"), TextStyle::BODY.dim())]
        }
    };
    let played = mistake.spot().filter(|_| is_trying).into_iter().flat_map(|spot| spot.cells());
    let layout = Layout {
        heading: ui.text("own-puzzles"),
        subheading: ui.locale.with("own-left", [("count", due.left.into())]),
        outline: if step == MistakeStep::Helped { mistake.judgement.best.spot.cells().into() } else { Vec::new() },
        crossed: played.collect(),
        shows_garbage: mistake.moment.snapshot.state.incoming.rows() > 0,
        side,
        ..default()
    };
    let body = layout.build(ui, boards);
    match step {
        _ if is_trying => {
            let hint = Shortcut::new(Command::Hint, ui.text("own-answer"), give(MistakeStep::Helped));
            let again = Shortcut::new(Command::Retry, ui.text("attempt-again"), give(step));
            Page::new(body, [hint, again, Shortcut::unlisted(Command::Undo, give(step)), exercise::leave(ui)])
                .listening(Listening::Board)
        }
        MistakeStep::Missed | MistakeStep::Solved => Page::menu(ui, body)
            .and([
                Shortcut::unlisted(Command::Retry, give(MistakeStep::Trying)),
                Shortcut::unlisted(Nav::Copy, run(mistakes::copy)),
            ])
            .focus(if step == MistakeStep::Missed { "attempt-again" } else { "puzzle-next" }),
        _ => Page::new(body, [exercise::leave(ui)]).listening(Listening::Board),
    }
}

/// What was wrong with the game's move would give the answer away, so it is told only with the answer.
fn in_the_game(ui: &Ui, due: &DueMistake, tells_why: bool) -> Element {
    let (mistake, judgement) = (&due.puzzle.mistake, &due.puzzle.mistake.judgement);
    let heading =
        ui.locale.with("attempt-first", [("verdict", ui.locale.word("verdict", mistake.verdict().word()).into())]);
    if !tells_why {
        return exercise::note(
            heading,
            ui.locale.with("own-cost", [("cost", judgement.cost(&ui.locale).into())]),
            TextStyle::BODY,
        );
    }
    let comparison = judgement.comparison(&ui.locale).map(|words| text(words, TextStyle::SMALL).wrapping());
    exercise::note(heading, mistake.headline(&ui.locale), TextStyle::BODY).children(comparison)
}
