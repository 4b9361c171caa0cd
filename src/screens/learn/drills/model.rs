//! A drill as it runs: its score, its hint, and the garbage that is to come.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    app::states::Screen,
    coach::{self, Advice, Drill, DrillRun, GarbageRate, Moment},
    game::Start,
    position::{Spot, Stack},
    record::fumen::Diagram,
    rules::{Clear, Stream, Ticks},
    store::TrainingFigure,
    ui::ScreenData,
};

/// The time to build in before the first attack.
const HEAD_START: Ticks = 4_000;

/// The model of a drill's screen.
#[derive(Resource)]
pub struct DrillScreen {
    pub(super) drill: Drill,
    pub(super) rate: GarbageRate,
    pub run: DrillRun,
    /// The score of the run before, until this one has begun.
    pub last_score: Option<u32>,
    /// Where a T would spin now.
    pub(super) slot: Option<Spot>,
    pub(super) hint: DrillHint,
    /// How the board was started. None until the first field has been dealt.
    pub(super) start: Option<Arc<Start>>,
    next_attack: Option<Attack>,
    chance: Stream,
}

/// The answer to the player's request for a hint.
pub(super) enum DrillHint {
    NotAsked,
    Found(Advice),
    /// No placement keeps the run going.
    Stuck,
}

/// Garbage that is to be sent.
#[derive(Clone, Copy)]
struct Attack {
    rows: u32,
    due: Ticks,
}

impl ScreenData for DrillScreen {
    const SCREEN: Screen = Screen::Drill;
}

impl DrillScreen {
    pub fn new(drill: Drill, chance: Stream) -> Self {
        Self {
            drill,
            rate: GarbageRate::ALL[1],
            run: default(),
            last_score: None,
            slot: None,
            hint: DrillHint::NotAsked,
            start: None,
            next_attack: None,
            chance,
        }
    }

    /// The figure that keeps the player's best score.
    pub(super) fn best(&self) -> TrainingFigure {
        TrainingFigure::best(self.drill, self.rate)
    }

    /// Whether the pieces fall by themselves, so that the drill needs a pause.
    pub(super) fn has_gravity(&self) -> bool {
        matches!(self.drill, Drill::Dig | Drill::Pressure)
    }

    /// Begins a new run, and gives the position that it starts from.
    pub fn restart(&mut self) -> Moment {
        let diagram = Diagram { blocks: self.drill.first_blocks(&mut self.chance), ..default() };
        let first = Moment::first(self.drill.rules(), self.chance.below(u32::MAX).into(), diagram);
        self.run = default();
        self.slot = None;
        self.hint = DrillHint::NotAsked;
        self.start = Some(first.start.clone());
        self.next_attack = (self.drill == Drill::Pressure).then(|| self.draw_attack(HEAD_START));
        first
    }

    /// Counts a lock that has left this stack, with `dug` rows of garbage cleared in all. False if it ends the run.
    pub fn add_lock(&mut self, clear: Clear, dug: u32, stack: &Stack) -> bool {
        self.last_score = None;
        self.hint = DrillHint::NotAsked;
        if self.drill == Drill::Spins {
            self.slot = coach::ready_slot(stack);
        }
        self.run.add_lock(self.drill, clear, dug)
    }

    pub fn is_attack_due(&self, now: Ticks) -> bool {
        self.next_attack.is_some_and(|attack| attack.due <= now)
    }

    /// Gives the rows of the next attack, which count as faced, and draws the one after it.
    pub fn take_attack(&mut self) -> u32 {
        let Some(attack) = self.next_attack else { return 0 };
        self.run.score += attack.rows;
        self.next_attack = Some(self.draw_attack(attack.due));
        attack.rows
    }

    fn draw_attack(&mut self, after: Ticks) -> Attack {
        let (rows, wait) = self.rate.draw(&mut self.chance);
        Attack { rows, due: after + wait }
    }
}
