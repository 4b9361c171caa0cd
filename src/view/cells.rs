//! Gives each cell entity its sprite, and each board its ghost.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Layer, Well,
    atlas::{Atlases, Tile},
    call_outs::CallOut,
    centre,
};
use crate::{
    app::pace::Pace,
    game::{Active, Block, Board, Cells, Clock, Phase, Twister},
    rules::{Bitboard, End, GridPos, Tint},
    store::settings::Settings,
    theme::{BlockStyle, colours},
};

/// A lost field turns grey from the floor up in this time.
const GREYING: Duration = Duration::from_millis(900);

/// The sprites of a board's ghost, and last of the twister's warning.
#[derive(Component, Default)]
pub(super) struct GhostCells(Vec<Entity>);

type Sprites<'w, 's> = Query<'w, 's, (&'static mut Sprite, &'static mut Transform)>;

/// Leaves an unchanged sprite alone, so that the renderer can too.
fn dress(
    entity: Entity,
    board: Entity,
    wanted: Sprite,
    place: Transform,
    sprites: &mut Sprites,
    commands: &mut Commands,
) {
    let Ok((mut sprite, mut transform)) = sprites.get_mut(entity) else {
        commands.entity(entity).insert((wanted, place, ChildOf(board)));
        return;
    };
    transform.set_if_neq(place);
    if (&sprite.image, sprite.rect, sprite.color) != (&wanted.image, wanted.rect, wanted.color) {
        *sprite = wanted;
    }
}

pub(super) fn show_cells(
    wells: Query<&Well>,
    boards: Query<(&Board, &Phase, &Cells, &CallOut)>,
    cells: Query<(Entity, &GridPos, &Block, Has<Active>)>,
    atlases: Res<Atlases>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut sprites: Sprites,
    mut commands: Commands,
) {
    for well in &wells {
        let Ok((board, phase, own, call_out)) = boards.get(well.board) else { continue };
        let has_lost = phase.end().is_some_and(|end| end != End::Goal);
        let greying = call_out.ended.map_or(1.0, |ended| (time.elapsed() - ended).div_duration_f32(GREYING));
        if has_lost && greying < 1.0 {
            pace.animate();
        }
        for (cell, &pos, &Block(letter), is_active) in cells.iter_many(own.iter()) {
            let is_grey = has_lost && (greying >= 1.0 || (pos.y as f32) < greying * board.rules.height() as f32);
            let style =
                if is_grey { BlockStyle::Plain(Tint::Grey) } else { BlockStyle::of(letter, &board.rules.pieces.set) };
            let mut sprite = atlases.sprite(Tile::Block(style), well.cell);
            // The stack is a shade darker, so that the piece in play stands out from it.
            sprite.color = if is_active { Color::WHITE } else { Color::srgb(0.92, 0.92, 0.92) };
            let layer = if is_active { Layer::Piece } else { Layer::Stack };
            dress(cell, well.board, sprite, layer.at(centre(pos)), &mut sprites, &mut commands);
        }
    }
}

pub(super) fn show_ghosts(
    wells: Query<&Well>,
    mut boards: Query<(&Board, &Bitboard, &Phase, &Clock, &Twister, &mut GhostCells)>,
    atlases: Res<Atlases>,
    settings: Res<Settings>,
    mut sprites: Sprites,
    mut commands: Commands,
) {
    for well in &wells {
        let Ok((board, blocks, phase, clock, twister, mut ghost)) = boards.get_mut(well.board) else { continue };
        let mut wanted = Vec::new();
        if let Some(piece) = phase.piece() {
            let style = BlockStyle::of(piece.letter, &board.rules.pieces.set);
            let landed = board.rules.cells(board.field(blocks).landing(piece));
            let shown = landed.filter(|_| board.rules.moves.ghost && settings.video.ghost);
            wanted
                .extend(shown.map(|pos| (atlases.sprite(Tile::Ghost(style), well.cell), Layer::Ghost.at(centre(pos)))));
            if twister.is_warning(clock.0) {
                let sprite = Sprite { color: colours::GOLD, ..atlases.sprite(Tile::Twister, well.cell) };
                wanted.push((sprite, Layer::Sparks.at(centre(piece.origin)).with_scale(Vec3::new(2.4, 2.4, 1.0))));
            }
        }
        let kept = wanted.len().min(ghost.0.len());
        ghost.0.drain(kept..).for_each(|spare| commands.entity(spare).despawn());
        ghost.0.resize_with(wanted.len(), || commands.spawn_empty().id());
        for (&entity, (sprite, place)) in ghost.0.iter().zip(wanted) {
            dress(entity, well.board, sprite, place, &mut sprites, &mut commands);
        }
    }
}
