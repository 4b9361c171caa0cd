//! The layers of a track, which come and go with the play.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layer {
    /// The tune, the chords, the bass and the drums, which always play.
    #[default]
    First,
    Second,
    Third,
    Combo,
    Danger,
}

/// A set of layers, which always has the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layers(u8);

impl Layers {
    pub fn has(self, layer: Layer) -> bool {
        layer == Layer::First || self.0 & (1 << layer as u8) != 0
    }

    pub fn with(self, layer: Layer) -> Self {
        if self.has(layer) { self } else { Self(self.0 | 1 << layer as u8) }
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Layer> for Layers {
    fn from_iter<I: IntoIterator<Item = Layer>>(layers: I) -> Self {
        layers.into_iter().fold(Self::default(), Self::with)
    }
}
