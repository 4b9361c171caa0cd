//! Any pad and any keyboard, through the real systems of `controls`.

#[cfg(target_os = "linux")]
mod bounces;
mod fonts;
mod ignored;
mod keyboard;
#[cfg(target_os = "linux")]
mod mappings;
#[cfg(target_os = "linux")]
mod mirrors;
#[cfg(target_os = "linux")]
mod pads;
#[cfg(target_os = "linux")]
mod screens;
#[cfg(target_os = "linux")]
mod setup;
#[cfg(target_os = "linux")]
mod small_pads;
mod spellings;

use std::time::Duration;

use bevy::{input::InputPlugin, prelude::*, time::TimePlugin, time::TimeUpdateStrategy};
use minowell::{
    app::pace::Pace,
    controls::{self, Intent, Intents, Labels, Listening, Trigger},
    platform::Clipboard,
    rules::{Action, Input},
    store::settings::{Language, Settings},
    text::locale::Locale,
};

/// One person's controls, with no game behind them.
struct Bench {
    app: App,
    now: Duration,
    intents: Vec<Intent>,
}

impl Bench {
    fn new(listening: Listening) -> Self {
        let mut app = App::new();
        app.add_plugins((
            TimePlugin,
            InputPlugin,
            WindowPlugin { primary_window: None, ..default() },
            controls::plugin,
        ))
        .init_resource::<Settings>()
        .init_resource::<Pace>()
        .insert_resource(Clipboard::in_memory())
        .insert_resource(listening);
        let mut bench = Self { app, now: Duration::from_secs(1000), intents: Vec::new() };
        bench.frame(0);
        bench
    }

    fn frame(&mut self, millis: u64) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(millis)));
        self.app.update();
        self.intents.extend(self.app.world().resource::<Intents>().iter().cloned());
    }

    fn settings(&mut self) -> Mut<'_, Settings> {
        self.app.world_mut().resource_mut()
    }

    /// All that was meant since this was last asked.
    fn meant(&mut self) -> Vec<Intent> {
        self.frame(0);
        std::mem::take(&mut self.intents)
    }

    fn inputs(&mut self) -> Vec<Input> {
        let input = |intent| if let Intent::Play(_, input) = intent { Some(input) } else { None };
        self.meant().into_iter().filter_map(input).collect()
    }

    fn presses(&mut self) -> Vec<Action> {
        let press = |input| if let Input::Press(action) = input { Some(action) } else { None };
        self.inputs().into_iter().filter_map(press).collect()
    }

    fn caps(&mut self, trigger: impl Into<Trigger>) -> Vec<String> {
        self.frame(0);
        let world = self.app.world();
        world.resource::<Labels>().of(trigger, world.resource(), &Locale::new(Language::English))
    }
}
