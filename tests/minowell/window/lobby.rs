//! The lobby's model, with no window.

use bevy::prelude::*;
use minowell::{
    controls::Device,
    files::modes::{self, Catalogue},
    rules::Within,
    screens::lobby::{Lobby, Occupant},
    text::player::Player,
};

const KEYBOARD: Occupant = Occupant::Person(Device::Keyboard);

fn lobby() -> Lobby {
    Lobby::new(modes::versus(), Device::Keyboard, Player::default(), Within::clamped(3))
}

fn pads<const N: usize>() -> [Device; N] {
    let mut world = World::new();
    [(); N].map(|()| Device::Pad(world.spawn_empty().id()))
}

fn occupants(lobby: &Lobby) -> Vec<Occupant> {
    lobby.seats.0.iter().map(|seat| seat.occupant).collect()
}

#[test]
fn the_first_to_join_takes_the_bots_seat_and_the_next_a_new_one() {
    let (mut lobby, [first, second]) = (lobby(), pads());
    assert!(lobby.join(first) && lobby.join(second) && !lobby.join(first));
    assert_eq!(occupants(&lobby), [KEYBOARD, Occupant::Person(first), Occupant::Person(second)]);
}

#[test]
fn a_mirror_gives_up_its_seat_and_may_join_again_as_a_pad_of_its_own() {
    let (mut lobby, [pad, mirror]) = (lobby(), pads());
    assert!(lobby.join(pad) && lobby.join(mirror));
    lobby.merge_pads(mirror, pad);
    assert_eq!(occupants(&lobby), [KEYBOARD, Occupant::Person(pad)]);
    assert_eq!((lobby.selected, lobby.knows(mirror)), (1, false));
}

#[test]
fn a_seat_is_offered_only_the_devices_that_have_room() {
    let (mut lobby, [taken, free]) = (lobby(), pads());
    lobby.join(taken);
    lobby.add_bot();
    let mut next = || {
        lobby.change_occupant(1, &[taken, free], true);
        lobby.seat().occupant
    };
    assert_eq!([next(), next(), next(), next()], [Occupant::Program, KEYBOARD, Occupant::Person(free), Occupant::Bot]);
}

#[test]
fn a_new_bot_has_the_level_of_the_last() {
    let mut lobby = lobby();
    lobby.change_bot_level(2);
    lobby.add_bot();
    assert_eq!((lobby.selected, lobby.seat().level.get()), (2, 5));
}

#[test]
fn a_mode_that_bots_cannot_play_starts_only_among_people() {
    let mut lobby = lobby();
    lobby.mode = Catalogue::built_in().find("wide").unwrap().contested();
    assert!(!lobby.can_start());
    lobby.share_keyboard();
    assert!(lobby.can_start());
}
