//! Follows a climb through the levels: its sections, its checkpoint, its closing roll and its grade.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Board, Clock, FrameInput, GameEventKind, Phase, Running, Start, Tally,
    cells::LockedCells,
    events::{GameEvents, LockScored},
};
use crate::rules::*;

/// How long a block is seen in the roll of a player who has not earned the invisible one.
const FADING_ROLL: Ticks = 4000;

/// A board's climb through the levels, in a mode that has grades, a checkpoint or a level as its goal.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grading {
    pub grade: Grade,
    pub points: GradePoints,
    /// The sections that have been finished, and the one in play.
    pub sections: Vec<Section>,
    pub section: Section,
    /// The game's clock, in a mode that runs by frames. It stops at the goal's level.
    pub time: Option<Ticks>,
    /// The time up to which the sections have been counted.
    counted: Ticks,
    pub stretch: Stretch,
    /// The lines of this tick's lock, until they have been graded.
    lock: Option<u32>,
}

/// How far a climb has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stretch {
    #[default]
    Climb,
    PastCheckpoint,
    Roll {
        until: Ticks,
        fade_after: Ticks,
    },
    Finished,
}

impl Grading {
    pub(super) fn for_board(start: &Start) -> Option<Self> {
        let rules = &start.rules;
        let grade = if rules.scoring == Scoring::GradePoints { GradePoints::default().shown() } else { Grade::NONE };
        rules.has_climb().then(|| Self { grade, ..default() })
    }

    /// The ticks until the climb needs one. The goal's level is acted on in the next tick, where time or the choice of
    /// a starting level led there.
    pub(super) fn quiet_ticks(&self, rules: &Rules, tally: &Tally) -> Ticks {
        let is_climbing = matches!(self.stretch, Stretch::Climb | Stretch::PastCheckpoint);
        let is_at_goal = rules.goal.level().is_some_and(|goal| tally.level >= goal);
        if is_climbing && is_at_goal && rules.obeys(Override::GoalLevel) { 0 } else { Ticks::MAX }
    }
}

impl Board {
    /// For how long a block is seen after it has locked, if not for ever.
    pub fn fade_after(&self, grading: Option<&Grading>) -> Option<Ticks> {
        match grading.map(|grading| grading.stretch) {
            Some(Stretch::Roll { fade_after, .. }) => Some(fade_after),
            _ => self.rules.field.fade_after.map(Within::get),
        }
    }
}

/// A board that climbs.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Graded {
    entity: Entity,
    board: &'static Board,
    clock: &'static Clock,
    phase: &'static Phase,
    frames: Option<&'static FrameInput>,
    blocks: &'static mut Bitboard,
    tally: &'static mut Tally,
    grading: &'static mut Grading,
}

/// Keeps a lock's lines until the tick comes to grading.
pub(super) fn note_lock(scored: On<LockScored>, mut boards: Query<&mut Grading>) {
    if let Ok(mut grading) = boards.get_mut(scored.board) {
        grading.lock = Some(scored.lines);
    }
}

/// Follows each climb, and keeps the score of a graded game equal to its grade and level.
pub(super) fn grade_play(mut boards: Query<Graded, With<Running>>, mut stack: LockedCells, mut events: GameEvents) {
    for mut board in &mut boards {
        let lock = board.grading.lock.take();
        let grade = board.grading.grade;
        match board.grading.stretch {
            Stretch::Climb | Stretch::PastCheckpoint => {
                board.climb(lock);
                if board.reach_goal() {
                    let blocks = stack.rearrange(board.entity, &mut board.blocks, |_| None);
                    events.report(board.entity, GameEventKind::Vanished(blocks));
                    events.report(board.entity, GameEventKind::RollBegan);
                }
            }
            Stretch::Roll { until, .. } if board.clock.0 >= until => {
                board.grading.stretch = Stretch::Finished;
                if grade == Grade::MASTER {
                    board.grading.grade = Grade::GRAND_MASTER;
                }
            }
            Stretch::Roll { .. } | Stretch::Finished => {}
        }
        if board.board.rules.scoring.has_grades() {
            board.tally.score = board.grading.grade.score(board.tally.level);
        }
        if board.grading.grade > grade {
            events.report(board.entity, GameEventKind::GradeUp(board.grading.grade));
        }
    }
}

impl GradedItem<'_, '_> {
    fn climb(&mut self, lock: Option<u32>) {
        let rules = &self.board.rules;
        let level = self.tally.level;
        let now = self.clock.0;
        let is_frame = self.frames.is_some_and(|frames| frames.is_frame(now));
        // Other ticks may be skipped, so nothing may depend on them.
        if !is_frame && lock.is_none() {
            return;
        }
        let grading = &mut *self.grading;
        let time = rules.clock_time(now + 1);
        grading.section.time += time - grading.counted;
        grading.counted = time;
        grading.time = self.frames.is_some().then_some(time);
        grading.section.quads += u32::from(lock >= Some(4));
        let sections_passed = rules.levels.stage(level) - rules.levels.stage(self.board.level);
        let is_at_goal = rules.goal.level().is_some_and(|goal| level >= goal);
        if rules.levels.rise == Rise::Pieces && (is_at_goal || sections_passed as usize > grading.sections.len()) {
            grading.sections.push(std::mem::take(&mut grading.section));
        }
        if rules.scoring == Scoring::GradePoints {
            match lock {
                Some(lines) => grading.points.add_lock(lines, level),
                None if self.phase.piece().is_some() => grading.points.drain(),
                None => {}
            }
            grading.grade = grading.points.shown();
        }
        if let Some(checkpoint) = rules.goal.checkpoint
            && grading.stretch == Stretch::Climb
            && level >= checkpoint.level.get()
        {
            let is_in_time = time <= checkpoint.seconds.get() * 1000;
            grading.stretch = if is_in_time { Stretch::PastCheckpoint } else { Stretch::Finished };
            if is_in_time && rules.scoring == Scoring::GradeCheckpoint {
                grading.grade = Grade::MASTER;
            }
        }
    }

    /// Ends the climb if it has come to the goal's level, and says whether the roll begins.
    fn reach_goal(&mut self) -> bool {
        let rules = &self.board.rules;
        let grading = &mut *self.grading;
        if grading.stretch == Stretch::Finished || rules.goal.level().is_none_or(|goal| self.tally.level < goal) {
            return false;
        }
        let (Some(frames), 1..) = (self.frames, rules.goal.roll_frames.get()) else {
            if grading.grade == Grade::MASTER {
                grading.grade = Grade::GRAND_MASTER;
            }
            grading.stretch = Stretch::Finished;
            return false;
        };
        let is_invisible = earns_invisible_roll(grading.grade, &grading.sections);
        if is_invisible {
            grading.grade = Grade::MASTER;
        }
        let until = frames.rate.tick_of(frames.rate.frames_in(self.clock.0 + 1) + rules.goal.roll_frames.get());
        grading.stretch = Stretch::Roll { until, fade_after: if is_invisible { 0 } else { FADING_ROLL } };
        true
    }
}
