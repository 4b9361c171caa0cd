//! The `inputs` text of a record: words such as `0:+left`, `90:hard` and `500:das=90`.

use std::fmt::Write;

use super::limits::{MAX_HELD_INPUTS, MAX_INPUTS};
use crate::rules::*;

fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty())
}

/// Refuses texts that would come to too many inputs together, before any input is built.
pub(super) fn check_count<'a>(texts: impl Iterator<Item = &'a str>) -> Result<(), String> {
    let mut inputs = 0;
    let mut held = 0;
    for word in texts.flat_map(split) {
        let what = word.split_once(':').map_or(word, |(_, what)| what);
        let key = what.split_once('=').map(|(key, _)| key);
        let is_tap = key.is_none() && !what.starts_with(['+', '-']);
        inputs += if is_tap { 2 } else { 1 };
        held += usize::from(key.is_some_and(|key| same_word("held", key)));
        if inputs > MAX_INPUTS {
            return Err(format!("there are more than the limit of {MAX_INPUTS}, of which a tap is two"));
        }
        if held > MAX_HELD_INPUTS {
            return Err(format!("there are more than the limit of {MAX_HELD_INPUTS} `held` words"));
        }
    }
    Ok(())
}

pub fn parse(text: &str) -> Result<Vec<Timed>, String> {
    let mut inputs: Vec<Timed> = Vec::new();
    for (word, number) in split(text).zip(1..) {
        parse_word(word, &mut inputs).map_err(|cause| format!("word {number}, {}: {cause}", quoted(word)))?;
    }
    Ok(inputs)
}

fn parse_word(word: &str, inputs: &mut Vec<Timed>) -> Result<(), String> {
    let (time, what) = word.split_once(':').ok_or("a word is TIME:ACTION, such as 120:hard")?;
    let tick = parse_ticks(time)?;
    if let Some(last) = inputs.last().filter(|last| last.tick > tick) {
        return Err(format!("time goes backwards, from {} to {tick}", last.tick));
    }
    let mut add = |input| inputs.push(Timed { tick, input });
    match (what.split_once('='), what.split_at_checked(1)) {
        _ if Stated::is_word(what) => add(Input::Stated(what.parse()?)),
        (Some((key, held)), _) if same_word("held", key) => add(Input::Held(parse_held(held)?.into())),
        (Some((key, garbage)), _) if same_word("garbage", key) => add(Input::Garbage(parse_garbage(garbage)?)),
        (Some((key, board)), _) if same_word("lost", key) => {
            add(Input::RivalLost(BoardIndex(parse_within::<0, { MAX_BOARDS as u32 - 1 }>(board)?.get() as usize)));
        }
        (Some((key, result)), _) if same_word("rival-result", key) => {
            add(Input::RivalResult(result.parse().map_err(|_| format!("{} is not a whole number", quoted(result)))?));
        }
        (Some((key, value)), _) => add(parse_setting(key.parse()?, value)?),
        (None, Some(("+", action))) => add(Input::Press(action.parse()?)),
        (None, Some(("-", action))) => add(Input::Release(action.parse()?)),
        (None, _) if same_word("forfeit", what) => add(Input::Forfeit),
        (None, _) if same_word("outrun", what) => add(Input::Outrun),
        (None, _) if same_word("direct", what) => add(Input::Direct),
        (None, _) => {
            let action = what.parse()?;
            add(Input::Press(action));
            add(Input::Release(action));
        }
    }
    Ok(())
}

fn parse_ticks(text: &str) -> Result<Ticks, String> {
    let ticks: i128 = text.parse().map_err(|_| format!("{} is not a whole number of milliseconds", quoted(text)))?;
    Within::<0, MAX_TICKS>::checked(ticks).map(Within::get).map_err(|cause| format!("{cause} (24 hours)"))
}

fn parse_within<const MIN: u32, const MAX: u32>(text: &str) -> Result<Within<MIN, MAX>, String> {
    Within::checked(text.parse().map_err(|_| format!("{} is not a whole number", quoted(text)))?)
}

