//! Measures how often the review calls each kind of placement a mistake or a blunder.
//!
//! `cargo run --release --features internals --example verdicts [GAMES [FIRST_SEED]]`

mod games;
mod openers;
mod slips;

use minowell::{coach::Situation, position::Spot};

/// A placement, with all that its player could see.
pub type Case = (Situation, Spot);

fn main() {
    let mut numbers = std::env::args().skip(1).map(|word| word.parse::<u64>().expect("a whole number"));
    let (games, first) = (numbers.next().unwrap_or(6), numbers.next().unwrap_or(1000));
    let seeds = || first..first + games;
    let played: Vec<Case> = seeds().flat_map(|seed| games::by_the_bot(seed, games::FULL_STRENGTH)).collect();
    // Wells and slots are rare, so they are taken from more games.
    let more: Vec<Case> = (first..first + 4 * games).flat_map(|seed| games::by_the_bot(seed, games::QUICK)).collect();
    let sprints: Vec<Case> = seeds().flat_map(games::clean_sprint).collect();
    println!("| placements | count | called a mistake or blunder |\n|---|---|---|");
    report("needlessly cover three or more cells", &slips::made_in(&played, slips::covers_three));
    let stacked: Vec<Case> =
        sprints.iter().map(|(situation, spot)| (games::situation("marathon", &situation.position), *spot)).collect();
    report("the same, on plain stacks in Marathon", &slips::made_in(&stacked, slips::covers_three));
    report("the same, in Sprint", &slips::made_in(&sprints, slips::covers_three));
    report("block a well", &slips::made_in(&more, slips::blocks_the_well));
    report("waste a T slot", &slips::made_in(&more, slips::wastes_the_slot));
    report("the full-strength bot's own", &played);
    report("clean Sprint stacking", &sprints);
    report("the same stacking in Marathon", &stacked);
    for (name, drawings) in [("in the book", openers::KNOWN), ("not in the book", openers::UNKNOWN)] {
        let built = drawings.iter().flat_map(|drawing| seeds().flat_map(|seed| openers::built(drawing, seed)));
        report(&format!("openers {name}"), &built.collect::<Vec<_>>());
    }
}

fn report(name: &str, cases: &[Case]) {
    let errors = cases.iter().filter(|(situation, spot)| situation.judge(*spot).verdict.is_error()).count();
    println!("| {name} | {} | {:.1}% |", cases.len(), 100.0 * errors as f64 / cases.len() as f64);
}
