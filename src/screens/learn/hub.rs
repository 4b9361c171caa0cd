//! The way in to the lessons, the finesse trainer and the practice board.

use bevy::prelude::*;

use super::{
    lesson_list::{self, LessonList, PassedLessons},
    open_practice, trainer,
};
use crate::{
    app::states::Screen,
    coach,
    screens::{help::Help, queries::Queries},
    store::settings::Settings,
    theme::FieldPicture,
    ui::{
        AppScreenExt, Control, Element, Handler, Page, ScreenData, TextStyle, Ui, column, open, row, run, run_with,
        spacer, text,
    },
};

const PICTURE_ROWS: u32 = 8;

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
        move |database| database.lessons_done(&player),
        |In(done): In<PassedLessons>, mut learn: ResMut<Learn>| learn.done = done,
    );
}

fn page(ui: Ui, learn: Res<Learn>) -> Page {
    let ui = &ui;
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
    let progress = text(lesson_list::progress(ui, &learn.done), TextStyle::STRONG.coloured(ui.look.accent));
    let cards = [
        card(ui, "lessons", &slot, open(LessonList::with(learn.done.clone()))).children([spacer(), progress]),
        card(ui, "trainer", &target, run(trainer::open)),
        card(ui, "practice", &free, run_with(open_practice, None)),
    ];
    let help = ui.button("help", open(Help));
    let about_review = row(24.0).children([help, text(ui.text("learn-review"), TextStyle::BODY.dim()).wrapping()]);
    let content = column(20.0).children([row(16.0).share().align(AlignItems::Stretch).children(cards), about_review]);
    Page::menu(ui, ui.headed(ui.text("learn"), [], content)).focus("lessons")
}

fn card(ui: &Ui, key: &str, rows: &[&str], press: Handler) -> Element {
    let width = (ui.content().x - 32.0) / 3.0 - 48.0;
    let size = Vec2::new(width, (width * 0.81).min(ui.content().y - 320.0));
    let picture = ui.field(size, &FieldPicture::drawn(&coach::practice_rules(), PICTURE_ROWS, rows));
    let words = [
        text(ui.text(key), TextStyle::VALUE),
        text(ui.text(&format!("{key}-summary")), TextStyle::BODY.dim()).wrapping(),
    ];
    let upright =
        |node: &mut Node| (node.flex_direction, node.row_gap, node.height) = (FlexDirection::Column, px(10), Val::Auto);
    ui.card(Control::new(key, press))
        .style(upright)
        .align(AlignItems::Start)
        .share()
        .padding(24.0, 24.0)
        .child(picture)
        .children(words)
}
