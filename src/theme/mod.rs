//! Themes, and the code that paints every picture. Pictures are drawn at the size that they are shown.

mod block;
pub mod colours;
mod current;
mod definition;
mod icons;
mod image;
mod journey;
mod look;
mod painter;
mod pictures;
pub mod scene;
mod well;

pub use block::{BlockStyle, Joins};
pub use current::{ComingTheme, CurrentTheme, plugin};
pub use definition::{Frame, Lettering, Theme};
pub use icons::Icon;
pub use look::{BlockLook, Look};
pub use painter::{Brush, Painter, mix};
pub use pictures::FieldPicture;
pub use well::{well_margin, well_overhang};
