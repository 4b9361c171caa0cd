//! All the game's pictures. They are drawn at the size that they are shown, so they are sharp in any window.

mod block;
pub mod colours;
mod icons;
mod painter;
mod pictures;

pub use block::{BlockStyle, Look};
pub use icons::Icon;
pub use painter::Painter;
pub use pictures::{FieldPicture, well_margin};
