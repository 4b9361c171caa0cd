//! The page of the Progress screen.

use bevy::prelude::*;

use super::{
    LadderScreen, Today,
    axis::Unit,
    backlog::BacklogBar,
    finesse_map::{self, finesse_map},
    history::{self, History, Period, ProgressScreen},
    medal_list::MedalList,
    splits,
    tiles::upright,
    today,
};
use crate::{
    app::navigation::GoBack,
    coach,
    controls::Nav,
    progress::{LEAST_FOR_TREND, Metric},
    screens::{modes::Modes, score_tables::table_name},
    store::Source,
    text::figures,
    theme::colours,
    ui::{
        Control, Element, Handler, Page, Shortcut, TextStyle, Ui, column, cycled, edit, edit_with, label, open, panel,
        row, run, run_with, spacer, text,
    },
};

const HEADING_HEIGHT: f32 = 76.0;
const TALLEST: f32 = 640.0;
const GAP: f32 = 10.0;
const TILE_HEIGHT: f32 = 104.0;
const STRIP_HEIGHT: f32 = 76.0;
/// The edge of the chart's card, which shows the focus.
const EDGE: f32 = 3.0;
const CHART_PADDING: Vec2 = Vec2::new(16.0, 10.0);

pub(super) fn page(ui: Ui, screen: Res<ProgressScreen>, today: Res<Today>, bar: Res<BacklogBar>) -> Page {
    let ui = &ui;
    let size = Vec2::new(ui.content().x, (ui.size().y - HEADING_HEIGHT - 2.0).min(TALLEST));
    let side_width = (size.x * 0.32).max(Today::LEAST_WIDTH);
    let framed = |choices: Vec<Element>, body: Element| {
        let goals = [
            ui.small_button("medals", ui.text("medals"), open(MedalList::default())),
            ui.small_button("ladder", ui.text("ladder"), open(LadderScreen)),
        ];
        let title = text(ui.text("progress"), TextStyle::TITLE).style(|node| node.margin.right = px(6));
        let heading =
            row(8.0).size(size.x, HEADING_HEIGHT).child(title).children(choices).child(spacer()).children(goals);
        ui.veil().children([heading, body.size(size.x, size.y)])
    };
    let Some(history) = screen.history.as_deref() else {
        let body = row(GAP).align(AlignItems::Start);
        let parts = screen.has_loaded.then(|| [nothing_yet(ui), today.panel(ui, side_width)]);
        return Page::menu(ui, framed(Vec::new(), body.children(parts.into_iter().flatten()))).focus("play");
    };

    let turn_source = edit_with(ProgressScreen::turn_source).then(run(history::load));
    let turn_period =
        edit_with(|screen: &mut ProgressScreen, by| screen.period = cycled(Period::ALL, &screen.period, by));
    let period = ui.locale.word("period", screen.period.word());
    let choices = vec![
        ui.choice("mode", String::new(), &source_name(ui, history.source()), size.x * 0.2, turn_source.clone()),
        ui.choice("period", String::new(), &period, 90.0, turn_period.then(run(history::load))),
    ];
    let choices = choices.into_iter().map(|choice| choice.style(|node| node.padding = UiRect::right(px(8)))).collect();

    let top = Vec2::new(size.x - side_width - GAP, size.y - STRIP_HEIGHT - GAP);
    let left = column(GAP)
        .children([chart(ui, &screen, history, *bar, top - Vec2::Y * (TILE_HEIGHT + GAP)), tiles(ui, history, top.x)]);
    let map_size = Vec2::new(side_width, top.y - today::HEIGHT - GAP);
    let can_review = coach::can_review(history.source().rules());
    let map = if can_review {
        let mut latest = history.games.iter().rev().take(history::MAPPED_GAMES as usize);
        finesse_map(ui, map_size, &history.faults, latest.all(|game| game.faults == Some(0)))
    } else {
        today.medal_panel(ui, history.source(), map_size)
    };
    let right = column(GAP).children([map, today.panel(ui, side_width)]);
    let body = column(GAP)
        .children([row(GAP).align(AlignItems::Start).children([left, right]), strip(ui, &screen, history, size.x)]);

    let game = screen.selected_record();
    let confirm = match game.filter(|_| ui.focus() == "chart") {
        Some(game) => Shortcut::clickable(Nav::Confirm, ui.text("watch"), run_with(history::watch, game)),
        None => {
            Shortcut::hint(Nav::Confirm, ui.text(if finesse_map::has_focus(ui) { "map-drill" } else { "hint-select" }))
        }
    };
    let jump = edit_with(ProgressScreen::jump).then(run(history::compare));
    let shortcuts = [
        confirm,
        Shortcut::new(Nav::Back, ui.text("hint-back"), GoBack),
        Shortcut::new(Nav::Extra, ui.text("mode"), turn_source.given(1)),
        Shortcut::new(Nav::Previous, ui.text("chart-earlier"), jump.given(-1)),
        Shortcut::new(Nav::Next, ui.text("chart-later"), jump.given(1)),
    ];
    let review = game
        .filter(|_| can_review)
        .map(|game| Shortcut::new(Nav::Erase, ui.text("review"), run_with(history::review, game)));
    Page::new(framed(choices, body), shortcuts).and(review).focus("chart")
}

