//! `minowell solve`

use std::ops::ControlFlow;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Serialize;

use super::output;
use crate::{
    coach::{MOST_CLEAR_ROWS, PerfectClears, SolverLimit, Supply, Tile},
    position::{COLUMNS, Kind, Spot, Stack, without_full_rows},
    record::{fumen, position::draw_board},
    rules::{GridPos, Letter, quoted},
    text::terminal::warn,
};

const MOST_SOLUTIONS: usize = 100_000;
/// The positions that are tried for each height over four rows.
const MOST_POSITIONS: u32 = 10_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// A fumen code or URL, whose first page, with its piece, is the field
    fumen: String,
    /// The pieces in the order in which they come, such as TILJ. A held piece goes first
    #[arg(long, value_name = "PIECES")]
    queue: String,
    /// The most rows that a clear may have, up to 8. By default four, or the field's height if that is more
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(1..=i64::from(MOST_CLEAR_ROWS)))]
    rows: Option<i32>,
    /// Stop at the first solution
    #[arg(long)]
    first: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Solutions<'a> {
    solutions: Vec<Vec<Placed>>,
    /// The limit that cut the list short.
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<&'a str>,
}

#[derive(Serialize)]
struct Placed {
    piece: Letter,
    cells: [GridPos; 4],
}

pub fn run(args: &Args) -> Result<()> {
    let pages = fumen::read_pages(&args.fumen).context("FUMEN")?;
    let supply = Supply::new(parse_queue(&args.queue).context("--queue")?, true);
    if pages.len() > 1 {
        warn(format_args!("the fumen has {} pages, and the first is solved", pages.len()));
    }
    let blocks = without_full_rows(&pages[0].blocks_with_piece());
    let stack = Stack::from_blocks(&blocks);
    let usual = PerfectClears::new(stack, supply);
    let most_rows = args.rows.unwrap_or(usual.most_rows);
    let height = stack.height();
    ensure!(height <= MOST_CLEAR_ROWS, "the field is {height} rows high, and the limit is {MOST_CLEAR_ROWS} rows");
    ensure!(height <= most_rows, "the field is {height} rows high, and --rows sets a limit of {most_rows}");

    let (lines, limit) = solve(&PerfectClears { most_rows, most_positions: MOST_POSITIONS, ..usual }, args.first);
    // A list that was cut short is printed only if it has something in it: an empty one would say that there is none.
    match (&limit, lines.is_empty()) {
        (Some(_), true) => {}
        _ if args.json => print_json(&lines, limit.as_deref())?,
        _ => print_drawings(&blocks, &lines)?,
    }
    if let Some(limit) = limit {
        match lines.len() {
            0 => bail!("the search stopped at {limit}, so it cannot tell whether this field can be cleared"),
            count => bail!("the search stopped at {limit}, and there may be more than the {count} listed"),
        }
    }
    match lines.len() {
        _ if args.json => {}
        0 => output::line(format_args!("no perfect clear of up to {most_rows} rows with these pieces"))?,
        1 => output::line("1 perfect clear")?,
        count => output::line(format_args!("{count} perfect clears"))?,
    }
    Ok(())
}

/// The solutions, and the words for the limit that ended the search, if one did.
fn solve(search: &PerfectClears, wants_only_first: bool) -> (Vec<Vec<Spot>>, Option<String>) {
    let mut lines = Vec::new();
    let mut has_too_many = false;
    let searched = search.for_each(&mut |line| {
        has_too_many = lines.len() == MOST_SOLUTIONS;
        if !has_too_many {
            lines.push(line.to_vec());
        }
        if wants_only_first || has_too_many { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let limit = match searched {
        Ok(()) => has_too_many.then(|| format!("its limit of {MOST_SOLUTIONS} solutions")),
        Err(SolverLimit::Positions) => Some(format!("its limit of {MOST_POSITIONS} positions")),
        Err(SolverLimit::Rows) => Some(format!("its limit of {MOST_CLEAR_ROWS} rows")),
    };
    (lines, limit)
}

fn parse_queue(text: &str) -> Result<Vec<Kind>> {
    let marks = text.chars().filter(|&mark| !mark.is_whitespace() && !",;-，、\u{feff}".contains(mark));
    let unknown = |mark: char| anyhow!("{} is not one of the pieces I, O, T, S, Z, J and L", quoted(&mark.to_string()));
    let queue = marks.map(|mark| Kind::of(mark.into()).ok_or_else(|| unknown(mark))).collect::<Result<Vec<_>>>()?;
    ensure!(!queue.is_empty(), "it has no pieces");
    Ok(queue)
}

fn print_json(lines: &[Vec<Spot>], limit: Option<&str>) -> Result<()> {
    let placed = |spot: &Spot| Placed { piece: spot.kind.letter(), cells: spot.cells() };
    let solutions = lines.iter().map(|line| line.iter().map(placed).collect()).collect();
    Ok(output::json(&Solutions { solutions, limit })?)
}

/// Prints each order of pieces over the field with every piece in it, as if no row had cleared.
fn print_drawings(blocks: &[(GridPos, Letter)], lines: &[Vec<Spot>]) -> Result<()> {
    let stack = Stack::from_blocks(blocks);
    for line in lines {
        let mut cells: Vec<_> = blocks.iter().map(|&(pos, _)| (pos, Letter::GARBAGE)).collect();
        for tile in Tile::of_line(stack, line) {
            cells.extend(tile.cells().into_iter().map(|pos| (pos, tile.kind.letter())));
        }
        let order: Vec<String> = line.iter().map(|spot| spot.kind.letter().to_string()).collect();
        output::line(format_args!("{}\n{}\n", order.join(" "), draw_board(&cells, COLUMNS as i32).join("\n")))?;
    }
    Ok(())
}
