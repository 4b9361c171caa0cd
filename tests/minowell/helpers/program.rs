//! Runs the real binary with a data folder of its own.

use std::{
    env, fs,
    path::PathBuf,
    process::{Child, Command, ExitStatus, Output},
};

use minowell::store::Database;
use serde_json::Value;
use tempfile::TempDir;

/// A process that is killed when it is dropped, so that a failed test leaves none behind.
pub struct Running(pub Child);

impl Running {
    /// Sends it a signal, and waits for it to end. None if the signal could not be sent.
    pub fn signal(&mut self, name: &str) -> Option<ExitStatus> {
        Command::new("sh").args(["-c", &format!("kill -s {name} {}", self.0.id())]).status().ok()?;
        self.0.wait().ok()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A data folder, which is also where commands are run.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn database_path(&self) -> PathBuf {
        self.path("minowell.db")
    }

    pub fn database(&self) -> Database {
        Database::open(&self.database_path()).unwrap()
    }

    /// Gives a function that returns once a write to the database has begun, later than this call.
    pub fn next_write(&self) -> impl FnOnce() {
        // A write goes to the log, and at once from there to the database.
        let files = [self.path("minowell.db-wal"), self.database_path()];
        let stamp = move || {
            let written = files.iter().flat_map(fs::metadata).filter(|file| file.len() > 0);
            written.map(|file| file.modified().unwrap()).max()
        };
        let before = stamp();
        move || _ = super::wait_for("a write", || stamp().filter(|&now| Some(now) > before))
    }

    /// It has no display, so that no test opens a window on the tester's.
    pub fn command(&self, line: &str) -> Command {
        // The variable puts an installed binary to the same tests.
        let program = env::var_os("MINOWELL").unwrap_or(env!("CARGO_BIN_EXE_minowell").into());
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).arg("--data-dir").arg(self.0.path()).args(shlex::split(line).unwrap());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    pub fn output(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    /// What a command that must succeed prints.
    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        let output = self.output(line);
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(line)).unwrap()
    }

    /// One field of each row that a command lists.
    #[track_caller]
    pub fn column(&self, line: &str, field: &str) -> Vec<Value> {
        self.json(line).as_array().unwrap().iter().map(|row| row[field].clone()).collect()
    }

    /// The message of a command that must exit 2.
    #[track_caller]
    pub fn refusal(&self, line: &str) -> String {
        let output = self.output(line);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{line}: {message}");
        message
    }
}
