//! The window's stay in an online room: its connection, what has been said, and the rounds that it keeps.

use std::{collections::VecDeque, net::SocketAddr, time::Duration};

use bevy::{prelude::*, time::TimeSystems};

use super::{HeardRound, PlayOptions};
use crate::{
    app::pace::{Pace, Waker},
    files::folders::Folders,
    game::{AudioEvent, Sound},
    online::{
        Admission, Connection, Destination, EndedRound, Guest, GuestEvent, HostIdentity, Hosting, LinkEvent, MemberId,
        NetworkOptions, Participation, Phrase, Reach, RecordLog, RoomSetup, SafeName, SavedSeats,
    },
    store::{
        Store,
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
        .add_systems(PreUpdate, (send_handling, follow_guest, follow_round, forget_phrases).chain().run_if(is_in_room))
        .add_systems(Last, leave_for_good.run_if(on_message::<AppExit>));
}

/// The network flags of `minowell host` and `minowell join`.
#[derive(Resource, Clone, Default)]
pub struct NetworkFlags {
    pub listen: Option<SocketAddr>,
    pub relay: Option<Relay>,
}

impl NetworkFlags {
    pub fn options(&self, settings: &Settings) -> NetworkOptions {
        let relay = match self.relay.as_ref().unwrap_or(&settings.online.relay) {
            // Whoever listens on loopback alone means to stay on this machine.
            Relay::Public if self.listen.is_some_and(|address| address.ip().is_loopback()) => Relay::None,
            relay => relay.clone(),
        };
        NetworkOptions { listen: self.listen, relay }
    }
}

/// A room to open or to join.
#[derive(Clone)]
pub struct RoomEntry {
    pub destination: Destination,
    /// Only a host has one.
    pub own_room: Option<OwnRoom>,
    pub participation: Participation,
}

/// A room that the player opens.
#[derive(Clone)]
pub struct OwnRoom {
    pub identity: HostIdentity,
    pub setup: RoomSetup,
}

impl RoomEntry {
    pub fn hosting(identity: HostIdentity, setup: RoomSetup) -> Self {
        Self {
            destination: identity.code.clone().into(),
            own_room: Some(OwnRoom { identity, setup }),
            participation: Participation::Play,
        }
    }

    pub fn joining(destination: Destination, participation: Participation) -> Self {
        Self { destination, own_room: None, participation }
    }
}

/// It exists with the [`Guest`], and is marked as changed whenever the room has something new to show.
#[derive(Resource)]
pub struct Visit {
    pub entry: RoomEntry,
    /// How guests can get to the room. Only its host knows.
    pub reach: Option<Reach>,
    /// The latest rounds, newest first.
    pub rounds: VecDeque<EndedRound>,
    /// Each member's latest phrase, oldest first, and when it came.
    pub phrases: Vec<(MemberId, Phrase, Duration)>,
    /// What has come since the last frame.
    pub arrived: Vec<LinkEvent>,
    player: Player,
    log: RecordLog,
}

#[derive(Event, Clone, Copy)]
pub struct LeaveRoom;

/// The first socket of a room is opened here.
pub fn enter_room(
    In(entry): In<RoomEntry>,
    (settings, flags, options): (Res<Settings>, Res<NetworkFlags>, Res<PlayOptions>),
    (folders, waker): (Res<Folders>, Res<Waker>),
    mut commands: Commands,
) {
    let name = SafeName::from(settings.player.as_str());
    let network = flags.options(&settings);
    let waker = waker.clone();
    let wake = move || waker.wake();
    commands.insert_resource(match entry.own_room.clone() {
        Some(OwnRoom { identity, setup }) => {
            let listed_as = settings.online.listed.then(|| name.clone());
            Connection::host(Hosting { identity, options: network, setup, listed_as, admission: Admission::Host }, wake)
        }
        None => Connection::join(entry.destination.clone(), SavedSeats::new(&folders, name.clone()), network, wake),
    });
    commands.insert_resource(Guest::new(name, None, entry.participation));
    commands.insert_resource(Visit {
        entry,
        reach: None,
        rounds: VecDeque::new(),
        phrases: Vec::new(),
        arrived: Vec::new(),
        player: settings.player.clone(),
        log: RecordLog::new(options.record_to.clone()),
    });
}

/// Events are taken before the frame's time is read. So none seems to have come earlier than it did, which would
/// start the round's clock too soon.
fn collect_events(connection: If<Res<Connection>>, mut visit: ResMut<Visit>) {
    visit.bypass_change_detection().arrived.extend(std::iter::from_fn(|| connection.next_event(Duration::ZERO)));
    visit.map_unchanged(|visit| &mut visit.reach).set_if_neq(connection.reach());
}

fn hear_room(mut guest: ResMut<Guest>, mut visit: ResMut<Visit>, time: Res<Time<Real>>, mut commands: Commands) {
    for event in visit.bypass_change_detection().arrived.drain(..) {
        guest.handle(time.elapsed(), event);
        if guest.error().is_some() {
            commands.remove_resource::<Connection>();
        }
    }
}

fn send_handling(mut guest: ResMut<Guest>, visit: Res<Visit>, settings: Res<Settings>) {
    guest.set_handling(settings.controls_of(&visit.player).handling);
}

fn follow_guest(
    (mut guest, mut visit): (ResMut<Guest>, ResMut<Visit>),
    mut heard: Option<ResMut<HeardRound>>,
    (store, time): (Res<Store>, Res<Time<Real>>),
    mut sounds: MessageWriter<AudioEvent>,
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
                visit.log.add(&ended.record).unwrap_or_else(|error| warn(format_args!("{error:#}")));
                match heard.as_mut().filter(|heard| heard.number() == ended.number) {
                    Some(heard) => heard.finish(&ended, &visit.player, &store),
                    // All of it has come at once, after a break.
                    None => HeardRound::new(ended.number, &ended.record).finish(&ended, &visit.player, &store),
                }
                visit.rounds.push_front(ended);
                visit.rounds.truncate(ROUNDS_AT_HAND);
            }
        }
    }
}

fn follow_round(
    (guest, visit, store): (Res<Guest>, Res<Visit>, Res<Store>),
    heard: Option<ResMut<HeardRound>>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let Some(live) = guest.round() else { return };
    let mut follow = |heard: &mut HeardRound| {
        heard.follow(live, &visit.player, &store);
        if !heard.has_caught_up_with(live) {
            pace.animate();
        }
    };
    if let Some(mut heard) = heard.filter(|heard| heard.number() == live.number) {
        follow(&mut heard);
    } else {
        let mut heard = HeardRound::new(live.number, &live.record);
        follow(&mut heard);
        commands.insert_resource(heard);
    }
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
    commands.remove_resource::<HeardRound>();
    commands.remove_resource::<Guest>();
    commands.remove_resource::<Visit>();
}

fn leave_for_good(mut guest: If<ResMut<Guest>>, connection: Option<Res<Connection>>, mut commands: Commands) {
    guest.leave();
    connection.into_iter().for_each(|connection| connection.close());
    commands.trigger(LeaveRoom);
}
