//! `minowell bot tbp`, `bot match` and `bot ladder`

use std::{
    io::{self, Write},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use anyhow::{Result, anyhow, bail};
use clap::value_parser;
use serde::Serialize;

use super::output;
use crate::{
    bot::{self, Duel, Ending, Forfeit, Level, LevelNumber, ProtocolBot, Thinking},
    files::{
        folders::Folders,
        modes::{self, Catalogue},
    },
    position::Moveset,
    rules::{Handling, MAX_SEED, Rules, quoted},
    text::terminal::warn,
};

#[derive(clap::Args)]
pub struct ModeArg {
    /// The mode whose attack and garbage hold, such as league, or a mode file [default: versus]
    #[arg(long, value_name = "MODE")]
    mode: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct MatchArgs {
    /// The command that starts the other bot
    #[arg(long, value_name = "COMMAND")]
    against: String,
    /// The milliseconds that each side has for a move
    #[arg(long, value_name = "MS", default_value_t = 50, value_parser = value_parser!(u64).range(1..=60_000))]
    think: u64,
    /// More milliseconds than --think, for the other bot
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(1..=60_000))]
    opponent_think: Option<u64>,
    #[command(flatten)]
    mode: ModeArg,
    #[command(flatten)]
    series: Series,
}

#[derive(clap::Args)]
pub struct LadderArgs {
    /// Only this level
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=10))]
    level: Option<u32>,
    #[command(flatten)]
    mode: ModeArg,
    #[command(flatten)]
    series: Series,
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

impl ModeArg {
    fn rules(&self, folders: &Folders) -> Result<Arc<Rules>> {
        let Some(name) = &self.mode else { return Ok(modes::versus().rules.clone()) };
        let found = Catalogue::with_folder(&folders.modes()).find_or_read(name);
        let mode = found.map_err(|cause| anyhow!("--mode: {cause}"))?;
        if Moveset::of(&mode.rules, &Handling::default()).is_none() {
            bail!("--mode: the bot plays only the modern field, pieces and rotation, which {} lacks", quoted(&mode.id));
        }
        for key in &mode.unused_keys {
            warn(key);
        }
        Ok(mode.rules)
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

pub fn play_match(args: &MatchArgs, folders: &Folders) -> Result<()> {
    let MatchArgs { against: command, think, opponent_think, mode, series } = args;
    let rules = mode.rules(folders)?;
    let thinking = Thinking {
        built_in: Duration::from_millis(*think),
        remote: Duration::from_millis(opponent_think.unwrap_or(*think)),
    };
    if thinking.remote < thinking.built_in {
        bail!("--opponent-think cannot be less than --think, because a protocol bot cannot be told to stop thinking");
    }
    let mut score = Score::default();
    let mut running = None;
    for game in 0..series.games {
        // A bot that has forfeited is ended, and started again for the next game.
        let remote = running.take().map_or_else(|| ProtocolBot::start(command, &|| false), Ok);
        let played = remote.and_then(|mut remote| {
            let played = bot::against_remote(&mut remote, &rules, series.seed + game, thinking)?;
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

pub fn climb_ladder(args: &LadderArgs, folders: &Folders) -> Result<()> {
    let LadderArgs { level: only, mode, series } = args;
    let rules = mode.rules(folders)?;
    for level in only.map_or(2..=10, |level| level..=level) {
        let levels = [level, level - 1].map(|number| Level::numbered(LevelNumber::clamped(number)));
        let mut score = Score { level: Some(level), ..Score::default() };
        for game in 0..series.games {
            score.add(bot::between_levels(levels, &rules, series.seed + game));
        }
        score.print(series)?;
    }
    Ok(())
}

pub fn speak_protocol(mode: &ModeArg, folders: &Folders) -> Result<()> {
    let rules = mode.rules(folders)?;
    Ok(bot::serve(&rules, io::stdin().lock(), io::stdout().lock(), warn)?)
}
