//! One image for each size of cell on screen, holding every tile, so that a board is drawn in one batch.

use bevy::{platform::collections::HashMap, prelude::*};

use super::Well;
use crate::theme::{BlockStyle, Icon, Look, Painter};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tile {
    Block(BlockStyle),
    Ghost(BlockStyle),
    /// These are white, to be tinted.
    Glow,
    Spark,
    /// Fades out towards its top.
    Streak,
    Twister,
}

impl Tile {
    fn all() -> impl Iterator<Item = Self> {
        let blocks = BlockStyle::all().flat_map(|style| [Self::Block(style), Self::Ghost(style)]);
        blocks.chain([Self::Glow, Self::Spark, Self::Streak, Self::Twister])
    }

    /// A gap keeps a stretched tile from picking up its neighbours.
    fn rect(self, cell: u32) -> Rect {
        let index = Self::all().position(|tile| tile == self).unwrap_or(0) as u32;
        let min = (UVec2::new(index % COLUMNS, index / COLUMNS) * (cell + GAP)).as_vec2();
        Rect::from_corners(min, min + cell as f32)
    }
}

const COLUMNS: u32 = 6;
const GAP: u32 = 2;

#[derive(Resource, Default)]
pub(super) struct Atlases(HashMap<u32, (Look, Handle<Image>)>);

impl Atlases {
    /// A sprite one cell in size.
    pub fn sprite(&self, tile: Tile, cell: u32) -> Sprite {
        let image = self.0.get(&cell).map(|(_, image)| image.clone()).unwrap_or_default();
        Sprite { image, rect: Some(tile.rect(cell)), custom_size: Some(Vec2::ONE), ..default() }
    }
}

pub(super) fn paint_atlases(
    wells: Query<&Well>,
    look: Res<Look>,
    mut atlases: ResMut<Atlases>,
    mut images: ResMut<Assets<Image>>,
) {
    let look = *look;
    atlases.0.retain(|&cell, (painted, _)| *painted == look && wells.iter().any(|well| well.cell == cell));
    for well in &wells {
        atlases.0.entry(well.cell).or_insert_with(|| (look, images.add(paint(well.cell, look))));
    }
}

fn paint(cell: u32, look: Look) -> Image {
    let rows = (Tile::all().count() as u32).div_ceil(COLUMNS);
    let mut painter = Painter::new(UVec2::new(COLUMNS, rows) * (cell + GAP));
    for tile in Tile::all() {
        let (rect, size) = (tile.rect(cell), cell as f32);
        match tile {
            Tile::Block(style) => painter.block(rect, style, look),
            Tile::Ghost(style) => painter.ghost(rect, style, look),
            Tile::Glow => painter.rect(rect, size * 0.16, Color::WHITE),
            Tile::Spark => painter.dot(rect.center(), size * 0.48, Color::WHITE),
            Tile::Twister => painter.icon(rect, Icon::Twister, Color::WHITE),
            Tile::Streak => {
                for row in (0..cell).map(|row| row as f32) {
                    let line = Rect::new(rect.min.x, rect.min.y + row, rect.max.x, rect.min.y + row + 1.0);
                    painter.rect(line, 0.0, Color::WHITE.with_alpha((row / size).powi(2)));
                }
            }
        }
    }
    painter.into_image()
}
