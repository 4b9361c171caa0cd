//! The bot: move generation, search and the bot protocol. `docs/bot.md` explains it.

mod chooser;
mod contest;
mod duel;
mod features;
mod judge;
mod kicks;
mod kind;
mod level;
mod movegen;
mod network;
mod perft;
mod plane;
mod player;
mod position;
mod press_plan;
mod reach;
mod route;
mod search;
mod spot;
mod stack;
mod style;
mod tbp;
mod thinker;
mod weights;

pub use contest::*;
pub use duel::*;
#[cfg(feature = "internals")]
pub use features::{PATTERNS, patterns};
pub use judge::*;
pub use kind::{Kind, Kinds};
pub use level::*;
pub use movegen::{Moveset, spots};
pub use network::*;
pub use perft::perft;
pub use player::*;
pub use position::*;
pub use route::*;
pub use search::*;
pub use spot::Spot;
pub use stack::*;
pub use tbp::*;
pub use weights::Weights;
