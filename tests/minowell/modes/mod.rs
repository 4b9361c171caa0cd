//! What each mode does that the others do not, and the files that describe modes.

mod as_typed;
mod challenges;
mod classic;
mod console;
mod custom;
mod files;
mod goals;
mod grades;
mod items;
mod keys;
pub mod league;
mod limits;
mod master;
mod nes;
mod old_school;
mod overrides;
mod parameters;
