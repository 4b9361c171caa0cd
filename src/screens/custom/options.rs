//! The rules that the custom game screen can change, each as a short list of values.

use std::sync::Arc;

use super::{attack_values::*, game_values::*, timing_values::*, values::*};
use crate::{rules::*, text::locale::Locale};

keywords! {
    /// A page of options.
    pub enum OptionPage {
        Game = "game",
        Timing = "timing",
        Attack = "attack",
    }
}

keywords! {
    /// A rule that the screen can change. They are listed in the order of the pages.
    pub enum RuleOption {
        Width = "width",
        Height = "height",
        Blocks = "blocks",
        Pieces = "pieces",
        Randomizer = "randomizer",
        Previews = "previews",
        Hold = "hold",
        Ghost = "ghost",
        Rotation = "turning",
        Gravity = "gravity",
        Locking = "locking",
        Garbage = "garbage",
        RisingGarbage = "rising",
        Goal = "goal",
        Ranking = "ranking",
        Items = "items",
        HalfTurn = "half-turn",
        Das = "das",
        Arr = "arr",
        GravityGrowth = "growth",
        GravityGrowthStart = "growth-start",
        EntryDelay = "entry-delay",
        ClearDelay = "clear-delay",
        PerfectClearDelay = "perfect-delay",
        Spawn = "spawn",
        Clutch = "clutch",
        LockOut = "lock-out",
        Contest = "contest",
        AllSpins = "spins",
        Scheme = "scheme",
        Surge = "surge",
        SurgeRows = "surge-rows",
        Split = "split",
        PerfectRows = "perfect-rows",
        PerfectChain = "perfect-chain",
        GarbageBonus = "garbage-bonus",
        Margin = "margin",
        MarginStart = "margin-start",
        Opener = "opener",
        GarbageDelay = "garbage-delay",
        GarbageCap = "cap",
        Blocking = "blocking",
        Messiness = "messiness",
    }
}

const MEASURES: [Measure; 6] =
    [Measure::Score, Measure::Time, Measure::Lines, Measure::Grade, Measure::Survival, Measure::Nothing];
const GARBAGE_ROWS: [u32; 7] = [0, 2, 4, 6, 9, 12, 16];

impl RuleOption {
    pub(super) fn page(self) -> OptionPage {
        if self < Self::HalfTurn {
            OptionPage::Game
        } else if self < Self::Contest {
            OptionPage::Timing
        } else {
            OptionPage::Attack
        }
    }

    /// Whether the option means anything under these rules.
    pub(super) fn suits(self, rules: &Rules) -> bool {
        let acts = |key: &str| rules.why_unused(key).is_none();
        let has_formula = rules.attack.formula().is_some() && rules.scoring.has_spins();
        let runs_by_milliseconds = rules.frames.is_none();
        match self {
            Self::Randomizer => acts("pieces.randomizer"),
            Self::Das | Self::Arr => runs_by_milliseconds && rules.moves.handling == HandlingStyle::Player,
            Self::GravityGrowth => runs_by_milliseconds && rules.speed.gravity,
            Self::GravityGrowthStart => acts("speed.grows_after"),
            Self::EntryDelay => runs_by_milliseconds,
            Self::PerfectClearDelay => !rules.locking.clear_delay.is_empty(),
            Self::Clutch => acts("pieces.clutch"),
            Self::Contest => acts("attack.race"),
            Self::AllSpins | Self::Scheme => rules.scoring.has_spins(),
            Self::Surge | Self::PerfectRows | Self::PerfectChain | Self::GarbageBonus | Self::Margin => has_formula,
            Self::SurgeRows => has_formula && acts("attack.formula.surge_rows"),
            Self::Split => has_formula && acts("attack.formula.split"),
            Self::MarginStart => has_formula && acts("attack.formula.grows_after"),
            Self::Opener | Self::GarbageDelay | Self::GarbageCap | Self::Blocking | Self::Messiness => {
                acts("attack.delay")
            }
            _ => true,
        }
    }

