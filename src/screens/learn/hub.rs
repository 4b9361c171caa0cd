//! The way in to the lessons, the finesse trainer and the practice board.

use bevy::prelude::*;

use super::{lesson_list::LessonList, open_practice, trainer};
use crate::{
    coach,
    screens::help::Help,
    theme::{FieldPicture, colours},
    ui::{Control, Element, Page, Screen, Screens, TextStyle, Ui, column, row, spacer, text},
};

const PICTURE_ROWS: u32 = 8;

#[derive(Default)]
pub struct Hub {
    lessons: LessonList,
}

pub fn open_hub(world: &mut World) {
    Screens::open(world, Hub::default());
}

impl Screen for Hub {
    fn first_focus(&self, _: &World) -> String {
        "lessons".into()
    }

    fn refresh(&mut self, world: &World) {
        self.lessons.refresh(world);
    }

    fn page(&self, ui: &Ui) -> Page {
        let slot = [".......J..", "L..ZZ.SJJJ", "LtttZZSSOO", "LLtIIIISOO"];
        let target = [
            "..JJ......",
            "..J.......",
            "..J.......",
            "..........",
            "..........",
            ".jj.......",
            ".j........",
            ".j........",
        ];
        let free = ["........I.", "XX......I.", "XXX..XX.I.", "XXXX.XXXIX", "XX.XXXXXXX"];
        let progress = text(self.lessons.progress(ui), TextStyle::STRONG.coloured(colours::ACCENT));
        let cards = [
            card(ui, "lessons", &slot, |world| Screens::open(world, LessonList::default()))
                .children([spacer(), progress]),
            card(ui, "trainer", &target, trainer::open),
            card(ui, "practice", &free, |world| open_practice(world, None)),
        ];
        let help = ui.button("help", |world| Screens::open(world, Help));
        let about_review = row(24.0).children([help, text(ui.text("learn-review"), TextStyle::BODY.dim()).wrapping()]);
        let content =
            column(20.0).children([row(16.0).share().align(AlignItems::Stretch).children(cards), about_review]);
        Page::menu(ui, ui.headed(ui.text("learn"), [], content))
    }
}

fn card(ui: &Ui, key: &str, rows: &[&str], open: fn(&mut World)) -> Element {
    let width = (ui.content().x - 32.0) / 3.0 - 48.0;
    let size = Vec2::new(width, (width * 0.81).min(ui.content().y - 320.0));
    let picture = ui.field(size, FieldPicture::drawn(&coach::practice_rules(), PICTURE_ROWS, rows));
    let words = [
        text(ui.text(key), TextStyle::VALUE),
        text(ui.text(&format!("{key}-summary")), TextStyle::BODY.dim()).wrapping(),
    ];
    let upright =
        |node: &mut Node| (node.flex_direction, node.row_gap, node.height) = (FlexDirection::Column, px(10), Val::Auto);
    ui.card(Control::new(key, open))
        .style(upright)
        .align(AlignItems::Start)
        .share()
        .padding(24.0, 24.0)
        .child(picture)
        .children(words)
}
