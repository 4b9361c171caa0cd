//! Plays the front end of the protocol: keeps another bot told of a game, and judges what it answers.

use std::{
    sync::mpsc::{RecvTimeoutError, TrySendError},
    time::Duration,
};

use super::{
    lines::BadLine,
    messages::{FromBot, MoveJson, StartJson, ToBot},
    process::Process,
};
use crate::{
    bot::{Budget, Weights, search},
    platform::{clock::Instant, threads},
    position::{Holding, Moveset, Playfield, Position, Spot},
};

const PATIENCE_SECONDS: u64 = 5;
/// The most lines that a bot may write while one answer is awaited.
const MOST_LINES: u32 = 1000;
const POLL: Duration = Duration::from_millis(10);
/// A bot that has only just started may have no moves yet, so it is asked this many times.
const TRIES: u32 = 20;

/// Why a bot is out of the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Forfeit {
    /// The program did not start. This holds the operating system's words for the cause.
    #[error("it could not be started: {0}")]
    CannotStart(String),
    #[error("it refused the rules")]
    RefusedRules,
    #[error("it did not answer within {PATIENCE_SECONDS} seconds")]
    Hung,
    #[error("it ended in the middle of the game")]
    Died,
    #[error("it flooded its output")]
    Flooded,
    #[error("it offered no legal move")]
    IllegalMoves,
}

/// Ends a wait early when it returns true. The result is then of no use.
type Abandon<'a> = &'a dyn Fn() -> bool;

/// Another program that plays by the bot protocol.
pub struct ProtocolBot {
    process: Process,
    /// What the bot is thinking about, and the move that it chose there.
    shown: Option<(Position, Option<Spot>)>,
}

impl ProtocolBot {
    /// Starts the bot, and waits until it is ready.
    pub fn start(command: &str, abandon: Abandon) -> Result<Self, Forfeit> {
        let process = Process::start(command).map_err(|error| Forfeit::CannotStart(error.to_string()))?;
        let remote = Self { process, shown: None };
        remote.await_message(abandon, |message| matches!(message, FromBot::Info { .. }).then_some(()))?;
        remote.send(ToBot::Rules { randomizer: "seven_bag".into() })?;
        remote.await_message(abandon, |message| matches!(message, FromBot::Ready).then_some(()))?;
        Ok(remote)
    }

    /// Sets the bot thinking. If the position follows from its last move, it keeps what it has found.
    pub fn show(&mut self, position: &Position) -> Result<(), Forfeit> {
        let follows = self.shown.clone().and_then(|(mut expected, spot)| {
            expected.play(spot?)?;
            let new = position.queue.strip_prefix(&expected.queue[..])?;
            let seen = |position: &Position| (position.stack, position.hold, position.chain);
            (seen(&expected) == seen(position)).then_some((spot?, new))
        });
        if let Some((spot, new)) = follows {
            self.send(ToBot::Play { played: MoveJson::of(spot) })?;
            new.iter().try_for_each(|&piece| self.send(ToBot::NewPiece { piece }))?;
        } else {
            // The protocol has no word for garbage, so a changed field is a new start.
            self.stop()?;
            self.send(ToBot::Start(StartJson::of(position)))?;
        }
        // The protocol cannot say that hold is used up, and the game allows 180s.
        let moveset = Moveset { half_turn: true, ..position.moveset };
        self.shown = Some((Position { holding: Holding::Allowed, moveset, ..position.clone() }, None));
        Ok(())
    }

    pub fn stop(&mut self) -> Result<(), Forfeit> {
        self.shown.take().map_or(Ok(()), |_| self.send(ToBot::Stop))
    }

    /// The bot's move in the position shown.
    pub fn choice(&mut self, abandon: Abandon) -> Result<Spot, Forfeit> {
        let offer = self.legal_offer(abandon);
        match (&offer, &self.shown) {
            // The protocol knows no clutch, so the bot may think that it has lost. A plain move stands in.
            (Err(Forfeit::IllegalMoves), Some((position, _))) if needs_clutch(position) => {
                let choices = search(position, Weights::plain(), Budget { depth: 1, ..Budget::nodes(0) });
                choices.first().map(|choice| choice.spot).ok_or(Forfeit::IllegalMoves)
            }
            _ => offer,
        }
    }

    /// The first legal move that the bot suggests.
    fn legal_offer(&mut self, abandon: Abandon) -> Result<Spot, Forfeit> {
        let legal = self.shown.as_ref().map(|(position, _)| position.legal_spots()).unwrap_or_default();
        let moves = self.suggestion(abandon)?;
        let mut offered = moves.into_iter().filter_map(|offer| serde_json::from_value::<MoveJson>(offer).ok()?.spot());
        // Moves are compared by their cells. The spin is the one asked for if it can be had, or else the best.
        let as_played = |offer: Spot| {
            let same_cells = legal.iter().copied().filter(|spot| spot.has_same_cells(offer));
            same_cells.max_by_key(|spot| (spot.spin == offer.spin, spot.spin))
        };
        let spot = offered.find_map(as_played).ok_or(Forfeit::IllegalMoves)?;
        if let Some((_, chosen)) = &mut self.shown {
            *chosen = Some(spot);
        }
        Ok(spot)
    }

    fn suggestion(&self, abandon: Abandon) -> Result<Vec<serde_json::Value>, Forfeit> {
        for _ in 0..TRIES {
            // What it wrote before being asked is no answer.
            for (line, count) in self.process.from_bot.try_iter().zip(1..) {
                tolerate(&line, count)?;
            }
            self.send(ToBot::Suggest)?;
            let moves_in = |message| if let FromBot::Suggestion { moves } = message { Some(moves) } else { None };
            let moves = self.await_message(abandon, moves_in)?;
            if !moves.is_empty() {
                return Ok(moves);
            }
            threads::sleep(POLL);
        }
        Err(Forfeit::IllegalMoves)
    }

    fn send(&self, message: ToBot) -> Result<(), Forfeit> {
        self.process.to_bot.try_send(message).map_err(|error| match error {
            TrySendError::Full(_) => Forfeit::Hung,
            TrySendError::Disconnected(_) => Forfeit::Died,
        })
    }

    fn await_message<T>(&self, abandon: Abandon, wanted: impl Fn(FromBot) -> Option<T>) -> Result<T, Forfeit> {
        let deadline = Instant::now() + Duration::from_secs(PATIENCE_SECONDS);
        let mut count = 0;
        while Instant::now() < deadline && !abandon() {
            let line = match self.process.from_bot.recv_timeout(POLL) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Err(Forfeit::Died),
            };
            count += 1;
            tolerate(&line, count)?;
            if let Some(found) = line.ok().and_then(&wanted) {
                return Ok(found);
            }
        }
        Err(Forfeit::Hung)
    }
}

/// Whether a piece has room to appear only because it is lifted.
fn needs_clutch(position: &Position) -> bool {
    position.is_clutch && Playfield { is_clutch: false, ..position.playfield }.is_topped_out()
}

/// Says whether a line forfeits the game. Lines that mean nothing are let pass, up to a point.
fn tolerate(line: &Result<FromBot, BadLine>, count: u32) -> Result<(), Forfeit> {
    match line {
        Ok(FromBot::Error) => Err(Forfeit::RefusedRules),
        Err(BadLine::TooLong) => Err(Forfeit::Flooded),
        _ if count > MOST_LINES => Err(Forfeit::Flooded),
        _ => Ok(()),
    }
}
