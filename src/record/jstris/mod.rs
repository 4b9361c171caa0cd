//! Reads Jstris replays. `docs/import.md` says which, and what becomes of them.
//!
//! A replay holds a seed and every movement of the falling piece. Playing those yields the placements and garbage that
//! our own board then follows.

mod events;
mod field;
mod game;
mod packing;
mod pieces;
mod round;
mod settings;

use std::io::Read;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

use super::import::Import;
use settings::ReplaySettings;

/// The mode that the record of an imported game names. It carries its own rules.
pub const MODE: &str = "Jstris";
/// How every packed replay begins, since its JSON begins with `{"`.
pub(super) const PACKED_START: &[u8] = b"N4Ig";
/// The most bytes of a replay, and the most characters that a packed one may unpack to. An hour takes about 60 KB.
const MAX_LENGTH: usize = 8 << 20;

/// Whether a JSON object is laid out as a replay.
pub(super) fn is_replay(json: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Marks {
        c: Option<IgnoredAny>,
        d: Option<IgnoredAny>,
    }

    serde_json::from_slice(json).is_ok_and(|marks: Marks| marks.c.or(marks.d).is_some())
}

/// Reads a replay as the site's text box has it, to the end of the input.
pub(super) fn read_packed(input: impl Read) -> Result<Import> {
    let mut packed = Vec::new();
    input.take(MAX_LENGTH as u64 + 1).read_to_end(&mut packed)?;
    ensure_length(packed.len())?;
    read_json(packing::unpack(packed.trim_ascii())?.as_bytes())
}

pub(super) fn read(json: &[u8]) -> Result<Import> {
    ensure_length(json.len())?;
    read_json(json)
}

fn read_json(json: &[u8]) -> Result<Import> {
    #[derive(Deserialize)]
    struct ReplayJson {
        c: settings::SettingsJson,
        #[serde(default)]
        d: Value,
    }

    let replay: ReplayJson = serde_json::from_slice(json).context("the Jstris replay is damaged")?;
    let settings = ReplaySettings::try_from(replay.c)?;
    let events = events::read(replay.d.as_str().context("the Jstris replay is damaged: it has no events in `d`")?)?;
    round::import(&settings, &events)
}

fn ensure_length(length: usize) -> Result<()> {
    ensure!(length <= MAX_LENGTH, "it is larger than the limit of {} MiB for a Jstris replay", MAX_LENGTH >> 20);
    Ok(())
}
