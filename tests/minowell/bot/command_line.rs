//! How the command of a protocol bot is split into words.

use minowell::bot::{Quoting, split_command};

use crate::helpers::Home;

fn words(command: &str, quoting: Quoting) -> Vec<String> {
    let (program, args) = split_command(command, quoting).unwrap();
    [vec![program], args].concat()
}

#[test]
fn a_windows_path_keeps_its_backslashes_apostrophes_and_hashes() {
    for path in [r"C:\Users\O'Neil\#1\机器人.exe", r"\\nas\bots\bot.exe", r"\\?\C:\bot.exe", r".\bot"] {
        assert_eq!(words(&format!("{path} --fast"), Quoting::Windows), [path, "--fast"]);
    }
    assert_eq!(
        words(r#" "C:\Program Files (x86)\bot.exe" --in="D:\my weights\" "" "#, Quoting::Windows),
        [r"C:\Program Files (x86)\bot.exe", r"--in=D:\my weights\", ""]
    );
}

#[test]
fn the_path_of_a_program_needs_no_quotes() {
    let home = Home::new();
    let path = home.write("Ann's 机器人/cold clear.exe", "").display().to_string();
    for quoting in [Quoting::Shell, Quoting::Windows] {
        assert_eq!(words(&path, quoting), [&*path]);
        assert_eq!(words(&format!("{path} --name \"a b\""), quoting), [&path, "--name", "a b"]);
    }
    let bare = path.strip_suffix(".exe").unwrap();
    assert_eq!(words(&format!("{bare} -v"), Quoting::Windows), [bare, "-v"]);
}

#[test]
fn a_command_that_is_empty_unfinished_or_endless_is_refused() {
    for quoting in [Quoting::Shell, Quoting::Windows] {
        for (command, cause) in [(" ", "empty"), ("bot \"a", "quote"), (&"a ".repeat(3000), "4096")] {
            assert!(split_command(command, quoting).unwrap_err().contains(cause));
        }
    }
}
