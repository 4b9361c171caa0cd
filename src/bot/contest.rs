//! Whole duels: the bot against a protocol bot, and one level against another.

use std::time::Duration;

use super::{Budget, Duel, Ending, Forfeit, Level, Network, ProtocolBot, search};
use crate::{
    files::modes,
    platform::{clock::Instant, threads},
    position::Spot,
    rules::{Purpose, Stream},
};

/// Plays the built-in bot against a protocol bot. The built-in bot has the first board. Both think at once for `think`,
/// each on its own thread.
pub fn against_remote(remote: &mut ProtocolBot, seed: u64, think: Duration) -> Result<(Ending, Duel), Forfeit> {
    let network = Network::built_in();
    let result = play_out(seed, |duel| {
        let [ours, theirs] = &duel.sides;
        remote.show(&theirs.position)?;
        let deadline = Instant::now() + think;
        let choices = search(&ours.position, network, Budget::until(deadline));
        threads::sleep(deadline.saturating_duration_since(Instant::now()));
        Ok([choices[0].spot, remote.choice(&|| false)?])
    })?;
    // A bot that fails now has finished the game, and is found out in the next.
    remote.stop().ok();
    Ok(result)
}

/// Plays two levels against each other piece for piece, so that a level's pace counts for nothing.
pub fn between_levels(levels: [&Level; 2], seed: u64) -> (Ending, Duel) {
    let mut chance = Stream::new(seed, Purpose::Items);
    let Ok(result) = play_out::<std::convert::Infallible>(seed, |duel| {
        Ok([0, 1].map(|side| levels[side].choose(&duel.sides[side].position, &mut chance, &|| false)[0]))
    });
    result
}

/// Plays a duel to its end. `choose` is called only while both sides have a legal move.
fn play_out<E>(seed: u64, mut choose: impl FnMut(&Duel) -> Result<[Spot; 2], E>) -> Result<(Ending, Duel), E> {
    let mut duel = Duel::new(&modes::versus().rules, seed);
    loop {
        if let Some(ending) = duel.ending() {
            return Ok((ending, duel));
        }
        duel.play(choose(&duel)?);
    }
}
