//! What a board knows of its rivals: which still stand, which it attacks next, and whether it has outlasted them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Board, BoardOf, GameEventKind, Phase, Running, Tally, cells::PieceCells, events::GameEvents};
use crate::rules::{BoardIndex, End, RivalLink, RoundSide};

/// What a board knows of its rivals. Each keeps its own list, so that one which runs behind the others aims as it did
/// when it was played.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rivals {
    /// The rivals that have not lost, with the target first and the others in the order of their turns.
    standing: Vec<BoardIndex>,
    /// The player has picked the target, so it stays until it loses.
    is_chosen: bool,
    /// The rivals that have lost in this tick. They leave `standing` at its end.
    losing: Vec<BoardIndex>,
    /// The best result of the rivals that have ended, in a scored race.
    best_result: Option<u64>,
    /// A rival has reached the goal first.
    is_outrun: bool,
    pub(super) link: RivalLink,
}

impl Rivals {
    /// The rivals as a round begins. `sides` has the side of each board, and team-mates are not rivals. A board's
    /// first target is the next rival, so that no board is everyone's.
    pub(super) fn new(own: BoardIndex, sides: &[RoundSide], link: RivalLink) -> Self {
        let others = (1..sides.len()).map(|step| BoardIndex((own.0 + step) % sides.len()));
        Self { standing: others.filter(|other| sides[other.0] != sides[own.0]).collect(), link, ..default() }
    }

    /// The board that gets the next attack.
    pub fn target(&self) -> Option<BoardIndex> {
        self.standing.first().copied()
    }

    /// Gives the target of an attack, and passes the turn on.
    pub(super) fn take_target(&mut self) -> Option<BoardIndex> {
        let target = self.target()?;
        self.standing.rotate_left(usize::from(!self.is_chosen));
        Some(target)
    }

    pub(super) fn choose_next(&mut self) {
        if self.standing.len() > 1 {
            self.standing.rotate_left(1);
            self.is_chosen = true;
        }
    }

    pub(super) fn note_loss(&mut self, rival: BoardIndex) {
        if self.standing.contains(&rival) && !self.losing.contains(&rival) {
            self.losing.push(rival);
        }
    }

    pub(super) fn note_result(&mut self, result: u64) {
        self.best_result = self.best_result.max(Some(result));
    }

    pub(super) fn note_outrun(&mut self) {
        self.is_outrun = true;
    }

    /// Whether the board has heard anything of its rivals that may end its game.
    pub(super) fn has_news(&self) -> bool {
        !self.losing.is_empty() || self.is_outrun || self.best_result.is_some()
    }

    /// Forgets the rivals that have lost in this tick, and says whether they were the last.
    fn drop_losers(&mut self) -> bool {
        let losing = std::mem::take(&mut self.losing);
        self.is_chosen &= self.target().is_some_and(|target| !losing.contains(&target));
        self.standing.retain(|rival| !losing.contains(rival));
        self.standing.is_empty()
    }
}

/// Ends the games that their rivals have decided. The boards of the last side standing have reached their goal, and
/// boards that lose in one tick have all lost. In a scored race every board plays to its own end, and the last side
/// stops once it leads.
pub(super) fn end_rounds(
    mut boards: Query<(Entity, &Board, &BoardOf, &BoardIndex, &Tally, &mut Rivals, &mut Phase), With<Running>>,
    mut cells: PieceCells,
    mut events: GameEvents,
) {
    // A board that has ended runs until the end of that tick, so these ended in this one.
    let ended = boards.iter().filter_map(|(_, board, round, &index, tally, _, phase)| {
        Some((round.0, index, RoundSide::of(index, board.team), phase.end()?, tally.result(board.rules.ranked_by)))
    });
    let ended: Vec<_> = ended.collect();
    for (entity, board, round, &own, tally, mut rivals, mut phase) in &mut boards {
        let is_scored = board.rules.is_scored_race();
        let is_direct = rivals.link == RivalLink::Direct;
        let is_heard_of = |of: Entity, rival| is_direct && of == round.0 && rival != own;
        for &(_, rival, side, end, result) in ended.iter().filter(|&&(of, rival, ..)| is_heard_of(of, rival)) {
            if is_scored && side != RoundSide::of(own, board.team) {
                rivals.note_result(result);
            }
            if end == End::Goal && !is_scored { rivals.note_outrun() } else { rivals.note_loss(rival) }
        }
        let mut has_won = !rivals.losing.is_empty() && rivals.drop_losers();
        if is_scored {
            let leads = rivals.best_result.is_some_and(|best| tally.result(board.rules.ranked_by) > best);
            has_won = rivals.standing.is_empty() && leads;
        }
        if phase.end().is_none() && (rivals.is_outrun || has_won) {
            let end = if rivals.is_outrun { End::Outrun } else { End::Goal };
            cells.despawn(entity);
            *phase = Phase::Over(end);
            events.report(entity, GameEventKind::Ended(end));
        }
    }
}
