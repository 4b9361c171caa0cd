//! Finds what went well in a game.

use super::turn::{PlayedGame, Turn};

/// Shorter runs than these come by chance.
const LEAST_CLEARS_IN_A_ROW: u32 = 3;
const LEAST_TIDY_PIECES: u32 = 5;
const LEAST_MINUTES: u32 = 2;

/// Something that went well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    Won,
    /// The game was played to its goal.
    Finished,
    /// The lines of the whole game.
    Lines(u32),
    /// The most lines that one piece cleared.
    AtOnce(u32),
    /// The stack was in the top quarter of the field, and clears brought it down to half.
    Recovered,
    /// This many pieces in a row cleared a line.
    ClearsInARow(u32),
    /// This many pieces in a row left no gap.
    TidyPieces(u32),
    /// The whole minutes that the game lasted.
    Minutes(u32),
    /// The pieces of a game of which nothing else can be said.
    Pieces(u32),
}

/// All that went well, the best first.
pub(super) fn of(game: &PlayedGame) -> Vec<Praise> {
    if game.turns.is_empty() {
        return Vec::new();
    }
    let at_once = game.turns.iter().map(|turn| turn.lock.clear.lines).max().unwrap_or(0);
    let clears = longest_run(&game.turns, |turn| turn.lock.clear.lines > 0);
    let tidy = longest_run(&game.turns, |turn| turn.played.as_ref().is_some_and(|played| played.gaps.is_empty()));
    let minutes = game.time / 60_000;
    let earned = [
        (game.has_won, Praise::Won),
        (game.has_reached_goal, Praise::Finished),
        (game.tally.lines > at_once || at_once == 1, Praise::Lines(game.tally.lines)),
        (at_once > 1, Praise::AtOnce(at_once)),
        (has_recovered(game), Praise::Recovered),
        (clears >= LEAST_CLEARS_IN_A_ROW, Praise::ClearsInARow(clears)),
        (tidy >= LEAST_TIDY_PIECES, Praise::TidyPieces(tidy)),
        (minutes >= LEAST_MINUTES, Praise::Minutes(minutes)),
    ];
    let mut praise: Vec<Praise> =
        earned.into_iter().filter_map(|(is_true, praise)| is_true.then_some(praise)).collect();
    if praise.is_empty() {
        praise.push(Praise::Pieces(game.turns.len() as u32));
    }
    praise
}

fn longest_run(turns: &[Turn], belongs: impl Fn(&Turn) -> bool) -> u32 {
    turns.split(|turn| !belongs(turn)).map(|run| run.len() as u32).max().unwrap_or(0)
}

fn has_recovered(game: &PlayedGame) -> bool {
    let height = game.rules.height();
    let mut was_high = false;
    for pair in game.turns.windows(2) {
        was_high |= 4 * pair[0].blocks.stack_height() > 3 * height;
        // A stack that an item or a fresh field has lowered is not the player's doing.
        if 2 * pair[1].blocks.stack_height() <= height {
            if was_high && pair[0].lock.clear.lines > 0 {
                return true;
            }
            was_high = false;
        }
    }
    false
}
