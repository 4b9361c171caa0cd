//! What the results say besides the figures: why the game went as it did, and what it has done for the player's goals.

use std::time::Instant;

use bevy::prelude::*;
use jiff::Timestamp;

use super::{
    analysis_step::count_figures,
    backlog::Backlog,
    daily::{self, CopyNote},
    ladder::bot_name,
    medal, splits,
};
use crate::{
    app::tasks::BackgroundTask,
    bot::LevelNumber,
    controls::Nav,
    play::{Game, RoundResult, record_so_far},
    progress::{Breakdown, Daily, DailyLog, DuelResult, GameFigures, Ladder, Lead, Medal, Medals, RatedRound},
    record::{Outcome, Record},
    store::{NewGame, Scope, Store, StoreError},
    theme::colours,
    ui::{Element, Entrance, PageSystems, Shortcut, TextStyle, Ui, column, label, refresh_page, row, text},
    view::hud::lead_in_words,
};

/// When each part comes in, in milliseconds from when the report is ready.
const GOAL_AT: u64 = 750;
const WHY_AT: u64 = 900;
const PADDING: f32 = 14.0;
const WIDEST: f32 = 340.0;
/// A smaller well has no room for the panel.
const LEAST_WELL: Vec2 = Vec2::new(250.0, 400.0);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(make_report)
        .add_systems(Update, refresh_page.run_if(any_match_filter::<Added<Report>>).in_set(PageSystems::Watch));
}

/// A game's round gets this a moment after its [`RoundResult`].
#[derive(Component)]
pub struct Report {
    /// None for a versus round.
    breakdown: Option<Breakdown>,
    goal: Option<GoalNews>,
}

enum GoalNews {
    /// `best` includes this game.
    Medals {
        medals: Medals,
        best: Option<Outcome>,
        earned: Option<Medal>,
    },
    Daily(Daily, DailyLog),
    Ladder {
        ladder: Box<Ladder>,
        has_moved: bool,
        beaten: Option<LevelNumber>,
    },
}

fn make_report(
    added: On<Add, RoundResult>,
    world: &World,
    rounds: Query<(&Game, &RoundResult)>,
    (store, backlog): (Res<Store>, Res<Backlog>),
    mut commands: Commands,
) {
    let (round, store, ended) = (added.entity, store.clone(), backlog.ended.clone());
    let Ok((game, &RoundResult { outcome, .. })) = rounds.get(round) else { return };
    let game = NewGame { record: record_so_far(world, round, game), ..game.stored.clone() };
    let work = move || (round, Report::of(&store, &game, &outcome, &ended));
    commands.run_system_cached(daily::forget_note);
    commands.spawn(BackgroundTask::new(work, add_report).on_io_pool());
}

fn add_report(In((round, report)): In<(Entity, Report)>, mut commands: Commands) {
    if let Ok(mut round) = commands.get_entity(round) {
        round.try_insert(report);
    }
}

impl Report {
    /// Without the database it still has the game's own splits.
    fn of(store: &Store, game: &NewGame, outcome: &Outcome, ended: &Scope) -> Self {
        let NewGame { player, record, rankable } = game;
        if record.boards.len() > 1 {
            return Self { breakdown: None, goal: ladder_news(store, game, ended).ok().flatten() };
        }
        let best = store.read(|database| database.own_best(player, &record.mode, record.rules(), Some(outcome)));
        let best_record: Option<Record> = best
            .as_ref()
            .ok()
            .and_then(Option::as_ref)
            .and_then(|best| store.read(|database| database.record(best.id)).ok());
        let daily = Daily::of_game(&record.mode, record.first().start.seed, Timestamp::now());
        let log = daily.and_then(|daily| Some((daily, store.read(|database| database.dailies(player)).ok()?)));
        let goal = match (log.filter(|(daily, log)| log.0.contains_key(daily)), best) {
            (Some((daily, log)), _) => Some(GoalNews::Daily(daily, log)),
            (None, Ok(best)) if *rankable => medal_news(record, outcome, best.map(|best| best.outcome)),
            _ => None,
        };
        Self { breakdown: Some(Breakdown::of(record, record.first_person(), best_record.as_ref())), goal }
    }

    /// The plot, the splits and the lost time, to lie over a well of this size.
    pub fn why(&self, ui: &Ui, well: Vec2) -> Option<Element> {
        let breakdown = self.breakdown.as_ref().filter(|_| well.cmpge(LEAST_WELL).all())?;
        let (splits, losses) = (splits::splits_down(ui, breakdown), splits::losses(ui, breakdown));
        let width = (well.x - 20.0).min(WIDEST);
        let plot = (splits.is_some() || losses.is_some())
            .then(|| splits::plot(ui, breakdown, Vec2::new(width - 2.0 * PADDING, (well.y - 330.0).min(140.0))))?;
        // Blocks would show through a panel.
        let why = column(12.0)
            .ground(ui.look.panel.with_alpha(1.0), ui.look.corner_radius)
            .width(width)
            .padding(PADDING, PADDING)
            .with(Entrance::RISE.after(WHY_AT));
        Some(
            column(0.0)
                .covering()
                .padding(0.0, 10.0)
                .align(AlignItems::Center)
                .child(why.child(plot).children(splits).children(losses)),
        )
    }

