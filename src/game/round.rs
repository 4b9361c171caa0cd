//! A round: the entity that one to eight boards belong to, and how they stand against each other.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use bevy::prelude::*;

use super::{Board, Clock, Phase, Rivals, Running, Start, Tally, board::spawn_board};
use crate::rules::{BoardIndex, End, RoundSide, Ticks, Timed};

/// Marks a round. Solo play is a round of one board.
#[derive(Component)]
pub struct Round;

/// The round that a board belongs to.
#[derive(Component)]
#[relationship(relationship_target = Boards)]
pub struct BoardOf(pub Entity);

/// A round's boards, in the order of their [`BoardIndex`].
#[derive(Component, Default)]
#[relationship_target(relationship = BoardOf, linked_spawn)]
pub struct Boards(Vec<Entity>);

impl std::ops::Deref for Boards {
    type Target = [Entity];

    fn deref(&self) -> &[Entity] {
        &self.0
    }
}

/// Spawns a round whose boards show their starting blocks and previews, and wait for [`begin`](super::begin).
pub fn spawn_round(world: &mut World, boards: impl IntoIterator<Item = (Arc<Start>, Vec<Timed>)>) -> Entity {
    let boards: Vec<_> = boards.into_iter().collect();
    let round = world.spawn(Round).id();
    let sides: Vec<_> =
        boards.iter().zip(0..).map(|((start, _), index)| RoundSide::of(BoardIndex(index), start.team)).collect();
    for ((start, inputs), index) in boards.into_iter().zip((0..).map(BoardIndex)) {
        spawn_board(world, (BoardOf(round), index), Rivals::new(index, &sides, start.rival_link), start, inputs);
    }
    round
}

/// A round's boards. The list is a copy, so that the caller can change the world as it goes through them.
pub fn boards(world: &World, round: Entity) -> impl Iterator<Item = (BoardIndex, Entity)> + use<> {
    (0..).map(BoardIndex).zip(boards_of(world, round).to_vec())
}

fn boards_of(world: &World, round: Entity) -> &[Entity] {
    world.get::<Boards>(round).map_or(&[], |boards| &boards.0)
}

/// Starts or stops a round's boards together. A board that has ended stays stopped.
pub fn set_running(world: &mut World, round: Entity, is_running: bool) {
    for (_, board) in boards(world, round) {
        if is_running && end_of(world, board).is_none() {
            world.entity_mut(board).insert(Running);
        } else {
            world.entity_mut(board).remove::<Running>();
        }
    }
}

fn end_of(world: &World, board: Entity) -> Option<End> {
    world.get::<Phase>(board)?.end()
}

fn clock_of(world: &World, board: Entity) -> Ticks {
    world.get::<Clock>(board).map_or(0, |clock| clock.0)
}

/// The furthest clock of a round. A board that has ended stops its own.
pub fn now(world: &World, round: Entity) -> Ticks {
    boards_of(world, round).iter().map(|&board| clock_of(world, board)).max().unwrap_or(0)
}

/// Whether every board of a round has ended its game.
pub fn has_ended(world: &World, round: Entity) -> bool {
    boards_of(world, round).iter().all(|&board| end_of(world, board).is_some())
}

/// How a board's game came out. The greater is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Finish {
    LostAt(Ticks),
    Outrun,
    GoalAt(Reverse<Ticks>),
    /// The result of a scored race.
    Scored(u64),
}

/// The worst and the best that a board can still come to. They are the same once it has ended.
fn possible_finishes(world: &World, board: Entity) -> (Finish, Finish) {
    if let (Some(start), Some(tally)) = (world.get::<Board>(board), world.get::<Tally>(board))
        && start.rules.is_scored_race()
    {
        let so_far = tally.result(start.rules.ranked_by);
        return (Finish::Scored(so_far), Finish::Scored(end_of(world, board).map_or(u64::MAX, |_| so_far)));
    }
    let clock = clock_of(world, board);
    let finish = match end_of(world, board) {
        None => return (Finish::LostAt(clock + 1), Finish::GoalAt(Reverse(clock + 1))),
        Some(End::Goal) => Finish::GoalAt(Reverse(clock)),
        Some(End::Outrun) => Finish::Outrun,
        Some(_) => Finish::LostAt(clock),
    };
    (finish, finish)
}

fn side_of(world: &World, board: Entity) -> Option<RoundSide> {
    Some(RoundSide::of(*world.get::<BoardIndex>(board)?, world.get::<Board>(board)?.team))
}

/// A board's place in its round, from 1, once nothing that is still to be played can change it. A team has one place,
/// which its best board earns. Places go by the boards' own clocks, however far behind one runs. Sides that tie share
/// the lower place, so only a side that has won alone is 1.
pub fn place(world: &World, board: Entity) -> Option<u32> {
    let mut finishes = BTreeMap::new();
    for &other in boards_of(world, world.get::<BoardOf>(board)?.0) {
        let (worst, best) = possible_finishes(world, other);
        let side = finishes.entry(side_of(world, other)?).or_insert((worst, best));
        *side = (side.0.max(worst), side.1.max(best));
    }
    let (worst, best) = finishes.remove(&side_of(world, board)?)?;
    let is_not_behind = |rival: (Finish, Finish)| match rival {
        (_, rival_best) if rival_best < worst => Some(0),
        (rival_worst, _) if rival_worst >= best => Some(1),
        _ => None,
    };
    Some(1 + finishes.into_values().map(is_not_behind).sum::<Option<u32>>()?)
}

/// The boards that have won a round: one, or all of a team, with those of it that were knocked out. A board that plays
/// alone wins by reaching its goal.
pub fn winners(world: &World, round: Entity) -> Vec<BoardIndex> {
    let is_alone = boards_of(world, round).len() == 1;
    let has_won =
        |board| if is_alone { end_of(world, board) == Some(End::Goal) } else { place(world, board) == Some(1) };
    boards(world, round).filter(|&(_, board)| has_won(board)).map(|(index, _)| index).collect()
}

/// The board that has won a round with no teams, if one has.
pub fn winner(world: &World, round: Entity) -> Option<BoardIndex> {
    let is_on_a_team = |&board: &Entity| matches!(side_of(world, board), Some(RoundSide::Team(_)));
    if boards_of(world, round).iter().any(is_on_a_team) { None } else { winners(world, round).first().copied() }
}
