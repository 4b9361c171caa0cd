//! One lesson: its goal, its hint, and its solution played out.

use bevy::prelude::*;

use super::exercise::{self, Exercise, Layout};
use crate::{
    coach::{self, Lesson},
    controls::Nav,
    game::{Lock, Snapshot, Tally},
    play::{Manner, Sandbox},
    store::{
        Store,
        settings::{Command, Settings},
    },
    theme::colours,
    ui::{Element, Page, Screen, Screens, Shortcut, TextStyle, Ui, column, label, panel, spacer, text},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Trying,
    Showing,
    Shown,
    Missed,
    Passed,
}

pub struct LessonScreen {
    index: usize,
    stage: Stage,
    shows_hint: bool,
}

pub(super) fn open(world: &mut World, index: usize) {
    Screens::open(world, LessonScreen { index, stage: Stage::Trying, shows_hint: false });
    begin(world, Stage::Trying);
}

fn present(world: &World) -> Option<(&'static Lesson, Stage)> {
    world.resource::<Screens>().top::<LessonScreen>().map(|screen| (screen.lesson(), screen.stage))
}

fn set_stage(world: &mut World, stage: Stage) {
    Screens::reread(world, |screen: &mut LessonScreen| {
        screen.stage = stage;
        screen.shows_hint |= stage == Stage::Missed;
    });
    world.resource_mut::<Screens>().forget_focus();
}

fn begin(world: &mut World, stage: Stage) {
    let Some((lesson, _)) = present(world) else { return };
    exercise::set_board(world, &lesson.start, Manner::Weightless);
    if stage == Stage::Showing {
        Sandbox::perform(world, coach::timed_inputs(lesson.solution.concat()));
    }
    set_stage(world, stage);
}

fn try_again(world: &mut World) {
    begin(world, Stage::Trying);
}

fn show_solution(world: &mut World) {
    begin(world, Stage::Showing);
}

fn go_on(world: &mut World) {
    Screens::edit(world, |screen: &mut LessonScreen| (screen.index, screen.shows_hint) = (screen.index + 1, false));
    try_again(world);
}

impl Exercise for LessonScreen {
    fn locked(world: &mut World, _: Lock) {
        let board = Snapshot::of(world, exercise::board(world));
        let Some((lesson, stage)) = present(world).filter(|(lesson, _)| lesson.is_over(&board)) else { return };
        Sandbox::halt(world);
        let stage = match stage {
            Stage::Showing => Stage::Shown,
            _ if lesson.is_passed(&board) => Stage::Passed,
            _ => Stage::Missed,
        };
        if stage == Stage::Passed {
            let player = world.resource::<Settings>().player.clone();
            world.resource::<Store>().write_later(crate::store::Change::Lesson { player, lesson: lesson.id.clone() });
        }
        set_stage(world, stage);
    }
}

impl Screen for LessonScreen {
    fn first_focus(&self, _: &World) -> String {
        match self.stage {
            Stage::Passed if self.has_next() => "lesson-next",
            Stage::Passed => "lesson-list",
            _ => "attempt-again",
        }
        .into()
    }

    fn close(&mut self, world: &mut World) {
        Sandbox::close(world);
    }

    fn page(&self, ui: &Ui) -> Page {
        let (lesson, total) = (self.lesson(), coach::lessons().len());
        let words = |part: &str| ui.text(&format!("lesson-{}-{part}", lesson.id));
        let goal = exercise::note(ui.text("coach-goal"), words("goal"), TextStyle::STRONG);
        let help = match self.stage {
            Stage::Showing | Stage::Shown => Some(self.solution(ui)),
            Stage::Passed => None,
            Stage::Trying | Stage::Missed => {
                self.shows_hint.then(|| exercise::note(ui.text("coach-hint"), words("hint"), TextStyle::BODY))
            }
        };
        let layout = Layout {
            heading: words("name"),
            subheading: ui.locale.with("lesson-number", [("number", (self.index + 1).into()), ("total", total.into())]),
            pieces: Some(lesson.solution.len() as u32),
            side: std::iter::once(goal).chain(help).chain([spacer(), self.foot(ui)]).collect(),
            ..default()
        };
        let body = layout.build(ui);
        match self.stage {
            Stage::Trying => {
                let hint = |world: &mut World| Screens::edit(world, |screen: &mut Self| screen.shows_hint = true);
                let help = match self.shows_hint {
                    true => Shortcut::new(Command::Hint, ui.text("lesson-show"), show_solution),
                    false => Shortcut::new(Command::Hint, ui.text("command-hint"), hint),
                };
                let again = [
                    Shortcut::new(Command::Retry, ui.text("attempt-again"), try_again),
                    Shortcut::unlisted(Command::Undo, try_again),
                ];
                exercise::in_play(ui, body, std::iter::once(help).chain(again).chain([exercise::leave(ui)]))
            }
            Stage::Showing => {
                let back = Shortcut::new(Nav::Back, ui.text("hint-back"), Screens::back);
                Page::new(body, [Shortcut::new(Nav::Confirm, ui.text("attempt-again"), try_again), back])
            }
            _ => Page::menu(ui, body).and([Shortcut::unlisted(Command::Retry, try_again)]),
        }
    }
}

impl LessonScreen {
    fn lesson(&self) -> &'static Lesson {
        &coach::lessons()[self.index]
    }

    fn has_next(&self) -> bool {
        self.index + 1 < coach::lessons().len()
    }

    /// The keys for the piece that is being played, or for the last.
    fn solution(&self, ui: &Ui) -> Element {
        let solution = &self.lesson().solution;
        let played = ui.world.get::<Tally>(exercise::board(ui.world)).map_or(0, |tally| tally.pieces as usize);
        let piece = played.min(solution.len() - 1);
        let heading =
            ui.locale.with("lesson-solution", [("number", (piece + 1).into()), ("total", solution.len().into())]);
        panel(8.0).padding(20.0, 16.0).children([label(heading), exercise::key_list(ui, &solution[piece])])
    }

    /// The controls while the player tries, and afterwards what came of it and where to go.
    fn foot(&self, ui: &Ui) -> Element {
        let button = |key: &str, press: fn(&mut World)| ui.small_button(key, ui.text(key), press);
        let (outcome, ink) = match self.stage {
            Stage::Showing => return column(0.0),
            Stage::Trying => return exercise::controls(ui, &self.lesson().start),
            Stage::Shown => ("lesson-your-turn", colours::TEXT),
            Stage::Missed => ("attempt-not-yet", colours::GOLD),
            Stage::Passed => ("lesson-passed", colours::ACCENT),
        };
        let next = (self.stage == Stage::Passed && self.has_next()).then(|| button("lesson-next", go_on));
        let others = [
            button("attempt-again", try_again),
            button("lesson-show", show_solution),
            button("lesson-list", Screens::back),
        ];
        column(8.0).child(text(ui.text(outcome), TextStyle::VALUE.coloured(ink))).children(next).children(others)
    }
}
