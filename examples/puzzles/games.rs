//! The bot's games, from which the puzzles are cut. Their stacks are those of real play.

use minowell::{
    bot::{self, Budget, Network},
    coach::{PuzzleTheme, Supply, shuffled_bag},
    position::{Position, Spot, Stack, blocks_after},
    rules::{GridPos, Letter, Stream},
};

const PIECES: usize = 150;
const NODES: u32 = 3_000;
const SEEN_PIECES: usize = 6;

/// The garbage that a game is played under.
#[derive(Clone, Copy)]
pub enum Opponent {
    Light,
    /// It keeps a few rows on the field, each with a hole of its own.
    Messy,
    /// It pushes the stack near the top whenever it has come down.
    Heavy,
}

impl Opponent {
    pub const ALL: [Self; 3] = [Self::Light, Self::Messy, Self::Heavy];

    pub fn themes(self) -> &'static [PuzzleTheme] {
        use PuzzleTheme::*;
        match self {
            Self::Light => &[SpinMini, SpinSingle, SpinDouble],
            Self::Messy => &[Dig, Combo],
            Self::Heavy => &[Survival],
        }
    }

    /// The holes of the rows that rise now, top row first.
    fn holes(self, height: i32, garbage: u32, chance: &mut Stream) -> Vec<i32> {
        let (rows, keeps_hole_in) = match self {
            Self::Light if garbage == 0 && chance.below(25) == 0 => (1 + chance.below(3) as i32, 8),
            Self::Messy if garbage <= 1 && height < 8 => (5, 1),
            Self::Heavy if height <= 12 => (17 - height + chance.below(2) as i32, 2),
            _ => (0, 1),
        };
        let mut hole = chance.below(10);
        let next = |_| {
            if chance.below(keeps_hole_in) == 0 {
                hole = (hole + 1 + chance.below(9)) % 10;
            }
            hole as i32
        };
        (0..rows).map(next).collect()
    }
}

/// A position, and what the bot played in it.
pub struct Turn {
    pub blocks: Vec<(GridPos, Letter)>,
    /// The rows of garbage at the floor.
    pub garbage: u32,
    pub supply: Supply,
    pub spot: Spot,
}

pub fn play(opponent: Opponent, chance: &mut Stream) -> Vec<Turn> {
    let (mut position, mut blocks, mut garbage) = (Position::default(), Vec::new(), 0);
    let mut pieces = (0..PIECES).flat_map(|_| shuffled_bag(chance)).collect::<Vec<_>>().into_iter();
    let mut turns = Vec::new();
    while turns.len() < PIECES {
        pieces.by_ref().take(SEEN_PIECES - position.queue.len()).for_each(|kind| position.preview(kind));
        let holes = opponent.holes(position.stack.height(), garbage, chance);
        raise(&mut blocks, &holes);
        (position.stack, garbage) = (Stack::from_blocks(&blocks), garbage + holes.len() as u32);

        let choices = bot::search(&position, Network::versus(), Budget::nodes(NODES));
        let Some(spot) = choices.first().map(|best| best.spot).filter(|_| position.stack.height() < 20) else { break };
        let supply = Supply::new(position.hold.into_iter().chain(position.queue.iter().copied()), true);
        turns.push(Turn { blocks: blocks.clone(), garbage, supply, spot });
        garbage -= position.stack.rows_filled_by(spot).count_below(garbage as i32) as u32;
        blocks = blocks_after(&blocks, spot);
        position.play(spot);
    }
    turns
}

fn raise(blocks: &mut Vec<(GridPos, Letter)>, holes: &[i32]) {
    blocks.iter_mut().for_each(|(pos, _)| pos.y += holes.len() as i32);
    for (&hole, y) in holes.iter().rev().zip(0..) {
        blocks.extend((0..10).filter(|&x| x != hole).map(|x| (GridPos::new(x, y), Letter::GARBAGE)));
    }
    blocks.sort();
}
