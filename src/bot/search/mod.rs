//! A beam search over the pieces that are known: each is one ply, whose best nodes lead to the next.

mod footing;
mod forecast;
mod score;

use std::{cmp::Ordering, collections::BinaryHeap, ops::Deref};

use bevy::platform::collections::HashSet;

use self::{
    footing::Footing,
    forecast::{Forecast, Skyline},
    score::Score,
};
use super::{Judge, Outlook, State};
use crate::{
    platform::clock::Instant,
    position::{Holding, Kind, Kinds, Playfield, Position, Spot},
};

/// The most pieces that a search looks ahead.
pub const MAX_DEPTH: usize = 12;
/// These two limits bound the memory of a search, to a little over 100 MiB.
const MAX_PLY_NODES: u64 = 1_500_000;
const MAX_WIDTH: usize = 40_000;
/// The value of a placement that loses the game, whatever follows.
pub const LOST: f32 = -1000.0;

/// About this many placements are found for each node that a ply takes from the one before it.
const PLACEMENTS_A_NODE: usize = 30;
/// What a selective search expects to get through. If it is wrong, the search only selects more or less strictly.
const PLACEMENTS_A_MICROSECOND: usize = 8;
/// The lines that a selective search follows to their very end.
const LINES_KEPT: usize = 10;

/// What a field promises takes about this many pieces to collect.
const PIECES_TO_COLLECT: u32 = 10;
/// Near the end of a game, at least this share of a field's worth still guides the search from one piece to the next.
const LEAST_GUIDANCE: f32 = 0.5;

/// The share of a field's worth that this many more pieces can collect, from 0 to 1.
pub fn collectable_share(pieces_left: u32) -> f32 {
    pieces_left.min(PIECES_TO_COLLECT) as f32 / PIECES_TO_COLLECT as f32
}

/// The limits of a search.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// The number of placements to weigh. With no other limit, the result is the same on every machine.
    pub nodes: u64,
    /// The number of pieces to look ahead.
    pub depth: usize,
    /// The number of pieces that can be placed before the game ends. A field is worth nothing after the last.
    pub pieces_left: u32,
    /// Whether drops that look hopeless are passed over, and not judged. That is about twice as fast, and finds the best
    /// line nearly as well, but leaves the lines of the other choices short.
    pub is_selective: bool,
    pub deadline: Option<Instant>,
    /// Ends the search at once when it returns true.
    pub is_cancelled: &'a dyn Fn() -> bool,
}

impl Budget<'_> {
    pub const fn nodes(nodes: u32) -> Self {
        Self {
            nodes: nodes as u64,
            depth: MAX_DEPTH,
            pieces_left: u32::MAX,
            is_selective: false,
            deadline: None,
            is_cancelled: &|| false,
        }
    }

    /// The best line that can be found in time.
    pub fn until(deadline: Instant) -> Self {
        Self { deadline: Some(deadline), is_selective: true, ..Self::nodes(u32::MAX) }
    }
}

/// Placements, one after another. Their rows leave out the garbage that rises on the way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Line {
    spots: [Spot; MAX_DEPTH],
    length: u8,
}

impl Line {
    fn then(mut self, spot: Spot) -> Self {
        self.spots[usize::from(self.length)] = spot;
        self.length += 1;
        self
    }
}

impl Deref for Line {
    type Target = [Spot];

    fn deref(&self) -> &[Spot] {
        &self.spots[..self.length.into()]
    }
}

/// A placement, with the value that the search found for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub spot: Spot,
    /// The rewards along `line`, and the worth of the field at its end.
    pub value: f32,
    /// The best line found that starts with `spot`.
    pub line: Line,
}

/// Every legal placement, best first. Those that left the beam early come last, with the values that they had then.
pub fn search(position: &Position, judge: &impl Judge, budget: Budget) -> Vec<Choice> {
    let mut choices = Beam::new(position, judge).run(&position.legal_spots(), budget);
    choices.sort_by(|a, b| b.line.len().cmp(&a.line.len()).then(b.value.total_cmp(&a.value)));
    choices
}

/// The best line that starts with a legal `spot`.
pub fn value_of(position: &Position, judge: &impl Judge, spot: Spot, budget: Budget) -> Choice {
    let mut beam = Beam::new(position, judge);
    let choice = beam.run(&[spot], budget)[0];
    let is_lost = choice.line.len() < beam.depth(&budget);
    Choice { value: if is_lost { LOST + choice.line.len() as f32 } else { choice.value }, ..choice }
}

