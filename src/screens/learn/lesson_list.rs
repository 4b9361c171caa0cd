//! Every lesson, by chapter, with those that this player has passed.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{exercise, lesson, pictures::paint_tick};
use crate::{
    coach::{self, Chapter},
    store::{Store, settings::Settings},
    theme::colours,
    ui::{Control, Element, Page, Screen, TextStyle, Ui, column, label, row, text},
};

#[derive(Default)]
pub struct LessonList {
    pub(super) done: BTreeSet<String>,
}

impl LessonList {
    pub(super) fn progress(&self, ui: &Ui) -> String {
        let done = coach::lessons().iter().filter(|lesson| self.done.contains(&lesson.id)).count();
        ui.locale.with("lessons-progress", [("done", done.into()), ("total", coach::lessons().len().into())])
    }

    fn card(&self, ui: &Ui, index: usize, height: f32) -> Element {
        let id = &coach::lessons()[index].id;
        let mark = match self.done.contains(id) {
            true => ui.picture(Vec2::splat(20.0), paint_tick),
            false => ui.picture(Vec2::splat(20.0), |painter| {
                painter.ring(painter.area().center(), painter.size().x * 0.42, painter.size().x * 0.08, colours::DIM)
            }),
        };
        let name = text(ui.text(&format!("lesson-{id}-name")), TextStyle::STRONG);
        ui.card(Control::new(id, move |world| lesson::open(world, index)))
            .across(10.0)
            .height(height)
            .padding(12.0, 0.0)
            .children([mark, name])
    }
}

impl Screen for LessonList {
    fn first_focus(&self, _: &World) -> String {
        let lessons = coach::lessons();
        lessons.iter().find(|lesson| !self.done.contains(&lesson.id)).unwrap_or(&lessons[0]).id.clone()
    }

    fn refresh(&mut self, world: &World) {
        let (player, store) = (&world.resource::<Settings>().player, world.resource::<Store>());
        store.settle();
        self.done = store.read(|database| database.lessons_done(player)).unwrap_or_default();
    }

    fn page(&self, ui: &Ui) -> Page {
        let lessons = coach::lessons();
        let of = |chapter| (0..lessons.len()).filter(move |&index| lessons[index].chapter == chapter);
        let rows = Chapter::ALL.iter().map(|&chapter| of(chapter).count()).max().unwrap_or(1);
        let height = ((ui.content().y - 140.0) / rows as f32 - 10.0).min(62.0);
        let chapters = Chapter::ALL.iter().map(|&chapter| {
            column(10.0)
                .share()
                .child(label(ui.locale.word("chapter", chapter.word())))
                .children(of(chapter).map(|index| self.card(ui, index, height)))
        });
        let focused = lessons.iter().find(|lesson| ui.is_focused(&lesson.id));
        let goal = focused.map(|lesson| {
            exercise::note(ui.text("coach-goal"), ui.text(&format!("lesson-{}-goal", lesson.id)), TextStyle::BODY)
                .grow()
        });
        let content = column(16.0).child(row(12.0).align(AlignItems::Start).children(chapters)).children(goal);
        Page::menu(ui, ui.headed(ui.text("lessons"), [text(self.progress(ui), TextStyle::BODY.dim())], content))
    }
}
