//! The arcade rules of Master and Death, frame by frame.

use std::collections::BTreeSet;

use minowell::{
    game::{Grading, Stretch},
    record::{Simulation, result::GameResult},
    rules::{End, Grade, ModePart, Purpose, Rules, Stream, Within},
};

use crate::helpers::{Game, Picture, game, rows};

fn rules(mode: &str) -> Rules {
    Rules::clone(game(mode).record().rules())
}

fn from_level(mode: &str, level: u32, queue: &str) -> Game {
    let mut rules = rules(mode);
    (rules.levels.lowest, rules.levels.highest) = (Within::clamped(level), Within::clamped(level));
    game(mode).rules(&rules).with("level", level).queue(queue)
}

fn master(queue: &str) -> Game {
    game("master").queue(queue)
}

fn tick_of(frame: u32) -> u32 {
    (f64::from(frame) * 1000.0 / 61.68) as u32
}

fn after(game: &Game, frame: u32) -> GameResult {
    game.at(tick_of(frame) + 1)
}

/// Inputs whose times are given in frames.
fn in_frames(words: &str) -> String {
    let timed = words.split_whitespace().map(|word| word.split_once(':').unwrap());
    timed.map(|(frame, input)| format!("{}:{input} ", tick_of(frame.parse().unwrap()))).collect()
}

#[test]
fn the_first_piece_appears_in_frame_1_with_its_top_in_the_top_row() {
    assert!(after(&master("T"), 0).active.is_none());
    let corners = ["T", "I", "O"].map(|letter| after(&master(letter), 1).corner());
    assert_eq!(corners, [(3, 18), (3, 19), (4, 18)]);
}

#[test]
fn each_piece_turns_through_its_own_states() {
    let states = [
        ("T", ["....T ...TT ....T", "....T ...TTT", "....T ....TT ....T"]),
        ("J", ["....J ....J ...JJ", "...J ...JJJ", "....JJ ....J ....J"]),
        ("L", ["...LL ....L ....L", ".....L ...LLL", "....L ....L ....LL"]),
        ("S", ["...S ...SS ....S", "....SS ...SS", "...S ...SS ....S"]),
        ("Z", [".....Z ....ZZ ....Z", "...ZZ ....ZZ", ".....Z ....ZZ ....Z"]),
    ];
    for (letter, drawings) in states {
        let game = master(letter).inputs(&in_frames("2:hard 4:cw 6:cw 8:cw"));
        for (frame, drawing) in [4, 6, 8].into_iter().zip(drawings) {
            let end = after(&game, frame);
            let drawn: Vec<_> = end.piece().iter().map(|row| row.trim_end_matches('.').to_owned()).collect();
            assert_eq!(drawn, rows(drawing), "{letter} in frame {frame}");
            assert_eq!(end.corner().1, 0, "a turn on the floor stays on the floor");
        }
    }
}

#[test]
fn a_turn_kicks_off_the_wall_but_the_i_never_does() {
    let against_the_wall = |letter| master(letter).inputs(&in_frames("70:ccw 72:+left 100:-left 102:ccw"));
    let t = after(&against_the_wall("T"), 102);
    assert_eq!((t.corner().0, t.piece().len()), (0, 2));
    assert_eq!(after(&against_the_wall("I"), 102).piece(), ["I"; 4]);
}

#[test]
fn a_flat_piece_does_not_kick_round_a_block_in_its_middle_column() {
    // The piece is slid under a block, which is over its middle or over its left end.
    let turned = |roof: &str, turn: &str| {
        let board = format!("{roof} .......... ..........");
        let game = master("L").board(&board).inputs(&in_frames(&format!("2:hard 4:right 6:right 8:right 10:{turn}")));
        after(&game, 10).piece().len() == 3
    };
    assert_eq!([turned(".......X..", "cw"), turned("......X...", "cw")], [false, true]);
}

#[test]
fn a_turn_key_held_as_the_piece_appears_turns_it() {
    let game = master("OT").inputs(&in_frames("2:hard 4:soft 10:+cw"));
    assert_eq!([30, 31].map(|frame| after(&game, frame).active.is_some()), [false, true]);
    assert_eq!(after(&game, 31).piece().len(), 3);
}

#[test]
fn gravity_follows_the_table() {
    assert_eq!([63, 64].map(|frame| after(&master("O"), frame).corner().1), [18, 17]);
    let frames = rules("master").frames.unwrap();
    let levels = [29, 30, 199, 200, 251, 419, 420, 499, 500, 999];
    assert_eq!(levels.map(|level| frames.gravity_at(level)), [4, 6, 144, 4, 256, 1280, 1024, 768, 5120, 5120]);
    assert_eq!(after(&game("death").queue("O"), 1).corner(), (4, 0));
}

