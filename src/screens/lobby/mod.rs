//! Who plays whom in versus. People join by pressing a button.

mod contest;
mod model;
mod page;
mod seats;

use std::time::Duration;

use bevy::prelude::*;

pub(super) use contest::{about_contest, contests};
pub(super) use model::HANDICAPS;
pub use model::Lobby;
#[cfg(feature = "internals")]
pub use seats::Occupant;

use super::{dialog::Dialog, game::StartGame, players};
use crate::{
    app::{frame::FrameSystems, pace::Pace, states::Screen},
    controls::{Device, Intent, Intents, Mirrors, Nav, PluggedPads, PressedDevices},
    files::modes::{self, Catalogue, Mode},
    game::{AudioEvent, Sound},
    rules::Within,
    store::{ListPlayers, StoreJobs, settings::Settings},
    text::{locale::Locale, player::Player},
    ui::{AppScreenExt, CommandsScreenExt, MoveFocus, cycled, is_showing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Lobby, _>(page::page)
        .refresh_page_if(any_match_filter::<Added<Gamepad>>.or_eager(any_component_removed::<Gamepad>))
        .add_observer(open_lobby)
        .add_observer(act)
        .add_systems(OnEnter(Screen::Lobby), load_players)
        .add_systems(
            Update,
            (let_people_join, start_after_echo).chain().run_if(is_showing::<Lobby>).before(FrameSystems::React),
        );
}

/// Opens the lobby for a match in this mode.
#[derive(Event, Clone)]
pub(super) struct OpenLobby(pub Mode);

impl OpenLobby {
    pub fn versus() -> Self {
        Self(modes::versus().clone())
    }
}

/// The actions that carry a number step their value by it.
#[derive(Event, Clone, Copy)]
enum LobbyAction {
    SelectSeat(usize),
    /// Selects a seat, and puts the focus on its options.
    EditSeat(usize),
    AddBot,
    RemoveSeat,
    ShareKeyboard,
    ChangeOccupant(i32),
    ChangePlayer(i32),
    ChangeBotLevel(i32),
    ChangeHandicap(i32),
    ChangeMode(i32),
    ChangeFirstTo(i32),
    Start,
}

/// The match starts at this time on the window's clock.
///
/// Two pads that joined in one press may be one pad that is shown twice. The press on Start tells, but only once its
/// echo has had time to come.
#[derive(Component)]
struct DelayedStart(Duration);

fn open_lobby(open: On<OpenLobby>, device: Res<Device>, settings: Res<Settings>, mut commands: Commands) {
    let mut lobby = Lobby::new(&open.0, *device, settings.player.clone(), settings.versus.bot_level);
    lobby.players = players::everyone(Vec::new(), &settings);
    commands.open_screen(lobby);
}

fn load_players(mut jobs: StoreJobs) {
    jobs.load(ListPlayers, receive_players);
}

fn receive_players(In(stored): In<Vec<Player>>, mut lobby: ResMut<Lobby>, settings: Res<Settings>) {
    lobby.players = players::everyone(stored, &settings);
}

fn act(
    action: On<LobbyAction>,
    mut lobby: If<ResMut<Lobby>>,
    mut settings: ResMut<Settings>,
    catalogue: Res<Catalogue>,
    locale: Res<Locale>,
    pads: PluggedPads,
    device: Res<Device>,
    mirrors: Res<Mirrors>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    match *action {
        LobbyAction::SelectSeat(index) => lobby.selected = index,
        LobbyAction::EditSeat(index) => {
            lobby.selected = index;
            commands.trigger(MoveFocus("seat-who".into()));
        }
        LobbyAction::AddBot => lobby.add_bot(),
        LobbyAction::RemoveSeat => {
            let selected = lobby.selected;
            lobby.remove(selected);
        }
        LobbyAction::ShareKeyboard => lobby.share_keyboard(),
        LobbyAction::ChangeOccupant(by) => {
            lobby.change_occupant(by, &pads.all(), !settings.versus.bot_command.trim().is_empty());
        }
        LobbyAction::ChangePlayer(by) => lobby.change_player(by),
        LobbyAction::ChangeBotLevel(by) => {
            lobby.change_bot_level(by);
            settings.versus.bot_level = lobby.seat().level;
        }
        LobbyAction::ChangeHandicap(by) => lobby.change_handicap(by),
        LobbyAction::ChangeMode(by) => lobby.mode = cycled(&contests(&catalogue), &lobby.mode, by),
        LobbyAction::ChangeFirstTo(by) => {
            settings.versus.first_to = Within::clamped(settings.versus.first_to.get().saturating_add_signed(by));
        }
        LobbyAction::Start if mirrors.may_be_mirrored(*device) => {
            commands.spawn((DelayedStart(time.elapsed() + Mirrors::LATEST_ECHO), DespawnOnExit(Screen::Lobby)));
        }
        LobbyAction::Start => start(&lobby, &settings, &locale, &mut commands),
    }
}

fn start(lobby: &Lobby, settings: &Settings, locale: &Locale, commands: &mut Commands) {
    if lobby.can_start() {
        let level = settings.play().level_in(&lobby.mode);
        commands.trigger(StartGame(lobby.seats.plan(&lobby.mode, level, settings.versus.first_to.get())));
    } else {
        commands.open_screen(Dialog::message(locale.text("race-needs-people")));
    }
}

/// The first button of a new pad, or Enter on a new keyboard, takes a seat and does nothing else.
fn let_people_join(
    pressed: Res<PressedDevices>,
    mirrors: Res<Mirrors>,
    pads: PluggedPads,
    mut lobby: ResMut<Lobby>,
    mut intents: ResMut<Intents>,
    mut sounds: MessageWriter<AudioEvent>,
) {
    for pad in pads.all() {
        let original = mirrors.original(pad);
        if original != pad && lobby.seats.users_of(pad) > 0 {
            lobby.merge_pads(pad, original);
        }
    }
    let has_confirmed = intents.contains(&Intent::Menu(Nav::Confirm));
    for &device in pressed.iter() {
        let has_asked = device != Device::Keyboard || has_confirmed;
        if has_asked && !lobby.knows(device) && lobby.join(device) {
            intents.clear();
            sounds.write(AudioEvent { board: None, sound: Sound::MenuSelect });
        }
    }
}

fn start_after_echo(
    delayed: Query<&DelayedStart>,
    lobby: Res<Lobby>,
    settings: Res<Settings>,
    locale: Res<Locale>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let Some(at) = delayed.iter().map(|delayed| delayed.0).min() else { return };
    if time.elapsed() >= at {
        start(&lobby, &settings, &locale, &mut commands);
    } else {
        pace.wake_in(at - time.elapsed());
    }
}
