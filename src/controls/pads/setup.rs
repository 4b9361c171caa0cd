//! The "press each button" set-up, which makes a mapping for a model of pad.
//!
//! It works with the pad alone, whatever its mapping. A button that is already set skips a step, and a set-up that is
//! left alone ends with nothing changed.

use std::{collections::BTreeSet, time::Duration};

use bevy::prelude::*;

use super::PadModel;
use crate::{
    app::pace::Pace,
    store::settings::{PadInput, PadMapping, RawInput, RawSource, Settings},
};

/// The same control, pressed again this soon, has bounced.
const SHORTEST_GAP: Duration = Duration::from_millis(30);

/// Present while a pad is being set up. That pad's presses then go nowhere else.
#[derive(Resource, Clone, Debug)]
pub struct PadSetup {
    pub pad: Entity,
    /// For each step so far, its control, or None where it was skipped.
    answers: Vec<Option<RawInput>>,
    /// The control that answered last, until it is let go. A diagonal, or a trigger's second signal, answers nothing.
    held: Option<RawInput>,
    /// What was let go a moment ago, and when.
    releases: Vec<(RawInput, Duration)>,
    /// The player has chosen to keep the answers, which happens once the button is let go.
    is_kept: bool,
    /// When the set-up gives up. Each press clears it, and the next frame sets it anew.
    deadline: Option<Duration>,
}

/// Triggered when a set-up has been kept, has timed out, or has lost its pad.
#[derive(Event)]
pub struct PadSetupEnded;

impl PadSetup {
    pub const STEPS: [PadInput; 14] = {
        use PadInput::*;
        [
            Up,
            Down,
            Left,
            Right,
            South,
            East,
            West,
            North,
            LeftShoulder,
            RightShoulder,
            LeftTrigger,
            RightTrigger,
            Select,
            Start,
        ]
    };
    /// The menus cannot be used without the first steps.
    const NEEDED_STEPS: usize = 5;
    /// A set-up in which nothing is pressed for this long ends with nothing changed.
    const TIMEOUT: Duration = Duration::from_secs(15);

    pub fn new(pad: Entity) -> Self {
        Self { pad, answers: Vec::new(), held: None, releases: Vec::new(), is_kept: false, deadline: None }
    }

    /// The place that is being asked for. None once the player is trying the answers out.
    pub fn step(&self) -> Option<PadInput> {
        Self::STEPS.get(self.answers.len()).copied()
    }

    pub fn steps_done(&self) -> usize {
        self.answers.len()
    }

    pub fn can_skip(&self) -> bool {
        self.step().is_some() && self.answers.len() >= Self::NEEDED_STEPS
    }

    /// Leaves the place that is being asked for without a control, if the menus can do without it.
    pub fn skip(&mut self) {
        if self.can_skip() {
            self.answers.push(None);
        }
        self.deadline = None;
    }

    pub fn keep(&mut self) {
        self.is_kept = self.step().is_none();
    }

    pub fn answer(&self, place: PadInput) -> Option<RawInput> {
        Self::STEPS.iter().zip(&self.answers).find(|(step, _)| **step == place).and_then(|(_, answer)| *answer)
    }

    /// The place whose control is down.
    pub fn pressed(&self) -> Option<PadInput> {
        Self::STEPS.into_iter().find(|&place| self.held.is_some() && self.answer(place) == self.held)
    }

    pub fn time_left(&self, now: Duration) -> Duration {
        self.deadline.map_or(Self::TIMEOUT, |deadline| deadline.saturating_sub(now))
    }

    /// Takes what was down before a change of the pad, and what is down after it.
    pub(super) fn take_change(&mut self, before: &BTreeSet<RawInput>, after: &BTreeSet<RawInput>, time: Duration) {
        self.releases.retain(|&(_, then)| time.abs_diff(then) < SHORTEST_GAP);
        for &input in before.difference(after) {
            self.held.take_if(|held| *held == input);
            self.releases.push((input, time));
        }
        if self.held.is_some() {
            return;
        }
        let Some(&input) = after.difference(before).next() else { return };
        // This is a bounce, or a trigger that passes from one end to the other as it is let go.
        if self.is_kept || self.releases.iter().any(|&(released, _)| is_same_control(released, input)) {
            self.held = self.answers.contains(&Some(input)).then_some(input);
            return;
        }
        self.held = Some(input);
        self.deadline = None;
        match (self.step(), self.pressed()) {
            (Some(_), None) => self.answers.push(Some(input)),
            (Some(_), Some(_)) => self.skip(),
            (None, Some(PadInput::South)) => self.keep(),
            (None, Some(PadInput::East)) => self.answers.clear(),
            _ => {}
        }
    }

    /// The sticks and their buttons stay as they were, unless an answer has taken them.
    fn mapping(&self, old: &PadMapping) -> PadMapping {
        let is_taken = |source: RawSource| self.answers.iter().flatten().any(|&answer| source.covers(answer));
        let answered = Self::STEPS.into_iter().filter_map(|place| Some((place, RawSource::Input(self.answer(place)?))));
        let kept = old.0.iter().copied().filter(|(place, source)| !Self::STEPS.contains(place) && !is_taken(*source));
        PadMapping(answered.chain(kept).collect())
    }
}

fn is_same_control(one: RawInput, other: RawInput) -> bool {
    one == other || matches!((one, other), (RawInput::Axis(one, _), RawInput::Axis(other, _)) if one == other)
}

/// Ends the set-up when it is kept, when it has been left alone, or when its pad is unplugged.
pub(super) fn finish(
    setup: If<ResMut<PadSetup>>,
    models: Query<&PadModel, With<Gamepad>>,
    time: Res<Time<Real>>,
    mut settings: ResMut<Settings>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let If(mut setup) = setup;
    if setup.deadline.is_none() {
        setup.deadline = Some(time.elapsed() + PadSetup::TIMEOUT);
    }
    let time_left = setup.time_left(time.elapsed());
    match models.get(setup.pad) {
        Ok(model) if setup.is_kept && (setup.held.is_none() || time_left.is_zero()) => {
            let mapping = setup.mapping(&model.mapping);
            settings.pad.change_model(&model.guid, |own| own.mapping = Some(mapping));
        }
        Ok(_) if !time_left.is_zero() => return pace.wake_in(time_left),
        _ => {}
    }
    commands.remove_resource::<PadSetup>();
    commands.trigger(PadSetupEnded);
}
