//! One run through an opener: the bags that are dealt for it, and whether each placement keeps to it.

use super::{Bag, shuffled_bag};
use crate::{
    bot::{
        BookOpener, Hand,
        solver::{Layout, PerfectClears, Supply, Tile},
    },
    position::{Moveset, Spot},
    rules::Stream,
};

/// How many pairs of later bags are drawn for one that has a follow-up. A test holds the book well within it.
const MOST_DRAWS: usize = 500;
/// How strong the outline is at each level of mastery.
const OUTLINE_STRENGTHS: [f32; 4] = [1.0, 0.6, 0.3, 0.0];

/// How well a player knows an opener. A clean run raises it, and a run with a slip or a hint lowers it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mastery(pub u32);

impl Mastery {
    /// A clean run with no outline at all.
    pub const FULL: Self = Self(OUTLINE_STRENGTHS.len() as u32);

    pub fn after(self, is_clean: bool) -> Self {
        Self(if is_clean { self.0.saturating_add(1) } else { self.0.saturating_sub(1) }.min(Self::FULL.0))
    }

    /// How strong the outline is, from 1 for a full one to 0 for none.
    pub fn outline_strength(self) -> f32 {
        OUTLINE_STRENGTHS.get(self.0 as usize).copied().unwrap_or(0.0)
    }
}

/// Why a placement does not keep to the opener.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenerSlip {
    Misplaced,
    /// The T is in its place, but did not clear its lines with a spin.
    NoSpin,
    /// The place is right, but the rest could not be built after it.
    TooEarly,
}

/// An opener that is being built, with the pieces that were dealt for it.
#[derive(Clone, Debug)]
pub struct OpenerRun {
    pub supply: Supply,
    /// The bag that is being built, from 0.
    pub bag: usize,
    /// Each way that is still open, as a layout for this bag and for each later one. The first is the one outlined.
    routes: Vec<Vec<Layout>>,
}

impl OpenerRun {
    /// Deals a run. The later bags are drawn again until they allow a follow-up. None if the first bag does not allow
    /// the opener.
    pub fn deal(opener: &BookOpener, hand: Hand, first_bag: Bag, chance: &mut Stream) -> Option<Self> {
        let first = opener.first_bag(hand);
        let follow_ups = opener.follow_ups(hand);
        let line = first.order(Supply::new(first_bag, true), Moveset::default())?;
        let stack = line.iter().try_fold(first, |layout, &spot| layout.after(spot))?.stack;
        (0..MOST_DRAWS).find_map(|_| {
            let supply = Supply::new([first_bag, shuffled_bag(chance), shuffled_bag(chance)].concat(), true);
            let mut follow_ups = follow_ups.clone();
            if follow_ups.is_empty() {
                let solutions = PerfectClears::new(stack, supply_after(supply, &line)?).all().ok()?;
                follow_ups.extend(solutions.iter().map(|line| vec![Layout::new(stack, &Tile::of_line(stack, line))]));
            }
            let routes = follow_ups.into_iter().map(|later| [vec![first], later].concat());
            let routes: Vec<_> = routes.filter(|route| can_finish(route, supply)).collect();
            (!routes.is_empty()).then_some(Self { supply, bag: 0, routes })
        })
    }

    pub fn is_done(&self) -> bool {
        self.routes[0].is_empty()
    }

    pub fn bags(&self) -> usize {
        self.bag + self.routes[0].len()
    }

    /// The places of this bag that are still to be filled.
    pub fn tiles(&self) -> Vec<Tile> {
        self.routes[0].iter().take(1).flat_map(Layout::tiles).collect()
    }

    /// A placement that keeps to the outline.
    pub fn hint(&self) -> Option<Spot> {
        self.routes[0].first()?.order(self.supply, Moveset::default())?.first().copied()
    }

    pub fn after(&self, spot: Spot) -> Result<Self, OpenerSlip> {
        let supply = self.supply.after(spot.kind).ok_or(OpenerSlip::Misplaced)?;
        let step = |route: &Vec<Layout>| Some([&[route.first()?.after(spot)?], &route[1..]].concat());
        let mut routes: Vec<_> = self.routes.iter().filter_map(step).collect();
        if routes.is_empty() {
            let is_on_tile = self.tiles().iter().any(|tile| tile.spot().is_some_and(|own| own.has_same_cells(spot)));
            return Err(if is_on_tile { OpenerSlip::NoSpin } else { OpenerSlip::Misplaced });
        }
        routes.retain(|route| can_finish(route, supply));
        let is_bag_done = routes.first().ok_or(OpenerSlip::TooEarly)?[0].is_done();
        if is_bag_done {
            routes.retain_mut(|route| route.remove(0).is_done());
        }
        Ok(Self { supply, bag: self.bag + usize::from(is_bag_done), routes })
    }
}

fn supply_after(supply: Supply, line: &[Spot]) -> Option<Supply> {
    line.iter().try_fold(supply, |supply, spot| supply.after(spot.kind))
}

fn can_finish(route: &[Layout], supply: Supply) -> bool {
    let build = |supply, layout: &Layout| supply_after(supply, &layout.order(supply, Moveset::default())?);
    route.iter().try_fold(supply, build).is_some()
}
