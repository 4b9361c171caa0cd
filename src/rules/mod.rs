//! The rules as plain data and pure functions. Nothing here is a system or touches a file.

mod field;
mod finesse;
mod handling;
mod input;
mod levels;
mod mode;
mod motion;
mod piece;
mod randomizer;
mod scoring;
mod turning;
mod values;

pub use field::*;
pub use finesse::*;
pub use handling::*;
pub use input::*;
pub use levels::*;
pub use mode::*;
pub use motion::*;
pub use piece::*;
pub use randomizer::*;
pub use scoring::*;
pub use turning::*;
pub use values::*;
