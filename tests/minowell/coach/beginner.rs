//! A beginner's review: each tip on a game made for it, and the truth of whatever is said of clumsy games.

use std::collections::BTreeSet;

use minowell::{
    coach::{BeginnerReview, Praise, Tip},
    files::modes::Catalogue,
    record::{Record, Simulation, position::draw_board},
    rules::{BoardIndex, GridPos, Letter, Rules},
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::helpers::{Game, Home, game, parse_record, rows};

/// Plays the words one after another, 50 ms apart.
fn played(game: Game, words: &str) -> Record {
    let inputs: Vec<String> = words.split_whitespace().zip(1..).map(|(word, n)| format!("{}:{word}", 50 * n)).collect();
    game.inputs(&inputs.join(" ")).record()
}

fn review(game: Game, words: &str) -> BeginnerReview {
    BeginnerReview::of(&played(game, words), BoardIndex::FIRST)
}

/// The tip's field, with `#` for the played piece, `o` for its gaps, and `+` for the better place.
fn drawing(review: &BeginnerReview) -> Vec<String> {
    let Some(moment) = &review.moment else { return Vec::new() };
    let rules = &review.rules;
    let mut marks: Vec<_> = moment.blocks.iter().map(|&(pos, _)| (pos, Letter::GARBAGE)).collect();
    marks.extend(rules.cells(moment.played).map(|pos| (pos, '#'.into())));
    marks.extend(moment.gaps.iter().map(|&pos| (pos, 'o'.into())));
    marks.extend(moment.better.into_iter().flat_map(|better| rules.cells(better)).map(|pos| (pos, '+'.into())));
    draw_board(&marks, rules.width()).iter().map(|row| row.replace('O', "o")).collect()
}

#[track_caller]
fn assert_tip(review: &BeginnerReview, tip: Tip, field: &str) {
    assert_eq!(review.tip, tip, "{:#?}", drawing(review));
    assert_eq!(drawing(review), rows(field));
}

#[test]
fn a_piece_that_missed_its_line_is_shown_filling_it() {
    let review = review(game("marathon").board("XXXXXXXX.. XXXXXXXX..").queue("O"), "left cw hard");
    assert_tip(&review, Tip::FillLine { lines: 2 }, "...##..... ...##..... XXXXXXXX++ XXXXXXXX++");
    assert_eq!(review.praise, [Praise::Pieces(1)]);
}

#[test]
fn a_piece_that_covers_cells_is_shown_where_it_covers_none() {
    let review = review(game("marathon").board("XXXX...X.X").queue("O"), "left cw hard");
    assert_eq!(review.tip, Tip::LeaveNoGap { gaps: 1 });
    assert_eq!(review.moment.unwrap().gaps, [GridPos::new(4, 0)]);
}

#[test]
fn a_piece_on_a_tower_is_shown_low_down() {
    let review = review(game("marathon").stack("...XX.....", 6).queue("O"), "left cw hard");
    assert_eq!(review.tip, Tip::StayLow { rows: 6 });
}

#[test]
fn a_player_who_never_moves_or_never_rotates_is_told_that_first() {
    assert_eq!(review(game("marathon").queue("OOOO"), "hard hard hard hard").tip, Tip::Move);
    let flat = review(game("marathon").stack("X.XXXXXXX.", 2).queue("L"), "left left hard");
    assert_eq!(flat.tip, Tip::Rotate, "{:#?}", drawing(&flat));
}

#[test]
fn a_drill_that_was_dropped_on_the_stack_is_shown_in_a_gap() {
    let review = review(game("retro").board("XXXXXXXX.. X.XXXXXX..").queue("*"), "left cw hard");
    assert_tip(&review, Tip::Drill, "...#...... XXXXXXXX.. X+XXXXXX..");
}

#[test]
fn a_place_that_the_piece_could_not_reach_in_time_is_not_advised() {
    let field = "........X. ........X. XXXXXXXXX.";
    let [slow, fast] = [1, 20].map(|level| {
        let game = game("marathon").with("level", level).board(field).queue("I");
        review(game, "left cw hard").tip
    });
    assert_eq!(slow, Tip::FillLine { lines: 1 });
    assert!(!matches!(fast, Tip::FillLine { .. }), "{fast:?}");
}

#[test]
fn a_game_with_no_better_place_is_praised_and_shown_its_best_clear() {
    let double = review(game("marathon").stack("XXX..XXXXX", 2).queue("O"), "left cw hard");
    assert_eq!((double.tip, &double.praise[..]), (Tip::MoreAtOnce { lines: 2 }, &[Praise::AtOnce(2)][..]));
    assert_eq!(double.moment.map(|moment| (moment.better, moment.full_rows.count())), Some((None, 2)));
    let quad = review(game("marathon").stack("XXXX.XXXXX", 4).queue("I"), "left cw hard");
    assert_eq!(quad.tip, Tip::Faster);
}

#[test]
fn a_game_of_no_pieces_has_no_praise_and_no_picture() {
    let review = review(game("marathon"), "left");
    assert_eq!((review.tip, review.praise.len(), review.moment), (Tip::FirstLine, 0, None));
}

#[test]
fn a_high_stack_that_clears_bring_down_is_praised() {
    let review = review(game("marathon").stack("XXXX.XXXXX", 16).queue("IIII"), &"left cw hard ".repeat(3));
    let wanted = [Praise::Lines(12), Praise::AtOnce(4), Praise::Recovered, Praise::ClearsInARow(3)];
    assert_eq!(review.praise, wanted);
}

/// The rows that a piece fills, and the open cells that it covers, counted cell by cell.
fn effects(rules: &Rules, blocks: &BTreeSet<GridPos>, piece: &BTreeSet<GridPos>) -> (usize, usize) {
    let is_solid = |x, y| blocks.contains(&GridPos::new(x, y)) || piece.contains(&GridPos::new(x, y));
    let is_full = |y| (0..rules.width()).all(|x| is_solid(x, y));
    let is_gap = |&(x, y): &(i32, i32)| {
        let was_open = !blocks.iter().any(|block| block.x == x && block.y > y);
        !is_solid(x, y) && was_open && piece.iter().any(|cell| cell.x == x && cell.y > y && !is_full(cell.y))
    };
    let cells = (0..rules.width()).flat_map(|x| (0..rules.height()).map(move |y| (x, y)));
    ((0..rules.height()).filter(|&y| is_full(y)).count(), cells.filter(is_gap).count())
}

/// Holds all that the review says against the game. `--nocapture` shows each tip on its field.
fn assert_true_of(record: &Record) -> Tip {
    let (review, rules) = (BeginnerReview::of(record, BoardIndex::FIRST), record.rules());
    println!("{}: {:?} {:?}\n{}\n", record.mode, review.praise, review.tip, drawing(&review).join("\n"));
    let whole = Simulation::played(record);
    let locks = &whole.locks[0];
    for &praise in &review.praise {
        match praise {
            Praise::Lines(lines) => assert_eq!(lines, whole.result().lines),
            Praise::AtOnce(lines) => assert!(locks.iter().any(|lock| lock.clear.lines == lines)),
            Praise::Pieces(pieces) | Praise::TidyPieces(pieces) => assert!(pieces as usize <= locks.len()),
            Praise::Minutes(minutes) => assert!(minutes * 60_000 <= whole.now()),
            Praise::Won | Praise::Finished | Praise::Recovered | Praise::ClearsInARow(_) => {}
        }
    }
    assert!(!review.praise.is_empty());

    let moment = review.moment.as_ref().expect("a piece was placed");
    let lock = locks[moment.number - 1];
    assert_eq!((lock.placement, lock.tick), (moment.played, moment.time));
    let Some(better) = moment.better else { return review.tip };
    let blocks: BTreeSet<GridPos> = moment.blocks.iter().map(|&(pos, _)| pos).collect();
    let [played, place]: [BTreeSet<GridPos>; 2] = [moment.played, better].map(|piece| rules.cells(piece).collect());
    assert!(better.letter == lock.placement.letter && place != played && place.is_disjoint(&blocks));
    assert!(place.iter().any(|&cell| cell.y == 0 || blocks.contains(&(cell + GridPos::DOWN))), "it rests");
    let ((_, played_gaps), (lines, gaps)) = (effects(rules, &blocks, &played), effects(rules, &blocks, &place));
    assert_eq!((gaps, played_gaps, lines), (0, moment.gaps.len(), moment.full_rows.count() as usize));
    let bottom = |piece: &BTreeSet<GridPos>| piece.iter().map(|cell| cell.y).min().unwrap();
    match review.tip {
        Tip::FillLine { lines: said } => assert_eq!((said as usize, lock.clear.lines), (lines, 0)),
        Tip::LeaveNoGap { gaps: said } => assert_eq!(said as usize, played_gaps),
        Tip::StayLow { rows } => assert_eq!(rows as i32, bottom(&played) - bottom(&place)),
        Tip::Move => assert!(bottom(&place) < bottom(&played)),
        Tip::Rotate => assert!(better.facing != moment.played.facing && played_gaps > 0),
        Tip::Drill => {
            assert!(place.iter().all(|&cell| blocks.iter().any(|block| block.x == cell.x && block.y > cell.y)))
        }
        other => panic!("{other:?} has no better place"),
    }
    review.tip
}

/// A game in which each piece is rotated and moved at random, and then held down until it has locked.
fn clumsy(mode: &str, rules: &Rules, seed: u64) -> Record {
    let mut chance = Pcg32::seed_from_u64(seed);
    let mut inputs = String::new();
    for start in (0..40).map(|piece| 2500 * piece + 700) {
        let side = if chance.random() { "left" } else { "right" };
        let mut taps = vec!["cw"; chance.random_range(0..3)];
        taps.extend(vec![side; chance.random_range(0..=rules.width() as usize / 2)]);
        for (tap, action) in (0..).zip(taps) {
            inputs += &format!("{}:+{action} {}:-{action} ", start + 80 * tap, start + 80 * tap + 40);
        }
        inputs += &format!(
            "{}:hard {}:+soft {}:-soft ",
            start + 900,
            start + 950,
            start + if rules.moves.hard_drop { 1000 } else { 2300 }
        );
    }
    game(mode).rules(rules).with("seed", seed).inputs(&inputs).record()
}

#[test]
fn what_is_said_of_a_clumsy_game_is_true_in_every_mode_and_in_its_gentle_form() {
    let mut shown = 0;
    for (mode, seed) in Catalogue::built_in().modes.iter().zip(1..) {
        for rules in [&*mode.rules, &mode.rules.gentle(true)] {
            let tip = assert_true_of(&clumsy(&mode.id, rules, seed));
            shown += usize::from(!matches!(tip, Tip::FirstLine | Tip::MoreAtOnce { .. } | Tip::Faster));
        }
    }
    assert!(shown >= 2 * Catalogue::built_in().modes.len() - 2, "only {shown} games were shown a better place");
}

#[test]
fn what_is_said_of_the_weakest_bots_games_is_true() {
    for (seed, (mode, level)) in [("marathon", 1), ("sprint", 1), ("dig", 1), ("marathon", 2)].into_iter().enumerate() {
        let text = Home::new().run(&format!("bot play {mode} --seed {seed} --players {level} --seconds 150"));
        assert_true_of(&parse_record(text).unwrap());
    }
}
