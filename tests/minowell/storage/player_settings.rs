//! What each player has for themselves in `settings.toml`, and in the database when they take a name.

use std::fs;

use bevy::input::keyboard::KeyCode;
use minowell::{
    rules::{Action, Side, Within},
    store::settings::{Command, Gentle, KeyPosition, PadInput, Palette, Settings, SettingsFile, ThemeChoice},
};

use super::{
    drops, new_game, player,
    settings_file::{change, home_with, text},
    store,
};
use crate::helpers::Home;

fn read_as(home: &Home, name: &str) -> Settings {
    let file = SettingsFile::open(&home.path("settings.toml"));
    assert_eq!(file.problems(), []);
    Settings { player: player(name), ..file.settings() }
}

#[test]
fn one_players_choices_change_nobody_elses() {
    let home = home_with("player = 'Mum'\nvideo.palette = 'tritanopia'\n[play]\nmode = 'nes'\nlevel = 18\n");
    for name in ["Pip", ""] {
        change(&home, |settings| {
            settings.switch_to(player(name));
            settings.play_mut().choose_mode("sprint-20");
            settings.play_mut().choices_in("sprint-20").gentle = Some(Gentle::On);
            *settings.theme_mut() = ThemeChoice::Only("aurora");
            *settings.palette_mut() = Palette::Standard;
        });
    }
    let choices = |name| {
        let settings = read_as(&home, name);
        let play = settings.play();
        (
            play.mode.clone(),
            play.chosen_level(&play.mode),
            play.gentle_in("sprint-20"),
            settings.theme(),
            settings.palette(),
        )
    };
    assert_eq!(choices("Mum"), ("nes".into(), 18, Gentle::Off, ThemeChoice::Auto, Palette::Tritanopia));
    assert_eq!(choices("Pip"), ("sprint-20".into(), 0, Gentle::On, ThemeChoice::Only("aurora"), Palette::Standard));
    assert_eq!(choices(""), choices("Pip"));
}

#[test]
fn a_players_table_names_only_what_differs_so_a_shared_value_still_reaches_them() {
    let home = home_with("player = 'Mei'\n");
    change(&home, |settings| settings.controls_mut().handling.das = Within::clamped(90));
    let written = text(&home);
    assert_eq!(written.matches(" = ").count(), 3, "the player, their picture and their DAS: {written}");
    fs::write(home.path("settings.toml"), format!("{written}[handling]\narr = 0\n")).unwrap();
    let handling = read_as(&home, "Mei").controls().handling;
    assert_eq!([handling.das.get(), handling.arr.get()], [90, 0]);
}

#[test]
fn a_press_that_is_bound_leaves_the_command_that_had_it() {
    let mut settings = Settings::default();
    let [cw, hard] = [Action::Cw, Action::Hard].map(Command::Act);
    let [space, up] = [KeyCode::Space, KeyCode::ArrowUp].map(KeyPosition);
    settings.shared.buttons.toggle(cw, PadInput::Up);
    settings.shared.keys.toggle(cw, space);
    settings.versus.toggle_key(Side::Left, cw, up);
    let now = [
        settings.shared.buttons.commands(PadInput::Up),
        settings.shared.keys.commands(space),
        settings.versus.left_keys.commands(up),
    ];
    assert_eq!(now, [[cw]; 3]);
    assert_eq!(settings.versus.right_keys.of(hard), []);
}

/// Taking a name relies on the database to carry each row along, so no table may hold a player in any other way.
#[test]
fn anonymous_takes_every_table_to_a_name_and_then_begins_afresh() {
    let home = Home::new();
    let database = home.database();
    store(&database, &new_game("", &drops("marathon", 2)), true);
    database.rename_player(&player(""), &player("Mum")).unwrap();
    assert_eq!(["", "Mum"].map(|name| database.totals(&player(name)).unwrap().games), [0, 1]);
    assert_eq!(database.players(), Ok(vec![player(""), player("Mum")]));

    let query = "SELECT t.name, k.on_update IS 'CASCADE' FROM sqlite_schema t JOIN pragma_table_info(t.name) c
                 LEFT JOIN pragma_foreign_key_list(t.name) k ON k.\"from\" = c.name AND k.\"table\" = 'players'
                 WHERE t.type = 'table' AND (c.name = 'player' OR k.id IS NOT NULL)";
    let sql = rusqlite::Connection::open(home.database_path()).unwrap();
    let mut statement = sql.prepare(query).unwrap();
    let columns = Vec::from_iter(statement.query_map([], |row| <(String, bool)>::try_from(row)).unwrap().flatten());
    assert!(columns.len() >= 9 && columns.iter().all(|(_, follows)| *follows), "{columns:?}");
}
