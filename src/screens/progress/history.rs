//! What the Progress screen shows, and how the player moves through it.

use std::sync::Arc;

use bevy::prelude::*;
use jiff::{SignedDuration, Timestamp};

use super::{
    analysis_step::Order,
    backlog::{Analyse, GamesAnalysed},
    chart::Chart,
    page::page,
    tiles::Tile,
};
use crate::{
    app::states::Screen,
    files::modes::Catalogue,
    progress::{Breakdown, FaultCounts, Metric, PastGame, Series},
    rules::keywords,
    screens::{learn, queries::Queries, replay, score_tables::TableChoice},
    store::{Analysed, Database, Scope, Source, StoreError, StoredGame, settings::Settings},
    text::player::Player,
    ui::{AppScreenExt, ScreenData, stepped},
};

/// The map shows the faults of this many games, so that a habit fades from it once it has been mended.
pub(super) const MAPPED_GAMES: u32 = 50;
/// A jump takes the cursor this share of the way across the chart.
const JUMPS_ACROSS: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<ProgressScreen, _>(page).add_systems(OnEnter(Screen::Progress), (load, ask_afresh)).add_observer(
        |_: On<GamesAnalysed>, screen: Res<State<Screen>>, mut commands: Commands| {
            if *screen.get() == Screen::Progress {
                commands.run_system_cached(load);
            }
        },
    );
}

keywords! {
    #[derive(Default)]
    pub enum Period {
        #[default]
        All = "all",
        Year = "year",
        Quarter = "quarter",
        Month = "month",
        Week = "week",
    }
}

impl Period {
    fn start(self) -> Timestamp {
        let days = match self {
            Self::All => return Timestamp::MIN,
            Self::Year => 365,
            Self::Quarter => 90,
            Self::Month => 30,
            Self::Week => 7,
        };
        Timestamp::now() - SignedDuration::from_hours(24 * days)
    }
}

#[derive(Resource, Clone, Default)]
pub struct ProgressScreen {
    /// The source that the player has turned to.
    source: Option<usize>,
    pub(super) period: Period,
    /// The figure that the player has put in the large chart.
    pub(super) metric: Option<Metric>,
    /// The place in the list of games that the cursor has been moved to. Until then it is on the newest.
    cursor: Option<usize>,
    /// The source whose analysis has been asked for since the screen last came to the front.
    asked: Option<Source>,
    /// The same for the game whose splits have been asked for.
    compared: Option<StoredGame>,
    pub(super) has_loaded: bool,
    /// None for a player who has no games.
    pub(super) history: Option<Arc<History>>,
    /// A game against the player's best.
    pub(super) comparison: Option<(StoredGame, Breakdown)>,
}

impl ScreenData for ProgressScreen {
    const SCREEN: Screen = Screen::Progress;
}

pub(super) struct History {
    sources: Vec<Source>,
    chosen: usize,
    pub games: Vec<PastGame>,
    pub metric: Metric,
    pub series: Series,
    pub chart: Arc<Chart>,
    pub tiles: Vec<Tile>,
    pub faults: FaultCounts,
}

impl History {
    pub fn source(&self) -> &Source {
        &self.sources[self.chosen]
    }

    fn read(
        database: &Database,
        player: &Player,
        tables: &TableChoice,
        screen: &ProgressScreen,
    ) -> Result<Option<Self>, StoreError> {
        let tables = tables.read(database, |_| true)?;
        let sources = database.sources(player, &tables.all)?;
        let last_played = || {
            sources.iter().position(|source| matches!(source, Source::Played(table) if Some(table) == tables.chosen()))
        };
        let chosen = screen.source.or_else(last_played).filter(|&index| index < sources.len()).unwrap_or(0);
        let Some(source) = sources.get(chosen) else { return Ok(None) };
        let (games, rules, start) = (database.past_games(player, source)?, source.rules(), screen.period.start());
        let first = games.iter().take_while(|game| game.date < start).count();
        let series_of = |metric| Series::new(&games, first, metric, rules.ranked_by);
        let is_solo_import = *source == Source::ImportedGames { has_rivals: false };
        let main = if is_solo_import { Metric::Pps } else { Metric::main(rules) };
        let metric = screen.metric.filter(|metric| metric.suits(rules)).unwrap_or(main);
        let series = series_of(metric);
        let tiled = Metric::ALL.iter().filter(|&&metric| metric != Metric::Result && metric.suits(rules));
        let tiles = tiled.map(|&metric| Tile::new(metric, &series_of(metric))).collect();
        let chart = Chart::new(&series, &games, metric, rules.ranked_by).into();
        let faults = database.latest_faults(player, source, MAPPED_GAMES)?;
        Ok(Some(Self { sources, chosen, games, metric, series, chart, tiles, faults }))
    }
}

