//! The way in to the lessons, puzzles, trainers, drills and the practice board.

use bevy::prelude::*;

use super::{
    Activity,
    cards::{Card, CardPage, best},
    drills::DrillList,
    lesson_list::{self, PassedLessons},
    open_activity, open_practice,
    puzzles::ThemeList,
    training::PlayerTraining,
};
use crate::{
    app::states::Screen,
    coach::{self, Mastery, PerfectClearLevel},
    screens::{help::Help, queries::Queries},
    store::{TrainingFigure, settings::Settings},
    ui::{AppScreenExt, Handler, Page, ScreenData, Ui, open, run_with},
};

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

#[derive(Resource, Clone, Default)]
pub struct Learn {
    done: PassedLessons,
}

impl ScreenData for Learn {
    const SCREEN: Screen = Screen::Learn;
}

fn load(settings: Res<Settings>, mut queries: Queries) {
    let player = settings.player.clone();
    queries.load(
        move |database: &crate::store::Database| database.lessons_done(&player),
        |In(done): In<PassedLessons>, mut learn: ResMut<Learn>| learn.done = done,
    );
}

fn page(ui: Ui, learn: Res<Learn>, training: Res<PlayerTraining>) -> Page {
    let ui = &ui;
    let card = |key: &str, name: String, field: &str, status: String, press: Handler| Card {
        key: key.into(),
        name,
        status,
        is_lit: false,
        about: ui.text(&format!("{key}-summary")),
        field: field.into(),
        press,
    };
    let activity = |key: &str, activity: Activity, field: &str, status: String| {
        card(key, activity.name(&ui.locale), field, status, run_with(open_activity, activity))
    };
    let book = coach::opener_book();
    let known =
        book.iter().filter(|opener| Mastery(training.figure(&TrainingFigure::mastery(opener))) == Mastery::FULL);
    let known = ui.locale.with("openers-known", [("known", known.count().into()), ("total", book.len().into())]);
    let rating = [("rating", training.rating.points.into()), ("solved", training.solved.into())];
    let rating = training.shown(ui.locale.with("puzzles-status", rating));
    let due = ui.locale.with("own-puzzles-due", [("count", training.due.into())]);
    let streaks = PerfectClearLevel::ALL.iter().map(|&level| training.figure(&TrainingFigure::streak(level)));
    let streak = best(ui, "training-best-streak", streaks.max().unwrap_or(0));
    let cards = vec![
        activity("lessons", Activity::Lessons, LESSONS, lesson_list::progress(ui, &learn.done)),
        card("puzzles", ui.text("puzzles"), PUZZLES, rating, open(ThemeList)),
        Card {
            is_lit: training.due > 0,
            ..activity("own-puzzles", Activity::OwnPuzzles, MISTAKES, training.shown(due))
        },
        card(
            "practice",
            ui.text("practice"),
            PRACTICE,
            ui.text("practice-status"),
            run_with(open_practice, Vec::new()),
        ),
        activity("trainer", Activity::Finesse(None), FINESSE, ui.text("trainer-status")),
        activity("openers", Activity::Openers, OPENERS, training.shown(known)),
        activity("perfect-clears", Activity::PerfectClears, PERFECT, training.shown(streak)),
        card("drills", ui.text("drills"), DRILLS, ui.text("drills-status"), open(DrillList)),
    ];
    let button = Some(ui.button("help", ui.text("help"), open(Help)));
    CardPage { heading: ui.text("learn"), beside: Vec::new(), columns: 4, cards, button }.build(ui)
}