#[derive(Clone, Copy, Default)]
struct Node {
    state: State,
    /// The rewards so far.
    earned: f32,
    /// Those rewards, and the worth of the state.
    value: f32,
    line: Line,
    /// The index of the line's first placement.
    root: u16,
}

/// A node that has been judged. Few candidates are expanded, so a whole node is built only for those.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Candidate {
    score: Score,
    parent: u16,
    root: u16,
    spot: Spot,
}

impl Ord for Candidate {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.score.cmp(&other.score)
    }
}

impl PartialOrd for Candidate {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// What all the nodes at one depth have in common.
#[derive(Clone, Copy)]
struct Ply {
    next: Option<Kind>,
    outlook: Outlook,
    /// What a reward is multiplied by at this depth.
    discount: f32,
    /// What the worth of the field after a placement is multiplied by, beside that placement's reward.
    worth_weight: f32,
}

struct Beam<'a, J> {
    position: &'a Position,
    judge: &'a J,
    /// The known pieces that follow the spare one.
    pieces: Vec<Kind>,
    bag: Kinds,
    choices: Vec<Choice>,
    candidates: Vec<Candidate>,
    spots: Vec<Spot>,
    /// The placements of this ply that the forecast has ruled out.
    passed_over: usize,
    forecast: Option<Forecast>,
}

impl<'a, J: Judge> Beam<'a, J> {
    fn new(position: &'a Position, judge: &'a J) -> Self {
        let mut pieces: Vec<_> = position.queue.iter().skip(position.hold.is_none().into()).copied().collect();
        let mut bag = position.bag;
        if let (1, Some(last)) = (bag.count(), position.bag.iter().next()) {
            pieces.push(last);
            bag = bag.after_drawing(last);
        }
        Self {
            position,
            judge,
            pieces,
            bag,
            choices: Vec::new(),
            candidates: Vec::new(),
            spots: Vec::new(),
            passed_over: 0,
            forecast: None,
        }
    }

    /// The number of pieces that the search places.
    fn depth(&self, budget: &Budget) -> usize {
        self.pieces.len().clamp(1, MAX_DEPTH).min(budget.depth).min(budget.pieces_left as usize)
    }

    /// The placements of this ply so far, judged or not.
    fn weighed(&self) -> usize {
        self.candidates.len() + self.passed_over
    }

    fn ply(&self, depth: usize, budget: &Budget) -> Ply {
        let outlook = Outlook::new(self.pieces.get(depth + 1..).unwrap_or_default(), self.bag);
        let discount = (0..depth).fold(1.0, |discount, _| discount * J::DISCOUNT);
        let mut share = collectable_share(budget.pieces_left.saturating_sub(depth as u32 + 1));
        if depth + 1 < self.depth(budget) {
            share = share.max(LEAST_GUIDANCE);
        }
        Ply { next: self.pieces.get(depth).copied(), outlook, discount, worth_weight: J::DISCOUNT * share }
    }

    fn run(&mut self, roots: &[Spot], budget: Budget) -> Vec<Choice> {
        let mut parents = vec![Node { state: State::of(self.position), ..Node::default() }];
        let mut ply = self.ply(0, &budget);
        self.choices = roots.iter().map(|&spot| Choice { spot, value: LOST, line: Line::default() }).collect();
        self.candidates.clear();
        for (&spot, root) in roots.iter().zip(0..) {
            self.consider(&parents[0], Candidate { score: Score::default(), parent: 0, root, spot }, &ply);
        }

        let depth = self.depth(&budget);
        // Chains of any length are worth the same, unless they charge a surge.
        let longest_chain = if self.position.rules.has_surges() { u32::MAX } else { 1 };
        let mut nodes_left = budget.nodes;
        for reached in 1..depth {
            // Each ply gets an equal share of what is left.
            let plies_left = (depth - reached) as u32;
            nodes_left = nodes_left.saturating_sub(self.weighed() as u64);
            let share = (nodes_left / u64::from(plies_left)).min(MAX_PLY_NODES) as usize;
            let until = budget.deadline.map(|end| {
                let now = Instant::now();
                now + end.saturating_duration_since(now) / plies_left
            });
            let is_spent = |weighed| weighed >= share || until.is_some_and(|until| Instant::now() >= until);
            self.passed_over = 0;
            self.forecast = budget.is_selective.then(|| Forecast::new(expected_width(share, until, plies_left)));

            let above = std::mem::replace(&mut ply, self.ply(reached, &budget));
            let mut best_first = BinaryHeap::from(std::mem::take(&mut self.candidates));
            let mut nodes = Vec::new();
            let mut seen = HashSet::new();
            while (self.candidates.is_empty() || !is_spent(self.weighed()))
                && nodes.len() < MAX_WIDTH
                && !(budget.is_cancelled)()
                && let Some(candidate) = best_first.pop()
            {
                let node = self.build(&parents[usize::from(candidate.parent)], candidate, &above);
                let Playfield { stack, chain, waiting, unseen, .. } = node.state.playfield;
                let difficult = chain.difficult.min(longest_chain);
                if seen.insert((stack, node.state.spare, chain.clears, difficult, waiting, unseen)) {
                    self.expand(&node, nodes.len() as u16, &ply);
                    nodes.push(node);
                }
            }
            parents = nodes;
        }
        std::mem::take(&mut self.choices)
    }