impl ProgressScreen {
    /// The place of the cursor among the chart's points, and the game there.
    pub(super) fn selected(&self) -> Option<(usize, &PastGame)> {
        let History { series: Series { points, .. }, games, .. } = self.history.as_deref()?;
        let wanted = self.cursor.map_or(usize::MAX, |cursor| points.partition_point(|point| point.game < cursor));
        let place = wanted.min(points.len().checked_sub(1)?);
        Some((place, &games[points[place].game]))
    }

    /// None for an imported score, which has no record.
    pub(super) fn selected_record(&self) -> Option<StoredGame> {
        self.history.as_ref()?.source().stored(self.selected()?.1.id)
    }

    /// `to` is given the cursor's place and the number of points.
    fn move_cursor(&mut self, to: impl FnOnce(usize, usize) -> usize) {
        if let (Some((place, _)), Some(history)) = (self.selected(), &self.history) {
            let points = &history.series.points;
            self.cursor = Some(points[to(place, points.len()).min(points.len() - 1)].game);
        }
    }

    pub(super) fn step(&mut self, by: i32) {
        self.move_cursor(|place, _| place.saturating_add_signed(by as isize));
    }

    pub(super) fn jump(&mut self, by: i32) {
        self.move_cursor(|place, count| {
            place.saturating_add_signed(by as isize * count.div_ceil(JUMPS_ACROSS) as isize)
        });
    }

    pub(super) fn point_at(&mut self, share: f32) {
        self.move_cursor(|_, count| (share * count as f32) as usize);
    }

    pub(super) fn turn_source(&mut self, by: i32) {
        if let Some(history) = &self.history {
            self.source = Some(stepped(self.source.unwrap_or(history.chosen), by, history.sources.len()));
            self.cursor = None;
        }
    }
}

fn ask_afresh(mut screen: ResMut<ProgressScreen>) {
    (screen.asked, screen.compared) = (None, None);
}

pub(super) fn load(
    screen: Res<ProgressScreen>,
    catalogue: Res<Catalogue>,
    settings: Res<Settings>,
    mut queries: Queries,
) {
    let (screen, player, tables) =
        (screen.clone(), settings.player.clone(), TableChoice::new(None, &catalogue, &settings));
    queries.load(move |database: &crate::store::Database| History::read(database, &player, &tables, &screen), receive);
}

fn receive(
    In(history): In<Option<History>>,
    mut screen: ResMut<ProgressScreen>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let source = history.as_ref().map(History::source).filter(|source| !matches!(source, Source::ImportedScores(_)));
    if let Some(source) = source.filter(|&source| screen.asked.as_ref() != Some(source)) {
        let scope = Scope::Source(settings.player.clone(), source.clone().into());
        commands.trigger(Analyse(Order { scope, up_to: Analysed::Fully }));
        screen.asked = Some(source.clone());
    }
    (screen.history, screen.has_loaded) = (history.map(Arc::new), true);
    commands.run_system_cached(compare);
}

/// Loads the splits of the game under the cursor.
pub(super) fn compare(mut screen: ResMut<ProgressScreen>, settings: Res<Settings>, mut queries: Queries) {
    let (Some((_, selected)), Some(game)) = (screen.selected(), screen.selected_record()) else { return };
    let (player, outcome) = (settings.player.clone(), selected.outcome);
    if screen.compared.replace(game) == Some(game) {
        return;
    }
    let query = move |database: &Database| {
        let (record, board) = database.own_board(game)?;
        let best = database.own_best(&player, &record.mode, record.rules(), Some(&outcome))?;
        let best = best.and_then(|best| database.record(best.id).ok());
        Ok(Some((game, Breakdown::of(&record, board, best.as_ref()))))
    };
    queries.load(query, |In(comparison): In<Option<(StoredGame, Breakdown)>>, mut screen: ResMut<ProgressScreen>| {
        screen.comparison = comparison;
    });
}

pub(super) fn watch(In(game): In<StoredGame>, mut queries: Queries) {
    queries.fetch(move |database: &crate::store::Database| Ok(database.own_board(game)?.0), replay::watch);
}

pub(super) fn review(In(game): In<StoredGame>, mut queries: Queries) {
    queries.fetch(move |database: &crate::store::Database| database.own_board(game), learn::open_board_review);
}
