//! The bot: move generation, search and the bot protocol. `docs/bot.md` explains it.

mod judge;
mod kicks;
mod kind;
mod movegen;
mod perft;
mod plane;
mod position;
mod reach;
mod route;
mod search;
mod spot;
mod stack;
mod weights;

pub use judge::*;
pub use kind::{Kind, Kinds};
pub use movegen::{Moveset, spots};
pub use perft::perft;
pub use position::*;
pub use route::*;
pub use search::*;
pub use spot::Spot;
pub use stack::*;
pub use weights::Weights;
