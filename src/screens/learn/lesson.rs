//! One lesson: its goal, its hint, and its solution played out.

use bevy::prelude::*;

use super::exercise::{self, Layout, SandboxLocks};
use crate::{
    app::{frame::FrameSystems, navigation::GoBack, states::Screen},
    coach::{self, Lesson},
    controls::{Listening, Nav},
    game::{GameEvent, Snapshot},
    play::{FreezeSandbox, SandboxDriver, SetSandbox},
    store::{
        Change, Store,
        settings::{Command, Settings},
    },
    theme::colours,
    ui::{
        AppScreenExt, Element, Handler, Page, PageSystems, ScreenData, Shortcut, TextStyle, Ui, column, edit,
        is_showing, label, panel, refresh_page, set_state, spacer, text,
    },
    view::hud::ShownBoards,
};

pub(super) fn plugin(app: &mut App) {
    // While the solution plays, the page names the keys of each piece in turn.
    let is_outdated = resource_exists_and_changed::<State<LessonStep>>
        .or_eager(in_state(LessonStep::Showing).and_then(on_message::<GameEvent>));
    app.add_screen::<LessonScreen, _>(page)
        .add_sub_state::<LessonStep>()
        .add_systems(OnEnter(LessonStep::Trying), give_position)
        .add_systems(OnEnter(LessonStep::Showing), play_solution)
        .add_systems(OnEnter(LessonStep::Missed), |mut screen: ResMut<LessonScreen>| screen.shows_hint = true)
        .add_systems(OnEnter(LessonStep::Passed), remember_pass)
        .add_systems(Update, judge_last_piece.run_if(is_showing::<LessonScreen>).in_set(FrameSystems::Receive))
        .add_systems(Update, refresh_page.run_if(is_outdated).in_set(PageSystems::Watch));
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Lesson)]
enum LessonStep {
    #[default]
    Trying,
    Showing,
    Shown,
    Missed,
    Passed,
}

#[derive(Resource, Clone)]
pub(super) struct LessonScreen {
    index: usize,
    shows_hint: bool,
}

impl ScreenData for LessonScreen {
    const SCREEN: Screen = Screen::Lesson;
}

impl LessonScreen {
    pub fn new(index: usize) -> Self {
        Self { index, shows_hint: false }
    }

    fn lesson(&self) -> &'static Lesson {
        &coach::lessons()[self.index]
    }

    fn has_next(&self) -> bool {
        self.index + 1 < coach::lessons().len()
    }
}

fn give_position(screen: Res<LessonScreen>, mut commands: Commands) {
    commands.queue(exercise::position(Screen::Lesson, screen.lesson().start.clone()));
}

fn play_solution(screen: Res<LessonScreen>, mut commands: Commands) {
    let driver = SandboxDriver::Solution(screen.lesson().inputs.clone());
    commands.queue(SetSandbox { driver, ..exercise::position(Screen::Lesson, screen.lesson().start.clone()) });
}

fn judge_last_piece(
    mut locks: SandboxLocks,
    (screen, step): (Res<LessonScreen>, Res<State<LessonStep>>),
    world: &World,
    mut commands: Commands,
) {
    let board = locks.last().map(|(_, board)| Snapshot::of(world, board));
    let Some(board) = board.filter(|board| screen.lesson().is_over(board)) else { return };
    commands.trigger(FreezeSandbox);
    commands.set_state(match step.get() {
        LessonStep::Showing => LessonStep::Shown,
        _ if screen.lesson().is_passed(&board) => LessonStep::Passed,
        _ => LessonStep::Missed,
    });
}

fn remember_pass(screen: Res<LessonScreen>, settings: Res<Settings>, store: Res<Store>) {
    store.write_later(Change::Lesson { player: settings.player.clone(), lesson: screen.lesson().id.clone() });
}

