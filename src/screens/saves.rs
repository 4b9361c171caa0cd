//! The unfinished games, to continue or discard.

use bevy::prelude::*;

use super::{dialog::ask, game, queries::Queries};
use crate::{
    app::states::Screen,
    store::{Database, GameId, Save, saving_recovered},
    text::figures,
    theme::FieldPicture,
    ui::{
        AppScreenExt, Control, Element, Page, Pager, ScreenData, TextStyle, Ui, column, edit_with, row, run, run_with,
        shorten, spacer, text,
    },
};

const ROWS: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Saves, _>(page)
        .add_systems(OnEnter(Screen::Saves), load)
        .add_systems(Update, load.run_if(saving_recovered.and_then(in_state(Screen::Saves))));
}

#[derive(Resource, Clone, Default)]
pub(super) struct Saves {
    page: usize,
    /// None until the page has loaded.
    list: Option<SaveList>,
}

impl ScreenData for Saves {
    const SCREEN: Screen = Screen::Saves;
}

#[derive(Clone, Default)]
struct SaveList {
    pager: Pager,
    shown: Vec<(Save, Option<FieldPicture>)>,
}

fn load(saves: Res<Saves>, mut queries: Queries) {
    let page = saves.page;
    let query = move |database: &Database| {
        let all = database.saves()?;
        let pager = Pager::new(page, all.len(), ROWS);
        let shown = all[pager.range()].iter().map(|save| (save.clone(), picture(database, save.id))).collect();
        Ok(SaveList { pager, shown })
    };
    queries.load(query, |In(list): In<SaveList>, mut saves: ResMut<Saves>| saves.list = Some(list));
}

pub(super) fn picture(database: &Database, id: GameId) -> Option<FieldPicture> {
    let saved = database.saved_game(id).ok()?;
    let shown = saved.game.record.first_person().0;
    Some(FieldPicture::of(&saved.game.record.boards[shown].start.rules, &saved.snapshot.boards[shown]))
}

pub(super) fn summary(ui: &Ui, save: &Save) -> String {
    let lines = ui.locale.with("count-lines", [("lines", save.lines.into())]);
    [shorten(&ui.mode_name(&save.mode), TextStyle::BODY, 200.0), lines, figures::time(save.time, 0)].join(" · ")
}

pub(super) fn resume(In(id): In<GameId>, mut queries: Queries) {
    queries.fetch(
        move |database: &crate::store::Database| {
            database.claim(id).and_then(|lock| Ok((database.saved_game(id)?, lock)))
        },
        game::resume,
    );
}

fn discard(In(id): In<GameId>, mut queries: Queries) {
    queries.change(
        move |database: &crate::store::Database| database.discard_save(id),
        |In(()), mut commands: Commands| commands.run_system_cached(load),
    );
}

fn page(ui: Ui, saves: Res<Saves>) -> Page {
    let ui = &ui;
    let Some(SaveList { pager, shown }) = &saves.list else {
        return Page::menu(ui, ui.headed(ui.text("saves"), [], spacer()));
    };
    let focused = ui.focused_index("save-").or(ui.focused_index("discard-")).and_then(|index| shown.get(index));
    let picture = focused.or(shown.first()).and_then(|(_, picture)| picture.as_ref());
    let rows = shown.iter().enumerate().map(|(index, (save, _))| save_row(ui, index, save));
    let list = column(8.0).share().children(rows).children(shown.is_empty().then(|| ui.nothing_here("saves-none")));
    let picture = picture.map(|picture| ui.field(Vec2::new(250.0, 472.0), picture));
    let content = row(24.0).align(AlignItems::Start).child(list).children(picture);
    let pager = *pager;
    let turn = edit_with(move |saves: &mut Saves, by| saves.page = pager.turned(by)).then(run(load));
    Page::menu(ui, ui.headed(ui.text("saves"), [spacer()].into_iter().chain(ui.pager(pager, turn)), content))
        .focus(if shown.is_empty() { "hint-back" } else { "save-0" })
}

fn save_row(ui: &Ui, index: usize, save: &Save) -> Element {
    let player = shorten(&ui.locale.player(&save.player), TextStyle::SMALL, 200.0);
    let detail = [player, figures::number(save.score), figures::date(save.date)].join(" · ");
    let words = column(2.0).children([text(summary(ui, save), TextStyle::STRONG), text(detail, TextStyle::SMALL)]);
    let card = ui.card(Control::new(&format!("save-{index}"), run_with(resume, save.id))).share().child(words);
    let question = ui.locale.with("discard-question", [("game", summary(ui, save).into())]);
    let discard = ask(question, "discard", run_with(discard, save.id));
    let discard = ui.small_button(&format!("discard-{index}"), ui.text("discard"), discard);
    row(8.0).children([card, discard].map(|control| control.height(72.0)))
}
