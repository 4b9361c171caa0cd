//! A player's page: their name and picture, totals, bests, and their results over time.

use bevy::prelude::*;

use super::{
    dialog::ask,
    name_entry::NameEntry,
    players::{DeletePlayer, Welcome, Whom, portrait},
    score_tables::{TableChoice, Tables, table_name},
};
use crate::{
    app::states::Screen,
    files::modes::Catalogue,
    rules::Measure,
    store::{Database, Entry, ScoreTable, StoreError, StoreJobs, StoreQuery, Totals, settings::Settings},
    text::{figures, player::Player},
    theme::colours,
    ui::{
        AppScreenExt, Element, Page, ScreenData, TextStyle, Ui, action, column, label, open, panel, row, spacer, text,
    },
};

const PLOTTED_GAMES: u32 = 100;
const BESTS: usize = 12;
const BESTS_WIDTH: f32 = 300.0;
const GAP: f32 = 12.0;
const CHOICE_HEIGHT: f32 = 44.0;
/// What a panel's padding takes of its width.
const PANEL_PADDING: f32 = 48.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Profile, _>(page).add_observer(turn_table).add_systems(OnEnter(Screen::Profile), load);
}

/// A player, and the table whose games are plotted.
#[derive(Resource, Clone, Default)]
pub(super) struct Profile {
    pub player: Player,
    /// The table's place in the list. Until the player picks one, it is that of the mode last played.
    table: Option<usize>,
    /// None until they have loaded.
    results: Option<PlayerResults>,
}

impl ScreenData for Profile {
    const SCREEN: Screen = Screen::Profile;
}

impl Profile {
    pub fn of(player: Player) -> Self {
        Self { player, ..default() }
    }

    fn query(&self, catalogue: &Catalogue, settings: &Settings) -> ReadProfile {
        ReadProfile { player: self.player.clone(), table: TableChoice::new(self.table, catalogue, settings) }
    }
}

/// Plots the table that lies this many steps on.
#[derive(Event, Clone, Copy)]
struct TurnTable(i32);

fn turn_table(
    turn: On<TurnTable>,
    mut profile: If<ResMut<Profile>>,
    catalogue: Res<Catalogue>,
    settings: Res<Settings>,
    mut store: StoreJobs,
) {
    profile.table = profile.results.as_ref().map(|results| results.tables.turned(profile.table, turn.0));
    store.load(profile.query(&catalogue, &settings), show_results);
}

fn load(profile: Res<Profile>, catalogue: Res<Catalogue>, settings: Res<Settings>, mut store: StoreJobs) {
    store.load(profile.query(&catalogue, &settings), show_results);
}

fn show_results(In(results): In<PlayerResults>, mut profile: ResMut<Profile>) {
    profile.results = Some(results);
}

/// Reads what a player's games add up to, and their latest games in one table.
struct ReadProfile {
    player: Player,
    table: TableChoice,
}

#[derive(Clone, Default)]
struct PlayerResults {
    totals: Totals,
    /// The tables in which the player has a game.
    tables: Tables,
    bests: Vec<(ScoreTable, Entry)>,
    /// The games in the chosen table, oldest first.
    history: Vec<Entry>,
}

impl StoreQuery for ReadProfile {
    type Answer = PlayerResults;

    fn run(self, database: &Database) -> Result<PlayerResults, StoreError> {
        let player = &self.player;
        let best_in = |table: &ScoreTable| database.entries(table, Some(player), 0..1).ok()?.pop();
        let tables = self.table.read(database, |table| best_in(table).is_some())?;
        let bests = tables.all.iter().filter_map(|table| Some((table.clone(), best_in(table)?)));
        let bests = bests.filter(|(_, best)| best.ranked).take(BESTS).collect();
        let mut history = Vec::new();
        if let Some(table) = tables.chosen() {
            history = database.history(table, player, PLOTTED_GAMES)?;
            history.retain(|entry| table.rules.ranked_by != Measure::Time || entry.outcome.reached_goal);
        }
        Ok(PlayerResults { totals: database.totals(player)?, tables, bests, history })
    }
}

fn page(ui: Ui, profile: Res<Profile>) -> Page {
    let ui = &ui;
    let name = ui.shorten(&ui.locale.player(&profile.player), TextStyle::TITLE, ui.content().x - 2.0);
    let Some(results) = &profile.results else { return Page::menu(ui, ui.headed(name, [], spacer())) };
    let content = column(GAP).children([changes(ui, &profile.player), totals(ui, results.totals)]);
    let Some(table) = results.tables.chosen() else {
        let none = text(ui.text("scores-none"), TextStyle::BODY.dim()).wrapping();
        return Page::menu(ui, ui.headed(name, [], content.child(none))).focus("rename");
    };
    let panels = if ui.is_narrow() {
        let width = ui.content().x;
        column(GAP).children([history_panel(ui, results, table, width, 220.0), bests_panel(ui, results, width)])
    } else {
        let width = ui.content().x - BESTS_WIDTH - GAP;
        let history = history_panel(ui, results, table, width, (ui.visible_height() - 268.0).max(100.0));
        ui.columns(GAP, [bests_panel(ui, results, BESTS_WIDTH), history]).grow()
    };
    Page::menu(ui, ui.headed(name, [], content.child(panels))).focus("rename")
}

