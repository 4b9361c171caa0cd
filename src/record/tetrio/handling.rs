//! A player's handling as a replay has it, and as near to it as our own settings come.

use super::options::ReplayHandling;
use crate::{
    record::Original,
    rules::{Handling, Within},
};

/// The soft drop factor that stands for no time at all.
const INSTANT_SDF: f64 = 41.0;
/// `safelock` ignores a hard drop for this long after a piece has locked by itself.
const SAFE_LOCK_FRAMES: f64 = 7.0;

impl ReplayHandling {
    /// The handling as a record keeps it.
    pub fn describe(self) -> String {
        let Self { arr, das, dcd, sdf, .. } = self;
        let switches = [
            (" safelock", self.safe_lock),
            (" cancel", self.cancels_das),
            (" may20g", self.prefers_soft_drop),
            (" irs", self.rotates_at_spawn),
            (" ihs", self.holds_at_spawn),
        ];
        let switches: String = switches.into_iter().filter_map(|(name, is_on)| is_on.then_some(name)).collect();
        format!("arr={arr} das={das} dcd={dcd} sdf={sdf}{switches}")
    }
}

impl Original {
    /// A player's own handling, with each setting that this game states in its place. None if it states none.
    pub fn handling_over(&self, own: Handling) -> Option<Handling> {
        let words = || self.handling.split_whitespace();
        let is_on = |name: &str| words().any(|word| word == name);
        let number = |name: &str| {
            let value = words().find_map(|word| word.strip_prefix(name)?.strip_prefix('='))?;
            value.parse::<f64>().ok().filter(|value| value.is_finite() && *value >= 0.0)
        };
        let millis = |frames: f64| (frames * 1000.0 / 60.0).round() as u32;
        let sdf = number("sdf")?;
        Some(Handling {
            das: Within::clamped(millis(number("das")?)),
            arr: Within::clamped(millis(number("arr")?)),
            dcd: Within::clamped(millis(number("dcd")?)),
            sdf: Within::clamped(if sdf >= INSTANT_SDF { 0 } else { (sdf.round() as u32).max(1) }),
            drop_guard: Within::clamped(if is_on("safelock") { millis(SAFE_LOCK_FRAMES) } else { 0 }),
            keep_charge: !is_on("cancel"),
            irs: is_on("irs"),
            ihs: is_on("ihs"),
            ..own
        })
    }
}
