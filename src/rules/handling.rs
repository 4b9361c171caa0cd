//! The player's settings that change what an input does. A record keeps them.

use bevy::ecs::component::Component;
use serde::{Deserialize, Serialize};

use super::{Within, keywords};

/// How a player has set up auto-shift, soft drop and rotation.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Handling {
    /// Delayed auto-shift (DAS): the milliseconds from a press to the second shift.
    pub das: Within<10, 500>,
    /// Auto-repeat rate (ARR): the milliseconds between further shifts; 0 slides to the wall.
    pub arr: Within<0, 200>,
    /// Soft drop factor (SDF): what soft drop multiplies gravity by; 0 drops to the floor.
    pub sdf: Within<0, 100>,
    /// DAS cut delay (DCD): the milliseconds that auto-shift waits after a spawn or a rotation.
    pub dcd: Within<0, 200>,
    /// Milliseconds for which hard drop is ignored after a piece has locked by itself.
    pub drop_guard: Within<0, 500>,
    pub srs_plus: bool,
    /// A direction that was overridden keeps its charge when the other is released.
    pub keep_charge: bool,
    /// Initial rotation (IRS): the rotation keys that are down as a piece appears rotate it.
    pub irs: bool,
    /// Initial hold (IHS): a piece that appears while the hold key is down is held at once.
    pub ihs: bool,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das: Within::clamped(167),
            arr: Within::clamped(33),
            sdf: Within::clamped(20),
            dcd: Within::clamped(0),
            drop_guard: Within::clamped(0),
            srs_plus: false,
            keep_charge: false,
            irs: false,
            ihs: false,
        }
    }
}

keywords! {
    /// One field of [`Handling`].
    pub enum HandlingKey {
        Das = "das",
        Arr = "arr",
        Sdf = "sdf",
        Dcd = "dcd",
        DropGuard = "drop_guard",
        SrsPlus = "srs_plus",
        KeepCharge = "keep_charge",
        Irs = "irs",
        Ihs = "ihs",
    }
}

impl Handling {
    /// The value of one setting. A setting that is on or off gives 1 or 0.
    pub fn get(&self, key: HandlingKey) -> u32 {
        match key {
            HandlingKey::Das => self.das.get(),
            HandlingKey::Arr => self.arr.get(),
            HandlingKey::Sdf => self.sdf.get(),
            HandlingKey::Dcd => self.dcd.get(),
            HandlingKey::DropGuard => self.drop_guard.get(),
            HandlingKey::SrsPlus => self.srs_plus.into(),
            HandlingKey::KeepCharge => self.keep_charge.into(),
            HandlingKey::Irs => self.irs.into(),
            HandlingKey::Ihs => self.ihs.into(),
        }
    }

    pub fn with(mut self, key: HandlingKey, value: i128) -> Result<Self, String> {
        let switch = || Within::<0, 1>::checked(value).map(|on| on.get() == 1);
        match key {
            HandlingKey::Das => self.das = Within::checked(value)?,
            HandlingKey::Arr => self.arr = Within::checked(value)?,
            HandlingKey::Sdf => self.sdf = Within::checked(value)?,
            HandlingKey::Dcd => self.dcd = Within::checked(value)?,
            HandlingKey::DropGuard => self.drop_guard = Within::checked(value)?,
            HandlingKey::SrsPlus => self.srs_plus = switch()?,
            HandlingKey::KeepCharge => self.keep_charge = switch()?,
            HandlingKey::Irs => self.irs = switch()?,
            HandlingKey::Ihs => self.ihs = switch()?,
        }
        Ok(self)
    }
}
