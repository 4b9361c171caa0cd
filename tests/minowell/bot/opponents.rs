//! `minowell bot match` against bots that behave, and bots that do not.

use serde_json::{Value, json};

use super::protocol::bot;

/// The score, and the messages.
fn play(against: &[&str], games: &str) -> (Value, String) {
    let command = shlex::try_join(against.iter().copied()).unwrap();
    let output = bot(&["match", "--against", &command, "--games", games, "--think", "1", "--json"], "");
    assert!(output.status.success());
    (serde_json::from_slice(&output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_game_against_itself_is_played_to_its_end() {
    let (score, progress) = play(&[env!("CARGO_BIN_EXE_minowell"), "bot", "tbp"], "1");
    let games: u64 = ["wins", "losses", "draws"].iter().map(|key| score[key].as_u64().unwrap()).sum();
    assert_eq!((games, &score["forfeits"]), (1, &json!(0)), "{progress}");
    assert!(progress.contains("game 1 of 1"));
}

#[test]
fn a_command_that_cannot_start_is_bad_usage() {
    for command in ["no-such-bot-anywhere", "", "'unclosed"] {
        let output = bot(&["match", "--against", command], "");
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("could not be started"));
    }
}

#[cfg(unix)]
mod scripts {
    use super::*;

    const READY: &str = r#"echo '{"type":"info"}'; read rules; echo '{"type":"ready"}';"#;

    fn suggesting(moves: &str) -> String {
        let reply = format!(r#"echo '{{"type":"suggestion","moves":[{moves}]}}'"#);
        format!(r#"{READY} while read line; do case "$line" in *suggest*) {reply};; esac; done"#)
    }

    fn assert_forfeits(script: &str, games: u32, cause: &str) {
        let (score, messages) = play(&["sh", "-c", script], &games.to_string());
        assert_eq!((&score["forfeits"], &score["wins"]), (&json!(games), &json!(0)), "{script}");
        assert_eq!(messages.matches(cause).count(), games as usize, "{script}: {messages}");
    }

    #[test]
    fn a_bot_that_dies_floods_refuses_or_cheats_forfeits_each_game() {
        let in_the_air = r#"{"location":{"type":"T","orientation":"north","x":4,"y":9},"spin":"none"}, 7"#;
        for (script, cause) in [
            ("exit 0".into(), "it ended"),
            (format!("{READY} read start; exit 1"), "it ended"),
            (format!("{READY} yes"), "it flooded"),
            (format!("{READY} cat /dev/zero"), "it flooded"),
            (r#"echo '{"type":"info"}'; read rules; echo '{"type":"error"}'; cat"#.into(), "it refused"),
            (suggesting(in_the_air), "no legal move"),
            (suggesting(""), "no legal move"),
        ] {
            assert_forfeits(&script, 2, cause);
        }
    }

    #[test]
    fn a_bot_that_hangs_forfeits_and_its_children_end_with_it() {
        let folder = tempfile::tempdir().unwrap();
        let pulse = folder.path().join("pulse");
        let beat = format!("while [ -d '{0}' ]; do echo >> '{0}/pulse'; sleep 0.1; done", folder.path().display());
        assert_forfeits(&format!("{READY} ({beat}) & wait"), 1, "did not answer");
        let beats = || std::fs::metadata(&pulse).unwrap().len();
        let before = beats();
        std::thread::sleep(std::time::Duration::from_millis(500));
        assert_eq!(beats(), before);
    }
}
