//! Turns the text of the settings file into settings. A value that is wrong costs only itself.

use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::{
    Controls, Language, PLAYERS, PlayerSettings, ProblemKind, Settings, SettingsProblem, VersusSettings,
    clashes::resolve_clashes,
    edits::{table_of, value_at},
    lines::Lines,
    problems::nearest_key,
};
use crate::{
    files::{
        toml_file::overlay,
        toml_values::{KeyPath, KeyStep, WrongValue, respell, unknown_keys},
    },
    text::player::Player,
};

/// The version of the settings format.
pub(super) const FORMAT: i64 = 1;
/// Each wrong value costs another pass, so a file with more is not used.
const MAX_WRONG_VALUES: usize = 100;
/// No more problems than this are reported.
const MAX_PROBLEMS: usize = 100;

/// The settings that a file gives, and what is wrong with it, line by line.
pub(super) struct ParsedSettings {
    pub settings: Settings,
    pub problems: Vec<SettingsProblem>,
}

/// Reads the file's text. It fails only if nothing of the text can be used.
pub(super) fn read_settings(text: &str) -> Result<ParsedSettings, SettingsProblem> {
    let lines = Lines::read(text);
    let locate = |problem: SettingsProblem| SettingsProblem {
        line: problem.line.or_else(|| lines.line_of(&problem.key)),
        ..problem
    };
    let ParsedSettings { settings, problems } = from_table(lines.table.clone()).map_err(locate)?;
    let known = known_keys();
    let suggest = |problem: SettingsProblem| match problem.kind {
        ProblemKind::UnknownKey { .. } => {
            SettingsProblem { kind: ProblemKind::UnknownKey { nearest: nearest_key(&problem.key, &known) }, ..problem }
        }
        _ => problem,
    };
    let all = lines.problems.iter().cloned().chain(problems);
    let mut problems: Vec<_> = all.take(MAX_PROBLEMS).map(locate).map(suggest).collect();
    problems.sort_by_key(|problem| (!problem.forbids_writing(), problem.line));
    Ok(ParsedSettings { settings, problems })
}

fn known_keys() -> Table {
    let mut known = table_of(&Settings { language: Some(Language::English), ..Settings::default() });
    known.insert("format".into(), FORMAT.into());
    known
}

pub(super) fn from_table(mut table: Table) -> Result<ParsedSettings, SettingsProblem> {
    let mut reader = SettingsReader::default();
    match table.remove("format").map(|mut format| respell::<i64>(&mut format)) {
        None | Some(Ok(FORMAT)) => {}
        Some(Ok(newer)) if newer > FORMAT => {
            let cause = format!("this version of the game reads format {FORMAT}, not {newer}");
            return Err(SettingsProblem::new(KeyPath::of_keys(["format"]), ProblemKind::UnreadableFile(cause)));
        }
        Some(_) => reader.wrong(KeyPath::of_keys(["format"]), format!("it must be {FORMAT}")),
    }
    let players = table.remove(PLAYERS).map(|players| reader.table(players, &KeyPath::of_keys([PLAYERS])));
    let mut defaults = table_of(&Settings::default());
    take_controls(&mut defaults);
    let shared = take_controls(&mut table);
    defaults.remove(PLAYERS);
    let versus = table.get("versus").and_then(Value::as_table).cloned().unwrap_or_default();
    let mut settings: Settings = reader.over(&defaults, table, &KeyPath::default())?;
    settings.shared_play.mode = mode_id(&settings.shared_play.mode);
    let halves = ["left_keys", "right_keys"];
    let problems = resolve_clashes(&mut settings.versus, &halves, &versus, &table_of(&VersusSettings::default()));
    reader.note(problems, &KeyPath::of_keys(["versus"]));
    settings.shared = reader.controls(&Controls::default(), shared, &KeyPath::default())?;
    for (name, own) in players.unwrap_or_default() {
        let key = KeyPath::of_keys([PLAYERS, &name]);
        match Player::named(&name) {
            Ok(player) if settings.players.contains_key(&player) => {
                reader.problems.push(SettingsProblem::new(key, ProblemKind::Repeated));
            }
            Ok(player) => {
                let own = reader.table(own, &key);
                let own = reader.player(settings.inherited_by(&player), own, &key)?;
                settings.players.insert(player, own);
            }
            Err(cause) => reader.wrong(key, cause),
        }
    }
    Ok(ParsedSettings { settings, problems: reader.problems })
}

/// Takes the handling and the bindings out of a table, since they are read by rules of their own.
fn take_controls(table: &mut Table) -> Table {
    table_of(&Controls::default()).into_iter().filter_map(|(key, _)| Some((key.clone(), table.remove(&key)?))).collect()
}