fn page(ui: Ui, screen: Res<LessonScreen>, step: Res<State<LessonStep>>, boards: ShownBoards) -> Page {
    let (ui, step, lesson, total) = (&ui, *step.get(), screen.lesson(), coach::lessons().len());
    let words = |part: &str| ui.text(&format!("lesson-{}-{part}", lesson.id));
    let goal = exercise::note(ui.text("coach-goal"), words("goal"), TextStyle::STRONG);
    let help = match step {
        LessonStep::Showing | LessonStep::Shown => {
            Some(solution(ui, lesson, boards.first().map_or(0, |board| board.tally.pieces)))
        }
        LessonStep::Passed => None,
        LessonStep::Trying | LessonStep::Missed => {
            screen.shows_hint.then(|| exercise::note(ui.text("coach-hint"), words("hint"), TextStyle::BODY))
        }
    };
    let layout = Layout {
        heading: words("name"),
        subheading: ui.locale.with("lesson-number", [("number", (screen.index + 1).into()), ("total", total.into())]),
        pieces: Some(lesson.solution.len() as u32),
        side: std::iter::once(goal).chain(help).chain([spacer(), foot(ui, &screen, step)]).collect(),
        ..default()
    };
    let (body, try_again) = (layout.build(ui, &boards), set_state(LessonStep::Trying));
    match step {
        LessonStep::Trying => {
            let help = match screen.shows_hint {
                true => Shortcut::new(Command::Hint, ui.text("lesson-show"), set_state(LessonStep::Showing)),
                false => Shortcut::new(
                    Command::Hint,
                    ui.text("command-hint"),
                    edit(|screen: &mut LessonScreen| screen.shows_hint = true),
                ),
            };
            let again = Shortcut::new(Command::Retry, ui.text("attempt-again"), try_again.clone());
            Page::new(body, [help, again, Shortcut::unlisted(Command::Undo, try_again), exercise::leave(ui)])
                .listening(Listening::Board)
        }
        LessonStep::Showing => {
            let back = Shortcut::new(Nav::Back, ui.text("hint-back"), GoBack);
            Page::new(body, [Shortcut::new(Nav::Confirm, ui.text("attempt-again"), try_again), back])
        }
        _ => Page::menu(ui, body).and([Shortcut::unlisted(Command::Retry, try_again)]).focus(match step {
            LessonStep::Passed if screen.has_next() => "lesson-next",
            LessonStep::Passed => "lesson-list",
            _ => "attempt-again",
        }),
    }
}

/// The keys for the piece that is being played, or for the last.
fn solution(ui: &Ui, lesson: &Lesson, played: u32) -> Element {
    let (piece, total) = ((played as usize).min(lesson.solution.len() - 1), lesson.solution.len());
    let heading = ui.locale.with("lesson-solution", [("number", (piece + 1).into()), ("total", total.into())]);
    panel(8.0).padding(20.0, 16.0).children([label(heading), exercise::key_list(ui, &lesson.solution[piece])])
}

/// The controls while the player tries, and afterwards what came of it and where to go.
fn foot(ui: &Ui, screen: &LessonScreen, step: LessonStep) -> Element {
    let button = |key: &str, press: Handler| ui.small_button(key, ui.text(key), press);
    let (outcome, colour) = match step {
        LessonStep::Showing => return column(0.0),
        LessonStep::Trying => return exercise::controls(ui, &screen.lesson().start),
        LessonStep::Shown => ("lesson-your-turn", colours::TEXT),
        LessonStep::Missed => ("attempt-not-yet", colours::GOLD),
        LessonStep::Passed => ("lesson-passed", ui.look.accent),
    };
    let go_on = edit(|screen: &mut LessonScreen| *screen = LessonScreen::new(screen.index + 1))
        .then(set_state(LessonStep::Trying));
    let next = (step == LessonStep::Passed && screen.has_next()).then(|| button("lesson-next", go_on));
    let others = [
        button("attempt-again", set_state(LessonStep::Trying)),
        button("lesson-show", set_state(LessonStep::Showing)),
        button("lesson-list", GoBack.into()),
    ];
    column(8.0).child(text(ui.text(outcome), TextStyle::VALUE.coloured(colour))).children(next).children(others)
}
