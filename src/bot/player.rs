//! Plays a board of the running game: looks, asks the thinking thread, and hands the answer to the fingers.

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{
    Budget, Forfeit, Holding, Kind, Level, LevelNumber, Moveset, Position, Remote, Stack, Weights,
    fingers::{Fingers, Sight},
    search,
    thinker::{Answer, Slate, Thinker},
};
use crate::{
    game::{ActionQueue, Board, Clock, Dealer, Hold, Incoming, InputState, Phase, Tally},
    rules::{Bitboard, Handling, Purpose, Stream, Ticks},
};

/// The time that a protocol bot has for a move.
const PROGRAM_THINKS: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Strength {
    Level(LevelNumber),
    /// Starts a protocol bot, which plays at the pace of the highest level.
    Command(String),
}

/// Put on a board, for [`drive`]. Dropping it ends its thread, and its process if it has one.
#[derive(Component)]
pub struct BotPlayer {
    thinker: Thinker,
    ticks_a_piece: Ticks,
    turn: Option<Turn>,
    forfeit: Option<Forfeit>,
}

/// The time from one lock to the next.
struct Turn {
    /// The pieces locked before it, and the field.
    began_with: (u32, Stack),
    began_at: Ticks,
    /// None until the answer has come.
    fingers: Option<Fingers>,
}

impl BotPlayer {
    pub fn new(strength: &Strength, seed: u64) -> Self {
        let (thinker, level) = match strength {
            &Strength::Level(number) => (Thinker::spawn(level_mind(number, seed)), number),
            Strength::Command(command) => (Thinker::spawn(program_mind(command.clone())), LevelNumber::clamped(10)),
        };
        Self { thinker, ticks_a_piece: Level::numbered(level).ticks_a_piece(), turn: None, forfeit: None }
    }

    /// Stops thinking until the next [`drive`].
    pub fn rest(&mut self) {
        self.thinker.consider(None);
        self.turn.take_if(|turn| turn.fingers.is_none());
    }

    /// A bot that has forfeited presses nothing more.
    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.forfeit.as_ref()
    }

    /// Whether it waits for its thread.
    #[cfg(feature = "internals")]
    pub fn is_thinking(&self) -> bool {
        self.forfeit.is_none() && self.turn.as_ref().is_some_and(|turn| turn.fingers.is_none())
    }
}

fn level_mind(number: LevelNumber, seed: u64) -> impl FnMut(Option<&Position>, &Slate) {
    let mut chance = Stream::new(seed, Purpose::Items);
    move |position, slate| {
        if let Some(position) = position {
            slate.write(Ok(Level::numbered(number).choose(position, &mut chance, &|| slate.is_stale())));
        }
    }
}

fn program_mind(command: String) -> impl FnMut(Option<&Position>, &Slate) {
    let mut program = None;
    move |position, slate| {
        let program = program.get_or_insert_with(|| Remote::start(&command, &|| slate.is_closing()));
        let answer = program.as_mut().map_err(|forfeit| forfeit.clone()).and_then(|remote| match position {
            Some(position) => ask_program(remote, position, slate),
            None => remote.stop().map(|()| Vec::new()),
        });
        if let Err(forfeit) = &answer {
            *program = Err(forfeit.clone());
        }
        slate.write(answer);
    }
}

fn ask_program(remote: &mut Remote, position: &Position, slate: &Slate) -> Answer {
    remote.show(position)?;
    let deadline = Instant::now() + PROGRAM_THINKS;
    while Instant::now() < deadline {
        if slate.is_stale() {
            return Ok(Vec::new());
        }
        thread::sleep(Duration::from_millis(5));
    }
    // The protocol knows nothing of gravity, which may put the bot's move out of reach. Plain moves stand in then.
    let plain = search(position, Weights::plain(), Budget { depth: 1, ..Budget::nodes(0) });
    Ok(std::iter::once(remote.choice(&|| slate.is_closing())?).chain(plain.iter().map(|choice| choice.spot)).collect())
}

/// Call once a frame while the game runs, before the frame's ticks. It never waits, and returns the ticks until the
/// bot next has something to do.
pub fn drive(world: &mut World, board: Entity) -> Option<Ticks> {
    world.run_system_cached_with(press_keys, board).ok().flatten()
}

fn press_keys(
    In(board): In<Entity>,
    mut boards: Query<(&mut BotPlayer, &mut ActionQueue, &InputState, &Clock, &Phase, Seen)>,
) -> Option<Ticks> {
    let (bot, mut queue, input, &Clock(now), phase, seen) = boards.get_mut(board).ok()?;
    let bot = bot.into_inner();
    let (Phase::Falling(falling), None) = (*phase, &bot.forfeit) else { return None };
    if input.taken < queue.len() {
        return Some(0);
    }

    let began_with = (seen.tally.pieces, Stack::of(seen.blocks));
    bot.turn.take_if(|turn| turn.began_with != began_with);
    if bot.turn.is_none() {
        bot.thinker.consider(Some(seen.position(Kind::of(falling.placement.letter)?)?));
    }
    let turn = bot.turn.get_or_insert(Turn { began_with, began_at: now, fingers: None });
    if turn.fingers.is_none() {
        match bot.thinker.take_answer() {
            Some(Ok(spots)) => turn.fingers = Some(Fingers::new(spots, turn.began_at, bot.ticks_a_piece)),
            Some(Err(forfeit)) => bot.forfeit = Some(forfeit),
            None => {}
        }
    }
    let Some(fingers) = &mut turn.fingers else { return Some(0) };

    let rules = &seen.board.rules;
    let sight = Sight {
        field: seen.board.field(seen.blocks),
        turning: rules.turning(seen.handling),
        piece: falling.placement,
        last_move: falling.last_move,
        can_hold: seen.holding() == Holding::Allowed,
        micros_a_row: rules.speed.row_micros(seen.board.level, seen.tally.level, seen.tally.lines),
        now,
    };
    let edges = fingers.press(&sight);
    if !edges.is_empty() {
        queue.extend(edges);
    }
    Some(fingers.next_press().saturating_sub(now))
}

/// All that a player sees of a board.
#[derive(bevy::ecs::query::QueryData)]
struct Seen {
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
