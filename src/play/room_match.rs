//! The figures of a room's match, round by round, for its summary.

use crate::{
    online::{EndedRound, LiveRound, MemberId},
    record::RoundFigures,
    rules::BoardIndex,
};

/// The rounds of the latest match that have been heard whole, with no gap from its first.
#[derive(Default)]
pub struct RoomMatch(Vec<SummedRound>);

struct SummedRound {
    /// Its [`LiveRound::number`].
    number: u32,
    /// Who played each board.
    members: Vec<MemberId>,
    figures: RoundFigures,
}

impl RoomMatch {
    pub(super) fn add(&mut self, ended: &EndedRound, figures: Option<RoundFigures>) {
        if ended.round_of_match as usize != self.0.len() {
            self.0.clear();
        }
        if let Some(figures) = figures
            && ended.round_of_match as usize == self.0.len()
        {
            let winners = ended.end.map(|end| end.winners(&ended.record)).unwrap_or_default();
            let figures = RoundFigures { winners, ..figures };
            self.0.push(SummedRound { number: ended.number, members: ended.members.clone(), figures });
        }
    }

    /// Each round up to this one, by this one's boards: when a player leaves, the boards of the others move up. None
    /// for a latecomer, who has not heard them all.
    pub fn rounds_up_to(&self, live: &LiveRound) -> Option<Vec<RoundFigures>> {
        let by_present_boards = |round: &SummedRound| {
            let mut figures = RoundFigures { winners: Vec::new(), boards: Vec::new() };
            for (index, board) in live.boards.iter().enumerate() {
                let then = round.members.iter().position(|&member| member == board.member).map(BoardIndex);
                figures.boards.push(then.map(|then| round.figures.board(then)).unwrap_or_default());
                if then.is_some_and(|then| round.figures.winners.contains(&then)) {
                    figures.winners.push(BoardIndex(index));
                }
            }
            figures
        };
        (self.0.last()?.number == live.number).then(|| self.0.iter().map(by_present_boards).collect())
    }
}
