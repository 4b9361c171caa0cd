//! A sparring partner as a record names it: its two dials, and the ranks that are presets of them.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Openers;
use crate::rules::{Within, keywords, quoted};

/// Pieces a second (PPS), in hundredths.
pub type PpsDial = Within<30, 500>;
/// Rows of attack a piece (APP), in hundredths.
pub type AppDial = Within<15, 100>;

keywords! {
    /// A rank of people's ranked play, lowest first.
    pub enum Rank {
        C = "C",
        B = "B",
        BPlus = "B+",
        A = "A",
        APlus = "A+",
        S = "S",
        SPlus = "S+",
        Ss = "SS",
        U = "U",
        X = "X",
        XPlus = "X+",
    }
}

/// A bot that plays like a person of some speed and skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sparring {
    pub pps: PpsDial,
    pub app: AppDial,
    /// The openers of the person whom it imitates. With None, it opens from the book.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub openers: Option<Openers>,
}

impl Sparring {
    pub const fn new(pps: PpsDial, app: AppDial) -> Self {
        Self { pps, app, openers: None }
    }

    /// The median player of a rank.
    pub const fn of(rank: Rank) -> Self {
        let (pps, app) = match rank {
            Rank::C => (86, 25),
            Rank::B => (101, 30),
            Rank::BPlus => (108, 31),
            Rank::A => (122, 35),
            Rank::APlus => (136, 42),
            Rank::S => (164, 48),
            Rank::SPlus => (174, 55),
            Rank::Ss => (204, 64),
            Rank::U => (252, 73),
            Rank::X => (281, 77),
            Rank::XPlus => (323, 86),
        };
        Self::new(Within::clamped(pps), Within::clamped(app))
    }

    /// The rank whose preset this is, if it is one.
    pub fn rank(&self) -> Option<Rank> {
        Rank::ALL.iter().copied().find(|&rank| Self::of(rank) == *self)
    }
}

impl FromStr for Sparring {
    type Err = String;

    /// Reads a rank, or `PPS/APP`.
    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('/') {
            Some((pps, app)) => Ok(Self::new(dial("PPS", pps)?, dial("APP", app)?)),
            None => text.parse().map(Self::of),
        }
    }
}

/// Reads a decimal number as hundredths.
fn dial<const MIN: u32, const MAX: u32>(name: &str, text: &str) -> Result<Within<MIN, MAX>, String> {
    let value = text.trim().parse::<f64>().ok().filter(|value| value.is_finite());
    let value = value.ok_or_else(|| format!("the {name} {} is not a number", quoted(text)))?;
    Within::checked((value * 100.0).round() as i128).map_err(|_| {
        let [least, most] = [MIN, MAX].map(|hundredths| f64::from(hundredths) / 100.0);
        format!("the {name} {} is out of range: it must be from {least} to {most}", quoted(text))
    })
}
