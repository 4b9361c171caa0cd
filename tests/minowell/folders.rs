//! The source keeps to its layout: folders depend one way, and few systems take the whole world.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::helpers;

/// A folder may use those before it, and none after.
const FOLDERS: [&str; 22] = [
    "platform", "rules", "game", "position", "files", "app", "record", "text", "bot", "coach", "progress", "store",
    "online", "controls", "play", "theme", "audio", "ui", "view", "screens", "window", "cli",
];

/// Each source file under a folder, with its text less its comments.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| match path.extension() {
        None => sources(&path),
        Some(extension) if extension == "rs" => {
            let text = fs::read_to_string(&path).unwrap();
            vec![(
                path,
                text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n"),
            )]
        }
        Some(_) => Vec::new(),
    };
    fs::read_dir(folder).into_iter().flatten().flat_map(|entry| read(entry.unwrap().path())).collect()
}

fn first_word(text: &str) -> &str {
    text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

/// The first name of each path that starts at `crate::`, through any braces.
fn folders_named(code: &str) -> Vec<&str> {
    let mut named = Vec::new();
    for rest in code.split("crate::").skip(1) {
        named.push(first_word(rest));
        let mut depth = 0;
        for (index, mark) in rest.char_indices().filter(|_| rest.starts_with('{')) {
            depth += i32::from(mark == '{') - i32::from(mark == '}');
            match (depth, mark) {
                (0, _) => break,
                (1, '{' | ',') => named.push(first_word(&rest[index + 1..])),
                _ => {}
            }
        }
    }
    named.retain(|name| !name.is_empty());
    named
}

#[test]
fn the_names_in_a_nested_import_are_found() {
    let code = "use crate::{\n    app::{a, b},\n    ui,\n};\nfn f() { crate::store::g(c, d) }";
    assert_eq!(folders_named(code), ["app", "ui", "store"]);
}

#[test]
fn only_the_library_and_the_binary_lie_loose_in_src() {
    let names = fs::read_dir(helpers::project_file("src")).unwrap().map(|entry| entry.unwrap().file_name());
    let mut loose: Vec<_> = names.filter(|name| !FOLDERS.iter().any(|folder| name == folder)).collect();
    loose.sort();
    assert_eq!(loose, ["lib.rs", "main.rs"]);
}

#[test]
fn a_folder_uses_only_the_folders_before_it() {
    let mut faults = Vec::new();
    for (place, folder) in FOLDERS.into_iter().enumerate() {
        for (path, code) in sources(&helpers::project_file("src").join(folder)) {
            let later = folders_named(&code).into_iter().filter(|name| !FOLDERS[..=place].contains(name));
            faults.extend(later.map(|name| format!("{} uses {name}", path.display())));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn outside_the_simulation_few_functions_take_the_whole_world() {
    let folders = FOLDERS.into_iter().filter(|folder| !matches!(*folder, "game" | "record"));
    let files = folders.flat_map(|folder| sources(&helpers::project_file("src").join(folder)));
    let uses: Vec<_> = files.flat_map(|(path, code)| vec![path; code.matches("&mut World").count()]).collect();
    assert!(uses.len() <= 15, "{uses:#?}");
}
