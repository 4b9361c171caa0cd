//! A room and its guests on a seeded, simulated network, with no sockets and no real time.

use std::{collections::VecDeque, ops::Range, time::Duration};

use minowell::{
    game::{ActionQueue, Clock, InputState},
    online::{
        Admission, EndedRound, Guest, GuestEvent, GuestMessage, HostOrder, Link, LinkEvent, Packet, Participation,
        Pass, Peer, Room, RoomSetup, RoomView, Ruling, WindowlessGuest, decode, encode,
    },
    record::{Record, words},
    rules::{Action, Input, Purpose, Stream, Timed},
};
use tokio::sync::mpsc::Receiver;

/// One guest's way to the room. Like a QUIC stream it keeps its packets in order, and loses them only when it breaks.
pub struct Line {
    peer: Peer,
    pub pass: Pass,
    /// One way, in milliseconds.
    pub delay: u64,
    pub jitter: u32,
    /// Nothing arrives in this time, and afterwards all of it does.
    pub stall: Range<u64>,
    /// The connection is down in this time.
    pub outage: Range<u64>,
    /// These change what the guest sends, as a message and as bytes.
    pub corrupt: Option<Box<dyn FnMut(&mut Packet)>>,
    pub tamper: Option<Box<dyn FnMut(&mut GuestMessage)>>,
    /// Each packet that has been sent, by the guest and by the host.
    pub sent: [Vec<Packet>; 2],
    open: Option<[Direction; 2]>,
}

struct Direction {
    sent: Receiver<Packet>,
    on_the_way: VecDeque<(u64, Packet)>,
}

impl Line {
    pub fn new(number: u8, delay: u64) -> Self {
        let (peer, sent) = (Peer::Remote([number; 32]), Default::default());
        Self {
            peer,
            pass: Pass::Code,
            delay,
            jitter: 0,
            stall: 0..0,
            outage: 0..0,
            corrupt: None,
            tamper: None,
            sent,
            open: None,
        }
    }

    /// The guest's process has gone, and all that was on its way with it.
    pub fn cut(&mut self) {
        self.open = None;
    }

    /// Gives the room what has reached it by now, and returns what has reached the guest.
    pub fn exchange(&mut self, now: u64, room: &mut Room, chance: &mut Stream) -> Vec<LinkEvent> {
        let (time, mut events) = (Duration::from_millis(now), Vec::new());
        if self.outage.contains(&now) {
            if self.open.take().is_some() {
                room.handle(time, self.peer, LinkEvent::Broken);
                events.push(LinkEvent::Broken);
            }
            return events;
        }
        let directions = self.open.get_or_insert_with(|| {
            let ((to_room, up), (to_guest, down)) = (Link::new(), Link::new());
            room.open_link(self.peer, to_guest, self.pass);
            events.push(LinkEvent::Opened(to_room));
            [up, down].map(|sent| Direction { sent, on_the_way: VecDeque::new() })
        });
        for (side, Direction { sent, on_the_way }) in directions.iter_mut().enumerate() {
            while let Ok(mut packet) = sent.try_recv() {
                if let Some(tamper) = self.tamper.as_mut().filter(|_| side == 0) {
                    let mut message = decode(&packet).unwrap();
                    tamper(&mut message);
                    packet = encode(&message);
                }
                self.corrupt.iter_mut().filter(|_| side == 0).for_each(|corrupt| corrupt(&mut packet));
                self.sent[side].push(packet.clone());
                on_the_way.push_back((now + self.delay + u64::from(chance.below(self.jitter + 1)), packet));
            }
            while let Some((_, packet)) = on_the_way.pop_front_if(|(at, _)| *at <= now && !self.stall.contains(&now)) {
                match side {
                    0 => room.handle(time, self.peer, LinkEvent::Packet(packet)),
                    _ => events.push(LinkEvent::Packet(packet)),
                }
            }
        }
        if !self.stall.contains(&now) {
            room.handle(time, self.peer, LinkEvent::Packet(Packet::new()));
            room.note_ping(self.peer, Duration::from_millis(2 * self.delay));
        }
        events
    }
}

pub enum Hands {
    /// These inputs, in each round.
    Script(&'static str),
    /// Mostly flat drops, with a turn before one in this many.
    Random { turn_one_in: u32 },
}

pub struct Machine {
    pub player: WindowlessGuest,
    pub line: Line,
    pub hands: Hands,
    pub is_eager: bool,
    /// It throws away all that comes.
    pub is_deaf: bool,
    /// Its clock's milliseconds to a thousand real ones.
    pub clock_rate: u64,
    /// The game does not run in this time.
    pub freeze: Range<u64>,
    pub ended: Vec<EndedRound>,
    /// How many cheers it has heard.
    pub cheers: usize,
    pub arrived: Vec<LinkEvent>,
    clock: u64,
}

impl Machine {
    pub fn guest(&mut self) -> &mut Guest {
        &mut self.player.guest
    }

    /// Its game is killed, and is started again at the end of `gone`. It comes back with its key, and nothing else.
    pub fn crash(&mut self, name: &str, gone: Range<u64>) {
        self.player = WindowlessGuest::new(Guest::new(name.into(), None, Participation::Play));
        self.arrived.clear();
        self.line.cut();
        self.line.outage = gone;
    }

