//! Writes edits into the text of the settings file, and leaves the rest of it as it was typed.

use std::collections::HashMap;

use toml_edit::{DocumentMut, Item, Table, TableLike, TomlError};

use super::{PLAYERS, SettingsProblem, edits::SettingEdit, reading::FORMAT};
use crate::{files::toml_repair::statements, rules::same_word, text::player::Player};

/// The file's text with the edits in it. A wrong value that an edit replaces is kept in a comment at the end.
pub(super) fn edited_text(
    typed: &str,
    edits: &[SettingEdit],
    problems: &[SettingsProblem],
) -> Result<String, TomlError> {
    let statements = statements(typed);
    let repaired = statements.iter().map(|statement| statement.repaired.as_deref().unwrap_or(statement.typed));
    let mut document: DocumentMut = repaired.clone().collect::<String>().parse()?;
    if typed.is_empty() {
        document["format"] = toml_edit::value(FORMAT);
    }
    let mut comments = String::new();
    for edit in edits {
        let is_this_key = |problem: &&SettingsProblem| problem.is_wrong_value_at(&edit.keys);
        let replaced = write_edit(document.as_table_mut(), &edit.keys, edit, false);
        if let Some((problem, old)) = problems.iter().find(is_this_key).zip(replaced) {
            let old = format!("{} = {}", problem.key, old.to_string().trim()).replace(char::is_control, " ");
            comments += &format!("# Replaced by the game: {old}\n");
        }
    }
    let originals: HashMap<&str, &str> = repaired
        .zip(&statements)
        .map(|(repaired, statement)| (repaired.trim_end(), statement.typed.trim_end()))
        .collect();
    let line_break = if typed.contains("\r\n") { "\r\n" } else { "\n" };
    let text = document.to_string();
    let as_typed = |line| match originals.get(str::trim_end(line)) {
        Some(&typed) if typed != str::trim_end(line) => typed,
        _ => line,
    };
    Ok(text.lines().map(as_typed).chain(comments.lines()).flat_map(|line| [line, line_break]).collect())
}

/// Gives what the edit has replaced.
fn write_edit(table: &mut dyn TableLike, keys: &[String], edit: &SettingEdit, has_names: bool) -> Option<Item> {
    let (key, rest) = keys.split_first()?;
    let is_meant =
        |typed: &&str| if has_names { Player::named(typed) == Player::named(key) } else { same_word(key, typed) };
    let anonymous = Player::default();
    let usual = if has_names && key.is_empty() { anonymous.printed() } else { key.as_str() };
    let spelling = table.iter().map(|(typed, _)| typed).find(is_meant).unwrap_or(usual).to_owned();
    let has_names = key == PLAYERS && keys.len() == edit.keys.len();
    let old = table.get_mut(&spelling);
    match (old, &edit.new) {
        (Some(_), None) if rest.is_empty() => table.remove(&spelling).and(None),
        (Some(old), _) if !rest.is_empty() && old.is_table_like() => {
            write_edit(old.as_table_like_mut()?, rest, edit, has_names)
        }
        (_, None) => None,
        (old, Some(new)) if rest.is_empty() => {
            let mut new: toml_edit::Value = new.to_string().parse().ok()?;
            match old.and_then(Item::as_value_mut) {
                Some(old) => {
                    // The decor holds a comment on the same line.
                    *new.decor_mut() = old.decor().clone();
                    Some(std::mem::replace(old, new).into())
                }
                None => table.insert(&spelling, new.into()),
            }
        }
        (_, Some(_)) => {
            let mut inside = Table::new();
            inside.set_implicit(true);
            write_edit(&mut inside, rest, edit, has_names);
            let old = table.remove(&spelling);
            table.insert(&spelling, Item::Table(inside));
            old
        }
    }
}
