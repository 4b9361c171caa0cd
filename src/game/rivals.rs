//! What a board knows of its rivals: which still stand, which it attacks next, and whether it has outlasted them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Board, BoardOf, GameEventKind, Phase, Running, Tally, cells::PieceCells, events::Reporter};
use crate::rules::{BoardIndex, End, RivalLink};

/// Each board keeps its own list, so that one which runs behind the others aims as it did when it was played.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rivals {
    /// The rivals that have not lost, with the target first and the others in the order of their turns.
    standing: Vec<BoardIndex>,
    /// The player has picked the target, so it stays until it loses.
    is_chosen: bool,
    /// The rivals that have lost in this tick. They leave `standing` at its end.
    losing: Vec<BoardIndex>,
}

impl Rivals {
    /// A board's first target is the next board, so that no board is everyone's.
    pub(super) fn new(own: BoardIndex, boards: usize) -> Self {
        Self { standing: (1..boards).map(|step| BoardIndex((own.0 + step) % boards)).collect(), ..default() }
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

    /// Forgets the rivals that have lost in this tick, and says whether they were the last.
    fn drop_losers(&mut self) -> bool {
        let losing = std::mem::take(&mut self.losing);
        self.is_chosen &= self.target().is_some_and(|target| !losing.contains(&target));
        self.standing.retain(|rival| !losing.contains(rival));
        self.standing.is_empty()
    }
}

/// The last board standing has reached its goal. Boards that lose in one tick have all lost. In a scored race every
/// board plays to its own end, and the last one stops once it leads.
pub(super) fn end_rounds(
    mut boards: Query<(Entity, &Board, &BoardOf, &BoardIndex, &mut Rivals, &mut Phase), With<Running>>,
    tallies: Query<(Entity, &BoardOf, &Tally)>,
    mut cells: PieceCells,
    mut reporter: Reporter,
) {
    // A board that has ended runs until the end of that tick, so these ended in this one.
    let ended: Vec<_> =
        boards.iter().filter_map(|(_, _, round, &index, _, phase)| Some((round.0, index, phase.end()?))).collect();
    for (entity, board, round, _, mut rivals, mut phase) in &mut boards {
        let (is_scored, mut is_outrun) = (board.rules.is_scored_race(), false);
        for &(_, rival, end) in ended.iter().filter(|(of, ..)| *of == round.0 && board.rival_link == RivalLink::Direct)
        {
            if end == End::Goal && !is_scored { is_outrun = true } else { rivals.note_loss(rival) }
        }
        let mut has_won = !rivals.losing.is_empty() && rivals.drop_losers();
        if is_scored {
            let best_of = |own: bool| {
                let chosen = tallies.iter().filter(|&(other, of, _)| of.0 == round.0 && (other == entity) == own);
                chosen.map(|(.., tally)| tally.result(board.rules.ranked_by)).max()
            };
            has_won = rivals.standing.is_empty() && best_of(false).is_some_and(|best| best_of(true) > Some(best));
        }
        if phase.end().is_none() && (is_outrun || has_won) {
            let end = if is_outrun { End::Outrun } else { End::Goal };
            cells.despawn(entity);
            *phase = Phase::Over(end);
            reporter.tell(entity, GameEventKind::Ended(end));
        }
    }
}
