//! The manual pages and shell completions under `packaging/` are those of today's command line.

use std::{collections::BTreeMap, env, ffi::OsString, fs, path::Path};

use clap::CommandFactory;
use clap_complete::Shell;
use minowell::cli::Cli;

use crate::helpers::{assert_mentions, project_file};

fn files(folder: &Path) -> BTreeMap<OsString, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap())).collect()
}

fn assert_current(folder: &str, generate: impl Fn(&Path)) {
    let (kept, fresh) = (project_file(folder), tempfile::tempdir().unwrap());
    if env::var_os("UPDATE_PACKAGING").is_some() {
        fs::remove_dir_all(&kept).ok();
        fs::create_dir_all(&kept).unwrap();
        generate(&kept);
    }
    generate(fresh.path());
    assert!(
        files(&kept) == files(fresh.path()),
        "{folder} is out of date: run UPDATE_PACKAGING=1 cargo test packaging"
    );
}

#[test]
fn the_manual_pages_are_current() {
    assert_current("packaging/man", |folder| clap_mangen::generate_to(Cli::command(), folder).unwrap());
}

#[test]
fn the_completions_are_current() {
    assert_current("packaging/completions", |folder| {
        for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
            clap_complete::generate_to(shell, &mut Cli::command(), "minowell", folder).unwrap();
        }
    });
}

#[test]
fn the_docs_name_every_command_and_flag() {
    let page = fs::read_to_string(project_file("docs/command-line.md")).unwrap();
    let mut commands = vec![(String::new(), Cli::command())];
    while let Some((name, command)) = commands.pop() {
        assert_mentions(&page, &[&format!("`{}", name.trim())]);
        command
            .get_arguments()
            .filter_map(clap::Arg::get_long)
            .for_each(|flag| assert_mentions(&page, &[&format!("--{flag}")]));
        commands.extend(command.get_subcommands().map(|inner| (format!("{name} {}", inner.get_name()), inner.clone())));
    }
}

#[test]
fn the_macos_bundle_has_the_packages_version() {
    let list = fs::read_to_string(project_file("packaging/macos/Minowell.app/Contents/Info.plist")).unwrap();
    for key in ["CFBundleShortVersionString", "CFBundleVersion"] {
        assert_mentions(&list, &[&format!("<key>{key}</key><string>{}</string>", env!("CARGO_PKG_VERSION"))]);
    }
}

#[test]
fn a_release_and_the_zip_script_pack_the_same_files_and_every_licence() {
    let files_after = |file: &str, start: &str| -> Vec<String> {
        let text = fs::read_to_string(project_file(file)).unwrap();
        let line = text.lines().find_map(|line| line.trim().strip_prefix(start)).unwrap();
        line.split(' ').take_while(|word| !word.contains('$')).map(String::from).collect()
    };
    let packed = files_after("scripts/zip", "cp -R ");
    assert_eq!(packed, files_after(".github/workflows/release.yml", "include: "));
    assert!(packed.iter().all(|file| project_file(file).exists()), "{packed:?}");
    assert_mentions(&packed.join(" "), &["LICENSE-APACHE", "LICENSE-MIT", "OFL.txt"]);
}
