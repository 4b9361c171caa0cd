//! Draws boards and their effects. It reads the game and never changes it.

mod animation;
mod atlas;
mod backdrop;
mod board;
mod call_outs;
mod cells;
mod effects;
pub mod hud;

use bevy::{prelude::*, ui::UiSystems};

pub use board::Well;

use crate::app::frame::FrameSystems;

pub fn plugin(app: &mut App) {
    app.add_plugins(hud::plugin)
        .init_resource::<atlas::Atlases>()
        .add_systems(Startup, backdrop::spawn_camera_and_backdrop)
        .add_systems(
            Update,
            (
                backdrop::fit_to_window,
                backdrop::follow_theme,
                board::add_parts,
                board::paint_wells,
                atlas::paint_atlases,
                call_outs::call_out,
                cells::show_cells,
                cells::show_ghosts,
                effects::spawn_effects,
                animation::animate_effects,
            )
                .chain()
                .in_set(FrameSystems::Show),
        )
        .add_systems(PostUpdate, board::place_boards.after(UiSystems::Layout).before(TransformSystems::Propagate));
}

/// From back to front.
#[derive(Clone, Copy)]
enum Layer {
    Backdrop,
    Well,
    Trail,
    Ghost,
    Stack,
    Flash,
    Piece,
    Sparks,
}

impl Layer {
    fn at(self, position: Vec2) -> Transform {
        Transform::from_translation(position.extend(self as u8 as f32))
    }
}

/// The middle of a cell, in its board's space, where a cell is one unit.
fn centre(pos: crate::rules::GridPos) -> Vec2 {
    IVec2::new(pos.x, pos.y).as_vec2() + 0.5
}
