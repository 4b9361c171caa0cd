//! Generates the built-in puzzles, and writes a file for each theme into the folder that it is given.
//!
//! ```sh
//! cargo run --release --features internals --example puzzles -- assets/puzzles
//! ```

mod candidates;
mod games;
mod grading;
mod triples;

use std::{collections::BTreeMap, fmt::Write, fs, path::PathBuf};

use minowell::{
    coach::{Puzzle, PuzzleTheme},
    rules::{GridPos, Purpose, Stream},
};

/// The games that are played before the generator gives up on the lengths that are still short of puzzles.
const GAMES: u64 = 1500;

/// How many puzzles each theme has of one piece, of two, and so on.
fn wanted(theme: PuzzleTheme) -> &'static [usize] {
    match theme {
        PuzzleTheme::SpinSingle => &[4, 14, 14, 8],
        PuzzleTheme::SpinDouble => &[4, 20, 22, 14],
        PuzzleTheme::SpinTriple => &[4, 12, 14, 10],
        PuzzleTheme::SpinMini => &[4, 12, 10, 1],
        PuzzleTheme::PerfectClear => &[0, 10, 16, 18, 16],
        PuzzleTheme::Dig => &[0, 12, 20, 18],
        PuzzleTheme::Combo => &[0, 6, 12, 14, 12, 4],
        PuzzleTheme::Survival => &[0, 10, 16, 14],
    }
}

#[derive(Default)]
struct Collection(BTreeMap<PuzzleTheme, Vec<(i32, Puzzle)>>);

impl Collection {
    /// Says whether it took the puzzle.
    fn offer(&mut self, puzzle: Puzzle) -> bool {
        let (theme, length) = (puzzle.challenge.goal.theme(), puzzle.solution.len());
        let kept = self.0.entry(theme).or_default();
        let alike: Vec<_> = kept.iter().filter(|(_, other)| other.solution.len() == length).collect();
        let room = wanted(theme).get(length - 1).copied().unwrap_or(0);
        let has_hold = puzzle.challenge.supply.has_hold();
        let same_hold = alike.iter().filter(|(_, other)| other.challenge.supply.has_hold() == has_hold).count();
        let is_new = kept.iter().all(|(_, other)| other.challenge.stack != puzzle.challenge.stack);
        let is_wanted = alike.len() < room && (length == 1 || 3 * same_hold < 2 * room) && is_new;
        let rating = is_wanted.then(|| grading::rating(&puzzle)).flatten();
        kept.extend(rating.map(|rating| (rating, puzzle)));
        rating.is_some()
    }

    fn lacks(&self, theme: PuzzleTheme) -> bool {
        self.0.get(&theme).map_or(0, Vec::len) < wanted(theme).iter().sum()
    }
}

fn main() -> anyhow::Result<()> {
    let folder = PathBuf::from(std::env::args().nth(1).ok_or(anyhow::anyhow!("name the folder to write into"))?);
    let mut collection = Collection::default();
    for seed in 0..GAMES {
        let mut chance = Stream::new(seed, Purpose::Pieces);
        if collection.lacks(PuzzleTheme::PerfectClear) {
            candidates::perfect_clear(&mut chance).map(|puzzle| collection.offer(puzzle));
        }
        if collection.lacks(PuzzleTheme::SpinTriple) {
            triples::candidate(&mut chance).map(|puzzle| collection.offer(puzzle));
        }
        let opponent = games::Opponent::ALL[seed as usize % games::Opponent::ALL.len()];
        if !opponent.themes().iter().any(|&theme| collection.lacks(theme)) {
            continue;
        }
        let game = games::play(opponent, &mut chance);
        // No two puzzles share a placement.
        let mut unused = 0;
        for end in 1..=game.len() {
            let mut found = candidates::ending_at(&game[unused..end], opponent.themes(), &mut chance).into_iter();
            if found.any(|puzzle| collection.offer(puzzle)) {
                unused = end;
            }
        }
    }
    for ((theme, mut puzzles), hundred) in collection.0.into_iter().zip(1..) {
        puzzles.sort_by_key(|&(rating, _)| rating);
        println!("{theme}: {} puzzles", puzzles.len());
        let mut text =
            String::from("# Written by examples/puzzles. `docs/training.md` explains each key.\npuzzles = [\n");
        for ((rating, puzzle), id) in puzzles.iter().zip(100 * hundred + 1..) {
            writeln!(text, "    {{ id = {id}, rating = {rating}, {} }},", fields(puzzle))?;
        }
        fs::write(folder.join(format!("{theme}.toml")), text + "]\n")?;
    }
    Ok(())
}

fn fields(Puzzle { blocks, challenge, solution }: &Puzzle) -> String {
    let mark = |pos: GridPos| blocks.iter().find(|block| block.0 == pos).map_or('.', |block| block.1.into());
    let rows = (0..challenge.stack.height()).rev().map(|y| (0..10).map(|x| mark(GridPos::new(x, y))).collect());
    let queue: String = challenge.supply.pieces().map(|kind| char::from(kind.letter())).collect();
    let spots = solution.iter().map(|spot| {
        format!(r#"["{}", {}, {}, {}, "{}"]"#, spot.kind.letter(), spot.facing as usize, spot.x, spot.y, spot.spin)
    });
    format!(
        r#"goal = "{}", queue = "{queue}", hold = {}, solution = [{}], board = "{}""#,
        challenge.goal,
        challenge.supply.has_hold(),
        spots.collect::<Vec<_>>().join(", "),
        rows.collect::<Vec<String>>().join(" "),
    )
}
