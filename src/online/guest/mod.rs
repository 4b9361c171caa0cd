//! A guest's side of a room: what it knows of the room, and what it says.

mod bot;
mod follower;
mod hearing;
mod own_board;
mod round;
mod windowless;

use std::time::Duration;

use bevy::prelude::Resource;

pub use bot::BotGuest;
pub use follower::RoundFollower;
pub use own_board::ReportedBoard;
pub use round::LiveRound;
pub use windowless::WindowlessGuest;

use self::own_board::ReportedBoardItem;
use super::{
    BotSkill, MemberId, MemberView, Participation, Phrase, Ping, RoomError, RoomView, RoundEnd, Ruling, SafeName,
    link::Link,
    message::{GuestMessage, GuestStatus, ReturnedBoard},
};
use crate::{
    record::{Record, SentAttack},
    rules::{BoardIndex, Handling, Held, Team},
};

/// One member of a room, on their own machine. Every `now` that it is given is by one steady clock, which may have
/// begun at any time.
#[derive(Resource)]
pub struct Guest {
    name: SafeName,
    bot: Option<BotSkill>,
    /// The team to ask for, once the guest has been let in.
    wanted_team: Option<Team>,
    status: GuestStatus,
    link: Option<Link>,
    /// Who this guest is in the room, and how much of the log it has heard.
    welcome: Option<(MemberId, u64)>,
    /// The host has been asked to let the guest in, and has not answered.
    is_at_door: bool,
    /// The board that this guest goes on with once it has caught up with the log, its game having been started again.
    returned_board: Option<Box<ReturnedBoard>>,
    view: Option<RoomView>,
    pings: Vec<(MemberId, Ping)>,
    round: Option<LiveRound>,
    rounds_begun: u32,
    /// The time by which the rounds that have begun could all have been played.
    rounds_need_until: Duration,
    error: Option<RoomError>,
    events: Vec<GuestEvent>,
}

/// What has happened, for whoever shows or keeps it.
#[derive(Debug)]
pub enum GuestEvent {
    /// The view, the link, a ruling or the error has changed.
    Changed,
    Said(MemberId, Phrase),
    Cheered(MemberId),
    RoundEnded(EndedRound),
}

#[derive(Clone, Debug)]
pub struct EndedRound {
    /// Its [`LiveRound::number`].
    pub number: u32,
    /// It is the same on every machine.
    pub record: Record,
    /// Counted within its match, from 0.
    pub round_of_match: u32,
    /// Who played each board.
    pub members: Vec<MemberId>,
    /// None for a spectator.
    pub own: Option<BoardIndex>,
    /// None if the round was cut short, and the record goes only as far as it was heard.
    pub end: Option<RoundEnd>,
    /// Why the host put the own board out, if it did.
    pub ruling: Option<Ruling>,
}

impl Guest {
    pub fn new(name: SafeName, bot: Option<BotSkill>, participation: Participation) -> Self {
        Self {
            name,
            bot,
            wanted_team: None,
            status: GuestStatus { participation, ready_for: None, handling: Handling::default() },
            link: None,
            welcome: None,
            is_at_door: false,
            returned_board: None,
            view: None,
            pings: Vec::new(),
            round: None,
            rounds_begun: 0,
            rounds_need_until: Duration::ZERO,
            error: None,
            events: Vec::new(),
        }
    }

    /// None until the guest has been let in, and has caught up with any round in play.
    pub fn view(&self) -> Option<&RoomView> {
        self.view.as_ref()
    }

    pub fn me(&self) -> Option<&MemberView> {
        self.view.as_ref()?.member(self.welcome?.0)
    }

    /// None for a member on the host's own machine.
    pub fn ping(&self, member: MemberId) -> Option<Ping> {
        let is_own_link_down = self.is_reconnecting() && self.welcome.is_some_and(|(me, _)| me == member);
        let reported = self.pings.iter().find(|(id, _)| *id == member).map(|&(_, ping)| ping);
        if is_own_link_down { Some(Ping::Broken) } else { reported }
    }

    /// The round in play, or the last one.
    pub fn round(&self) -> Option<&LiveRound> {
        self.round.as_ref()
    }

    /// Why the guest is out of the room for good, if it is.
    pub fn error(&self) -> Option<RoomError> {
        self.error
    }

    pub fn is_reconnecting(&self) -> bool {
        self.link.is_none() && self.welcome.is_some() && self.error.is_none()
    }

    pub fn is_at_door(&self) -> bool {
        self.is_at_door
    }

    pub fn participation(&self) -> Participation {
        self.status.participation
    }

    /// Whether the guest has said that it is ready. It is true at once, before the host has heard.
    pub fn is_ready(&self) -> bool {
        let (Some(view), Some(me), Some(ready)) = (&self.view, self.me(), self.status.ready_for) else { return false };
        ready.holds_for(view.next, me.role)
    }

    pub fn take_events(&mut self) -> Vec<GuestEvent> {
        std::mem::take(&mut self.events)
    }

    pub fn set_ready(&mut self, is_ready: bool) {
        let ready_for = if is_ready { self.view.as_ref().map(|view| view.next) } else { None };
        self.set_status(GuestStatus { ready_for, ..self.status });
    }

    pub fn set_participation(&mut self, participation: Participation) {
        self.set_status(GuestStatus { participation, ready_for: None, ..self.status });
    }

    pub fn set_handling(&mut self, handling: Handling) {
        self.set_status(GuestStatus { handling, ..self.status });
    }

    fn set_status(&mut self, status: GuestStatus) {
        if std::mem::replace(&mut self.status, status) != status {
            self.send(&GuestMessage::Status(status));
            self.events.push(GuestEvent::Changed);
        }
    }

    pub fn say(&mut self, phrase: Phrase) {
        self.send(&GuestMessage::Say(phrase));
    }

    /// Asks to be on a team. A guest who has not been let in yet asks as soon as they are.
    pub fn pick_team(&mut self, team: Team) {
        if self.welcome.is_some() && self.link.is_some() {
            self.send(&GuestMessage::PickTeam(team));
        } else {
            self.wanted_team = Some(team);
        }
    }

    pub fn cheer(&self) {
        self.send(&GuestMessage::Cheer);
    }

    /// A round in play ends here for this guest, with an event that has its record so far.
    pub fn leave(&mut self) {
        self.send(&GuestMessage::Leave);
        self.fail(RoomError::Removed);
    }

    /// Notes what was down as the guest's own board began.
    pub fn begin_board(&mut self, held: Held) {
        if let Some(own) = self.round.as_mut().and_then(|round| round.playing.as_mut()) {
            own.held = held;
        }
    }

    /// Call it after the own board's ticks, with the attacks that it made in them. It sends what has been played, and
    /// puts the news that is due into the board's queue.
    pub fn follow_board(&mut self, board: ReportedBoardItem, attacks: &[SentAttack]) {
        let own = self.round.as_mut().and_then(|round| round.playing.as_mut());
        if let Some(report) = own.and_then(|own| own.follow(board, attacks)) {
            self.send(&GuestMessage::Report(report));
        }
    }

    fn send(&self, message: &GuestMessage) {
        if let Some(link) = &self.link {
            link.send(message);
        }
    }
}
