//! The bot's move generation and search. `minowell bot perft IOLJSZT` is the full count.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use minowell::{
    bot::{Budget, Duel, Level, LevelNumber, Network, Weights, search},
    files::modes,
    position::{Kind, Position, perft},
    rules::{Purpose, Stream},
};

const NODES: u32 = 100_000;

/// Every tenth position of a game between two levels, so that there are slots and garbage.
fn positions() -> Vec<Position> {
    let (mut duel, mut chance) = (Duel::new(&modes::versus().rules, 1), Stream::new(1, Purpose::Items));
    let level = Level::numbered(LevelNumber::clamped(8));
    let mut positions = Vec::new();
    while duel.ending().is_none() && positions.len() < 100 {
        positions.push(duel.sides[0].position.clone());
        duel.play(duel.sides.each_ref().map(|side| level.choose(&side.position, &mut chance, &|| false)[0]));
    }
    positions.into_iter().step_by(10).collect()
}

fn move_generation(criterion: &mut Criterion) {
    let (mut group, positions) = (criterion.benchmark_group("move generation"), positions());
    group.throughput(Throughput::Elements(positions.len() as u64));
    group.bench_function("both pieces of a position", |bencher| {
        bencher.iter(|| positions.iter().map(|position| position.legal_spots().len()).sum::<usize>());
    });
    let queue = [Kind::I, Kind::O, Kind::L, Kind::J, Kind::S, Kind::T];
    group.sample_size(10).throughput(Throughput::Elements(perft(&queue)));
    group.bench_function("perft IOLJST", |bencher| bencher.iter(|| perft(black_box(&queue))));
}

fn searching(criterion: &mut Criterion) {
    let (mut group, positions) = (criterion.benchmark_group("search of 100,000 nodes"), positions());
    let mut positions = positions.iter().cycle();
    let (mut next, budget) = (|| positions.next().expect("a game has a position"), Budget::nodes(NODES));
    group.sample_size(20);
    group.bench_function("network", |bencher| bencher.iter(|| search(next(), Network::versus(), budget)));
    let selective = Budget { is_selective: true, ..budget };
    group.bench_function("selective", |bencher| bencher.iter(|| search(next(), Network::versus(), selective)));
    group.bench_function("plain weights", |bencher| bencher.iter(|| search(next(), Weights::plain(), budget)));
}

criterion_group!(benches, move_generation, searching);
criterion_main!(benches);
