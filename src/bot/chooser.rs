//! Where a bot's choices are made, away from the frame: a level's search as a job, or a program on a thread.

use std::time::Duration;

use super::{
    Budget, Level, LevelNumber, ProtocolBot, Weights, search,
    thinker::{Answer, Reply, Thinker},
};
use crate::{
    app::jobs::{Job, JobOutput, PolledJob, Pool},
    platform::{clock::Instant, threads},
    position::{Position, Spot},
    rules::{Purpose, Stream},
};

/// The time that a protocol bot has for a move.
const PROGRAM_THINKS: Duration = Duration::from_millis(100);

/// Where one bot's choices come from.
pub(super) enum Chooser {
    BuiltIn {
        level: LevelNumber,
        chance: Stream,
        search: Option<PolledJob<ChosenPlacements>>,
    },
    /// A program's pipes can block for ever, so it has a thread of its own.
    Program(Thinker),
}

/// The job of a level's search in one position.
struct ChoosePlacements {
    level: LevelNumber,
    position: Position,
    chance: Stream,
}

/// What a level has chosen.
pub(super) struct ChosenPlacements {
    /// The placements, best first.
    spots: Vec<Spot>,
    /// The random stream after the draws for its slips.
    chance: Stream,
}

impl Job for ChoosePlacements {
    type Output = ChosenPlacements;
    const POOL: Pool = Pool::Bots;

    fn run(self, output: &JobOutput<ChosenPlacements>) {
        let Self { level, position, mut chance } = self;
        let spots = Level::numbered(level).choose(&position, &mut chance, &|| output.is_cancelled());
        output.send(ChosenPlacements { spots, chance });
    }
}

impl Chooser {
    pub fn built_in(level: LevelNumber, seed: u64) -> Self {
        Self::BuiltIn { level, chance: Stream::new(seed, Purpose::Items), search: None }
    }

    pub fn program(command: String) -> Self {
        Self::Program(Thinker::spawn(run_program(command)))
    }

    /// Drops the last position, and thinks about this one. Given no position, the bot rests.
    pub fn consider(&mut self, position: Option<Position>) {
        match self {
            Self::BuiltIn { level, chance, search } => {
                *search = position.map(|position| {
                    PolledJob::start(ChoosePlacements { level: *level, position, chance: chance.clone() })
                });
            }
            Self::Program(thinker) => thinker.consider(position),
        }
    }

    pub fn take_answer(&mut self) -> Option<Answer> {
        match self {
            Self::BuiltIn { chance, search, .. } => {
                let chosen = search.as_mut()?.try_take()?;
                *chance = chosen.chance;
                *search = None;
                Some(Ok(chosen.spots))
            }
            Self::Program(thinker) => thinker.take_answer(),
        }
    }
}

fn run_program(command: String) -> impl FnMut(Option<&Position>, &Reply) {
    let mut program = None;
    move |position, reply| {
        let program = program.get_or_insert_with(|| ProtocolBot::start(&command, &|| reply.is_closing()));
        let answer = program.as_mut().map_err(|forfeit| forfeit.clone()).and_then(|remote| match position {
            Some(position) => ask_program(remote, position, reply),
            None => remote.stop().map(|()| Vec::new()),
        });
        if let Err(forfeit) = &answer {
            *program = Err(forfeit.clone());
        }
        reply.write(answer);
    }
}

fn ask_program(remote: &mut ProtocolBot, position: &Position, reply: &Reply) -> Answer {
    remote.show(position)?;
    let deadline = Instant::now() + PROGRAM_THINKS;
    while Instant::now() < deadline {
        if reply.is_stale() {
            return Ok(Vec::new());
        }
        threads::sleep(Duration::from_millis(5));
    }
    // The protocol knows nothing of gravity, which may put the bot's move out of reach. Plain moves stand in then.
    let plain = search(position, Weights::plain(), Budget { depth: 1, ..Budget::nodes(0) });
    Ok(std::iter::once(remote.choice(&|| reply.is_closing())?).chain(plain.iter().map(|choice| choice.spot)).collect())
}
