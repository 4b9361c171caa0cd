//! The window's stay in an online room: its connection, what has been said, and the rounds that it keeps.
//!
//! The [`Guest`] is used in every frame, so the systems here do not mark it as changed. They mark the [`Visit`] when
//! there is something new to show.

use std::{collections::VecDeque, net::SocketAddr, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*, time::TimeSystems};

use super::{Cheer, HeardRound, PlayOptions, room_match::RoomMatch};
use crate::{
    app::pace::Pace,
    files::folders::Folders,
    game::{AudioEvent, Sound},
    online::{
        Admission, Connection, Destination, EndedRound, Guest, GuestEvent, HostIdentity, Hosting, LinkEvent, MemberId,
        NetworkOptions, Participation, Phrase, Reach, RecordLog, RoomCode, RoomSetup, SafeName, SavedSeats,
    },
    platform::Waker,
    rules::{BoardIndex, Team},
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
        .add_observer(connect)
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

/// A room to open or to join, and whether to play in it.
#[derive(Clone)]
pub struct RoomEntry {
    pub room: WantedRoom,
    pub participation: Participation,
    /// The team to ask for.
    pub team: Option<Team>,
}

#[derive(Clone)]
pub enum WantedRoom {
    /// A room that the player opens.
    Own {
        identity: Box<HostIdentity>,
        setup: RoomSetup,
    },
    Other(Destination),
}

impl RoomEntry {
    pub fn hosting(identity: HostIdentity, setup: RoomSetup) -> Self {
        Self {
            room: WantedRoom::Own { identity: identity.into(), setup },
            participation: Participation::Play,
            team: None,
        }
    }

    pub fn joining(destination: Destination, participation: Participation) -> Self {
        Self { room: WantedRoom::Other(destination), participation, team: None }
    }

    /// The way to the room, as a guest would give it.
    pub fn destination(&self) -> Destination {
        match &self.room {
            WantedRoom::Own { identity, .. } => identity.code.clone().into(),
            WantedRoom::Other(destination) => destination.clone(),
        }
    }

    /// The room's code. A guest from the local network's list does not know it.
    pub fn code(&self) -> Option<&RoomCode> {
        match &self.room {
            WantedRoom::Own { identity, .. } => Some(&identity.code),
            WantedRoom::Other(destination) => destination.code(),
        }
    }

    /// The setup with which the player opens the room, if they are its host.
    pub fn own_setup(&self) -> Option<&RoomSetup> {
        match &self.room {
            WantedRoom::Own { setup, .. } => Some(setup),
            WantedRoom::Other(_) => None,
        }
    }
}

/// What the window keeps of the room that it is in. It exists with the [`Guest`].
#[derive(Resource)]
pub struct Visit {
    pub entry: RoomEntry,
    /// How guests can get to the room. Only its host knows.
    pub reach: Option<Reach>,
    /// The latest rounds, newest first.
    pub rounds: VecDeque<EndedRound>,
    pub latest_match: RoomMatch,
    /// Each member's latest phrase, oldest first, and when it came.
    pub phrases: Vec<(MemberId, Phrase, Duration)>,
    /// What has come since the last frame.
    pub arrived: Vec<LinkEvent>,
    player: Player,
    log: RecordLog,
}

/// Opens or joins a room. Its first socket is opened here.
#[derive(Event)]
pub struct ConnectToRoom(pub RoomEntry);

/// Leaves the room. A round in play is stored as far as it has come.
#[derive(Event, Clone, Copy)]
pub struct LeaveRoom;

fn connect(
    connect: On<ConnectToRoom>,
    settings: Res<Settings>,
    flags: Res<NetworkFlags>,
    options: Res<PlayOptions>,
    folders: Res<Folders>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let entry = connect.0.clone();
    let name = SafeName::from(settings.player.as_str());
    let network = flags.options(&settings);
    let waker = waker.clone();
    let wake = move || waker.wake();
    commands.insert_resource(match entry.room.clone() {
        WantedRoom::Own { identity, setup } => {
            let listed_as = settings.online.listed.then(|| name.clone());
            let hosting =
                Hosting { identity: *identity, options: network, setup, listed_as, admission: Admission::Host };
            Connection::host(hosting, wake)
        }
        WantedRoom::Other(destination) => {
            Connection::join(destination, SavedSeats::new(&folders, name.clone()), network, wake)
        }
    });
    let mut guest = Guest::new(name, None, entry.participation);
    if let Some(team) = entry.team {
        guest.pick_team(team);
    }
    commands.insert_resource(guest);
    commands.insert_resource(Visit {
        entry,
        reach: None,
        rounds: VecDeque::new(),
        latest_match: RoomMatch::default(),
        phrases: Vec::new(),
        arrived: Vec::new(),
        player: settings.player.clone(),
        log: RecordLog::new(options.record_to.clone()),
    });
}

/// Takes the connection's events, before the frame's time is read. So none seems to have come earlier than it did,
/// which would start the round's clock too soon.
fn collect_events(connection: If<Res<Connection>>, mut visit: ResMut<Visit>) {
    visit.bypass_change_detection().arrived.extend(std::iter::from_fn(|| connection.next_event(Duration::ZERO)));
    visit.map_unchanged(|visit| &mut visit.reach).set_if_neq(connection.reach());
}

fn hear_room(mut guest: ResMut<Guest>, mut visit: ResMut<Visit>, time: Res<Time<Real>>, mut commands: Commands) {
    for event in visit.bypass_change_detection().arrived.drain(..) {
        guest.bypass_change_detection().handle(time.elapsed(), event);
        if guest.error().is_some() {
            commands.remove_resource::<Connection>();
        }
    }
}

fn send_handling(mut guest: ResMut<Guest>, visit: Res<Visit>, settings: Res<Settings>) {
    guest.bypass_change_detection().set_handling(settings.controls_of(&visit.player).handling);
}

/// The guest, with all that its events act on.
#[derive(SystemParam)]
struct GuestEvents<'w> {
    guest: If<ResMut<'w, Guest>>,
    visit: If<ResMut<'w, Visit>>,
    heard: Option<ResMut<'w, HeardRound>>,
    store: Res<'w, Store>,
    time: Res<'w, Time<Real>>,
    sounds: MessageWriter<'w, AudioEvent>,
    cheers: MessageWriter<'w, Cheer>,
}

