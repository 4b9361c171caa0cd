//! A player's page: totals, bests, and their results over time.

use bevy::prelude::*;

use super::{
    queries::Queries,
    score_tables::{TableChoice, Tables, table_name},
};
use crate::{
    app::states::Screen,
    files::modes::Catalogue,
    rules::Measure,
    store::{Database, Entry, ScoreTable, Totals, settings::Settings},
    text::{figures, player::Player},
    theme::colours,
    ui::{
        AppScreenExt, Element, Page, ScreenData, TextStyle, Ui, column, label, panel, row, shorten, spacer,
        takes_input, text,
    },
};

const PLOTTED_GAMES: u32 = 100;
const BESTS: usize = 12;
const BESTS_WIDTH: f32 = 300.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Profile, _>(page).add_systems(OnEnter(Screen::Profile), load);
}

#[derive(Resource, Clone, Default)]
pub(super) struct Profile {
    player: Player,
    /// The table that the player has turned to.
    table: Option<usize>,
    data: Option<ProfileData>,
}

impl ScreenData for Profile {
    const SCREEN: Screen = Screen::Profile;
}

#[derive(Clone, Default)]
struct ProfileData {
    totals: Totals,
    tables: Tables,
    bests: Vec<(ScoreTable, Entry)>,
    /// The games in the chosen table, oldest first.
    history: Vec<Entry>,
}

impl Profile {
    pub fn of(player: Player) -> Self {
        Self { player, ..default() }
    }
}

fn load(profile: Res<Profile>, catalogue: Res<Catalogue>, settings: Res<Settings>, mut queries: Queries) {
    let (player, choice) = (profile.player.clone(), TableChoice::new(profile.table, &catalogue, &settings));
    let query = move |database: &Database| {
        let best = |table: &ScoreTable| database.entries(table, Some(&player), 0..1).ok()?.pop();
        let tables = choice.read(database, |table| best(table).is_some())?;
        let bests =
            tables.all.iter().filter_map(|table| Some((table.clone(), best(table).filter(|best| best.ranked)?)));
        let bests = bests.take(BESTS).collect();
        let mut history = Vec::new();
        if let Some(table) = tables.chosen() {
            history = database.history(table, &player, PLOTTED_GAMES)?;
            history.retain(|entry| table.rules.ranked_by != Measure::Time || entry.outcome.reached_goal);
        }
        Ok(ProfileData { totals: database.totals(&player)?, tables, bests, history })
    };
    queries.load(query, |In(data): In<ProfileData>, mut profile: ResMut<Profile>| profile.data = Some(data));
}

fn turn_table(In(by): In<i32>, mut profile: ResMut<Profile>, mut commands: Commands) {
    profile.table = profile.data.as_ref().map(|data| data.tables.turned(profile.table, by));
    commands.run_system_cached(load);
}

fn page(ui: Ui, profile: Res<Profile>) -> Page {
    let ui = &ui;
    let name = shorten(&ui.locale.player(&profile.player), TextStyle::TITLE, ui.content().x);
    let Some(data) = &profile.data else { return Page::menu(ui, ui.headed(name, [], spacer())) };
    let Totals { games, lines, pieces, millis } = data.totals;
    let totals = [
        ("total-games", figures::number(games)),
        ("hud-lines", figures::number(lines)),
        ("total-pieces", figures::number(pieces)),
        ("total-time", figures::time(millis, 0)),
    ];
    let totals = row(12.0).children(totals.map(|(key, value)| {
        panel(0.0).share().padding(20.0, 12.0).children([label(ui.text(key)), text(value, TextStyle::VALUE)])
    }));
    let rest = match data.tables.chosen() {
        None => ui.nothing_here("scores-none"),
        Some(table) => {
            let bests = data.bests.iter().map(|(table, best)| {
                let name = text(shorten(&table_name(ui, table), TextStyle::BODY, 170.0), TextStyle::BODY);
                row(0.0).children([
                    name,
                    spacer(),
                    text(figures::result(&best.outcome, table.rules.ranked_by), TextStyle::STRONG),
                ])
            });
            let mode = ui.choice("mode", ui.text("mode"), &table_name(ui, table), 230.0, takes_input(turn_table));
            let plot =
                plot(ui, &data.history, table.rules.ranked_by, ui.content() - Vec2::new(BESTS_WIDTH + 60.0, 200.0));
            let bests = panel(4.0).width(BESTS_WIDTH).child(label(ui.text("bests"))).children(bests);
            row(12.0).grow().align(AlignItems::Stretch).children([bests, panel(16.0).share().children([mode, plot])])
        }
    };
    let first_focus = if data.tables.all.is_empty() { "hint-back" } else { "mode" };
    Page::menu(ui, ui.headed(name, [], column(12.0).children([totals, rest]))).focus(first_focus)
}

fn plot(ui: &Ui, history: &[Entry], measure: Measure, size: Vec2) -> Element {
    let value = |entry: &Entry| entry.outcome.standing(measure).abs();
    let (Some(low), Some(high)) =
        (history.iter().min_by_key(|entry| value(entry)), history.iter().max_by_key(|entry| value(entry)))
    else {
        return text(ui.text("scores-none"), TextStyle::BODY.dim()).wrapping();
    };
    let shares: Vec<Vec2> = history
        .iter()
        .zip(0_u8..)
        .map(|(entry, index)| {
            let across = if history.len() == 1 { 0.5 } else { f32::from(index) / (history.len() - 1) as f32 };
            let up = if value(high) == value(low) {
                0.5
            } else {
                (value(entry) - value(low)) as f32 / (value(high) - value(low)) as f32
            };
            Vec2::new(across, 1.0 - up)
        })
        .collect();
    let scale = ui.scale();
    let picture = ui.picture(size - Vec2::new(96.0, 24.0), move |painter| {
        let area = painter.area().inflate(-9.0 * scale);
        for y in [area.min.y, area.center().y, area.max.y] {
            painter.line([Vec2::new(area.min.x, y), Vec2::new(area.max.x, y)], scale, colours::EDGE);
        }
        let points = || shares.iter().map(|share| area.min + area.size() * share);
        painter.line(points(), 2.0 * scale, ui.look.accent.with_alpha(0.6));
        points().for_each(|point| painter.dot(point, 3.5 * scale, ui.look.accent));
    });
    let ends = |words: [String; 2]| words.map(|words| text(words, TextStyle::SMALL));
    let values = ends([high, low].map(|entry| figures::result(&entry.outcome, measure)));
    let dates = ends([0, history.len() - 1].map(|index| figures::date(history[index].date)));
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
