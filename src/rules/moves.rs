//! The moves that a mode offers, and how its auto-shift and soft drop feel.

use serde::{Deserialize, Serialize};

use super::{
    Handling, HandlingKey, Override, RotationSystem, Rules, Thousandths, Ticks, Within, is_default, keywords,
    nes_micros, nes_ticks,
};

/// The `[moves]` table of a mode. Each optional key replaces what `handling` chose for it, and systems
/// read the result, [`MoveRules::handling`].
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveRules {
    pub turning: RotationSystem,
    pub handling: HandlingStyle,
    pub hold: bool,
    pub hard_drop: bool,
    pub half_turn: bool,
    pub ghost: bool,
    /// The ghost shows only below this level. 0 sets no limit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ghost_below: Within<0, 999>,
    /// A rotation key that is down as a piece appears rotates it: the initial rotation system (IRS).
    #[serde(default, skip_serializing_if = "is_default")]
    pub initial_turn: bool,
    /// Hard drop brings the piece to the floor, and does not lock it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sonic_drop: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub das: Option<Within<1, 10_000>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arr: Option<Within<0, 10_000>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wall_charge: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub charge_between_pieces: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub soft_drop_row: Option<Thousandths>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub soft_drop_stops_shifts: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub soft_drop_locks: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub soft_drop_carries_over: Option<bool>,
}

keywords! {
    /// A preset for all of [`HandlingRules`].
    pub enum HandlingStyle {
        Player = "player",
        Nes = "nes",
    }
}

/// What a mode says of auto-shift and soft drop. Where it gives no number, the player's [`Handling`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandlingRules {
    pub(super) das: Option<Ticks>,
    pub(super) arr: Option<Ticks>,
    /// A blocked shift charges auto-shift fully.
    pub wall_charge: bool,
    /// Without it, the charge neither grows nor starts afresh while no piece is falling.
    pub charge_between_pieces: bool,
    /// The microseconds that a row of soft drop takes, unless gravity is faster.
    pub soft_drop_micros: Option<u64>,
    pub soft_drop_stops_shifts: bool,
    /// Soft drop acts on a resting piece too, which locks it in a mode where a failed fall does.
    pub soft_drop_locks: bool,
    /// Without it, soft drop must be pressed again for each piece.
    pub soft_drop_carries_over: bool,
}

impl HandlingStyle {
    fn preset(self) -> HandlingRules {
        match self {
            Self::Player => HandlingRules {
                das: None,
                arr: None,
                wall_charge: false,
                charge_between_pieces: true,
                soft_drop_micros: None,
                soft_drop_stops_shifts: false,
                soft_drop_locks: false,
                soft_drop_carries_over: true,
            },
            Self::Nes => {
                const {
                    HandlingRules {
                        das: Some(nes_ticks(16)),
                        arr: Some(nes_ticks(6)),
                        wall_charge: true,
                        charge_between_pieces: false,
                        soft_drop_micros: Some(nes_micros(2)),
                        soft_drop_stops_shifts: true,
                        soft_drop_locks: true,
                        soft_drop_carries_over: false,
                    }
                }
            }
        }
    }
}

impl MoveRules {
    /// The keys that `handling` is a preset for.
    pub const PRESET_KEYS: [&str; 8] = [
        "das",
        "arr",
        "wall_charge",
        "charge_between_pieces",
        "soft_drop_row",
        "soft_drop_stops_shifts",
        "soft_drop_locks",
        "soft_drop_carries_over",
    ];

    pub(super) fn replaces_whole_preset(&self) -> bool {
        let switches = [
            self.wall_charge,
            self.charge_between_pieces,
            self.soft_drop_stops_shifts,
            self.soft_drop_locks,
            self.soft_drop_carries_over,
        ];
        self.das.is_some() && self.arr.is_some() && self.soft_drop_row.is_some() && switches.iter().all(Option::is_some)
    }

    pub fn has_ghost_at(&self, level: u32) -> bool {
        self.ghost && (is_default(&self.ghost_below) || level < self.ghost_below.get())
    }

    pub fn handling(&self) -> HandlingRules {
        let preset = self.handling.preset();
        HandlingRules {
            das: self.das.map(Within::get).or(preset.das),
            arr: self.arr.map(Within::get).or(preset.arr),
            wall_charge: self.wall_charge.unwrap_or(preset.wall_charge),
            charge_between_pieces: self.charge_between_pieces.unwrap_or(preset.charge_between_pieces),
            soft_drop_micros: self.soft_drop_row.map(|millis| millis.0.into()).or(preset.soft_drop_micros),
            soft_drop_stops_shifts: self.soft_drop_stops_shifts.unwrap_or(preset.soft_drop_stops_shifts),
            soft_drop_locks: self.soft_drop_locks.unwrap_or(preset.soft_drop_locks),
            soft_drop_carries_over: self.soft_drop_carries_over.unwrap_or(preset.soft_drop_carries_over),
        }
    }
}

/// Two spellings of the same rules are equal, so that their games share a score table.
impl PartialEq for MoveRules {
    fn eq(&self, other: &Self) -> bool {
        let meaning = |moves: &Self| {
            let switches =
                [moves.hold, moves.hard_drop, moves.half_turn, moves.ghost, moves.initial_turn, moves.sonic_drop];
            (moves.turning, moves.handling(), moves.ghost_below, switches)
        };
        meaning(self) == meaning(other)
    }
}

impl HandlingRules {
    /// Whether the mode sets its own DAS. That also turns off the player's `dcd` and `keep_charge`, which refine it.
    pub fn fixes_auto_shift(&self) -> bool {
        self.das.is_some()
    }

    pub fn das(&self, player: &Handling) -> Ticks {
        self.das.unwrap_or(player.das.get())
    }

    pub fn arr(&self, player: &Handling) -> Ticks {
        self.arr.unwrap_or(player.arr.get())
    }
}

impl Rules {
    /// Whether a player's `irs` acts. A mode that runs by frames, or rotates new pieces itself, keeps to its own way.
    pub fn has_players_irs(&self, handling: &Handling) -> bool {
        handling.irs && self.frames.is_none() && !self.moves.initial_turn
    }

    /// The player's settings that this mode does not obey.
    pub fn fixed_settings(&self) -> Vec<HandlingKey> {
        let mode = self.moves.handling();
        let is_fixed_by_frames = |key| self.frames.is_some() && !self.obeys(key);
        let settings = [
            (HandlingKey::Das, mode.das.is_some() || is_fixed_by_frames(Override::Das)),
            (HandlingKey::Arr, mode.arr.is_some() || is_fixed_by_frames(Override::Arr)),
            (HandlingKey::Sdf, mode.soft_drop_micros.is_some() || is_fixed_by_frames(Override::SoftDropRow)),
            (HandlingKey::Dcd, mode.fixes_auto_shift() || self.frames.is_some()),
        ];
        settings.into_iter().filter_map(|(key, is_fixed)| is_fixed.then_some(key)).collect()
    }
}
