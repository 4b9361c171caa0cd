//! The events of a replay that change a game: keys, and the messages about garbage.

use std::borrow::Cow;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use super::{COLUMNS, json, options::FileLayout};
use crate::rules::{Rotation, Side};

/// No accepted game has more opponents than this.
const MAX_TARGETS: usize = 8;
/// Real ids have up to 24 characters. A longer one is cut, since every attack copies it.
const LONGEST_ID: usize = 64;

/// An event of the file, with its data unread.
#[derive(Deserialize)]
pub(super) struct RawEvent<'a> {
    pub frame: u32,
    #[serde(rename = "type", borrow)]
    pub kind: Cow<'a, str>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

/// An event that changes a game.
pub(super) enum ReplayEvent {
    /// `key` is None for a key that does nothing, whose event still moves the clock.
    Key {
        key: Option<ReplayKey>,
        is_down: bool,
        subframe: f64,
        hoisted: bool,
    },
    Targets(Vec<Id>),
    /// An opponent has sent garbage.
    Sent(Box<Packet>),
    /// The server has confirmed the packet, so its delay starts.
    Confirmed(Box<Packet>),
}

/// One of TETR.IO's keys.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ReplayKey {
    Shift(Side),
    Rotate(Rotation),
    SoftDrop,
    HardDrop,
    Hold,
}

/// Names a player or a packet. Files write one as a number or as a string.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Id(String);

/// One attack, as the server passes it on.
#[derive(Clone)]
pub(super) struct Packet {
    pub sender: Id,
    pub id: Id,
    pub rows: u32,
    /// The number of the last of this player's own attacks that the sender had seen.
    pub acknowledged: u64,
    pub column: Option<i32>,
}

#[derive(Deserialize)]
struct RawKey {
    key: String,
    #[serde(default)]
    subframe: f64,
    #[serde(default)]
    hoisted: bool,
}

impl Id {
    /// The first of these values that is there.
    fn of<const N: usize>(values: [&Value; N]) -> Self {
        let value = values.into_iter().find(|value| !value.is_null()).unwrap_or(&Value::Null);
        let text = value.as_str().map_or_else(|| value.to_string(), String::from);
        Self(text.chars().take(LONGEST_ID).collect())
    }
}

impl RawEvent<'_> {
    pub fn value(&self) -> Result<Value> {
        json::value(self.data)
    }

    /// Reads the event's data. None for an event that changes nothing.
    pub fn parse(&self, layout: FileLayout) -> Result<Option<ReplayEvent>> {
        match &*self.kind {
            "keydown" | "keyup" => {
                let RawKey { key, subframe, hoisted } = json::parse(self.data.map_or("null", RawValue::get))?;
                ensure!((0.0..=1.0).contains(&subframe), "subframe: {subframe} is not from 0 to 1");
                Ok(Some(ReplayEvent::Key { key: key_named(&key), is_down: self.kind == "keydown", subframe, hoisted }))
            }
            "targets" => Ok(Some(targets(&self.value()?["data"]))),
            "ige" => {
                let data = self.value()?;
                message(if layout == FileLayout::New { &data } else { &data["data"] }, layout)
            }
            _ => Ok(None),
        }
    }
}

fn key_named(name: &str) -> Option<ReplayKey> {
    Some(match name {
        "moveLeft" => ReplayKey::Shift(Side::Left),
        "moveRight" => ReplayKey::Shift(Side::Right),
        "rotateCW" => ReplayKey::Rotate(Rotation::Clockwise),
        "rotateCCW" => ReplayKey::Rotate(Rotation::Anticlockwise),
        "rotate180" => ReplayKey::Rotate(Rotation::Half),
        "softDrop" => ReplayKey::SoftDrop,
        "hardDrop" => ReplayKey::HardDrop,
        "hold" => ReplayKey::Hold,
        _ => return None,
    })
}

fn targets(list: &Value) -> ReplayEvent {
    ReplayEvent::Targets(list.as_array().into_iter().flatten().take(MAX_TARGETS).map(|id| Id::of([id])).collect())
}

fn message(message: &Value, layout: FileLayout) -> Result<Option<ReplayEvent>> {
    let is_garbage = message["data"]["type"] == "garbage";
    Ok(match message["type"].as_str() {
        Some("target") if layout == FileLayout::New => Some(targets(&message["data"]["targets"])),
        Some("target") => Some(targets(&message["targets"])),
        Some("interaction") if is_garbage => Some(ReplayEvent::Sent(packet(message, layout)?.into())),
        Some("interaction_confirm") if is_garbage => Some(ReplayEvent::Confirmed(packet(message, layout)?.into())),
        _ => None,
    })
}

fn packet(message: &Value, layout: FileLayout) -> Result<Packet> {
    let packet = &message["data"];
    let sender = match layout {
        FileLayout::New => Id::of([&packet["gameid"]]),
        FileLayout::Old => Id::of([&message["gameid"], &message["sender_id"], &message["sender"]]),
    };
    let rows =
        packet["amt"].as_u64().and_then(|rows| u32::try_from(rows).ok()).context("amt: it is no number of rows")?;
    let column = Some(&packet["column"]).filter(|column| !column.is_null()).map(|column| {
        column.as_u64().filter(|&x| x < COLUMNS as u64).map(|x| x as i32).context("column: it is not from 0 to 9")
    });
    Ok(Packet {
        sender,
        id: Id::of([&packet["iid"], &message["cid"]]),
        rows,
        acknowledged: Id::of([&packet["ackiid"]]).0.parse().unwrap_or(0),
        column: column.transpose()?,
    })
}
