//! `minowell review`

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Serialize;

use super::{input::records_in, output};
use crate::{
    coach::{self, Key, Reviewed, Summary, Verdict},
    files::{folders::Folders, modes::Catalogue},
    rules::{Finesse, GridPos, Letter},
    store::settings::Language,
    text::{figures, locale::Locale},
};

#[derive(clap::Args)]
pub struct Args {
    /// One game record or several in a row; - is standard input
    file: PathBuf,
    /// Print JSON, one game a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Game {
    #[serde(flatten)]
    summary: Summary,
    pieces: Vec<Piece>,
}

#[derive(Serialize)]
struct Piece {
    piece: Letter,
    cells: Vec<GridPos>,
    finesse_fault: bool,
    verdict: Verdict,
    why: String,
    position: u8,
    best: Best,
}

#[derive(Serialize)]
struct Best {
    piece: Letter,
    cells: [GridPos; 4],
    keys: Vec<Key>,
}

pub fn run(args: &Args, folders: &Folders) -> Result<()> {
    let (catalogue, locale) = (Catalogue::with_folder(&folders.modes()), Locale::new(Language::English));
    for record in records_in(&args.file, &catalogue)? {
        let review = coach::review(&record?).with_context(|| args.file.display().to_string())?;
        let mut pieces = Vec::new();
        for (reviewed, number) in review.zip(1..) {
            if !args.json {
                print_piece(number, &reviewed, &locale)?;
            }
            pieces.push(reviewed);
        }
        let summary = Summary::of(&pieces);
        if args.json {
            output::json(&Game { summary, pieces: pieces.iter().map(|reviewed| piece(reviewed, &locale)).collect() })?;
        } else {
            let Summary { accuracy, finesse, mistakes, blunders } = summary;
            let [accuracy, finesse] =
                [accuracy, finesse].map(|share| share.map_or(figures::BLANK.into(), |share| format!("{share}%")));
            output::line(format_args!(
                "accuracy {accuracy}, finesse {finesse}, mistakes {mistakes}, blunders {blunders}"
            ))?;
        }
    }
    Ok(())
}

fn piece(reviewed: &Reviewed, locale: &Locale) -> Piece {
    let (placement, best) = (reviewed.lock.placement, &reviewed.judgement.best);
    Piece {
        piece: placement.letter,
        cells: reviewed.moment.start.rules.cells(placement).collect(),
        finesse_fault: reviewed.lock.finesse == Finesse::Fault,
        verdict: reviewed.verdict(),
        why: reviewed.headline(locale),
        position: reviewed.standing,
        best: Best { piece: best.spot.kind.letter(), cells: best.spot.cells(), keys: best.keys.clone() },
    }
}

fn print_piece(number: u32, reviewed: &Reviewed, locale: &Locale) -> Result<()> {
    let (letter, verdict) = (reviewed.lock.placement.letter, reviewed.verdict());
    output::line(format_args!("{number:>4}  {letter}  {:<7}  {}", verdict.word(), reviewed.headline(locale)))?;
    let advice = reviewed.advice(locale).filter(|_| verdict.is_error());
    let picture = if advice.is_some() { drawing(reviewed) } else { Vec::new() };
    for line in advice.into_iter().chain(reviewed.finesse_note(locale)).chain(picture) {
        output::line(format_args!("{:18}{line}", ""))?;
    }
    Ok(())
}

/// The field, with the piece as played in its letter and the better place outlined in brackets.
fn drawing(reviewed: &Reviewed) -> Vec<String> {
    let (rules, blocks) = (&reviewed.moment.start.rules, &reviewed.moment.snapshot.blocks);
    let (played, best) = (Vec::from_iter(rules.cells(reviewed.lock.placement)), reviewed.judgement.best.spot.cells());
    let top = blocks.iter().map(|(pos, _)| pos).chain(&played).chain(&best).map(|pos| pos.y).max().unwrap_or(0);
    let cell = |pos: GridPos| {
        let mark = match () {
            () if played.contains(&pos) => reviewed.lock.placement.letter.into(),
            () if blocks.iter().any(|&(block, _)| block == pos) => '#',
            () => '.',
        };
        if best.contains(&pos) { format!("[{mark}]") } else { format!(" {mark} ") }
    };
    (0..=top).rev().map(|y| (0..rules.width()).map(|x| cell(GridPos::new(x, y))).collect()).collect()
}
