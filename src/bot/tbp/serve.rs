//! Plays the bot's end of the protocol.

use std::io::{self, BufRead, Write};

use super::{
    lines::{self, BadLine},
    messages::{FromBot, MoveJson, ToBot},
};
use crate::{
    bot::{
        Budget, Network, search,
        thinker::{Reply, Thinker},
    },
    position::{Kinds, LockRules, Moveset, Position},
    rules::{Handling, Rules},
};

/// The first search is over at once. Each after it is twice as large, until the beam is as wide as it gets.
const FIRST_NODES: u32 = 1000;
const DOUBLINGS: u32 = 13;
/// The front end takes the first that its rules allow.
const MOVES_OFFERED: usize = 10;

/// Answers the protocol's messages, playing for the attack of `rules` with their kicks. Returns at `quit` or at the end
/// of the input. `warn` is told of each line that could not be used.
pub fn serve(rules: &Rules, mut input: impl BufRead, mut output: impl Write, warn: impl Fn(String)) -> io::Result<()> {
    let name = String::from("Minowell");
    let version = env!("CARGO_PKG_VERSION").into();
    lines::write(&mut output, &FromBot::Info { author: name.clone(), name, version, features: Vec::new() })?;
    let moveset = Moveset { half_turn: false, ..Moveset::of(rules, &Handling::default()).unwrap_or_default() };
    let thinker = Thinker::spawn(think);
    let mut position = None::<Position>;
    let mut has_bag = false;
    let mut number = 0u64;
    while let Some(line) = lines::read(&mut input) {
        number += 1;
        let ignore = |cause: &dyn std::fmt::Display| warn(format!("line {number} is ignored: {cause}"));
        match (line, &mut position) {
            (Ok(ToBot::Quit), _) => break,
            (Ok(ToBot::Start(start)), _) => {
                has_bag = start.has_bag();
                position = Some(Position { moveset, ..start.position(LockRules::at(rules, 0)) });
            }
            (Ok(ToBot::Stop), _) => position = None,
            (Ok(ToBot::NewPiece { piece }), Some(position)) => {
                position.preview(piece);
                position.bag = if has_bag { position.bag } else { Kinds::ALL };
            }
            (Ok(ToBot::Play { played }), Some(position)) => {
                if played.spot().and_then(|spot| position.play(spot)).is_none() {
                    ignore(&"the move's piece is not at hand, or has no room");
                }
            }
            (line, _) => {
                match line {
                    Ok(ToBot::Rules { .. }) => lines::write(&mut output, &FromBot::Ready)?,
                    Ok(ToBot::Suggest) => lines::write(&mut output, &suggestion(&thinker, position.is_some()))?,
                    Ok(_) | Err(BadLine::Blank) => {}
                    Err(error) => {
                        ignore(&error);
                        if matches!(error, BadLine::TooLong) {
                            input.skip_until(b'\n')?;
                        }
                    }
                }
                continue;
            }
        }
        thinker.consider(position.clone());
    }
    Ok(())
}

fn suggestion(thinker: &Thinker, has_position: bool) -> FromBot {
    let spots = has_position.then(|| thinker.first_answer()).and_then(Result::ok).unwrap_or_default();
    let moves = spots.into_iter().take(MOVES_OFFERED).filter_map(|spot| serde_json::to_value(MoveJson::of(spot)).ok());
    FromBot::Suggestion { moves: moves.collect() }
}

fn think(position: Option<&Position>, reply: &Reply) {
    let Some(position) = position else { return };
    for doublings in (0..=DOUBLINGS).take_while(|_| !reply.is_stale()) {
        let budget = Budget {
            is_selective: true,
            is_cancelled: &|| reply.is_stale(),
            ..Budget::nodes(FIRST_NODES << doublings)
        };
        reply.write(Ok(search(position, Network::for_rules(&position.rules), budget)
            .iter()
            .map(|choice| choice.spot)
            .collect()));
    }
}
