//! With the `dev` feature an edited asset is taken in with no build, and a bad edit is named and refused.
//!
//! These tests try edits out on their own thread. Applying one would change the assets of every other test.

use std::{fs, path::Path};

use minowell::{
    audio::tracks::Track,
    files::{
        assets::edits::{AssetEdit, AssetWatcher, CHECKOUT},
        modes::Catalogue,
    },
    text::locale::{Language, Locale},
    theme::Theme,
    window::asset_reload::check,
};
use tempfile::TempDir;

/// A copy of the assets, which is being watched.
struct Checkout {
    folder: TempDir,
    watcher: AssetWatcher,
}

fn copy_text_files(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_text_files(&entry.path(), &to.join(entry.file_name()));
        } else if let Ok(text) = fs::read_to_string(entry.path()) {
            fs::write(to.join(entry.file_name()), text).unwrap();
        }
    }
}

impl Checkout {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        copy_text_files(CHECKOUT.as_ref(), folder.path());
        Self { watcher: AssetWatcher::new(folder.path().into()), folder }
    }

    fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        fs::write(self.folder.path().join(path), content).unwrap();
    }

    /// Replaces the first line of a file that starts with `start`.
    fn replace_line(&self, path: &str, start: &str, new: &str) {
        let text = fs::read_to_string(self.folder.path().join(path)).unwrap();
        let mut lines: Vec<&str> = text.lines().collect();
        *lines.iter_mut().find(|line| line.starts_with(start)).expect(start) = new;
        self.write(path, lines.join("\n"));
    }

    fn next_edit(&mut self) -> Option<AssetEdit> {
        assert!(self.watcher.poll().is_none(), "a file that has only just changed may be half written");
        self.watcher.poll()
    }

    fn fault(mut self) -> String {
        format!("{:#}", check(&self.next_edit().unwrap()).unwrap_err())
    }
}

#[test]
fn an_edited_theme_translation_mode_and_track_are_all_seen() {
    let seen = || {
        (
            Theme::named("reef").unwrap().music.clone(),
            Locale::new(Language::English).text("mode-sprint"),
            Catalogue::built_in().find("marathon").unwrap().rules.width(),
            Track::named("fireflies").unwrap().step_seconds(),
        )
    };
    let before = seen();
    let mut checkout = Checkout::new();
    checkout.replace_line("themes/reef.toml", "music", "music = \"brickwork\"");
    checkout.replace_line("locales/en/modes.ftl", "mode-sprint =", "mode-sprint = Dash");
    checkout.replace_line("modes/marathon.toml", "width", "width = 12");
    checkout.replace_line("music/fireflies.toml", "tempo", "tempo = 60");

    let edit = checkout.next_edit().unwrap();
    assert_eq!(edit.paths, ["locales/en/modes.ftl", "modes/marathon.toml", "music/fireflies.toml", "themes/reef.toml"]);
    check(&edit).unwrap();
    assert_eq!(edit.try_out(seen), ("brickwork".into(), "Dash".into(), 12, 0.25));
    assert_ne!(edit.try_out(|| Theme::named("reef")), Theme::named("reef"), "the scene is painted again");
    assert_eq!(seen(), before);
    assert!(checkout.watcher.poll().is_none(), "an edit is given once");
}

#[test]
fn the_files_that_an_editor_leaves_are_no_edit() {
    let mut checkout = Checkout::new();
    for name in [".reef.toml.swp", "reef.toml~", ".#reef.toml", "#reef.toml#", "reef.toml.orig", "4913"] {
        checkout.write(&format!("themes/{name}"), "not a theme");
    }
    assert!(checkout.next_edit().is_none());
}

#[test]
fn a_bad_edit_is_refused_with_its_file_and_its_cause() {
    let slips = [
        ("themes/reef.toml", "accent", "accent = ", ["themes/reef.toml", "line"]),
        ("themes/reef.toml", "music", "music = \"polka\"", ["themes/reef.toml", "no track is called polka"]),
        ("mode-themes.toml", "menus", "menus = \"nowhere\"", ["mode-themes.toml", "there is no theme nowhere"]),
        ("locales/zh-CN/modes.ftl", "mode-sprint =", "mode-sprint", ["locales/zh-CN/modes.ftl", "line"]),
        ("modes/marathon.toml", "width", "width = 0", ["modes/marathon.toml", "width"]),
        ("modes/sprint.toml", "base", "base = \"sprint\"", ["modes/sprint.toml", "circle"]),
        ("music/fireflies.toml", "tempo", "tempo = 0", ["fireflies", "tempo"]),
    ];
    for (path, start, new, words) in slips {
        let checkout = Checkout::new();
        checkout.replace_line(path, start, new);
        let fault = checkout.fault();
        assert!(words.iter().all(|word| fault.contains(word)), "{new}: {fault}");
    }
}

#[test]
fn a_needed_file_that_is_removed_or_saved_in_another_encoding_is_refused() {
    let checkout = Checkout::new();
    fs::remove_file(checkout.folder.path().join("modes/zen.toml")).unwrap();
    assert_eq!(checkout.fault(), "modes: zen.toml is missing");

    let checkout = Checkout::new();
    checkout.write("locales/en/modes.ftl", b"mode-sprint = Caf\xe9");
    assert_eq!(checkout.fault(), "locales/en/modes.ftl: the text is not UTF-8");
}
