//! Games to take positions from.

use minowell::{
    bot::{self, Budget, Network, Weights},
    coach::Situation,
    files::modes::Catalogue,
    position::{Kind, Position, Spot},
    rules::{Purpose, Stream},
};

use super::{Case, slips::covered};

const PIECES: usize = 100;
/// The nodes of the bot's highest level.
pub const FULL_STRENGTH: u32 = 200_000;
pub const QUICK: u32 = 10_000;

pub fn situation(mode: &str, position: &Position) -> Situation {
    Situation::new(Catalogue::built_in().find(mode).expect("a built-in mode").rules.clone(), position.clone())
}

/// Draws from bags until the falling piece and five previews are in sight.
pub fn deal(position: &mut Position, stream: &mut Stream) {
    while position.queue.len() < 6 {
        let left: Vec<Kind> = position.bag.refilled().iter().collect();
        position.preview(stream.pick(&left));
    }
}

fn play(mode: &str, seed: u64, mut choose: impl FnMut(&mut Position) -> Option<Spot>) -> Vec<Case> {
    let (mut position, mut stream) = (Position::default(), Stream::new(seed, Purpose::Pieces));
    let turn = |_| {
        deal(&mut position, &mut stream);
        let spot = choose(&mut position)?;
        let case = (situation(mode, &position), spot);
        position.play(spot).map(|_| case)
    };
    (0..PIECES).map_while(turn).collect()
}

/// In every other game, garbage rises now and then.
pub fn by_the_bot(seed: u64, nodes: u32) -> Vec<Case> {
    let mut garbage = Stream::new(seed, Purpose::Garbage);
    play("versus", seed, |position| {
        if seed % 2 == 1 && garbage.below(8) == 0 && position.stack.height() < 12 {
            let rows = 1 + garbage.below(4) as usize;
            position.stack.raise(&vec![garbage.below(10) as i32; rows]);
        }
        Some(bot::search(position, Network::versus(), Budget::nodes(nodes)).first()?.spot)
    })
}

/// Looks one piece ahead, as a careful person does, and covers a cell only when it must.
pub fn clean_sprint(seed: u64) -> Vec<Case> {
    play("sprint", seed, |position| {
        let choices = bot::search(position, Weights::plain(), Budget { depth: 2, ..Budget::nodes(10_000) });
        choices.iter().map(|choice| choice.spot).min_by_key(|&spot| covered(position, spot).max(0))
    })
}