fn mode_id(typed: &str) -> String {
    typed.trim().to_lowercase()
}

#[derive(Default)]
struct SettingsReader {
    problems: Vec<SettingsProblem>,
}

impl SettingsReader {
    fn wrong(&mut self, key: KeyPath, cause: impl Into<String>) {
        self.problems.push(SettingsProblem::new(key, ProblemKind::WrongValue(cause.into())));
    }

    fn note(&mut self, problems: impl IntoIterator<Item = SettingsProblem>, at: &KeyPath) {
        let inside = |problem: SettingsProblem| SettingsProblem { key: at.clone().then(problem.key.0), ..problem };
        self.problems.extend(problems.into_iter().map(inside));
    }

    fn table(&mut self, value: Value, key: &KeyPath) -> Table {
        let Value::Table(table) = value else {
            self.wrong(key.clone(), "it must be a table");
            return Table::new();
        };
        table
    }

    fn player(
        &mut self,
        mut inherited: PlayerSettings,
        mut typed: Table,
        at: &KeyPath,
    ) -> Result<PlayerSettings, SettingsProblem> {
        // The shared level belongs to the shared mode, and not to another that this player has chosen.
        if let Some(mode) = value_at(&typed, &["play", "mode"]).and_then(Value::as_str) {
            inherited.play.choose_mode(&mode_id(mode));
        }
        let controls = self.controls(&inherited.controls, take_controls(&mut typed), at)?;
        let mut defaults = table_of(&inherited);
        take_controls(&mut defaults);
        let mut own: PlayerSettings = self.over(&defaults, typed, at)?;
        own.play.mode = mode_id(&own.play.mode);
        Ok(PlayerSettings { controls, ..own })
    }

    fn controls(&mut self, inherited: &Controls, mut typed: Table, at: &KeyPath) -> Result<Controls, SettingsProblem> {
        // Every time in `[handling]` is in milliseconds, and the screen shows them so.
        for (_, value) in typed.get_mut("handling").and_then(Value::as_table_mut).into_iter().flatten() {
            if let Some(number) = value.as_str().and_then(|text| text.trim().strip_suffix("ms")) {
                *value = number.into();
            }
        }
        let inherited = table_of(inherited);
        let mut controls: Controls = self.over(&inherited, typed.clone(), at)?;
        for device in ["keys", "buttons"] {
            self.note(resolve_clashes(&mut controls, &[device], &typed, &inherited), at);
        }
        Ok(controls)
    }

    /// Lays what was typed over `defaults`, and puts a default back for each value that is wrong.
    fn over<T: DeserializeOwned>(
        &mut self,
        defaults: &Table,
        typed: Table,
        at: &KeyPath,
    ) -> Result<T, SettingsProblem> {
        let mut table = defaults.clone();
        overlay(&mut table, typed);
        let mut root = Value::Table(table);
        let is_wrong_value = |problem: &&SettingsProblem| matches!(problem.kind, ProblemKind::WrongValue(_));
        loop {
            let wrong = match respell(&mut root) {
                Ok(value) => {
                    let problem = |key| SettingsProblem::new(key, ProblemKind::UnknownKey { nearest: None });
                    self.note(unknown_keys::<T>(root).into_iter().map(problem), at);
                    return Ok(value);
                }
                Err(wrong) => wrong,
            };
            let key = at.clone().then(wrong.path.0.clone());
            if self.problems.iter().filter(is_wrong_value).count() >= MAX_WRONG_VALUES {
                let cause = format!("more than {MAX_WRONG_VALUES} values are wrong");
                return Err(SettingsProblem::new(key, ProblemKind::UnreadableFile(cause)));
            }
            if take_out(&mut root, &wrong, defaults).is_none() {
                return Err(SettingsProblem::new(key, ProblemKind::UnreadableFile(wrong.cause)));
            }
            self.wrong(KeyPath::of_keys(key.keys()), wrong.cause);
        }
    }
}

/// A wrong entry leaves the rest of its list. Any other wrong value gives way to its default, if it has one.
fn take_out(root: &mut Value, wrong: &WrongValue, defaults: &Table) -> Option<()> {
    let mut parent = wrong.path.clone();
    if let Some(&KeyStep::Index(index)) = parent.0.last() {
        parent.0.pop();
        let list = parent.find(root)?.as_array_mut().filter(|list| index < list.len())?;
        list.remove(index);
        if !list.is_empty() {
            return Some(());
        }
    }
    let default = value_at(defaults, &Vec::from_iter(parent.keys())).cloned();
    let KeyStep::Key(key) = parent.0.pop()? else { return None };
    let table = parent.find(root)?.as_table_mut()?;
    match default {
        Some(default) => table.insert(key, default),
        None => table.remove(&key),
    }
    .map(drop)
}
