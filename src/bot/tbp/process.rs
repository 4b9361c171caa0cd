//! Runs another bot, so that it can neither block this program nor outlive it.

use std::{
    io::{self, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, SyncSender},
    time::Duration,
};

use super::{
    command_line::{Quoting, split_command},
    lines::{self, BadLine},
    messages::{FromBot, ToBot},
};
use crate::platform::{
    clock::Instant,
    processes,
    threads::{self, JoinHandle},
};

/// Messages that may wait in each direction.
const BACKLOG: usize = 16;
/// The time that a bot has to quit by itself.
const GRACE: Duration = Duration::from_millis(100);

/// A running bot, with a thread for each of its pipes. The fields are dropped in this order: the channels close and the
/// processes end, which frees the threads.
pub struct Process {
    pub to_bot: SyncSender<ToBot>,
    pub from_bot: Receiver<Result<FromBot, BadLine>>,
    _group: ProcessGroup,
    _threads: Threads,
}

impl Process {
    pub fn start(command: &str) -> io::Result<Self> {
        let (program, args) = split_command(command, Quoting::NATIVE).map_err(io::Error::other)?;
        let mut command = Command::new(program);
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut group = ProcessGroup { watchdog: processes::prepare_helper(&mut command), bot: None };
        let bot = group.bot.insert(command.spawn()?);
        let (mut input, output) = bot.stdin.take().zip(bot.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;

        let (to_bot, outbox) = mpsc::sync_channel::<ToBot>(BACKLOG);
        let writer = threads::spawn("bot input", move || {
            for message in outbox {
                if lines::write(&mut input, &message).is_err() {
                    return;
                }
            }
        });
        let (inbox, from_bot) = mpsc::sync_channel(BACKLOG);
        let reader = threads::spawn("bot output", move || {
            let mut output = BufReader::new(output);
            while let Some(line) = lines::read(&mut output) {
                if inbox.send(line).is_err() {
                    return;
                }
            }
        });
        Ok(Self { to_bot, from_bot, _group: group, _threads: Threads([writer, reader]) })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.to_bot.try_send(ToBot::Quit).ok();
    }
}

struct ProcessGroup {
    watchdog: Option<Child>,
    bot: Option<Child>,
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        if let Some(bot) = &mut self.bot {
            wait_briefly(|| !matches!(bot.try_wait(), Ok(None)));
            bot.kill().ok();
            bot.wait().ok();
        }
        // Waiting closes its input first.
        self.watchdog.as_mut().map(Child::wait);
    }
}

struct Threads([JoinHandle<()>; 2]);

impl Drop for Threads {
    /// Not joined: a process that has left the group could hold a pipe open for ever.
    fn drop(&mut self) {
        wait_briefly(|| self.0.iter().all(JoinHandle::is_finished));
    }
}

fn wait_briefly(mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + GRACE;
    while !is_done() && Instant::now() < deadline {
        threads::sleep(Duration::from_millis(1));
    }
}