    fn run(&mut self, chance: &mut Stream) {
        let now = Duration::from_micros(self.clock);
        self.arrived.drain(..).filter(|_| !self.is_deaf).for_each(|event| self.player.guest.handle(now, event));
        for event in self.player.guest.take_events() {
            match event {
                GuestEvent::RoundEnded(round) => self.ended.push(round),
                GuestEvent::Cheered(_) => self.cheers += 1,
                GuestEvent::Changed | GuestEvent::Said(..) => {}
            }
        }
        if self.is_eager && self.player.guest.round().is_none_or(|round| round.is_over()) {
            self.player.guest.set_ready(true);
        }
        let is_new = self.player.playing.as_ref().map(|playing| playing.round)
            != self.player.guest.round().map(|round| round.number);
        let Some(playing) = self.player.play(now) else { return };
        let mut board = playing.simulation.world.entity_mut(playing.board());
        let (clock, taken) = (board.get::<Clock>().unwrap().0, board.get::<InputState>().unwrap().taken);
        let mut queue = board.get_mut::<ActionQueue>().unwrap();
        match self.hands {
            Hands::Script(inputs) if is_new => queue.extend(words::parse(inputs).unwrap()),
            Hands::Random { turn_one_in } if taken == queue.len() => {
                let tick = clock + 100 + chance.below(500);
                let actions = [
                    (chance.below(turn_one_in) == 0, Action::Cw),
                    (chance.below(9) == 0, Action::Target),
                    (true, Action::Hard),
                ];
                for (_, action) in actions.into_iter().filter(|&(is_pressed, _)| is_pressed) {
                    queue.extend([Input::Press(action), Input::Release(action)].map(|input| Timed { tick, input }));
                }
            }
            _ => {}
        }
    }
}

pub struct Network {
    /// In milliseconds.
    pub now: u64,
    pub room: Room,
    pub machines: Vec<Machine>,
    /// The host's own records.
    pub records: Vec<Record>,
    pub chance: Stream,
}

impl Network {
    pub fn new(setup: RoomSetup, seed: u64) -> Self {
        let chance = Stream::new(seed, Purpose::Items);
        Self {
            now: 0,
            room: Room::new(setup, Admission::Host, seed),
            machines: Vec::new(),
            records: Vec::new(),
            chance,
        }
    }

    /// A match between scripted players whose lines all have this delay, at the end of its first countdown.
    pub fn playing(setup: RoomSetup, delay: u64, scripts: &[&'static str]) -> Self {
        let mut network = Self::new(RoomSetup { quorum: Some(scripts.len() as u8), ..setup }, 1);
        for (number, script) in scripts.iter().enumerate() {
            network.join(&format!("P{number}"), Participation::Play, delay).hands = Hands::Script(script);
        }
        network.run_until("a round", |network| network.machines.iter().all(|machine| machine.player.playing.is_some()));
        network.machines.iter_mut().for_each(|machine| machine.is_eager = false);
        network
    }

    /// The guest is always ready, and touches no key.
    pub fn join(&mut self, name: &str, participation: Participation, delay: u64) -> &mut Machine {
        let machine = Machine {
            player: WindowlessGuest::new(Guest::new(name.into(), None, participation)),
            line: Line::new(self.machines.len() as u8, delay),
            hands: Hands::Script(""),
            is_eager: true,
            is_deaf: false,
            clock_rate: 1000,
            freeze: 0..0,
            ended: Vec::new(),
            cheers: 0,
            arrived: Vec::new(),
            clock: 1000 * u64::from(self.chance.below(1_000_000)),
        };
        self.machines.push_mut(machine)
    }

    pub fn step(&mut self, millis: u64) {
        self.now += millis;
        for machine in &mut self.machines {
            machine.clock += millis * machine.clock_rate;
            machine.arrived.extend(machine.line.exchange(self.now, &mut self.room, &mut self.chance));
            if !machine.freeze.contains(&self.now) {
                machine.run(&mut self.chance);
            }
        }
        self.room.update(Duration::from_millis(self.now));
        self.records.extend(self.room.take_finished());
    }

    pub fn run_for(&mut self, millis: u64) {
        (0..millis / 10).for_each(|_| self.step(10));
    }

    #[track_caller]
    pub fn run_until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) {
        let deadline = self.now + 120_000;
        while !is_done(self) {
            assert!(self.now < deadline, "waited two minutes for {what}");
            self.step(10);
        }
    }

    /// Plays on until every guest has heard the round end, and gives the host's record and its winner.
    #[track_caller]
    pub fn finish_round(&mut self) -> (Record, Option<usize>) {
        let rounds = self.records.len();
        self.run_until("the round's end", |network| network.records.len() > rounds);
        self.run_for(700);
        let record = self.records[rounds].clone();
        (record.clone(), super::agreement::winner_of(&record))
    }

    pub fn order(&mut self, order: HostOrder) {
        self.room.order(Duration::from_millis(self.now), order);
        self.run_for(300);
    }

    /// A span of time that begins this long from now.
    pub fn soon(&self, after: u64, length: u64) -> Range<u64> {
        self.now + after..self.now + after + length
    }

    pub fn view(&self, machine: usize) -> &RoomView {
        self.machines[machine].player.guest.view().unwrap()
    }

    /// Why the host has put each board out, as one machine has heard it.
    pub fn rulings(&self, machine: usize) -> Vec<Option<Ruling>> {
        self.machines[machine].player.guest.round().unwrap().boards.iter().map(|board| board.ruling).collect()
    }
}
