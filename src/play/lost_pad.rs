//! Remembers that play was stopped by a pad being unplugged, so that the screen can say so.

use bevy::prelude::*;

use super::CurrentRound;
use crate::{
    app::frame::FrameSystems,
    controls::{Intent, Intents, Listening},
    rules::Input,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LostPad>().add_systems(Update, follow_pads.in_set(FrameSystems::Receive));
}

/// What has become of a pad that was unplugged while it was in use. It is forgotten when play goes on.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LostPad {
    #[default]
    None,
    Unplugged,
    PluggedInAgain,
}

fn follow_pads(
    mut removed: RemovedComponents<Gamepad>,
    added: Query<(), Added<Gamepad>>,
    rounds: Query<(), With<CurrentRound>>,
    intents: Res<Intents>,
    listening: Res<Listening>,
    mut lost: ResMut<LostPad>,
) {
    let is_unplugged = removed.read().count() > 0 && intents.contains(&Intent::Interrupted);
    let plays = intents.iter().any(|intent| matches!(intent, Intent::Play(_, Input::Press(_))));
    let goes_on = plays || (listening.is_changed() && *listening == Listening::Board);
    let next = match *lost {
        _ if rounds.is_empty() => LostPad::None,
        _ if is_unplugged => LostPad::Unplugged,
        _ if goes_on => LostPad::None,
        LostPad::Unplugged if !added.is_empty() => LostPad::PluggedInAgain,
        unchanged => unchanged,
    };
    lost.set_if_neq(next);
}
