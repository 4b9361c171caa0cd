//! Music and sound effects as they are written under `assets/`, and the code that turns them into sound.

mod arrange;
pub mod harmony;
mod layers;
pub mod notation;
mod sequencer;
mod sound_set;
mod track;

#[cfg(feature = "internals")]
pub use arrange::TrackNote;
pub use layers::{MusicLayer, MusicLayers};
pub use sequencer::{MUSIC_PEAK, Sequencer};
pub use sound_set::{EFFECTS_PEAK, SoundSet};
pub use track::Track;