#[test]
fn hard_drop_does_not_lock_and_a_shift_does_not_put_off_the_lock() {
    let game = master("OO").inputs(&in_frames("2:hard 10:left 20:right"));
    assert_eq!(after(&game, 2).corner(), (4, 0));
    assert_eq!([30, 31].map(|frame| after(&game, frame).locks.len()), [0, 1]);
}

#[test]
fn auto_shift_waits_for_das_and_then_repeats_every_frame() {
    let game = master("O").inputs(&in_frames("2:+right"));
    assert_eq!([2, 16, 17, 18].map(|frame| after(&game, frame).corner().0), [5, 5, 6, 7]);
}

#[test]
fn the_wait_after_a_lock_follows_the_table() {
    let table = [("master", 500, 27, 52), ("master", 701, 18, 26), ("death", 0, 18, 26), ("death", 400, 7, 12)];
    for (mode, level, entry, after_clear) in table {
        for (board, wait) in [("", entry), ("XXXX..XXXX", after_clear)] {
            let game = from_level(mode, level, "OO").board(board).inputs(&in_frames("4:soft"));
            let is_falling = [3 + wait, 4 + wait].map(|frame| after(&game, frame).active.is_some());
            assert_eq!(is_falling, [false, true], "{mode} at {level}");
        }
    }
}

#[test]
fn down_held_over_from_the_last_piece_locks_in_master_but_not_in_death() {
    let locks = |mode| after(&from_level(mode, 500, "OOO").inputs(&in_frames("2:+soft")), 20).locks.len();
    assert_eq!(locks("death"), 1);
    assert_eq!(after(&from_level("master", 500, "OOO").inputs(&in_frames("2:+soft")), 31).locks.len(), 2);
}

#[test]
fn only_a_clear_passes_a_level_stop() {
    let level_after = |level, board| {
        after(&from_level("master", level, "OO").board(board).inputs(&in_frames("2:hard 4:soft")), 72).level
    };
    assert_eq!([level_after(98, ""), level_after(99, ""), level_after(998, "")], [99, 99, 998]);
    assert_eq!(level_after(99, "XXXX..XXXX"), 101);
}

#[test]
fn at_999_the_field_empties_and_the_roll_begins() {
    let game = from_level("master", 998, "OO").board("XXXX..XXXX").inputs(&in_frames("4:soft"));
    let played = Simulation::played(&game.with("until", tick_of(6)).record());
    assert_eq!(played.get::<Grading>().stretch, Stretch::Roll { until: tick_of(4 + 3701), fade_after: 4000 });
    assert_eq!((played.result().board.len(), played.result().level, played.result().end), (0, 999, None));
}

#[test]
fn death_ends_at_500_without_a_grade_for_a_player_who_comes_late() {
    let at_500 = |seconds| {
        let mut rules = Rules::clone(from_level("death", 499, "").record().rules());
        rules.goal.checkpoint.as_mut().unwrap().seconds = Within::clamped(seconds);
        // The first piece fills the row, and locks after a second and a half.
        let game = from_level("death", 499, "OO").board("XXXX..XXXX");
        rules.frames.as_mut().unwrap().delays.iter_mut().for_each(|delays| delays.lock = Within::clamped(90));
        let end = after(&game.rules(&rules), 100);
        (Grade::of_score(end.score).0, end.end)
    };
    assert_eq!([at_500(2), at_500(1)], [(Grade::MASTER, None), (Grade::NONE, Some(End::Goal))]);
}

#[test]
fn a_section_is_practised_from_its_first_level_to_the_next_hundred() {
    let section = rules("master").part(ModePart::Section(900));
    assert_eq!((section.levels.lowest.get(), section.goal.level()), (900, Some(999)));
    assert_eq!(rules("death").parts().len(), 10);
}

#[test]
fn the_first_piece_is_never_s_z_or_o_and_few_repeat_one_of_the_last_four() {
    let firsts: BTreeSet<_> = (0..60).map(|seed| after(&game("master").with("seed", seed), 1).letter()).collect();
    assert_eq!(String::from_iter(firsts), "IJLT");
    let (pieces, mut stream) = (rules("master").pieces, Stream::new(1, Purpose::Pieces));
    let (mut bag, mut dealt) = (Vec::new(), Vec::new());
    for _ in 0..20_000 {
        dealt.push(pieces.randomizer.draw(&pieces.set, &mut bag, &dealt[dealt.len().saturating_sub(4)..], &mut stream));
    }
    // Six rolls all fall among four pieces of seven 3.5% of the time, and less often after a repeat.
    let repeats = dealt.windows(5).filter(|five| five[..4].contains(&five[4])).count();
    assert!((560..760).contains(&repeats), "{repeats}");
}
