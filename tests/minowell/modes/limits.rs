//! A mode that is never lost cannot grow a game without bound.

use minowell::{
    game::Tally,
    record::Simulation,
    rules::{End, MAX_BLOCKS, MAX_PIECES},
};

use crate::helpers::game;

#[test]
fn a_game_ends_with_the_lock_that_brings_it_to_a_limit() {
    let nearly_there = [
        Tally { pieces: MAX_PIECES - 2, ..Tally::default() },
        Tally { blocks_handled: MAX_BLOCKS - 8, ..Tally::default() },
    ];
    for tally in nearly_there {
        let mut played = Simulation::new(&game("zen").inputs("10:hard 20:hard 30:hard").record());
        played.world.entity_mut(played.boards[0]).insert(tally);
        played.run_to(100);
        assert_eq!((played.result().end, played.now()), (Some(End::Limit), 21));
    }
}

#[test]
fn blocks_count_as_they_lock_and_again_as_they_go() {
    let cleared = game("zen").queue("O").stack("XXXX..XXXX", 1).inputs("10:hard");
    let emptied = game("zen").stack("XXXXXXXXX.", 3).inputs("10:top-out");
    let counts = [cleared, emptied]
        .map(|game| Simulation::played(&game.with("until", 50).record()).get::<Tally>().blocks_handled);
    assert_eq!(counts, [4 + 10, 27]);
}
