//! Every lesson, by chapter, with those that this player has passed.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{exercise, lesson::LessonScreen, pictures::paint_tick};
use crate::{
    app::states::Screen,
    coach::{self, Chapter},
    screens::queries::Queries,
    store::settings::Settings,
    theme::colours,
    ui::{AppScreenExt, Control, Element, Page, ScreenData, TextStyle, Ui, column, label, open, row, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<LessonList, _>(page).add_systems(OnEnter(Screen::Lessons), load);
}

/// The ids of the lessons that a player has passed.
pub(super) type PassedLessons = BTreeSet<String>;

#[derive(Resource, Clone, Default)]
pub(super) struct LessonList {
    done: PassedLessons,
}

impl ScreenData for LessonList {
    const SCREEN: Screen = Screen::Lessons;
}

fn load(settings: Res<Settings>, mut queries: Queries) {
    let player = settings.player.clone();
    queries.load(
        move |database: &crate::store::Database| database.lessons_done(&player),
        |In(done): In<PassedLessons>, mut list: ResMut<LessonList>| list.done = done,
    );
}

pub(super) fn progress(ui: &Ui, done: &PassedLessons) -> String {
    let done = coach::lessons().iter().filter(|lesson| done.contains(&lesson.id)).count();
    ui.locale.with("lessons-progress", [("done", done.into()), ("total", coach::lessons().len().into())])
}

fn card(ui: &Ui, index: usize, done: &PassedLessons) -> Element {
    let id = &coach::lessons()[index].id;
    let mark = ui.picture(Vec2::splat(20.0), |painter| match done.contains(id) {
        true => paint_tick(painter, ui.look.accent),
        false => painter.ring(painter.area().center(), painter.size().x * 0.42, painter.size().x * 0.08, colours::DIM),
    });
    let name = text(ui.text(&format!("lesson-{id}-name")), TextStyle::STRONG);
    ui.card(Control::new(id, open(LessonScreen::new(index)))).across(10.0).padding(12.0, 0.0).children([mark, name])
}

fn page(ui: Ui, list: Res<LessonList>) -> Page {
    let ui = &ui;
    let lessons = coach::lessons();
    let of = |chapter| (0..lessons.len()).filter(move |&index| lessons[index].chapter == chapter);
    let rows = Chapter::ALL.iter().map(|&chapter| of(chapter).count()).max().unwrap_or(1);
    let height = ((ui.content().y - 140.0) / (rows as f32 + 1.4) - 6.0).min(62.0);
    let master = of(Chapter::Master).map(|index| card(ui, index, &list.done).height(height).share());
    let master = column(6.0).children([label(ui.text("chapter-master")), row(12.0).children(master)]);
    let chapters = Chapter::ALL.iter().filter(|&&chapter| chapter != Chapter::Master).map(|&chapter| {
        column(6.0)
            .share()
            .child(label(ui.locale.word("chapter", chapter.word())))
            .children(of(chapter).map(|index| card(ui, index, &list.done).height(height)))
    });
    let focused = lessons.iter().find(|lesson| *ui.focus() == *lesson.id);
    let goal = focused.map(|lesson| {
        exercise::note(ui.text("coach-goal"), ui.text(&format!("lesson-{}-goal", lesson.id)), TextStyle::BODY).grow()
    });
    let content = column(10.0).children([row(12.0).align(AlignItems::Start).children(chapters), master]).children(goal);
    let first_unpassed = lessons.iter().find(|lesson| !list.done.contains(&lesson.id)).unwrap_or(&lessons[0]);
    Page::menu(ui, ui.headed(ui.text("lessons"), [text(progress(ui, &list.done), TextStyle::BODY.dim())], content))
        .focus(&first_unpassed.id)
}
