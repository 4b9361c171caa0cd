//! The way in to the lessons, puzzles, trainers, drills and the practice board.

use bevy::prelude::*;

use super::{
    Activity, OpenActivity, OpenPractice,
    cards::{Card, CardPage, best},
    drills::DrillList,
    lesson_list,
    puzzles::ThemeList,
};
use crate::{
    app::states::Screen,
    coach::{self, Mastery, PerfectClearLevel},
    screens::help::Help,
    store::{PassedLessons, PlayerTraining, ReadPassedLessons, StoreJobs, TrainingFigure, settings::Settings},
    ui::{AppScreenExt, Page, ScreenData, Ui, open},
};

// The field on each card.
const LESSONS: &str = "XX....XXX. XXX..XXXX. XXXXXXXXXi XXXXXXXXXi XXXXXXXXXi XXXXXXXXXi";
const PUZZLES: &str = "....T..... ...TTT.... .......... OO......J. OOSS....J. XSStttZJJX XXXXtXXXXX";
const MISTAKES: &str = "JJ......OO J.ZZ....OO JLLZZ.ssXX XXXXXssXXX XXXXXXXX.X";
const OPENERS: &str = ".......J.. L..ZZ.SJJJ LtttZZSSOO LLtIIIISOO";
const PERFECT: &str = "LLLIiiiiSS LOOItttSST JOOIjtZZTT JJJIjjjZZT";
const DRILLS: &str = "XXX....XXX XXX....XXX XXX....XXX XXX....XXX XXX..l.XXX XXXS.l.XXX XXXSSllXXX";
const FINESSE: &str = "..JJ...... ..J....... ..J....... .......... .jj....... .j........ .j........";
const PRACTICE: &str = "........I. XX......I. XXX..XX.I. XXXX.XXXIX XX.XXXXXXX";

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Learn, _>(page).add_systems(OnEnter(Screen::Learn), load);
}

/// The model of the Learn screen.
#[derive(Resource, Clone, Default)]
pub struct Learn {
    passed: PassedLessons,
}

impl ScreenData for Learn {
    const SCREEN: Screen = Screen::Learn;
}

fn load(settings: Res<Settings>, mut store: StoreJobs) {
    store.load(ReadPassedLessons(settings.player.clone()), take_passed);
}

fn take_passed(In(passed): In<PassedLessons>, mut learn: ResMut<Learn>) {
    learn.passed = passed;
}

fn page(ui: Ui, learn: Res<Learn>, training: Res<PlayerTraining>) -> Page {
    let ui = &ui;
    let rating = [("rating", training.rating.points.into()), ("solved", training.solved.into())];
    let cards = vec![
        Card {
            key: "lessons".into(),
            name: ui.text("lessons"),
            status: lesson_list::progress(ui, &learn.passed),
            is_lit: false,
            about: ui.text("lessons-summary"),
            field: LESSONS.into(),
            press: OpenActivity(Activity::Lessons).into(),
        },
        Card {
            key: "puzzles".into(),
            name: ui.text("puzzles"),
            status: training.shown(ui.locale.with("puzzles-status", rating)),
            is_lit: false,
            about: ui.text("puzzles-summary"),
            field: PUZZLES.into(),
            press: open(ThemeList),
        },
        Card {
            key: "own-puzzles".into(),
            name: ui.text("own-puzzles"),
            status: training.shown(ui.locale.with("own-puzzles-due", [("count", training.due.into())])),
            is_lit: training.due > 0,
            about: ui.text("own-puzzles-summary"),
            field: MISTAKES.into(),
            press: OpenActivity(Activity::OwnPuzzles).into(),
        },
        Card {
            key: "practice".into(),
            name: ui.text("practice"),
            status: ui.text("practice-status"),
            is_lit: false,
            about: ui.text("practice-summary"),
            field: PRACTICE.into(),
            press: OpenPractice::AsLeft.into(),
        },
        Card {
            key: "trainer".into(),
            name: ui.text("trainer"),
            status: ui.text("trainer-status"),
            is_lit: false,
            about: ui.text("trainer-summary"),
            field: FINESSE.into(),
            press: OpenActivity(Activity::Finesse(None)).into(),
        },
        Card {
            key: "openers".into(),
            name: ui.text("openers"),
            status: training.shown(openers_known(ui, &training)),
            is_lit: false,
            about: ui.text("openers-summary"),
            field: OPENERS.into(),
            press: OpenActivity(Activity::Openers).into(),
        },
        Card {
            key: "perfect-clears".into(),
            name: ui.text("perfect-clears"),
            status: training.shown(best_streak(ui, &training)),
            is_lit: false,
            about: ui.text("perfect-clears-summary"),
            field: PERFECT.into(),
            press: OpenActivity(Activity::PerfectClears).into(),
        },
        Card {
            key: "drills".into(),
            name: ui.text("drills"),
            status: ui.text("drills-status"),
            is_lit: false,
            about: ui.text("drills-summary"),
            field: DRILLS.into(),
            press: open(DrillList),
        },
    ];
    let button = Some(ui.button("help", ui.text("help"), open(Help)));
    CardPage { heading: ui.text("learn"), beside: Vec::new(), columns: 4, cards, button }.build(ui)
}

fn openers_known(ui: &Ui, training: &PlayerTraining) -> String {
    let book = coach::opener_book();
    let masteries = book.iter().map(|opener| Mastery(training.figure(&TrainingFigure::mastery(opener))));
    let known = masteries.filter(|&mastery| mastery == Mastery::FULL).count();
    ui.locale.with("openers-known", [("known", known.into()), ("total", book.len().into())])
}

/// The most perfect clears in a row, at any level.
fn best_streak(ui: &Ui, training: &PlayerTraining) -> String {
    let streaks = PerfectClearLevel::ALL.iter().map(|&level| training.figure(&TrainingFigure::streak(level)));
    best(ui, "training-best-streak", streaks.max().unwrap_or(0))
}
