//! The four rates by which versus players know each other, on one small panel.

use bevy::prelude::*;

use super::{Hud, figures::Reading};
use crate::{
    record::Rates,
    ui::{Element, TextStyle, backing, label, row},
};

const ROW_HEIGHT: f32 = 23.5;

/// One of the [`Rates`].
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rate {
    Apm,
    Pps,
    App,
    Vs,
}

impl Rate {
    pub const ALL: [Self; 4] = [Self::Apm, Self::Pps, Self::App, Self::Vs];

    /// The key of its name.
    pub fn label(self) -> &'static str {
        match self {
            Self::Apm => "hud-rate-apm",
            Self::Pps => "hud-rate-pps",
            Self::App => "hud-rate-app",
            Self::Vs => "hud-rate-vs",
        }
    }

    /// Its value in three digits, so that it keeps its width.
    pub fn in_digits(self, rates: Rates) -> String {
        let (value, most_decimals) = match self {
            Self::Apm => (rates.apm(), 1),
            Self::Pps => (rates.pps(), 2),
            Self::App => (rates.app(), 2),
            Self::Vs => (rates.vs(), 1),
        };
        let decimals: usize = match value {
            99.95.. => 0,
            9.995.. => 1,
            _ => most_decimals,
        };
        format!("{value:.decimals$}")
    }
}

impl Hud<'_> {
    /// A row for each rate. It is as high as two chips.
    pub(super) fn rates_panel(&self, width: f32) -> Element {
        let line = |rate: Rate| {
            let parts = [label(self.ui.text(rate.label())), self.reading(Reading::Rate(rate), TextStyle::STRONG)];
            row(2.0).height(ROW_HEIGHT).justify(JustifyContent::SpaceBetween).children(parts)
        };
        backing(0.0).padding(6.0, 5.0).style(|node| node.min_width = px(width)).children(Rate::ALL.map(line))
    }
}
