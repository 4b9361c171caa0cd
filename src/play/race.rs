//! Sets a game against its player's best: the lead on it, and its replay on a second board.

use bevy::prelude::*;

use super::{Automatic, CurrentRound, Game, RoundClock, RoundSystems, Silent};
use crate::{
    app::{frame::FrameSystems, tasks::BackgroundTask},
    game::{self, Boards, Clock, Phase, Running, Tally},
    progress::{Course, Lead, RunningTotals, Timeline},
    record::{Record, Simulation},
    rules::{BoardIndex, Measure, Section, Ticks},
    store::{
        NewGame, Store,
        settings::{Figure, Settings},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(load_own_best)
        .add_observer(load_best_sections)
        .add_systems(Update, run_pacer.in_set(RoundSystems::Drive))
        .add_systems(Update, measure_lead.in_set(FrameSystems::Receive));
}

/// On a board whose lead on its player's best is shown.
#[derive(Component)]
pub struct Race {
    course: Course,
    best: Timeline,
    /// How far the board had come when it was last looked at.
    distance: u64,
    /// It is not known in a game that has been continued, until the next clear.
    last_clear: Option<Ticks>,
    pub lead: Option<Lead>,
}

/// On the round that replays a player's best beside their game. It runs in the game's ticks, and goes with the game.
#[derive(Component)]
#[relationship(relationship_target = Pacer)]
pub struct PacerOf(Entity);

#[derive(Component, Deref)]
#[relationship_target(relationship = PacerOf, linked_spawn)]
pub struct Pacer(Entity);

/// On a board that is graded: the sections of its player's best game.
#[derive(Component)]
pub struct BestSections(pub Vec<Section>);

fn own_best(store: &Store, NewGame { player, record, .. }: &NewGame) -> Option<Record> {
    let best = store.read(|database| {
        let best = database.own_best(player, &record.mode, record.rules(), None)?;
        best.map(|best| database.record(best.id)).transpose()
    });
    best.ok().flatten()
}

fn load_best_sections(added: On<Add, Game>, games: Query<&Game>, store: Res<Store>, mut commands: Commands) {
    let is_graded = |game: &&Game| game.stored.record.rules().ranked_by == Measure::Grade && !game.is_versus();
    let Some(game) = games.get(added.entity).ok().filter(is_graded) else { return };
    let (round, store, stored) = (added.entity, store.clone(), game.stored.clone());
    let load = move || {
        let best = own_best(&store, &stored).map(|best| Simulation::played(&best).board_snapshot(BoardIndex::FIRST));
        (
            round,
            BestSections(best.and_then(|best| best.state.grading).map(|grading| grading.sections).unwrap_or_default()),
        )
    };
    let keep = |In((round, best)): In<(Entity, BestSections)>, rounds: Query<&Boards>, mut commands: Commands| {
        if let Ok(boards) = rounds.get(round) {
            commands.entity(boards[0]).try_insert(best);
        }
    };
    commands.spawn(BackgroundTask::new(load, keep).on_io_pool());
}

fn load_own_best(
    added: On<Add, Game>,
    games: Query<&Game>,
    (store, settings): (Res<Store>, Res<Settings>),
    mut commands: Commands,
) {
    let Ok(game) = games.get(added.entity) else { return };
    let (round, store, stored) = (added.entity, store.clone(), game.stored.clone());
    let (mode, rules) = (&game.stored.record.mode, game.stored.record.rules());
    let (wants_lead, wants_pacer) =
        (settings.figures(mode, rules).contains(&Figure::Lead), settings.play.races_in(mode));
    if game.is_versus() || !Course::of(rules).is_race() || !(wants_lead || wants_pacer) {
        return;
    }
    let load = move || {
        let best = own_best(&store, &stored);
        let timeline = best.as_ref().filter(|_| wants_lead).map(|record| Timeline::of(record, BoardIndex::FIRST));
        (round, timeline, best.filter(|_| wants_pacer))
    };
    commands.spawn(BackgroundTask::new(load, begin_race).on_io_pool());
}

fn begin_race(
    In((round, timeline, record)): In<(Entity, Option<Timeline>, Option<Record>)>,
    games: Query<(&Game, &Boards, &RoundClock)>,
    tallies: Query<&Tally>,
    mut commands: Commands,
) {
    let Ok((game, boards, clock)) = games.get(round) else { return };
    if let (Some(best), Ok(tally)) = (timeline, tallies.get(boards[0])) {
        let course = Course::of(game.stored.record.rules());
        let distance = course.distance(RunningTotals::of(tally, clock.now));
        let last_clear = (distance == 0).then_some(0);
        commands.entity(boards[0]).try_insert(Race { course, best, distance, last_clear, lead: None });
    }
    if let Some(record) = record {
        commands.queue(OpenPacer { record, game: round, now: clock.now });
    }
}

/// The command that spawns a record's round as it stood at the game's tick.
struct OpenPacer {
    record: Record,
    game: Entity,
    now: Ticks,
}

impl Command for OpenPacer {
    type Out = ();

    fn apply(self, world: &mut World) {
        if world.get_entity(self.game).is_err() {
            return;
        }
        let (round, mut simulation) = (self.record.spawn(world), Simulation::new(&self.record));
        simulation.run_to(self.now);
        simulation.snapshot().restore(world, round);
        for (_, board) in game::boards(world, round) {
            world.entity_mut(board).insert(Automatic);
        }
        world.entity_mut(round).insert((Silent, PacerOf(self.game)));
    }
}

/// A pause stops every board, the pacer's among them.
fn run_pacer(
    pacer: Single<&Pacer, With<CurrentRound>>,
    rounds: Query<&Boards>,
    stopped: Query<&Phase, Without<Running>>,
    mut commands: Commands,
) {
    let boards = rounds.get(pacer.0).into_iter().flat_map(|boards| boards.iter());
    if stopped.iter_many(boards).any(|phase| phase.end().is_none()) {
        commands.entity(pacer.0).queue(game::run_round(true));
    }
}

fn measure_lead(mut boards: Query<(&mut Race, &Tally, &Clock)>) {
    for (mut race, tally, &Clock(now)) in &mut boards {
        let distance = race.course.distance(RunningTotals::of(tally, now));
        if std::mem::replace(&mut race.distance, distance) != distance {
            race.last_clear = Some(now);
        }
        race.lead = race.course.lead(&race.best, tally, now, race.last_clear);
    }
}