/// The player's picture, and the buttons that change or delete the player.
fn changes(ui: &Ui, player: &Player) -> Element {
    let rename = if player.is_anonymous() { ui.text("give-a-name") } else { ui.text("name-and-picture") };
    let mut buttons = vec![
        ui.small_button("rename", rename, open(NameEntry::for_player(player))),
        ui.small_button("played-before", ui.text("played-before"), open(Welcome(Whom::Existing(player.clone())))),
    ];
    if !player.is_anonymous() {
        let name = ui.shorten(player.as_str(), TextStyle::BUTTON, ui.content().x.min(560.0) - 60.0);
        let question = ui.locale.with("delete-question", [("name", name.into())]);
        buttons.push(ui.small_button(
            "delete",
            ui.text("delete"),
            ask(question, "delete", DeletePlayer(player.clone())),
        ));
    }
    let buttons = ui.columns(if ui.is_narrow() { 4.0 } else { GAP }, buttons).share();
    row(GAP).children([portrait(ui, player, if ui.is_narrow() { 112.0 } else { 56.0 }), buttons])
}

fn totals(ui: &Ui, totals: Totals) -> Element {
    let tile = |name: String, value: String| {
        panel(0.0).share().padding(16.0, 12.0).children([label(name), text(value, TextStyle::VALUE)])
    };
    let games = tile(ui.text("total-games"), figures::number(totals.games));
    let lines = tile(ui.text("hud-lines"), figures::number(totals.lines));
    let pieces = tile(ui.text("total-pieces"), figures::number(totals.pieces));
    let time = tile(ui.text("total-time"), figures::time(totals.millis, 0));
    ui.columns(GAP, [[games, lines], [pieces, time]].map(|pair| row(GAP).share().children(pair)))
}

fn bests_panel(ui: &Ui, results: &PlayerResults, width: f32) -> Element {
    let bests = results.bests.iter().map(|(table, best)| {
        let result = figures::result(&best.outcome, table.rules.ranked_by);
        let name_width = width - PANEL_PADDING - GAP - ui.width_of(&result, TextStyle::STRONG);
        let name = ui.shorten(&table_name(ui, table), TextStyle::BODY, name_width);
        row(0.0).children([text(name, TextStyle::BODY), spacer(), text(result, TextStyle::STRONG)])
    });
    panel(4.0).width(width).child(label(ui.text("bests"))).children(bests)
}

/// The choice of a table, over the plot of the player's games in it.
fn history_panel(ui: &Ui, results: &PlayerResults, table: &ScoreTable, width: f32, plot_height: f32) -> Element {
    let inner_width = width - PANEL_PADDING;
    let value_width = (inner_width - 150.0).min(230.0);
    let mode = ui.choice("mode", ui.text("mode"), &table_name(ui, table), value_width, action(TurnTable));
    let plot = plot(ui, &results.history, table.rules.ranked_by, Vec2::new(inner_width, plot_height));
    panel(16.0).width(width).children([mode.height(CHOICE_HEIGHT), plot])
}

/// A line through the games' results, with the highest and lowest beside it and the first and last date under it.
fn plot(ui: &Ui, history: &[Entry], measure: Measure, size: Vec2) -> Element {
    const AXIS_GAP: f32 = 8.0;
    const DATES_HEIGHT: f32 = 24.0;
    let value = |entry: &Entry| entry.outcome.standing(measure).abs();
    let lowest = history.iter().min_by_key(|entry| value(entry));
    let highest = history.iter().max_by_key(|entry| value(entry));
    let (Some(lowest), Some(highest)) = (lowest, highest) else {
        return text(ui.text("scores-none"), TextStyle::BODY.dim()).wrapping();
    };
    // A lone game, or games that are all alike, lie in the middle.
    let share = |part: f32, whole: f32| if whole == 0.0 { 0.5 } else { part / whole };
    let point = |(index, entry): (usize, &Entry)| {
        let across = share(index as f32, (history.len() - 1) as f32);
        let up = share((value(entry) - value(lowest)) as f32, (value(highest) - value(lowest)) as f32);
        Vec2::new(across, 1.0 - up)
    };
    let points: Vec<Vec2> = history.iter().enumerate().map(point).collect();

    let values = [highest, lowest].map(|entry| figures::result(&entry.outcome, measure));
    let axis_width = values.iter().map(|value| ui.width_of(value, TextStyle::SMALL)).fold(0.0, f32::max);
    let picture = line_picture(ui, &points, size - Vec2::new(axis_width + AXIS_GAP, DATES_HEIGHT));
    let axis = column(0.0).size(axis_width, size.y - DATES_HEIGHT).align(AlignItems::End);
    let axis = axis.justify(JustifyContent::SpaceBetween).children(values.map(|value| text(value, TextStyle::SMALL)));
    let dates = [0, history.len() - 1].map(|index| text(figures::date(history[index].date), TextStyle::SMALL));
    let dates = row(0.0).justify(JustifyContent::SpaceBetween).children(dates);
    row(AXIS_GAP).align(AlignItems::Start).children([axis, column(4.0).children([picture, dates])])
}

/// Paints a line through points, which are given as shares of the picture from its top left corner.
fn line_picture(ui: &Ui, points: &[Vec2], size: Vec2) -> Element {
    let scale = ui.scale();
    ui.picture(size, |painter| {
        let area = painter.area().inflate(-9.0 * scale);
        for y in [area.min.y, area.center().y, area.max.y] {
            painter.line([Vec2::new(area.min.x, y), Vec2::new(area.max.x, y)], scale, colours::EDGE);
        }
        let points: Vec<Vec2> = points.iter().map(|share| area.min + area.size() * share).collect();
        painter.line(points.iter().copied(), 2.0 * scale, ui.look.accent.with_alpha(0.6));
        for point in points {
            painter.dot(point, 3.5 * scale, ui.look.accent);
        }
    })
}
