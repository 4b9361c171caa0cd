//! The page of a drill. Its menu is open while its round is paused.

use bevy::prelude::*;

use super::{
    model::{DrillHint, DrillScreen},
    running::DrillAction,
};
use crate::{
    app::{navigation::GoBack, states::RoundState},
    coach::Drill,
    controls::Listening,
    game::Tally,
    play::{GoOn, Pause},
    screens::learn::{
        Activity,
        exercise::{self, ExerciseLayout},
    },
    store::{PlayerTraining, settings::Command},
    text::figures,
    theme::colours,
    ui::{Element, Page, Shortcut, TextStyle, Ui, action, spacer, text},
    view::hud::ShownBoards,
};

const NEW_FIELD: DrillAction = DrillAction::Restart(RoundState::Running);

pub(super) fn page(
    ui: Ui,
    screen: Res<DrillScreen>,
    training: Res<PlayerTraining>,
    state: Option<Res<State<RoundState>>>,
    boards: ShownBoards,
) -> Page {
    let ui = &ui;
    let heading = Activity::Drill(screen.drill).name(&ui.locale);
    let Some(board) = boards.first() else { return Page::menu(ui, ui.headed(heading, [], spacer())) };
    let is_in_menu = state.is_some_and(|state| *state.get() == RoundState::Paused);

    let mut side = vec![goal_panel(ui, screen.drill)];
    side.extend(news(ui, &screen, is_in_menu));
    side.extend([spacer(), figure_row(ui, &screen, &training, board.tally)]);
    if is_in_menu {
        side.extend(rate_choice(ui, &screen));
        side.push(menu_buttons(ui, board.tally.pieces > 0));
    }
    let outlined = match &screen.hint {
        DrillHint::Found(hint) => Some(hint.spot),
        _ => screen.slot,
    };
    let layout = ExerciseLayout {
        heading,
        outline: outlined.iter().flat_map(|spot| spot.cells()).collect(),
        shows_garbage: screen.drill == Drill::Pressure,
        side,
        ..default()
    };
    let body = layout.build(ui, &boards);

    if is_in_menu {
        return Page::menu(ui, body).and([Shortcut::unlisted(Command::Retry, NEW_FIELD)]).focus("practice-play");
    }
    let pause = Shortcut::new(Command::Pause, ui.text("practice-menu"), Pause);
    let shortcuts = [
        Shortcut::new(Command::Hint, ui.text("command-hint"), DrillAction::Hint),
        Shortcut::new(Command::Retry, ui.text("practice-empty"), NEW_FIELD),
        if screen.has_gravity() { pause } else { exercise::leave(ui) },
    ];
    Page::new(body, shortcuts).listening(Listening::Board)
}

fn goal_panel(ui: &Ui, drill: Drill) -> Element {
    let rule = text(ui.locale.word("drill-rule", drill.word()), TextStyle::SMALL).wrapping();
    exercise::note(ui.text("coach-goal"), ui.locale.word("drill-goal", drill.word()), TextStyle::STRONG).child(rule)
}

/// The answer to a request for a hint, or else how the last run ended.
fn news(ui: &Ui, screen: &DrillScreen, is_in_menu: bool) -> Option<Element> {
    match &screen.hint {
        DrillHint::Found(hint) if !is_in_menu => Some(exercise::hint_panel(ui, hint)),
        DrillHint::Stuck => Some(exercise::note(ui.text("coach-hint"), ui.text("drill-stuck"), TextStyle::BODY)),
        _ => {
            let words =
                ui.locale.with(&format!("drill-ended-{}", screen.drill), [("count", screen.last_score?.into())]);
            Some(exercise::outcome(words, colours::GOLD, None))
        }
    }
}

/// The score, the player's best, and one more figure that suits the drill.
fn figure_row(ui: &Ui, screen: &DrillScreen, training: &PlayerTraining, tally: &Tally) -> Element {
    let score = screen.run.score;
    let (score_name, extra_name, extra) = match screen.drill {
        Drill::Spins => ("trainer-streak", "drill-spin-count", figures::number(screen.run.spins)),
        Drill::Dig => ("drill-rows", "drill-pieces-a-row", figures::ratio(tally.pieces, score.into())),
        Drill::Combo => ("trainer-streak", "drill-attack", figures::number(tally.attack)),
        Drill::Pressure => ("drill-rows", "drill-attack", figures::number(tally.attack)),
    };
    let best = training.shown(figures::number(training.figure(&screen.best())));
    let figures = [
        (score_name, figures::number(score), ui.look.accent),
        ("training-best", best, colours::TEXT),
        (extra_name, extra, colours::TEXT),
    ];
    exercise::figure_row(ui, figures)
}

fn rate_choice(ui: &Ui, screen: &DrillScreen) -> Option<Element> {
    let rate = screen.rate.0.to_string();
    (screen.drill == Drill::Pressure)
        .then(|| ui.choice("drill-rate", ui.text("drill-rate"), &rate, 60.0, action(DrillAction::ChangeRate)))
}

fn menu_buttons(ui: &Ui, has_begun: bool) -> Element {
    let other = if has_begun {
        ui.small_button("practice-empty", ui.text("practice-empty"), NEW_FIELD)
    } else {
        ui.small_button("hint-back", ui.text("hint-back"), GoBack)
    };
    exercise::buttons([ui.small_button("practice-play", ui.text("practice-play"), GoOn), other])
}
