//! The page of a stage: its words, its goal and its stars around the board.

use bevy::prelude::*;

use super::{
    stage::{StageAction, StageScreen, StageState},
    stage_menu::StageMenu,
    words,
};
use crate::{
    app::states::RoundState,
    coach::journey::{FieldEnd, SolutionStep, StarRule},
    controls::Listening,
    record::Driver,
    rules::{Action, Rules},
    screens::{
        learn::{exercise, pictures::FieldGrid},
        progress::bot_face,
    },
    store::settings::Command,
    theme::colours,
    ui::{Control, Element, Entrance, Page, Shortcut, TextStyle, Ui, column, label, panel, row, spacer, text},
    view::hud::{Hud, ShownBoards, StageLayout, StageParts},
};

/// How many words there are for a solved puzzle, and for a missed one. They take turns.
const CHEERS: usize = 4;
const COMFORTS: u32 = 3;
/// On a lower page the stage's sentence is set small, so that the stars stay in sight.
const LOWEST_FOR_FULL_WORDS: f32 = 400.0;

pub(super) fn page(
    ui: Ui,
    screen: Res<StageScreen>,
    state: Option<Res<State<RoundState>>>,
    boards: ShownBoards,
) -> Page {
    let (ui, screen, boards) = (&ui, &*screen, boards.all());
    let Some(layout) = StageLayout::new(ui, &boards, screen.run.field().pieces()) else {
        return Page::menu(ui, column(0.0));
    };
    let rules = &boards[0].start.rules;
    let is_paused = state.is_some_and(|state| *state.get() == RoundState::Paused);
    let menu = StageMenu::of(screen, is_paused);

    let mut over_well = Vec::from_iter(outline(ui, screen, &layout.hud(), rules));
    over_well.push(exercise::nudge_bubble(boards[0].entity, layout.hud().well_size()));
    over_well.extend(announcement(ui, screen, layout.hud().well_size().x));
    let body = layout.element(StageParts {
        over_well,
        words: menu.map_or_else(|| story(ui, screen), |menu| menu.panel(ui, screen)),
        goal: menu.is_none().then(|| goal_panel(ui, screen)),
        controls: menu.is_none().then(|| exercise::controls_of(ui, rules)),
        rival_heading: rival_heading(ui, screen, layout.rival_width()),
    });
    match menu {
        Some(menu) => menu.page(ui, body).full_width(),
        None => Page::new(body, shortcuts(ui, screen, rules)).listening(Listening::Board).full_width(),
    }
}

fn shortcuts(ui: &Ui, screen: &StageScreen, rules: &Rules) -> Vec<Shortcut> {
    if screen.state == StageState::Ready {
        let words = if ui.uses_pad() { "journey-play" } else { "hint-back" };
        return vec![Shortcut::new(Command::Pause, ui.text(words), StageAction::Pause)];
    }
    let has_puzzles = screen.run.stage.has_puzzles();
    let again = if has_puzzles { StageAction::RepeatPuzzle } else { StageAction::Restart };
    let mut shortcuts = vec![
        Shortcut::new(Command::Pause, ui.text("command-pause"), StageAction::Pause),
        Shortcut::new(Command::Retry, ui.text("command-retry"), again),
    ];
    // The items share their buttons with the aids.
    if has_puzzles && !rules.allows(Action::Item1) {
        shortcuts.push(Shortcut::unlisted(Command::Undo, again));
        if !screen.run.is_guided {
            shortcuts.push(Shortcut::new(Command::Hint, ui.text("command-hint"), StageAction::Hint));
        }
    }
    shortcuts
}

fn side_panel(gap: f32) -> Element {
    panel(gap).padding(14.0, 10.0)
}

/// The stage's name and its sentence, and under them the presses that the solution makes.
fn story(ui: &Ui, screen: &StageScreen) -> Element {
    let run = &screen.run;
    let name = format!("{}  {}", words::number(run.stage), words::name(ui, run.stage));
    let name = text(name, TextStyle::BUTTON.coloured(ui.look.accent)).wrapping();
    // In the first scene a hard drop that misses was most likely meant as a rotation.
    let is_surprised = run.stage.scene == 0 && run.misses > 0 && run.is_guided && screen.was_hard_dropped;
    let style = if ui.size().y < LOWEST_FOR_FULL_WORDS { TextStyle::SMALL } else { TextStyle::BODY };
    let sentence = if is_surprised && run.stage.has_puzzles() {
        text(words::with_buttons(ui, "journey-hard-drop"), style.coloured(colours::GOLD))
    } else {
        text(words::story(ui, run.stage), style.coloured(colours::TEXT))
    };
    side_panel(4.0).children([name, sentence.wrapping()]).children(run.guide().map(|step| presses(ui, step)))
}

/// The player's own buttons for one piece, in order.
fn presses(ui: &Ui, step: &SolutionStep) -> Element {
    let caps = step.presses.iter().filter_map(|&action| {
        // The last drop is shown as a soft one, which every beginner has.
        let action = if action == Action::Hard { Action::Soft } else { action };
        Some(ui.cap(&exercise::button_name(action, &ui.labels, &ui.settings, &ui.locale)?, colours::GOLD))
    });
    let heading = text(ui.text("journey-press"), TextStyle::LABEL.coloured(colours::GOLD));
    row(4.0).flowing(4.0).child(heading).children(caps)
}

