//! Reads a position off a board, so that the bot and the coach are told the same of it.

use super::{Holding, Kind, Kinds, LockRules, Moveset, Playfield, Position, Stack};
use crate::{
    game::{Clock, Dealer, Hold, Incoming, Snapshot, Start, Tally},
    rules::{Bitboard, Handling, Letter, OpenerPhase, SpawnPlace},
};

/// The components of a board that a position is made from.
pub struct BoardParts<'a> {
    pub start: &'a Start,
    pub clock: &'a Clock,
    pub blocks: &'a Bitboard,
    pub handling: &'a Handling,
    pub dealer: &'a Dealer,
    pub hold: &'a Hold,
    pub tally: &'a Tally,
    pub incoming: &'a Incoming,
}

impl Position {
    /// What the player of a board sees while this piece falls. It is true of the modes that have a [`Moveset`].
    pub fn of_board(board: &BoardParts, falling: Letter) -> Self {
        let rules = &board.start.rules;
        let playfield = Playfield {
            stack: Stack::of(board.blocks),
            chain: board.tally.chain,
            waiting: board.incoming.rows(),
            garbage_rows: board.blocks.garbage_rows().iter().next_back().map_or(0, |top| top as u32 + 1),
            opener: OpenerPhase::after(rules.attack.opener_pieces.get(), board.tally.pieces, board.tally.sent),
            is_clutch: board.lifts_new_piece(),
            ..Playfield::default()
        };
        let previews = board.dealer.previews().map(|dealt| dealt.letter);
        Self {
            playfield,
            queue: std::iter::once(falling).chain(previews).map_while(Kind::of).collect(),
            hold: board.hold.piece.and_then(Kind::of),
            holding: board.holding(),
            bag: board.bag(),
            moveset: Moveset::of(rules, board.handling).unwrap_or_default(),
            rules: LockRules::at(rules, board.clock.0),
        }
    }

    /// [`Self::of_board`] for a board that has been copied.
    pub fn of_snapshot(start: &Start, snapshot: &Snapshot, falling: Letter) -> Self {
        let mut blocks = Bitboard::new(start.rules.width(), start.rules.height());
        for &(pos, letter) in &snapshot.blocks {
            blocks.fill(pos, letter == Letter::GARBAGE);
        }
        let state = &snapshot.state;
        let board = BoardParts {
            start,
            clock: &state.clock,
            blocks: &blocks,
            handling: &state.handling,
            dealer: &state.dealer,
            hold: &state.hold,
            tally: &state.tally,
            incoming: &state.incoming,
        };
        Self::of_board(&board, falling)
    }
}

impl BoardParts<'_> {
    pub fn holding(&self) -> Holding {
        match (self.start.rules.moves.hold, self.hold.used) {
            (false, _) => Holding::Never,
            (true, true) => Holding::Used,
            (true, false) => Holding::Allowed,
        }
    }

    /// Whether a piece that has no room in the usual place appears above it.
    fn lifts_new_piece(&self) -> bool {
        let pieces = &self.start.rules.pieces;
        matches!(pieces.spawn, SpawnPlace::AboveStack | SpawnPlace::Higher)
            || (pieces.clutch && self.tally.chain.clears > 0)
    }

    /// What is left of the bag after the previews. An imported game lists its pieces, and its player counted them.
    fn bag(&self) -> Kinds {
        const BAG: usize = Kind::ALL.len();
        let kinds = |letters: &[Letter]| letters.iter().copied().filter_map(Kind::of).collect::<Kinds>();
        let Some(seen) = self.dealer.seen_of_queue(self.start) else { return kinds(&self.dealer.bag()) };
        let bag_start = seen.len() - seen.len() % BAG;
        let recent = &seen[bag_start.saturating_sub(2 * BAG)..];
        let comes_in_bags = recent.chunks(BAG).all(|bag| kinds(bag).count() == bag.len());
        let is_listed = seen.len().next_multiple_of(BAG) <= self.start.queue.len();
        let drawn = kinds(&seen[bag_start..]);
        if !comes_in_bags || !is_listed || drawn.count() == 0 {
            return Kinds::default();
        }
        Kind::ALL.into_iter().filter(|&kind| !drawn.contains(kind)).collect()
    }
}
