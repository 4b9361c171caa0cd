//! Measures the sparring partners under league rules, for the tables of `docs/bot.md`.
//!
//! ```sh
//! cargo run --release --features internals --example sparring -- dials [PLAYER...]
//! cargo run --release --features internals --example sparring -- likeness REPLAY...
//! cargo run --release --features internals --example sparring -- levels LEVEL:RANK...
//! ```

mod habits;

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use minowell::{
    bot::{self, Likeness},
    files::modes::{self, Catalogue},
    game::{self, Start},
    record::{BoardRecord, Driver, Match, Rank, Record, Simulation, Sparring, import},
    rules::{BoardIndex, Ticks},
};

use self::habits::Habits;

const LONGEST_GAME: Ticks = 3_600_000;

#[derive(Parser)]
struct Args {
    #[command(subcommand)]
    measure: Measure,
    /// The seed of the first game; each game after it takes the next
    #[arg(long, global = true, default_value_t = 1000)]
    seed: u64,
    #[arg(long, global = true, default_value_t = 16)]
    games: u64,
}

#[derive(Subcommand)]
enum Measure {
    /// The PPS and APP of each player against itself, or of each rank
    Dials { players: Vec<Driver> },
    /// The habits of the people in some replays, beside those of a partner that is made from their games
    Likeness {
        replays: Vec<PathBuf>,
        /// The most pieces of each side that the coach reviews
        #[arg(long, default_value_t = 600)]
        reviewed: usize,
    },
    /// The wins of a level against a rank, such as 5:S
    Levels { pairs: Vec<String> },
}

fn main() -> anyhow::Result<()> {
    let Args { measure, seed, games } = Args::parse();
    let series = |players: [Driver; 2]| (seed..seed + games).map(move |seed| play(players, seed));
    match measure {
        Measure::Dials { mut players } => {
            if players.is_empty() {
                players.extend(Rank::ALL.iter().map(|&rank| Driver::Sparring(Sparring::of(rank))));
            }
            for player in players {
                print_dials(player, series([player; 2]).map(|(_, game)| game));
            }
        }
        Measure::Likeness { replays, reviewed } => {
            let mut rounds = Vec::new();
            for path in replays {
                let imports = import::read_file(&path, &Catalogue::built_in())?;
                rounds.extend(imports.into_iter().flat_map(|import| import.rounds).map(|round| round.record));
            }
            let mut likeness = Likeness::default();
            for (round, board) in boards(&rounds) {
                likeness.add(round, board);
            }
            let partner = likeness.partner().ok_or_else(|| anyhow::anyhow!("the replays hold no game"))?;
            let played: Vec<Record> = series([Driver::Sparring(partner); 2]).map(|(record, _)| record).collect();
            Habits::print_beside(&Habits::of(&rounds, reviewed), &Habits::of(&played, reviewed));
        }
        Measure::Levels { pairs } => {
            for pair in pairs {
                let players: Result<Vec<Driver>, _> = pair.split(':').map(str::parse).collect();
                let [one, other] = players.map_err(anyhow::Error::msg)?[..] else { anyhow::bail!("{pair} is no pair") };
                let winners = series([one, other]).map(|(_, game)| game::winner(&game.world, game.round));
                println!("{pair}: {} of {games}", winners.filter(|&winner| winner == Some(BoardIndex::FIRST)).count());
            }
        }
    }
    Ok(())
}

/// The game that `minowell bot play league` plays.
fn play(players: [Driver; 2], seed: u64) -> (Record, Simulation) {
    let mode = modes::league();
    let boards = players.map(|driver| BoardRecord::new(Start::new(mode.rules.clone(), seed), driver));
    bot::play_record(Record::new_round(&mode.id, boards.into(), Match::default()), LONGEST_GAME)
}

fn boards(rounds: &[Record]) -> impl Iterator<Item = (&Record, BoardIndex)> {
    rounds.iter().flat_map(|round| (0..round.boards.len()).map(move |index| (round, BoardIndex(index))))
}

/// Prints the figures of all the games together, and then the mean of each game's own.
fn print_dials(player: Driver, games: impl Iterator<Item = Simulation>) {
    let mut totals = Vec::new();
    for game in games {
        for locks in &game.locks {
            let attack: u32 = locks.iter().map(|lock| lock.attack).sum();
            totals.push([locks.len() as f64, f64::from(attack), f64::from(game.now()) / 1000.0]);
        }
    }
    let mean = |figure: fn(&[f64; 3]) -> f64| totals.iter().map(figure).sum::<f64>() / totals.len() as f64;
    let [pieces, attack, seconds] = [mean(|game| game[0]), mean(|game| game[1]), mean(|game| game[2])];
    let name = match player {
        Driver::Sparring(Sparring { pps, app, .. }) => format!("{} / {}", pps.get(), app.get()),
        other => format!("{other:?}"),
    };
    let (each_pps, each_app) = (mean(|game| game[0] / game[2]), mean(|game| game[1] / game[0]));
    println!(
        "{name}: {:.2} PPS, {:.3} APP; by game {each_pps:.2} PPS, {each_app:.3} APP; {seconds:.0} s a game",
        pieces / seconds,
        attack / pieces
    );
}
