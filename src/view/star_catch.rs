//! Draws the basket and the stars of a player who is knocked out, over their lost field.

use bevy::prelude::*;

use super::{
    Depth, Well,
    board::field_size,
    sprites::{BoardSprites, Sprites, Tile},
};
use crate::{
    game::Board,
    play::StarCatch,
    rules::{GridPos, Tint},
    theme::{BlockStyle, EffectShape, Joins, colours},
};

/// The blocks of the basket, from its lower left corner.
const BASKET: [(i32, i32); 5] = [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1)];
/// How much of the lost field is hidden.
const VEIL_OPACITY: f32 = 0.975;

/// The sprites of a board's game. They are used again from frame to frame.
#[derive(Component, Default)]
pub(super) struct StarSprites(Vec<Entity>);

pub(super) fn show_star_catch(
    wells: Query<&Well>,
    mut boards: Query<(&Board, Option<&StarCatch>, &mut StarSprites)>,
    mut sprites: Sprites,
    mut shown: BoardSprites,
) {
    for well in &wells {
        let Ok((board, game, mut pool)) = boards.get_mut(well.board) else { continue };
        let mut wanted = Vec::new();
        if let Some(game) = game {
            wanted.push(veil(board, &mut sprites));
            wanted.extend(basket(board, game, well.cell, &mut sprites));
            wanted.extend(stars(game, &mut sprites));
        }
        let needed = wanted.len().min(pool.0.len());
        for spare in pool.0.drain(needed..) {
            shown.commands.entity(spare).despawn();
        }
        pool.0.resize_with(wanted.len(), || shown.commands.spawn_empty().id());
        for (&entity, (sprite, place)) in pool.0.iter().zip(wanted) {
            shown.set(entity, well.board, sprite, place);
        }
    }
}

/// A place at a depth, and a share of the way to the next.
fn placed(depth: Depth, share: f32, position: Vec2, size: Vec2) -> Transform {
    let mut place = depth.at(position).with_scale(size.extend(1.0));
    place.translation.z += share;
    place
}

fn veil(board: &Board, sprites: &mut Sprites) -> (Sprite, Transform) {
    let field = field_size(board).as_vec2();
    let colour = sprites.look.well().with_alpha(VEIL_OPACITY);
    (sprites.shape(EffectShape::Square, colour), placed(Depth::Stack, 0.9, field / 2.0, field))
}

/// A basket of blocks in its team's colour, whose eyes follow the lowest star.
fn basket(board: &Board, game: &StarCatch, cell: u32, sprites: &mut Sprites) -> Vec<(Sprite, Transform)> {
    let tints = [Tint::Orange, Tint::Blue, Tint::Green, Tint::Purple];
    let style = BlockStyle::Plain(board.team.map_or(Tint::Cyan, |team| tints[team.get() as usize - 1]));
    // Blocks are sharp only on whole pixels.
    let corner = ((game.basket - Vec2::new(1.5, 1.0)) * cell as f32).round() / cell as f32;
    let mut parts = Vec::new();
    for (x, y) in BASKET {
        let joins = Joins::at(GridPos::new(x, y), |next| BASKET.contains(&(next.x, next.y)));
        let middle = corner + IVec2::new(x, y).as_vec2() + 0.5;
        parts.push((sprites.tile(Tile::Block, style, joins, cell), placed(Depth::Piece, 0.5, middle, Vec2::ONE)));
    }
    let watched = game.stars.first().map_or(game.basket + Vec2::Y, |star| star.at);
    for side in [-0.42, 0.42] {
        let eye = corner + Vec2::new(1.5 + side, 0.55);
        let pupil = eye + (watched - eye).normalize_or_zero() * 0.13;
        for (colour, share, middle, size) in [(Color::WHITE, 0.6, eye, 0.66), (colours::WELL, 0.7, pupil, 0.36)] {
            let place = placed(Depth::Piece, share, middle, Vec2::splat(size));
            parts.push((sprites.shape(EffectShape::Disc, colour), place));
        }
    }
    parts
}

fn stars(game: &StarCatch, sprites: &mut Sprites) -> Vec<(Sprite, Transform)> {
    let mut parts = Vec::new();
    for star in &game.stars {
        let colour = sprites.look.block_colour(Tint::ALL[star.colour]);
        let place = placed(Depth::Piece, 0.1, star.at, Vec2::splat(1.3));
        let rocking = Quat::from_rotation_z(0.5 * (0.8 * star.at.y + star.at.x).sin());
        parts.push((sprites.shape(EffectShape::FivePoints, colour), place.with_rotation(rocking)));
    }
    parts
}
