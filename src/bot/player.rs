//! Plays a board of the running game: looks at it, asks the bot's mind, and hands the answer to the fingers.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    Forfeit, Holding, Kind, Level, LevelNumber, Moveset, Position, Stack,
    fingers::{Fingers, Sight},
    mind::Mind,
};
use crate::{
    game::{ActionQueue, Board, Clock, Dealer, Hold, Incoming, InputState, Phase, Running, Tally},
    rules::{Bitboard, Handling, Input, Ticks, Timed},
};

/// How often a bot that is thinking looks for the answer.
const ANSWER_POLL: Ticks = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Strength {
    Level(LevelNumber),
    /// Starts a protocol bot, which plays at the pace of the highest level.
    Command(String),
}

/// Put on a board, for [`drive_bots`]. Dropping it ends its search, and its process if it has one.
#[derive(Component)]
pub struct BotPlayer {
    mind: Mind,
    ticks_a_piece: Ticks,
    turn: Option<PieceTurn>,
    forfeit: Option<Forfeit>,
    wake_in: Option<Ticks>,
}

/// The time from one lock to the next.
struct PieceTurn {
    /// The pieces locked before it, and the field.
    began_with: (u32, Stack),
    began_at: Ticks,
    /// None until the answer has come.
    fingers: Option<Fingers>,
}

impl BotPlayer {
    pub fn new(strength: &Strength, seed: u64) -> Self {
        let (mind, level) = match strength {
            &Strength::Level(number) => (Mind::built_in(Level::numbered(number), seed), number),
            Strength::Command(command) => (Mind::program(command.clone()), LevelNumber::clamped(10)),
        };
        Self { mind, ticks_a_piece: Level::numbered(level).ticks_a_piece(), turn: None, forfeit: None, wake_in: None }
    }

    /// Stops thinking until its board is next driven.
    pub fn rest(&mut self) {
        self.mind.consider(None);
        self.turn.take_if(|turn| turn.fingers.is_none());
        self.wake_in = None;
    }

    /// Why the bot has given the game up, if it has.
    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.forfeit.as_ref()
    }

    /// The ticks from the last [`drive_bots`] until the bot next needs a frame.
    pub fn wake_in(&self) -> Option<Ticks> {
        self.wake_in
    }

    /// Whether it waits for an answer.
    #[cfg(feature = "internals")]
    pub fn is_thinking(&self) -> bool {
        self.forfeit.is_none() && self.turn.as_ref().is_some_and(|turn| turn.fingers.is_none())
    }

    /// Queues the presses that are due, and gives the ticks until there is more to do.
    fn play(&mut self, seen: &SeenItem, queue: &mut Mut<ActionQueue>) -> Option<Ticks> {
        let (Phase::Falling(falling), None) = (*seen.phase, &self.forfeit) else { return None };
        let now = seen.clock.0;
        if let Some(last) = queue.last().filter(|_| seen.input.taken < queue.len()) {
            return Some(last.tick.saturating_sub(now) + 1);
        }

        let began_with = (seen.tally.pieces, Stack::of(seen.blocks));
        self.turn.take_if(|turn| turn.began_with != began_with);
        if self.turn.is_none() {
            self.mind.consider(Some(seen.position(Kind::of(falling.placement.letter)?)?));
        }
        let turn = self.turn.get_or_insert(PieceTurn { began_with, began_at: now, fingers: None });
        let fingers = match turn.fingers {
            Some(ref mut fingers) => fingers,
            None => match self.mind.take_answer() {
                None => return Some(ANSWER_POLL),
                Some(Ok(spots)) => turn.fingers.insert(Fingers::new(spots, turn.began_at, self.ticks_a_piece)),
                Some(Err(forfeit)) => {
                    self.forfeit = Some(forfeit);
                    queue.push(Timed { tick: now, input: Input::Forfeit });
                    return Some(1);
                }
            },
        };

        let rules = &seen.board.rules;
        let edges = fingers.press(&Sight {
            field: seen.board.field(seen.blocks),
            turning: rules.turning(seen.handling),
            piece: falling.placement,
            last_move: falling.last_move,
            can_hold: seen.holding() == Holding::Allowed,
            micros_a_row: rules.speed.row_micros(seen.board.level, seen.tally.level, seen.tally.lines),
            now,
        });
        if !edges.is_empty() {
            queue.extend(edges);
        }
        Some(fingers.next_press().saturating_sub(now))
    }
}

/// Run once a frame, before the frame's ticks. It never waits for a bot.
pub fn drive_bots(mut boards: Query<(&mut BotPlayer, &mut ActionQueue, Seen, Has<Running>)>) {
    for (mut bot, mut queue, seen, is_running) in &mut boards {
        if is_running {
            bot.wake_in = bot.play(&seen, &mut queue);
        } else if bot.wake_in.is_some() {
            bot.rest();
        }
    }
}

/// All that a player sees of a board.
#[derive(QueryData)]
pub struct Seen {
    clock: &'static Clock,
    phase: &'static Phase,
    input: &'static InputState,
    board: &'static Board,
    blocks: &'static Bitboard,
    handling: &'static Handling,
    dealer: &'static Dealer,
    hold: &'static Hold,
    tally: &'static Tally,
    incoming: &'static Incoming,
}

impl SeenItem<'_, '_> {
    fn holding(&self) -> Holding {
        match (self.board.rules.moves.hold, self.hold.used) {
            (false, _) => Holding::Never,
            (true, true) => Holding::Used,
            (true, false) => Holding::Allowed,
        }
    }

    fn position(&self, falling: Kind) -> Option<Position> {
        let previews = self.dealer.previews().map_while(|dealt| Kind::of(dealt.letter));
        Some(Position {
            stack: Stack::of(self.blocks),
            queue: std::iter::once(falling).chain(previews).collect(),
            hold: self.hold.piece.and_then(Kind::of),
            holding: self.holding(),
            bag: self.dealer.bag().into_iter().filter_map(Kind::of).collect(),
            chain: self.tally.chain,
            waiting: self.incoming.rows(),
            moveset: Moveset::of(&self.board.rules, self.handling)?,
        })
    }
}
