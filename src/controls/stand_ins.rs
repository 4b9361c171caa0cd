//! Lends buttons to the commands whose own a small pad lacks, for as long as the screen needs them.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Person, pads::ButtonMarks};
use crate::{
    app::pace::Pace,
    game::Board,
    rules::Action,
    store::settings::{Bindings, Command, PadInput},
};

/// The commands that are on a trigger or a stick by default, each with the buttons that it may borrow, best first.
/// Redo is not among them, since the only screen that has it also has it in its menu.
const STAND_INS: [(Command, &[PadInput]); 4] = [
    (Command::Act(Action::Item2), &[PadInput::LeftShoulder]),
    (Command::Act(Action::Item3), &[PadInput::RightShoulder, PadInput::North]),
    (Command::Hint, &[PadInput::LeftShoulder, PadInput::North]),
    (Command::Act(Action::Target), &[PadInput::West, PadInput::LeftShoulder, PadInput::North]),
];

/// The commands that the page on screen has shortcuts for.
#[derive(Resource, Default)]
pub struct PageCommands(pub Vec<Command>);

/// The commands that do something now: the page's, and the actions that people's boards allow.
#[derive(Resource, Clone, Default, PartialEq)]
pub(super) struct NeededCommands(Vec<Command>);

impl NeededCommands {
    /// A player's bindings as they hold on one pad.
    pub fn buttons_on(&self, pad: &ButtonMarks, bound: &Bindings<PadInput>) -> Bindings<PadInput> {
        let mut buttons = bound.clone();
        for (command, stand_ins) in STAND_INS {
            // A command that the player has left with no button at all is not wanted.
            let own = buttons.of(command);
            if !self.0.contains(&command) || own.is_empty() || own.iter().any(|&button| pad.has(button)) {
                continue;
            }
            if let Some(&button) = stand_ins.iter().find(|&&button| self.can_lend(button, pad, &buttons)) {
                for lender in buttons.commands(button) {
                    buttons.unbind(lender, button);
                }
                buttons.bind(command, button);
            }
        }
        buttons
    }

    /// Whether the player can do all that is needed without this button. Two rotations make a 180.
    fn can_lend(&self, button: PadInput, pad: &ButtonMarks, buttons: &Bindings<PadInput>) -> bool {
        let can_spare = |command: Command| match command {
            Command::Act(Action::Flip) => true,
            Command::Pause | Command::Retry | Command::SaveAndQuit | Command::Mute => false,
            _ if !self.0.contains(&command) => true,
            _ => buttons.of(command).into_iter().any(|other| other != button && pad.has(other)),
        };
        pad.has(button) && buttons.commands(button).into_iter().all(can_spare)
    }
}

/// Gives a player's bindings as they hold on any pad that is plugged in.
#[derive(SystemParam)]
pub(super) struct PadButtons<'w, 's> {
    marks: Query<'w, 's, &'static ButtonMarks>,
    needed: Res<'w, NeededCommands>,
}

impl PadButtons<'_, '_> {
    pub fn on(&self, pad: Entity, bound: &Bindings<PadInput>) -> Bindings<PadInput> {
        self.marks.get(pad).map_or_else(|_| bound.clone(), |marks| self.needed.buttons_on(marks, bound))
    }
}

pub(super) fn find_needed_commands(
    page: Res<PageCommands>,
    boards: Query<&Board, With<Person>>,
    pads: Query<(), With<Gamepad>>,
    mut needed: ResMut<NeededCommands>,
    mut pace: ResMut<Pace>,
) {
    if pads.is_empty() {
        return;
    }
    let actions = Action::ALL.iter().filter(|&&action| boards.iter().any(|board| board.rules.allows(action)));
    let commands = actions.map(|&action| Command::Act(action)).chain(page.0.iter().copied());
    // The hints follow at the start of the next frame.
    if needed.set_if_neq(NeededCommands(commands.collect())) {
        pace.animate();
    }
}
