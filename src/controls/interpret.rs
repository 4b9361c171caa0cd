//! Gives each press its meaning, by the bindings and by what is on screen.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    Device, HeldInputs, Intent, Intents, Listening, Nav, PressedDevices, Seating, Source,
    devices::{DeviceInput, RecentPads},
    held::HeldInput,
    late_taps::LateTaps,
    mirrors::Mirrors,
    pads::PadSetup,
    stand_ins::PadButtons,
};
use crate::{
    rules::{Action, BoardIndex, Input},
    store::settings::{Bindable, Command, KeyPosition, PadInput, Settings},
};

pub(super) fn interpret(
    mut inputs: MessageReader<DeviceInput>,
    mut held: ResMut<HeldInputs>,
    mut device: ResMut<Device>,
    mut pressed: ResMut<PressedDevices>,
    mut mirrors: ResMut<Mirrors>,
    mut intents: ResMut<Intents>,
    mut late_taps: ResMut<LateTaps>,
    mut recent_pads: Local<RecentPads>,
    listening: Res<Listening>,
    settings: Res<Settings>,
    seating: Res<Seating>,
    pad_buttons: PadButtons,
    setup: Option<Res<PadSetup>>,
    time: Res<Time<Real>>,
    window: Option<Single<&Window, With<PrimaryWindow>>>,
) {
    intents.clear();
    pressed.0.clear();
    // A pad that is being set up sends nothing here, but its mirror still would.
    let being_set_up = setup.map(|setup| mirrors.original(Device::Pad(setup.pad)));
    let inputs: Vec<&DeviceInput> = inputs.read().collect();
    for (index, &input) in inputs.iter().enumerate() {
        match *input {
            DeviceInput::Down(source) if held.is_down(source) => {}
            // Pads go on reporting while the player uses them in another program.
            DeviceInput::Down(Source::Pad(..)) if window.as_ref().is_some_and(|window| !window.focused) => {}
            DeviceInput::Down(source) if being_set_up == Some(mirrors.original(source.device())) => {}
            DeviceInput::Down(source) => {
                let is_echo = mirrors.press(source, time.elapsed());
                let original = mirrors.original(source.device());
                pressed.0.push(original);
                let (board, mut commands) = seating.commands(source, &settings, &pad_buttons);
                let is_late = late_taps.ignores(source, original, &commands, time.elapsed());
                if !settings.pad.diagonal_drop && is_diagonal(source, &held, &inputs[index..]) {
                    commands.retain(|&command| command != Command::Act(Action::Hard));
                }
                let mut meant = if is_late { Vec::new() } else { meaning(source, board, &commands, *listening) };
                if !is_echo {
                    device.set_if_neq(original);
                } else if seating.has_seat_for(source.device()) {
                    // Each person moves their own piece, however exactly they press together.
                    meant.retain(|intent| matches!(intent, Intent::Play(..)));
                } else {
                    meant.clear();
                    commands.clear();
                }
                recent_pads.note(source, &meant, time.elapsed());
                if *listening != Listening::Board {
                    // A direction that is held from a menu charges DAS, but a held confirm must not turn the first piece.
                    commands.retain(|command| matches!(command, Command::Act(Action::Left | Action::Right)));
                }
                let nav = if let [Intent::Menu(nav)] = meant[..] { Some(nav) } else { None };
                held.press(HeldInput { source, since: time.elapsed(), board, commands }, nav);
                intents.extend(meant);
            }
            DeviceInput::Up(source) => {
                mirrors.release(source);
                held.release(|down| down == source, &mut intents);
            }
            DeviceInput::Edit(ref edit) => {
                device.set_if_neq(Device::Keyboard);
                intents.push(Intent::Edit(edit.clone()));
            }
            DeviceInput::Shortcut(nav) => {
                device.set_if_neq(Device::Keyboard);
                intents.push(Intent::Menu(nav));
            }
            DeviceInput::Unplugged(pad) => {
                mirrors.unplug(pad);
                held.release(|down| down.device() == Device::Pad(pad), &mut intents);
                if seating.uses(pad, *device) || recent_pads.is_recent(pad, time.elapsed()) {
                    intents.push(Intent::Interrupted);
                }
                if *device == Device::Pad(pad) {
                    *device = Device::Keyboard;
                }
            }
            DeviceInput::FocusLost => {
                mirrors.release_all();
                held.release(|_| true, &mut intents);
                intents.push(Intent::Interrupted);
            }
        }
    }
}

fn meaning(source: Source, board: BoardIndex, commands: &[Command], listening: Listening) -> Vec<Intent> {
    let bound = commands.iter().map(|&command| match command {
        Command::Act(action) => Intent::Play(board, Input::Press(action)),
        command => Intent::Command(command),
    });
    let cancels = matches!(source, Source::Key(KeyPosition::ALWAYS_PAUSES) | Source::Pad(_, PadInput::ALWAYS_PAUSES));
    match (listening, Nav::of(source)) {
        (Listening::Board, _) => bound.collect(),
        (Listening::Binding, _) => vec![if cancels { Intent::Menu(Nav::Back) } else { Intent::Bind(source) }],
        (Listening::Menu | Listening::Text, Some(nav)) => vec![Intent::Menu(nav)],
        (Listening::Menu | Listening::Text, None) => {
            bound.filter(|intent| matches!(intent, Intent::Command(_))).collect()
        }
    }
}

/// Whether this is d-pad up as part of a diagonal. A pad may report either half of a diagonal first.
fn is_diagonal(source: Source, held: &HeldInputs, later: &[&DeviceInput]) -> bool {
    let Source::Pad(pad, PadInput::Up) = source else { return false };
    let sides = [PadInput::Left, PadInput::Right].map(|side| Source::Pad(pad, side));
    let mut while_down = later.iter().take_while(|&&input| *input != DeviceInput::Up(source));
    sides.iter().any(|&side| held.is_down(side))
        || while_down.any(|input| matches!(input, DeviceInput::Down(side) if sides.contains(side)))
}
