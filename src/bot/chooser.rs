//! Where a bot's choices are made, away from the frame: a built-in bot's search as a job, or a program on a thread.

use std::time::Duration;

use super::{
    Budget, Forfeit, Level, LevelNumber, ProtocolBot, Weights,
    press_plan::Rhythm,
    search,
    sparring::{Partner, Played},
    thinker::{Answer, Reply, Thinker},
};
use crate::{
    app::jobs::{Job, JobOutput, PolledJob, Pool},
    platform::{clock::Instant, threads},
    position::{Position, Spot},
    record::Sparring,
    rules::{Purpose, Stream},
};

/// The time that a protocol bot has for a move.
const PROGRAM_THINKS: Duration = Duration::from_millis(100);
/// The level whose pace a protocol bot plays at.
const PROGRAM_PACE: LevelNumber = LevelNumber::clamped(10);

/// What a bot has chosen: the placements, best first, and the time that it takes over the piece.
pub(super) type Decision = (Vec<Spot>, Rhythm);

/// Where one bot's choices come from.
pub(super) enum Chooser {
    BuiltIn {
        mind: Mind,
        /// It thinks on the caller's thread, so that its answer is there at once.
        stops_the_clock: bool,
        thought: Option<Thought>,
    },
    /// A program's pipes can block for ever, so it has a thread of its own.
    Program(Thinker),
}

/// All that a built-in bot carries from one piece to the next.
#[derive(Clone)]
pub(super) enum Mind {
    Level(LevelNumber, Stream),
    Partner(Box<Partner>),
}

/// A built-in bot's thinking about one position.
pub(super) enum Thought {
    Running(PolledJob<Decided>),
    Done(Decided),
}

/// The job of a built-in bot's search in one position.
struct Decide {
    mind: Mind,
    position: Position,
    played: Played,
}

/// A decision, with the mind as it is afterwards. A thought that is dropped leaves the mind as it was.
pub(super) struct Decided {
    decision: Decision,
    mind: Mind,
}

impl Decide {
    fn now(self, is_cancelled: &dyn Fn() -> bool) -> Decided {
        let Self { mut mind, position, played } = self;
        let decision = match &mut mind {
            Mind::Level(number, chance) => {
                (Level::numbered(*number).choose(&position, chance, is_cancelled), steady_rhythm(*number))
            }
            Mind::Partner(partner) => partner.decide(&position, played, is_cancelled),
        };
        Decided { decision, mind }
    }
}

impl Job for Decide {
    type Output = Decided;
    const POOL: Pool = Pool::Bots;

    fn run(self, output: &JobOutput<Decided>) {
        output.send(self.now(&|| output.is_cancelled()));
    }
}

fn steady_rhythm(level: LevelNumber) -> Rhythm {
    Rhythm::Steady(Level::numbered(level).ticks_a_piece())
}

impl Chooser {
    pub fn level(level: LevelNumber, seed: u64) -> Self {
        Self::built_in(Mind::Level(level, Stream::new(seed, Purpose::Items)))
    }

    pub fn partner(sparring: Sparring, seed: u64) -> Self {
        Self::built_in(Mind::Partner(Partner::new(sparring, seed).into()))
    }

    fn built_in(mind: Mind) -> Self {
        Self::BuiltIn { mind, stops_the_clock: false, thought: None }
    }

    pub fn program(command: String) -> Self {
        Self::Program(Thinker::spawn(run_program(command)))
    }

    /// Makes a built-in bot answer at once from now on, however long that holds up its caller.
    pub fn stop_the_clock(&mut self) {
        if let Self::BuiltIn { stops_the_clock, .. } = self {
            *stops_the_clock = true;
        }
    }

    /// Drops the last position, and thinks about this one.
    pub fn consider(&mut self, position: Position, played: Played) {
        match self {
            Self::BuiltIn { mind, stops_the_clock, thought } => {
                let job = Decide { mind: mind.clone(), position, played };
                *thought = Some(if *stops_the_clock {
                    Thought::Done(job.now(&|| false))
                } else {
                    Thought::Running(PolledJob::start(job))
                });
            }
            Self::Program(thinker) => thinker.consider(Some(position)),
        }
    }

    /// Drops the last position.
    pub fn rest(&mut self) {
        match self {
            Self::BuiltIn { thought, .. } => *thought = None,
            Self::Program(thinker) => thinker.consider(None),
        }
    }

    pub fn take_answer(&mut self) -> Option<Result<Decision, Forfeit>> {
        match self {
            Self::BuiltIn { mind, thought, .. } => {
                if let Some(Thought::Running(job)) = thought {
                    *thought = Some(Thought::Done(job.try_take()?));
                }
                let Some(Thought::Done(decided)) = thought.take() else { return None };
                *mind = decided.mind;
                Some(Ok(decided.decision))
            }
            Self::Program(thinker) => Some(thinker.take_answer()?.map(|spots| (spots, steady_rhythm(PROGRAM_PACE)))),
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
