//! The layers of a track, which come and go with the play.

use serde::Deserialize;

/// The parts of a track that come in together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MusicLayer {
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
pub struct MusicLayers(u8);

impl MusicLayers {
    pub fn has(self, layer: MusicLayer) -> bool {
        layer == MusicLayer::First || self.0 & (1 << layer as u8) != 0
    }

    pub fn with(self, layer: MusicLayer) -> Self {
        if self.has(layer) { self } else { Self(self.0 | 1 << layer as u8) }
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<MusicLayer> for MusicLayers {
    fn from_iter<I: IntoIterator<Item = MusicLayer>>(layers: I) -> Self {
        layers.into_iter().fold(Self::default(), Self::with)
    }
}
