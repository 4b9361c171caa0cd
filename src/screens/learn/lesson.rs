//! One lesson: its goal, its hint, and its solution played out.

use bevy::prelude::*;

use super::{
    exercise::{self, ExerciseLayout, LiveBoard, SandboxLocks},
    frame::is_cramped,
};
use crate::{
    app::{frame::FrameSystems, navigation::GoBack, states::Screen},
    coach::{self, Lesson},
    controls::{Listening, Nav},
    game::Snapshot,
    play::{FreezeSandbox, SandboxDriver, SetSandbox},
    store::{TrainingLog, settings::Command},
    theme::colours,
    ui::{AppScreenExt, Element, Page, ScreenData, Shortcut, TextStyle, Ui, column, is_showing, label, spacer, text},
    view::hud::ShownBoards,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<LessonScreen, _>(page)
        .add_observer(act)
        .add_systems(OnEnter(Screen::Lesson), begin)
        .add_systems(Update, follow_locks.run_if(is_showing::<LessonScreen>).in_set(FrameSystems::Receive));
}

/// The model of a lesson's screen.
#[derive(Resource, Clone)]
pub struct LessonScreen {
    /// The lesson's place in [`coach::lessons`].
    index: usize,
    pub stage: LessonStage,
    pub shows_hint: bool,
    /// The pieces that have locked in this try, or of the solution.
    played: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonStage {
    Trying,
    /// The solution is playing.
    Showing,
    Shown,
    Missed,
    Passed,
}

impl ScreenData for LessonScreen {
    const SCREEN: Screen = Screen::Lesson;
}

impl LessonScreen {
    pub fn new(index: usize) -> Self {
        Self { index, stage: LessonStage::Trying, shows_hint: false, played: 0 }
    }

    fn lesson(&self) -> &'static Lesson {
        &coach::lessons()[self.index]
    }

    fn has_next(&self) -> bool {
        self.index + 1 < coach::lessons().len()
    }

    /// Goes back to the lesson's first piece, for the player to try or for the solution to play.
    pub fn restart(&mut self, stage: LessonStage) {
        self.stage = stage;
        self.played = 0;
    }

    /// Takes note of the board after a lock. Returns whether that was the lesson's last piece.
    pub fn judge(&mut self, board: &Snapshot) -> bool {
        self.played = board.state.tally.pieces as usize;
        if !self.lesson().is_over(board) {
            return false;
        }
        self.stage = match self.stage {
            LessonStage::Showing => LessonStage::Shown,
            _ if self.lesson().is_passed(board) => LessonStage::Passed,
            _ => LessonStage::Missed,
        };
        self.shows_hint |= self.stage == LessonStage::Missed;
        true
    }

    /// The command that puts the live board at the lesson's start.
    fn set_board(&self) -> SetSandbox {
        let driver = match self.stage {
            LessonStage::Showing => SandboxDriver::Solution(self.lesson().inputs.clone()),
            _ => SandboxDriver::Person,
        };
        SetSandbox { driver, ..exercise::position(Screen::Lesson, self.lesson().start.clone()) }
    }
}

#[derive(Event, Clone, Copy)]
enum LessonAction {
    ShowHint,
    TryAgain,
    ShowSolution,
    NextLesson,
}

fn act(action: On<LessonAction>, If(mut screen): If<ResMut<LessonScreen>>, mut commands: Commands) {
    match *action {
        LessonAction::ShowHint => {
            screen.shows_hint = true;
            return;
        }
        LessonAction::TryAgain => screen.restart(LessonStage::Trying),
        LessonAction::ShowSolution => screen.restart(LessonStage::Showing),
        LessonAction::NextLesson => *screen = LessonScreen::new(screen.index + 1),
    }
    commands.queue(screen.set_board());
}

fn begin(mut commands: Commands) {
    commands.trigger(LessonAction::TryAgain);
}

fn follow_locks(
    mut params: ParamSet<(SandboxLocks, LiveBoard, (ResMut<LessonScreen>, TrainingLog))>,
    mut commands: Commands,
) {
    if params.p0().last().is_none() {
        return;
    }
    let Some(board) = params.p1().snapshot() else { return };
    let (mut screen, log) = params.p2();
    if screen.judge(&board) {
        commands.trigger(FreezeSandbox);
        if screen.stage == LessonStage::Passed {
            log.add_passed_lesson(&screen.lesson().id);
        }
    }
}

