//! `minowell solve`

use std::ops::ControlFlow;

use anyhow::{Context, Result, anyhow, ensure};
use serde::Serialize;

use super::output;
use crate::{
    coach::{Layout, PerfectClears, Supply},
    position::{COLUMNS, Kind, Spot, Stack},
    record::{fumen, position::draw_board},
    rules::{GridPos, Letter, quoted},
};

#[derive(clap::Args)]
pub struct Args {
    /// A fumen code or URL, whose first page is the field
    fumen: String,
    /// The pieces in the order in which they come, such as TILJ. A held piece goes first
    #[arg(long, value_name = "PIECES")]
    queue: String,
    /// Stop at the first solution
    #[arg(long)]
    first: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Solutions {
    solutions: Vec<Vec<Placed>>,
}

#[derive(Serialize)]
struct Placed {
    piece: Letter,
    cells: [GridPos; 4],
}

pub fn run(args: &Args) -> Result<()> {
    let blocks = fumen::read(&args.fumen).context("FUMEN")?.blocks;
    let supply = Supply::new(parse_queue(&args.queue).context("--queue")?, true);
    let mut found = Vec::new();
    PerfectClears::new(Stack::from_blocks(&blocks), supply).for_each(|layout, line| {
        found.push((layout, line));
        if args.first { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    if args.json {
        let placed = |spot: &Spot| Placed { piece: spot.kind.letter(), cells: spot.cells() };
        let solutions = found.iter().map(|(_, line)| line.iter().map(placed).collect()).collect();
        return Ok(output::json(&Solutions { solutions })?);
    }
    for (layout, line) in &found {
        let order: Vec<String> = line.iter().map(|spot| spot.kind.letter().to_string()).collect();
        output::line(format_args!("{}\n{}\n", order.join(" "), drawing(layout, &blocks)))?;
    }
    Ok(output::line(match found.len() {
        0 => "no perfect clear".into(),
        1 => "1 perfect clear".into(),
        count => format!("{count} perfect clears"),
    })?)
}

fn parse_queue(text: &str) -> Result<Vec<Kind>> {
    let marks = text.chars().filter(|&mark| !mark.is_whitespace() && !",;-，、\u{feff}".contains(mark));
    let unknown = |mark: char| anyhow!("{} is not one of the pieces I, O, T, S, Z, J and L", quoted(&mark.to_string()));
    let queue = marks.map(|mark| Kind::of(mark.into()).ok_or_else(|| unknown(mark))).collect::<Result<Vec<_>>>()?;
    ensure!(!queue.is_empty(), "it has no pieces");
    Ok(queue)
}

/// The field with every piece in it, as if no row had cleared.
fn drawing(layout: &Layout, blocks: &[(GridPos, Letter)]) -> String {
    let pieces = layout.tiles().flat_map(|tile| tile.cells().into_iter().map(move |pos| (pos, tile.kind.letter())));
    let cells: Vec<_> = blocks.iter().map(|&(pos, _)| (pos, Letter::GARBAGE)).chain(pieces).collect();
    draw_board(&cells, COLUMNS as i32).join("\n")
}
