//! Whole duels: the bot against a protocol bot, and one level against another.

use std::time::Duration;

use super::{Budget, Duel, Ending, Forfeit, Level, Network, ProtocolBot, search};
use crate::{
    platform::{clock::Instant, threads},
    position::Spot,
    rules::{Purpose, Rules, Stream},
};

/// The time that each side of a match has for a move. A protocol bot thinks until it is asked, which is not before the
/// built-in bot has moved, so it never has the less.
#[derive(Clone, Copy)]
pub struct Thinking {
    pub built_in: Duration,
    pub remote: Duration,
}

/// Plays the built-in bot against a protocol bot. The built-in bot has the first board. Both think at once, each on its
/// own thread.
pub fn against_remote(
    remote: &mut ProtocolBot,
    rules: &Rules,
    seed: u64,
    thinking: Thinking,
) -> Result<(Ending, Duel), Forfeit> {
    let result = play_out(rules, seed, |duel| {
        let [ours, theirs] = &duel.sides;
        let network = Network::for_rules(&ours.position.rules);
        remote.show(&theirs.position)?;
        let began = Instant::now();
        let choices = search(&ours.position, network, Budget::until(began + thinking.built_in));
        threads::sleep((began + thinking.remote).saturating_duration_since(Instant::now()));
        Ok([choices[0].spot, remote.choice(&|| false)?])
    })?;
    // A bot that fails now has finished the game, and is found out in the next.
    remote.stop().ok();
    Ok(result)
}

/// Plays two levels against each other piece for piece, so that a level's pace counts for nothing.
pub fn between_levels(levels: [&Level; 2], rules: &Rules, seed: u64) -> (Ending, Duel) {
    let mut chance = Stream::new(seed, Purpose::Items);
    let Ok(result) = play_out::<std::convert::Infallible>(rules, seed, |duel| {
        Ok([0, 1].map(|side| levels[side].choose(&duel.sides[side].position, &mut chance, &|| false)[0]))
    });
    result
}

/// Plays a duel to its end. `choose` is called only while both sides have a legal move.
fn play_out<E>(
    rules: &Rules,
    seed: u64,
    mut choose: impl FnMut(&Duel) -> Result<[Spot; 2], E>,
) -> Result<(Ending, Duel), E> {
    let mut duel = Duel::new(rules, seed);
    loop {
        if let Some(ending) = duel.ending() {
            return Ok((ending, duel));
        }
        duel.play(choose(&duel)?);
    }
}
