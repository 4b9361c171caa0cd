//! Where a bot's choices are made, away from the frame: a level's search on a task pool, or a program on a thread.

use std::{
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use async_lock::Semaphore;
use bevy::tasks::{AsyncComputeTaskPool, Task, TaskPool, futures::check_ready};

use super::{
    Budget, Level, Remote, Weights, search,
    thinker::{Answer, Reply, Thinker},
};
use crate::{
    platform::{clock::Instant, threads},
    position::{Position, Spot},
    rules::{Purpose, Stream},
};

/// The time that a protocol bot has for a move.
const PROGRAM_THINKS: Duration = Duration::from_millis(100);

/// Bots take turns to search, so that any number of them leave one core to the frame.
static SEARCH_PERMITS: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new((threads::cores() - 1).max(1)));

pub(super) enum Chooser {
    BuiltIn {
        level: &'static Level,
        chance: Stream,
        search: Option<Search>,
    },
    /// A program's pipes can block for ever, so it has a thread of its own.
    Program(Thinker),
}

/// A search that runs on the task pool. Dropping it cancels the search.
pub(super) struct Search {
    /// The task gives the placements, best first, and the random stream after its draws.
    task: Task<(Vec<Spot>, Stream)>,
    is_cancelled: Arc<AtomicBool>,
}

impl Search {
    fn start(level: &'static Level, position: Position, mut chance: Stream) -> Self {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let flag = is_cancelled.clone();
        // A bare world has no plugin to set the pool up.
        let task = AsyncComputeTaskPool::get_or_init(TaskPool::default).spawn(async move {
            let _permit = SEARCH_PERMITS.acquire().await;
            (level.choose(&position, &mut chance, &|| flag.load(Ordering::Relaxed)), chance)
        });
        Self { task, is_cancelled }
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

impl Chooser {
    pub fn built_in(level: &'static Level, seed: u64) -> Self {
        Self::BuiltIn { level, chance: Stream::new(seed, Purpose::Items), search: None }
    }

    pub fn program(command: String) -> Self {
        Self::Program(Thinker::spawn(run_program(command)))
    }

    /// Drops the last position, and thinks about this one. Given no position, the bot rests.
    pub fn consider(&mut self, position: Option<Position>) {
        match self {
            Self::BuiltIn { level, chance, search } => {
                *search = position.map(|position| Search::start(level, position, chance.clone()));
            }
            Self::Program(thinker) => thinker.consider(position),
        }
    }

    pub fn take_answer(&mut self) -> Option<Answer> {
        match self {
            Self::BuiltIn { chance, search, .. } => {
                let (spots, used) = check_ready(&mut search.as_mut()?.task)?;
                *chance = used;
                *search = None;
                Some(Ok(spots))
            }
            Self::Program(thinker) => thinker.take_answer(),
        }
    }
}

fn run_program(command: String) -> impl FnMut(Option<&Position>, &Reply) {
    let mut program = None;
    move |position, reply| {
        let program = program.get_or_insert_with(|| Remote::start(&command, &|| reply.is_closing()));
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

fn ask_program(remote: &mut Remote, position: &Position, reply: &Reply) -> Answer {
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
