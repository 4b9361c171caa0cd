//! Every key that a mode file sets is obeyed, in every kind of mode, or else is named.

use std::{collections::BTreeMap, fs};

use minowell::{
    files::modes::{Catalogue, Mode, read_mode, save_mode},
    record::Simulation,
    rules::{BoardIndex, FieldRules, MoveRules, Rules},
    window::Opening,
};
use serde_json::{Value, json};

use crate::{
    helpers::{Home, assert_mentions, game, project_file},
    support::Tester,
};

/// The lines of a mode file, by their dotted keys.
type Keys = BTreeMap<String, toml::Value>;

#[derive(serde::Deserialize)]
struct Trials {
    kinds: Vec<Keys>,
    common: Keys,
    keys: BTreeMap<String, Trial>,
}

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Trial {
    values: [toml::Value; 2],
    #[serde(default)]
    with: Keys,
    #[serde(default)]
    game: TrialGame,
}

#[derive(Default, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct TrialGame {
    #[serde(default)]
    rows: Vec<(String, usize)>,
    queue: Option<String>,
    #[serde(default)]
    inputs: String,
    until: Option<u32>,
}

fn trials() -> Trials {
    toml::from_str(&fs::read_to_string(project_file("tests/fixtures/mode-keys.toml")).unwrap()).unwrap()
}

fn read(home: &Home, text: &str) -> Result<Mode, String> {
    read_mode(&home.write("mine.toml", text)).map_err(|error| error.to_string())
}

fn unused(text: &str) -> Vec<String> {
    read(&Home::new(), text).unwrap().unused_keys.into_iter().map(|unused| unused.key).collect()
}

/// All that a player could tell of a mode: a game of it as it goes, and what is drawn or offered around the game.
fn as_played(mode: &Mode, trial: &TrialGame) -> Vec<Value> {
    let rules = &mode.rules;
    let ghosts: Vec<bool> = (0..10).map(|level| rules.moves.has_ghost_at(level)).collect();
    let starts: Vec<u32> = rules.levels.starts().collect();
    let races = mode.can_be_contested().then(|| mode.contested().rules.attack.race);
    let mut seen = vec![json!([rules.ranked_by, rules.field.fade_after, rules.allows_undo(), ghosts, starts, races])];

    let board: Vec<&str> = trial.rows.iter().flat_map(|(row, times)| vec![row.as_str(); *times]).collect();
    let queue = trial.queue.as_deref().unwrap_or("OOOO");
    let record = game("mine").rules(rules).with("board", board).queue(queue).inputs(&trial.inputs).record();
    let mut played = Simulation::new(&record);
    let until = trial.until.unwrap_or(3000);
    for tick in (0..=until).step_by(until as usize / 40) {
        played.run_to(tick);
        seen.push(json!([played.result(), played.board_snapshot(BoardIndex::FIRST).state.time()]));
    }
    seen
}

