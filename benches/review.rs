//! How long the review of a game of 100 pieces takes, from its record.

use criterion::{Criterion, criterion_group, criterion_main};
use minowell::{
    coach::{self, Moment, timed_inputs},
    game::Start,
    record::{Record, Simulation},
    rules::Timed,
};

const PIECES: usize = 100;

/// A game that follows the coach's hints, but drops every `careless`th piece where it appears.
fn game(careless: usize) -> Record {
    let mut record = Record::new("zen", Start::new(coach::practice_rules(), 1));
    for piece in 1..=PIECES {
        let moment =
            Moment::new(record.boards[0].start.clone(), Simulation::played(&record).snapshot().first().clone());
        let keys =
            moment.sight().hint().filter(|_| piece % careless != 0).map_or(vec![coach::Key::Hard], |hint| hint.keys);
        let inputs = timed_inputs(keys).into_iter().map(|timed| Timed { tick: record.until + timed.tick, ..timed });
        record.boards[0].inputs.extend(inputs);
        record.until = record.boards[0].inputs.last().map_or(0, |last| last.tick + 1);
    }
    record
}

fn review(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("review of 100 pieces");
    group.sample_size(10);
    for (name, careless) in [("every tenth careless", 10), ("every second careless", 2)] {
        let record = game(careless);
        let judge = || coach::review(&record).expect("zen is a modern mode").take(PIECES).count();
        assert_eq!(judge(), PIECES);
        group.bench_function(name, |bencher| bencher.iter(judge));
    }
}

criterion_group!(benches, review);
criterion_main!(benches);
