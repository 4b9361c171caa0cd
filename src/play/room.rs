//! The window's stay in an online room: its connection, what has been said, and the rounds that it keeps.

use std::{collections::VecDeque, net::SocketAddr, time::Duration};

use bevy::{prelude::*, time::TimeSystems};

use super::PlayOptions;
use crate::{
    app::pace::{Pace, Waker},
    game::{AudioEvent, Sound},
    online::{
        Connection, EndedRound, Guest, GuestEvent, LinkEvent, MemberId, NetworkOptions, Phrase, RoomCode, RoomSetup,
        SafeName, Wish,
    },
    record::RecordLog,
    store::{
        Job, NewGame, Store,
        settings::{Relay, Settings},
    },
    text::{player::Player, terminal::warn},
};

/// How long a phrase is shown.
const PHRASE_TIME: Duration = Duration::from_secs(8);
/// The rounds that can be opened from the room. All are stored.
const ROUNDS_AT_HAND: usize = 8;

pub(super) fn plugin(app: &mut App) {
    let is_in_room = resource_exists::<Visit>;
    app.init_resource::<NetworkFlags>()
        .add_observer(leave_room)
        .add_systems(First, (collect_events.before(TimeSystems), hear_room.after(TimeSystems)).run_if(is_in_room))
        .add_systems(PreUpdate, (send_handling, follow_guest, forget_phrases).chain().run_if(is_in_room))
        .add_systems(Last, leave_for_good.run_if(on_message::<AppExit>));
}

/// The network flags of `minowell host` and `minowell join`.
#[derive(Resource, Clone, Default)]
pub struct NetworkFlags {
    pub listen: Option<SocketAddr>,
    pub at: Option<SocketAddr>,
    pub relay: Option<Relay>,
}

impl NetworkFlags {
    pub fn options(&self, settings: &Settings) -> NetworkOptions {
        let relay = match self.relay.as_ref().unwrap_or(&settings.online.relay) {
            // Whoever listens on loopback alone means to stay on this machine.
            Relay::Public if self.listen.is_some_and(|address| address.ip().is_loopback()) => Relay::None,
            relay => relay.clone(),
        };
        NetworkOptions { listen: self.listen, at: self.at, relay }
    }
}

/// A room to open or to join.
#[derive(Clone)]
pub struct RoomEntry {
    pub code: RoomCode,
    /// Only a host has one.
    pub setup: Option<RoomSetup>,
    pub wish: Wish,
}

/// It exists with the [`Guest`], and is marked as changed whenever the room has something new to show.
#[derive(Resource)]
pub struct Visit {
    pub code: RoomCode,
    /// The latest rounds, newest first.
    pub rounds: VecDeque<EndedRound>,
    /// Each member's latest phrase, oldest first, and when it came.
    pub phrases: Vec<(MemberId, Phrase, Duration)>,
    /// What has come since the last frame.
    pub arrived: Vec<LinkEvent>,
    player: Player,
}

impl Visit {
    pub fn new(code: RoomCode, player: Player) -> Self {
        Self { code, rounds: VecDeque::new(), phrases: Vec::new(), arrived: Vec::new(), player }
    }
}

#[derive(Event, Clone, Copy)]
pub struct LeaveRoom;

/// The first socket of a room is opened here.
pub fn enter_room(
    In(RoomEntry { code, setup, wish }): In<RoomEntry>,
    (settings, flags, waker): (Res<Settings>, Res<NetworkFlags>, Res<Waker>),
    mut commands: Commands,
) {
    let (name, options, waker) = (SafeName::from(settings.player.as_str()), flags.options(&settings), waker.clone());
    let (listed_as, wake) = (settings.online.listed.then(|| name.clone()), move || waker.wake());
    commands.insert_resource(match setup {
        Some(setup) => Connection::host(code.clone(), options, setup, listed_as, wake),
        None => Connection::join(code.clone(), options, wake),
    });
    commands.insert_resource(Guest::new(name, None, wish));
    commands.insert_resource(Visit::new(code, settings.player.clone()));
}

/// Events are taken before the frame's time is read. So none seems to have come earlier than it did, which would
/// start the round's clock too soon.
fn collect_events(connection: If<Res<Connection>>, mut visit: ResMut<Visit>) {
    visit.bypass_change_detection().arrived.extend(std::iter::from_fn(|| connection.next_event(Duration::ZERO)));
}

fn hear_room(mut guest: ResMut<Guest>, mut visit: ResMut<Visit>, time: Res<Time<Real>>, mut commands: Commands) {
    for event in visit.bypass_change_detection().arrived.drain(..) {
        guest.handle(time.elapsed(), event);
        if guest.trouble().is_some() {
            commands.remove_resource::<Connection>();
        }
    }
}

fn send_handling(mut guest: ResMut<Guest>, visit: Res<Visit>, settings: Res<Settings>) {
    guest.set_handling(settings.controls_of(&visit.player).handling);
}

fn follow_guest(
    (mut guest, mut visit): (ResMut<Guest>, ResMut<Visit>),
    (store, options, time): (Res<Store>, Res<PlayOptions>, Res<Time<Real>>),
    mut sounds: MessageWriter<AudioEvent>,
    mut commands: Commands,
) {
    for event in guest.take_events() {
        match event {
            GuestEvent::Changed => visit.set_changed(),
            GuestEvent::Said(member, phrase) => {
                visit.phrases.retain(|&(speaker, ..)| {
                    speaker != member && guest.view().is_some_and(|view| view.member(speaker).is_some())
                });
                visit.phrases.push((member, phrase, time.elapsed()));
                sounds.write(AudioEvent { board: None, sound: Sound::MenuMove });
            }
            GuestEvent::RoundEnded(ended) => {
                if options.record_to.is_some() {
                    commands.run_system_cached_with(write_to_file, ended.clone());
                }
                if ended.own.is_some() {
                    let (player, record) = (visit.player.clone(), ended.record.seen_from(ended.own));
                    store.send(Job::Add(NewGame { player, record, rankable: false }.into()));
                }
                visit.rounds.push_front(ended);
                visit.rounds.truncate(ROUNDS_AT_HAND);
            }
        }
    }
}

fn write_to_file(In(ended): In<EndedRound>, options: Res<PlayOptions>, mut log: Local<RecordLog>) {
    options
        .record_to
        .iter()
        .for_each(|path| log.add(path, &ended.record).unwrap_or_else(|error| warn(format_args!("{error:#}"))));
}

fn forget_phrases(mut visit: ResMut<Visit>, time: Res<Time<Real>>, mut pace: ResMut<Pace>) {
    let Some(&(.., said_at)) = visit.phrases.first() else { return };
    let left = (said_at + PHRASE_TIME).saturating_sub(time.elapsed());
    pace.wake_in(left);
    if left.is_zero() {
        visit.phrases.remove(0);
    }
}

/// A round in play is stored as far as it has come.
fn leave_room(_: On<LeaveRoom>, mut guest: If<ResMut<Guest>>, mut commands: Commands) {
    guest.leave();
    commands.run_system_cached(follow_guest);
    commands.remove_resource::<Connection>();
    commands.remove_resource::<Guest>();
    commands.remove_resource::<Visit>();
}

fn leave_for_good(mut guest: If<ResMut<Guest>>, connection: Option<Res<Connection>>, mut commands: Commands) {
    guest.leave();
    connection.into_iter().for_each(|connection| connection.close());
    commands.trigger(LeaveRoom);
}
