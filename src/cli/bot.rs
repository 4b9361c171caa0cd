//! `minowell bot`

use std::{
    io::{self, Write},
    time::Duration,
};

use anyhow::{Result, bail};
use clap::{Subcommand, value_parser};
use serde::Serialize;

use super::output;
use crate::{
    bot::{self, Duel, Ending, Forfeit, Level, LevelNumber, ProtocolBot},
    files::folders::Folders,
    position::{Kind, perft},
    rules::{MAX_SEED, quoted},
    text::terminal::warn,
};

/// Each piece more takes some thirty times as long, and a count for more than this could pass 2⁶⁴.
const LONGEST_QUEUE: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: BotCommand,
}

#[derive(Subcommand)]
enum BotCommand {
    /// Have built-in bots play one game with no window, and print its record
    Play(super::bot_play::Args),
    /// Speak the Tetris Bot Protocol on standard input and output
    Tbp,
    /// Play the built-in bot against a protocol bot
    Match {
        /// The command that starts the other bot
        #[arg(long, value_name = "COMMAND")]
        against: String,
        /// The milliseconds that each side has for a move
        #[arg(long, value_name = "MS", default_value_t = 50, value_parser = value_parser!(u64).range(1..=60_000))]
        think: u64,
        #[command(flatten)]
        series: Series,
    },
    /// Play each level against the one below it, piece for piece
    Ladder {
        /// Only this level
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=10))]
        level: Option<u32>,
        #[command(flatten)]
        series: Series,
    },
    /// Count the ways to place a queue of pieces, on one thread
    Perft {
        /// Up to ten letters, such as IOLJSZT
        #[arg(value_parser = queue)]
        queue: Queue,
    },
}

#[derive(clap::Args)]
struct Series {
    /// The number of games
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u64).range(1..=1_000_000))]
    games: u64,
    /// The seed of the first game; each game after it takes the next
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u64).range(..=MAX_SEED))]
    seed: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone)]
struct Queue(Vec<Kind>);

fn queue(text: &str) -> Result<Queue, String> {
    let kind = |letter: char| {
        Kind::of(letter.into()).ok_or_else(|| format!("{} is not one of I O T S Z J L", quoted(&letter.to_string())))
    };
    let letters = text.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
    let kinds = letters.map(kind).collect::<Result<Vec<_>, _>>()?;
    match kinds.len() {
        1..=LONGEST_QUEUE => Ok(Queue(kinds)),
        _ => Err(format!("a queue has 1 to {LONGEST_QUEUE} pieces")),
    }
}

pub fn run(args: &Args, folders: &Folders) -> Result<()> {
    match &args.command {
        BotCommand::Play(args) => super::bot_play::run(args, folders),
        BotCommand::Tbp => Ok(bot::serve(io::stdin().lock(), io::stdout().lock(), warn)?),
        BotCommand::Match { against, think, series } => play_match(against, Duration::from_millis(*think), series),
        BotCommand::Ladder { level, series } => climb_ladder(*level, series),
        BotCommand::Perft { queue } => Ok(output::line(perft(&queue.0))?),
    }
}

/// From the first side's view.
#[derive(Default, Serialize)]
struct Score {
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u32>,
    wins: u32,
    losses: u32,
    draws: u32,
    /// By the other side. They are not counted as wins.
    forfeits: u32,
    /// For each side, in the games that were played out.
    pieces: u64,
    attack: u64,
    opponent_attack: u64,
}

impl Score {
    /// Counts a game, and says how it went.
    fn add(&mut self, (ending, Duel { sides: [ours, theirs] }): (Ending, Duel)) -> String {
        let (count, word) = match ending {
            Ending::Winner(0) => (&mut self.wins, "won"),
            Ending::Winner(_) => (&mut self.losses, "lost"),
            Ending::Draw => (&mut self.draws, "drawn"),
        };
        *count += 1;
        self.pieces += u64::from(ours.pieces);
        self.attack += u64::from(ours.attack);
        self.opponent_attack += u64::from(theirs.attack);
        format!("{word} after {} pieces, with {} rows of attack to {}", ours.pieces, ours.attack, theirs.attack)
    }

    fn standing(&self) -> String {
        format!("{} won, {} lost, {} drawn, {} forfeited", self.wins, self.losses, self.draws, self.forfeits)
    }

    fn print(&self, series: &Series) -> io::Result<()> {
        let level = self.level.map(|level| format!("level {level} against {}: ", level - 1)).unwrap_or_default();
        let [ours, theirs] = [self.attack, self.opponent_attack].map(|rows| rows as f64 / self.pieces.max(1) as f64);
        match series.json {
            true => output::json(self),
            false => output::line(format_args!("{level}{}; {ours:.2} rows a piece to {theirs:.2}", self.standing())),
        }
    }
}

fn play_match(command: &str, think: Duration, series: &Series) -> Result<()> {
    let mut score = Score::default();
    let mut running = None;
    for game in 0..series.games {
        // A bot that has forfeited is ended, and started again for the next game.
        let remote = running.take().map_or_else(|| ProtocolBot::start(command, &|| false), Ok);
        let played = remote.and_then(|mut remote| {
            let played = bot::against_remote(&mut remote, series.seed + game, think)?;
            running = Some(remote);
            Ok(played)
        });
        let news = match played {
            Ok(played) => score.add(played),
            Err(cause @ Forfeit::CannotStart(_)) if game == 0 => bail!("--against {}: {cause}", quoted(command)),
            Err(forfeit) => {
                score.forfeits += 1;
                format!("the other bot forfeits, because {forfeit}")
            }
        };
        writeln!(io::stderr(), "game {} of {}: {news} ({})", game + 1, series.games, score.standing()).ok();
    }
    Ok(score.print(series)?)
}

fn climb_ladder(only: Option<u32>, series: &Series) -> Result<()> {
    for level in only.map_or(2..=10, |level| level..=level) {
        let levels = [level, level - 1].map(|number| Level::numbered(LevelNumber::clamped(number)));
        let mut score = Score { level: Some(level), ..Score::default() };
        for game in 0..series.games {
            score.add(bot::between_levels(levels, series.seed + game));
        }
        score.print(series)?;
    }
    Ok(())
}
