//! The unfinished games, to continue or discard.

use bevy::prelude::*;

use super::dialog;
use crate::{
    store::{GameId, Save, Store},
    text::figures,
    theme::FieldPicture,
    ui::{Control, Element, Page, Pager, Screen, TextStyle, Ui, column, row, shorten, spacer, text},
};

const ROWS: usize = 6;

#[derive(Default)]
pub(super) struct Saves {
    pager: Pager,
    shown: Vec<(Save, Option<FieldPicture>)>,
}

pub(super) fn picture(store: &Store, id: GameId) -> Option<FieldPicture> {
    let saved = store.read(|database| database.saved_game(id)).ok()?;
    Some(FieldPicture::of(saved.game.record.rules(), saved.snapshot.first()))
}

pub(super) fn summary(ui: &Ui, save: &Save) -> String {
    let lines = ui.locale.with("count-lines", [("lines", save.lines.into())]);
    [shorten(&ui.mode_name(&save.mode), TextStyle::BODY, 200.0), lines, figures::time(save.time, 0)].join(" · ")
}

pub(super) fn resume(world: &mut World, id: GameId) {
    if let Some((lock, saved)) =
        dialog::from_store(world, |database| Ok((database.claim(id)?, database.saved_game(id)?)))
    {
        super::resume(world, saved, lock);
    }
}

impl Screen for Saves {
    fn first_focus(&self, _: &World) -> String {
        if self.shown.is_empty() { "hint-back" } else { "save-0" }.into()
    }

    fn refresh(&mut self, world: &World) {
        let store = world.resource::<Store>();
        let saves = store.read(|database| database.saves()).unwrap_or_default();
        self.shown = self.pager.take(&saves, ROWS).iter().map(|save| (save.clone(), picture(store, save.id))).collect();
    }

    fn page(&self, ui: &Ui) -> Page {
        let focused = ui.focus.rsplit('-').next().and_then(|index| self.shown.get(index.parse::<usize>().ok()?));
        let picture = focused.or(self.shown.first()).and_then(|(_, picture)| picture.clone());
        let rows = self.shown.iter().enumerate().map(|(index, (save, _))| save_row(ui, index, save));
        let list =
            column(8.0).share().children(rows).children(self.shown.is_empty().then(|| ui.nothing_here("saves-none")));
        let content = row(24.0)
            .align(AlignItems::Start)
            .child(list)
            .children(picture.map(|picture| ui.field(Vec2::new(250.0, 472.0), picture)));
        Page::menu(
            ui,
            ui.headed(
                ui.text("saves"),
                [spacer()].into_iter().chain(ui.pager(self.pager, |saves: &mut Self| &mut saves.pager)),
                content,
            ),
        )
    }
}

fn save_row(ui: &Ui, index: usize, save: &Save) -> Element {
    let (id, question) = (save.id, ui.locale.with("discard-question", [("game", summary(ui, save).into())]));
    let detail = [
        shorten(&ui.locale.player(&save.player), TextStyle::SMALL, 200.0),
        figures::number(save.score),
        figures::date(save.date),
    ];
    let words =
        column(2.0).children([text(summary(ui, save), TextStyle::STRONG), text(detail.join(" · "), TextStyle::SMALL)]);
    let card = ui
        .card(Control::new(&format!("save-{index}"), move |world| resume(world, id)))
        .height(72.0)
        .share()
        .child(words);
    let discard = ui.small_button(&format!("discard-{index}"), ui.text("discard"), move |world| {
        dialog::ask(world, question.clone(), "discard", move |world| {
            dialog::from_store(world, |database| database.discard_save(id));
        });
    });
    row(8.0).children([card, discard.height(72.0)])
}
