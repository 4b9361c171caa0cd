//! Resolves the bindings in the settings file that clash with a default, or that the game would not obey.

use serde::{Serialize, de::DeserializeOwned};
use toml::{Table, Value};

use super::{
    Bindable, Command, KeyPosition, PadInput, ProblemKind, SettingsProblem,
    edits::{SettingEdit, table_of, value_at},
};
use crate::files::toml_values::{self, KeyPath};

/// One command's list of keys or buttons: the table that it is in, and the command.
type Binding<'a> = (&'a str, Command);

/// With `left = "A"` typed, A no longer makes the half turn that it makes by default. Two typed commands keep a key
/// that they share, and the controls screen shows that as a conflict.
///
/// `tables` names the tables of `settings` that bind one device. Gives a problem for each binding that is left out.
pub(super) fn resolve_clashes<T: Serialize + DeserializeOwned>(
    settings: &mut T,
    tables: &[&str],
    typed: &Table,
    inherited: &Table,
) -> Vec<SettingsProblem> {
    let all = || tables.iter().flat_map(|&table| Command::all().map(move |command| (table, command)));
    let is_typed = |&(table, command): &Binding| value_at(typed, &[table, command.word()]).is_some();
    let always_pauses =
        [Value::try_from(KeyPosition::ALWAYS_PAUSES).ok(), Value::try_from(PadInput::ALWAYS_PAUSES).ok()];
    let mut values = table_of(settings);
    let mut problems = Vec::new();
    for own @ (table, command) in all().filter(is_typed) {
        for input in inputs(&values, own) {
            if command != Command::Pause && always_pauses.contains(&Some(input.clone())) {
                let cause = ProblemKind::WrongValue(format!("{input} always pauses"));
                problems.push(SettingsProblem::new(KeyPath::of_keys([table, command.word()]), cause));
            } else if !inputs(inherited, own).contains(&input) {
                let clashes = |&(other_table, other): &Binding| other_table != table || other.clashes_with(command);
                for other in all().filter(|other| !is_typed(other)).filter(clashes) {
                    unbind(&mut values, other, &input);
                }
            }
        }
    }
    if let Ok(settled) = toml_values::typed(values) {
        *settings = settled;
    }
    problems
}

fn inputs(values: &Table, (table, command): Binding) -> Vec<Value> {
    value_at(values, &[table, command.word()]).and_then(Value::as_array).cloned().unwrap_or_default()
}

fn unbind(values: &mut Table, binding @ (table, command): Binding, input: &Value) {
    let mut kept = inputs(values, binding);
    if kept.contains(input) {
        kept.retain(|other| other != input);
        SettingEdit { keys: vec![table.into(), command.word().into()], old: None, new: Some(kept.into()) }
            .apply(values);
    }
}