/// The goal with how far it has got, and the stars that are still in reach.
fn goal_panel(ui: &Ui, screen: &StageScreen) -> Element {
    let StageScreen { run, standing, .. } = screen;
    let (stage, goal) = (run.stage, run.field().goal);
    let (done, target) = if stage.has_puzzles() {
        let is_solved = matches!(screen.state, StageState::Ended(FieldEnd::Solved, _));
        (run.field_index as u32 + u32::from(is_solved), Some(stage.fields.len() as u32))
    } else {
        (standing.goal_count, goal.target())
    };
    let heading = if stage.has_puzzles() {
        ui.locale
            .with("journey-puzzle", [("number", (run.field_index + 1).into()), ("total", stage.fields.len().into())])
    } else {
        ui.text("coach-goal")
    };
    let count = target.filter(|_| !stage.has_puzzles()).map(|target| count_of(done, target, TextStyle::BUTTON));
    let heading = row(8.0).children([label(heading), spacer()]).children(count);
    let meter = target.map(|target| ui.meter(ui.fill((done as f32 / target as f32).min(1.0))));

    let rule = stage.stars;
    let star_lines = rule.marks().into_iter().zip(2..).map(|(mark, stars)| {
        let is_in_reach = matches!(rule, StarRule::Lines(_)) || rule.stars(standing.star_figure) >= stars;
        words::star_line(ui, stars, words::star_mark(ui, rule, mark), is_in_reach)
    });
    let goal = text(words::goal(ui, stage, goal), exercise::goal_style(ui)).wrapping();
    let figure = text(words::star_figure(ui, rule, standing.star_figure), TextStyle::LABEL.coloured(colours::GOLD));
    let gap = if ui.is_short() { 2.0 } else { 6.0 };
    side_panel(gap).children([heading, goal]).children(meter).children(star_lines).child(figure.wrapping())
}

fn count_of(done: u32, target: u32, style: TextStyle) -> Element {
    text(format!("{} / {target}", done.min(target)), style)
}

/// The rival's face and name, and how near it is to a goal of its own.
fn rival_heading(ui: &Ui, screen: &StageScreen, width: f32) -> Option<Element> {
    let rival = screen.run.stage.rival.as_ref()?;
    let name = text(words::rival(ui, screen.run.stage), TextStyle::STRONG);
    let done = screen.standing.rivals_count;
    let target = rival.goal.and_then(|goal| goal.target());
    let words = column(0.0).align(AlignItems::Center).child(name);
    let words = words.children(target.map(|target| count_of(done, target, TextStyle::LABEL.coloured(colours::TEXT))));
    let who = row(8.0).flowing(0.0).centred().children([bot_face(ui, Driver::Bot(rival.level), 44.0), words]);
    let meter = target.map(|target| ui.meter(ui.fill((done as f32 / target as f32).min(1.0))));
    Some(panel(4.0).width(width.min(200.0)).padding(4.0, 6.0).child(who).children(meter))
}

/// The place to which the solution takes the piece in play.
fn outline(ui: &Ui, screen: &StageScreen, hud: &Hud, rules: &Rules) -> Option<Element> {
    let step = screen.run.guide().filter(|_| screen.state == StageState::Playing)?;
    let grid = FieldGrid { cell: hud.cell(), rows: rules.height() as u32 };
    Some(ui.picture(hud.well_size(), |painter| grid.outline(painter, &step.cells, colours::GOLD)))
}

/// The words over the well before a game begins, and between two puzzles.
fn announcement(ui: &Ui, screen: &StageScreen, well_width: f32) -> Option<Element> {
    const INSET: f32 = 8.0;
    let run = &screen.run;
    let line = |words: String, style: TextStyle| text(words, style).wrapping().centre_lines();
    let plate = panel(6.0).width(well_width - 2.0 * INSET).padding(8.0, 12.0).with(Entrance::STAMP);
    let plate = match screen.state {
        StageState::Ready => plate.control(Control::clickable(StageAction::Begin)).children([
            line(words::stage_goal(ui, run.stage), TextStyle::BUTTON.coloured(ui.look.accent)),
            line(ui.text("journey-press-any"), TextStyle::BODY),
        ]),
        StageState::Ended(FieldEnd::Solved, _) => {
            let cheer = ui.text(&format!("journey-cheer-{}", (run.stage.index + run.field_index) % CHEERS));
            plate.child(line(cheer, TextStyle::VALUE.coloured(colours::GOLD)))
        }
        StageState::Ended(FieldEnd::Missed, _) => {
            plate.child(line(ui.text(&format!("journey-comfort-{}", run.misses % COMFORTS)), TextStyle::BUTTON))
        }
        _ => return None,
    };
    // It stands above the place of the banners, such as a perfect clear's.
    Some(plate.floating(INSET, INSET))
}
