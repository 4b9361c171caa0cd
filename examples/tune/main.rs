//! Learns one of the bot's networks by self-play. `docs/bot.md` gives the stages that made the built-in ones.

mod learner;
mod self_play;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Parser;
use learner::{Learner, Sample};
use minowell::{
    bot::{Budget, Network, Training},
    files::modes::Catalogue,
    position::LockRules,
    rules::{Purpose, Stream},
};
use self_play::{Player, Tally};

/// Samples that are played with one copy of the network.
const ROUND: usize = 8192;
/// Samples are learned in random order from the last this many, each about `REUSE` times.
const MEMORY: usize = 200_000;
const REUSE: usize = 2;
const ROUNDS_PER_REPORT: u32 = 50;

/// Learns one of the bot's networks by self-play
#[derive(Parser)]
struct Args {
    /// The network to write, after every 50 rounds
    out: PathBuf,
    /// The mode to play, by its id or its file. Its rules decide which patterns the network sees
    #[arg(long, default_value = "versus")]
    mode: PathBuf,
    /// The network to go on from; without it, one that knows nothing
    #[arg(long)]
    from: Option<PathBuf>,
    /// Rounds of 4,096 plans
    #[arg(long, default_value_t = 1000)]
    rounds: u32,
    /// The pieces in a plan
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=6))]
    depth: u8,
    /// The fields judged for a plan
    #[arg(long, default_value_t = 500)]
    nodes: u32,
    /// The size of a step in the first round
    #[arg(long, default_value_t = 1e-5)]
    rate: f32,
    /// The size of a step in the last round
    #[arg(long, default_value_t = 1e-6)]
    last_rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut chance = Stream::new(args.seed, Purpose::Pieces);
    let rules = Catalogue::built_in().find_or_read(&args.mode).map_err(|cause| anyhow!("--mode: {cause}"))?.rules;
    let training = Training::for_rules(&LockRules::at(&rules, 0));
    let mut learner = match &args.from {
        Some(path) => {
            let bytes = fs::read(path).with_context(|| path.display().to_string())?;
            Network::from_bytes(&bytes).with_context(|| format!("{} is no network", path.display()))?;
            Learner::from_bytes(&bytes, training)
        }
        None => Learner::untaught(&mut chance, training),
    };
    let budget = Budget { depth: args.depth.into(), ..Budget::nodes(args.nodes) };
    let mut players = [Player::new(&rules, &mut chance), Player::new(&rules, &mut chance)];
    let (mut memory, mut tally) = (std::collections::VecDeque::<Sample>::new(), Tally::default());
    for round in 1..=args.rounds {
        let (network, mut samples) = (learner.network(), Vec::new());
        while samples.len() < ROUND {
            let attacks =
                players.each_mut().map(|one| one.play(&network, budget, &mut chance, &mut samples, &mut tally));
            for (player, attacks) in players.iter_mut().rev().zip(attacks) {
                for of_one_lock in attacks {
                    player.receive(of_one_lock);
                }
            }
        }
        memory.extend(samples);
        memory.drain(..memory.len().saturating_sub(MEMORY));

        let rate = args.rate * (args.last_rate / args.rate).powf(round as f32 / args.rounds as f32);
        let mut learn = || learner.learn(&memory[chance.below(memory.len() as u32) as usize], rate);
        let squares: f32 = (0..ROUND * REUSE).map(|_| learn().powi(2)).sum();
        if round % ROUNDS_PER_REPORT == 0 || round == args.rounds {
            let Tally { pieces, attack, losses } = std::mem::take(&mut tally);
            println!(
                "round {round}: {:.3} rows a piece, {} pieces a loss, error {:.2}",
                attack as f32 / pieces as f32,
                pieces / losses.max(1),
                (squares / (ROUND * REUSE) as f32).sqrt(),
            );
            fs::write(&args.out, learner.to_bytes()).with_context(|| args.out.display().to_string())?;
        }
    }
    Ok(())
}
