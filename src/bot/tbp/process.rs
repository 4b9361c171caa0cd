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
    threads::{self, JoinHandle},
};

/// Messages that may wait in each direction.
const BACKLOG: usize = 16;
/// The time that a bot has to quit by itself.
const GRACE: Duration = Duration::from_millis(100);
#[cfg(windows)]
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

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
        // The game has no console after a double click, so Windows would open one for the bot.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        let mut group = ProcessGroup { watchdog: watchdog(&mut command), bot: None };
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

/// Starts a process that ends the bot and all its children when its own input closes, as it does even if this
/// program is killed. They share a process group that holds nothing else.
#[cfg(unix)]
fn watchdog(bot: &mut Command) -> Option<Child> {
    use std::os::unix::process::CommandExt;

    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "read line; kill -s KILL 0"]).process_group(0);
    let watchdog = shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
    bot.process_group(watchdog.id() as i32);
    Some(watchdog)
}

#[cfg(not(unix))]
fn watchdog(_: &mut Command) -> Option<Child> {
    None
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
