//! Who is let into a room.

use minowell::online::{Admission, HostOrder, MOST_WAITING, Participation, Pass, Room, RoomError};

use super::{bars, network::Network};

/// A room with Ann in it, who knows the code.
fn room(admission: Admission) -> Network {
    let mut network = Network::new(bars("", 1), 1);
    network.room = Room::new(bars("", 1), admission, 1);
    come(&mut network, "Ann", Pass::Code);
    network
}

fn come(network: &mut Network, name: &str, pass: Pass) {
    let machine = network.join(name, Participation::Play, 10);
    (machine.is_eager, machine.line.pass) = (false, pass);
    network.run_for(300);
}

fn members(network: &Network) -> Vec<&str> {
    network.view(0).members.iter().filter_map(|member| member.name.get()).collect()
}

#[test]
fn a_guest_from_the_list_learns_nothing_of_the_room_until_the_host_lets_them_in() {
    let mut network = room(Admission::Host);
    come(&mut network, "Bo", Pass::List);
    network.run_for(60_000);
    assert!(network.machines[1].guest().is_at_door() && network.machines[1].line.sent[1].len() == 1);
    assert_eq!((members(&network), network.view(0).waiting[0].name.get()), (vec!["Ann"], Some("Bo")));
    network.order(HostOrder::LetIn(network.view(0).waiting[0].id));
    assert_eq!((members(&network), network.view(1).waiting.len()), (vec!["Ann", "Bo"], 0));

    network.machines[1].line.outage = network.soon(0, 2000);
    network.run_for(2500);
    assert!(network.view(0).waiting.is_empty() && !network.machines[1].guest().is_reconnecting());
}

#[test]
fn a_served_room_takes_a_guest_from_the_list_only_if_it_is_open() {
    for (admission, error, inside) in [(Admission::Code, Some(RoomError::NeedsCode), 1), (Admission::Open, None, 2)] {
        let mut network = room(admission);
        come(&mut network, "Bo", Pass::List);
        assert_eq!((network.machines[1].guest().error(), members(&network).len()), (error, inside));
    }
}

#[test]
fn after_a_removal_even_the_code_needs_the_hosts_word() {
    let mut network = room(Admission::Host);
    come(&mut network, "Pest", Pass::Code);
    network.order(HostOrder::Remove(network.view(0).members[1].id));
    come(&mut network, "Not the pest", Pass::Code);
    come(&mut network, "Cy", Pass::Code);
    assert_eq!(members(&network), ["Ann"]);
    let [pest, cy] = [0, 1].map(|place| network.view(0).waiting[place].id);
    network.order(HostOrder::TurnAway(pest));
    network.order(HostOrder::LetIn(cy));
    assert_eq!(network.machines[2].guest().error(), Some(RoomError::TurnedAway));
    assert_eq!(members(&network), ["Ann", "Cy"]);
}

#[test]
fn a_crowd_at_the_door_takes_no_seat_and_keeps_out_nobody_who_has_the_code() {
    let mut network = room(Admission::Host);
    (0..=MOST_WAITING).for_each(|_| come(&mut network, "Stranger", Pass::List));
    assert_eq!(network.machines[MOST_WAITING + 1].guest().error(), Some(RoomError::Full));
    come(&mut network, "Bo", Pass::Code);
    network.machines[1].guest().leave();
    network.run_for(300);
    assert_eq!((members(&network), network.view(0).waiting.len()), (vec!["Ann", "Bo"], MOST_WAITING - 1));
}