fn source_name(ui: &Ui, source: &Source) -> String {
    match source {
        Source::Played(table) => table_name(ui, table),
        Source::ImportedScores(table) => format!("{} · {}", table_name(ui, table), ui.text("imported")),
        Source::ImportedGames { has_rivals: true } => ui.text("source-imported-matches"),
        Source::ImportedGames { has_rivals: false } => ui.text("source-imported-games"),
    }
}

fn nothing_yet(ui: &Ui) -> Element {
    let promises = ["progress-none-chart", "progress-none-figures", "progress-none-map"].map(|key| {
        let dot = column(0.0).size(8.0, 8.0).ground(ui.look.accent, 4.0);
        row(12.0).children([dot, text(ui.text(key), TextStyle::BODY.dim()).wrapping()])
    });
    let heading = text(ui.text("progress-none"), TextStyle::BUTTON).wrapping();
    panel(16.0)
        .share()
        .child(heading)
        .children(promises)
        .child(ui.button("play", ui.text("play"), open(Modes::default())).width(220.0).centred())
}

fn chart(ui: &Ui, screen: &ProgressScreen, history: &History, bar: BacklogBar, size: Vec2) -> Element {
    let (unit, count) = (Unit(history.metric, history.source().rules().ranked_by), history.series.points.len());
    let note = bar.element(ui).unwrap_or_else(|| {
        let words = match LEAST_FOR_TREND.saturating_sub(count) {
            0 => ui.locale.with("chart-games", [("games", figures::number(count as u64).into())]),
            more => ui.locale.with("chart-few-games", [("games", more.into())]),
        };
        text(words, TextStyle::SMALL)
    });
    let best = history.series.bests.last().map(|(_, best)| {
        text(
            ui.locale.with("chart-best", [("value", unit.write(best.value).into())]),
            TextStyle::STRONG.coloured(colours::GOLD),
        )
    });
    let heading = row(14.0).height(24.0).children([label(unit.name(ui)), note, spacer()]).children(best);
    let room = size - 2.0 * CHART_PADDING - Vec2::Y * 24.0;
    let plot = match screen.selected() {
        Some((cursor, _)) => {
            history.chart.element(ui, room, cursor, edit_with(ProgressScreen::point_at).then(run(history::compare)))
        }
        None => {
            let key = match history.metric {
                _ if screen.period != Period::All => "chart-none-in-period",
                Metric::Result => "chart-none-finished",
                _ => "chart-none-yet",
            };
            column(0.0)
                .height(room.y)
                .justify(JustifyContent::Center)
                .child(text(ui.text(key), TextStyle::BODY.dim()).wrapping())
        }
    };
    let control = Control {
        press: screen.selected_record().map(|game| run_with(history::watch, game)),
        ..Control::focusable("chart").on_adjust(edit_with(ProgressScreen::step).then(run(history::compare)))
    };
    // The focus would tint the whole card, and dull the dots.
    let ground = column(0.0).covering().ground(ui.look.panel.with_alpha(1.0), (ui.look.corner_radius - EDGE).max(0.0));
    upright(ui.card(control), 0.0)
        .child(ground.style(|node| node.margin = UiRect::all(px(EDGE))))
        .size(size.x, size.y)
        .padding(CHART_PADDING.x, CHART_PADDING.y)
        .children([heading, plot])
}

/// A tile puts its figure in the large chart, and pressed again, the mode's result.
fn tiles(ui: &Ui, history: &History, width: f32) -> Element {
    let count = history.tiles.len() as f32;
    let size = Vec2::new((width - GAP * (count - 1.0)) / count, TILE_HEIGHT);
    row(GAP).children(history.tiles.iter().map(|tile| {
        let wanted = (tile.metric != history.metric).then_some(tile.metric);
        let press: Handler = edit(move |screen: &mut ProgressScreen| screen.metric = wanted).then(run(history::load));
        tile.element(ui, size, press).chosen(wanted.is_none())
    }))
}

/// The game under the cursor, against the player's best.
fn strip(ui: &Ui, screen: &ProgressScreen, history: &History, width: f32) -> Element {
    let strip = panel(2.0).size(width, STRIP_HEIGHT).padding(CHART_PADDING.x, CHART_PADDING.y);
    let Some((place, game)) = screen.selected() else { return strip };
    let unit = Unit(history.metric, history.source().rules().ranked_by);
    let value = text(unit.write(history.series.points[place].value), TextStyle::LABEL.coloured(ui.look.accent));
    let breakdown = screen
        .comparison
        .as_ref()
        .filter(|(compared, _)| Some(*compared) == screen.selected_record())
        .map(|(_, breakdown)| breakdown);
    let against =
        breakdown.filter(|breakdown| !breakdown.best_curve.is_empty()).map(|_| label(ui.text("against-best")));
    let loss = breakdown.and_then(|breakdown| splits::main_loss(ui, breakdown));
    let heading = row(12.0).children([label(figures::date(game.date)), value]).children(against).child(spacer());
    let under = match breakdown {
        Some(breakdown) => Some(splits::splits_across(ui, breakdown, width - 2.0 * CHART_PADDING.x)),
        None => screen.selected_record().is_none().then(|| text(ui.text("splits-no-record"), TextStyle::BODY.dim())),
    };
    strip.child(heading.children(loss.map(|loss| text(loss, TextStyle::SMALL.coloured(colours::TEXT))))).children(under)
}
