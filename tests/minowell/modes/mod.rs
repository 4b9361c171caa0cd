//! What each mode does that the others do not, and the files that describe modes.

mod as_typed;
mod classic;
mod files;
mod goals;
mod items;
mod old_school;
mod parameters;
