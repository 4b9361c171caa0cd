//! T-spin triples, which the bot seldom plays. Each is made backwards, by taking pieces off a finished slot.

use minowell::{
    coach::{Puzzle, PuzzleGoal, Supply},
    position::{Kind, Spot},
    rules::{Facing, GridPos, Letter, Spin, Stream},
};

pub fn candidate(chance: &mut Stream) -> Option<Puzzle> {
    let (floor, stem, is_mirrored) = (chance.below(3) as i32, 1 + chance.below(6) as i32, chance.below(2) == 0);
    let (facing, x) = if is_mirrored { (Facing::West, 8 - stem) } else { (Facing::East, stem) };
    let spin = Spot { kind: Kind::T, facing, x: x as u8, y: floor as u8, spin: Spin::Full };
    let mut cells = Vec::new();
    for x in 0..10 {
        let height = match x - stem {
            ..-1 => 4 + chance.below(2),
            -1 | 0 => 5,
            1..=3 => 3,
            _ => 3 + chance.below(2),
        };
        let rows = (0..floor + height as i32).filter(|&y| x != stem || y == floor + 4);
        cells.extend(rows.map(|y| GridPos::new(if is_mirrored { 9 - x } else { x }, y)));
    }
    cells.retain(|cell| !spin.cells().contains(cell));

    let mut line = vec![spin];
    for _ in 0..chance.below(4) {
        let mut on_top = pieces_on_top(&cells, floor);
        on_top.retain(|spot| line.iter().all(|later| later.kind != spot.kind));
        let taken = (!on_top.is_empty()).then(|| chance.pick(&on_top))?;
        cells.retain(|cell| !taken.cells().contains(cell));
        line.insert(0, taken);
    }
    // No block may be left hanging in the air.
    let is_held_up = |&cell: &GridPos| {
        [GridPos::DOWN, GridPos::new(1, 0), GridPos::new(-1, 0)].iter().any(|&side| cells.contains(&(cell + side)))
    };
    if !cells.iter().all(|cell| cell.y == 0 || is_held_up(cell)) {
        return None;
    }

    let mut queue: Vec<Kind> = line.iter().map(|spot| spot.kind).collect();
    let has_hold = line.len() > 1 && chance.below(2) == 0;
    if has_hold {
        let unused: Vec<Kind> = Kind::ALL.into_iter().filter(|kind| !queue.contains(kind)).collect();
        queue[chance.below(line.len() as u32 - 1) as usize..].rotate_right(1);
        queue.push(chance.pick(&unused));
    }
    cells.sort();
    let blocks = cells.into_iter().map(|cell| (cell, Letter::GARBAGE)).collect();
    Some(Puzzle::new(blocks, PuzzleGoal::SpinTriple, Supply::new(queue, has_hold), line))
}

/// The tetrominoes among the cells that have no other cell right above them.
fn pieces_on_top(cells: &[GridPos], floor: i32) -> Vec<Spot> {
    let states = Kind::ALL.into_iter().flat_map(|kind| Facing::ALL.map(|facing| (kind, facing)));
    let places = |(kind, facing)| {
        (0..50).map(move |at| Spot { kind, facing, x: at % 10, y: floor as u8 + at / 10, spin: Spin::None })
    };
    let is_on_top = |spot: &Spot| {
        let own = spot.cells();
        let is_free = |above: GridPos| own.contains(&above) || !cells.contains(&above);
        own.iter().all(|&cell| cells.contains(&cell) && is_free(cell + GridPos::UP))
    };
    states
        .flat_map(places)
        .filter(|spot| Spot::of(spot.placement(), Spin::None) == Some(*spot) && is_on_top(spot))
        .collect()
}
