//! The help dial, which lets a weak player hold their own against a strong one.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Rules, Ticks, Within, quoted};

/// The help that one board gets in a versus round. A record holds the three numbers and not the step of the dial, so
/// it plays the same if the steps are ever tuned again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Help {
    /// The percent of the mode's pace at which pieces fall, and at which time raises the level.
    pub speed: Within<10, 100>,
    /// The hundredths of a row that each clear sends beyond its attack. It is the same for any clear, so it counts
    /// most for the small ones that a beginner makes.
    pub extra: Within<0, 1000>,
    /// The percent of its rivals' garbage that arrives.
    pub garbage: Within<0, 100>,
}

impl Help {
    pub const NONE: Self = Self::new(100, 0, 100);

    /// The steps of the dial, from none to the most. `docs/versus.md` has what each is worth.
    pub const ALL: [Self; 6] = [
        Self::NONE,
        Self::new(90, 100, 80),
        Self::new(80, 200, 60),
        Self::new(70, 300, 40),
        Self::new(60, 450, 30),
        Self::new(50, 600, 20),
    ];

    const fn new(speed: u32, extra: u32, garbage: u32) -> Self {
        Self { speed: Within::clamped(speed), extra: Within::clamped(extra), garbage: Within::clamped(garbage) }
    }

    /// The help at a step of the dial, or at its last.
    pub fn of_step(step: usize) -> Self {
        Self::ALL[step.min(Self::ALL.len() - 1)]
    }

    /// Its step of the dial. Numbers of a record's own count as the first step that stops as much garbage.
    pub fn step(self) -> usize {
        Self::ALL.iter().position(|step| step.garbage <= self.garbage).unwrap_or(Self::ALL.len() - 1)
    }

    /// Whether the dial is offered under these rules. It is not in a race, where no garbage is sent.
    pub fn acts_in(rules: &Rules) -> bool {
        !rules.is_race()
    }

    /// What is left of a rate of falling.
    pub fn slowed(self, rate: u64) -> u64 {
        rate * u64::from(self.speed.get()) / 100
    }

    /// When a rise in speed comes, that the mode has at this tick.
    pub fn delayed(self, tick: Ticks) -> Ticks {
        Ticks::try_from(u64::from(tick) * 100 / u64::from(self.speed.get())).unwrap_or(Ticks::MAX)
    }

    /// The hundredths of a row that are added to the attack of a clear.
    pub fn extra_hundredths(self) -> u32 {
        self.extra.get()
    }

    /// The rows of an attack that arrive. `carried` holds the hundredths of a row that are left for the next attack.
    pub fn arriving(self, rows: u32, carried: &mut u32) -> u32 {
        let hundredths = u64::from(rows) * u64::from(self.garbage.get()) + u64::from(*carried);
        *carried = (hundredths % 100) as u32;
        (hundredths / 100) as u32
    }
}

impl Default for Help {
    fn default() -> Self {
        Self::NONE
    }
}

impl FromStr for Help {
    type Err = String;

    /// Reads a step, such as `3`, or the three numbers, such as `70/300/40`.
    fn from_str(text: &str) -> Result<Self, String> {
        let numbers: Result<Vec<i128>, _> = text.split('/').map(|number| number.trim().parse()).collect();
        match numbers.as_deref() {
            Ok(&[step]) => Ok(Self::of_step(HelpStep::checked(step)?.get() as usize)),
            Ok(&[speed, extra, garbage]) => Ok(Self {
                speed: Within::checked(speed)?,
                extra: Within::checked(extra)?,
                garbage: Within::checked(garbage)?,
            }),
            _ => Err(format!("{} is neither a step of the dial, such as 3, nor SPEED/EXTRA/GARBAGE", quoted(text))),
        }
    }
}

/// The number of a step of the dial.
pub type HelpStep = Within<0, { Help::ALL.len() as u32 - 1 }>;