    /// A line or two on the medal, the daily game or the rating.
    pub fn goal(&self, ui: &Ui) -> Option<Element> {
        let news = match self.goal.as_ref()? {
            &GoalNews::Medals { earned: Some(earned), ref medals, ref best } => {
                let words = ui.locale.with("medal-earned", [("medal", medal::medal_name(ui, earned).into())]);
                let won = row(8.0).with(Entrance::STAMP.after(GOAL_AT)).children([
                    medal::picture(ui, earned, true, 40.0),
                    text(words, TextStyle::STRONG.coloured(medal::colour_of(earned))),
                ]);
                column(2.0)
                    .child(won)
                    .children(medals.next(best.as_ref()).map(|_| medal::next_medal(ui, medals, best.as_ref())))
            }
            GoalNews::Medals { medals, best, .. } => medal::next_medal(ui, medals, best.as_ref()),
            GoalNews::Daily(today, log) => {
                let words =
                    [label(daily::title(ui, *today)), text(daily::streak_in_words(ui, log, *today), TextStyle::STRONG)];
                row(10.0).children([daily::day(ui, *today, true), column(0.0).children(words)])
            }
            GoalNews::Ladder { ladder, has_moved, beaten } => {
                let (change, colour) =
                    lead_in_words(Lead::Points(if *has_moved { ladder.last_change().into() } else { 0 }), 0);
                let rating = ui.locale.with("ladder-rating", [("rating", ladder.rating().into())]);
                let rating = row(8.0)
                    .children([text(rating, TextStyle::STRONG), text(change, TextStyle::STRONG.coloured(colour))]);
                let beaten =
                    beaten.map(|level| ui.locale.with("ladder-has-beaten", [("name", bot_name(ui, level).into())]));
                column(0.0)
                    .child(rating)
                    .children(beaten.map(|words| text(words, TextStyle::LABEL.coloured(colours::GOLD))))
            }
        };
        Some(column(0.0).style(|node| node.margin.top = px(6)).with(Entrance::RISE.after(GOAL_AT)).child(news))
    }

    /// Copies a daily game's result, or goes on to the next bot of the ladder.
    pub fn shortcuts(&self, ui: &Ui, note: CopyNote) -> Vec<Shortcut> {
        match &self.goal {
            Some(GoalNews::Daily(today, log)) => daily::copy(ui, log, *today)
                .into_iter()
                .flat_map(|copy| {
                    [Shortcut::new(Nav::Extra, note.words(ui), copy.clone()), Shortcut::unlisted(Nav::Copy, copy)]
                })
                .collect(),
            Some(GoalNews::Ladder { ladder, beaten: Some(beaten), .. }) if ladder.next() > *beaten => {
                let words = ui.locale.with("today-ladder", [("name", bot_name(ui, ladder.next()).into())]);
                vec![Shortcut::new(Nav::Extra, words, super::ladder::challenge(ladder.next()))]
            }
            _ => Vec::new(),
        }
    }
}

fn medal_news(record: &Record, outcome: &Outcome, before: Option<Outcome>) -> Option<GoalNews> {
    let (medals, measure) = (Medals::of(&record.mode, record.rules())?, record.rules().ranked_by);
    let earned = medals.earned(Some(outcome)).filter(|&medal| Some(medal) > medals.earned(before.as_ref()));
    let best = before.into_iter().chain([*outcome]).min_by_key(|outcome| outcome.standing(measure));
    Some(GoalNews::Medals { medals, best, earned })
}

fn ladder_news(
    store: &Store,
    NewGame { player, record, .. }: &NewGame,
    ended: &Scope,
) -> Result<Option<GoalNews>, StoreError> {
    let Some(level) = RatedRound::opponent(record) else { return Ok(None) };
    // A round counts for the rating once its figures have been counted.
    while count_figures(store, ended, Instant::now())? {}
    let (ladder, duel) =
        (store.read(|database| database.ladder(player))?, GameFigures::of(record, record.first_person()).duel);
    let beaten = duel.is_some_and(|duel| duel.result == DuelResult::WonMatch).then_some(level);
    Ok(Some(GoalNews::Ladder { ladder: ladder.into(), has_moved: duel.is_some(), beaten }))
}