/// Reads `ROWS/HOLE/DELAY`, of which the last two may be empty or left out.
fn parse_garbage(text: &str) -> Result<GarbageInput, String> {
    let mut parts = text.splitn(3, '/');
    let rows = parse_within(parts.next().unwrap_or_default())?;
    let mut optional = || parts.next().filter(|part| !part.is_empty());
    let hole = optional().map(parse_within::<0, 31>).transpose()?.map(|hole| hole.get() as u8);
    Ok(GarbageInput { rows, hole, delay: optional().map(parse_ticks).transpose()? })
}

/// Refuses garbage whose hole lies outside a field of this width.
pub fn check_holes(inputs: &[Timed], width: i32) -> Result<(), String> {
    inputs.iter().try_for_each(|Timed { tick, input }| match *input {
        Input::Garbage(GarbageInput { hole: Some(hole), .. }) | Input::Stated(Stated::Rise(hole))
            if i32::from(hole) >= width =>
        {
            Err(format!("the garbage at {tick} has its hole in column {hole}, and the last column is {}", width - 1))
        }
        _ => Ok(()),
    })
}

fn parse_setting(key: HandlingKey, value: &str) -> Result<Input, String> {
    let switch = value.to_ascii_lowercase().parse::<bool>().map(i128::from);
    let number = switch.or_else(|_| value.parse()).map_err(|_| format!("{} is not a whole number", quoted(value)))?;
    Ok(Input::Set(key, Handling::default().with(key, number)?.get(key)))
}

fn parse_held(text: &str) -> Result<Held, String> {
    let parse_one = |one: &str| {
        let (action, ticks) = one.split_once('/').ok_or("a held action is ACTION/MS, such as left/120")?;
        Ok((action.parse()?, parse_ticks(ticks)?))
    };
    text.split_terminator('+').map(parse_one).collect()
}

pub fn write(inputs: &[Timed]) -> String {
    let mut text = String::new();
    for Timed { tick, input } in inputs {
        let space = if text.is_empty() { "" } else { " " };
        let written = match input {
            Input::Press(action) => write!(text, "{space}{tick}:+{action}"),
            Input::Release(action) => write!(text, "{space}{tick}:-{action}"),
            Input::Set(key, value) => write!(text, "{space}{tick}:{key}={value}"),
            Input::Held(held) => {
                let held: Vec<String> = held.iter().map(|(action, ticks)| format!("{action}/{ticks}")).collect();
                write!(text, "{space}{tick}:held={}", held.join("+"))
            }
            Input::Stated(stated) => write!(text, "{space}{tick}:{stated}"),
            Input::Forfeit => write!(text, "{space}{tick}:forfeit"),
            Input::Garbage(GarbageInput { rows, hole, delay }) => {
                let [hole, delay] = [hole.map(u32::from), *delay].map(|part| part.map(|number| number.to_string()));
                let parts = format!("{}/{}/{}", rows.get(), hole.unwrap_or_default(), delay.unwrap_or_default());
                write!(text, "{space}{tick}:garbage={}", parts.trim_end_matches('/'))
            }
            Input::RivalLost(BoardIndex(board)) => write!(text, "{space}{tick}:lost={board}"),
            Input::RivalResult(result) => write!(text, "{space}{tick}:rival-result={result}"),
            Input::Outrun => write!(text, "{space}{tick}:outrun"),
            Input::Direct => write!(text, "{space}{tick}:direct"),
        };
        written.expect("writing to a string cannot fail");
    }
    text
}

/// The number of ticks up to and including the one that takes the last input. Settings and held keys do not count.
pub fn ticks_to_take(inputs: &[Timed]) -> Ticks {
    // The next tick that is free for an edge, and the one that is free for a stated input, which also waits its turn.
    let timed = inputs.iter().filter(|timed| !matches!(timed.input, Input::Set(..) | Input::Held(_)));
    let (_, after_all) = timed.fold((0, 0), |(after_edges, after_all): (Ticks, Ticks), Timed { tick, input }| {
        let reached = after_all.saturating_sub(1).max(*tick);
        match input {
            Input::Stated(_) => (after_edges, after_all.max(*tick) + 1),
            _ if input.is_edge() => (reached.max(after_edges) + 1, reached.max(after_edges) + 1),
            _ => (after_edges, reached + 1),
        }
    });
    after_all
}
