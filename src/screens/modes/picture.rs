//! A field that shows what a mode looks like: its size, its pieces and its garbage. It works for a player's modes too.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::{
    rules::{Facing, GridPos, Piece, Rules, Tint},
    theme::{BlockStyle, FieldPicture},
};

/// The share of the field's height that the stack reaches.
const STACK_SHARE: f32 = 0.4;
/// A gap under a piece counts as much as this many rows of height.
const GAP_COST: i32 = 4;

/// A field part of the way through a tidy game. The seed picks the first piece and the holes in the garbage.
pub fn sample_field(rules: &Rules, seed: u64) -> FieldPicture {
    let width = rules.width();
    let height = rules.height();
    let set = &rules.pieces.set;
    let pieces: Vec<&Piece> = set.iter().collect();
    let mut rng = Pcg32::seed_from_u64(seed);
    let garbage = match rules.garbage.every.get() {
        0 => rules.garbage.showing.get() as i32,
        _ => height / 5,
    }
    .min(height / 3);
    let mut blocks = Vec::new();
    for y in 0..garbage {
        let hole = rng.random_range(0..width);
        blocks.extend((0..width).filter(|&x| x != hole).map(|x| (GridPos::new(x, y), BlockStyle::Plain(Tint::Grey))));
    }
    // The last column stays open, so that no row is full.
    let mut tops = vec![garbage; width as usize - 1];
    let mut deal = pieces.iter().cycle().skip(rng.random_range(0..pieces.len()));
    let stack_height = garbage.max((height as f32 * STACK_SHARE) as i32) + garbage.min(2);
    while tops.iter().all(|&top| top < stack_height)
        && let Some(piece) = deal.next()
        && let Some(cells) = tidiest_place(piece, &tops)
    {
        for pos in cells {
            tops[pos.x as usize] = tops[pos.x as usize].max(pos.y + 1);
            blocks.push((pos, BlockStyle::of(piece.spec.letter, set)));
        }
    }
    // Of blocks that fade, only the latest are left.
    if let Some(after) = rules.field.fade_after {
        blocks.drain(..blocks.len().saturating_sub(if after.get() == 0 { 4 } else { 20 }));
    }
    if let Some(piece) = deal.next() {
        let (low, high) = piece.bounds(Facing::North);
        let origin = GridPos::new((width - 1 - low.x - high.x) / 2, height - 3 - high.y);
        let style = BlockStyle::of(piece.spec.letter, set);
        blocks.extend(piece.cells(Facing::North).iter().map(|&pos| (pos + origin, style)));
    }
    blocks.retain(|(pos, _)| (0..width).contains(&pos.x) && (0..height).contains(&pos.y));
    FieldPicture { size: (width as u32, height as u32).into(), blocks, ghosts: Vec::new() }
}

/// The cells of the piece where it lies low and covers few gaps. None if it fits nowhere.
fn tidiest_place(piece: &Piece, tops: &[i32]) -> Option<Vec<GridPos>> {
    let places = Facing::ALL.iter().flat_map(|&facing| {
        let (low, high) = piece.bounds(facing);
        let cells = piece.cells(facing);
        (-low.x..tops.len() as i32 - high.x).map(move |x| {
            let y = cells.iter().map(|pos| tops[(pos.x + x) as usize] - pos.y).max().unwrap_or(0);
            cells.iter().map(|&pos| pos + GridPos::new(x, y)).collect::<Vec<_>>()
        })
    });
    places.min_by_key(|cells| {
        let lowest = cells.iter().filter(|pos| !cells.contains(&GridPos::new(pos.x, pos.y - 1)));
        let gaps: i32 = lowest.map(|pos| pos.y - tops[pos.x as usize]).sum();
        gaps * GAP_COST * cells.len() as i32 + cells.iter().map(|pos| pos.y).sum::<i32>()
    })
}
