//! Shuffled bags, for the trainers to deal from.

use crate::{position::Kind, rules::Stream};

/// The seven pieces, in the order in which they are dealt.
pub type Bag = [Kind; 7];

pub fn shuffled_bag(chance: &mut Stream) -> Bag {
    let mut left = Kind::ALL.to_vec();
    Kind::ALL.map(|_| left.swap_remove(chance.index(&left)))
}
