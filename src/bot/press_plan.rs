//! Turns a choice into timed presses, in a bot's rhythm, and finds a new way when gravity has moved the piece.

use std::collections::VecDeque;

use super::{Gravity, Routes};
use crate::{position::Spot, rules::*};

/// The ticks that a press and its release take.
const TAP: Ticks = 2;
/// The longest pause between two presses, well inside the lock delay.
const SLOWEST: Ticks = 250;
/// The share of a piece's time that goes to moving it, if gravity allows: one in this many.
const MOVING_SHARE: u32 = 2;
/// When a row takes no longer than this, the piece lands after each press.
const INSTANT_MICROS: u64 = 2000;
const TIME_TO_LAND: Ticks = 10;
/// The pause between two presses of a person who knows where the piece goes, unless they are in a hurry.
const BRISK: Ticks = 85;

/// The ticks from a piece's appearing to its drop, and where its presses lie in them.
#[derive(Clone, Copy, Debug)]
pub enum Rhythm {
    /// The piece is moved at once, and then waits.
    Steady(Ticks),
    /// The piece hangs for as long as gravity lets it, and is then moved briskly and dropped.
    ThinkFirst(Ticks),
}

/// The falling piece, in this frame.
pub struct FallingPiece<'a> {
    pub field: Field<'a>,
    pub rotation_system: RotationSystem,
    pub piece: Placement,
    pub last_move: LastMove,
    pub can_hold: bool,
    pub micros_a_row: u64,
    pub now: Ticks,
}

impl FallingPiece<'_> {
    fn gravity(&self) -> Gravity {
        if self.micros_a_row <= INSTANT_MICROS { Gravity::Instant } else { Gravity::Slow }
    }

    /// The time until the piece is level with the top of the stack, which may then be in its way.
    fn ticks_of_freedom(&self) -> Ticks {
        let rows = (self.piece.origin.y - 2 - self.field.blocks.stack_height()).max(0) as u64;
        (rows * self.micros_a_row / MICROS_PER_TICK).min(Ticks::MAX.into()) as Ticks
    }
}

/// The presses that place one piece, and their timing.
pub struct PressPlan {
    /// The chosen placements, best first. The first that is in reach is played.
    spots: Vec<Spot>,
    /// The presses to come, each with where the piece should be before it.
    steps: VecDeque<(Placement, Action)>,
    last_press: Ticks,
    pause: Ticks,
    /// When the rhythm has the piece drop.
    drop_at: Ticks,
    rhythm: Rhythm,
}

impl PressPlan {
    pub fn new(spots: Vec<Spot>, began_at: Ticks, rhythm: Rhythm) -> Self {
        let (Rhythm::Steady(ticks) | Rhythm::ThinkFirst(ticks)) = rhythm;
        Self { spots, steps: VecDeque::new(), last_press: began_at, pause: 0, drop_at: began_at + ticks, rhythm }
    }

    pub fn next_press(&self) -> Ticks {
        match self.steps.front() {
            Some((_, Action::Hard)) => self.drop_at,
            Some((_, Action::Soft)) => self.last_press,
            _ => self.last_press + self.pause,
        }
    }

    /// The edges that are due.
    pub fn press(&mut self, falling: &FallingPiece) -> Vec<Timed> {
        if self.steps.front().is_none_or(|&(expected, _)| expected != falling.piece) {
            self.plan(falling);
        }
        let spacing = if falling.gravity() == Gravity::Instant { TIME_TO_LAND } else { TAP };
        let mut edges = Vec::new();
        let mut tick = falling.now;
        // A hard drop cannot be taken back, so it waits for a look at what the presses before it did.
        while self.next_press() <= falling.now
            && let Some((_, action)) = self.steps.pop_front_if(|(_, next)| *next != Action::Hard || tick == falling.now)
        {
            let action = if falling.field.rules.allows(action) { action } else { Action::Soft };
            edges.push(Timed { tick, input: Input::Press(action) });
            edges.push(Timed { tick: tick + 1, input: Input::Release(action) });
            tick += spacing;
            self.last_press += if action == Action::Soft { 0 } else { self.pause };
        }
        edges
    }

    fn plan(&mut self, falling: &FallingPiece) {
        let is_falling = |spot: &Spot| spot.kind.letter() == falling.piece.letter;
        self.spots.retain(|spot| falling.can_hold || is_falling(spot));
        let hold = || vec![(falling.piece, Action::Hold)];
        let steps = match self.spots.first() {
            Some(first) if !is_falling(first) => Some(hold()),
            first => {
                let from = (falling.piece, falling.last_move);
                let gravity = falling.gravity();
                let routes = Routes::new(first.copied(), falling.field, falling.rotation_system, from, gravity);
                self.spots.iter().find_map(|spot| if is_falling(spot) { routes.steps(*spot) } else { Some(hold()) })
            }
        };
        self.steps = steps.unwrap_or_else(|| vec![(falling.piece, Action::Hard)]).into();
        // A hold is followed by about four presses more.
        let presses = self.steps.iter().map(|(_, action)| match action {
            Action::Soft => 0,
            Action::Hold => 5,
            _ => 1,
        });
        let presses = presses.sum::<u32>().max(1);
        let freedom = falling.ticks_of_freedom();
        match self.rhythm {
            Rhythm::Steady(ticks) => self.pause = ((ticks / MOVING_SHARE).min(freedom) / presses).min(SLOWEST),
            Rhythm::ThinkFirst(_) => {
                let time = self.drop_at.saturating_sub(falling.now).min(freedom);
                self.pause = (time / presses).min(BRISK);
                self.last_press = falling.now + time - presses * self.pause;
            }
        }
    }
}
