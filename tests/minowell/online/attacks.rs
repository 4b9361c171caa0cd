//! Attacks that cross cancel, and none is lost or taken twice.

use std::collections::VecDeque;

use minowell::{
    online::{Inbox, News},
    record::SentAttack,
    rules::{BoardIndex, Input, Purpose, Stream},
};

use super::{bars, garbage, network::Network};

/// The rows of each attack that each board took, when both give up after the scripts.
fn rows_taken(mut network: Network) -> Vec<Vec<u32>> {
    let (record, _) = network.finish_round();
    record.boards.iter().map(|board| garbage(&board.inputs).into_iter().map(|(_, rows)| rows).collect()).collect()
}

#[test]
fn attacks_that_cross_on_the_way_cancel() {
    let network = Network::playing(bars("", 1), 150, &["1000:hard 3000:forfeit", "1120:hard 3000:forfeit"]);
    assert_eq!(rows_taken(network), [[0; 0]; 2]);
}

#[test]
fn what_is_left_of_the_larger_of_two_crossing_attacks_lands() {
    let network =
        Network::playing(bars("", 1), 150, &["1000:hard 1050:hard 1100:hard 3000:forfeit", "1020:hard 3000:forfeit"]);
    assert_eq!(rows_taken(network), [vec![], vec![2, 2]]);
}

#[test]
fn an_attack_that_has_arrived_is_cancelled_on_the_board_and_not_again() {
    let network = Network::playing(bars("", 1), 50, &["1000:hard 3000:forfeit", "1500:hard 1600:hard 3000:forfeit"]);
    assert_eq!(rows_taken(network), [[2], [2]]);
}

#[test]
fn attacks_that_were_on_a_broken_line_arrive_once() {
    for broken in 0..2 {
        let mut network =
            Network::playing(bars("", 1), 100, &["950:hard 1500:hard 2500:hard 6000:forfeit", "6000:forfeit"]);
        network.machines[broken].line.outage = network.soon(1000, 3000);
        assert_eq!(rows_taken(network), [vec![], vec![2, 2, 2]], "line {broken}");
    }
}

#[test]
fn among_three_boards_attacks_go_in_turn_or_to_the_chosen_rival() {
    let scripts = ["500:hard 600:hard 700:target 800:hard 900:hard 2000:forfeit", "2000:forfeit", "2000:forfeit"];
    assert_eq!(rows_taken(Network::playing(bars("", 1), 30, &scripts)), [vec![], vec![2], vec![2, 2, 2]]);
}

#[test]
fn in_any_order_of_events_both_sides_cancel_the_same_rows() {
    for seed in 0..500 {
        let mut chance = Stream::new(seed, Purpose::Garbage);
        let (mut inboxes, mut wires) = (<[Inbox; 2]>::default(), <[VecDeque<News>; 2]>::default());
        let (mut sent, mut taken) = ([0; 2], [0; 2]);
        for step in 0..200 {
            let side = if step < 60 { chance.below(2) as usize } else { step % 2 };
            if step < 60 && chance.below(2) == 0 {
                let rows = 1 + chance.below(6);
                let kind = inboxes[side].send(SentAttack { to: BoardIndex(1 - side), rows });
                wires[1 - side].push_back(News { rival: BoardIndex(side), at: 0, kind });
                sent[side] += rows;
            } else if let Some(news) = wires[side].pop_front() {
                inboxes[side].add(news);
                if let [Input::Garbage(garbage)] = inboxes[side].take(1)[..] {
                    taken[side] += garbage.rows.get();
                }
            }
        }
        assert_eq!(sent[0] - taken[1], sent[1] - taken[0], "seed {seed}");
    }
}
