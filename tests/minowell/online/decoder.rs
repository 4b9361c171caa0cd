//! Feeds a room and a guest mutations of real traffic. Nothing may panic, and what is accepted must be a sound record.
//!
//! To search for longer: `FUZZ_ROUNDS=100000 FUZZ_SEED=7 cargo test online::decoder`

use std::{env, time::Duration};

use minowell::{
    online::{
        Guest, GuestEvent, HostMessage, Link, LinkEvent, LogEntry, Packet, Participation, RoomError, RoundFollower,
        decode, encode,
    },
    record::Simulation,
    rules::{Purpose, Stream},
};

use super::{bars, network::Network};
use crate::helpers::parse_record;

const SCRIPTS: [&str; 3] = [
    "100:hard 200:das=90 300:held=left/40 400:hard 900:forfeit",
    "150:+left 250:hard 500:target 600:hard",
    "700:forfeit",
];

fn seeds(usual: u64) -> std::ops::Range<u64> {
    let number = |name| env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let first = number("FUZZ_SEED").unwrap_or(0) << 32;
    first..first + number("FUZZ_ROUNDS").unwrap_or(usual)
}

fn mutate(packet: &mut Packet, chance: &mut Stream) {
    for _ in 0..=chance.below(2) {
        let at = chance.below(packet.len() as u32 + 1) as usize;
        match (chance.below(6), packet.get_mut(at)) {
            (0, _) => packet.truncate(at),
            (1, _) => drop(packet.splice(at..at, vec![0xff; 1 + chance.below(10) as usize])),
            (2, Some(_)) => drop(packet.remove(at)),
            (3, Some(byte)) => *byte = byte.wrapping_add(chance.pick(&[1, 255])),
            (_, Some(byte)) => *byte = chance.pick(&[0, 1, 2, 7, 8, 9, 127, 128, 255]),
            (_, None) => packet.push(chance.below(256) as u8),
        }
    }
}

#[test]
fn a_guest_that_sends_anything_at_all_leaves_the_others_with_the_same_sound_record() {
    let (setup, mut dropped) = (bars("", 1), 0);
    for seed in seeds(150) {
        let (mut network, mut chance) =
            (Network::playing(setup.clone(), 10, &SCRIPTS), Stream::new(seed, Purpose::Pieces));
        network.machines[0].line.corrupt = Some(Box::new(move |packet| {
            if chance.below(4) == 0 {
                mutate(packet, &mut chance);
            }
        }));
        let (record, winner) = network.finish_round();
        assert_eq!(parse_record(record.to_json()).unwrap(), record, "seed {seed}");
        for machine in &network.machines[1..] {
            let heard = (&machine.ended[0].record, machine.ended[0].end.unwrap().winner.map(|winner| winner.0));
            assert_eq!(heard, (&record, winner), "seed {seed}");
        }
        dropped += usize::from(network.machines[0].guest().error() == Some(RoomError::Dropped));
    }
    assert!(dropped > 30, "{dropped}");
}

/// All that a host sent to one guest in a whole round.
fn traffic() -> Vec<Packet> {
    let mut network = Network::playing(bars("", 1), 10, &SCRIPTS);
    network.finish_round();
    let is_only_the_time =
        |packet: &Packet| matches!(decode(packet), Ok(HostMessage::Log { entries, .. }) if entries.is_empty());
    network.machines[1].line.sent[1].iter().filter(|packet| !is_only_the_time(packet)).cloned().collect()
}

/// All that a host sent to a guest that came back to its board, with news waiting there.
fn traffic_after_a_crash() -> Vec<Packet> {
    let mut network = Network::playing(bars("", 1), 10, &["300:hard 2000:forfeit", ""]);
    network.run_for(200);
    let gone = network.soon(0, 500);
    network.machines[1].crash("P1", gone);
    network.machines[1].line.sent[1].clear();
    network.run_for(800);
    network.machines[1].line.sent[1].clone()
}

fn hear(packets: Vec<Packet>) -> Guest {
    let (mut guest, (link, _sent)) = (Guest::new("P1".into(), None, Participation::Play), Link::new());
    guest.handle(Duration::ZERO, LinkEvent::Opened(link));
    packets.into_iter().for_each(|packet| guest.handle(Duration::from_secs(5), LinkEvent::Packet(packet)));
    guest
}

#[test]
fn whatever_a_host_sends_a_guest_keeps_only_records_that_open_and_play() {
    let (kinds, mut refused) = ([traffic(), traffic_after_a_crash()], 0);
    for seed in seeds(2000) {
        let good = &kinds[usize::from(seed % 4 == 3)];
        let (mut packets, mut chance) = (good.clone(), Stream::new(seed, Purpose::Pieces));
        let (one, other) = (chance.index(&packets), chance.index(&packets));
        match chance.below(8) {
            0 => packets.swap(one, other),
            1 => packets.insert(one, good[other].clone()),
            _ => mutate(&mut packets[one], &mut chance),
        }
        let mut guest = hear(packets);
        refused += usize::from(guest.error().is_some());
        if let Some(round) = guest.round() {
            RoundFollower::new(&round.record).catch_up(&round.record, |board| round.boards[board.0].known);
            round.tick_at(Duration::MAX);
        }
        guest.leave();
        for event in guest.take_events() {
            if let GuestEvent::RoundEnded(round) = event {
                Simulation::played(
                    &parse_record(round.record.to_json()).unwrap_or_else(|error| panic!("seed {seed}: {error}")),
                );
            }
        }
    }
    assert!(refused > 300, "{refused}");
}

#[test]
fn rules_and_names_from_a_room_are_checked_like_any_file() {
    let changed = |from: &str, to: &str| {
        let change = |packet: Packet| match decode(&packet) {
            Ok(HostMessage::Log { now, entries }) => match decode(&entries) {
                Ok(LogEntry::Begin(mut start)) => {
                    assert!(start.record.contains(from), "{}", start.record);
                    start.record = start.record.replace(from, to);
                    encode(&HostMessage::Log { now, entries: encode(&LogEntry::Begin(start)) })
                }
                _ => packet,
            },
            _ => packet,
        };
        hear(traffic().into_iter().map(change).collect()).error()
    };
    assert_eq!(changed("P0", "Ann"), None);
    for (from, to) in
        [("\"width\":4", "\"width\":4000"), ("#@##", "#@####"), ("P0", "\\u001b[2J"), ("\"person\"", "\"program\"")]
    {
        assert_eq!(changed(from, to), Some(RoomError::BadHost), "{to}");
    }
}

#[test]
fn a_host_cannot_fill_a_guests_database_with_rounds() {
    let mut packets = traffic();
    let is_log = |packet: &&Packet| matches!(decode(packet), Ok(HostMessage::Log { .. }));
    let round: Vec<Packet> = packets.iter().filter(is_log).cloned().collect();
    packets.extend(std::iter::repeat_n(round, 100).flatten());
    let mut guest = hear(packets);
    let rounds = guest.take_events().into_iter().filter(|event| matches!(event, GuestEvent::RoundEnded(_)));
    assert_eq!((rounds.count(), guest.error()), (10, Some(RoomError::BadHost)));
}
