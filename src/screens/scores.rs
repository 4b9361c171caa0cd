//! The score tables, and the way to every stored game's replay.

use bevy::prelude::*;

use super::{
    cycled, dialog,
    profile::Profile,
    score_tables::{Tables, table_name},
};
use crate::{
    coach,
    controls::Nav,
    record::Record,
    rules::Measure,
    store::{Entry, GameId, Store},
    text::{figures, player::Player},
    theme::colours,
    ui::{
        Control, Element, Page, Pager, Screen, Screens, Shortcut, TextStyle, Ui, column, label, row, shorten, spacer,
        text,
    },
};

const ROWS: usize = 8;
/// The widths of the columns, but for the player's, which takes the rest.
const COLUMNS: [f32; 5] = [64.0, 140.0, 70.0, 90.0, 140.0];

#[derive(Default)]
pub(super) struct Scores {
    tables: Tables,
    /// None is everyone.
    whose: Option<Player>,
    players: Vec<Player>,
    pager: Pager,
    entries: Vec<Entry>,
}

impl Screen for Scores {
    fn first_focus(&self, _: &World) -> String {
        if self.tables.all.is_empty() { "hint-back" } else { "mode" }.into()
    }

    fn refresh(&mut self, world: &World) {
        let store = world.resource::<Store>();
        self.tables.read(world, |_| true);
        self.players = store.read(|database| database.players()).unwrap_or_default();
        let Some(table) = self.tables.chosen() else { return };
        let count = store.read(|database| database.count_entries(table, self.whose.as_ref())).unwrap_or(0);
        let places = self.pager.range(count as usize, ROWS);
        let places = places.start as u32..places.end as u32;
        self.entries = store.read(|database| database.entries(table, self.whose.as_ref(), places)).unwrap_or_default();
    }

    fn page(&self, ui: &Ui) -> Page {
        let Some(table) = self.tables.chosen() else {
            return Page::menu(ui, ui.headed(ui.text("scores"), [], ui.nothing_here("scores-none")));
        };
        let mode = ui.choice("mode", &table_name(ui, table), 230.0, |world, by| {
            Screens::reread(world, |scores: &mut Self| {
                scores.tables.turn(by);
                scores.pager.page = 0;
            });
        });
        let whose = self.whose.as_ref().map_or_else(|| ui.text("everyone"), |player| ui.locale.player(player));
        let whose = ui.choice("player", &whose, 170.0, |world, by| {
            Screens::reread(world, |scores: &mut Self| {
                let all: Vec<_> = [None].into_iter().chain(scores.players.iter().cloned().map(Some)).collect();
                (scores.whose, scores.pager.page) = (cycled(&all, &scores.whose, by), 0);
            });
        });
        let player = self.whose.clone().unwrap_or_else(|| ui.settings.player.clone());
        let profile = ui.small_button("profile", ui.text("profile"), move |world| {
            Screens::open(world, Profile::of(player.clone()))
        });

        let measure = table.rules.ranked_by;
        let result = ui.locale.word("hud", if measure == Measure::Nothing { "score" } else { measure.word() });
        let second = if measure == Measure::Lines { "hud-score" } else { "hud-lines" };
        let third = if measure == Measure::Time { "hud-score" } else { "hud-time" };
        let header = cells(
            ["#".into(), ui.text("column-player"), result, ui.text(second), ui.text(third), ui.text("column-date")]
                .map(label),
        );
        let rows = self
            .entries
            .iter()
            .enumerate()
            .map(|(index, entry)| entry_row(ui, index, self.pager.page * ROWS + index + 1, entry, measure));
        let content = column(6.0)
            .children([row(12.0).children([mode.grow(), whose.grow()]), header.height(36.0).padding(16.0, 0.0)])
            .children(rows);
        let content =
            content.children(self.entries.is_empty().then(|| text(ui.text("scores-none"), TextStyle::BODY.dim())));
        let pager = ui.pager(self.pager, |scores: &mut Self| &mut scores.pager);
        let focused = ui.focus.strip_prefix("entry-").and_then(|index| self.entries.get(index.parse::<usize>().ok()?));
        let review =
            focused.filter(|entry| !entry.imported && coach::can_review(&table.rules)).map(|&Entry { id, .. }| {
                Shortcut::new(Nav::Extra, ui.text("review"), move |world| {
                    open_record(world, id, super::learn::open_review)
                })
            });
        let confirm = Shortcut::hint(Nav::Confirm, ui.text(if focused.is_some() { "watch" } else { "hint-select" }));
        let body = ui.headed(ui.text("scores"), [spacer()].into_iter().chain(pager).chain([profile]), content);
        Page::new(body, [confirm, Shortcut::new(Nav::Back, ui.text("hint-back"), Screens::back)]).and(review)
    }
}

fn cells([place, player, rest @ ..]: [Element; 6]) -> Element {
    let rest = rest
        .into_iter()
        .zip(&COLUMNS[1..])
        .map(|(cell, &width)| row(0.0).width(width).justify(JustifyContent::End).child(cell));
    row(12.0).children([row(0.0).width(COLUMNS[0]).child(place), row(8.0).share().child(player)]).children(rest)
}

fn entry_row(ui: &Ui, index: usize, place: usize, entry: &Entry, measure: Measure) -> Element {
    let Entry { id, outcome, .. } = *entry;
    let place_ink = TextStyle::STRONG.coloured(if place == 1 && entry.ranked { colours::GOLD } else { colours::DIM });
    let name =
        text(shorten(&ui.locale.player(&entry.player), TextStyle::BODY, ui.content().x - 680.0), TextStyle::BODY);
    let known =
        |figure: String| text(if entry.imported { figures::BLANK.into() } else { figure }, TextStyle::BODY.dim());
    let cells = cells([
        text(if entry.ranked { place.to_string() } else { figures::BLANK.into() }, place_ink),
        row(10.0).child(name).children(entry.imported.then(|| text(ui.text("imported"), TextStyle::SMALL))),
        text(figures::result(&outcome, measure), TextStyle::STRONG),
        known(figures::number(if measure == Measure::Lines { outcome.score } else { outcome.lines.into() })),
        known(if measure == Measure::Time { figures::number(outcome.score) } else { figures::time(outcome.time, 0) }),
        text(figures::date(entry.date), TextStyle::SMALL),
    ]);
    let watch = Control::new(&format!("entry-{index}"), move |world| open_record(world, id, super::watch));
    ui.card(watch).child(cells.share())
}

fn open_record(world: &mut World, id: GameId, open: fn(&mut World, Record)) {
    if let Some(record) = dialog::from_store(world, |database| database.record(id)) {
        open(world, record);
    }
}
