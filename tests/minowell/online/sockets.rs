//! Real connections, on loopback only.

use std::{
    net::SocketAddr,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use iroh::{
    Endpoint, EndpointAddr, RelayMode,
    dns::DnsResolver,
    endpoint::{PortmapperConfig, presets},
};
use minowell::{
    files::folders::Folders,
    online::{
        self, Admission, Connection, Destination, Guest, HostIdentity, Hosting, Link, LinkEvent, NetworkOptions,
        Packet, Participation, RelayState, RoomCode, RoomError, RoomKeys, SavedSeats, ServerEvent,
    },
    store::settings::Relay,
};
use tokio::sync::watch;

use super::bars;
use crate::helpers::{Home, wait_for};

pub const LOOPBACK: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(std::net::Ipv4Addr::LOCALHOST), 0);

fn code() -> RoomCode {
    "test-room".parse().unwrap()
}

fn options() -> NetworkOptions {
    NetworkOptions { listen: Some(LOOPBACK), relay: Relay::None }
}

fn hosting(identity: HostIdentity) -> Hosting {
    Hosting { identity, options: options(), setup: bars("", 1), listed_as: None, admission: Admission::Code }
}

fn serve() -> (SocketAddr, watch::Sender<bool>) {
    serve_as(HostIdentity::with_code(code()).unwrap())
}

/// The room closes when the sender is dropped.
fn serve_as(identity: HostIdentity) -> (SocketAddr, watch::Sender<bool>) {
    let ((keep, stop), (opened, addresses)) = (watch::channel(false), mpsc::channel());
    let report = move |event| {
        if let ServerEvent::Opened(addresses) = event {
            opened.send(addresses).unwrap();
        }
    };
    thread::spawn(move || online::serve(hosting(identity), stop, report).unwrap());
    let addresses = addresses.recv().unwrap();
    assert!(matches!(addresses[..], [only] if only.ip().is_loopback()), "{addresses:?}");
    (addresses[0], keep)
}

struct Visitor {
    connection: Connection,
    guest: Guest,
    link: Option<Link>,
    began: Instant,
    _home: Home,
}

impl Visitor {
    fn new(code: RoomCode, at: SocketAddr) -> Self {
        let (home, room) = (Home::new(), Destination::Code { code, address: Some(at.to_string()) });
        let seats = SavedSeats::new(&Folders::all_in(home.path("")), "Ann".into());
        let connection = Connection::join(room, seats, options(), || ());
        let guest = Guest::new("Ann".into(), None, Participation::Play);
        Self { connection, guest, link: None, began: Instant::now(), _home: home }
    }

    #[track_caller]
    fn wait_for<T>(&mut self, what: &str, answer: impl Fn(&Guest) -> Option<T>) -> T {
        wait_for(what, || {
            while let Some(event) = self.connection.next_event(Duration::ZERO) {
                if let LinkEvent::Opened(link) = &event {
                    self.link = Some(link.clone());
                }
                self.guest.handle(self.began.elapsed(), event);
            }
            answer(&self.guest)
        })
    }

    #[track_caller]
    fn wait_for_members(&mut self, count: usize) {
        self.wait_for("the members", |guest| guest.view().filter(|view| view.members.len() == count).map(drop));
    }
}

#[test]
fn a_peer_that_sends_nonsense_too_much_or_too_fast_is_dropped_and_the_room_goes_on() {
    let (at, room) = serve();
    let mut bystander = Visitor::new(code(), at);
    bystander.wait_for_members(1);
    for packets in [vec![vec![0xff; 20]], vec![vec![0; 9000]], vec![Packet::new(); 4000]] {
        let mut peer = Visitor::new(code(), at);
        peer.wait_for_members(2);
        bystander.wait_for_members(2);
        packets.into_iter().for_each(|packet| _ = peer.link.as_ref().unwrap().send_packet(packet));
        assert_eq!(peer.wait_for("the farewell", Guest::error), RoomError::Dropped);
        bystander.wait_for_members(1);
    }
    drop(room);
    assert_eq!(bystander.wait_for("the farewell", Guest::error), RoomError::HostGone);
}

#[test]
fn a_wrong_code_finds_no_room() {
    let (at, _room) = serve();
    assert_eq!(Visitor::new("other".parse().unwrap(), at).wait_for("the answer", Guest::error), RoomError::NoSuchRoom);
}

#[test]
fn an_address_that_does_not_answer_is_no_route() {
    let silent = std::net::UdpSocket::bind(LOOPBACK).unwrap();
    assert_eq!(
        Visitor::new(code(), silent.local_addr().unwrap()).wait_for("the answer", Guest::error),
        RoomError::NoRoute
    );
}

#[test]
fn one_who_knows_the_rooms_address_but_not_its_code_is_told_nothing() {
    let (at, _room) = serve();
    let heard = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let builder = Endpoint::builder(presets::Minimal).relay_mode(RelayMode::Disabled).clear_ip_transports();
        let builder = builder.portmapper_config(PortmapperConfig::Disabled).bind_addr(LOOPBACK).unwrap();
        let endpoint = builder.dns_resolver(DnsResolver::builder().disable_fallback().build()).bind().await.unwrap();
        let room = EndpointAddr::new(RoomKeys::of(&code()).network_key().public()).with_ip_addr(at);
        let connection = endpoint.connect(room, b"minowell/room").await.unwrap();
        let (mut send, mut receive) = connection.open_bi().await.unwrap();
        send.write_all(&[0; 32]).await.unwrap();
        receive.read(&mut [0]).await.unwrap_or(None)
    });
    assert_eq!(heard, None);
}

#[test]
fn one_who_knows_a_random_code_cannot_pose_as_its_host() {
    let host = HostIdentity::with_random_code();
    let code = host.code.clone();
    let (false_address, _false_room) = serve_as(HostIdentity::posing_with(code.clone()));
    let mut guest = Visitor::new(code.clone(), false_address);
    assert_eq!(guest.wait_for("the answer", Guest::error), RoomError::OtherHost);
    assert!(guest.link.is_none(), "it has told the impostor nothing");
    let (address, _room) = serve_as(host);
    Visitor::new(code, address).wait_for_members(1);
}

#[test]
fn a_host_is_told_that_its_relay_does_not_answer() {
    let closed_port = std::net::TcpListener::bind(LOOPBACK).unwrap().local_addr().unwrap();
    let options = NetworkOptions { relay: format!("http://{closed_port}").parse().unwrap(), ..options() };
    let room = Connection::host(Hosting { options, ..hosting(HostIdentity::with_random_code()) }, || ());
    let settled = || room.reach().filter(|reach| reach.relay != RelayState::Connecting);
    assert_eq!(wait_for("the relay's state", settled).relay, RelayState::Unreachable);
}