#[test]
fn changing_any_key_in_any_kind_of_mode_changes_play_or_is_named() {
    let (home, trials) = (Home::new(), trials());
    let mut faults = Vec::new();
    for (key, trial) in &trials.keys {
        let mut is_ever_obeyed = false;
        for kind in &trials.kinds {
            let modes = trial.values.each_ref().map(|value| {
                let mut keys: Keys = [kind, &trials.common, &trial.with].into_iter().flat_map(Keys::clone).collect();
                keys.insert(key.clone(), value.clone());
                let lines: Vec<String> = keys.iter().map(|(key, value)| format!("{key} = {value}")).collect();
                read(&home, &lines.join("\n"))
            });
            match modes {
                [Ok(first), Ok(second)] => {
                    let is_named = first.unused_keys.iter().chain(&second.unused_keys).any(|unused| unused.key == *key);
                    let differs = as_played(&first, &trial.game) != as_played(&second, &trial.game);
                    is_ever_obeyed |= differs && !is_named;
                    if !differs && !is_named {
                        faults.push(format!("{key} is ignored in {kind:?}"));
                    }
                }
                // A mode that runs by milliseconds takes the keys of frames only all together, and says so.
                [Err(refusal), _] | [_, Err(refusal)] => assert_mentions(&refusal, &["frames"]),
            }
        }
        if !is_ever_obeyed {
            faults.push(format!("{key} is obeyed nowhere"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_key_has_a_trial_and_is_in_the_manual() {
    // Serde lists the keys of a table when it meets one that it does not know.
    let keys_of = |table: &str| -> Vec<String> {
        let refusal = read(&Home::new(), &format!("base = 'master'\n{table}unknown = 1")).unwrap_err();
        let (_, listed) = refusal.split_once("expected").unwrap();
        listed.split('`').skip(1).step_by(2).map(|key| format!("{table}{key}")).collect()
    };
    let tried = trials().keys;
    let mut untried = Vec::new();
    for key in keys_of("").into_iter().filter(|key| !tried.contains_key(key) && key != "overrides") {
        untried.extend(keys_of(&format!("{key}.")).into_iter().filter(|key| !tried.contains_key(key)));
    }
    // The tests of League and of imported games try the formula.
    assert_eq!(untried, ["attack.formula"]);
    let manual = fs::read_to_string(project_file("docs/modes.md")).unwrap();
    let frames = fs::read_to_string(project_file("docs/frames.md")).unwrap();
    let is_explained = |key: &String| [&manual, &frames].iter().any(|page| page.contains(&format!("`{key}`")));
    let all = tried.keys().cloned().chain(keys_of("attack.formula."));
    assert_eq!(Vec::from_iter(all.filter(|key| !is_explained(key))), [""; 0]);
    let presets = FieldRules::PRESET_KEYS.map(|key| format!("field.{key}"));
    let presets = presets.into_iter().chain(MoveRules::PRESET_KEYS.map(|key| format!("moves.{key}")));
    assert_eq!(presets.filter(|key| !tried.contains_key(key)).count(), 0);
}

#[test]
fn a_key_that_another_setting_masks_is_named() {
    for (base, keys, masked) in [
        ("nes", "moves.sonic_drop = true", "moves.sonic_drop"),
        ("nes", "locking.delay = 900", "locking.delay"),
        ("nes", "attack.all_spins = true", "attack.all_spins"),
        ("nes", "frames.gravity = [[0, 4]]", "frames.gravity"),
        ("death", "moves.ghost_below = 300", "moves.ghost_below"),
        ("master", "speed.faster_per_level = 5", "speed.faster_per_level"),
        ("master", "speed.row = 5\nframes.gravity = [[0, 4]]", "speed.row"),
        ("marathon", "speed.faster_per_level = 5", "speed.faster_per_level"),
        ("marathon", "locking.shrink_after = 5", "locking.shrink_after"),
        ("marathon", "goal.level = 30", "goal.level"),
        ("marathon", "garbage.faster_per_row = 5", "garbage.faster_per_row"),
        ("marathon", "items.every_lines = 2", "items.every_lines"),
        ("marathon", "attack.cap = 2", "attack.cap"),
        ("sprint", "levels.first_rise_by = 5", "levels.first_rise_by"),
        ("sprint", "moves.charge_between_pieces = false", "moves.charge_between_pieces"),
        ("zen", "attack.race = true", "attack.race"),
        ("league", "attack.plain = [1]", "attack.plain"),
        ("versus", "attack.formula.surge_rows = 2", "attack.formula.surge_rows"),
        ("versus", "speed.grows_after = 60", "speed.grows_after"),
        ("master", "speed.grows_by = 1", "speed.grows_by"),
        ("sprint", "attack.messiness = 30", "attack.messiness"),
    ] {
        assert_eq!(unused(&format!("base = '{base}'\n{keys}")), [masked], "{base}");
    }
}

#[test]
fn commands_name_an_unused_key_with_its_line_and_still_play_the_mode() {
    let home = Home::new();
    home.write("modes/mine.toml", "base = 'nes'\n\n[locking]\ndelay = 900");
    home.write("game.json", game("mine").json());
    for command in ["modes", "sim game.json"] {
        let output = home.output(command);
        assert!(output.status.success() && !output.stdout.is_empty());
        assert_mentions(&String::from_utf8(output.stderr).unwrap(), &["mine.toml, line 4: locking.delay", "no effect"]);
    }
}

#[test]
fn the_window_names_an_unused_key_of_the_chosen_mode() {
    let folder = Tester::folder_with("play.mode = 'mine'");
    fs::create_dir(folder.path().join("modes")).unwrap();
    fs::write(folder.path().join("modes/mine.toml"), "base = 'nes'\nlocking.delay = 900\nlocking.moves = 3").unwrap();
    let mut tester = Tester::open(folder, Opening::Title);
    tester.wait(100);
    assert!(tester.shows("mine.toml, line 2: locking.delay has no effect. (+1)"));
}

#[test]
fn the_built_in_modes_override_nothing_and_set_no_key_in_vain() {
    for mode in Catalogue::built_in().all() {
        assert_eq!((mode.rules.overrides, &mode.unused_keys[..]), (Default::default(), &[][..]), "{}", mode.id);
    }
}

#[test]
fn a_key_that_changes_nothing_keeps_the_score_table() {
    let home = Home::new();
    let rules = |keys: &str| read(&home, &format!("base = 'nes'\n{keys}")).unwrap().rules;
    assert_eq!(rules("moves = { handling = 'nes', das = 266, arr = 100, wall_charge = true }"), rules(""));
}

#[test]
fn a_file_with_no_base_may_leave_out_only_the_keys_that_have_no_effect() {
    let whole = fs::read_to_string(project_file("assets/modes/marathon.toml")).unwrap();
    let without_delay = whole.replace("delay = 500", "").replace("moves = 15", "");
    assert_mentions(&read(&Home::new(), &without_delay).unwrap_err(), &["locking.delay", "missing"]);
    assert_eq!(unused(&without_delay.replace("when = \"delay\"", "when = \"fall\"")), [""; 0]);
}

#[test]
fn a_mode_with_overrides_reads_back_from_the_file_that_is_saved() {
    let home = Home::new();
    for keys in ["locking.delay = 500", "moves.handling = 'player'", "speed.row = 3000\nmoves.arr = 0"] {
        let rules: Rules = Rules::clone(&read(&home, &format!("base = 'master'\n{keys}")).unwrap().rules);
        let saved = save_mode(&home.path("modes"), "Mine", &rules, None).unwrap();
        assert_eq!((&*saved.rules, &saved.unused_keys[..]), (&rules, &[][..]), "{keys}");
    }
}
