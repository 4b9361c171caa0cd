//! The rules as plain data and pure functions. Nothing here is a system or touches a file.

mod field;
mod finesse;
mod garbage;
mod handling;
mod input;
mod levels;
mod locking;
mod mode;
mod motion;
mod piece;
mod randomizer;
mod round;
mod scoring;
mod speed;
mod time;
mod turning;
mod values;
mod ways;

pub use field::*;
pub use finesse::*;
pub use garbage::*;
pub use handling::*;
pub use input::*;
pub use levels::*;
pub use locking::*;
pub use mode::*;
pub use motion::*;
pub use piece::*;
pub use randomizer::*;
pub use round::*;
pub use scoring::*;
pub use speed::*;
pub use time::*;
pub use turning::*;
pub use values::*;
pub use ways::*;
