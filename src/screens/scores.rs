//! The score tables, and the way to every stored game's replay.

use bevy::prelude::*;

use super::{
    learn,
    profile::Profile,
    queries::Queries,
    replay,
    score_tables::{TableChoice, Tables, table_name},
};
use crate::{
    app::{navigation::GoBack, states::Screen},
    coach,
    controls::Nav,
    files::modes::Catalogue,
    rules::Measure,
    store::{Database, Entry, GameId, saving_recovered, settings::Settings},
    text::{figures, player::Player},
    theme::colours,
    ui::{
        AppScreenExt, Control, Element, Page, Pager, ScreenData, Shortcut, TextStyle, Ui, column, cycled, edit_with,
        label, open, row, run, run_with, shorten, spacer, text,
    },
};

const ROWS: usize = 8;
/// The widths of the columns, but for the player's, which takes the rest.
const COLUMNS: [f32; 5] = [64.0, 140.0, 70.0, 90.0, 140.0];

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Scores, _>(page)
        .add_systems(OnEnter(Screen::Scores), load)
        .add_systems(Update, load.run_if(saving_recovered.and_then(in_state(Screen::Scores))));
}

#[derive(Resource, Clone, Default)]
pub(super) struct Scores {
    /// The table that the player has turned to.
    table: Option<usize>,
    /// The player whose games are listed. None lists everyone's.
    whose: Option<Player>,
    page: usize,
    data: Option<ScoresData>,
}

impl ScreenData for Scores {
    const SCREEN: Screen = Screen::Scores;
}

#[derive(Clone, Default)]
struct ScoresData {
    tables: Tables,
    players: Vec<Player>,
    pager: Pager,
    entries: Vec<Entry>,
}

fn load(scores: Res<Scores>, catalogue: Res<Catalogue>, settings: Res<Settings>, mut queries: Queries) {
    let (choice, whose, page) =
        (TableChoice::new(scores.table, &catalogue, &settings), scores.whose.clone(), scores.page);
    let query = move |database: &Database| {
        let mut data =
            ScoresData { tables: choice.read(database, |_| true)?, players: database.players()?, ..default() };
        if let Some(table) = data.tables.chosen() {
            data.pager = Pager::new(page, database.count_entries(table, whose.as_ref())? as usize, ROWS);
            let places = data.pager.range();
            data.entries = database.entries(table, whose.as_ref(), places.start as u32..places.end as u32)?;
        }
        Ok(data)
    };
    queries.load(query, |In(data): In<ScoresData>, mut scores: ResMut<Scores>| scores.data = Some(data));
}

fn watch(In(id): In<GameId>, mut queries: Queries) {
    queries.fetch(move |database: &crate::store::Database| database.record(id), replay::watch);
}

fn review(In(id): In<GameId>, mut queries: Queries) {
    queries.fetch(move |database: &crate::store::Database| database.record(id), learn::open_review);
}

fn page(ui: Ui, scores: Res<Scores>) -> Page {
    let ui = &ui;
    let Some(data) = &scores.data else { return Page::menu(ui, ui.headed(ui.text("scores"), [], spacer())) };
    let Some(table) = data.tables.chosen() else {
        return Page::menu(ui, ui.headed(ui.text("scores"), [], ui.nothing_here("scores-none"))).focus("hint-back");
    };
    let turn_table = edit_with(|scores: &mut Scores, by| {
        (scores.table, scores.page) = (scores.data.as_ref().map(|data| data.tables.turned(scores.table, by)), 0);
    });
    let mode = ui.choice("mode", ui.text("mode"), &table_name(ui, table), 230.0, turn_table.then(run(load)));
    let everyone: Vec<_> = [None].into_iter().chain(data.players.iter().cloned().map(Some)).collect();
    let turn_player = edit_with(move |scores: &mut Scores, by| {
        (scores.whose, scores.page) = (cycled(&everyone, &scores.whose, by), 0)
    });
    let whose = scores.whose.as_ref().map_or_else(|| ui.text("everyone"), |player| ui.locale.player(player));
    let whose = ui.choice("player", ui.text("player"), &whose, 170.0, turn_player.then(run(load)));
    let player = scores.whose.clone().unwrap_or_else(|| ui.settings.player.clone());
    let profile = ui.small_button("profile", ui.text("profile"), open(Profile::of(player)));

    let (measure, pager) = (table.rules.ranked_by, data.pager);
    let result = ui.locale.word("hud", if measure == Measure::Nothing { "score" } else { measure.word() });
    let second = if measure == Measure::Lines { "hud-score" } else { "hud-lines" };
    let third = if measure.is_time() { "hud-score" } else { "hud-time" };
    let header =
        ["#".into(), ui.text("column-player"), result, ui.text(second), ui.text(third), ui.text("column-date")];
    let rows = data.entries.iter().enumerate();
    let rows = rows.map(|(index, entry)| entry_row(ui, index, pager.range().start + index + 1, entry, measure));
    let content = column(6.0)
        .children([
            row(12.0).children([mode.grow(), whose.grow()]),
            cells(header.map(label)).height(36.0).padding(16.0, 0.0),
        ])
        .children(rows)
        .children(data.entries.is_empty().then(|| text(ui.text("scores-none"), TextStyle::BODY.dim())));
    let turn_page = edit_with(move |scores: &mut Scores, by| scores.page = pager.turned(by)).then(run(load));
    let beside = [spacer()].into_iter().chain(ui.pager(pager, turn_page)).chain([profile]);

    let focused = ui.focused_index("entry-").and_then(|index| data.entries.get(index));
    let reviewable = focused.filter(|entry| !entry.imported && coach::can_review(&table.rules));
    let confirm = Shortcut::hint(Nav::Confirm, ui.text(if focused.is_some() { "watch" } else { "hint-select" }));
    Page::new(
        ui.headed(ui.text("scores"), beside, content),
        [confirm, Shortcut::new(Nav::Back, ui.text("hint-back"), GoBack)],
    )
    .and(reviewable.map(|entry| Shortcut::new(Nav::Extra, ui.text("review"), run_with(review, entry.id))))
    .focus("mode")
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
    let place_style = TextStyle::STRONG.coloured(if place == 1 && entry.ranked { colours::GOLD } else { colours::DIM });
    let name =
        text(shorten(&ui.locale.player(&entry.player), TextStyle::BODY, ui.content().x - 680.0), TextStyle::BODY);
    let known =
        |figure: String| text(if entry.imported { figures::BLANK.into() } else { figure }, TextStyle::BODY.dim());
    let cells = cells([
        text(if entry.ranked { place.to_string() } else { figures::BLANK.into() }, place_style),
        row(10.0).child(name).children(entry.imported.then(|| text(ui.text("imported"), TextStyle::SMALL))),
        text(figures::result(&outcome, measure), TextStyle::STRONG),
        known(figures::number(if measure == Measure::Lines { outcome.score } else { outcome.lines.into() })),
        known(if measure.is_time() { figures::number(outcome.score) } else { figures::time(outcome.time, 0) }),
        text(figures::date(entry.date), TextStyle::SMALL),
    ]);
    let control = Control::new(&format!("entry-{index}"), run_with(watch, id));
    ui.card(control).child(cells.share())
}
