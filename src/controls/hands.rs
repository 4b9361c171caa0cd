//! Gives each press its meaning, by the bindings and by what is on screen.

use std::time::Duration;

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    Device, Intent, Intents, Listening, Nav, Seating, Source,
    devices::{PadsPlayed, Signal},
};
use crate::{
    app::pace::Pace,
    rules::{Action, BoardIndex, Held, Input, MAX_TICKS},
    store::settings::{Bindable, Command, KeyPosition, PadInput, Settings},
};

const MENU_REPEAT_DELAY: Duration = Duration::from_millis(350);
const MENU_REPEAT: Duration = Duration::from_millis(70);
const MENU_HURRY: Duration = Duration::from_secs(1);

/// Every source that is down, and what each is doing.
#[derive(Resource, Default)]
pub struct Hands {
    grips: Vec<Grip>,
    /// The menu direction that repeats, and when it next does.
    repeat: Option<(Source, Nav, Duration)>,
}

struct Grip {
    source: Source,
    since: Duration,
    seat: BoardIndex,
    commands: Vec<Command>,
}

impl Hands {
    /// How long a command has been down, from any of a seat's sources.
    pub fn down_for(&self, seat: BoardIndex, command: Command, now: Duration) -> Option<Duration> {
        self.holding(seat, command).map(|grip| now - grip.since).max()
    }

    fn holding(&self, seat: BoardIndex, command: Command) -> impl Iterator<Item = &Grip> {
        self.grips.iter().filter(move |grip| grip.seat == seat && grip.commands.contains(&command))
    }

    /// Whether a menu direction has been held for so long that a slider should take larger steps.
    pub fn is_hurrying(&self, now: Duration) -> bool {
        let is_repeating = |grip: &&Grip| self.repeat.is_some_and(|(source, ..)| source == grip.source);
        self.grips.iter().filter(is_repeating).any(|grip| now - grip.since >= MENU_HURRY)
    }

    pub fn held(&self, seat: BoardIndex, now: Duration) -> Held {
        let ticks =
            |action| Some(self.down_for(seat, Command::Act(action), now)?.as_millis().min(MAX_TICKS.into()) as u32);
        Action::ALL.iter().filter_map(|&action| Some((action, ticks(action)?))).collect()
    }

    fn is_down(&self, source: Source) -> bool {
        self.grips.iter().any(|grip| grip.source == source)
    }

    /// An action is released with the last source that holds it.
    fn release(&mut self, which: impl Fn(Source) -> bool, intents: &mut Intents) {
        self.repeat.take_if(|(source, ..)| which(*source));
        while let Some(index) = self.grips.iter().position(|grip| which(grip.source)) {
            let Grip { seat, commands, .. } = self.grips.remove(index);
            for command in commands {
                if let Command::Act(action) = command
                    && self.holding(seat, command).next().is_none()
                {
                    intents.push(Intent::Play(seat, Input::Release(action)));
                }
            }
        }
    }

    /// Whether this is d-pad up as part of a diagonal. A pad may report either half of one first.
    fn is_diagonal(&self, source: Source, later: &[&Signal]) -> bool {
        let Source::Pad(pad, PadInput::Up) = source else { return false };
        let sides = [PadInput::Left, PadInput::Right].map(|side| Source::Pad(pad, side));
        let mut while_down = later.iter().take_while(|&&signal| *signal != Signal::Up(source));
        sides.iter().any(|&side| self.is_down(side))
            || while_down.any(|signal| matches!(signal, Signal::Down(side) if sides.contains(side)))
    }
}

pub(super) fn interpret(
    mut signals: MessageReader<Signal>,
    mut hands: ResMut<Hands>,
    mut device: ResMut<Device>,
    mut intents: ResMut<Intents>,
    mut played: Local<PadsPlayed>,
    listening: Res<Listening>,
    settings: Res<Settings>,
    seating: Res<Seating>,
    time: Res<Time<Real>>,
    window: Option<Single<&Window, With<PrimaryWindow>>>,
) {
    intents.clear();
    let signals: Vec<&Signal> = signals.read().collect();
    for (index, &signal) in signals.iter().enumerate() {
        match *signal {
            Signal::Down(source) if hands.is_down(source) => {}
            // Pads go on reporting while the player uses them in another program.
            Signal::Down(Source::Pad(..)) if window.as_ref().is_some_and(|window| !window.focused) => {}
            Signal::Down(source) => {
                device.set_if_neq(source.device());
                let (seat, mut commands) = seating.commands(source, &settings);
                if !settings.pad.diagonal_drop && hands.is_diagonal(source, &signals[index..]) {
                    commands.retain(|&command| command != Command::Act(Action::Hard));
                }
                let meant = meaning(source, seat, &commands, *listening);
                played.note(source, &meant, time.elapsed());
                if let [Intent::Menu(nav)] = meant[..] {
                    hands.repeat = nav.repeats().then(|| (source, nav, time.elapsed() + MENU_REPEAT_DELAY));
                }
                if *listening != Listening::Board {
                    // A direction charges wherever it was pressed. A confirm must not go on to turn the first piece.
                    commands.retain(|command| matches!(command, Command::Act(Action::Left | Action::Right)));
                }
                hands.grips.push(Grip { source, since: time.elapsed(), seat, commands });
                intents.extend(meant);
            }
            Signal::Up(source) => hands.release(|down| down == source, &mut intents),
            Signal::Edit(ref edit) => {
                device.set_if_neq(Device::Keyboard);
                intents.push(Intent::Edit(edit.clone()));
            }
            Signal::Shortcut(nav) => {
                device.set_if_neq(Device::Keyboard);
                intents.push(Intent::Menu(nav));
            }
            Signal::Unplugged(pad) => {
                hands.release(|down| down.device() == Device::Pad(pad), &mut intents);
                if seating.uses(pad, *device) || played.is_recent(pad, time.elapsed()) {
                    intents.push(Intent::Interrupted);
                }
                if *device == Device::Pad(pad) {
                    *device = Device::Keyboard;
                }
            }
            Signal::FocusLost => {
                hands.release(|_| true, &mut intents);
                intents.push(Intent::Interrupted);
            }
        }
    }
}

fn meaning(source: Source, seat: BoardIndex, commands: &[Command], listening: Listening) -> Vec<Intent> {
    let bound = commands.iter().map(|&command| match command {
        Command::Act(action) => Intent::Play(seat, Input::Press(action)),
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

pub(super) fn repeat_menu_direction(
    mut hands: ResMut<Hands>,
    mut intents: ResMut<Intents>,
    mut pace: ResMut<Pace>,
    listening: Res<Listening>,
    time: Res<Time<Real>>,
) {
    hands.repeat.take_if(|_| !matches!(*listening, Listening::Menu | Listening::Text));
    if let Some((_, nav, due)) = &mut hands.repeat {
        if *due <= time.elapsed() {
            intents.push(Intent::Menu(*nav));
            *due = time.elapsed() + MENU_REPEAT;
        }
        pace.wake_in(*due - time.elapsed());
    }
}