impl GuestEvents<'_> {
    /// Acts on what has happened in the room since the last call.
    fn follow(&mut self) {
        for event in self.guest.bypass_change_detection().take_events() {
            match event {
                GuestEvent::Changed => self.visit.set_changed(),
                GuestEvent::Said(member, phrase) => self.show_phrase(member, phrase),
                GuestEvent::Cheered(member) => self.show_cheer(member),
                GuestEvent::RoundEnded(ended) => self.keep_round(ended),
            }
        }
    }

    fn show_phrase(&mut self, member: MemberId, phrase: Phrase) {
        let view = self.guest.view();
        let is_in_room = |speaker| view.is_some_and(|view| view.member(speaker).is_some());
        self.visit.phrases.retain(|&(speaker, ..)| speaker != member && is_in_room(speaker));
        self.visit.phrases.push((member, phrase, self.time.elapsed()));
        self.sounds.write(AudioEvent { board: None, sound: Sound::MenuMove });
    }

    /// The player's own cheers have been shown already.
    fn show_cheer(&mut self, member: MemberId) {
        let Some(live) = self.guest.round().filter(|live| !live.is_over()) else { return };
        let board = live.boards.iter().position(|board| board.member == member).map(BoardIndex);
        if let Some(from) = board
            && board != live.own
        {
            self.cheers.write(Cheer { from });
        }
    }

    fn keep_round(&mut self, ended: EndedRound) {
        if let Err(error) = self.visit.log.add(&ended.record) {
            warn(format_args!("{error:#}"));
        }
        let figures = match self.heard.as_mut().filter(|heard| heard.number() == ended.number) {
            Some(heard) => heard.finish(&ended, &self.visit.player, &self.store),
            // All of it has come at once, after a break.
            None => HeardRound::new(ended.number, &ended.record).finish(&ended, &self.visit.player, &self.store),
        };
        self.visit.latest_match.add(&ended, figures);
        self.visit.rounds.push_front(ended);
        self.visit.rounds.truncate(ROUNDS_AT_HAND);
    }
}

fn follow_guest(mut events: GuestEvents) {
    events.follow();
}

fn follow_round(
    guest: Res<Guest>,
    visit: Res<Visit>,
    store: Res<Store>,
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

fn leave_room(_: On<LeaveRoom>, mut events: GuestEvents, mut commands: Commands) {
    events.guest.leave();
    events.follow();
    // This is the last chance for rounds that could not be written when they ended.
    if let Err(error) = events.visit.log.flush() {
        warn(format_args!("{error:#}"));
    }
    commands.remove_resource::<Connection>();
    commands.remove_resource::<HeardRound>();
    commands.remove_resource::<Guest>();
    commands.remove_resource::<Visit>();
}

fn leave_for_good(mut guest: If<ResMut<Guest>>, connection: Option<Res<Connection>>, mut commands: Commands) {
    guest.leave();
    if let Some(connection) = connection {
        connection.close();
    }
    commands.trigger(LeaveRoom);
}