    /// The values on offer. `origin` is the mode that the player started from.
    pub(super) fn values(self, origin: &Arc<Rules>, locale: &Locale) -> Vec<OptionValue> {
        match self {
            Self::Width => numbers(4..=32, |rules, width| rules.field.width = Within::clamped(width)),
            Self::Height => numbers(8..=44, |rules, height| rules.field.height = Within::clamped(height)),
            Self::Blocks => fading(locale),
            Self::Pieces => piece_sets(locale, origin),
            Self::Randomizer => words(locale, Randomizer::ALL, |rules, order| rules.pieces.randomizer = order),
            Self::Previews => numbers(0..=6, |rules, previews| rules.pieces.previews = Within::clamped(previews)),
            Self::Hold => switch(locale, |rules, hold| rules.moves.hold = hold),
            Self::Ghost => switch(locale, set_ghost),
            Self::Rotation => words(locale, RotationSystem::ALL, |rules, system| rules.moves.turning = system),
            Self::Gravity => gravity(locale, origin),
            Self::Locking => locking(locale, origin),
            Self::Garbage => numbers(GARBAGE_ROWS, |rules, rows| rules.garbage.showing = Within::clamped(rows)),
            Self::RisingGarbage => rising_garbage(locale),
            Self::Goal => goals(locale),
            Self::Ranking => words(locale, &MEASURES, |rules, measure| rules.ranked_by = measure),
            Self::Items => items(locale),

            Self::HalfTurn => switch(locale, |rules, half_turn| rules.moves.half_turn = half_turn),
            Self::Das => {
                fixed_times(locale, &[100, 133, 150, 183, 267], |rules, ms| rules.moves.das = ms.map(Within::clamped))
            }
            Self::Arr => {
                fixed_times(locale, &[0, 17, 33, 50, 100], |rules, ms| rules.moves.arr = ms.map(Within::clamped))
            }
            Self::GravityGrowth => gravity_growth(locale),
            Self::GravityGrowthStart => {
                start_times(locale, |rules, start| rules.speed.grows_after = Within::clamped(start))
            }
            Self::EntryDelay => entry_delays(locale),
            Self::ClearDelay => clear_delays(locale),
            Self::PerfectClearDelay => perfect_clear_delays(locale),
            Self::Spawn => words(locale, SpawnPlace::ALL, |rules, place| rules.pieces.spawn = place),
            Self::Clutch => switch(locale, |rules, clutch| rules.pieces.clutch = clutch),
            Self::LockOut => words(locale, LockOut::ALL, |rules, lock_out| rules.field.lock_out = Some(lock_out)),

            Self::Contest => contests(locale),
            Self::AllSpins => switch(locale, |rules, all| rules.attack.all_spins = all),
            Self::Scheme => schemes(locale, origin),
            Self::Surge => surges(locale),
            Self::SurgeRows => {
                numbers(0..=8, |rules, rows| in_formula(rules, |formula| formula.surge_rows = Within::clamped(rows)))
            }
            Self::Split => switch(locale, |rules, split| in_formula(rules, |formula| formula.split = split)),
            Self::PerfectRows => {
                numbers(0..=12, |rules, rows| in_formula(rules, |formula| formula.perfect_rows = Within::clamped(rows)))
            }
            Self::PerfectChain => switch(locale, set_perfect_chain),
            Self::GarbageBonus => {
                switch(locale, |rules, bonus| in_formula(rules, |formula| formula.garbage_bonus = bonus))
            }
            Self::Margin => margin_growth(locale),
            Self::MarginStart => start_times(locale, |rules, start| {
                in_formula(rules, |formula| formula.grows_after = Within::clamped(start))
            }),
            Self::Opener => opener_lengths(locale),
            Self::GarbageDelay => {
                millis(locale, &[0, 167, 333, 500, 1000, 2000], |rules, ms| rules.attack.delay = Within::clamped(ms))
            }
            Self::GarbageCap => numbers(1..=20, |rules, cap| rules.attack.cap = Within::clamped(cap)),
            Self::Blocking => switch(locale, |rules, blocking| rules.attack.blocking = blocking),
            Self::Messiness => messiness(locale),
        }
    }
}