fn page(ui: Ui, screen: Res<LessonScreen>, boards: ShownBoards) -> Page {
    let ui = &ui;
    let lesson = screen.lesson();
    let words = |part: &str| ui.text(&format!("lesson-{}-{part}", lesson.id));
    let mut side = vec![exercise::note(ui.text("coach-goal"), words("goal"), TextStyle::STRONG)];
    match screen.stage {
        LessonStage::Showing | LessonStage::Shown => side.push(solution_panel(ui, &screen)),
        LessonStage::Trying | LessonStage::Missed if screen.shows_hint => {
            side.push(exercise::note(ui.text("coach-hint"), words("hint"), TextStyle::BODY));
        }
        _ => {}
    }
    side.push(spacer());
    side.extend(foot(ui, &screen));
    let number = [("number", (screen.index + 1).into()), ("total", coach::lessons().len().into())];
    let layout = ExerciseLayout {
        heading: words("name"),
        subheading: ui.locale.with("lesson-number", number),
        pieces: Some(lesson.solution.len() as u32),
        side,
        ..default()
    };
    with_shortcuts(ui, &screen, layout.build(ui, &boards))
}

fn with_shortcuts(ui: &Ui, screen: &LessonScreen, body: Element) -> Page {
    let first_focus = match screen.stage {
        LessonStage::Trying => {
            let help = if screen.shows_hint {
                Shortcut::new(Command::Hint, ui.text("lesson-show"), LessonAction::ShowSolution)
            } else {
                Shortcut::new(Command::Hint, ui.text("command-hint"), LessonAction::ShowHint)
            };
            let again = Shortcut::new(Command::Retry, ui.text("attempt-again"), LessonAction::TryAgain);
            let undo = Shortcut::unlisted(Command::Undo, LessonAction::TryAgain);
            return Page::new(body, [help, again, undo, exercise::leave(ui)]).listening(Listening::Board);
        }
        LessonStage::Showing => {
            let again = Shortcut::new(Nav::Confirm, ui.text("attempt-again"), LessonAction::TryAgain);
            return Page::new(body, [again, Shortcut::new(Nav::Back, ui.text("hint-back"), GoBack)]);
        }
        LessonStage::Passed if screen.has_next() => "lesson-next",
        LessonStage::Passed => "lesson-list",
        LessonStage::Shown | LessonStage::Missed => "attempt-again",
    };
    Page::menu(ui, body).and([Shortcut::unlisted(Command::Retry, LessonAction::TryAgain)]).focus(first_focus)
}

/// The keys for the piece that is being played, or for the last.
fn solution_panel(ui: &Ui, screen: &LessonScreen) -> Element {
    let solution = &screen.lesson().solution;
    let piece = screen.played.min(solution.len() - 1);
    let heading = ui.locale.with("lesson-solution", [("number", (piece + 1).into()), ("total", solution.len().into())]);
    exercise::side_panel(8.0).children([label(heading), exercise::key_list(ui, &solution[piece])])
}

/// The controls while the player tries, and afterwards what came of it and where to go.
fn foot(ui: &Ui, screen: &LessonScreen) -> Option<Element> {
    let (outcome, colour) = match screen.stage {
        LessonStage::Showing => return None,
        LessonStage::Trying => return Some(exercise::controls(ui, &screen.lesson().start)),
        LessonStage::Shown => ("lesson-your-turn", colours::TEXT),
        LessonStage::Missed => ("attempt-not-yet", colours::GOLD),
        LessonStage::Passed => ("lesson-passed", ui.look.accent),
    };
    let mut buttons = Vec::new();
    if screen.stage == LessonStage::Passed && screen.has_next() {
        buttons.push(ui.small_button("lesson-next", ui.text("lesson-next"), LessonAction::NextLesson));
    }
    buttons.extend([
        ui.small_button("attempt-again", ui.text("attempt-again"), LessonAction::TryAgain),
        ui.small_button("lesson-show", ui.text("lesson-show"), LessonAction::ShowSolution),
        ui.small_button("lesson-list", ui.text("lesson-list"), GoBack),
    ]);
    let (style, per_row) = match (is_cramped(ui), buttons.len()) {
        (false, _) => (TextStyle::VALUE, 1),
        (true, 4) => (TextStyle::BUTTON, 2),
        (true, count) => (TextStyle::BUTTON, count),
    };
    let outcome = text(ui.text(outcome), style.coloured(colour));
    Some(column(8.0).children([outcome, exercise::button_rows(per_row, buttons)]))
}
