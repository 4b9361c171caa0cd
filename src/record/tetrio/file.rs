//! The old and the new JSON layout of a replay, read into one shape.

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use super::{
    events::{Event, RawEvent},
    options::{Layout, Options},
    totals::Totals,
};

/// The frames of 24 hours. The games of one file may not add up to more.
const MAX_FRAMES: u64 = 24 * 60 * 60 * 60;
const MAX_GAMES: usize = 1000;

pub(super) struct ReplayFile {
    /// When it was played, as RFC 3339 text.
    pub date: Option<String>,
    pub rounds: Vec<Vec<GameFile>>,
}

/// All that the file says of one player's game.
pub(super) struct GameFile {
    pub name: String,
    pub options: Options,
    pub frames: u32,
    pub events: Vec<(u32, Event)>,
    pub totals: Option<Totals>,
    pub topped_out: bool,
    pub has_won: bool,
}

#[derive(Deserialize)]
struct RawFile<'a> {
    #[serde(borrow)]
    replay: Option<&'a RawValue>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    ts: Option<String>,
    user: Option<User>,
    #[serde(default)]
    users: Vec<User>,
}

#[derive(Deserialize)]
struct User {
    username: Option<String>,
}

#[derive(Deserialize)]
struct NewMatch<'a> {
    #[serde(borrow)]
    rounds: Option<Vec<Vec<NewPlayer<'a>>>>,
}

#[derive(Deserialize)]
struct NewPlayer<'a> {
    username: Option<String>,
    #[serde(borrow)]
    replay: &'a RawValue,
}

#[derive(Deserialize)]
struct OldRound<'a> {
    #[serde(borrow)]
    replays: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
struct RawGame<'a> {
    frames: u32,
    #[serde(borrow)]
    events: Vec<RawEvent<'a>>,
    #[serde(default)]
    options: Value,
    #[serde(default)]
    results: Value,
}

/// A game that has not been read yet, with the name that stands beside it.
type Unread<'a> = (Option<String>, &'a RawValue);

/// Parses a part of the file. The message names the field, since a line number inside a part would mislead.
pub(super) fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T> {
    serde_json::from_str(json).or_else(|_| {
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(|error| {
            let cause = error.inner().to_string();
            let cause = cause.rsplit_once(" at line ").map_or(cause.as_str(), |(cause, _)| cause);
            let cause: String = cause.chars().take(120).collect();
            match error.path().iter().next() {
                Some(_) => anyhow!("{}: {cause}", error.path()),
                None => anyhow!("{cause}"),
            }
        })
    })
}

impl ReplayFile {
    pub fn parse(json: &str) -> Result<Self> {
        let file: RawFile = parse(json)?;
        let solo_name = file.user.into_iter().chain(file.users).next().and_then(|user| user.username);
        let (layout, rounds) = match (file.replay, file.data) {
            (Some(replay), _) => (Layout::New, new_rounds(replay, solo_name).context("replay")?),
            (None, Some(data)) => (Layout::Old, old_rounds(data, solo_name).context("data")?),
            (None, None) => bail!("it is no TETR.IO replay: it has neither `replay` nor `data`"),
        };
        ensure!(!rounds.is_empty() && rounds.iter().all(|round| !round.is_empty()), "it has a round with no game");
        ensure!(rounds.iter().flatten().count() <= MAX_GAMES, "it holds more than the limit of {MAX_GAMES} games");

        let mut frames = 0;
        let mut read = |round: usize, player: usize, game: Unread| {
            let game = GameFile::parse(game, layout).with_context(|| format!("round {round}, player {player}"))?;
            frames += u64::from(game.frames);
            ensure!(frames <= MAX_FRAMES, "its games are longer than the limit of 24 hours in all");
            Ok(game)
        };
        let rounds = rounds.into_iter().enumerate().map(|(round, games)| {
            games.into_iter().enumerate().map(|(player, game)| read(round, player, game)).collect::<Result<_>>()
        });
        Ok(Self { date: file.ts, rounds: rounds.collect::<Result<_>>()? })
    }
}

fn new_rounds(replay: &RawValue, solo_name: Option<String>) -> Result<Vec<Vec<Unread<'_>>>> {
    let Some(rounds) = parse::<NewMatch>(replay.get())?.rounds else { return Ok(vec![vec![(solo_name, replay)]]) };
    Ok(rounds.into_iter().map(|round| round.into_iter().map(|one| (one.username, one.replay)).collect()).collect())
}

fn old_rounds(data: &RawValue, solo_name: Option<String>) -> Result<Vec<Vec<Unread<'_>>>> {
    if !data.get().starts_with('[') {
        return Ok(vec![vec![(solo_name, data)]]);
    }
    let rounds: Vec<OldRound> = parse(data.get())?;
    Ok(rounds.into_iter().map(|round| round.replays.into_iter().map(|game| (None, game)).collect()).collect())
}

impl GameFile {
    fn parse((name, json): Unread, layout: Layout) -> Result<Self> {
        let game: RawGame = parse(json.get())?;
        let first = |kind: &str| game.events.iter().find(|event| event.kind == kind).map(RawEvent::value).transpose();
        let (options, stats, reason) = match layout {
            Layout::New => {
                (game.options.clone(), game.results["stats"].clone(), game.results["gameoverreason"].clone())
            }
            Layout::Old => {
                let full = first("full")?.context("it has no `full` event, which holds the options")?;
                let end = first("end")?.unwrap_or_default();
                (full["options"].clone(), end["export"]["stats"].clone(), end["reason"].clone())
            }
        };
        let own_name = options["username"].as_str().map(String::from);
        let name = if layout == Layout::New { name.or(own_name) } else { own_name.or(name) };
        let options = Options::parse(&options, layout)?;
        let events = game.events.iter().enumerate().filter_map(|(index, raw)| {
            let event = raw.parse(layout).with_context(|| format!("event {index}")).transpose()?;
            Some(event.map(|event| (raw.frame, event)))
        });
        Ok(Self {
            name: name.unwrap_or_default(),
            options,
            frames: game.frames,
            events: events.collect::<Result<_>>()?,
            totals: Totals::stated(&stats),
            topped_out: matches!(reason.as_str(), Some("topout" | "garbagesmash")),
            has_won: reason == "winner",
        })
    }
}
