//! The offer to move the help dial after a one-sided match.

use crate::{
    record::{BoardFigures, Driver, Record, RoundFigures},
    rules::{BoardIndex, Help},
};

/// A step of some people's dials that would make the rematch closer.
#[derive(Debug, PartialEq)]
pub struct HelpOffer {
    /// Whether the losers get more help. Otherwise the winners get less.
    pub is_more: bool,
    pub changes: Vec<(BoardIndex, Help)>,
}

impl HelpOffer {
    /// The offer after a match whose rounds were these. Help that the winners have is taken back before the losers get
    /// any. None if the match was close, or no person's dial can be moved.
    pub fn after(record: &Record, rounds: &[RoundFigures]) -> Option<Self> {
        let winners = &rounds.last()?.winners;
        if !Help::acts_in(record.rules()) || winners.is_empty() {
            return None;
        }
        let first_to = record.versus?.first_to.get();
        let lines = |board: BoardIndex| BoardFigures::total(rounds, board).lines;
        let is_outclassed = |&board: &BoardIndex| {
            let earlier_wins = record.boards[board.0].wins;
            // One round says little by its result, so the lines must tell too.
            let has_far_fewer_lines = winners.iter().any(|&winner| lines(winner) > 2 * lines(board));
            !winners.contains(&board) && if first_to == 1 { has_far_fewer_lines } else { 3 * earlier_wins < first_to }
        };
        let boards = (0..record.boards.len()).map(BoardIndex);
        let outclassed: Vec<BoardIndex> = boards.filter(is_outclassed).collect();
        let stepped = |boards: &[BoardIndex], by: isize| {
            let step = |&board: &BoardIndex| {
                let own = &record.boards[board.0];
                let help = Help::of_step(own.start.help.step().saturating_add_signed(by));
                (own.driver == Driver::Person && help != own.start.help).then_some((board, help))
            };
            boards.iter().filter_map(step).collect::<Vec<_>>()
        };
        let is_sweep = outclassed.len() + winners.len() == record.boards.len();
        let less = Self { is_more: false, changes: if is_sweep { stepped(winners, -1) } else { Vec::new() } };
        let more = Self { is_more: true, changes: stepped(&outclassed, 1) };
        [less, more].into_iter().find(|offer| !offer.changes.is_empty())
    }
}
