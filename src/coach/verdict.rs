//! Judges one placement. A mistake takes two things: a harm that can be named, and a search that finds it costly.

use std::{collections::HashMap, sync::Arc};

use super::{Aim, Harm, Key, Opener, harm::harm_of, keys::ways};
use crate::{
    bot::{Choice, Position, Spot},
    rules::*,
};

/// The nodes for finding the best placement, and for following each of those that are then compared.
const RANKING_NODES: u32 = 30_000;
const FOLLOWING_NODES: u32 = 8_000;
/// How many of the less harmful placements are compared with the one played.
const RIVALS: usize = 3;
/// Losses are in rows of attack, or what the other aims' weights make their like.
const BLUNDER_LOSS: f32 = 4.0;
/// Up to this many blocks, a small overhang may belong to an opener that the book lacks.
const OPENING_BLOCKS: u32 = 24;

keywords! {
    pub enum Verdict {
        Best = "best",
        Good = "good",
        Mistake = "mistake",
        Blunder = "blunder",
    }
}

impl Verdict {
    pub fn is_error(self) -> bool {
        self >= Self::Mistake
    }
}

/// All that a player could see as a piece came, and what they were playing for.
#[derive(Clone)]
pub struct Sight {
    pub rules: Arc<Rules>,
    pub position: Position,
    /// Gravity is too fast for a piece to be moved in the air.
    pub lands_at_once: bool,
    /// The lines to the goal.
    pub lines_left: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub spot: Spot,
    pub keys: Vec<Key>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub verdict: Verdict,
    /// What the placement did, even if it was not held against it.
    pub harm: Option<Harm>,
    /// The opener that excuses the harm.
    pub opener: Option<&'static str>,
    /// For an error, a placement that does less harm.
    pub best: Advice,
    pub harm_of_best: Option<Harm>,
}

impl Sight {
    pub fn new(rules: Arc<Rules>, position: Position) -> Self {
        Self { rules, position, lands_at_once: false, lines_left: u32::MAX }
    }

    /// The best placement that a person can make. None if no piece has room.
    pub fn hint(&self) -> Option<Advice> {
        let ways = self.ways();
        self.aim().rank(&self.position, RANKING_NODES).iter().find_map(|choice| advice(&ways, choice.spot))
    }

    pub fn judge(&self, played: Spot) -> Judgement {
        let (ways, harm) = (self.ways(), self.harm(played));
        let judgement = |verdict, best: Spot| Judgement {
            verdict,
            harm,
            opener: None,
            best: advice(&ways, best).unwrap_or(Advice { spot: best, keys: Vec::new() }),
            harm_of_best: self.harm(best),
        };
        let ranked = self.aim().rank(&self.position, RANKING_NODES).into_iter().map(|choice| choice.spot);
        let ranked: Vec<Spot> = ranked.filter(|spot| *spot == played || ways.contains_key(spot)).collect();
        let best = ranked.first().copied().unwrap_or(played);
        if best == played || self.position.stack.clone().place(played) >= self.lines_left {
            return judgement(Verdict::Best, played);
        }
        let good = judgement(Verdict::Good, best);
        let Some(harm) = harm else { return good };
        if let Some(opener) = Opener::find(&self.position.stack, played).filter(|_| self.aim() != Aim::Dig) {
            return Judgement { opener: Some(&opener.name), ..good };
        }
        let Some(better) = self.best_without(harm, &ranked) else { return good };
        let loss = better.value - self.follow(played).value;
        // Where it can, the coach advises what it would then call best.
        let advised = if good.harm_of_best.is_none() { best } else { better.spot };
        match loss {
            _ if loss < self.tolerated_loss(harm) => good,
            _ if harm.is_blunder(loss) => judgement(Verdict::Blunder, advised),
            _ => judgement(Verdict::Mistake, advised),
        }
    }

    fn aim(&self) -> Aim {
        Aim::of(&self.rules)
    }

    fn harm(&self, spot: Spot) -> Option<Harm> {
        harm_of(&self.position, spot, self.aim(), self.lines_left)
    }

    fn follow(&self, spot: Spot) -> Choice {
        self.aim().follow(&self.position, spot, FOLLOWING_NODES)
    }

    /// The loss that the search must find before a harm is held against the player.
    fn tolerated_loss(&self, harm: Harm) -> f32 {
        let blocks: u32 = self.position.stack.rows().map(u64::count_ones).sum();
        match harm {
            // So grave a harm has to pay for itself.
            Harm::BlocksWell(3..) | Harm::Covers(3..) => -0.5,
            Harm::TopsOut | Harm::BlocksWell(_) => 0.2,
            Harm::Covers(_) if self.aim() == Aim::Score && blocks <= OPENING_BLOCKS => 2.5,
            Harm::WastesT | Harm::SpoilsSlot => 1.0,
            Harm::Covers(_) | Harm::Buries(_) | Harm::Tower(_) => 1.5,
        }
    }

    /// The best of the placements that do no harm or, if all do some, less than this.
    fn best_without(&self, harm: Harm, ranked: &[Spot]) -> Option<Choice> {
        let best_of = |is_fit: &dyn Fn(Option<Harm>) -> bool| {
            let rivals = ranked.iter().filter(|&&spot| is_fit(self.harm(spot))).take(RIVALS);
            rivals.map(|&spot| self.follow(spot)).max_by(|a, b| a.value.total_cmp(&b.value))
        };
        best_of(&|other| other.is_none()).or_else(|| best_of(&|other| other < Some(harm)))
    }

    /// The keys for every placement of the falling piece, and of the one that hold brings in.
    fn ways(&self) -> HashMap<Spot, Vec<Key>> {
        let mut blocks = Bitboard::new(self.rules.width(), self.rules.height());
        for (row, y) in self.position.stack.rows().zip(0..) {
            (0..self.rules.width()).filter(|x| row >> x & 1 == 1).for_each(|x| blocks.fill(GridPos::new(x, y), false));
        }
        let turning = if self.position.moveset.srs_plus { Turning::SrsPlus } else { Turning::Srs };
        let kinds = [(self.position.queue.first().copied(), None), (self.position.other_piece(), Some(Key::Hold))];
        let mut all = HashMap::new();
        for (kind, hold) in kinds.into_iter().filter_map(|(kind, hold)| Some((kind?, hold))) {
            let ways = ways(Field::new(&self.rules, &blocks), turning, kind.letter(), self.lands_at_once);
            all.extend(ways.into_iter().map(|(spot, keys)| (spot, hold.into_iter().chain(keys).collect())));
        }
        all
    }
}

fn advice(ways: &HashMap<Spot, Vec<Key>>, spot: Spot) -> Option<Advice> {
    Some(Advice { spot, keys: ways.get(&spot)?.clone() })
}

impl Harm {
    fn is_blunder(self, loss: f32) -> bool {
        match self {
            Self::WastesT | Self::SpoilsSlot | Self::Buries(_) | Self::Covers(1) => false,
            Self::Covers(5..) | Self::BlocksWell(5..) => true,
            _ => loss >= BLUNDER_LOSS,
        }
    }
}
