//! What the downloads and the Debian package hold.

use std::fs;

use clap::CommandFactory;
use minowell::cli::Cli;

use crate::helpers::{Home, assert_mentions, project_file};

#[test]
fn the_manual_command_writes_each_commands_page_and_all_that_the_debian_package_takes_from_it() {
    let home = Home::new();
    home.run("manual target/manual");
    let read = |name: &str| fs::read_to_string(home.path(name)).unwrap();
    for command in Cli::command().get_subcommands() {
        let page = read(&format!("target/manual/man/minowell-{}.1", command.get_name())).replace("\\-", "-");
        for flag in command.get_arguments().filter_map(clap::Arg::get_long) {
            assert_mentions(&page, &[&format!("--{flag}")]);
        }
    }
    let manifest = fs::read_to_string(project_file("Cargo.toml")).unwrap();
    let packed: Vec<_> = manifest.split('"').filter(|path| path.starts_with("target/manual/")).collect();
    assert_eq!(packed.len(), 4);
    for path in packed {
        assert_mentions(&read(&path.replace('*', "minowell")), &["minowell", "scores"]);
    }
}

#[test]
fn the_manual_command_names_a_folder_that_it_cannot_write() {
    let home = Home::new();
    home.write("taken", "");
    assert_mentions(&home.refusal("manual taken"), &["taken"]);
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
    assert_mentions(&packed.join(" "), &["LICENSE-APACHE", "LICENSE-MIT", "OFL.txt", "gamecontrollerdb-licence.txt"]);
}

#[test]
#[cfg(all(target_os = "linux", target_endian = "little"))]
fn the_program_can_be_loaded_at_a_random_address() {
    use std::io::Read;
    const POSITION_INDEPENDENT: [u8; 2] = [3, 0];
    let mut header = [0; 18];
    fs::File::open(env!("CARGO_BIN_EXE_minowell")).unwrap().read_exact(&mut header).unwrap();
    assert_eq!(header[16..], POSITION_INDEPENDENT, "the type of the ELF file");
}
