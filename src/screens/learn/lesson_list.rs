//! Every lesson, by chapter, with those that this player has passed.

use bevy::prelude::*;

use super::{Activity, OpenActivity, exercise, frame::is_cramped, lesson::LessonScreen, pictures::paint_tick};
use crate::{
    app::states::Screen,
    coach::{self, Chapter, Lesson},
    store::{PassedLessons, ReadPassedLessons, StoreJobs, settings::Settings},
    theme::colours,
    ui::{AppScreenExt, Control, Element, Page, ScreenData, TextStyle, Ui, column, label, open, row, spacer, text},
};

/// The room under the table for the focused lesson's goal, and for the chapters' names.
const GOAL_HEIGHT: f32 = 140.0;
const TALLEST_CARD: f32 = 62.0;

const CARD_GAP: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<LessonList, _>(page).add_systems(OnEnter(Screen::Lessons), load);
}

/// The model of the list of lessons.
#[derive(Resource, Clone, Default)]
pub(super) struct LessonList {
    passed: PassedLessons,
}

impl ScreenData for LessonList {
    const SCREEN: Screen = Screen::Lessons;
}

fn load(settings: Res<Settings>, mut store: StoreJobs) {
    store.load(ReadPassedLessons(settings.player.clone()), take_passed);
}

fn take_passed(In(passed): In<PassedLessons>, mut list: ResMut<LessonList>) {
    list.passed = passed;
}

/// How many lessons have been passed, in words.
pub(super) fn progress(ui: &Ui, passed: &PassedLessons) -> String {
    let count = coach::lessons().iter().filter(|lesson| passed.contains(&lesson.id)).count();
    ui.locale.with("lessons-progress", [("done", count.into()), ("total", coach::lessons().len().into())])
}

fn page(ui: Ui, list: Res<LessonList>) -> Page {
    let ui = &ui;
    let lessons = coach::lessons();
    let content = if is_cramped(ui) { sections(ui, &list.passed) } else { table(ui, &list.passed) };
    let progress = text(progress(ui, &list.passed), TextStyle::BODY.dim());
    let first_unpassed = lessons.iter().find(|lesson| !list.passed.contains(&lesson.id)).unwrap_or(&lessons[0]);
    let first_steps = ui.small_button("journey", ui.text("journey-first-steps"), OpenActivity(Activity::Journey));
    let beside = [progress, spacer(), first_steps];
    Page::menu(ui, ui.headed(ui.text("lessons"), beside, content)).focus(first_unpassed.id.as_str())
}

/// One chapter under another, for a page that scrolls.
fn sections(ui: &Ui, passed: &PassedLessons) -> Element {
    let section = |&chapter: &Chapter| {
        let cards = exercise::button_rows(if ui.is_narrow() { 2 } else { 3 }, cards(ui, chapter, passed));
        column(CARD_GAP).children([chapter_name(ui, chapter), cards])
    };
    column(16.0).children(Chapter::ALL.iter().map(section))
}

/// A column for each chapter, a row for Master's short one, and the focused lesson's goal.
fn table(ui: &Ui, passed: &PassedLessons) -> Element {
    let longest = Chapter::ALL.iter().map(|&chapter| lessons_of(chapter).count()).max().unwrap_or(1);
    // Master's row and its name take the room of 1.4 cards.
    let height = ((ui.content().y - GOAL_HEIGHT) / (longest as f32 + 1.4) - CARD_GAP).min(TALLEST_CARD);
    let sized_cards = |chapter| cards(ui, chapter, passed).into_iter().map(|card| card.min_height(height));

    let chapters = Chapter::ALL.iter().filter(|&&chapter| chapter != Chapter::Master);
    let columns = chapters
        .map(|&chapter| column(CARD_GAP).share().child(chapter_name(ui, chapter)).children(sized_cards(chapter)));
    let master = row(12.0).children(sized_cards(Chapter::Master).map(Element::share));
    let master = column(CARD_GAP).children([chapter_name(ui, Chapter::Master), master]);

    let focused = coach::lessons().iter().find(|lesson| ui.focus() == lesson.id.as_str());
    let goal = focused.map(|lesson| {
        exercise::note(ui.text("coach-goal"), ui.text(&format!("lesson-{}-goal", lesson.id)), TextStyle::BODY).grow()
    });
    column(10.0).children([row(12.0).align(AlignItems::Start).children(columns), master]).children(goal)
}

fn chapter_name(ui: &Ui, chapter: Chapter) -> Element {
    label(ui.locale.word("chapter", chapter.word())).wrapping()
}

/// A chapter's lessons, each with its place among all.
fn lessons_of(chapter: Chapter) -> impl Iterator<Item = (usize, &'static Lesson)> {
    coach::lessons().iter().enumerate().filter(move |(_, lesson)| lesson.chapter == chapter)
}

fn cards(ui: &Ui, chapter: Chapter, passed: &PassedLessons) -> Vec<Element> {
    let card = |(index, lesson): (usize, &Lesson)| {
        let name = text(ui.text(&format!("lesson-{}-name", lesson.id)), TextStyle::STRONG).shrinking();
        let card = ui.card(Control::new(lesson.id.as_str(), open(LessonScreen::new(index))));
        card.across(8.0).padding(10.0, 0.0).children([mark(ui, passed.contains(&lesson.id)), name])
    };
    lessons_of(chapter).map(card).collect()
}

/// A tick for a lesson that has been passed, and a ring for one that has not.
fn mark(ui: &Ui, is_passed: bool) -> Element {
    ui.picture(Vec2::splat(20.0), |painter| {
        if is_passed {
            paint_tick(painter, ui.look.accent);
        } else {
            painter.ring(painter.area().center(), painter.size().x * 0.42, painter.size().x * 0.08, colours::DIM);
        }
    })
}
