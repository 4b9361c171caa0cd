//! Remembers which keys and buttons are down, and repeats a direction that is held in a menu.

use std::time::Duration;

use bevy::prelude::*;

use super::{Intent, Intents, Listening, Nav, Source};
use crate::{
    app::pace::Pace,
    rules::{Action, BoardIndex, Held, Input, MAX_TICKS},
    store::settings::Command,
};

const MENU_REPEAT_DELAY: Duration = Duration::from_millis(350);
const MENU_REPEAT: Duration = Duration::from_millis(70);
/// After a direction has been held for this long, a slider takes larger steps.
const LONG_HOLD: Duration = Duration::from_secs(1);

/// Every key and button that is down, with the commands that each one holds.
#[derive(Resource, Default)]
pub struct HeldInputs {
    inputs: Vec<HeldInput>,
    /// The menu direction that repeats, and when it next does.
    repeat: Option<(Source, Nav, Duration)>,
}

/// A key or button that is down.
pub(super) struct HeldInput {
    pub source: Source,
    pub since: Duration,
    pub board: BoardIndex,
    pub commands: Vec<Command>,
}

impl HeldInputs {
    /// How long a board's command has been down, by any of its keys or buttons.
    pub fn down_for(&self, board: BoardIndex, command: Command, now: Duration) -> Option<Duration> {
        self.holding(board, command).map(|input| now - input.since).max()
    }

    fn holding(&self, board: BoardIndex, command: Command) -> impl Iterator<Item = &HeldInput> {
        self.inputs.iter().filter(move |input| input.board == board && input.commands.contains(&command))
    }

    /// Whether a menu direction has been held for so long that a slider should take larger steps.
    pub fn is_long_hold(&self, now: Duration) -> bool {
        let is_repeating = |input: &&HeldInput| self.repeat.is_some_and(|(source, ..)| source == input.source);
        self.inputs.iter().filter(is_repeating).any(|input| now - input.since >= LONG_HOLD)
    }

    /// A board's actions that are down, each with the ticks for which it has been.
    pub fn held(&self, board: BoardIndex, now: Duration) -> Held {
        let ticks =
            |action| Some(self.down_for(board, Command::Act(action), now)?.as_millis().min(MAX_TICKS.into()) as u32);
        Action::ALL.iter().filter_map(|&action| Some((action, ticks(action)?))).collect()
    }

    pub(super) fn is_down(&self, source: Source) -> bool {
        self.inputs.iter().any(|input| input.source == source)
    }

    /// `nav` is what the press does in a menu. It stops any direction that was repeating.
    pub(super) fn press(&mut self, input: HeldInput, nav: Option<Nav>) {
        if let Some(nav) = nav {
            self.repeat = nav.repeats().then(|| (input.source, nav, input.since + MENU_REPEAT_DELAY));
        }
        self.inputs.push(input);
    }

    /// An action is released with the last key or button that holds it.
    pub(super) fn release(&mut self, which: impl Fn(Source) -> bool, intents: &mut Intents) {
        self.repeat.take_if(|(source, ..)| which(*source));
        while let Some(index) = self.inputs.iter().position(|input| which(input.source)) {
            let HeldInput { board, commands, .. } = self.inputs.remove(index);
            for command in commands {
                if let Command::Act(action) = command
                    && self.holding(board, command).next().is_none()
                {
                    intents.push(Intent::Play(board, Input::Release(action)));
                }
            }
        }
    }
}

pub(super) fn repeat_menu_direction(
    mut held: ResMut<HeldInputs>,
    mut intents: ResMut<Intents>,
    mut pace: ResMut<Pace>,
    listening: Res<Listening>,
    time: Res<Time<Real>>,
) {
    held.repeat.take_if(|_| !matches!(*listening, Listening::Menu | Listening::Text));
    if let Some((_, nav, due)) = &mut held.repeat {
        if *due <= time.elapsed() {
            intents.push(Intent::Menu(*nav));
            *due = time.elapsed() + MENU_REPEAT;
        }
        pace.wake_in(*due - time.elapsed());
    }
}