    fn build(&self, parent: &Node, Candidate { spot, root, score, .. }: Candidate, ply: &Ply) -> Node {
        let mut state = parent.state;
        let earned =
            parent.earned + ply.discount * self.judge.reward(&state.play(spot, ply.next, &self.position.rules));
        Node { state, earned, value: score.value(), line: parent.line.then(spot), root }
    }

    fn expand(&mut self, node: &Node, index: u16, ply: &Ply) {
        let State { ref playfield, spare, .. } = node.state;
        let stack = &playfield.stack;
        let other = ply.next.filter(|&next| Some(next) != spare && self.position.holding != Holding::Never);
        let mut spots = std::mem::take(&mut self.spots);
        for kind in [spare, other].into_iter().flatten() {
            playfield.add_spots(kind, self.position.moveset, &mut spots);
        }
        let skyline = self.forecast.as_ref().map(|_| Skyline::of(&node.state));
        for &spot in &spots {
            let footing = Footing::of(spot, &node.state.heights);
            let clears = stack.is_cleared_by(spot);
            if footing.is_wide_roof() && !clears {
                continue;
            }
            let key = match &skyline {
                Some(skyline) if !footing.is_tucked && !clears => Some(skyline.key(spot)),
                _ => None,
            };
            if let (Some(forecast), Some(key)) = (&self.forecast, key)
                && forecast.rules_out(key, node.value)
            {
                self.passed_over += 1;
                continue;
            }
            // A piece with nothing over it can move up, and so is not stuck.
            let spot = if footing.is_tucked { self.position.rules.with_any_spin(stack, spot) } else { spot };
            let candidate = Candidate { score: Score::default(), parent: index, root: node.root, spot };
            if let (Some(value), Some(forecast)) = (self.consider(node, candidate, ply), &mut self.forecast) {
                forecast.count(value);
                if let Some(key) = key {
                    forecast.learn(key, value - node.value);
                }
            }
        }
        spots.clear();
        self.spots = spots;
    }

    /// Judges a placement, and gives its value. None if it loses the game.
    #[inline(always)]
    fn consider(&mut self, parent: &Node, candidate: Candidate, ply: &Ply) -> Option<f32> {
        let mut state = parent.state;
        let spot = candidate.spot;
        let outcome = state.play(spot, ply.next, &self.position.rules);
        if outcome.is_lock_out || state.playfield.is_topped_out() {
            return None;
        }
        let promise = self.judge.reward(&outcome) + ply.worth_weight * self.judge.worth(&state, &ply.outlook);
        let value = parent.earned + ply.discount * promise;
        self.candidates.push(Candidate { score: Score::of(value), ..candidate });
        let choice = &mut self.choices[usize::from(candidate.root)];
        if choice.line.length <= parent.line.length || value > choice.value {
            choice.value = value;
            choice.line = parent.line.then(spot);
        }
        Some(value)
    }
}

/// The number of a ply's placements that the search will go on with, if the next ply has this one's limits.
fn expected_width(share: usize, until: Option<Instant>, plies_left: u32) -> usize {
    if plies_left == 1 {
        return LINES_KEPT;
    }
    let micros = until.map_or(u128::MAX, |until| until.saturating_duration_since(Instant::now()).as_micros());
    let in_time = usize::try_from(micros).unwrap_or(usize::MAX).saturating_mul(PLACEMENTS_A_MICROSECOND);
    (share.min(in_time) / PLACEMENTS_A_NODE).max(LINES_KEPT)
}
