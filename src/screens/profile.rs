//! A player's page: totals, bests, and their results over time.

use bevy::prelude::*;

use super::score_tables::{Tables, table_name};
use crate::{
    rules::Measure,
    store::{Entry, ScoreTable, Store, Totals},
    text::{figures, player::Player},
    theme::colours,
    ui::{Element, Page, Screen, Screens, TextStyle, Ui, column, label, panel, row, shorten, spacer, text},
};

const PLOTTED_GAMES: u32 = 100;
const BESTS: usize = 12;
const BESTS_WIDTH: f32 = 300.0;

#[derive(Default)]
pub(super) struct Profile {
    player: Player,
    totals: Totals,
    tables: Tables,
    bests: Vec<(ScoreTable, Entry)>,
    /// Oldest first.
    history: Vec<Entry>,
}

impl Profile {
    pub fn of(player: Player) -> Self {
        Self { player, ..default() }
    }

    fn plot(&self, ui: &Ui, measure: Measure, size: Vec2) -> Element {
        let value = |entry: &Entry| entry.outcome.standing(measure).abs();
        let (Some(low), Some(high)) = (
            self.history.iter().min_by_key(|entry| value(entry)),
            self.history.iter().max_by_key(|entry| value(entry)),
        ) else {
            return text(ui.text("scores-none"), TextStyle::BODY.dim()).wrapping();
        };
        let shares: Vec<Vec2> = self
            .history
            .iter()
            .zip(0_u8..)
            .map(|(entry, index)| {
                let across =
                    if self.history.len() == 1 { 0.5 } else { f32::from(index) / (self.history.len() - 1) as f32 };
                let up = if value(high) == value(low) {
                    0.5
                } else {
                    (value(entry) - value(low)) as f32 / (value(high) - value(low)) as f32
                };
                Vec2::new(across, 1.0 - up)
            })
            .collect();
        let scale = ui.scale;
        let picture = ui.picture(size - Vec2::new(96.0, 24.0), move |painter| {
            let area = painter.area().inflate(-9.0 * scale);
            for y in [area.min.y, area.center().y, area.max.y] {
                painter.line([Vec2::new(area.min.x, y), Vec2::new(area.max.x, y)], scale, colours::EDGE);
            }
            let points = || shares.iter().map(|share| area.min + area.size() * share);
            painter.line(points(), 2.0 * scale, colours::ACCENT.with_alpha(0.6));
            points().for_each(|point| painter.dot(point, 3.5 * scale, colours::ACCENT));
        });
        let ends = |words: [String; 2]| words.map(|words| text(words, TextStyle::SMALL));
        let values = ends([high, low].map(|entry| figures::result(&entry.outcome, measure)));
        let dates = ends([0, self.history.len() - 1].map(|index| figures::date(self.history[index].date)));
        let axis = column(0.0)
            .size(88.0, size.y - 24.0)
            .align(AlignItems::End)
            .justify(JustifyContent::SpaceBetween)
            .children(values);
        row(8.0).align(AlignItems::Start).children([
            axis,
            column(4.0).children([picture, row(0.0).justify(JustifyContent::SpaceBetween).children(dates)]),
        ])
    }
}

impl Screen for Profile {
    fn first_focus(&self, _: &World) -> String {
        if self.tables.all.is_empty() { "hint-back" } else { "mode" }.into()
    }

    fn refresh(&mut self, world: &World) {
        let (store, player) = (world.resource::<Store>(), &self.player);
        let best = |table: &ScoreTable| store.read(|database| database.entries(table, Some(player), 0..1)).ok()?.pop();
        self.totals = store.read(|database| database.totals(player)).unwrap_or_default();
        self.tables.read(world, |table| best(table).is_some());
        self.bests = self
            .tables
            .all
            .iter()
            .filter_map(|table| Some((table.clone(), best(table).filter(|best| best.ranked)?)))
            .take(BESTS)
            .collect();
        let Some(table) = self.tables.chosen() else { return };
        self.history = store.read(|database| database.history(table, player, PLOTTED_GAMES)).unwrap_or_default();
        self.history.retain(|entry| table.rules.ranked_by != Measure::Time || entry.outcome.reached_goal);
    }

    fn page(&self, ui: &Ui) -> Page {
        let Totals { games, lines, pieces, millis } = self.totals;
        let totals = [
            ("total-games", figures::number(games)),
            ("hud-lines", figures::number(lines)),
            ("total-pieces", figures::number(pieces)),
            ("total-time", figures::time(millis, 0)),
        ];
        let totals = row(12.0).children(totals.map(|(key, value)| {
            panel(0.0).share().padding(20.0, 12.0).children([label(ui.text(key)), text(value, TextStyle::VALUE)])
        }));
        let rest = match self.tables.chosen() {
            None => ui.nothing_here("scores-none"),
            Some(table) => {
                let bests = self.bests.iter().map(|(table, best)| {
                    let name = text(shorten(&table_name(ui, table), TextStyle::BODY, 170.0), TextStyle::BODY);
                    row(0.0).children([
                        name,
                        spacer(),
                        text(figures::result(&best.outcome, table.rules.ranked_by), TextStyle::STRONG),
                    ])
                });
                let mode = ui.choice("mode", &table_name(ui, table), 230.0, |world, by| {
                    Screens::reread(world, |profile: &mut Self| profile.tables.turn(by))
                });
                let plot = self.plot(ui, table.rules.ranked_by, ui.content() - Vec2::new(BESTS_WIDTH + 60.0, 200.0));
                let bests = panel(4.0).width(BESTS_WIDTH).child(label(ui.text("bests"))).children(bests);
                row(12.0)
                    .grow()
                    .align(AlignItems::Stretch)
                    .children([bests, panel(16.0).share().children([mode, plot])])
            }
        };
        let name = shorten(&ui.locale.player(&self.player), TextStyle::TITLE, ui.content().x);
        Page::menu(ui, ui.headed(name, [], column(12.0).children([totals, rest])))
    }
}
