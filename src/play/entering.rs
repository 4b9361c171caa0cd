//! Puts a game in the window, new or saved, and takes it away again.

use bevy::prelude::*;

use super::{Automatic, Countdown, Plan, Session, Sitting, Stage, saving, stage};
use crate::{
    controls::Seating,
    game::{self, RoundSnapshot},
    record::{Driver, Record},
    store::{Job, NewGame, SaveLock, SavedGame, Store, settings::Settings},
};

pub fn start(world: &mut World, plan: Plan) {
    leave(world);
    Sitting::pass_reminder(world);
    enter_afresh(world, plan);
    stage::count_down(world, Countdown::NewGame);
}

pub(super) fn enter_afresh(world: &mut World, mut plan: Plan) {
    plan.seat_people(world);
    let settings = world.resource::<Settings>();
    let game = NewGame {
        player: settings.player.clone(),
        record: plan.next_record(settings, world.resource()),
        rankable: plan.rankable,
    };
    let snapshot = plan.snapshot.clone();
    enter(world, game, snapshot.as_ref(), plan);
}

/// Opens a saved game, paused, as its player.
pub fn resume(world: &mut World, SavedGame { game, snapshot }: SavedGame, lock: SaveLock) {
    leave(world);
    Sitting::pass_reminder(world);
    if world.resource::<Settings>().player != game.player {
        world.resource_mut::<Settings>().player = game.player.clone();
    }
    world.resource::<Store>().send(Job::Open(game.clone().into(), Some(lock)));
    let mut plan = Plan::again(&game);
    plan.seat_people(world);
    enter(world, game, Some(&snapshot), plan);
    let mut session = world.resource_mut::<Session>();
    (session.saved, session.is_stored) = (saving::Saved::up_to(&snapshot), true);
}

/// Saves the game, if there is one, and takes its boards away.
pub fn leave(world: &mut World) {
    let Some(session) = world.get_resource::<Session>() else { return };
    if !session.stage.is_over() {
        saving::put_away(world, Job::Close);
    } else if session.standing(world).is_some_and(|standing| standing.winner().is_none()) {
        keep_match(world);
    }
    clear_away(world);
}

/// A match that is left between rounds waits as its next round.
fn keep_match(world: &mut World) {
    let Some(plan) = clear_away(world) else { return };
    enter_afresh(world, plan);
    for (_, board) in game::boards(world, world.resource::<Session>().round) {
        game::begin(world, board, &default());
    }
    saving::open(world);
    saving::save(world, saving::Moment::InPlay);
    world.resource::<Store>().send(Job::Close);
    world.resource_mut::<Messages<game::AudioEvent>>().clear();
}

/// Gives the plan of the game that would come next.
pub(super) fn clear_away(world: &mut World) -> Option<Plan> {
    let session = world.remove_resource::<Session>()?;
    let winner = session.winner(world);
    world.despawn(session.round);
    world.insert_resource(Seating::default());
    Some(session.plan.after_round(winner))
}

fn enter(world: &mut World, mut game: NewGame, snapshot: Option<&RoundSnapshot>, plan: Plan) {
    let round = game.record.spawn(world);
    let board = first_board(world, round);
    game.record.take_inputs();
    if let Some(snapshot) = snapshot {
        snapshot.restore(world, round);
    }
    mark_bots(world, round, &game.record);
    let (mode, rules) = (&game.record.mode, game.record.rules());
    let leaders = world.resource::<Store>().read(|database| database.leaders(mode, rules, None, 1));
    let to_beat = leaders.unwrap_or_default().first().map(|entry| entry.outcome);
    world.resource_mut::<Sitting>().games += 1;
    let (clock, saved, history) = default();
    world.insert_resource(Session {
        round,
        board,
        game,
        stage: Stage::Paused,
        to_beat,
        forfeit: None,
        plan,
        clock,
        is_fresh: false,
        saved,
        history,
        is_stored: false,
    });
}

pub(super) fn first_board(world: &World, round: Entity) -> Entity {
    game::boards(world, round).next().map_or(Entity::PLACEHOLDER, |(_, board)| board)
}

pub(super) fn mark_bots(world: &mut World, round: Entity, record: &Record) {
    for (seat, board) in game::boards(world, round) {
        if record.boards[seat.0].driver != Driver::Person {
            world.entity_mut(board).insert(Automatic);
        }
    }
}
