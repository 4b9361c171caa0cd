//! The one way into everything under Learn, for the hub and for other screens alike.

use bevy::prelude::*;

use super::{
    drills::DrillScreen,
    lesson_list::LessonList,
    openers::OpenerList,
    puzzles::{MistakeScreen, PerfectClearList, PuzzleScreen, PuzzleSource},
    trainer,
};
use crate::{
    coach::{Drill, PuzzleTheme, Target},
    text::locale::Locale,
    ui::CommandsScreenExt,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Lessons,
    /// The finesse trainer. It starts on a target that is given, and keeps returning to it.
    Finesse(Option<Target>),
    /// The player's own mistakes that are due.
    OwnPuzzles,
    /// The rated puzzles, of one theme or of all.
    Puzzles(Option<PuzzleTheme>),
    Openers,
    PerfectClears,
    Drill(Drill),
}

impl Activity {
    pub fn name(self, locale: &Locale) -> String {
        match self {
            Self::Lessons => locale.text("lessons"),
            Self::Finesse(_) => locale.text("trainer"),
            Self::OwnPuzzles => locale.text("own-puzzles"),
            Self::Puzzles(None) => locale.text("puzzles"),
            Self::Puzzles(Some(theme)) => locale.word("puzzles-of", theme.word()),
            Self::Openers => locale.text("openers"),
            Self::PerfectClears => locale.text("perfect-clears"),
            Self::Drill(drill) => locale.word("drill", drill.word()),
        }
    }
}

pub fn open_activity(In(activity): In<Activity>, mut commands: Commands) {
    match activity {
        Activity::Lessons => commands.open_screen(LessonList::default()),
        Activity::Finesse(target) => commands.run_system_cached_with(trainer::open, target),
        Activity::OwnPuzzles => commands.open_screen(MistakeScreen::default()),
        Activity::Puzzles(theme) => commands.open_screen(PuzzleScreen::new(PuzzleSource::Rated(theme))),
        Activity::Openers => commands.open_screen(OpenerList::default()),
        Activity::PerfectClears => commands.open_screen(PerfectClearList),
        Activity::Drill(drill) => commands.open_screen(DrillScreen::new(drill)),
    }
}
