//! The page on which an opener is built, on an outline that fades as the player learns it.

use bevy::prelude::*;

use super::{OpenerAction, OpenerScreen};
use crate::{
    coach::{self, Hand, Mastery, OpenerSlip, Tile},
    controls::Listening,
    screens::learn::exercise::{self, ExerciseLayout},
    store::{PlayerTraining, TrainingFigure, settings::Command},
    theme::colours,
    ui::{Element, Page, Shortcut, TextStyle, Ui, column, label, row, spacer, text},
    view::hud::ShownBoards,
};

pub(super) fn page(ui: Ui, screen: Res<OpenerScreen>, training: Res<PlayerTraining>, boards: ShownBoards) -> Page {
    let ui = &ui;
    let mastery = Mastery(training.figure(&TrainingFigure::mastery(screen.opener)));
    let is_done = screen.run.is_done();
    let layout = ExerciseLayout {
        heading: ui.locale.word("opener", &screen.opener.id),
        subheading: if screen.hand == Hand::Mirrored { ui.text("opener-mirrored") } else { String::new() },
        outline: screen.hint.iter().flat_map(|hint| hint.spot.cells()).collect(),
        side: if is_done { side_when_done(ui, &screen, mastery) } else { side_in_play(ui, &screen, mastery) },
        ..default()
    };

    let needs_help = screen.slip.is_some() || screen.hint.is_some();
    let strength = if needs_help { 1.0 } else { mastery.outline_strength() };
    let set = &coach::practice_rules().pieces.set;
    let ghost = |tile: Tile| (tile.cells(), ui.look.colour(set.tint(tile.kind.letter())).with_alpha(strength));
    let ghosts = if strength > 0.0 { screen.run.tiles().into_iter().map(ghost).collect() } else { Vec::new() };
    let body = ExerciseLayout { ghosts, ..layout }.build(ui, &boards);

    let again = OpenerAction::Start(screen.opener, None);
    if is_done {
        return Page::menu(ui, body).and([Shortcut::unlisted(Command::Retry, again)]).focus("opener-again");
    }
    let shortcuts = [
        Shortcut::new(Command::Hint, ui.text("command-hint"), OpenerAction::Hint),
        Shortcut::new(Command::Retry, ui.text("opener-deal"), again),
        exercise::leave(ui),
    ];
    Page::new(body, shortcuts).listening(Listening::Board)
}

fn side_in_play(ui: &Ui, screen: &OpenerScreen, mastery: Mastery) -> Vec<Element> {
    let bag = screen.run.bag + 1;
    let heading = ui.locale.with("opener-stage", [("number", bag.into()), ("total", screen.run.bags().into())]);
    let goal = ui.text(&format!("opener-{}-bag-{bag}", screen.opener.id));
    let mut side = vec![exercise::note(heading, goal, TextStyle::STRONG)];
    if let Some(hint) = &screen.hint {
        side.push(exercise::hint_panel(ui, hint));
    } else if let Some(slip) = screen.slip {
        side.push(slip_panel(ui, slip));
    }
    side.extend([spacer(), mastery_panel(ui, mastery)]);
    side
}

fn side_when_done(ui: &Ui, screen: &OpenerScreen, mastery: Mastery) -> Vec<Element> {
    let (outcome, advice) = match (screen.is_clean, mastery) {
        (true, Mastery::FULL) => ("opener-clean", "opener-known"),
        (true, _) => ("opener-clean", "opener-fades"),
        (false, _) => ("opener-built", "opener-strengthens"),
    };
    vec![
        exercise::outcome(ui.text(outcome), ui.look.accent, Some(ui.text(advice))),
        spacer(),
        mastery_panel(ui, mastery),
        exercise::buttons([
            ui.small_button("opener-again", ui.text("opener-again"), OpenerAction::Start(screen.opener, None)),
            ui.small_button("opener-other", ui.text("opener-other"), OpenerAction::ChooseAnother),
        ]),
    ]
}

fn slip_panel(ui: &Ui, slip: OpenerSlip) -> Element {
    let why = match slip {
        OpenerSlip::Misplaced => "opener-misplaced",
        OpenerSlip::NoSpin => "opener-no-spin",
        OpenerSlip::TooEarly => "opener-too-early",
    };
    exercise::note(ui.text("opener-taken-back"), ui.text(why), TextStyle::BODY.coloured(colours::GOLD))
}

/// A bar with a segment for each level of mastery.
fn mastery_panel(ui: &Ui, mastery: Mastery) -> Element {
    let segment = |level| {
        let colour = if level < mastery.0 { ui.look.accent } else { colours::EDGE };
        column(0.0).share().height(10.0).ground(colour, 5.0)
    };
    let bar = row(6.0).children((0..Mastery::FULL.0).map(segment));
    let rule = text(ui.text("opener-mastery-rule"), TextStyle::SMALL).wrapping();
    exercise::side_panel(8.0).children([label(ui.text("opener-mastery")), bar, rule])
}
