//! Bad placements, told by counting cells here and not by asking the coach.

use minowell::{
    position::{Kind, Position, Spot, Stack},
    rules::{GridPos, Purpose, Spin, Stream},
};

use super::Case;

fn has(stack: &Stack, x: i32, y: i32) -> bool {
    stack.is_solid(GridPos::new(x, y))
}

fn height(stack: &Stack, x: i32) -> i32 {
    (0..stack.height()).rfind(|&y| has(stack, x, y)).map_or(0, |y| y + 1)
}

fn after(position: &Position, spot: Spot) -> (Stack, u32) {
    let mut stack = position.stack;
    let lines = stack.place(spot);
    (stack, lines)
}

/// How many more empty cells have a block above them.
pub fn covered(position: &Position, spot: Spot) -> i32 {
    let count = |stack: &Stack| {
        (0..10).map(|x| (0..height(stack, x)).filter(|&y| !has(stack, x, y)).count() as i32).sum::<i32>()
    };
    count(&after(position, spot).0) - count(&position.stack)
}

/// From each position that allows it, one such placement drawn at random.
pub fn made_in(played: &[Case], slips: fn(&Position) -> Vec<Spot>) -> Vec<Case> {
    let mut stream = Stream::new(0, Purpose::Items);
    let slip = |(situation, own): &Case| {
        let mut slips = slips(&situation.position);
        slips.retain(|slip| slip != own);
        (!slips.is_empty()).then(|| (situation.clone(), stream.pick(&slips)))
    };
    played.iter().filter_map(slip).collect()
}

/// The placements that pass a test, if there is one that covers nothing.
fn needless(position: &Position, is_slip: impl Fn(Spot) -> bool) -> Vec<Spot> {
    let spots = position.legal_spots();
    let has_choice = spots.iter().any(|&spot| covered(position, spot) <= 0);
    spots.into_iter().filter(|&spot| has_choice && is_slip(spot)).collect()
}

pub fn covers_three(position: &Position) -> Vec<Spot> {
    needless(position, |spot| covered(position, spot) >= 3)
}

/// Leaves a block over an open column for which three or more rows are waiting.
pub fn blocks_the_well(position: &Position) -> Vec<Spot> {
    let stack = &position.stack;
    let waits_for = |x: i32, y: i32| (0..10).all(|other| other == x || has(stack, other, y));
    let well = (0..10).find(|&x| (0..3).all(|row| waits_for(x, height(stack, x) + row)));
    needless(position, |spot| after(position, spot).1 == 0 && spot.cells().iter().any(|cell| Some(cell.x) == well))
}

/// Puts the T elsewhere, and covers nothing, when it could clear two lines or more with a spin.
pub fn wastes_the_slot(position: &Position) -> Vec<Spot> {
    let has_slot =
        position.legal_spots().into_iter().any(|spot| spot.spin == Spin::Full && after(position, spot).1 >= 2);
    needless(position, |spot| {
        has_slot && spot.kind == Kind::T && spot.spin == Spin::None && covered(position, spot) <= 0
    })
}
