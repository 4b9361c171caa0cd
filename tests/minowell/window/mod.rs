//! The game as a player meets it.

mod beginner;
mod ceremony;
mod desktop;
mod drivers;
mod flow;
mod household;
mod input;
mod jobs;
mod lobby;
mod menu_models;
mod own_files;
mod pace;
mod palettes;
mod pausing;
mod players;
mod random;
mod redraw;
mod ruler;
pub mod screens;
mod scrolling;
mod settings;
mod slips;
mod teams;
mod versus;
mod widgets;
mod words;
